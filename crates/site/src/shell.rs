//! What stands around every page: `index.html`, with its slots filled.

use html_escape::encode_double_quoted_attribute as escape;
use plainsight_words::t;

use crate::{
    edition::{Edition, as_html},
    pages::Page,
    scripts::Loaders,
    words,
};

/// The section of the English page about embedding that says how to send a correction.
const CORRECTIONS: &str = "embedding/#corrections";

#[derive(Clone, Copy)]
pub struct Shell<'a> {
    pub html: &'a str,
    /// The site's whole address, which most sites that show a preview need.
    pub address: Option<&'a str>,
    /// The editions that a reader can switch to.
    pub editions: &'a [Edition<'a>],
    pub loaders: &'a Loaders,
    /// Whether it is for the offline file, in which all the pages are side by side.
    pub is_offline: bool,
}

impl Shell<'_> {
    /// A whole page, with `content` in its `<main>`.
    pub fn pour(self, edition: Edition, page: &Page, content: &str) -> String {
        let root = if page.path.is_empty() { "./" } else { "../" };
        let top = if self.is_offline { root.into() } else { edition.top(root) };
        let site = self.address.unwrap_or(&top);
        let url = format!("{site}{}{}", edition.folder(), page.path);
        let preview = format!("{site}assets/previews/{}.png", page.preview);
        let about = edition.0.map(|_| {
            let [about, how, send] = [t!(about_translation), t!(how_to_correct), t!(send_correction)].map(|it| as_html(&it));
            format!(
                "<p class=\"translated\">{about} {how} <a href=\"{root}{CORRECTIONS}\">{send}</a></p>"
            )
        });
        let loader = if self.is_offline { String::new() } else { self.loaders.tags(page, &top) };
        let slots = [
            ("lang", edition.code()),
            ("kind", page.kind),
            ("root", root),
            ("top", &top),
            ("type", if page.path.is_empty() { "website" } else { "article" }),
            ("url", &escape(&url)),
            ("preview", &escape(&preview)),
            ("title", &escape(&page.title)),
            ("description", &escape(&page.description)),
            ("loader", &loader),
            ("skip", &as_html(&t!(skip))),
            ("book", &as_html(&t!(book))),
            ("menu", &as_html(&t!(chapters))),
            ("theme", &as_html(&t!(switch_theme))),
            ("embed", &as_html(&t!(embed_link))),
            ("teach", &as_html(&t!(teach_link))),
            ("licence", &as_html(&t!(licence))),
            ("translated", &about.unwrap_or_default()),
            ("chapters", &page.menu),
            ("content", content),
        ];
        // A page's `og:url` is its identity, so a relative one would be worse than none.
        let html = if self.address.is_some() {
            self.html.into()
        } else {
            without_lines(self.html, "og:url")
        };
        let html = edition.relink(&fill(&html, &slots), !self.is_offline);
        let (alternates, switch) = self.other_editions(edition, page, site, &top);
        fill(&html, &[("alternates", &alternates), ("languages", &switch)])
    }

    /// The `hreflang` links and the language switch, if the page is in more than one edition.
    fn other_editions(
        self,
        edition: Edition,
        page: &Page,
        site: &str,
        top: &str,
    ) -> (String, String) {
        let others = Vec::from_iter(self.editions.iter().filter(|it| it.has_page(page.name)));
        if others.len() < 2 {
            return Default::default();
        }
        let (mut alternates, mut items) = (String::new(), String::new());
        for other in others {
            let (code, name) = (other.code(), other.name());
            let path = other.folder() + &page.path;
            let mark = if code == edition.code() { " aria-current=\"true\"" } else { "" };
            alternates += &format!(
                "<link rel=\"alternate\" hreflang=\"{code}\" href=\"{}{path}\">",
                escape(site)
            );
            items += &format!(
                "<li><a href=\"{top}{path}\" hreflang=\"{code}\" lang=\"{code}\"{mark}>{}</a></li>",
                escape(&name)
            );
        }
        let (label, code) = (as_html(&t!(language)), edition.code().to_uppercase());
        let switch = format!(
            "<details class=\"languages\"><summary title=\"{label}\" aria-label=\"{label}: {code}\">{code}</summary>\
             <ul>{items}</ul></details>"
        );
        (alternates, switch)
    }
}

pub fn fill(html: &str, slots: &[(&str, &str)]) -> String {
    slots
        .iter()
        .fold(html.into(), |page: String, (slot, html)| page.replace(&format!("[[{slot}]]"), html))
}

/// The text without the lines that hold a mark.
pub fn without_lines(text: &str, mark: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains(mark)).collect()
}

#[cfg(test)]
mod tests {
    use plainsight_translations::Translation;

    use super::*;
    use crate::{pages::pages, source};

    /// The page of this name, as a site at this address has it.
    fn poured(code: &str, name: &str, address: Option<&str>) -> String {
        let (translations, html) = (Translation::all().unwrap(), source("index.html").unwrap());
        let editions = &Edition::all(&translations);
        let edition = *editions.iter().find(|it| it.code() == code).unwrap();
        let shell = Shell {
            html: &html,
            address,
            editions,
            loaders: &Loaders::default(),
            is_offline: false,
        };
        edition.for_pages().during(|| {
            let pages = pages(edition, false).unwrap();
            let page = pages.iter().find(|it| it.name == name).unwrap();
            shell.pour(edition, page, &page.content)
        })
    }

    #[test]
    fn a_page_gives_its_type_and_only_a_whole_address() {
        let meta = |name, content| format!("<meta property=\"og:{name}\" content=\"{content}\">");
        let chapter = poured("en", "chessboard", Some("https://book.example/a/"));
        assert!(chapter.contains(&meta("url", "https://book.example/a/chessboard/")));
        assert!(chapter.contains(&meta("type", "article")));
        assert!(chapter.contains("hreflang=\"zh\" href=\"https://book.example/a/zh/chessboard/\""));
        let home = poured("en", "home", None);
        assert!(home.contains(&meta("type", "website")) && !home.contains("og:url"));
    }

    #[test]
    fn a_translated_page_links_to_its_own_kind_and_marks_the_rest() {
        let plan = poured("de", "lesson-plan", None);
        for part in [
            "<html lang=\"de\">",
            "<a href=\"../why/\">",
            "<a href=\"../../cards/\" hreflang=\"en\">",
            "<a href=\"../../embed/frame.html?widget=board&amp;mode=play&amp;lang=de\">",
            "<a href=\"../../lesson-plan/\" hreflang=\"en\" lang=\"en\">English</a>",
        ] {
            assert!(plan.contains(part), "{part}");
        }
        assert!(!poured("en", "cards", None).contains("hreflang"));
    }
}
