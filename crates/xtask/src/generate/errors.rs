//! Core's errors, from their Fluent file. Core is published alone, so it cannot compile the file
//! in a build script as the widgets do.
//!
//! Each message becomes a variant of `Cause`, and a function that makes that variant together with
//! its English. Nothing matches on every cause, so a program links only the messages that it uses.

use anyhow::{Context, Result, anyhow, bail, ensure};
use plainsight_catalogue::{Message, Piece, Type};
use xshell::Shell;

use super::{Output, read};

const SOURCE: &str = "crates/core/src/error/en.ftl";
const FOLDER: &str = "crates/core/src/error";

const CAUSE_HEADER: &str = "\
use crate::{
    board::{Shape, Square},
    debruijn::Method,
    panopticon::Symbol,
};

/// Exactly what was wrong, with the values that an error's message mentions. It comes from
/// [`Error::reason`](crate::Error::reason).
///
/// A field that quotes the input is trimmed, and cut short with `…` after 40 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
";

const MESSAGE_HEADER: &str = "\
//! A function for each cause, which writes its English.

use super::{
    Cause, Message,
    wording::{Count, Wording},
};
use crate::{
    board::{Shape, Square},
    debruijn::Method,
    panopticon::Symbol,
    parse,
};
";

pub fn generate(sh: &Shell) -> Result<Vec<Output>> {
    let (variants, functions) = compile(&read(sh, SOURCE)?).context(SOURCE)?;
    Ok(vec![
        Output::file(
            format!("{FOLDER}/cause.rs"),
            SOURCE,
            &format!("{CAUSE_HEADER}{variants}}}\n"),
        ),
        Output::file(
            format!("{FOLDER}/message.rs"),
            SOURCE,
            &[MESSAGE_HEADER, &functions].concat(),
        ),
    ])
}

/// The variants of `Cause`, and the functions that make them.
fn compile(source: &str) -> Result<(String, String)> {
    let messages = plainsight_catalogue::parse(source).map_err(|it| anyhow!(it.join("\n")))?;
    let (mut variants, mut functions) = (String::new(), String::new());
    for message in &messages {
        let cause = Cause::new(message).with_context(|| format!("`{}`", message.id))?;
        variants += &cause.variant();
        functions += &cause.function();
    }
    Ok((variants, functions))
}

/// A message, with what its comment declares.
struct Cause<'a> {
    message: &'a Message,
    summary: &'a str,
    fields: Vec<Field<'a>>,
}

/// A variable, declared as `- name (type): description`.
struct Field<'a> {
    name: String,
    /// A Rust type, or `excerpt` or `grouped`, which the Fluent file explains.
    kind: &'a str,
    description: &'a str,
}

impl<'a> Field<'a> {
    fn parse(declaration: &'a str) -> Option<Self> {
        let (name, rest) = declaration.split_once(" (")?;
        let (kind, description) = rest.split_once("): ")?;
        Some(Self { name: snake_case(name), kind, description })
    }

    fn stored_type(&self) -> &str {
        match self.kind {
            "excerpt" => "String",
            "grouped" => "usize",
            kind => kind,
        }
    }

    fn parameter(&self) -> String {
        let kind = if self.kind == "excerpt" { "&str" } else { self.stored_type() };
        format!("{}: {kind}", self.name)
    }
}

impl<'a> Cause<'a> {
    fn new(message: &'a Message) -> Result<Self> {
        let mut parts = message.comment.split(" - ");
        let summary = parts.next().filter(|it| !it.is_empty()).context("it needs a comment")?;
        let field = |part| {
            Field::parse(part)
                .with_context(|| format!("`{part}` is not `name (type): description`"))
        };
        let fields = parts.map(field).collect::<Result<Vec<_>>>()?;
        for (name, kind) in &message.variables {
            if let Type::Key(_) = kind {
                bail!("${name} selects by words; write a message for each word instead");
            }
            let is_declared = fields.iter().any(|field| field.name == snake_case(name));
            ensure!(is_declared, "its comment does not declare ${name}");
        }
        ensure!(
            fields.len() == message.variables.len(),
            "it declares a variable that it never uses"
        );
        Ok(Self { message, summary, fields })
    }

    fn variant_name(&self) -> String {
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect::<String>()
        };
        self.message.id.split('-').map(capitalised).collect()
    }

    fn variant(&self) -> String {
        // A comment writes a variable as `$name`, and Rust knows it as `name`.
        let doc = |text: &str| text.replace("`$", "`");
        let field = |it: &Field| {
            let description = doc(it.description);
            format!("        /// {description}\n        {}: {},\n", it.name, it.stored_type())
        };
        let fields: String = self.fields.iter().map(field).collect();
        let body = if fields.is_empty() { fields } else { format!(" {{\n{fields}    }}") };
        format!("    /// {}\n    {}{body},\n", doc(self.summary), self.variant_name())
    }

    fn function(&self) -> String {
        let parameters: Vec<_> = self.fields.iter().map(Field::parameter).collect();
        let names: Vec<_> = self.fields.iter().map(|field| field.name.as_str()).collect();
        let fields =
            if names.is_empty() { String::new() } else { format!(" {{ {} }}", names.join(", ")) };
        let excerpts: String = (self.fields.iter().filter(|field| field.kind == "excerpt"))
            .map(|field| format!("    let {0} = parse::excerpt({0});\n", field.name))
            .collect();
        let values: Vec<_> = (0..self.message.variables.len()).map(|it| self.value(it)).collect();
        format!(
            "\npub(crate) fn {}({}) -> Message {{\n{excerpts}    let template = {};\n    \
             let wording = Wording::new({:?}, template, &[{}]);\n    \
             Message::new(Cause::{}{fields}, wording)\n}}\n",
            snake_case(&self.message.id),
            parameters.join(", "),
            self.expression(&self.message.pattern.iter().collect::<Vec<_>>(), "    "),
            self.message.id,
            values.join(", "),
            self.variant_name(),
        )
    }

    /// The Rust that hands a variable to `Wording::new`.
    fn value(&self, index: usize) -> String {
        let name = self.variable(index);
        match self.fields.iter().find(|it| it.name == name).map(|it| it.kind) {
            Some("grouped") => format!("&Count({name})"),
            Some("bool") => format!("&if {name} {{ \"yes\" }} else {{ \"no\" }}"),
            _ => format!("&{name}"),
        }
    }

    /// The Rust that gives the template of these pieces. A selector becomes a `match` with all the
    /// words in each arm.
    fn expression(&self, pieces: &[&Piece], indent: &str) -> String {
        let mut template = String::new();
        for (at, piece) in pieces.iter().enumerate() {
            match piece {
                Piece::Words(words) => template += words,
                Piece::Variable(index) => template += &format!("§{index}"),
                Piece::Select(index, variants) => {
                    let deeper = format!("{indent}    ");
                    let arm = |(number, (key, chosen)): (usize, &(String, Vec<Piece>))| {
                        let pattern = match key.as_str() {
                            "yes" => "true",
                            "no" => "false",
                            _ if number + 1 == variants.len() => "_",
                            "one" => "1",
                            exact => exact,
                        };
                        let chosen: Vec<_> = chosen.iter().collect();
                        let whole = [&pieces[..at], &chosen, &pieces[at + 1..]].concat();
                        format!("{deeper}{pattern} => {},\n", self.expression(&whole, &deeper))
                    };
                    let arms: String = variants.iter().enumerate().map(arm).collect();
                    return format!("match {} {{\n{arms}{indent}}}", self.variable(*index));
                }
            }
        }
        format!("{template:?}")
    }

    fn variable(&self, index: usize) -> String {
        snake_case(&self.message.variables[index].0)
    }
}

fn snake_case(id: &str) -> String {
    id.replace('-', "_")
}

#[cfg(test)]
mod tests {
    use super::compile;

    #[test]
    fn a_message_becomes_a_variant_and_a_function() {
        let source = "\
# It is too long.
# - text (excerpt): What was typed.
# - limit (grouped): The most digits.
too-long = “{ $text }” is past { $limit ->
    [one] one digit
   *[other] { $limit } digits
}.
";
        let (variant, function) = compile(source).unwrap();
        let expected = "    /// It is too long.
    TooLong {
        /// What was typed.
        text: String,
        /// The most digits.
        limit: usize,
    },
";
        assert_eq!(variant, expected);
        let expected = r#"
pub(crate) fn too_long(text: &str, limit: usize) -> Message {
    let text = parse::excerpt(text);
    let template = match limit {
        1 => "“§0” is past one digit.",
        _ => "“§0” is past §1 digits.",
    };
    let wording = Wording::new("too-long", template, &[&text, &Count(limit)]);
    Message::new(Cause::TooLong { text, limit }, wording)
}
"#;
        assert_eq!(function, expected);
    }

    #[test]
    fn a_comment_must_match_its_message() {
        for (source, why) in [
            ("a = A", "needs a comment"),
            ("# A.\na = { $n }", "does not declare $n"),
            ("# A.\n# - n (u8): N.\na = A", "never uses"),
            ("# A.\n# - n: N.\na = { $n }", "is not `name (type): description`"),
            ("# A.\n# - n (u8): N.\na = { $n } coins", "comes before “coins”"),
            ("# A.\n# - n (u8): N.\na = { $n ->\n [up] U\n *[down] D\n}", "selects by words"),
        ] {
            let error = format!("{:#}", compile(source).unwrap_err());
            assert!(error.contains(why), "{error}");
        }
    }
}
