//! A message hidden in a picture, by changing at most one pixel in each 64.
//!
//! The picture is cut into blocks of 8×8 pixels, which are taken in reading order. A block is a
//! chessboard, with heads for an odd value. Six bits of the message are a magic square, and one
//! flip makes the block name it. This is matrix embedding (Crandall, 1998).
//!
//! ```
//! use plainsight_core::hamming::hiding::Pixels;
//!
//! let mut pixels = Pixels::new(vec![200; 64 * 8], 64);
//! assert_eq!(pixels.read(), None);
//!
//! let plan = pixels.plan("Hi")?;
//! assert!(plan.changes().count() <= 8);
//! pixels.apply(&plan);
//! assert_eq!(pixels.read().as_deref(), Some("Hi"));
//! # Ok::<(), plainsight_core::hamming::hiding::TooSmall>(())
//! ```
//!
//! What is hidden is the message in UTF-8, the byte `FF`, and the low three bytes of the message's
//! FNV-1a hash, all with the highest bit first. Pictures that have been saved depend on that format.
//! Anyone who knows it can read them, so this is not encryption.

pub mod sample;

use std::{array, fmt};

use crate::board::{Board, Shape, Square};

/// The pixels along one side of a block.
pub const SIDE: usize = 8;

/// The bits that one block carries.
pub const BITS_PER_BLOCK: usize = 6;

/// The bytes that follow a message: one that marks its end, and three that check it.
const ENDING: usize = 4;

/// UTF-8 never has this byte.
const END_MARK: u8 = 0xFF;

/// One value for each pixel of a picture, such as its amount of blue, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    values: Vec<u8>,
    width: usize,
}

/// How a message is to be hidden in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    moves: Vec<Move>,
    plain_changes: usize,
}

/// What is done in one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The square that the block names to begin with.
    pub named: Square,
    /// The square whose number is the next six bits.
    pub magic: Square,
    /// The square whose pixel changes, and that pixel's index in the picture. There is none if the
    /// block already names the magic square.
    pub change: Option<(Square, usize)>,
}

/// A picture has too few blocks for a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooSmall {
    /// The blocks that the message needs.
    pub needed: usize,
    /// The blocks that the picture has.
    pub blocks: usize,
}

/// The blocks that a message of so many bytes needs.
pub const fn blocks_for(bytes: usize) -> usize {
    bytes.saturating_add(ENDING).saturating_mul(8).div_ceil(BITS_PER_BLOCK)
}

/// The most bytes of a message that so many blocks hold.
pub const fn room_in(blocks: usize) -> usize {
    (blocks.saturating_mul(BITS_PER_BLOCK) / 8).saturating_sub(ENDING)
}

impl Pixels {
    /// A picture of this width. Pixels that are in no whole block are never used.
    pub fn new(values: Vec<u8>, width: usize) -> Self {
        Self { values, width }
    }

    /// The values, row by row.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// How many whole blocks it has.
    pub fn blocks(&self) -> usize {
        let height = self.values.len().checked_div(self.width).unwrap_or(0);
        (self.width / SIDE) * (height / SIDE)
    }

    /// The index of the pixel on each square of a block, if there is such a block.
    pub fn block(&self, block: usize) -> Option<[usize; SIDE * SIDE]> {
        let across = self.width / SIDE;
        (block < self.blocks()).then(|| {
            let corner = (block / across * self.width + block % across) * SIDE;
            array::from_fn(|square| corner + square / SIDE * self.width + square % SIDE)
        })
    }

    /// A block as coins, with heads for an odd value.
    pub fn coins(&self, block: usize) -> Option<Board> {
        let mut board = Board::tails(Shape::CHESS);
        for square in self.heads(&self.block(block)?) {
            board.flip(Shape::CHESS.wrap(square)).ok()?;
        }
        Some(board)
    }

    /// Works out which pixels have to change.
    ///
    /// # Errors
    ///
    /// If the picture has too few blocks.
    pub fn plan(&self, message: &str) -> Result<Plan, TooSmall> {
        let (needed, blocks) = (blocks_for(message.len()), self.blocks());
        if needed > blocks {
            return Err(TooSmall { needed, blocks });
        }
        let bytes = message.bytes().chain(ending(message.as_bytes()));
        let bits: Vec<_> = bytes.flat_map(|byte| bits(byte.into(), 8)).collect();
        let choose = |(six, block): (&[bool], [usize; SIDE * SIDE])| {
            let (named, magic) = (self.named(&block), number(six) << (BITS_PER_BLOCK - six.len()));
            let [named, magic, flip] =
                [named, magic, named ^ magic].map(|it| Shape::CHESS.wrap(it));
            Move { named, magic, change: (named != magic).then(|| (flip, block[flip.number()])) }
        };
        let is_wrong = |(bit, value): &(&bool, &u8)| **bit != (*value % 2 == 1);
        Ok(Plan {
            moves: bits.chunks(BITS_PER_BLOCK).zip(self.all_blocks()).map(choose).collect(),
            plain_changes: bits.iter().zip(&self.values).filter(is_wrong).count(),
        })
    }

    /// Makes the changes of a plan that was made for this picture. Each is by one level.
    pub fn apply(&mut self, plan: &Plan) {
        for pixel in plan.changes() {
            if let Some(value) = self.values.get_mut(pixel) {
                *value ^= 1;
            }
        }
    }

    /// The message that is hidden in it, if there is one and it is undamaged.
    pub fn read(&self) -> Option<String> {
        let mut bits = self.all_blocks().flat_map(|it| bits(self.named(&it), BITS_PER_BLOCK));
        let mut bytes = std::iter::from_fn(|| {
            (0..8).try_fold(0, |byte: u8, _| Some(byte << 1 | u8::from(bits.next()?)))
        });
        let message: Vec<_> = bytes.by_ref().take_while(|&byte| byte != END_MARK).collect();
        let is_intact = bytes.take(ENDING - 1).eq(ending(&message).into_iter().skip(1));
        String::from_utf8(message).ok().filter(|_| is_intact)
    }

    fn all_blocks(&self) -> impl Iterator<Item = [usize; SIDE * SIDE]> {
        (0..).map_while(|block| self.block(block))
    }

    fn heads(&self, block: &[usize]) -> impl Iterator<Item = usize> {
        (0..block.len()).filter(|&square| self.values[block[square]] % 2 == 1)
    }

    fn named(&self, block: &[usize]) -> usize {
        self.heads(block).fold(0, |named, square| named ^ square)
    }
}

impl Plan {
    /// What is done in each block that is used, from the first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The index of each pixel that changes.
    pub fn changes(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().filter_map(|it| Some(it.change?.1))
    }

    /// How many pixels the plain method would change. It writes the same bits one to a pixel, from
    /// the first pixel onwards, by making each value odd or even.
    pub fn plain_changes(&self) -> usize {
        self.plain_changes
    }
}

impl fmt::Display for TooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { needed, blocks } = self;
        write!(f, "The message needs {needed} blocks of 8×8 pixels, and the picture has {blocks}.")
    }
}

impl std::error::Error for TooSmall {}

/// The hash is written out here because saved pictures must be read by every release.
fn ending(message: &[u8]) -> [u8; ENDING] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let [_, high, middle, low] = message.iter().fold(0x811C_9DC5, mix).to_be_bytes();
    [END_MARK, high, middle, low]
}

fn bits(number: usize, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

fn number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |number, &bit| number << 1 | usize::from(bit))
}
