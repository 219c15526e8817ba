//! What is on show in either mode, as data.

use std::rc::Rc;

use plainsight_core::board::{Pattern, Region, Shape, Square};
use plainsight_words::Text;

use crate::{frame::Command, parts::target::targets};

targets! {
    /// A square of the block, such as `d6`.
    SQUARE = "square";
    /// A pattern's count, from 1, or `all` for the count of the whole block.
    PATTERN = "pattern";
    /// A line of the message: `sent`, `received` or `read`.
    LINE = "message";
    /// A block of the picture that carries part of the message, from 1.
    BLOCK = "block";
    /// A count of changed pixels: `trick` or `plain`.
    CHANGES = "changes";
}

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub shape: Shape,
    pub is_hiding: bool,
    pub grid: Option<Rc<Grid>>,
    pub cards: Vec<Card>,
    pub lines: Vec<Line>,
    pub photo: Option<Rc<Photo>>,
    pub tally: Option<Tally>,
}

impl Picture {
    /// One with no panels.
    pub fn new(shape: Shape) -> Self {
        let (cards, lines) = (Vec::new(), Vec::new());
        Self { shape, is_hiding: false, grid: None, cards, lines, photo: None, tally: None }
    }
}

/// A block as a chessboard.
#[derive(Debug, PartialEq)]
pub struct Grid {
    pub shape: Shape,
    pub faces: Vec<Face>,
    /// The pattern that is laid on it.
    pub pattern: Option<Pattern>,
    /// The heads that are counted on it.
    pub counted: Vec<Square>,
    /// The half that each count so far has ruled out, and the squares that are left.
    pub ruled_out: Vec<Region>,
    pub left: Option<Region>,
    pub scratches: Vec<Square>,
    pub named: Option<Square>,
    pub star: Option<Square>,
    pub flip: Option<Square>,
    /// Whether its squares can be tapped.
    pub is_live: bool,
}

impl Grid {
    /// One with no marks.
    pub fn new(shape: Shape, faces: Vec<Face>) -> Self {
        Self {
            shape,
            faces,
            pattern: None,
            counted: Vec::new(),
            ruled_out: Vec::new(),
            left: None,
            scratches: Vec::new(),
            named: None,
            star: None,
            flip: None,
            is_live: false,
        }
    }
}

/// What lies on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// A check bit has the pattern that it makes even, unless it is the one for the total.
    Bit { is_set: bool, is_check: bool, pattern: Option<Pattern> },
    /// A pixel's blue, on a coin that shows heads if that is odd.
    Value(u8),
    /// A pixel in its own colour.
    Pixel([u8; 3]),
}

/// A pattern with its count of heads.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// There is none for the count of the whole block.
    pub pattern: Option<Pattern>,
    pub count: Option<usize>,
    pub is_laid: bool,
    pub press: Option<Command>,
}

/// The message at one point of its journey.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Its name as a target.
    pub name: &'static str,
    pub label: Option<Text>,
    pub letters: Vec<Letter>,
    pub tag: Option<(Tone, Text)>,
}

impl Line {
    pub fn new(name: &'static str, label: Text, letters: Vec<Letter>) -> Self {
        Self { name, label: Some(label), letters, tag: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letter {
    pub text: char,
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Wary,
    Bad,
}

/// The figure's own picture, with what has been done to it.
#[derive(Debug, PartialEq)]
pub struct Photo {
    /// How many blocks the message takes.
    pub blocks: usize,
    /// The block that is enlarged, from 0.
    pub block: usize,
    /// The pixels that have changed so far.
    pub changes: Vec<usize>,
    pub is_live: bool,
}

/// How many pixels the whole message changes, by each method.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub changed: usize,
    pub plain: usize,
}
