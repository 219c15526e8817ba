//! What an inventor can do, and what is remembered without being saved.

use plainsight_core::board::{Shape, Square};

use super::hints::Hint;
use crate::{
    frame::{Command, Press},
    widgets::board::{Board, action::Action as BoardAction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes a square from o to X or back, in the pattern with this index.
    Paint(usize, Square),
    Resize(Shape),
    AskForHint,
    /// Takes a rule that works into a game.
    Play,
    AskToPrint,
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        BoardAction::Inventing(action).into()
    }
}

impl From<Action> for Press {
    fn from(action: Action) -> Self {
        BoardAction::Inventing(action).into()
    }
}

#[derive(Clone, Default)]
pub struct Ui {
    /// The painting of each size as it was left, with the latest last.
    pub(super) left: Vec<Board>,
    /// The hint that has just been given, whose squares stand out.
    pub hint: Option<Hint>,
    /// A bit for each rung of the ladder of hints that has been used at this size.
    pub(super) rungs_used: u8,
    /// Whether the reader has done anything here. Until then, nothing is fetched for printing.
    pub(super) has_acted: bool,
    /// Whether the reader has taken their rule into another mode.
    pub is_in_use: bool,
}
