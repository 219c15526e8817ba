//! A sequence from elsewhere, which may or may not be a de Bruijn sequence.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::{Alphabet, BitScan, Cycle, Heading, Place, check_window, value};
use crate::{Error, error::message, parse, sort};

/// A sequence that someone has written out, checked window by window.
///
/// As text it is letters, run together or as a list, or a hex constant, which stands for its bits.
/// Its alphabet is the letters that occur, in order, and n is whatever suits its length best.
///
/// ```
/// use plainsight_core::debruijn::{Candidate, Ending};
///
/// let good: Candidate = "aaab abbb aa".parse()?;
/// assert_eq!((good.k(), good.n(), good.ending()), (2, 3, Ending::Wraparound));
/// assert!(good.is_de_bruijn());
/// assert_eq!(good.positions(&[1, 1, 0])?, [6]);
///
/// let bad: Candidate = "00011011".parse()?;
/// let repeat = bad.repeat().unwrap();
/// assert_eq!((repeat.window, repeat.first, repeat.second), (vec![0, 1, 1], 2, 5));
/// assert_eq!(bad.missing(), Some(vec![0, 1, 0]));
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidate {
    alphabet: Alphabet,
    cycle: Cycle,
    ending: Ending,
    /// Each window, as a number in base k, with its position. They are sorted.
    windows: Vec<(u128, usize)>,
}

/// How the end of a [`Candidate`] was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It stops after one turn, and its last windows wrap round to its start.
    Cyclic,
    /// Its first n − 1 symbols came again at the end, and were dropped.
    Wraparound,
    /// It has the length for a wraparound, but ends otherwise than it starts. It is read as a line,
    /// and some window must repeat.
    Open,
}

/// A window that comes twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Repeat {
    /// Its symbols.
    pub window: Vec<u8>,
    /// Where it first starts.
    pub first: usize,
    /// Where it next starts.
    pub second: usize,
}

impl Candidate {
    /// The most symbols that it may have.
    pub const MAX_LENGTH: usize = 100_000;

    /// Checks these symbols. Without `n`, the window is the one for which kⁿ is nearest their number.
    ///
    /// # Errors
    ///
    /// If there are no symbols or more than [`MAX_LENGTH`](Self::MAX_LENGTH), one is outside the
    /// alphabet, or that has only one letter. If `n` is 0 or kⁿ is past 2¹²⁷, with the field `n`.
    pub fn new(alphabet: Alphabet, n: Option<u64>, symbols: Vec<u8>) -> Result<Self, Error> {
        let (k, length) = (alphabet.letters().len(), symbols.len());
        if length > Self::MAX_LENGTH {
            return Err(too_long());
        }
        if k == 1 {
            return Err(Error::invalid(message::sequence_of_one_letter()));
        }
        let mut cycle = Cycle::new(k as u64, n.unwrap_or_else(|| best_n(k, length)), symbols)?;
        let (n, extra) = (cycle.n, cycle.n - 1);
        let is_longer = extra > 0 && (k as u128).pow(n as u32) + extra as u128 == length as u128;
        let (ending, count) = match is_longer {
            false => (Ending::Cyclic, length),
            true if cycle.symbols.ends_with(&cycle.symbols[..extra]) => {
                cycle.symbols.truncate(length - extra);
                (Ending::Wraparound, length - extra)
            }
            true => (Ending::Open, length - extra),
        };
        let entry = |position| (value(cycle.window(forward(position)), k), position);
        let windows = sort::sorted((0..count).map(entry));
        Ok(Self { alphabet, cycle, ending, windows })
    }

    /// Reads a sequence whose alphabet or window may be known. Only an alphabet of two letters lets
    /// a hex constant stand for its bits. A constant that has lost its leading zeros gets them back.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or if there are more than 256 different letters.
    pub fn parse(text: &str, alphabet: Option<Alphabet>, n: Option<u64>) -> Result<Self, Error> {
        if text.len() > 32 * Self::MAX_LENGTH {
            return Err(too_long());
        }
        let is_binary = alphabet.as_ref().is_none_or(|it| it.letters().len() == 2);
        if let Some(digits) = parse::hex_digits(parse::unlabelled(text)).filter(|_| is_binary) {
            let padding = vec![0; digits.len().next_power_of_two() - digits.len()];
            let digits = padding.into_iter().chain(digits.chars().filter_map(|c| c.to_digit(16)));
            let bits = digits.flat_map(|digit| [3, 2, 1, 0].map(|bit| (digit >> bit & 1) as u8));
            return Self::new(alphabet.unwrap_or_else(|| Alphabet::digits(2)), n, bits.collect());
        }
        let (alphabet, symbols) = match alphabet {
            Some(alphabet) => {
                let symbols = alphabet.read(text).or_else(|_| alphabet.read(untitled(text)))?;
                (alphabet, symbols)
            }
            None => read_letters(untitled(text))?,
        };
        Self::new(alphabet, n, symbols)
    }

    /// Its letters.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Its symbols as a loop, without any wraparound.
    pub fn cycle(&self) -> &Cycle {
        &self.cycle
    }

    /// The number of symbols in its alphabet.
    pub fn k(&self) -> usize {
        self.cycle.k
    }

    /// The length of a window.
    pub fn n(&self) -> usize {
        self.cycle.n
    }

    /// How its end was written.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The number of windows that it shows, repeats included.
    pub fn window_count(&self) -> usize {
        self.windows.len()
    }

    /// The number of windows that it should show, kⁿ.
    pub fn full_count(&self) -> u128 {
        (self.k() as u128).pow(self.n() as u32)
    }

    /// The number of different windows that it shows.
    pub fn distinct_count(&self) -> usize {
        self.windows.chunk_by(|a, b| a.0 == b.0).count()
    }

    /// Whether every possible window occurs exactly once.
    pub fn is_de_bruijn(&self) -> bool {
        self.window_count() as u128 == self.full_count() && self.repeat().is_none()
    }

    /// The first window to come for a second time. One that is too short may have none.
    pub fn repeat(&self) -> Option<Repeat> {
        let twins = self.windows.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        let (second, first) = twins.map(|pair| (pair[1].1, pair[0].1)).min()?;
        Some(Repeat { window: self.window(first), first, second })
    }

    /// The first window in dictionary order that never comes. One that is too long may have none.
    pub fn missing(&self) -> Option<Vec<u8>> {
        let gap = self.windows.iter().fold(0, |next, it| next + u128::from(it.0 == next));
        let k = self.k() as u128;
        let digits = (0..self.n() as u32).rev().map(|place| (gap / k.pow(place) % k) as u8);
        (gap < self.full_count()).then(|| digits.collect())
    }

    /// The window that starts at a position, which is counted round and round the loop.
    pub fn window(&self, position: usize) -> Vec<u8> {
        self.cycle.window(forward(position)).collect()
    }

    /// Every position at which a window starts, in order.
    ///
    /// # Errors
    ///
    /// If the window is not n symbols that are each below k, with the field `window`.
    pub fn positions(&self, window: &[u8]) -> Result<Vec<usize>, Error> {
        check_window(window, self.k(), self.n())?;
        let wanted = value(window.iter().copied(), self.k());
        let from = &self.windows[self.windows.partition_point(|it| it.0 < wanted)..];
        Ok(from.iter().take_while(|it| it.0 == wanted).map(|it| it.1).collect())
    }

    /// Its bits as the constant of a bit scan, if it has 8, 16, 32 or 64 of them.
    pub fn bit_scan(&self) -> Option<BitScan> {
        let bits = Some(&self.cycle.symbols).filter(|it| self.k() == 2 && it.len() <= 64)?;
        BitScan::new(value(bits.iter().copied(), 2) as u64, bits.len() as u32).ok()
    }
}

impl FromStr for Candidate {
    type Err = Error;

    /// # Errors
    ///
    /// As for [`Candidate::parse`].
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None, None)
    }
}

fn forward(position: usize) -> Place {
    Place { position, heading: Heading::Forward }
}

fn too_long() -> Error {
    Error::too_large(message::sequence_too_long(Candidate::MAX_LENGTH))
}

/// The n for which kⁿ is nearest to the length, by ratio. A wraparound is too short to change it.
fn best_n(k: usize, length: usize) -> u64 {
    let (k, length) = (k as u64, length.max(1) as u64);
    let below = length.ilog(k);
    u64::from(below + u32::from(length * length > k.pow(2 * below + 1))).max(1)
}

/// The text without a label, or a line of words above lines of digits.
fn untitled(text: &str) -> &str {
    let text = parse::unlabelled(text);
    let has_words = |it: &str| it.contains(char::is_alphabetic);
    let text = match text.split_once('\n') {
        Some((title, rest)) if has_words(title) && !has_words(rest) && !title.contains('(') => rest,
        _ => text,
    };
    let bits = text.strip_prefix("0b").filter(|it| it.len() > 2 && !has_words(it));
    bits.unwrap_or(text)
}

/// The letters that occur, and the symbols that they spell.
fn read_letters(text: &str) -> Result<(Alphabet, Vec<u8>), Error> {
    let list = parse::List::new(text);
    // Items are whole numbers only if they go past 9 and leave none out. Otherwise they are groups.
    let number = |item: &str| item.parse::<u8>().ok().filter(|it| it.to_string() == item);
    if let Some(numbers) = list.items().map(number).collect::<Option<Vec<_>>>() {
        let all = sort::distinct(&numbers);
        if (11..=36).contains(&all.len()) && all.iter().all(|&&it| usize::from(it) < all.len()) {
            return Ok((Alphabet::digits(all.len()), numbers));
        }
    }
    let text: String = list.symbols().filter(|c| !matches!(c, '_' | '"')).collect();
    let mut letters = sort::distinct(text.graphemes(true));
    let is_binary = letters.iter().all(|it| matches!(*it, "0" | "1"));
    if is_binary {
        letters = vec!["0", "1"];
    }
    let alphabet = Alphabet::from_letters(letters.iter().map(|&it| it.into()))?;
    let symbols = text.graphemes(true).map(|it| letters.partition_point(|&other| other < it) as u8);
    Ok((if is_binary { Alphabet::digits(2) } else { alphabet }, symbols.collect()))
}
