//! The home page and the chapters, in each language.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use plainsight_web::registry;
use plainsight_words::t;

use crate::{
    Dist, deck,
    edition::Edition,
    figure,
    lesson::{Lesson, Place},
    minify,
    navigation::{Chapter, definitions, gallery, menu, pager, with_contents},
    offline,
    scripts::Loaders,
    shell::{Shell, without_lines},
    source, words,
};

/// The chapters in order. Each is `web/lessons/NAME.md`, and is served at `NAME/`.
const CHAPTERS: &[&str] = &[
    "chessboard",
    "why",
    "basics",
    "hamming",
    "modules",
    "panopticon",
    "pitfall",
    "nes",
    "de-bruijn",
    "track",
    "cards",
    "warden",
];

/// The pages that stand beside the book, which are made in the same way.
const GUIDES: &[&str] = &["embedding", "teach", "lesson-plan"];

/// The page that is a deck of slides.
const DECK: &str = "lesson";

/// A figure that comes within this many bytes of a page's start is on its first screens.
const OPENING: usize = 3000;

/// The folders of all the pages but the home page.
pub fn folders() -> Vec<&'static str> {
    [CHAPTERS, GUIDES, &[DECK]].concat()
}

/// The site's whole address, with a slash at its end, if the build is told it.
pub fn address() -> Option<String> {
    let address = std::env::var("PLAINSIGHT_URL").ok().filter(|it| !it.is_empty());
    address.map(|it| format!("{}/", it.trim_end_matches('/')))
}

/// The widget of each figure in a lesson.
pub fn widgets_in(name: &str) -> Result<Vec<String>> {
    Ok(read(name, Place::default())?.widgets)
}

/// For each widget, the folder and the title of the chapter that has the most figures of it.
pub fn chapters_of_widgets(edition: Edition) -> Result<BTreeMap<&'static str, [String; 2]>> {
    let place = Place { edition, ..Place::default() };
    let chapter = |&name| Ok(Chapter { name, lesson: read(name, place)? });
    let chapters = CHAPTERS.iter().map(chapter).collect::<Result<Vec<_>>>()?;
    let chapter_of = |widget: &'static str| {
        let count = |it: &&Chapter| it.lesson.widgets.iter().filter(|it| *it == widget).count();
        let Chapter { name, lesson } =
            chapters.iter().filter(|it| count(it) > 0).max_by_key(count)?;
        let english = edition.for_pages().during(|| t!(in_english).to_string());
        Some(match edition.has_page(name) {
            true => (widget, [edition.folder() + name, lesson.title.clone()]),
            false => (widget, [name.to_string(), format!("{} ({english})", lesson.title)]),
        })
    };
    Ok(registry::widgets().iter().filter_map(|widget| chapter_of(widget.name)).collect())
}

pub fn write(dist: &Dist, editions: &[Edition], loaders: &Loaders) -> Result<()> {
    for widget in registry::widgets() {
        dist.write(&figure::stylesheet(&widget), minify::css(widget.css))?;
    }
    dist.write(figure::FRAME_STYLESHEET, minify::css(registry::FRAME_CSS))?;
    let styles =
        ["book", "lesson", "stills", "guides"].map(|name| source(&format!("web/site/{name}.css")));
    dist.write("assets/site.css", minify::css(&styles.into_iter().collect::<Result<String>>()?))?;
    // Trunk leaves behind the link of a bundle for which it injects no script.
    let (html, address) = (without_lines(&dist.take_text("index.html")?, "data-trunk"), address());
    let shell =
        Shell { html: &html, address: address.as_deref(), editions, loaders, is_offline: false };
    let english = pages(Edition::default(), false)?;
    for &edition in editions {
        edition.for_pages().during(|| {
            for page in pages(edition, true)? {
                let path = format!("{}{}index.html", edition.folder(), page.path);
                dist.write(&path, shell.pour(edition, &page, &page.content))?;
            }
            match dist.has("embed/plainsight.all.js") {
                true => offline::write(dist, shell, edition, &english),
                false => Ok(()),
            }
        })?;
    }
    Ok(())
}

pub struct Page {
    /// That of its lesson.
    pub name: &'static str,
    /// From the top of its edition: nothing, or a folder with its slash.
    pub path: String,
    /// The class of its body.
    pub kind: &'static str,
    pub title: String,
    pub description: String,
    /// The name of its picture in `web/site/assets/previews`.
    pub preview: &'static str,
    /// The widget of its first figure, if that is near the top.
    pub opening_widget: Option<String>,
    pub menu: String,
    pub content: String,
}

impl Page {
    fn new(name: &'static str, lesson: &Lesson, chapters: &[Chapter]) -> Self {
        let is_near = lesson.html.find("<figure>").is_some_and(|at| at < OPENING);
        Self {
            name,
            path: format!("{name}/"),
            kind: if name == "lesson-plan" { "chapter plan" } else { "chapter" },
            title: t!(page_title, title = &lesson.title).to_string(),
            description: lesson.summary.clone(),
            preview: if CHAPTERS.contains(&name) { name } else { "home" },
            opening_widget: lesson.widgets.first().filter(|_| is_near).cloned(),
            menu: menu(chapters, "../", name),
            content: lesson.html.clone(),
        }
    }
}

/// The pages that an edition has, starting with its home page.
pub fn pages(edition: Edition, has_stills: bool) -> Result<Vec<Page>> {
    let place = Place { root: "../", gallery: "", has_stills, edition };
    let chapter = |&name| {
        let has_stills = has_stills && edition.has_page(name);
        Ok(Chapter { name, lesson: read(name, Place { has_stills, ..place })? })
    };
    let all = CHAPTERS.iter().chain(GUIDES).map(chapter).collect::<Result<Vec<_>>>()?;
    let chapters = &all[..CHAPTERS.len()];

    let at_home = Place { root: "./", ..place };
    let home = read("home", Place { gallery: &gallery(chapters, at_home)?, ..at_home })?;
    let mut pages = vec![Page {
        path: String::new(),
        kind: "home",
        title: t!(book_title).to_string(),
        description: t!(home_description, title = &home.title, summary = &home.summary).to_string(),
        menu: menu(chapters, "./", "home"),
        ..Page::new("home", &home, chapters)
    }];
    for (index, Chapter { name, lesson }) in all.iter().enumerate() {
        if edition.has_page(name) {
            let content = with_contents(lesson, chapters, edition)?
                + &definitions(lesson)
                + &pager(chapters, index);
            pages.push(Page { content, ..Page::new(name, lesson, chapters) });
        }
    }
    if edition.has_page(DECK) {
        let deck =
            deck::read(&edition.lesson(DECK)?, place).with_context(|| about(DECK, edition))?;
        pages.push(Page { kind: "deck", ..Page::new(DECK, &deck, chapters) });
    }
    Ok(pages)
}

fn read(name: &str, place: Place) -> Result<Lesson> {
    Lesson::read(&place.edition.lesson(name)?, place).with_context(|| about(name, place.edition))
}

/// The file to blame for a mistake in a lesson.
fn about(name: &str, edition: Edition) -> String {
    match edition.0 {
        Some(translation) => format!("translations/{}/pages/{name}.md", translation.code),
        None => format!("web/lessons/{name}.md"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chapter_has_a_recipe_then_a_problem_then_its_uses_and_sources() {
        let place = Place::default();
        for name in CHAPTERS {
            let Lesson { html, sections, .. } = read(name, place).unwrap();
            let after_recipe = html.split_once("<ol>").map(|(_, rest)| rest).expect(name);
            assert!(after_recipe.contains("answer=\"ask\""), "{name} sets no problem");
            let anchors = Vec::from_iter(sections.iter().map(|(anchor, _)| anchor.as_str()));
            assert!(anchors.contains(&"where-it-is-used"), "{name} names no use");
            // The basics are common knowledge, and have a recipe in each section.
            if *name != "basics" {
                assert!(anchors.contains(&"do-it-by-hand"), "{name} has no recipe");
                assert_eq!(anchors.last(), Some(&"sources"), "{name}");
            }
        }
    }

    #[test]
    fn no_figure_has_the_id_of_a_heading_or_of_another_figure() {
        let place = Place::default();
        for name in CHAPTERS {
            let html = read(name, place).unwrap().html;
            let mut seen = std::collections::HashSet::new();
            for id in html.split(" id=\"").skip(1).filter_map(|it| it.split('"').next()) {
                assert!(seen.insert(id), "{name} has “{id}” twice");
            }
        }
    }

    #[test]
    fn every_chapter_is_on_a_route_under_its_own_title() {
        let place = Place::default();
        let home = source("web/lessons/home.md").unwrap();
        for name in CHAPTERS {
            let stop = format!(". [{}]({name}/)", read(name, place).unwrap().title);
            assert!(home.contains(&stop), "no route has {stop}");
        }
    }

    #[test]
    fn a_widget_belongs_to_the_chapter_that_uses_it_most() {
        let chapters = chapters_of_widgets(Edition::default()).unwrap();
        assert_eq!([&chapters["lfsr"][0], &chapters["lock"][0]], ["pitfall", "de-bruijn"]);
    }
}
