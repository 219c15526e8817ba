//! Sentences as data.
//!
//! Every sentence lives in a Fluent file. At build time `plainsight-catalogue` turns each message
//! into a struct with a field for each argument, so a wrong id or argument does not compile. [`t!`]
//! fills in such a struct and gives a [`Text`], which becomes a string only when it is drawn.

mod argument;
mod language;
pub mod notation;
mod pattern;
pub mod pseudo;

use std::{fmt, rc::Rc};

pub use argument::{Argument, Number};
pub use language::{FetchedTranslation, Key, Language, Translation};
use plainsight_core::Error;

/// Includes the messages of the `en.ftl` in a folder, which is named from the crate's `src/`.
#[macro_export]
macro_rules! catalogue {
    ($folder:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $folder, "/en.rs"));
    };
}

/// A message with its arguments: `t!(heads_on_x, count = 3, square)`.
///
/// A bare id is looked up in the module called `words` that is in scope. A path names a message of
/// any other catalogue. Hyphens in ids and arguments are written as underscores.
#[macro_export]
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::t!(words::$id $(, $name $(= $value)?)*)
    };
    ($($id:ident)::+ $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $($id)::+ { $($name: ::core::convert::Into::into($crate::t!(@value $name $($value)?))),* }
            .text()
    };
}

/// Something that a reader sees or hears. Its `Display` writes it out, in the current [`Language`].
///
/// It is one pointer, which keeps small the code that makes and moves so many of them.
#[derive(Clone, PartialEq, Eq)]
pub struct Text(Rc<Source>);

#[derive(PartialEq, Eq)]
enum Source {
    Message(&'static str, Box<[Argument]>),
    Error(Error),
    /// Its digits, after a hyphen if it is negative.
    Number(String),
    Verbatim(String),
}

impl Text {
    #[inline(never)]
    fn new(source: Source) -> Self {
        Self(Rc::new(source))
    }

    /// Something that is the same in every language: a number, a formula, or the reader's own input.
    pub fn verbatim(value: impl fmt::Display) -> Self {
        Self::written(Source::Verbatim, &value)
    }

    #[inline(never)]
    fn written(source: fn(String) -> Source, value: &dyn fmt::Display) -> Self {
        Self::new(source(format!("{value}")))
    }

    /// A compiled message with no arguments. Only generated code calls this.
    #[doc(hidden)]
    #[inline(never)]
    pub fn plain(pattern: &'static str) -> Self {
        Self::message(pattern, [])
    }

    /// A compiled message. Only generated code calls this.
    #[doc(hidden)]
    #[inline(never)]
    pub fn message<const N: usize>(pattern: &'static str, arguments: [Argument; N]) -> Self {
        Self::new(Source::Message(pattern, Box::new(arguments)))
    }

    /// The error of core's that it tells of, if it is one.
    pub fn as_error(&self) -> Option<&Error> {
        if let Source::Error(error) = &*self.0 { Some(error) } else { None }
    }

    /// Writes it in English, for a script or for whatever must outlast a change of language.
    pub fn english(&self) -> String {
        Language::default().during(|| self.to_string())
    }

    fn write(&self, out: &mut String) {
        let translated = |key| Language::current().message(key);
        match &*self.0 {
            Source::Message(english, arguments) => {
                let own = translated(Key::English(english));
                pattern::write(own.as_deref().unwrap_or(english), arguments, out);
            }
            Source::Error(error) => match translated(Key::Id(error.id())) {
                Some(own) => {
                    let arguments: Vec<_> = error.values().iter().map(Argument::from).collect();
                    pattern::write(&own, &arguments, out);
                }
                None => pseudo::push(&error.to_string(), out),
            },
            Source::Number(digits) => out.push_str(&notation::whole(digits)),
            Source::Verbatim(value) => out.push_str(value),
        }
    }
}

/// Core's errors come from a catalogue of their own.
impl From<Error> for Text {
    fn from(error: Error) -> Self {
        Self::new(Source::Error(error))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = String::new();
        self.write(&mut out);
        f.write_str(&out)
    }
}

/// Shows the sentence itself, so that a snapshot can be read.
impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "«{self}»")
    }
}

/// Lets a text be an attribute or a child in Yew's `html!`.
#[cfg(feature = "yew")]
mod in_html {
    use yew::{AttrValue, Html, html::IntoPropValue};

    use super::Text;

    impl IntoPropValue<Option<AttrValue>> for &Text {
        fn into_prop_value(self) -> Option<AttrValue> {
            Some(self.to_string().into())
        }
    }

    impl IntoPropValue<Html> for &Text {
        fn into_prop_value(self) -> Html {
            self.into()
        }
    }

    impl IntoPropValue<Html> for Text {
        fn into_prop_value(self) -> Html {
            self.into()
        }
    }

    impl IntoPropValue<Option<AttrValue>> for Text {
        fn into_prop_value(self) -> Option<AttrValue> {
            (&self).into_prop_value()
        }
    }
}
