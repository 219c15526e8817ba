//! Checks Fluent catalogues and compiles them, so that no bundle needs a Fluent parser.
//!
//! A catalogue uses part of Fluent: messages, variables, string literals and selectors. A line break
//! inside a message is a space. A variable's type follows from how it is used:
//!
//! | use | type in Rust |
//! |---|---|
//! | selects `[one]`, `[other]` or a number | any whole number |
//! | selects `[yes]` or `[no]` | `bool` |
//! | selects other words | an enum named after the variable, with a variant for each word |
//! | is only written out | a number, a string or another message |
//!
//! A script's catalogue compiles to JavaScript in the same way: see [`to_javascript`].

mod javascript;
mod parse;
mod plurals;
mod rust;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    env, fs, io,
    path::{Path, PathBuf},
};

pub use javascript::{Locale, to_javascript, to_typescript};
pub use parse::{parse, parse_translation};
pub use rust::{encode, to_rust};
use walkdir::WalkDir;

/// One message of a catalogue.
#[derive(Clone, Debug)]
pub struct Message {
    /// Its id, as the file spells it.
    pub id: String,
    /// The comment above it.
    pub comment: String,
    /// Its variables, in the order in which they first appear.
    pub variables: Vec<(String, Type)>,
    /// Its words.
    pub pattern: Vec<Piece>,
    /// How many earlier messages of its crate have the same words, as “Play” may twice.
    pub twins: usize,
}

impl Message {
    /// The string that stands for it in a bundle. Its translations are filed under that string, so
    /// one that has twins is told apart by a number after its end.
    pub fn compiled(&self) -> String {
        match self.twins {
            0 => encode(&self.pattern),
            twins => format!("{}\x05{twins}", encode(&self.pattern)),
        }
    }
}

/// What a variable must be given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Anything that can be written out.
    Any,
    /// A whole number.
    Number,
    /// Yes or no.
    Bool,
    /// One of these words.
    Key(Vec<String>),
}

/// Part of a message. Variables are given by their index in [`Message::variables`].
#[derive(Clone, Debug)]
pub enum Piece {
    /// Words that are written as they are.
    Words(String),
    /// The value of a variable.
    Variable(usize),
    /// Variants with their keys, of which the variable chooses one. The default is last.
    Select(usize, Vec<(String, Vec<Piece>)>),
}

/// The `en.ftl` of one folder.
pub struct Catalogue {
    /// The folder that holds it.
    pub folder: PathBuf,
    /// Its messages, or its faults.
    pub messages: Result<Vec<Message>, Vec<String>>,
}

/// Every catalogue in a folder or under it, with each message's [`twins`](Message::twins) counted.
///
/// # Errors
///
/// If a file cannot be read.
pub fn read_all(top: &Path) -> io::Result<Vec<Catalogue>> {
    let (mut catalogues, mut seen) = (Vec::new(), HashMap::new());
    for entry in WalkDir::new(top).sort_by_file_name() {
        let path = entry?.into_path();
        if let Some(folder) = path.parent().filter(|_| path.ends_with("en.ftl")) {
            let mut messages = parse(&fs::read_to_string(&path)?);
            for message in messages.iter_mut().flatten() {
                let earlier = seen.entry(encode(&message.pattern)).or_insert(0);
                message.twins = *earlier;
                *earlier += 1;
            }
            catalogues.push(Catalogue { folder: folder.into(), messages });
        }
    }
    Ok(catalogues)
}

/// For a build script: compiles each `src/FOLDER/en.ftl` into `FOLDER/en.rs` in `OUT_DIR`, and fails
/// the build if one has a fault.
///
/// # Errors
///
/// If a file cannot be read or written.
pub fn build() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    for Catalogue { folder, messages } in read_all(Path::new("src"))? {
        match messages {
            Ok(messages) => {
                let out = Path::new(&out).join(folder.iter().skip(1).collect::<PathBuf>());
                fs::create_dir_all(&out)?;
                fs::write(out.join("en.rs"), to_rust(&messages))?;
            }
            Err(faults) => {
                for fault in faults {
                    println!("cargo::error={}/en.ftl: {fault}", folder.display());
                }
            }
        }
    }
    Ok(())
}
