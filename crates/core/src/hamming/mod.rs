//! The extended Hamming code, which is the chessboard trick put to work.
//!
//! A [`Block`] of bits is laid out as a [`Board`](crate::board::Board), with heads for 1. The sender
//! sets a few of the bits so that the board names square 0. If one bit then flips on the way, the
//! board names that very square.
//!
//! ```
//! use plainsight_core::hamming::{Block, Status};
//!
//! let mut block = Block::parse_data("1011")?;
//! assert_eq!(block.to_string(), "00110011");
//!
//! let scratch = block.board().shape().parse_square("5")?;
//! block.flip(scratch)?;
//! assert_eq!(block.status(), Status::Corrected(scratch));
//! assert_eq!(block.decode(), Some(vec![true, false, true, true]));
//! # Ok::<(), plainsight_core::Error>(())
//! ```
//!
//! Run the other way, the same counts put a message into a picture: see [`hiding`].
//!
//! The code is from Richard Hamming, “Error detecting and error correcting codes”, 1950.

mod block;
pub mod hiding;

pub use block::{Block, Role, Status};
