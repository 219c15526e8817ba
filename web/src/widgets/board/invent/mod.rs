//! `mode="invent"`: the reader paints a rule, and the jailer tries to beat it.
//!
//! A square's *mix* is the list of X and o that the patterns put on it, which core calls its signature.

mod action;
mod controls;
mod hints;
mod mix;
mod narration;
mod picture;
mod sizes;
mod trial;
mod update;
mod view;

mod words {
    plainsight_words::catalogue!("widgets/board/invent");
}

pub use self::{
    action::{Action, Ui},
    sizes::read_draft,
    trial::{Defeat, Trial, last_step},
};
use super::{Board, action::Ui as BoardUi};
use crate::frame::{Moment, Scene};

pub fn moment(board: &Board, trial: &Trial, ui: &BoardUi, scene: Scene) -> Moment {
    let picture = picture::Picture::new(trial, ui.invent.hint, scene);
    Moment {
        bar: controls::bar(board, ui, scene),
        choices: controls::choices(board, trial, &ui.invent),
        offer: controls::offer(trial, ui, scene),
        tools: controls::tools(),
        ..Moment::new(picture, narration::narrate(trial))
    }
}
