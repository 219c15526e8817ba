//! A sequence that can be read at any place: from memory if it is short, is the reader's own or has no
//! shortcut, and otherwise by arithmetic.

use std::{fmt, rc::Rc};

use plainsight_core::{
    Error,
    debruijn::{Method, Sequence},
};
use plainsight_words::t;

use super::{options::N, own::Own, words};
use crate::{
    frame::{Choice, OpenError, OptionError, built},
    parts::recent::Recent,
    widgets::windows::{MOST_WRITTEN, word_index},
};

/// The longest sequence that is drawn whole.
pub const MOST_DRAWN: u128 = 4096;

thread_local! {
    static WRITTEN: Recent<Sequence, Rc<Vec<u8>>> = const { Recent::new() };
}

/// All of it follows from `sequence` and `own`, so only those are compared.
#[derive(Clone)]
pub struct Reel {
    /// With a sequence of the reader's own, this gives only its k and n.
    pub sequence: Sequence,
    pub own: Option<Rc<Own>>,
    pub length: u128,
    symbols: Option<Rc<Vec<u8>>>,
}

impl PartialEq for Reel {
    fn eq(&self, other: &Self) -> bool {
        self.sequence == other.sequence && self.own == other.own
    }
}

impl fmt::Debug for Reel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sequence.fmt(f)
    }
}

impl Reel {
    pub fn new(sequence: Sequence) -> Result<Self, OpenError> {
        let method = sequence.method();
        let length = sequence.length().map_err(|error| OptionError::from_core(error, "n"))?;
        if !method.has_shortcut() && length > MOST_WRITTEN {
            let why = t!(too_long_to_write, n = sequence.n(), method = method.word());
            return Err(N.error(why).into());
        }
        let write = || built(&WRITTEN, sequence, "n", || sequence.symbols_job());
        let symbols = (length <= MOST_DRAWN || !method.has_shortcut()).then(write).transpose()?;
        Ok(Self { sequence, own: None, length, symbols })
    }

    pub fn of_own(own: Own) -> Result<Self, Error> {
        let cycle = own.candidate.cycle();
        let sequence = Sequence::new(cycle.k() as u64, cycle.n() as u64, Method::Granddaddy)?;
        let symbols = Rc::new(cycle.symbols().to_vec());
        let length = symbols.len() as u128;
        Ok(Self { sequence, own: Some(Rc::new(own)), length, symbols: Some(symbols) })
    }

    /// The method's sequence, unless the reader's own has taken its place.
    pub fn rule(&self) -> Option<Sequence> {
        self.own.is_none().then_some(self.sequence)
    }

    /// The position that is `steps` on from another.
    pub fn after(&self, position: u128, steps: u128) -> u128 {
        (position + steps % self.length) % self.length
    }

    pub fn before(&self, position: u128, steps: u128) -> u128 {
        self.after(position, self.length - steps % self.length)
    }

    pub fn read(&self, position: u128, count: usize) -> Vec<u8> {
        if let Some(symbols) = &self.symbols {
            return (0..count)
                .map(|at| symbols[(position as usize + at) % symbols.len()])
                .collect();
        }
        let mut symbols = self.sequence.unrank(position).unwrap_or_default();
        for first in 0..count.saturating_sub(symbols.len()) {
            symbols.extend(self.sequence.next(&symbols[first..]));
        }
        symbols.truncate(count);
        symbols
    }

    pub fn window(&self, position: u128) -> Vec<u8> {
        self.read(position, self.sequence.n())
    }

    /// Where a window starts, or why it is not one. The sequence must be a de Bruijn sequence.
    pub fn find(&self, window: &[u8]) -> Result<u128, Error> {
        let written = self.symbols.as_ref().filter(|_| window.len() == self.sequence.n());
        let found = written.and_then(|all| search(all, self.sequence.k(), window));
        found.map_or_else(|| self.sequence.rank(window), |at| Ok(at as u128))
    }
}

/// Where a window starts in a whole de Bruijn sequence of `k` symbols.
pub fn search(sequence: &[u8], k: usize, window: &[u8]) -> Option<usize> {
    // A word's index is rolled along the sequence, a symbol at a time.
    let (length, n) = (sequence.len(), window.len());
    let (wanted, mut index) = (word_index(window, k), 0);
    let end = (0..length + n - 1).find(|&at| {
        index = (index * k + usize::from(sequence[at % length])) % length;
        index == wanted && at + 1 >= n
    });
    end.map(|end| end + 1 - n)
}
