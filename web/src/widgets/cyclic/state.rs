//! A pattern and a value to find in it, and what a reader can do to them.

use plainsight_core::{
    Error,
    debruijn::{Alphabet, Cyclic as Pattern, Endian, Sought},
};
use plainsight_words::{Text, notation, t};

use super::{
    options::{ALPHABET, ENDIAN, LENGTH, MOST_BYTES, N, VALUE},
    words,
};
use crate::frame::{OptionError, Options, Outcome, Scene, WidgetAction, Written};

/// The offset of the example.
const EXAMPLE: u128 = 24;

/// The state of `<plainsight-cyclic>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cyclic {
    pub(super) alphabet: Written<Alphabet>,
    pub(super) pattern: Pattern,
    pub(super) endian: Endian,
    /// It need not be in the pattern. If it is not, the figure shows why.
    pub(super) value: Written<Sought>,
    pub(super) length: u64,
}

/// Text is held as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    SetValue(String),
    SetN(String),
    SetAlphabet(String),
    SetEndian(Endian),
    SetLength(String),
    Shuffle(u64),
}

impl WidgetAction for Action {}

impl Cyclic {
    pub(super) fn read(options: &Options, seed: Option<u64>) -> Result<Self, OptionError> {
        let usual = || ALPHABET.parse("a-z").map_err(|why| ALPHABET.error(why));
        let alphabet = ALPHABET.read(options)?.map_or_else(usual, Ok)?;
        let pattern = Pattern::new(alphabet.value.clone(), N.read(options)?.unwrap_or(4));
        let pattern = pattern.map_err(|why| N.error(why))?;
        let (endian, length) = (ENDIAN.chosen(options)?, LENGTH.read(options)?.unwrap_or(200));
        let text = VALUE.read(options)?.unwrap_or_else(|| example(&pattern, endian, length, seed));
        let value = read_value(&pattern, &text, endian).map_err(|why| VALUE.error(why))?;
        Ok(Self { alphabet, pattern, endian, value, length })
    }

    pub(super) fn write(&self) -> Options {
        let mut options = Options::default();
        VALUE.write(&mut options, &self.value.text);
        N.write(&mut options, &(self.pattern.n() as u64));
        ALPHABET.write(&mut options, &self.alphabet);
        ENDIAN.write(&mut options, &self.endian);
        LENGTH.write(&mut options, &self.length);
        options
    }

    pub(super) fn act(&mut self, action: Action, scene: Scene) -> Result<Outcome, Text> {
        let (mut text, mut n) = (self.value.text.clone(), self.pattern.n() as u64);
        let is_value = matches!(action, Action::SetValue(_));
        match action {
            Action::SetLength(typed) => {
                self.length = LENGTH.parse(&typed)?;
                return Ok(Outcome::default());
            }
            Action::SetValue(typed) => text = VALUE.parse(&typed)?,
            Action::SetN(typed) => n = N.parse(&typed)?,
            Action::SetAlphabet(typed) => self.alphabet = ALPHABET.parse(&typed)?,
            Action::SetEndian(endian) => self.endian = endian,
            Action::Shuffle(seed) => {
                text = example(&self.pattern, self.endian, self.length, Some(seed));
            }
        }
        self.pattern = Pattern::new(self.alphabet.value.clone(), n)?;
        self.value = read_value(&self.pattern, &text, self.endian)?;
        let step = if scene.is_concealed() && self.offset().is_ok() { 0 } else { self.last() };
        let news = Outcome::restart(t!(now_showing, value = self.shown()));
        let outcome = Outcome { step: Some(step), ..news };
        Ok(if is_value { outcome.read_as(self.shown()) } else { outcome })
    }

    /// Where the value starts, or why it is not in the pattern.
    pub(super) fn offset(&self) -> Result<u128, Error> {
        self.pattern.find(&self.value.value)
    }

    /// The last step. Letters need neither turning round nor spelling.
    pub(super) fn last(&self) -> u64 {
        if self.value.value.printed().is_some() { 3 } else { 1 }
    }

    /// The value's letters in the order of memory, with a dot for any that cannot be printed.
    pub(super) fn letters(&self) -> String {
        let letters = self.value.value.letters().chars();
        let is_byte = self.value.value.printed().is_some();
        letters.map(|c| if is_byte && !matches!(c, ' '..='~') { '·' } else { c }).collect()
    }

    /// The value, without the rest of the line that it came in.
    pub(super) fn shown(&self) -> String {
        self.value.value.printed().map_or_else(|| self.letters(), hex)
    }

    /// The first n bytes in memory of a wider value, written as a value, if the pattern has them.
    pub(super) fn first_bytes(&self) -> Option<String> {
        let letters = self.value.value.letters();
        let start = letters.get(..self.pattern.n()).filter(|it| it.len() < letters.len())?;
        let text = as_number(start, self.endian);
        self.pattern.find(&self.pattern.read(&text, self.endian).ok()?).ok().map(|_| text)
    }
}

/// The number of letters in the whole pattern.
pub fn full_length(pattern: &Pattern) -> u128 {
    (pattern.alphabet().letters().len() as u128).pow(pattern.n() as u32)
}

/// Reads a value that can be drawn, whether or not the pattern has it.
fn read_value(pattern: &Pattern, text: &str, endian: Endian) -> Result<Written<Sought>, Text> {
    let value = pattern.read(text, endian)?;
    let is_letter =
        |c: char| c.is_ascii_alphanumeric() || pattern.alphabet().letters().contains(&c);
    let letters = value.letters();
    if value.printed().is_none() && (letters.is_empty() || !letters.chars().all(is_letter)) {
        return Err(t!(unreadable, text = notation::quote(text)));
    }
    if letters.chars().count() as u64 > MOST_BYTES {
        pattern.find(&value)?;
    }
    Ok(Written { text: text.into(), value })
}

/// What a debugger would print after a crash. A seed picks a place within the letters that Copy gives.
fn example(pattern: &Pattern, endian: Endian, length: u64, seed: Option<u64>) -> String {
    let (n, full) = (pattern.n() as u128, full_length(pattern));
    let scattered = |seed: u64| u128::from(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32);
    let offset = match seed {
        Some(seed) => scattered(seed) % (full.min(length.into()).saturating_sub(n) + 1),
        None => EXAMPLE.min(full - n),
    };
    as_number(&pattern.excerpt(offset, n as u16).unwrap_or_default(), endian)
}

/// Letters in memory, as the number that they make.
fn as_number(letters: &str, endian: Endian) -> String {
    let mut bytes = letters.as_bytes().to_vec();
    if endian == Endian::Little {
        bytes.reverse();
    }
    hex(&bytes)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold("0x".into(), |text: String, byte| format!("{text}{byte:02x}"))
}
