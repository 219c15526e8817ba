mod read;

use super::MAX_K;
use crate::{
    Error,
    error::message,
    parse::{self, List},
};

/// The letters that stand for the symbols 0, 1, 2 and so on.
///
/// As text it is any letters, each once, in order: run together, or with one separator between them
/// all. A letter is what a reader sees as one character, such as `👍🏽`. There may be ranges such as
/// `a-z`, and a hyphen that comes first or last is itself.
///
/// ```
/// use plainsight_core::debruijn::Alphabet;
///
/// let alphabet: Alphabet = "A-C#".parse()?;
/// assert_eq!(alphabet.read("C#A")?, [2, 3, 0]);
/// assert_eq!(alphabet.write(&[1, 0, 3]), "BA#");
/// assert!(alphabet.read("c").is_err());
/// assert_eq!("A, B, C, #".parse(), Ok(alphabet));
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    /// The first code point of each letter.
    letters: Vec<char>,
    /// For each letter of several code points, its symbol and the rest of them.
    endings: Vec<(u8, String)>,
    ignores_case: bool,
}

/// This only asks for a character to be drawn as an emoji, and keyboards differ on adding it.
const EMOJI_STYLE: char = '\u{fe0f}';

impl Alphabet {
    /// The first `k` of 0 to 9 and then a to z, in either case. There are 36 at most.
    ///
    /// ```
    /// # use plainsight_core::debruijn::Alphabet;
    /// assert_eq!(Alphabet::digits(16).read("0F a")?, [0, 15, 10]);
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn digits(k: usize) -> Self {
        let letters = ('0'..='9').chain('a'..='z').take(k.max(1)).collect();
        Self { letters, endings: Vec::new(), ignores_case: true }
    }

    /// The alphabet of exactly these characters. Unlike parsing, this needs no Unicode tables.
    ///
    /// # Errors
    ///
    /// If there are no letters or more than 256, or one is repeated.
    pub fn from_chars(letters: impl IntoIterator<Item = char>) -> Result<Self, Error> {
        Self::from_letters(letters.into_iter().map(String::from))
    }

    pub(super) fn from_letters(letters: impl Iterator<Item = String>) -> Result<Self, Error> {
        let mut alphabet = Self { letters: Vec::new(), endings: Vec::new(), ignores_case: false };
        for letter in letters {
            let mut rest = letter.chars();
            if let Some(first) = rest.next() {
                alphabet.push(first, rest.as_str())?;
            }
        }
        if alphabet.letters.is_empty() {
            return Err(Error::invalid(message::no_letters()));
        }
        Ok(alphabet)
    }

    /// Its letters, in order. Of one with several code points this has only the first, and
    /// [`write`](Self::write) gives them all.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Reads a word. Spaces and commas are passed over, unless they are letters. It may also be a
    /// [`List`], and for [`digits`](Self::digits) it is as in [`read_symbols`].
    ///
    /// # Errors
    ///
    /// If a character is not one of its letters or a separator.
    pub fn read(&self, text: &str) -> Result<Vec<u8>, Error> {
        if self.ignores_case {
            return read_symbols(self.letters.len(), text);
        }
        self.read_letters(text).or_else(|error| {
            let list = List::new(text);
            let words = list.items().map(|item| self.read_letters(item));
            words.collect::<Result<Vec<_>, _>>().map(|words| words.concat()).map_err(|_| error)
        })
    }

    fn read_letters(&self, mut text: &str) -> Result<Vec<u8>, Error> {
        let mut word = Vec::new();
        while let Some(c) = text.chars().next() {
            text = &text[c.len_utf8()..];
            let first = if self.ignores_case { c.to_ascii_lowercase() } else { minus_to_hyphen(c) };
            let candidates = (0..=u8::MAX).zip(&self.letters).filter(|&(_, &it)| it == first);
            let longest = candidates
                .filter_map(|(symbol, _)| Some((symbol, after_ending(text, self.ending(symbol))?)))
                .min_by_key(|&(symbol, rest)| (rest.len(), self.ending(symbol).len()));
            match longest {
                Some((symbol, rest)) => {
                    word.push(symbol);
                    text = rest;
                }
                None if c == ',' || c == EMOJI_STYLE || parse::is_space(c) => {}
                None => {
                    let all = Vec::from_iter((0..=u8::MAX).take(self.letters.len()));
                    let outside = message::letter_outside_alphabet(c, &self.write(&all));
                    return Err(Error::invalid(outside));
                }
            }
        }
        Ok(word)
    }

    /// Writes a word. A symbol that it has no letter for comes out as U+FFFD.
    pub fn write(&self, word: &[u8]) -> String {
        let mut text = String::with_capacity(word.len());
        for &symbol in word {
            let first = self.letters.get(usize::from(symbol));
            text.push(first.copied().unwrap_or(char::REPLACEMENT_CHARACTER));
            text.push_str(self.ending(symbol));
        }
        text
    }

    fn ending(&self, symbol: u8) -> &str {
        self.endings.iter().find(|it| it.0 == symbol).map_or("", |it| &it.1)
    }

    fn push(&mut self, letter: char, ending: &str) -> Result<(), Error> {
        let is_same = |(symbol, &it): (u8, &char)| it == letter && self.ending(symbol) == ending;
        if (0..=u8::MAX).zip(&self.letters).any(is_same) {
            let is_separator = parse::is_space(letter) || letter == ',';
            return Err(Error::invalid(if is_separator {
                message::repeated_separator(letter)
            } else {
                message::repeated_letter(letter)
            }));
        }
        if self.letters.len() == MAX_K {
            return Err(Error::too_large(message::too_many_letters(MAX_K)));
        }
        self.endings
            .extend((!ending.is_empty()).then(|| (self.letters.len() as u8, ending.into())));
        self.letters.push(letter);
        Ok(())
    }
}

/// The text after the rest of a letter, if it starts with that.
fn after_ending<'a>(text: &'a str, ending: &str) -> Option<&'a str> {
    let take = |rest: &'a str, c| rest.strip_prefix(c).or((c == EMOJI_STYLE).then_some(rest));
    ending.chars().try_fold(text, take)
}

fn minus_to_hyphen(c: char) -> char {
    if c == '−' { '-' } else { c }
}

/// Reads symbols below `k`, written 0 to 9 and then a to z, run together or as a [`List`]. Where
/// `k` is over 10, the items of a list may be numbers of several digits.
///
/// ```
/// use plainsight_core::debruijn::read_symbols;
///
/// assert_eq!(read_symbols(16, "10, 11, 2")?, read_symbols(16, "ab2")?);
/// assert_eq!(read_symbols(2, "10, 11")?, [1, 0, 1, 1]);
/// # Ok::<(), plainsight_core::Error>(())
/// ```
///
/// # Errors
///
/// If the text holds anything but such symbols and separators.
pub fn read_symbols(k: usize, text: &str) -> Result<Vec<u8>, Error> {
    let (digits, list) = (Alphabet::digits(k), List::new(text));
    let is_list = list.is_printed() || list.items().nth(1).is_some();
    let is_number = |item: &str| item.len() > 1 && item.bytes().all(|it| it.is_ascii_digit());
    let items = || list.items().flat_map(|item| item.split('/')).filter(|item| !item.is_empty());
    let has_numbers = k > 10 && is_list && items().all(|it| it.len() == 1 || is_number(it));
    let mut symbols = Vec::new();
    for item in items() {
        // Outside brackets, letters come first: with 36 symbols, `5n` and `true` are words.
        let letters = digits.read_letters(item);
        let number = match parse::lone_number(item) {
            Some(number) if list.is_printed() || letters.is_err() => number,
            _ if has_numbers && is_number(item) => item.parse().unwrap_or(u64::MAX),
            _ => {
                symbols.extend(letters?);
                continue;
            }
        };
        let symbol = u8::try_from(number).ok().filter(|&symbol| usize::from(symbol) < k);
        let too_high = || Error::invalid(message::number_outside_alphabet(item, k.max(1) - 1));
        symbols.push(symbol.ok_or_else(too_high)?);
    }
    Ok(symbols)
}
