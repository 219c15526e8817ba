//! The mathematics behind Plainsight, a book about information hidden in plain sight.
//!
//! Each subject is a module. An algorithm returns its working as typed steps, so that a caller can
//! draw or check every one. Nothing here does I/O or reads a clock, and no input causes a panic:
//! bad input gives an [`Error`] that says what was wrong and what was expected. Its [`Cause`]
//! gives the same facts as data.
//!
//! ```
//! use plainsight_core::board::{Board, Sides};
//!
//! let board = Board::parse("HTTH / TTHT / HHTT / THTH", Sides::any())?;
//! let magic = board.shape().parse_square("c2")?;
//!
//! let sent = board.encode(magic)?;
//! assert_eq!(sent.board().named(), magic);
//! # Ok::<(), plainsight_core::Error>(())
//! ```

#![warn(clippy::missing_errors_doc)]

pub mod board;
pub mod cards;
pub mod cube;
pub mod debruijn;
mod error;
pub mod hamming;
mod integer;
mod job;
pub mod lfsr;
pub mod module;
pub mod nes;
pub mod panopticon;
pub mod parse;
pub mod pitfall;
mod rng;
mod sort;
pub mod warden;

pub use error::{Cause, Error, ErrorKind, Value};
pub use integer::Integer;
pub use job::Job;
