//! What a reader can do to the board, and what the figure remembers without saving it.

use plainsight_core::board::Square;

use super::{
    invent,
    options::{Method, Side},
    state::{Board, Mode},
};
use crate::frame::WidgetAction;

/// A `u64` here is a fresh seed, for any problem that has to be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap on a square. It flips the coin, puts the star down, or is a move or a guess.
    Tap(Square),
    /// Picks the star up, or puts it back.
    ToggleStar,
    PutStar(Square),
    Shuffle(u64),
    Clear,
    /// New coins, as they were typed.
    Paste(String),
    /// Goes to one of the modes in which the page does the working.
    SetMode(Mode),
    SetMethod(Method),
    /// Goes into the game, or back to what was on show before it.
    ToggleGame(u64),
    /// Goes into Practice, or back to what was on show before it.
    TogglePractice(u64),
    SetSide(Side, u64),
    /// Hides the star, so that a friend can be the second prisoner.
    HandOver {
        is_remote: bool,
    },
    /// Goes on to the turn of the game that has this step.
    Proceed(u64),
    /// A count of heads in Practice, as it was typed.
    Count(String),
    /// Starts the challenge again from the coins on show, or deals the next problem.
    Again(u64),
    /// Goes to the painting of a rule, as it was left.
    Invent,
    Inventing(invent::Action),
}

impl WidgetAction for Action {}

/// What is not saved.
#[derive(Clone, Default)]
pub struct Ui {
    pub is_holding_star: bool,
    /// Whether the second prisoner is on another device.
    pub is_friend_remote: bool,
    /// Whether the page fixed the board's size, in which case Practice keeps to it.
    pub is_size_given: bool,
    /// The game that Practice was entered from, or the other way round. Leaving the one returns to the other.
    pub entered_from: Option<(Mode, Side)>,
    /// The board and the step of each [`Activity`] as it was left.
    pub left: [Option<(Board, u64)>; 5],
    pub invent: invent::Ui,
}

/// The things to do that each have a board of their own, which is still there on coming back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Watching,
    /// The game as the jailer or the first prisoner, who both see the star.
    Sending,
    /// The game as the second prisoner.
    Receiving,
    PractisingEncoding,
    PractisingDecoding,
}

impl Activity {
    pub fn of(mode: Mode, side: Side) -> Self {
        match (mode, side) {
            (Mode::Play(_), Side::Second) => Self::Receiving,
            (Mode::Play(_), _) => Self::Sending,
            (Mode::Practice { .. }, Side::First) => Self::PractisingEncoding,
            (Mode::Practice { .. }, _) => Self::PractisingDecoding,
            _ => Self::Watching,
        }
    }
}
