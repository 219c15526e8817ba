//! All that there is to translate, and the folder that a translator starts from.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Context, Result, anyhow, ensure};
use plainsight_catalogue::Message;

use crate::{messages, passages, read};

/// The folders under which there are catalogues. Each crate's is read alone, as its build reads it.
const SOURCES: [&str; 6] =
    ["crates/core/src", "crates/site/src", "crates/teach/src", "web/loader", "web/site", "web/src"];

/// The lessons that every language is expected to have. Any other may be added.
const EXPECTED: [&str; 7] =
    ["home", "chessboard", "why", "basics", "lesson", "teach", "lesson-plan"];

/// The top of the repository.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The English catalogues and pages.
pub struct English {
    pub(crate) catalogues: Vec<Catalogue>,
    pub(crate) pages: Vec<Page>,
}

pub(crate) struct Catalogue {
    /// The name of its translations.
    pub name: String,
    /// From the top of the repository.
    pub folder: PathBuf,
    pub messages: Vec<Message>,
}

pub(crate) struct Page {
    pub name: String,
    pub markdown: String,
    pub is_expected: bool,
}

impl English {
    /// Reads them, the first time that they are wanted.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or a catalogue has a fault.
    pub fn get() -> Result<&'static Self> {
        static ENGLISH: OnceLock<Result<English>> = OnceLock::new();
        let read = || Ok(Self { catalogues: catalogues()?, pages: pages()? });
        ENGLISH.get_or_init(read).as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    /// Writes a folder to copy for a new language: every message and passage, under its stamp.
    /// The lessons that a language need not have go into `more-pages`.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written.
    pub fn write_template(&self, out: &Path) -> Result<()> {
        for folder in ["words", "pages", "more-pages"] {
            fs::create_dir_all(out.join(folder))?;
        }
        for Catalogue { name, folder, messages } in &self.catalogues {
            let source = text(&folder.join("en.ftl"))?;
            fs::write(
                out.join(format!("words/{name}.ftl")),
                messages::template(&source, messages),
            )?;
        }
        for Page { name, markdown, is_expected } in &self.pages {
            let folder = if *is_expected { "pages" } else { "more-pages" };
            fs::write(out.join(format!("{folder}/{name}.md")), passages::template(markdown))?;
        }
        Ok(())
    }
}

fn text(path: &Path) -> Result<String> {
    read(&repository().join(path))?.with_context(|| format!("there is no {}", path.display()))
}

fn catalogues() -> Result<Vec<Catalogue>> {
    let mut all = Vec::<Catalogue>::new();
    for top in SOURCES {
        for found in plainsight_catalogue::read_all(&repository().join(top))? {
            let folder = found.folder.strip_prefix(repository())?.to_owned();
            let name = match top {
                "crates/core/src" => "errors".into(),
                "crates/site/src" => "pages".into(),
                "crates/teach/src" => "worksheets".into(),
                _ => folder.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            };
            ensure!(all.iter().all(|it| it.name != name), "two catalogues are named `{name}`");
            let messages = found.messages.map_err(|it| anyhow!("{name}: {}", it.join("; ")))?;
            all.push(Catalogue { name, folder, messages });
        }
    }
    Ok(all)
}

/// The lessons, and two lists: the glossary, and the titles and summaries of the other lessons.
fn pages() -> Result<Vec<Page>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(repository().join("web/lessons"))? {
        paths.push(entry?.path());
    }
    paths.sort();
    let (mut pages, mut openings) = (Vec::new(), String::new());
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let (markdown, is_expected) = (text(&path)?, EXPECTED.contains(&name.as_str()));
        if !is_expected {
            openings.extend(markdown.split_inclusive("\n\n").take(2));
        }
        pages.push(Page { name, markdown, is_expected });
    }
    let term = |line: &str| {
        let (name, rest) = line.split_once(" | ").filter(|_| !line.starts_with('#'))?;
        Some(format!("{name} | {}\n\n", rest.split_once(" | ")?.1))
    };
    let terms = text(Path::new("web/site/glossary.txt"))?.lines().filter_map(term).collect();
    for (name, markdown) in [("other-chapters", openings), ("glossary", terms)] {
        pages.push(Page { name: name.into(), markdown, is_expected: true });
    }
    Ok(pages)
}
