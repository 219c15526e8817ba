//! The trick with any patterns, and not only the usual stripes.
//!
//! Each square has a *signature*: the list of X and o that the patterns put on it. A board's counts
//! give such a list too, and the board names the square whose signature that is. A flip toggles the
//! counts in which its square is an X. So p patterns work on 2<sup>p</sup> squares exactly when all
//! the signatures differ, whatever the patterns look like.
//!
//! ```
//! use plainsight_core::board::{Board, Sides, rule::Rule};
//!
//! // The left column and the top row, each picked by an even count.
//! let rule = Rule::parse("~XoXo ~XXoo", Sides::any())?;
//! let mut board = Board::parse("HT/HH", Sides::any())?;
//! assert_eq!(rule.named(&board).to_string(), "a1");
//!
//! let magic = rule.shape().parse_square("b2")?;
//! board.flip(rule.flip(&board, magic))?;
//! assert_eq!(rule.named(&board), magic);
//! # Ok::<(), plainsight_core::Error>(())
//! ```
//!
//! A [`Draft`] holds patterns that may not work, and finds the board with which the jailer beats them.
//!
//! Coins and squares are taken by their numbers, so those of a board of another shape give results
//! that mean nothing, but never a panic.

mod draft;
mod pattern;
mod read;
mod region;

use std::{fmt, sync::Arc};

pub use self::{
    draft::Draft,
    pattern::{Pattern, Step},
    region::Region,
};
use super::{Board, Shape, Square};
use crate::{Error, error::message};

/// Patterns with which one flip can always name any square. It is cheap to clone, and is displayed as
/// [`parse`](Self::parse) reads it.
#[derive(Clone, PartialEq, Eq)]
pub struct Rule {
    shape: Shape,
    patterns: Arc<[Pattern]>,
    /// Each square's signature, as the sum of the weights of the patterns that mark it.
    signatures: Arc<[usize]>,
    is_usual: bool,
}

impl Rule {
    /// The stripes of [`Shape::patterns`], under which a square's signature is its number.
    pub fn usual(shape: Shape) -> Self {
        let pattern = |it: super::Pattern| Pattern {
            number: it.number(),
            weight: it.weight(),
            x: Region::of(shape, &|square| it.marks(square)),
            is_inverted: false,
        };
        Self {
            shape,
            patterns: shape.patterns().map(pattern).collect(),
            signatures: (0..shape.size()).collect(),
            is_usual: true,
        }
    }

    /// Each half is the X of a pattern, and whether an even count picks it.
    fn new(shape: Shape, halves: Vec<(Region, bool)>) -> Result<Self, Error> {
        let usual = Self::usual(shape);
        let (count, needed) = (halves.len(), usual.patterns.len());
        if halves
            .iter()
            .map(|(x, is_inverted)| (x, *is_inverted))
            .eq(usual.patterns.iter().map(|it| (&it.x, false)))
        {
            return Ok(usual);
        }
        let pattern = |(index, (x, is_inverted)): (usize, _)| Pattern {
            number: index + 1,
            weight: 1_usize << (count - 1 - index),
            x,
            is_inverted,
        };
        let patterns: Arc<[_]> = halves.into_iter().enumerate().map(pattern).collect();
        let signature =
            |square| patterns.iter().filter(|it| it.marks(square)).map(Pattern::weight).sum();
        let signatures: Arc<[usize]> = shape.squares().map(signature).collect();

        let mut owners = vec![None; shape.size()];
        for (second, &signature) in shape.squares().zip(signatures.iter()) {
            if let Some(first) = owners[signature].replace(second) {
                return Err(Error::invalid(if count < needed {
                    message::too_few_patterns(first, second, shape, needed)
                } else {
                    message::squares_marked_alike(first, second)
                }));
            }
        }
        Ok(Self { shape, patterns, signatures, is_usual: false })
    }

    /// The shape of the board that it is for.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether it is [`usual`](Self::usual).
    pub fn is_usual(&self) -> bool {
        self.is_usual
    }

    /// Its patterns, in order.
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// A square's signature, as a number with a bit for each pattern: see [`Pattern::weight`].
    pub fn signature(&self, square: Square) -> usize {
        self.signatures[square.number % self.shape.size()]
    }

    /// The square with this signature. Bits that belong to no pattern are ignored.
    pub fn square(&self, signature: usize) -> Square {
        let wanted = signature % self.shape.size();
        self.shape.wrap(self.signatures.iter().position(|&it| it == wanted).unwrap_or(0))
    }

    /// The signature that a board with no heads names. It is 0 unless some pattern is inverted.
    pub fn offset(&self) -> usize {
        self.patterns.iter().filter(|it| it.is_inverted).map(Pattern::weight).sum()
    }

    /// The square that the coins name.
    pub fn named(&self, board: &Board) -> Square {
        self.square(board.heads().fold(self.offset(), |total, head| total ^ self.signature(head)))
    }

    /// The square that a board which names `named` would name after a flip of `coin`.
    pub fn named_after(&self, named: Square, coin: Square) -> Square {
        self.square(self.signature(named) ^ self.signature(coin))
    }

    /// The one coin whose flip makes the board name `magic`.
    pub fn flip(&self, board: &Board, magic: Square) -> Square {
        self.named_after(self.named(board), magic)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pattern in self.patterns.iter() {
            let gap = if pattern.number > 1 { " " } else { "" };
            write!(f, "{gap}{}{}", if pattern.is_inverted { "~" } else { "" }, pattern.x)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
