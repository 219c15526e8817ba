//! The book in one language.

use std::{fmt::Write, path::Path};

use anyhow::{Result, anyhow};
use html_escape::encode_double_quoted_attribute as escape;
use plainsight_catalogue::Message;
use plainsight_translations::{Part, Translation};
use plainsight_words::{Language, Text, t};

use crate::{pages, source, words};

/// The folders at the top of the site that every edition shares.
const SHARED: [&str; 4] = ["api", "assets", "embed", "example"];

/// The English, or else a translation.
#[derive(Clone, Copy, Default)]
pub struct Edition<'a>(pub Option<&'a Translation>);

impl<'a> Edition<'a> {
    /// The English, and then each translation.
    pub fn all(translations: &'a [Translation]) -> Vec<Self> {
        [None].into_iter().chain(translations.iter().map(Some)).map(Self).collect()
    }

    pub fn code(self) -> &'a str {
        self.0.map_or("en", |it| &it.code)
    }

    /// The language's name for itself.
    pub fn name(self) -> String {
        self.0.map_or("English".into(), |it| it.setting("name").unwrap_or(it.code.clone()))
    }

    /// Its top folder with a slash, from the top of the site.
    pub fn folder(self) -> String {
        self.0.map(|it| format!("{}/", it.code)).unwrap_or_default()
    }

    /// The way from one of its pages to the top of the site, given the way to its own top.
    pub fn top(self, root: &str) -> String {
        if self.0.is_some() { format!("{}../", root.trim_start_matches("./")) } else { root.into() }
    }

    pub fn has_page(self, name: &str) -> bool {
        self.0.is_none_or(|it| it.has_page(name))
    }

    /// A lesson's Markdown. Of one that is not translated, only the title and the summary are.
    pub fn lesson(self, name: &str) -> Result<String> {
        let english = source(&format!("web/lessons/{name}.md"))?.replace("\r\n", "\n");
        let page = if self.has_page(name) { name } else { "other-chapters" };
        Ok(self.0.map_or(english.clone(), |it| it.page(page, &english)))
    }

    /// The messages of a script's `en.ftl`.
    pub fn catalogue(self, path: &Path) -> Result<Vec<Message>> {
        match (self.0, path.parent()) {
            (Some(translation), Some(folder)) => Ok(translation.messages_in(folder)),
            _ => plainsight_catalogue::parse(&source(&path.to_string_lossy())?)
                .map_err(|faults| anyhow!("{}: {}", path.display(), faults.join("; "))),
        }
    }

    /// The language of the words around the pages.
    pub fn for_pages(self) -> Language {
        self.0.map(|it| Language::new(it.table(&[Part::Pages]))).unwrap_or_default()
    }

    pub fn for_widget(self, name: &str) -> Language {
        self.0.map(|it| it.for_bundle(name)).unwrap_or_default()
    }

    /// Mends the links of a page, which are written as if every page were in this edition. One that
    /// leads to English is marked so, and one that opens a figure carries the language. In the
    /// offline file all the pages are side by side, so no address `leaves` the edition's folder.
    pub fn relink(self, html: &str, leaves: bool) -> String {
        if self.0.is_none() {
            return html.into();
        }
        let mut pieces = html.split("<a href=\"");
        let mut out = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (href, rest) = piece.split_once('"').unwrap_or_default();
            let folder = href.trim_start_matches(['.', '/']).split('/').next().unwrap_or_default();
            let is_english = pages::folders().contains(&folder) && !self.has_page(folder);
            let up = if leaves && (is_english || SHARED.contains(&folder)) { "../" } else { "" };
            let _ = write!(out, "<a href=\"{up}{href}");
            if href.contains("frame.html?") {
                let _ = write!(out, "&amp;lang={}", self.code());
            }
            if is_english {
                let mark = format!(" <small>({})</small></a>", as_html(&t!(in_english)));
                let _ = write!(out, "\" hreflang=\"en\"{}", rest.replacen("</a>", &mark, 1));
            } else {
                let _ = write!(out, "\"{rest}");
            }
        }
        out
    }
}

/// A text, fit for an element or an attribute.
pub fn as_html(text: &Text) -> String {
    escape(&text.to_string()).into_owned()
}
