//! Writes a catalogue as Rust, for `plainsight-words` to run.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Message, Piece, Type};

/// A struct for each message, and an enum for each variable that selects by words.
pub fn to_rust(messages: &[Message]) -> String {
    let mut enums = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (name, kind) in messages.iter().flat_map(|message| &message.variables) {
        if let Type::Key(keys) = kind {
            enums.entry(name).or_default().extend(keys.iter().map(String::as_str));
        }
    }
    let enums = enums.iter().map(|(name, keys)| key_enum(name, keys));
    enums.chain(messages.iter().map(message_struct)).collect()
}

/// A pattern as the one string that `plainsight-words` reads. Its `pattern.rs` gives the format.
pub fn encode(pieces: &[Piece]) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let piece = |piece: &Piece| match piece {
        Piece::Words(words) => words.clone(),
        Piece::Variable(index) => format!("\x01{}", letter(*index)),
        Piece::Select(index, variants) => {
            let variant = |(at, (key, pieces)): (usize, &(String, Vec<Piece>))| {
                let key = if at + 1 == variants.len() { "" } else { key };
                format!("\x03{key}\x04{}", encode(pieces))
            };
            let variants: String = variants.iter().enumerate().map(variant).collect();
            format!("\x02{}{variants}\x05", letter(*index))
        }
    };
    pieces.iter().map(piece).collect()
}

fn message_struct(message: &Message) -> String {
    let (id, pattern) = (snake_case(&message.id), message.compiled());
    let (mut fields, mut arguments) = (String::new(), String::new());
    for (name, kind) in &message.variables {
        let field = snake_case(name);
        let (kind, convert) = match kind {
            Type::Any => ("plainsight_words::Argument".into(), ""),
            Type::Number => ("plainsight_words::Number".into(), ".into()"),
            Type::Bool => ("bool".into(), ".into()"),
            Type::Key(_) => (pascal_case(name), ".into()"),
        };
        fields += &format!("pub {field}: {kind}, ");
        arguments += &format!("self.{field}{convert}, ");
    }
    let text = if arguments.is_empty() {
        format!("plain({pattern:?})")
    } else {
        format!("message({pattern:?}, [{arguments}])")
    };
    format!(
        "#[allow(non_camel_case_types)] pub struct {id} {{ {fields}}}\n\
         impl {id} {{ pub fn text(self) -> plainsight_words::Text {{ plainsight_words::Text::{text} }} }}\n"
    )
}

fn key_enum(name: &str, keys: &BTreeSet<&str>) -> String {
    let name = pascal_case(name);
    let variants: String = keys.iter().map(|key| pascal_case(key) + ", ").collect();
    let arms: String =
        keys.iter().map(|key| format!("{name}::{} => {key:?}, ", pascal_case(key))).collect();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum {name} {{ {variants}}}\n\
         impl From<{name}> for plainsight_words::Argument {{ \
         fn from(key: {name}) -> Self {{ Self::key(match key {{ {arms}}}) }} }}\n"
    )
}

/// A raw identifier, since an id may be one of Rust's keywords.
fn snake_case(id: &str) -> String {
    format!("r#{}", id.replace('-', "_"))
}

pub fn pascal_case(id: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    id.split(['-', '_']).filter(|word| !word.is_empty()).map(capitalised).collect()
}
