//! Reading alphabets, words and positions, within the limits of a figure.

use plainsight_core::{ErrorKind, Integer, debruijn::Alphabet, parse};
use plainsight_words::{Text, notation, t};

use super::words::{self, Unit};
use crate::frame::{Opt, OptionError, Options};

/// There are this many digits and letters, and about as many colours that can be told apart.
const MOST_SYMBOLS: u64 = 36;

/// The most symbols that a widget writes out.
pub const MOST_WRITTEN: u128 = 1 << 20;

/// Reads the number of symbols.
pub fn read_k(text: &str) -> Result<u64, Text> {
    check_k(parse::whole(text)?)
}

/// Refuses a number of symbols that a figure cannot draw.
pub fn check_k(k: u64) -> Result<u64, Text> {
    match k {
        0 => Err(t!(no_symbols)),
        k if k > MOST_SYMBOLS => Err(t!(too_many_symbols, k = k.to_string(), most = MOST_SYMBOLS)),
        k => Ok(k),
    }
}

pub fn read_alphabet(text: &str) -> Result<Alphabet, Text> {
    let alphabet = text.parse::<Alphabet>().map_err(|error| match error.kind() {
        ErrorKind::TooLarge => t!(too_many_letters, most = MOST_SYMBOLS),
        _ => error.into(),
    })?;
    check_k(alphabet.letters().len() as u64).map(|_| alphabet)
}

/// An alphabet's letters one by one, to show how it was read.
pub fn spelt_out(alphabet: &Alphabet) -> Text {
    let count = alphabet.letters().len();
    let letter = |symbol| alphabet.write(&[symbol as u8]).replace(' ', "␣");
    t!(letters_read, count, letters = Vec::from_iter((0..count).map(letter)).join(" "))
}

/// An option that holds a word of an alphabet.
pub const fn word_option(name: &'static str, example: &'static str) -> Opt<Vec<u8>, Alphabet> {
    Opt::new(name, example, |text, it| Ok(it.read(text)?), |word, it| it.write(word))
}

/// Reads such an option. A space can be a letter, so the spaces at its ends are kept if that gives a
/// word whose length `fits`.
pub fn read_word(
    option: &Opt<Vec<u8>, Alphabet>,
    options: &Options,
    alphabet: &Alphabet,
    fits: &dyn Fn(u64) -> bool,
) -> Result<Option<Vec<u8>>, OptionError> {
    let trimmed = option.read_in(options, alphabet)?;
    let whole = options.get(option.spec.name).and_then(|text| alphabet.read(text).ok());
    Ok(whole.filter(|word| !word.is_empty() && fits(word.len() as u64)).or(trimmed))
}

/// A word as part of the name of a thing in a picture, where a space cannot go.
pub fn word_name(word: &str) -> String {
    word.replace(parse::is_space, "_")
}

/// Reads a place, counted from 0, among `count`.
pub fn read_position(text: &str, count: u128) -> Result<u128, Text> {
    if parse::trim(text).is_empty() {
        return Err(t!(no_number));
    }
    let number: Integer = text.parse()?;
    let position = number.to_u128().filter(|&position| position < count);
    position.ok_or_else(|| t!(out_of_range, text = notation::quote(text), last = count - 1))
}

/// Whether kⁿ symbols are few enough to write out.
pub fn can_be_written(k: u64, n: u64) -> bool {
    u128::from(k).checked_pow(n.min(128) as u32).is_some_and(|count| count <= MOST_WRITTEN)
}

/// Refuses kⁿ codes, squares or tiles if they are too many to write out.
pub fn check_written(k: u64, n: u64, unit: Unit) -> Result<(), Text> {
    if can_be_written(k, n) {
        return Ok(());
    }
    Err(t!(too_many_to_write, k = k.to_string(), n = n.to_string(), unit))
}
