//! A page of problems, its key, and its list of answers.

use maud::{Markup, html};
use plainsight_words::{Language, Text, t};

use crate::{
    problem::{Exercise, Problem},
    qr,
    set::{Set, Sheet},
    words::{self, Level},
};

pub fn write(set: &Set, number: u32, folder: Option<&str>) -> [Markup; 3] {
    let sheet = set.sheet(number);
    // A seed is a name, so its digits are not grouped.
    let seed = set.seed.to_string();
    let title =
        t!(key_title, title = set.topic.title.clone(), level = set.level, seed = &seed, number);
    [
        page(set, &sheet, &t!(sheet_name, seed, number), folder),
        key(set, &sheet, &title),
        answers(&sheet, &title),
    ]
}

pub fn link(folder: &str, exercise: &Exercise) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(&exercise.query).append_pair("answer", "ask");
    let code = Language::current().code();
    query.extend_pairs((code != "en").then_some(("lang", code)));
    format!("{folder}frame.html?{}", query.finish())
}

/// The level as dots, which tell the teacher and put no label on the pupil.
fn dots(level: Level) -> Markup {
    let (number, dots) = match level {
        Level::Support => (1, "●○○"),
        Level::Core => (2, "●●○"),
        Level::Stretch => (3, "●●●"),
    };
    html! { span role="img" aria-label=(t!(level_number, number)) { (dots) } }
}

fn task(number: usize, problem: &Problem, scaffold: Option<&Markup>, link: Option<&str>) -> Markup {
    html! {
        div.problem role="group" aria-label=(t!(problem, number)) {
            div.given { b.number aria-hidden="true" { (number) } (problem.picture) }
            @if let Some(scaffold) = scaffold { div.scaffold { (scaffold) } }
            div.reply {
                label { (problem.question) " " input type="text" autocomplete="off"; }
                @if let Some(link) = link {
                    a href=(link) target="_blank" aria-label=(t!(check_problem, number)) { @if let Some(code) = qr::code(link) { (code) } }
                }
            }
        }
    }
}

fn page(set: &Set, sheet: &Sheet, name: &Text, folder: Option<&str>) -> Markup {
    let (topic, Exercise { problem: example, drawn, .. }) = (&set.topic, &sheet.example);
    let (is_support, is_stretch) = (set.level == Level::Support, set.level == Level::Stretch);
    html! {
        article.sheet.support[is_support].stretch[is_stretch] {
            div.heading {
                h3 { (topic.title) }
                label { (t!(pupil_name)) " " input type="text" autocomplete="off"; }
                span { (name) " " (dots(set.level)) }
            }
            div.rules { (topic.rules) }
            div.example role="group" aria-label=(t!(worked_example)) {
                div.given { (example.picture) p { (example.question) " " b { (example.answer) } } }
                (drawn)
            }
            @if is_support { p.advice { (topic.guidance) } }
            @if is_stretch { p.advice { (topic.tip) } }
            div.problems data-across=(set.layout().across) {
                @for (index, exercise) in sheet.exercises.iter().enumerate() {
                    @let link = folder.map(|folder| link(folder, exercise));
                    (task(index + 1, &exercise.problem, is_support.then_some(&exercise.scaffold), link.as_deref()))
                }
                @for (index, puzzle) in sheet.puzzles.iter().enumerate() {
                    (task(sheet.exercises.len() + index + 1, puzzle, None, None))
                }
            }
            @if is_stretch {
                label.why { b { (t!(explain)) } " " (topic.why[0]) " " input type="text" autocomplete="off"; }
            }
            @if folder.is_some() { p.foot { (t!(scan_a_code)) } }
        }
    }
}

fn key(set: &Set, sheet: &Sheet, title: &Text) -> Markup {
    let [why, because] = &set.topic.why;
    html! {
        article.sheet.key {
            h3 { (title) }
            @if let Some([exercises, puzzles]) = &set.topic.legend {
                p.aside { (exercises) @if !sheet.puzzles.is_empty() { " " (puzzles) } }
            }
            ol.solutions {
                @for (index, problem) in sheet.problems().enumerate() {
                    li {
                        div.asked {
                            b.number aria-hidden="true" { (index + 1) }
                            p { (problem.question) " " b.answer { (problem.answer) } }
                        }
                        div.solution { (problem.working) }
                    }
                }
            }
            @if set.level == Level::Stretch { p.why { b { (why) } " " (because) } }
        }
    }
}

fn answers(sheet: &Sheet, title: &Text) -> Markup {
    html! {
        article.answers {
            h3 { (title) }
            ol { @for problem in sheet.problems() { li { b.answer { (problem.answer) } } } }
        }
    }
}
