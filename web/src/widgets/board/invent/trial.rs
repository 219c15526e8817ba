//! The jailer's answer to a painting, and the trying of each flip against it.

use plainsight_core::board::{
    Board as Coins, Shape, Square,
    rule::{Draft, Region},
};
use plainsight_words::t;
use serde::Serialize;

use super::{mix::Mix, words};
use crate::{
    frame::{Values, yes_or_no},
    widgets::board::{Board, state::turned, widget::Report},
};

/// The step that tries the first flip.
const FIRST_FLIP: u64 = 2;

pub fn last_step(shape: Shape) -> u64 {
    FIRST_FLIP + shape.size() as u64
}

/// The step that tries flipping this coin.
pub fn step_of(coin: Square) -> u64 {
    FIRST_FLIP + coin.number() as u64
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Painting,
    /// The coins are counted as the jailer laid them.
    Counting,
    Flipping(Square),
    Verdict,
}

pub struct Trial {
    pub draft: Draft,
    pub works: bool,
    /// The coins as the jailer lays them.
    pub laid: Coins,
    pub magic: Square,
    pub stage: Stage,
}

/// A board on which no flip names the magic square.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Defeat {
    pub coins: String,
    pub magic: u32,
}

impl Trial {
    /// There is one only in `invent`.
    pub fn at(board: &Board, step: u64) -> Option<Self> {
        let draft = board.draft()?;
        let defeat = draft.beaten_by(&board.coins, board.magic);
        let works = defeat.is_none();
        let (laid, magic) = defeat.unwrap_or_else(|| (board.coins.clone(), board.magic));
        let stage = match step {
            0 => Stage::Painting,
            1 => Stage::Counting,
            _ => draft
                .shape()
                .square((step - FIRST_FLIP) as usize)
                .map_or(Stage::Verdict, Stage::Flipping),
        };
        Some(Self { draft, works, laid, magic, stage })
    }

    /// A flip after which the counts fit the magic square, though perhaps others too.
    pub fn best_flip(&self) -> Option<Square> {
        self.draft.flip_to(&self.laid, self.draft.signature(self.magic))
    }

    /// The coin that is flipped at this step.
    pub fn flipped(&self) -> Option<Square> {
        match self.stage {
            Stage::Flipping(coin) => Some(coin),
            Stage::Verdict => self.best_flip(),
            _ => None,
        }
    }

    /// The coins on show.
    pub fn coins(&self) -> Coins {
        self.flipped().map_or_else(|| self.laid.clone(), |coin| turned(&self.laid, coin))
    }

    /// The mix that the counts of the coins on show pick.
    pub fn picked(&self) -> Mix {
        Mix::new(&self.draft, self.draft.picked(&self.coins()))
    }

    /// The squares whose mix the counts of these coins pick.
    pub fn fitting(&self, coins: &Coins) -> Region {
        self.draft.with_signature(self.draft.picked(coins))
    }

    /// The squares that have the magic square's mix, with that square itself.
    pub fn twins(&self) -> Region {
        self.draft.with_signature(self.draft.signature(self.magic))
    }

    /// Another square with the magic square's mix. If the rule works there is none, and it is that square.
    pub fn twin(&self) -> Square {
        self.twins().squares().find(|&it| it != self.magic).unwrap_or(self.magic)
    }

    fn named(&self) -> Option<Square> {
        self.fitting(&self.coins()).single()
    }

    fn right_flip(&self) -> Option<Square> {
        self.best_flip().filter(|_| self.works)
    }

    pub fn report(&self) -> Report {
        let number = |square: Square| square.number() as u32;
        let defeat = Defeat { coins: self.laid.to_string(), magic: number(self.magic) };
        Report {
            coins: self.coins().to_string(),
            named: self.named().map(number),
            magic: number(self.magic),
            flip: self.right_flip().map(number),
            works: Some(self.works),
            beaten_by: Some((!self.works).then_some(defeat)),
        }
    }

    pub fn values(&self) -> Values {
        let defeat = t!(defeat, coins = self.laid.to_string(), magic = self.magic);
        Values::new(false)
            .given("coins", self.coins().to_string())
            .answer_if("named", self.named())
            .given("magic", self.magic)
            .answer_if("flip", self.right_flip())
            .given("works", yes_or_no(self.works))
            .answer_if("beatenBy", (!self.works).then_some(defeat))
    }
}
