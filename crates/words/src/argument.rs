//! The values that a message can be given.

use plainsight_core::{Error, Value, board::Square};

use crate::{Source, Text};

/// A whole number. It can choose a plural, and is written with its thousands grouped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number(Text);

impl Number {
    #[inline(never)]
    fn new(is_negative: bool, magnitude: u128) -> Self {
        Self(Text::new(Source::Number { is_negative, magnitude }))
    }
}

/// One argument of a message. Numbers, strings and other texts all convert into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument(pub(crate) Text);

impl Argument {
    /// The name of a variant, which a selector chooses by. Only generated code calls this.
    #[doc(hidden)]
    pub fn key(name: &str) -> Self {
        name.into()
    }

    /// Whether it chooses the variant with this key: a word, an exact number or a plural category.
    pub(crate) fn chooses(&self, key: &str) -> bool {
        let (is_same, count) = match &*self.0.0 {
            &Source::Number { is_negative, magnitude } => {
                (!is_negative && magnitude.to_string() == key, Some(magnitude))
            }
            Source::Verbatim(value) => (value == key, value.parse::<u64>().ok().map(u128::from)),
            _ => (false, None),
        };
        is_same || count.is_some_and(|it| crate::Language::current().is_plural_category(key, it))
    }
}

/// A message is put together in many places, so each of them gets a call and not a copy.
macro_rules! numbers {
    ($($type:ty),+ => |$value:ident| $number:expr) => {$(
        impl From<$type> for Number {
            #[inline(never)]
            fn from($value: $type) -> Self {
                $number
            }
        }

        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Number::from(value).into()
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, usize => |value| Self::new(false, value as u128));
numbers!(u128 => |value| Self::new(false, value));
numbers!(i32, i64, isize => |value| Self::new(value < 0, value.unsigned_abs() as u128));
numbers!(i128 => |value| Self::new(value < 0, value.unsigned_abs()));

macro_rules! verbatim {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            #[inline(never)]
            fn from(value: $type) -> Self {
                Self(Text::verbatim(value))
            }
        }
    )+};
}

verbatim!(&str, String, &String, char, Square);

impl From<Number> for Argument {
    fn from(number: Number) -> Self {
        Self(number.0)
    }
}

impl From<bool> for Argument {
    fn from(is_so: bool) -> Self {
        Self::key(if is_so { "yes" } else { "no" })
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self(text)
    }
}

impl From<Error> for Argument {
    fn from(error: Error) -> Self {
        Self(error.into())
    }
}

impl From<&Value> for Argument {
    fn from(value: &Value) -> Self {
        match value {
            Value::Count(count) => (*count).into(),
            Value::Written(text) => text.as_str().into(),
        }
    }
}
