//! Typed options. Each is declared once, with its name, parser, writer and description.

use plainsight_core::parse;
use plainsight_words::{Text, notation, t};

use super::{
    choice::Choice,
    options::{OptionError, Options},
    words,
};

/// The most characters that one option may hold.
const MAX_LENGTH: usize = 100_000;

/// Declares a widget's options as constants, and lists them in `SCHEMA`. An option's doc comment is
/// its entry in the reference, in Markdown.
macro_rules! options {
    ($($(#[doc = $doc:literal])+ $name:ident: $type:ty = $option:expr;)+) => {
        $($(#[doc = $doc])+ pub const $name: $type = $option;)+

        pub const SCHEMA: &[$crate::frame::Spec] = &[$($name.spec.described(concat!($($doc),+))),+];
    };
}
pub(crate) use options;

/// What the frame and the reference know of an option, whatever its type.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// The attribute's name.
    pub name: &'static str,
    /// What it accepts.
    pub kind: Kind,
    /// Its entry in the reference. It is empty in a bundle.
    pub description: &'static str,
    /// Options of one group make sense only together, so a reader's edits to them stay or go as one.
    pub(crate) group: &'static str,
    /// Its own name, or that of the option for which it is another spelling.
    pub(crate) meaning: &'static str,
}

/// What an option accepts.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
    /// On when empty or `true`; off when absent or `false`.
    Switch,
    /// Text that the widget reads.
    Text {
        /// A value that is accepted, whatever else is left at its default.
        example: &'static str,
    },
}

impl Spec {
    pub(crate) const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, description: "", group: name, meaning: name }
    }

    pub(crate) const fn described(self, doc: &'static str) -> Self {
        let description = if cfg!(target_family = "wasm") { "" } else { doc.trim_ascii() };
        Self { description, ..self }
    }

    /// Blames this option.
    pub(crate) fn error(&self, message: Text) -> OptionError {
        OptionError { option: self.name, message }
    }

    /// Its text without the space around it. A blank value counts as not given.
    pub(crate) fn text<'a>(&self, options: &'a Options) -> Result<Option<&'a str>, OptionError> {
        trimmed(options.get(self.name).unwrap_or_default()).map_err(|why| self.error(why))
    }
}

fn trimmed(text: &str) -> Result<Option<&str>, Text> {
    if text.chars().count() > MAX_LENGTH {
        return Err(t!(too_long));
    }
    // A tab at the start or the end of a table stands for a blank cell.
    let is_table = parse::trim(text).contains(['\t', '\n']);
    Ok(Some(text.trim_matches(|c| parse::is_space(c) && !(is_table && c == '\t')))
        .filter(|text| !text.is_empty()))
}

/// An option whose value is a `T`. Reading or writing it may need a context `C`, as a square needs
/// the shape of its board. The methods that take one end in `_in`.
pub struct Opt<T, C = ()> {
    pub spec: Spec,
    parser: fn(&str, &C) -> Result<T, Text>,
    writer: fn(&T, &C) -> String,
}

impl<T, C> Opt<T, C> {
    /// `example` is a value that is accepted when every other option is left at its default.
    pub const fn new(
        name: &'static str,
        example: &'static str,
        parser: fn(&str, &C) -> Result<T, Text>,
        writer: fn(&T, &C) -> String,
    ) -> Self {
        Self { spec: Spec::new(name, Kind::Text { example }), parser, writer }
    }

    /// Puts it in the group of the option with this name. A reader's edits to a group stay or go as one.
    pub const fn grouped_with(mut self, name: &'static str) -> Self {
        self.spec.group = name;
        self
    }

    /// Makes it another way to give what the option with this name gives.
    pub const fn instead_of(mut self, name: &'static str) -> Self {
        self.spec.meaning = name;
        self.grouped_with(name)
    }

    /// Blames this option.
    pub fn error(&self, message: impl Into<Text>) -> OptionError {
        self.spec.error(message.into())
    }

    /// Whether the options give it a value that is not blank.
    pub fn is_given(&self, options: &Options) -> bool {
        self.spec.text(options) != Ok(None)
    }

    /// Its value, if it is given.
    pub fn read_in(&self, options: &Options, context: &C) -> Result<Option<T>, OptionError> {
        let Some(text) = self.spec.text(options)? else { return Ok(None) };
        (self.parser)(text, context).map(Some).map_err(|why| self.spec.error(why))
    }

    /// Reads what a reader has typed for it in a field, where a blank is refused.
    pub fn parse_in(&self, text: &str, context: &C) -> Result<T, Text> {
        (self.parser)(trimmed(text)?.ok_or(t!(blank_field))?, context)
    }

    /// Saves a value. `None` is saved as a blank, which hides any attribute of the same name.
    pub fn write_in<'a>(&self, options: &mut Options, value: impl Into<Option<&'a T>>, context: &C)
    where
        T: 'a,
    {
        let text = value.into().map(|value| (self.writer)(value, context));
        options.set(self.spec.name, text.unwrap_or_default());
    }
}

impl<T> Opt<T> {
    /// Its value, if it is given.
    pub fn read(&self, options: &Options) -> Result<Option<T>, OptionError> {
        self.read_in(options, &())
    }

    /// Reads what a reader has typed for it in a field, where a blank is refused.
    pub fn parse(&self, text: &str) -> Result<T, Text> {
        self.parse_in(text, &())
    }

    /// Saves a value. `None` is saved as a blank, which hides any attribute of the same name.
    pub fn write<'a>(&self, options: &mut Options, value: impl Into<Option<&'a T>>)
    where
        T: 'a,
    {
        self.write_in(options, value, &());
    }
}

impl Opt<u64> {
    /// Any whole number below 2⁶⁴.
    pub const fn whole(name: &'static str, example: &'static str) -> Self {
        Self::new(name, example, |text, ()| Ok(parse::whole(text)?), |value, ()| value.to_string())
    }
}

impl Opt<bool> {
    /// A switch, which is read with [`is_on`](Self::is_on).
    pub const fn switch(name: &'static str) -> Self {
        Self {
            spec: Spec::new(name, Kind::Switch),
            parser: |text, ()| Ok(find_word(text, &["true", "false"])? == 0),
            writer: |is_on, ()| is_on.to_string(),
        }
    }

    /// As in HTML, a switch that is present and empty is on.
    pub fn is_on(&self, options: &Options) -> Result<bool, OptionError> {
        Ok(self.read(options)?.unwrap_or(options.get(self.spec.name).is_some()))
    }
}

impl<T: Choice> Opt<T> {
    /// One of an enum's words, which is read with [`chosen`](Self::chosen).
    pub const fn choice(name: &'static str) -> Self {
        Self {
            spec: Spec::new(name, Kind::Choice(T::WORDS)),
            parser: |text, ()| Ok(T::ALL[find_word(text, T::WORDS)?]),
            writer: |choice, ()| choice.word().into(),
        }
    }

    /// The variant that is given, or else the first.
    pub fn chosen(&self, options: &Options) -> Result<T, OptionError> {
        Ok(self.read(options)?.unwrap_or(T::ALL[0]))
    }
}

/// The position of a word in a list, in any letter case.
pub(super) fn find_word(word: &str, accepted: &[&str]) -> Result<usize, Text> {
    let found = accepted.iter().position(|it| it.eq_ignore_ascii_case(word));
    found.ok_or_else(|| {
        t!(unknown_word, word = notation::quote(word), accepted = accepted.join(", "))
    })
}

/// A value with the text that it was read from. Saving that text is always safe, whereas the value
/// written out afresh might be past a limit: `1e100` has 101 digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written<T> {
    /// What is saved.
    pub text: String,
    /// What it means.
    pub value: T,
}

impl<T> Written<T> {
    /// Reads text, and keeps it.
    pub fn read<E: Into<Text>>(
        text: &str,
        parser: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Self, Text> {
        let text = trimmed(text)?.unwrap_or_default();
        Ok(Self { value: parser(text).map_err(Into::into)?, text: text.into() })
    }
}
