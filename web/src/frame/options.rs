//! Options as text. They are the only saved format: the same names and values are an element's
//! attributes, a link's query and the undo history.

use plainsight_core::Error;
use plainsight_words::Text;
use serde::{Serialize, Serializer, ser::SerializeStruct};

/// A bad option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError {
    /// The option's name.
    pub option: &'static str,
    /// What is wrong, and what is accepted.
    pub message: Text,
}

impl OptionError {
    /// Blames the option that core names, since core's inputs are named as the options are. If it
    /// names none, `otherwise` is blamed.
    pub(crate) fn from_core(error: Error, otherwise: &'static str) -> Self {
        Self { option: otherwise, message: error.into() }.blaming_core_field()
    }

    /// Moves the blame to the option that core names, if the message is core's and names one.
    pub(crate) fn blaming_core_field(self) -> Self {
        let field = self.message.as_error().and_then(Error::field);
        Self { option: field.unwrap_or(self.option), ..self }
    }
}

impl Serialize for OptionError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = [("option", self.option.into()), ("message", self.message.english())];
        Options(fields.into()).serialize(serializer)
    }
}

/// Option names with their values, in the order in which they were set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(&'static str, String)>);

impl Options {
    /// Each name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// A value, exactly as it was set.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(key, _)| key == name).map(|(_, value)| value)
    }

    /// Adds or replaces a value.
    pub fn set(&mut self, name: &'static str, value: String) {
        match self.0.iter_mut().find(|(key, _)| *key == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name, value)),
        }
    }

    /// Only the options whose names pass.
    #[must_use]
    pub(crate) fn filtered(&self, keep: &dyn Fn(&str) -> bool) -> Self {
        Self(self.0.iter().filter(|(name, _)| keep(name)).cloned().collect())
    }

    /// Only the options that `other` lacks, or gives another value.
    #[must_use]
    pub(crate) fn difference(&self, other: &Self) -> Self {
        self.filtered(&|name| other.get(name) != self.get(name))
    }

    /// Both sets of options. Where both have a value, that of `newer` wins.
    #[must_use]
    pub(crate) fn merged(&self, newer: &Self) -> Self {
        let mut merged = self.clone();
        newer.iter().for_each(|(name, value)| merged.set(name, value.into()));
        merged
    }

    /// The query of a link to this view of a widget.
    pub(crate) fn query(&self, widget: &str) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("widget", widget).extend_pairs(self.iter()).finish()
    }
}

/// Options are serialized as a struct and not as a map, so that each name is made a JavaScript
/// string only once.
impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Options", self.0.len())?;
        self.iter().try_for_each(|(name, value)| fields.serialize_field(name, value))?;
        fields.end()
    }
}

impl<V: Into<String>> FromIterator<(&'static str, V)> for Options {
    fn from_iter<I: IntoIterator<Item = (&'static str, V)>>(pairs: I) -> Self {
        let mut options = Self::default();
        for (name, value) in pairs {
            options.set(name, value.into());
        }
        options
    }
}
