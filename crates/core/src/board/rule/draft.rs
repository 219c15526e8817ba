use std::fmt;

use super::{Region, Rule, read::read_halves};
use crate::{
    Error,
    board::{Board, Shape, Sides, Square},
};

/// A rule that is still being invented, and so may not work. It always has as many patterns as its
/// board needs, and is displayed as [`parse`](Self::parse) reads it.
///
/// ```
/// use plainsight_core::board::{Board, Sides, rule::Draft};
///
/// let mut draft = Draft::parse("oXoX ooXo", Sides::any())?;
/// let shape = draft.shape();
/// let (coins, magic) = draft.beaten_by(&Board::tails(shape), shape.parse_square("a2")?).unwrap();
/// assert_eq!((coins.to_string(), magic.to_string()), ("TTTT".into(), "b2".into()));
/// assert_eq!(draft.with_signature(draft.signature(magic)).to_string(), "oX/oX");
///
/// draft.toggle(1, shape.parse_square("b1")?);
/// assert_eq!(draft.rule().unwrap().to_string(), "oX/oX oo/XX");
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Draft {
    shape: Shape,
    signatures: [u8; Self::MAX_SQUARES],
    /// The bits of the patterns in which an even count picks X.
    offset: u8,
}

impl Draft {
    /// The most squares that a draft can have.
    pub const MAX_SQUARES: usize = 64;

    /// Patterns that are all o, unless the board has more than [`MAX_SQUARES`](Self::MAX_SQUARES).
    pub fn blank(shape: Shape) -> Option<Self> {
        (shape.size() <= Self::MAX_SQUARES).then(|| Self::all_o(shape))
    }

    fn all_o(shape: Shape) -> Self {
        Self { shape, signatures: [0; Self::MAX_SQUARES], offset: 0 }
    }

    /// Reads what [`Rule::parse`] does, whether or not it works. Patterns that are left out are all o,
    /// which is the same as having no such pattern.
    ///
    /// # Errors
    ///
    /// As for [`Rule::parse`], except that the patterns need not work, and that the board has at most
    /// [`MAX_SQUARES`](Self::MAX_SQUARES).
    pub fn parse(text: &str, sides: Sides) -> Result<Self, Error> {
        let (shape, halves) = read_halves(text, sides.at_most(sides.limit.min(Self::MAX_SQUARES)))?;
        let mut draft = Self::all_o(shape);
        for (index, (x, is_inverted)) in halves.iter().enumerate() {
            x.squares().for_each(|square| draft.toggle(index, square));
            if *is_inverted {
                draft.offset |= draft.weight(index) as u8;
            }
        }
        Ok(draft)
    }

    /// The shape of the board that it is for.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// How many patterns it has. The other methods take a pattern's index, from 0.
    pub fn pattern_count(&self) -> usize {
        self.shape.size().ilog2() as usize
    }

    /// What a pattern's bit is worth in a signature. The first has the highest bit, and one that does
    /// not exist is worth 0.
    pub fn weight(&self, pattern: usize) -> usize {
        if pattern < self.pattern_count() { self.shape.size() >> (pattern + 1) } else { 0 }
    }

    /// The squares that a pattern marks X.
    pub fn x(&self, pattern: usize) -> Region {
        Region::of(self.shape, &|square| self.signature(square) & self.weight(pattern) != 0)
    }

    /// Whether an even count picks a pattern's X.
    pub fn is_inverted(&self, pattern: usize) -> bool {
        usize::from(self.offset) & self.weight(pattern) != 0
    }

    /// Changes a square's mark in one pattern, from o to X or back.
    pub fn toggle(&mut self, pattern: usize, square: Square) {
        self.signatures[square.number % self.shape.size()] ^= self.weight(pattern) as u8;
    }

    /// A square's marks, as the sum of the weights of the patterns in which it is X.
    pub fn signature(&self, square: Square) -> usize {
        self.signatures[square.number % self.shape.size()].into()
    }

    /// The signature that the counts of these coins pick.
    pub fn picked(&self, board: &Board) -> usize {
        board.heads().fold(self.offset.into(), |total, head| total ^ self.signature(head))
    }

    /// The squares that have this signature. Coins name a square only if it is alone in having theirs.
    pub fn with_signature(&self, signature: usize) -> Region {
        Region::of(self.shape, &|square| self.signature(square) == signature)
    }

    /// The first coin whose flip makes the counts pick this signature, if there is one.
    pub fn flip_to(&self, board: &Board, signature: usize) -> Option<Square> {
        self.with_signature(self.picked(board) ^ signature).squares().next()
    }

    /// The finished rule, if these patterns always work.
    pub fn rule(&self) -> Option<Rule> {
        let half = |pattern| (self.x(pattern), self.is_inverted(pattern));
        Rule::new(self.shape, (0..self.pattern_count()).map(half).collect()).ok()
    }

    /// Coins and a magic square such that no flip names that square, or `None` if the patterns work.
    ///
    /// The jailer wins with any square that shares its signature, and keeps to `magic` if it does. He
    /// keeps to `board` too, but may turn one coin so that some flip ends in a tie with the magic
    /// square, which shows the fault better than a flip that misses it.
    pub fn beaten_by(&self, board: &Board, magic: Square) -> Option<(Board, Square)> {
        let is_shared = |&square: &Square| self.with_signature(self.signature(square)).size() > 1;
        let magic = [magic].into_iter().chain(self.shape.squares()).find(is_shared)?;
        let turned = self.shape.squares().filter_map(|square| {
            let mut board = board.clone();
            board.flip(square).ok().map(|()| board)
        });
        let has_tie = |board: &Board| self.flip_to(board, self.signature(magic)).is_some();
        let tied = [board.clone()].into_iter().chain(turned).find(has_tie);
        Some((tied.unwrap_or_else(|| board.clone()), magic))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pattern in 0..self.pattern_count() {
            let gap = if pattern > 0 { " " } else { "" };
            let tilde = if self.is_inverted(pattern) { "~" } else { "" };
            write!(f, "{gap}{tilde}{}", self.x(pattern))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
