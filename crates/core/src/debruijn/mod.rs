//! Cycles in which no window comes twice.
//!
//! Symbols run from 0 to k − 1, and a *window* is n of them in a row, wrapping round the end. A de
//! Bruijn [`Sequence`] has every possible window exactly once, so a window gives away its position.
//!
//! ```
//! use plainsight_core::debruijn::{Method, Sequence};
//!
//! let small = Sequence::new(2, 3, Method::Granddaddy)?;
//! assert_eq!(small.symbols()?, [0, 0, 0, 1, 0, 1, 1, 1]);
//!
//! // This one has 208 billion symbols, and is never written out.
//! let huge = Sequence::new(26, 8, Method::Granddaddy)?;
//! let window = [22, 0, 0, 6, 23, 0, 0, 6];
//! assert_eq!(huge.rank(&window)?, 625_375_044);
//! assert_eq!(huge.unrank(625_375_044)?, window);
//! # Ok::<(), plainsight_core::Error>(())
//! ```
//!
//! A [`Cycle`] may have any length, or tell its direction too, and a [`Torus`] has two dimensions.
//! Whatever is built here is the same in every release.
//!
//! A [`Candidate`] checks a sequence from elsewhere. [`BitScan`] and [`Cyclic`] are two uses that
//! programmers make of one.

mod alphabet;
mod bit_scan;
mod candidate;
mod cut_down;
mod cycle;
mod cyclic;
mod granddaddy;
mod greedy;
mod lock;
mod method;
mod necklace;
mod orientable;
mod rank;
mod rule;
mod sequence;
mod splice;
mod stream;
mod torus;

pub use alphabet::{Alphabet, read_symbols};
pub use bit_scan::{BitScan, Collision, Scan, ScanStep};
pub use candidate::{Candidate, Ending, Repeat};
pub use cycle::{Cycle, Decoder, Heading, Place};
pub use cyclic::{Cyclic, Endian, Sought};
pub use lock::Lock;
pub use method::Method;
pub use necklace::{is_necklace, least_rotation};
pub use orientable::Records;
pub use rank::Lookup;
pub use sequence::{Reason, Sequence};
pub use splice::{SpareLoop, spare_loop};
pub use stream::Stream;
pub use torus::{Torus, TorusDecoder};

use crate::{
    Error,
    error::{Message, message},
};

/// The most symbols that an alphabet may have.
pub const MAX_K: usize = 256;
/// The longest window.
pub const MAX_N: usize = 127;

fn checked_k(k: u64) -> Result<usize, Error> {
    let error = match k {
        0 => Error::invalid(message::no_symbols()),
        _ if k > MAX_K as u64 => Error::too_large(message::too_many_symbols(k, MAX_K)),
        _ => return Ok(k as usize),
    };
    Err(error.in_field("k"))
}

fn checked_n(n: u64) -> Result<usize, Error> {
    let error = match n {
        0 => Error::invalid(message::empty_window()),
        _ if n > MAX_N as u64 => Error::too_large(message::window_too_long(n, MAX_N)),
        _ => return Ok(n as usize),
    };
    Err(error.in_field("n"))
}

/// kⁿ, if that is at most 2 to the power `bits`. If not, `too_long` gives the error's message.
fn power_within(
    k: usize,
    n: usize,
    bits: u32,
    too_long: impl FnOnce(usize, usize, u32) -> Message,
) -> Result<u128, Error> {
    (k as u128)
        .checked_pow(n as u32)
        .filter(|&power| power <= 1 << bits)
        .ok_or_else(|| Error::too_large(too_long(k, n, bits)).in_field("n"))
}

fn check_symbols(symbols: &[u8], k: usize) -> Result<(), Error> {
    match symbols.iter().find(|&&symbol| usize::from(symbol) >= k) {
        Some(&symbol) => Err(Error::invalid(message::symbol_outside_alphabet(symbol, k - 1))),
        None => Ok(()),
    }
}

fn check_window(window: &[u8], k: usize, n: usize) -> Result<(), Error> {
    if window.len() != n {
        let error = Error::invalid(message::wrong_window_length(n, window.len()));
        return Err(error.in_field("window"));
    }
    check_symbols(window, k).map_err(|error| error.in_field("window"))
}

/// A word as a number in base k. The caller makes sure that it fits in 128 bits.
fn value(word: impl IntoIterator<Item = u8>, k: usize) -> u128 {
    word.into_iter().fold(0, |value, symbol| value * k as u128 + u128::from(symbol))
}
