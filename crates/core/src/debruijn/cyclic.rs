//! The pattern that shows which part of an input ended up in a crashed program's register.

mod read;

use std::str::FromStr;

use super::{Alphabet, Lock};
use crate::{Error, error::message, parse};

/// The Granddaddy as a line of letters, as pwntools' `cyclic` writes it.
///
/// ```
/// use plainsight_core::debruijn::{Cyclic, Endian};
///
/// let pattern = Cyclic::new("a-z".parse()?, 4)?;
/// assert_eq!(pattern.text(12)?, "aaaabaaacaaa");
///
/// let value = pattern.read("eip  0x61616167  0x61616167", Endian::Little)?;
/// assert_eq!(value.printed(), Some(&b"aaag"[..]));
/// assert_eq!(value.letters(), "gaaa");
/// assert_eq!(pattern.find(&value)?, 24);
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cyclic(Lock);

/// The order in which a number's bytes lie in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Endian {
    /// The least significant comes first, so a debugger prints them turned round.
    #[default]
    Little,
    /// The most significant comes first.
    Big,
}

impl FromStr for Endian {
    type Err = Error;

    /// # Errors
    ///
    /// If the text is not `little` or `big`, with or without `-endian`, or `le` or `be`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = parse::trim(text).to_ascii_lowercase();
        match lower.trim_end_matches("endian").trim_end_matches(['-', '_', ' ']) {
            "little" | "le" => Ok(Self::Little),
            "big" | "be" => Ok(Self::Big),
            _ => Err(Error::invalid(message::unknown_endian(text))),
        }
    }
}

/// A value to look for, from [`Cyclic::read`]. It can be shown even if it is not in the pattern.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sought {
    printed: Option<Vec<u8>>,
    letters: String,
}

impl Sought {
    /// A number's bytes as they are printed, most significant first, or `None` if letters were given.
    pub fn printed(&self) -> Option<&[u8]> {
        self.printed.as_deref()
    }

    /// Its letters, in the order in which they lie in memory. A byte is the character of that number.
    pub fn letters(&self) -> &str {
        &self.letters
    }
}

impl Cyclic {
    /// The most letters that [`text`](Self::text) writes.
    pub const MAX_LENGTH: usize = 1 << 24;

    /// The pattern over these letters in which no `n` in a row come twice.
    ///
    /// # Errors
    ///
    /// If `n` is 0 or past 127, with the field `n`.
    pub fn new(alphabet: Alphabet, n: u64) -> Result<Self, Error> {
        Lock::new(alphabet, n).map(Self)
    }

    /// Its letters.
    pub fn alphabet(&self) -> &Alphabet {
        self.0.alphabet()
    }

    /// How many letters give away an offset.
    pub fn n(&self) -> usize {
        self.0.sequence().n()
    }

    /// Its first `length` letters.
    ///
    /// # Errors
    ///
    /// If the length is past kⁿ or [`MAX_LENGTH`](Self::MAX_LENGTH), with the field `length`.
    pub fn text(&self, length: u64) -> Result<String, Error> {
        let sequence = self.0.sequence();
        if let Some(most) = sequence.length().ok().filter(|&most| most < length.into()) {
            return Err(Error::invalid(message::pattern_runs_out(most)).in_field("length"));
        }
        if length > Self::MAX_LENGTH as u64 {
            let error = Error::too_large(message::sequence_too_long(Self::MAX_LENGTH));
            return Err(error.in_field("length"));
        }
        let mut symbols = vec![0; length as usize];
        sequence.stream().read(&mut symbols);
        Ok(self.alphabet().write(&symbols))
    }

    /// Up to `length` letters from an offset on, and fewer at the pattern's end. Those before the
    /// offset are never made.
    ///
    /// ```
    /// # use plainsight_core::debruijn::Cyclic;
    /// assert_eq!(Cyclic::new("a-z".parse()?, 4)?.excerpt(20, 12)?, "faaagaaahaaa");
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the offset is past the end, or kⁿ is past 2¹²⁷.
    pub fn excerpt(&self, offset: u128, length: u16) -> Result<String, Error> {
        let sequence = self.0.sequence();
        let mut symbols = sequence.unrank(offset)?;
        let length = (sequence.length()? - offset).min(length.into()) as usize;
        while symbols.len() < length {
            symbols.push(sequence.next(&symbols[symbols.len() - self.n()..])?);
        }
        Ok(self.alphabet().write(&symbols[..length]))
    }

    /// Where a value starts, counted from 0.
    ///
    /// # Errors
    ///
    /// If the value is not n letters wide, has a letter that the pattern lacks, or would run past
    /// the pattern's end. If kⁿ is past 2¹²⁷, with the field `n`.
    pub fn find(&self, value: &Sought) -> Result<u128, Error> {
        let (n, letters) = (self.n(), value.letters());
        let window = match value.printed {
            Some(_) => letters.chars().map(|c| self.symbol_of(c)).collect(),
            None => self.alphabet().read(letters).ok(),
        };
        let width = window.as_ref().map_or_else(|| letters.chars().count(), Vec::len);
        if width != n {
            return Err(Error::invalid(message::value_of_another_width(width, n)));
        }
        let Some(window) = window else {
            let stranger = letters.chars().find(|&c| self.symbol_of(c).is_none()).unwrap_or('?');
            let shown = match value.printed {
                Some(_) => format!("0x{:02x}", u32::from(stranger)),
                None => format!("“{stranger}”"),
            };
            return Err(Error::invalid(message::value_not_in_pattern(shown)));
        };
        let offset = self.0.find(&window)?;
        if offset + n as u128 > self.0.sequence().length()? {
            return Err(Error::invalid(message::value_past_pattern(letters)));
        }
        Ok(offset)
    }

    fn symbol_of(&self, letter: char) -> Option<u8> {
        self.alphabet().letters().iter().position(|&it| it == letter).map(|at| at as u8)
    }
}
