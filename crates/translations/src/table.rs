//! Translated messages, compiled and filed as `plainsight-words` looks them up.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use intl_pluralrules::{PluralRuleType, PluralRules};
use plainsight_catalogue::encode;
use plainsight_words::{Key, Language};
use unic_langid::LanguageIdentifier;

use crate::{Translation, english::Catalogue};

/// The folders in `web/src/widgets` that several widgets share.
const SHARED: [&str; 2] = ["relay", "windows"];

/// A widget, and another whose messages it also uses.
const BORROWED: [(&str, &str); 1] = [("module", "dice")];

/// Some of the messages that Rust code writes.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// Those that any bundle may need: the frame's, core's errors, and the language's signs.
    Common,
    /// The rest of those of one widget, or of `teach`.
    Bundle(&'a str),
    /// The words around the site's pages.
    Pages,
}

impl Part<'_> {
    fn has(self, Catalogue { name, folder, .. }: &Catalogue) -> bool {
        let widget = folder.strip_prefix("web/src/widgets").ok().and_then(|it| it.iter().next());
        let widget = widget.and_then(|it| it.to_str()).filter(|it| !SHARED.contains(it));
        match (self, widget) {
            (Self::Common, None) => folder.starts_with("web/src") || is_filed_by_id(name),
            (Self::Bundle("teach"), None) => name == "worksheets",
            (Self::Bundle(own), Some(widget)) => own == widget || BORROWED.contains(&(own, widget)),
            (Self::Pages, None) => name == "pages",
            _ => false,
        }
    }
}

fn is_filed_by_id(catalogue: &str) -> bool {
    ["errors", "language"].contains(&catalogue)
}

/// Compiled messages by their keys.
pub struct Table {
    /// What a script is given.
    pub messages: BTreeMap<u32, String>,
    plurals: PluralRules,
}

impl Translation {
    /// The messages of these parts.
    ///
    /// # Panics
    ///
    /// If two different messages have one key.
    pub fn table(&self, parts: &[Part]) -> Table {
        let mut messages = BTreeMap::new();
        if parts.iter().any(|it| matches!(it, Part::Common)) {
            messages.insert(Key::Id("code").number(), self.code.clone());
        }
        let is_wanted = |it: &&Catalogue| parts.iter().any(|part| part.has(it));
        for Catalogue { name, messages: all, .. } in
            self.english.catalogues.iter().filter(is_wanted)
        {
            for english in all {
                let Some(own) = self.messages.get(&(name, &english.id)) else { continue };
                let (compiled, own) = (english.compiled(), encode(own));
                let key = if is_filed_by_id(name) {
                    Key::Id(&english.id)
                } else {
                    Key::English(&compiled)
                };
                let taken = messages.insert(key.number(), own.clone());
                assert!(
                    taken.is_none_or(|it| it == own),
                    "`{}` in {name} has another's key",
                    english.id
                );
            }
        }
        Table { messages, plurals: plural_rules(&self.code).expect("it was checked on reading") }
    }

    /// The language as a widget's bundle, or that of `teach`, is given it.
    pub fn for_bundle(&self, name: &str) -> Language {
        Language::new(self.table(&[Part::Common, Part::Bundle(name)]))
    }
}

impl plainsight_words::Translation for Table {
    fn message(&self, key: u32) -> Option<String> {
        self.messages.get(&key).cloned()
    }

    fn plural(&self, count: &str) -> String {
        self.plurals.select(count).map_or("other".into(), |it| format!("{it:?}").to_lowercase())
    }
}

pub fn plural_rules(code: &str) -> Result<PluralRules> {
    let is_plain = code != "en" && code.bytes().all(|it| it.is_ascii_lowercase());
    let language = code.parse::<LanguageIdentifier>().ok().filter(|_| is_plain);
    let rules = language.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok());
    rules.context(
        "its name must be the code of a language other than English, such as `pt`, with no region",
    )
}
