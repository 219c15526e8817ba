//! Reads the folders in `translations/`, and checks them against the English. `docs/translating.md`
//! describes those folders.
//!
//! Whatever is missing, out of date or at fault is left out and reported, so that it stays in English.

mod english;
mod messages;
mod passages;
mod report;
mod table;

use std::{collections::HashMap, fs, io, path::Path};

use anyhow::{Context, Result};
pub use english::{English, repository};
pub use passages::anchor;
use plainsight_catalogue::{Locale, Message, Piece};
use plainsight_words::Key;
pub use report::Report;
pub use table::{Part, Table};

/// One language, with all of it that is fit to use.
pub struct Translation {
    /// Its folder's name, such as `de`.
    pub code: String,
    /// What is missing or wrong.
    pub report: Report,
    english: &'static English,
    /// By the name of a catalogue and a message's id. Each has its variables in the English order.
    messages: HashMap<(&'static str, &'static str), Vec<Piece>>,
    /// By the name of a page, and then by a passage's stamp.
    passages: HashMap<&'static str, HashMap<String, String>>,
}

impl Translation {
    /// Every language in `translations/`, in the order of their codes.
    ///
    /// # Errors
    ///
    /// If a file cannot be read.
    pub fn all() -> Result<Vec<Self>> {
        let mut folders = Vec::new();
        for entry in fs::read_dir(repository().join("translations"))? {
            folders.extend(Some(entry?.path()).filter(|it| it.is_dir()));
        }
        folders.sort();
        folders.iter().map(|folder| Self::read(folder)).collect()
    }

    /// The language in a folder.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or the folder's name is not the code of a language.
    pub fn read(folder: &Path) -> Result<Self> {
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        table::plural_rules(&code).with_context(|| format!("the folder {}", folder.display()))?;
        let english = English::get()?;
        let (mut report, mut messages, mut passages) =
            <(Report, HashMap<_, _>, HashMap<_, _>)>::default();
        for catalogue in &english.catalogues {
            let file = format!("words/{}.ftl", catalogue.name);
            let source = read(&folder.join(&file))?.unwrap_or_default();
            let mut report = report.about(format!("translations/{code}/{file}"));
            for (id, pattern) in messages::read(&source, &catalogue.messages, &mut report) {
                messages.insert((catalogue.name.as_str(), id), pattern);
            }
        }
        for page in &english.pages {
            let file = format!("pages/{}.md", page.name);
            let source = read(&folder.join(&file))?;
            if let Some(source) = source.or_else(|| page.is_expected.then(String::new)) {
                let mut report = report.about(format!("translations/{code}/{file}"));
                let read = passages::read(&source, &page.markdown, &mut report);
                passages.insert(page.name.as_str(), read);
            }
        }
        Ok(Self { code, report, english, messages, passages })
    }

    /// A catalogue's messages, each in this language if it can be. `folder` holds the English.
    pub fn messages_in(&self, folder: &Path) -> Vec<Message> {
        let catalogue = self.english.catalogues.iter().filter(|it| it.folder == folder);
        let translated = |name, english: &'static Message| {
            let pattern = self.messages.get(&(name, english.id.as_str()));
            Message { pattern: pattern.unwrap_or(&english.pattern).clone(), ..english.clone() }
        };
        catalogue
            .flat_map(|it| it.messages.iter().map(move |one| translated(&it.name, one)))
            .collect()
    }

    /// A message of `language.ftl` that has no variables, such as `name`.
    pub fn setting(&self, id: &str) -> Option<String> {
        self.messages.get(&("language", id)).map(|it| plainsight_catalogue::encode(it))
    }

    /// How its scripts count and write numbers.
    pub fn locale(&self) -> Locale {
        let sign = |id, english: &str| self.setting(id).unwrap_or_else(|| english.into());
        Locale {
            code: self.code.clone(),
            thousands: sign("thousands", ","),
            decimal: sign("decimal", "."),
        }
    }

    /// Whether the lesson of this name has a page in this language.
    pub fn has_page(&self, name: &str) -> bool {
        self.passages.get(name).is_some_and(|it| !it.is_empty())
    }

    /// A page's Markdown, with each passage in this language if it can be. Headings keep their
    /// English anchors.
    pub fn page(&self, name: &str, english: &str) -> String {
        passages::translate(english, self.passages.get(name).unwrap_or(&HashMap::new()))
    }

    /// One passage of a page, if it is translated.
    pub fn passage(&self, page: &str, english: &str) -> Option<&str> {
        self.passages.get(page)?.get(&stamp(english)).map(String::as_str)
    }
}

/// The mark that a translation carries of the English it was made from. Line breaks do not count.
fn stamp(english: &str) -> String {
    let words = Vec::from_iter(english.split_whitespace()).join(" ");
    format!("en:{:08x}", Key::English(&words).number())
}

/// A file's text with Unix line endings, unless there is no such file.
fn read(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("reading {}", path.display())),
    }
}
