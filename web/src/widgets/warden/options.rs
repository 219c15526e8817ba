//! The warden's options and panels.

use plainsight_core::{
    Error,
    debruijn::Alphabet,
    warden::{Mover, Row},
};
use plainsight_words::notation;

use super::play::Play;
use crate::frame::{Opt, choice, options};

options! {
    /// What the pieces are.
    GAME: Opt<Game> = Opt::choice("game").grouped_with("row");
    /// `H` and `T`, or faces from 1 to 6.
    ROW: Opt<Row, Game> = Opt::new(
        "row",
        "HTTTTT",
        |text, game| Ok(game.read(text)?),
        |row, game| game.alphabet().write(row.pieces()),
    );
    /// Whom the reader plays.
    SIDE: Opt<Side> = Opt::choice("side");
    /// The piece that has been put at the front on each day so far.
    MOVES: Opt<Play, (Row, Alphabet)> = Opt::<Play, (Row, Alphabet)>::new(
        "moves",
        "HT",
        |text, (start, alphabet)| Play::read(text, start.clone(), alphabet),
        |play, (_, alphabet)| play.write(alphabet),
    )
    .grouped_with("row");
    /// What helps the reader to find the best move with coins.
    HELP: Opt<Help> = Opt::choice("help");
}

choice! {
    pub enum Panel {
        Row = "row",
        Days = "days",
        Ring = "ring",
        Rules = "rules",
    }
}

choice! {
    pub enum Help {
        None = "none",
        Choices = "choices",
        Test = "test",
        Hints = "hints",
    }
}

choice! {
    pub enum Game {
        Coins = "coins",
        Dice = "dice",
    }
}

choice! {
    pub enum Side {
        Prisoner = "prisoner",
        Warden = "warden",
        Watch = "watch",
    }
}

/// A coin as a piece of a row. Tails is 1.
pub const HEADS: u8 = 0;

impl Game {
    fn read(self, text: &str) -> Result<Row, Error> {
        if self == Self::Coins { Row::parse_coins(text) } else { Row::parse_dice(text) }
    }

    /// A row that is short enough to play out, and on which the first choice is the prisoner's.
    pub fn example(self) -> Result<Row, Error> {
        self.read(if self == Self::Coins { "HTHHHH" } else { "12111" })
    }

    pub fn alphabet(self) -> Alphabet {
        let letters = if self == Self::Coins { "HT" } else { "123456" };
        Alphabet::from_chars(letters.chars()).unwrap_or_else(|_| Alphabet::digits(6))
    }

    /// The same symbols, as the figure's language writes them.
    pub fn letters(self) -> Alphabet {
        let own = notation::coins(&String::from_iter(self.alphabet().letters()));
        Alphabet::from_chars(own.chars()).unwrap_or_else(|_| self.alphabet())
    }

    /// Who puts this piece at the front. The warden moves every tails, even one that he does not flip.
    pub fn mover(self, row: &Row, piece: u8) -> Mover {
        if self == Self::Coins && row.last() != HEADS { Mover::Warden } else { row.mover(piece) }
    }
}

impl Side {
    /// Whether the reader is this player.
    pub fn plays(self, mover: Mover) -> bool {
        matches!((self, mover), (Self::Prisoner, Mover::Prisoner) | (Self::Warden, Mover::Warden))
    }
}
