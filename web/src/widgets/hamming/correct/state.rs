//! What was sent, and where it was scratched.

use plainsight_core::{
    Error,
    board::{Board, Coin, Shape, Square},
    hamming::{Block, Status},
};
use plainsight_words::{Text, notation, t};

use crate::{
    frame::{OptionError, Options, Outcome, Scene},
    widgets::hamming::{
        options::{DATA, ERRORS, MESSAGE, Mode},
        state::Action,
        words,
    },
};

/// The example just fills a chessboard, and its scratch turns “Meet” into “Meat”.
const EXAMPLE: &str = "Meet me";
const EXAMPLE_ERROR: usize = 27;

/// A block, and what happens to it on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// The text that the block carries, unless it was given as bits.
    pub message: Option<String>,
    pub sent: Block,
    /// The squares that are scratched, in order of number.
    pub errors: Vec<Square>,
}

impl Delivery {
    pub fn read(options: &Options, seed: Option<u64>) -> Result<Self, OptionError> {
        let mut delivery = match DATA.read(options)? {
            Some(sent) => Self::of_data(sent),
            None => {
                let message = MESSAGE.read_in(options, &Mode::Correct)?.unwrap_or(EXAMPLE.into());
                Self::of_message(message).map_err(|error| MESSAGE.error(error))?
            }
        };
        let (shape, is_example) =
            (delivery.shape(), !DATA.is_given(options) && !MESSAGE.is_given(options));
        let example = shape.square(EXAMPLE_ERROR).filter(|_| is_example);
        let scratch = seed.map(|seed| shape.seeded_square(seed)).or(example);
        delivery.errors = ERRORS.read_in(options, &shape)?.unwrap_or(Vec::from_iter(scratch));
        Ok(delivery)
    }

    fn of_data(sent: Block) -> Self {
        Self { message: None, sent, errors: Vec::new() }
    }

    fn of_message(message: String) -> Result<Self, Error> {
        let sent = Block::carrying(message.as_bytes())?;
        Ok(Self { message: Some(message), ..Self::of_data(sent) })
    }

    pub fn shape(&self) -> Shape {
        self.sent.board().shape()
    }

    /// After the start there is a step for each pattern, one for the total, and one for the verdict.
    pub fn last_step(&self) -> u64 {
        self.shape().patterns().count() as u64 + 2
    }

    /// The block as it arrives.
    pub fn received(&self) -> Block {
        flipped(self.sent.clone(), &self.errors)
    }

    /// The square that the receiver flips back.
    pub fn blamed(&self) -> Option<Square> {
        if let Status::Corrected(square) = self.received().status() { Some(square) } else { None }
    }

    /// Whether the receiver accepts data that is not what was sent.
    pub fn is_fooled(&self) -> bool {
        self.received().decode().is_some_and(|data| data != self.sent.data())
    }

    pub fn act(&mut self, action: Action, scene: Scene) -> Result<Outcome, Text> {
        let shape = self.shape();
        match action {
            Action::SetMessage(text) => {
                *self = Self::of_message(MESSAGE.parse_in(&text, &Mode::Correct)?)?;
                return Ok(Outcome::restart(t!(new_message)));
            }
            Action::SetData(text) => {
                *self = Self::of_data(DATA.parse(&text)?);
                return Ok(Outcome::restart(t!(new_message)));
            }
            Action::Shuffle(seed) => {
                // Bits that stayed the same would show where the new scratch is.
                if self.message.is_none() || scene.is_concealed() {
                    let coins = Board::seeded(shape, seed);
                    let bits =
                        self.sent.data_squares().map(|it| coins.coin(it) == Some(Coin::Heads));
                    *self = Self::of_data(Block::encode(&Vec::from_iter(bits))?);
                }
                self.errors = vec![shape.seeded_square(seed)];
                return Ok(Outcome::restart(t!(new_scratch)));
            }
            Action::Tap(square) if scene.is_asking() => {
                return Ok(Outcome::guess(square.to_string()));
            }
            Action::Tap(square) if !scene.is_concealed() => {
                let stays = |it: &Square| self.errors.contains(it) != (*it == square);
                self.errors = shape.squares().filter(stays).collect();
            }
            Action::SetErrors(text) => {
                self.errors = ERRORS.parse_in(notation::read_words(&text).trim(), &shape)?;
            }
            Action::Clear => self.errors.clear(),
            Action::Tap(_) | Action::SetMode(_) | Action::Lay(_) => return Ok(Outcome::default()),
        }
        // The last step shows the block mended, where a new scratch would not be seen.
        Ok(Outcome::at(if scene.step == self.last_step() { 0 } else { scene.step }))
    }
}

pub fn flipped(mut block: Block, squares: &[Square]) -> Block {
    for &square in squares {
        // Core refuses only a square of another board.
        let _ = block.flip(square);
    }
    block
}
