//! Writes a catalogue as a JavaScript module, and as that module's TypeScript declarations.
//!
//! The module exports one object, `words`, which has a function for each message. Ids and variables
//! are in camel case, so `sheet-count = { $how-many }` is called as `words.sheetCount({ howMany })`.

use std::collections::BTreeSet;

use crate::{Message, Piece, Type, rust::pascal_case};

/// How a language other than English counts, and writes its numbers.
pub struct Locale {
    /// Its code, by which the browser knows its plurals.
    pub code: String,
    /// What stands between thousands.
    pub thousands: String,
    /// What stands for a decimal point.
    pub decimal: String,
}

/// How the words of one module are written.
struct Style<'a> {
    locale: Option<&'a Locale>,
    spell: &'a dyn Fn(&str) -> String,
}

/// The module. `spell` is given each run of words, and may put it into the pseudo-language.
pub fn to_javascript(
    messages: &[Message],
    locale: Option<&Locale>,
    spell: &dyn Fn(&str) -> String,
) -> String {
    let style = Style { locale, spell };
    let function = |message: &Message| {
        let parameter = if message.variables.is_empty() { "()" } else { "(it)" };
        let body = template(message, &message.pattern, &style);
        format!("  {}: {parameter} => {body},\n", camel_case(&message.id))
    };
    let helpers = locale.map(|Locale { code, thousands, decimal }| {
        format!(
            "const plurals = new Intl.PluralRules({code:?});\n\
             const signs = {{ \",\": {thousands:?}, \".\": {decimal:?} }};\n\
             const write = (it) => typeof it === \"number\" \
             ? it.toLocaleString(\"en\").replace(/[,.]/g, (sign) => signs[sign]) : it;\n"
        )
    });
    let functions: String = messages.iter().map(function).collect();
    format!("{}export const words = {{\n{functions}}};\n", helpers.unwrap_or_default())
}

/// The module's types, with which `tsc` refuses a wrong id or argument.
pub fn to_typescript(messages: &[Message]) -> String {
    let method = |message: &Message| {
        let field =
            |(name, kind): &(String, Type)| format!("{}: {}", camel_case(name), type_name(kind));
        let fields: Vec<_> = message.variables.iter().map(field).collect();
        let parameter = if fields.is_empty() {
            String::new()
        } else {
            format!("it: {{ {} }}", fields.join("; "))
        };
        format!("  {}({parameter}): string;\n", camel_case(&message.id))
    };
    format!("export const words: {{\n{}}};\n", messages.iter().map(method).collect::<String>())
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Any => "string | number".into(),
        Type::Number => "number".into(),
        Type::Bool => "boolean".into(),
        Type::Key(keys) => {
            let keys: BTreeSet<_> = keys.iter().map(|key| format!("{key:?}")).collect();
            Vec::from_iter(keys).join(" | ")
        }
    }
}

/// A template literal that writes out these pieces.
fn template(message: &Message, pieces: &[Piece], style: &Style) -> String {
    let variable = |index: usize| {
        let (name, kind) = &message.variables[index];
        (format!("it.{}", camel_case(name)), kind)
    };
    let piece = |piece: &Piece| match piece {
        Piece::Words(words) => {
            (style.spell)(words).replace('\\', "\\\\").replace('`', "\\`").replace('$', "\\$")
        }
        Piece::Variable(index) if style.locale.is_some() => {
            format!("${{write({})}}", variable(*index).0)
        }
        // This groups the thousands of a number, and leaves a string as it is.
        Piece::Variable(index) => format!("${{{}.toLocaleString(\"en\")}}", variable(*index).0),
        Piece::Select(index, variants) => {
            let (value, kind) = variable(*index);
            let variant = |(at, (key, pieces)): (usize, &(String, Vec<Piece>))| {
                let words = template(message, pieces, style);
                let is_default = at + 1 == variants.len();
                if is_default {
                    words
                } else {
                    format!("{} ? {words} : ", test(&value, kind, key, style))
                }
            };
            format!("${{{}}}", variants.iter().enumerate().map(variant).collect::<String>())
        }
    };
    format!("`{}`", pieces.iter().map(piece).collect::<String>())
}

/// The condition on which a value chooses the variant with this key.
fn test(value: &str, kind: &Type, key: &str, style: &Style) -> String {
    let is_category = !key.starts_with(|it: char| it.is_ascii_digit());
    match (kind, key) {
        (Type::Bool, "yes") => value.into(),
        (Type::Bool, _) => format!("!{value}"),
        (Type::Number | Type::Any, _) if is_category && style.locale.is_some() => {
            format!("plurals.select({value}) === {key:?}")
        }
        (Type::Number, "one") => format!("Math.abs({value}) === 1"),
        _ => format!("String({value}) === {key:?}"),
    }
}

fn camel_case(id: &str) -> String {
    let name = pascal_case(id);
    name[..1].to_lowercase() + &name[1..]
}
