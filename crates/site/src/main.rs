//! Turns Trunk's output into the finished `dist/`. Trunk runs `finish` after each build.
//! `registry` prints the widgets and their options as JSON, for the browser tests.

mod bundle;
mod bundler;
mod deck;
mod edition;
mod figure;
#[cfg(test)]
mod fuzz;
mod glossary;
mod languages;
mod lesson;
mod manifest;
mod minify;
mod navigation;
mod offline;
mod pages;
mod reference;
mod scripts;
mod shell;
mod split;

mod words {
    plainsight_words::catalogue!(".");
}

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use plainsight_translations::Translation;
use plainsight_web::{frame::Kind, registry};
use serde_json::json;

use crate::edition::Edition;

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("finish") => {
            let staging =
                env::var_os("TRUNK_STAGING_DIR").context("`finish` is for Trunk to run")?;
            let dist = Dist(staging.into());
            let translations = Translation::all()?;
            translations.iter().for_each(|it| eprint!("{}", it.report));
            let is_sound = translations.iter().all(|it| it.report.faults.is_empty());
            ensure!(is_sound, "a translation has faults, which are listed above");
            let editions = Edition::all(&translations);
            let loaders = scripts::embed(&dist, &translations)?;
            manifest::write(&dist)?;
            scripts::api(&dist)?;
            scripts::site(&dist, &editions)?;
            pages::write(&dist, &editions, &loaders)
        }
        Some("registry") => {
            println!("{:#}", describe_registry());
            Ok(())
        }
        _ => bail!("give `finish` or `registry`"),
    }
}

fn describe_registry() -> serde_json::Value {
    let option = |spec: &&plainsight_web::frame::Spec| {
        let examples = match spec.kind {
            Kind::Choice(words) => words.to_vec(),
            Kind::Switch => vec!["false", "true"],
            Kind::Text { example } => vec![example],
        };
        json!({ "name": spec.name, "examples": examples })
    };
    let widget = |entry: registry::Entry| {
        let options: Vec<_> = entry.options.iter().map(option).collect();
        let targets: Vec<_> = entry.targets.iter().map(|it| it.kind).collect();
        json!({ "name": entry.name, "panels": entry.panels, "options": options, "targets": targets })
    };
    registry::widgets().into_iter().map(widget).collect()
}

/// A file of the repository.
fn source(path: &str) -> Result<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    fs::read_to_string(root.join(path)).with_context(|| format!("reading {path}"))
}

/// The folder that becomes `dist/`.
struct Dist(PathBuf);

impl Dist {
    fn has(&self, path: &str) -> bool {
        self.0.join(path).exists()
    }

    /// Reads one of Trunk's files and removes it.
    fn take(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.read(path)?;
        fs::remove_file(self.0.join(path))?;
        Ok(bytes)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>> {
        fs::read(self.0.join(path)).with_context(|| format!("reading {path}"))
    }

    fn read_text(&self, path: &str) -> Result<String> {
        Ok(String::from_utf8(self.read(path)?)?)
    }

    fn take_text(&self, path: &str) -> Result<String> {
        Ok(String::from_utf8(self.take(path)?)?)
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let file = self.0.join(path);
        fs::create_dir_all(file.parent().unwrap_or(&self.0))?;
        fs::write(file, contents).with_context(|| format!("writing {path}"))
    }
}
