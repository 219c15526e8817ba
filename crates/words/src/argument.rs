//! The values that a message can be given.

use plainsight_core::{Error, Value, board::Square};

use crate::{Language, Source, Text};

/// A whole number. It can choose a plural, and is written with its thousands grouped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number(Text);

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
        let (Source::Number(value) | Source::Verbatim(value)) = &*self.0.0 else { return false };
        value == key || Language::current().is_plural_category(key, value)
    }
}

/// Messages are put together in many places, so each of those gets a call and not a copy.
macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Number {
            #[inline(never)]
            fn from(value: $type) -> Self {
                Self(Text::written(Source::Number, &value))
            }
        }

        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Number::from(value).into()
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, u128, usize, i32, i64, i128, isize);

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
