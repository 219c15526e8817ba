//! The ways from page to page: the menu, the gallery, what a chapter builds on, its contents and its pager.

use anyhow::{Context, Result};
use html_escape::encode_double_quoted_attribute as escape;
use plainsight_words::t;

use crate::{
    edition::{Edition, as_html},
    glossary::Term,
    lesson::{Lesson, Place},
    shell::fill,
    words,
};

pub struct Chapter {
    pub name: &'static str,
    pub lesson: Lesson,
}

impl Chapter {
    fn link(&self, root: &str, attributes: &str) -> String {
        format!("<a href=\"{root}{}/\"{attributes}>{}</a>", self.name, escape(&self.lesson.title))
    }
}

pub fn menu(chapters: &[Chapter], root: &str, current: &str) -> String {
    let item = |chapter: &Chapter| {
        let mark = if chapter.name == current { " aria-current=\"page\"" } else { "" };
        format!("<li>{}</li>", chapter.link(root, mark))
    };
    chapters.iter().map(item).collect()
}

/// What a chapter's reader should know first. Each thing is a link, if the way to the top is given.
fn needs(
    lesson: &Lesson,
    chapters: &[Chapter],
    root: Option<&str>,
    edition: Edition,
) -> Result<String> {
    let quoted =
        |title: &str| fill(&as_html(&t!(quoted_chapter, title = "[[title]]")), &[("title", title)]);
    let need = |name: &String| {
        Ok(match (chapters.iter().find(|it| it.name == name), root) {
            (Some(chapter), Some(root)) => quoted(&chapter.link(root, "")),
            (Some(chapter), None) => quoted(&escape(&chapter.lesson.title)),
            (None, Some(root)) => Term::find(name, edition)?.link(root),
            (None, None) => escape(&Term::find(name, edition)?.name).into_owned(),
        })
    };
    let needs = lesson.needs.iter().map(need).collect::<Result<Vec<_>>>()?;
    let join = |joiner, start: &str, item: &str| {
        fill(&as_html(&joiner), &[("start", start), ("item", item)])
    };
    let (start, item) = ("[[start]]", "[[item]]");
    let builds_on =
        |needs: &str| fill(&as_html(&t!(builds_on, needs = "[[needs]]")), &[("needs", needs)]);
    let sentence = match &needs[..] {
        [] => as_html(&t!(start_here)),
        [only] => builds_on(only),
        [first, others @ .., last] => {
            let more = |list: String, next: &String| join(t!(needs_more, start, item), &list, next);
            builds_on(&join(
                t!(needs_last, start, item),
                &others.iter().fold(first.clone(), more),
                last,
            ))
        }
    };
    Ok(format!("<p class=\"needs\">{sentence}</p>"))
}

pub fn definitions(lesson: &Lesson) -> String {
    lesson.terms.iter().map(|term| term.popover("../")).collect()
}

/// The lesson, with what it needs and a folded list of its sections before the first of them.
pub fn with_contents(lesson: &Lesson, chapters: &[Chapter], edition: Edition) -> Result<String> {
    let item = |(anchor, words): &(_, String)| {
        format!("<li><a href=\"#{anchor}\">{}</a></li>", escape(words))
    };
    let items: String = lesson.sections.iter().map(item).collect();
    let needs = if lesson.needs.is_empty() {
        String::new()
    } else {
        needs(lesson, chapters, Some("../"), edition)?
    };
    let (label, summary) = (as_html(&t!(sections)), as_html(&t!(on_this_page)));
    let contents = format!(
        "{needs}<nav class=\"contents\" aria-label=\"{label}\"><details>\
         <summary>{summary}</summary><ol>{items}</ol></details></nav>\n<h2"
    );
    Ok(lesson.html.replacen("<h2", &contents, 1))
}

pub fn pager(chapters: &[Chapter], index: usize) -> String {
    let back = match index.checked_sub(1).filter(|_| index < chapters.len()) {
        Some(before) => chapters[before].link("../", " rel=\"prev\""),
        None => format!("<a href=\"../\">{}</a>", as_html(&t!(home))),
    };
    let on = chapters
        .get(index + 1)
        .map(|next| format!("<span>{}\u{a0}→</span>", next.link("../", " rel=\"next\"")));
    format!(
        "<nav class=\"pager\" aria-label=\"{}\"><span>←\u{a0}{back}</span>{}</nav>",
        as_html(&t!(pages)),
        on.unwrap_or_default()
    )
}

pub fn gallery(chapters: &[Chapter], place: Place) -> Result<String> {
    let card = |chapter: &Chapter| {
        let cover = chapter.lesson.cover.as_ref();
        let cover = cover.with_context(|| format!("{}.md has no cover block", chapter.name))?;
        Ok(format!(
            "<li>{}<div><h3>{}</h3><p>{}</p>{}</div></li>",
            if place.has_stills { cover.still(place)? } else { cover.element(place)? },
            chapter.link("./", ""),
            escape(&chapter.lesson.summary),
            needs(&chapter.lesson, chapters, None, place.edition)?,
        ))
    };
    let cards = chapters.iter().map(card).collect::<Result<String>>()?;
    Ok(format!("<ol class=\"gallery\">{cards}</ol>\n"))
}
