//! The home page and the chapters, each poured into the shell that is `index.html`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use html_escape::encode_double_quoted_attribute as escape;
use plainsight_web::registry;

use crate::{
    Dist, deck, figure,
    glossary::Term,
    lesson::{Lesson, Place},
    offline, source,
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

struct Chapter {
    name: &'static str,
    lesson: Lesson,
}

impl Chapter {
    fn link(&self, root: &str, attributes: &str) -> String {
        format!("<a href=\"{root}{}/\"{attributes}>{}</a>", self.name, escape(&self.lesson.title))
    }
}

/// The folders of all the pages but the home page.
pub fn folders() -> Vec<&'static str> {
    [CHAPTERS, GUIDES, &[DECK]].concat()
}

/// The site's whole address, with a slash at its end, if the build is told it.
pub fn address() -> Option<String> {
    let address = std::env::var("PLAINSIGHT_URL").ok().filter(|it| !it.is_empty());
    address.map(|it| format!("{}/", it.trim_end_matches('/')))
}

/// For each widget, the folder and the title of the chapter that has the most figures of it.
pub fn chapters_of_widgets() -> Result<BTreeMap<&'static str, [String; 2]>> {
    let place = Place { root: "../", gallery: "", has_stills: false };
    let chapter = |&name| Ok(Chapter { name, lesson: read(name, place)? });
    let chapters = CHAPTERS.iter().map(chapter).collect::<Result<Vec<_>>>()?;
    let chapter_of = |widget: &'static str| {
        let count = |it: &&Chapter| it.lesson.widgets.iter().filter(|it| *it == widget).count();
        let chapter = chapters.iter().filter(|it| count(it) > 0).max_by_key(count)?;
        Some((widget, [chapter.name.into(), chapter.lesson.title.clone()]))
    };
    Ok(registry::widgets().iter().filter_map(|widget| chapter_of(widget.name)).collect())
}

pub fn write(dist: &Dist) -> Result<()> {
    for widget in registry::widgets() {
        dist.write(&figure::stylesheet(&widget), &widget.css)?;
    }
    let styles =
        ["book", "lesson", "stills", "guides"].map(|name| source(&format!("web/site/{name}.css")));
    dist.write("assets/site.css", styles.into_iter().collect::<Result<String>>()?)?;
    // Trunk leaves behind the link of a bundle for which it injects no script.
    let shell = without_lines(&dist.take_text("index.html")?, "data-trunk");
    let address = address();
    let pour = |page: &Page, content: &str| pour(&shell, address.as_deref(), page, content);
    for page in pages(true)? {
        dist.write(&format!("{}index.html", page.path), pour(&page, &page.content))?;
    }
    if dist.has("embed/plainsight.all.js") {
        let pages = pages(false)?;
        offline::write(dist, &pour(&pages[0], ""), &pages)?;
    }
    Ok(())
}

/// Fills the shell's slots. Most sites that show a preview need the site's whole `address`.
fn pour(shell: &str, address: Option<&str>, page: &Page, content: &str) -> String {
    let root = if page.path.is_empty() { "./" } else { "../" };
    let top = address.unwrap_or(root);
    let (url, preview) =
        (format!("{top}{}", page.path), format!("{top}assets/previews/{}.png", page.preview));
    let slots = [
        ("kind", page.kind),
        ("root", root),
        ("type", if page.path.is_empty() { "website" } else { "article" }),
        ("url", &escape(&url)),
        ("preview", &escape(&preview)),
        ("title", &escape(&page.title)),
        ("description", &escape(&page.description)),
        ("chapters", &page.menu),
        ("content", content),
    ];
    // A page's `og:url` is its identity, so a relative one would be worse than none.
    let shell = if address.is_some() { shell.into() } else { without_lines(shell, "og:url") };
    fill(&shell, &slots)
}

/// The text without the lines that hold a mark.
pub fn without_lines(text: &str, mark: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains(mark)).collect()
}

pub struct Page {
    /// From the top of the site: nothing, or a folder with its slash.
    pub path: String,
    /// The class of its body.
    pub kind: &'static str,
    pub title: String,
    description: String,
    /// The name of its picture in `web/site/assets/previews`.
    preview: &'static str,
    menu: String,
    pub content: String,
}

/// The home page, and then the rest.
fn pages(has_stills: bool) -> Result<Vec<Page>> {
    let place = Place { root: "../", gallery: "", has_stills };
    let chapter = |&name| Ok(Chapter { name, lesson: read(name, place)? });
    let all = CHAPTERS.iter().chain(GUIDES).map(chapter).collect::<Result<Vec<_>>>()?;
    let chapters = &all[..CHAPTERS.len()];

    let home =
        read("home", Place { root: "./", gallery: &gallery(chapters, has_stills)?, has_stills })?;
    let home = Page {
        path: String::new(),
        kind: "home",
        title: "Plainsight: information hidden in plain sight".into(),
        description: format!("{}. {}", home.title, home.summary),
        preview: "home",
        menu: menu(chapters, "./", "home"),
        content: home.html,
    };
    let page = |(index, Chapter { name, lesson }): (usize, &Chapter)| {
        Ok(Page {
            path: format!("{name}/"),
            kind: if *name == "lesson-plan" { "chapter plan" } else { "chapter" },
            title: format!("{} · Plainsight", lesson.title),
            description: lesson.summary.clone(),
            preview: if index < chapters.len() { name } else { "home" },
            menu: menu(chapters, "../", name),
            content: with_contents(lesson, chapters)?
                + &definitions(lesson)
                + &pager(chapters, index),
        })
    };
    let deck = deck_page(chapters, place);
    [Ok(home)].into_iter().chain(all.iter().enumerate().map(page)).chain([deck]).collect()
}

fn deck_page(chapters: &[Chapter], place: Place) -> Result<Page> {
    let path = format!("web/lessons/{DECK}.md");
    let lesson = deck::read(&source(&path)?.replace("\r\n", "\n"), place).context(path)?;
    Ok(Page {
        path: format!("{DECK}/"),
        kind: "deck",
        title: format!("{} · Plainsight", lesson.title),
        description: lesson.summary,
        preview: "home",
        menu: menu(chapters, "../", DECK),
        content: lesson.html,
    })
}

fn read(name: &str, place: Place) -> Result<Lesson> {
    let path = format!("web/lessons/{name}.md");
    Lesson::read(&source(&path)?.replace("\r\n", "\n"), place).context(path)
}

pub fn fill(shell: &str, slots: &[(&str, &str)]) -> String {
    slots
        .iter()
        .fold(shell.into(), |page: String, (slot, html)| page.replace(&format!("[[{slot}]]"), html))
}

fn menu(chapters: &[Chapter], root: &str, current: &str) -> String {
    let item = |chapter: &Chapter| {
        let mark = if chapter.name == current { " aria-current=\"page\"" } else { "" };
        format!("<li>{}</li>", chapter.link(root, mark))
    };
    chapters.iter().map(item).collect()
}

/// What a chapter's reader should know first. Each thing is a link, if the way to the top is given.
fn needs(lesson: &Lesson, chapters: &[Chapter], root: Option<&str>) -> Result<String> {
    let need = |name: &String| {
        Ok(match (chapters.iter().find(|it| it.name == name), root) {
            (Some(chapter), Some(root)) => format!("“{}”", chapter.link(root, "")),
            (Some(chapter), None) => format!("“{}”", escape(&chapter.lesson.title)),
            (None, Some(root)) => Term::find(name)?.link(root),
            (None, None) => Term::find(name)?.name,
        })
    };
    let needs = lesson.needs.iter().map(need).collect::<Result<Vec<_>>>()?;
    let sentence = match &needs[..] {
        [] => "You can start here.".into(),
        [only] => format!("Builds on {only}."),
        [others @ .., last] => format!("Builds on {} and {last}.", others.join(", ")),
    };
    Ok(format!("<p class=\"needs\">{sentence}</p>"))
}

fn definitions(lesson: &Lesson) -> String {
    lesson.terms.iter().map(|term| term.popover("../")).collect()
}

/// The lesson, with what it needs and a folded list of its sections before the first of them.
fn with_contents(lesson: &Lesson, chapters: &[Chapter]) -> Result<String> {
    let item = |(anchor, words): &(_, String)| {
        format!("<li><a href=\"#{anchor}\">{}</a></li>", escape(words))
    };
    let items: String = lesson.sections.iter().map(item).collect();
    let needs =
        if lesson.needs.is_empty() { String::new() } else { needs(lesson, chapters, Some("../"))? };
    let contents = format!(
        "{needs}<nav class=\"contents\" aria-label=\"Sections\"><details>\
         <summary>On this page</summary><ol>{items}</ol></details></nav>\n<h2"
    );
    Ok(lesson.html.replacen("<h2", &contents, 1))
}

fn pager(chapters: &[Chapter], index: usize) -> String {
    let back = match index.checked_sub(1).filter(|_| index < chapters.len()) {
        Some(before) => chapters[before].link("../", " rel=\"prev\""),
        None => "<a href=\"../\">Home</a>".into(),
    };
    let on = chapters
        .get(index + 1)
        .map(|next| format!("<span>{}\u{a0}→</span>", next.link("../", " rel=\"next\"")));
    format!(
        "<nav class=\"pager\" aria-label=\"Pages\"><span>←\u{a0}{back}</span>{}</nav>",
        on.unwrap_or_default()
    )
}

fn gallery(chapters: &[Chapter], has_stills: bool) -> Result<String> {
    let card = |chapter: &Chapter| {
        let cover = chapter.lesson.cover.as_ref();
        let cover = cover.with_context(|| format!("{}.md has no cover block", chapter.name))?;
        Ok(format!(
            "<li>{}<div><h3>{}</h3><p>{}</p>{}</div></li>",
            if has_stills { cover.still("./")? } else { cover.element(None)? },
            chapter.link("./", ""),
            escape(&chapter.lesson.summary),
            needs(&chapter.lesson, chapters, None)?,
        ))
    };
    let cards = chapters.iter().map(card).collect::<Result<String>>()?;
    Ok(format!("<ol class=\"gallery\">{cards}</ol>\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_gives_its_type_and_only_a_whole_address() {
        let (shell, pages) = (source("index.html").unwrap(), pages(false).unwrap());
        let meta = |name, content| format!("<meta property=\"og:{name}\" content=\"{content}\">");
        let chapter = pour(&shell, Some("https://book.example/a/"), &pages[1], "");
        assert!(chapter.contains(&meta("url", "https://book.example/a/chessboard/")));
        assert!(chapter.contains(&meta("type", "article")));
        let home = pour(&shell, None, &pages[0], "");
        assert!(home.contains(&meta("type", "website")) && !home.contains("og:url"));
    }

    #[test]
    fn a_chapter_has_a_recipe_then_a_problem_then_its_uses_and_sources() {
        let place = Place { root: "../", gallery: "", has_stills: false };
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
        let place = Place { root: "../", gallery: "", has_stills: false };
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
        let place = Place { root: "../", gallery: "", has_stills: false };
        let home = source("web/lessons/home.md").unwrap();
        for name in CHAPTERS {
            let stop = format!(". [{}]({name}/)", read(name, place).unwrap().title);
            assert!(home.contains(&stop), "no route has {stop}");
        }
    }

    #[test]
    fn a_widget_belongs_to_the_chapter_that_uses_it_most() {
        let chapters = chapters_of_widgets().unwrap();
        assert_eq!([&chapters["lfsr"][0], &chapters["lock"][0]], ["pitfall", "de-bruijn"]);
    }
}
