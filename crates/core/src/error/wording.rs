//! An error's message, both written out in English and in the parts that a translation needs.

use std::fmt::Display;

use crate::parse;

/// Something that an error's message mentions. It comes from [`Error::values`](crate::Error::values).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number that is written with its thousands grouped.
    Count(usize),
    /// Anything else, as it is written. A truth is `yes` or `no`.
    Written(String),
}

/// Marks a number as a [`Value::Count`].
pub(super) struct Count(pub usize);

pub(super) trait ToValue {
    fn to_value(&self) -> Value;
}

impl ToValue for Count {
    fn to_value(&self) -> Value {
        Value::Count(self.0)
    }
}

impl<T: Display> ToValue for T {
    fn to_value(&self) -> Value {
        Value::Written(format!("{self}"))
    }
}

pub(super) struct Wording {
    pub id: &'static str,
    pub values: Vec<Value>,
    pub english: String,
}

impl Wording {
    /// In the template, `§0` stands for the first value, and so on.
    #[cold]
    #[inline(never)]
    pub fn new(id: &'static str, template: &str, values: &[&dyn ToValue]) -> Box<Self> {
        let values: Vec<_> = values.iter().map(|it| it.to_value()).collect();
        let mut pieces = template.split('§');
        let mut english = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            match &values[usize::from(piece.as_bytes()[0] - b'0')] {
                Value::Count(count) => english += &parse::grouped(*count as u64),
                Value::Written(text) => english += text,
            }
            english += &piece[1..];
        }
        Box::new(Self { id, values, english })
    }
}
