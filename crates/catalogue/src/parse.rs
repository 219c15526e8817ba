//! From Fluent's syntax tree to messages with typed variables.

use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::{Message, Piece, Type, plurals};

/// Reads a catalogue.
///
/// # Errors
///
/// A sentence for each fault: bad syntax, an id used twice, a part of Fluent that is not supported,
/// or a count before a plural noun that does not choose its form.
pub fn parse(source: &str) -> Result<Vec<Message>, Vec<String>> {
    read(source, |source| {
        let message = message(source, type_of)?;
        plurals::check(&message)?;
        Ok(message)
    })
}

/// Reads a translated catalogue. The English decides its variables' types, so here each is [`Type::Any`].
///
/// # Errors
///
/// A sentence for each fault: bad syntax, an id used twice, or a part of Fluent that is not supported.
pub fn parse_translation(source: &str) -> Result<Vec<Message>, Vec<String>> {
    read(source, |source| message(source, |_| Ok(Type::Any)))
}

fn read(
    source: &str,
    message: fn(&ast::Message<&str>) -> Result<Message, String>,
) -> Result<Vec<Message>, Vec<String>> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = |at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        errors.iter().map(|it| format!("line {}: {it}", line(it.pos.start))).collect::<Vec<_>>()
    })?;
    let (mut messages, mut faults) = (Vec::<Message>::new(), Vec::new());
    for entry in &resource.body {
        match entry {
            Entry::Message(it) if messages.iter().any(|known| known.id == it.id.name) => {
                faults.push(format!("`{}` is defined twice", it.id.name));
            }
            Entry::Message(it) => match message(it) {
                Ok(message) => messages.push(message),
                Err(fault) => faults.push(format!("`{}`: {fault}", it.id.name)),
            },
            Entry::Term(it) => faults.push(format!("`-{}`: terms are not supported", it.id.name)),
            _ => {}
        }
    }
    if faults.is_empty() { Ok(messages) } else { Err(faults) }
}

/// Gives the type of a variable that selects by these keys.
type Typing = fn(Vec<String>) -> Result<Type, String>;

fn message(source: &ast::Message<&str>, typing: Typing) -> Result<Message, String> {
    let value = source.value.as_ref().filter(|_| source.attributes.is_empty());
    let mut variables = Vec::new();
    let pattern = pieces(value.ok_or("attributes are not supported")?, &mut variables, typing)?;
    let comment = source.comment.as_ref().map(|it| it.content.join(" ")).unwrap_or_default();
    Ok(Message { id: source.id.name.into(), comment, variables, pattern, twins: 0 })
}

type Variables = Vec<(String, Type)>;

fn pieces(
    pattern: &ast::Pattern<&str>,
    variables: &mut Variables,
    typing: Typing,
) -> Result<Vec<Piece>, String> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(Piece::Words(value.replace('\n', " "))),
        PatternElement::Placeable { expression } => placeable(expression, variables, typing),
    };
    pattern.elements.iter().map(piece).collect()
}

fn placeable(
    expression: &Expression<&str>,
    variables: &mut Variables,
    typing: Typing,
) -> Result<Piece, String> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Ok(Piece::Words(unescape_unicode_to_string(value).into()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            declare(id.name, Type::Any, variables).map(Piece::Variable)
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let key = |variant: &ast::Variant<&str>| match variant.key {
                VariantKey::Identifier { name } => name.to_owned(),
                VariantKey::NumberLiteral { value } => value.to_owned(),
            };
            let index = declare(id.name, typing(variants.iter().map(key).collect())?, variables)?;
            let mut ordered: Vec<_> = variants.iter().collect();
            ordered.sort_by_key(|variant| variant.default);
            let variant =
                |it: &ast::Variant<&str>| Ok((key(it), pieces(&it.value, variables, typing)?));
            let variants = ordered.into_iter().map(variant).collect::<Result<_, String>>()?;
            Ok(Piece::Select(index, variants))
        }
        _ => Err("only variables, string literals and selectors on variables are supported".into()),
    }
}

fn type_of(keys: Vec<String>) -> Result<Type, String> {
    let is_count = |key: &String| key == "one" || key.starts_with(|c: char| c.is_ascii_digit());
    if keys.iter().all(|key| key == "yes" || key == "no") {
        Ok(Type::Bool)
    } else if keys.iter().all(|key| is_count(key) || key == "other") {
        Ok(Type::Number)
    } else if keys.iter().any(is_count) {
        Err("a number in English selects only [one], [other] or an exact value such as [0]".into())
    } else {
        Ok(Type::Key(keys))
    }
}

/// Notes one use of a variable, and gives its index.
fn declare(name: &str, used_as: Type, variables: &mut Variables) -> Result<usize, String> {
    let Some(index) = variables.iter().position(|(known, _)| known == name) else {
        variables.push((name.into(), used_as));
        return Ok(variables.len() - 1);
    };
    match (&mut variables[index].1, used_as) {
        (Type::Any | Type::Number, Type::Any) | (Type::Bool, Type::Bool) => {}
        (known @ (Type::Any | Type::Number), Type::Number) => *known = Type::Number,
        (Type::Key(known), Type::Key(more)) => known.extend(more),
        _ => return Err(format!("${name} is used as two different types")),
    }
    Ok(index)
}
