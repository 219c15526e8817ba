//! The views whose code is fetched on first use: the game, Practice and Invent.

use plainsight_words::t;

use super::{
    action::Ui,
    controls,
    game::{Game, Turn},
    invent::{self, Trial},
    picture::Curtain,
    practice::Practice,
    state::Board,
    words,
    working::Working,
};
use crate::frame::{Drawing, Moment, Scene};

pub fn moment(board: &Board, ui: &Ui, scene: Scene) -> Moment {
    if let Some(trial) = Trial::at(board, scene.step) {
        return invent::moment(board, &trial, ui, scene);
    }
    let game = Game::at(board, scene.step);
    let narration = match (game, Practice::at(board, scene.step)) {
        (Some(game), _) if !ui.is_holding_star => game.narrate(ui.is_friend_remote),
        (_, Some(practice)) if !ui.is_holding_star => practice.narrate(),
        _ => t!(holding_star),
    };
    let mut moment = Moment {
        bar: controls::bar_for_turns(board, ui, scene),
        choices: controls::choices(board, ui, scene),
        ..board.staged(&Working::new(board, scene), narration, ui, scene)
    };
    if game.is_some_and(|game| game.turn == Turn::HandOver) {
        moment.picture = Drawing::new(Curtain { is_short: ui.is_friend_remote });
        moment.timing = None;
    }
    moment
}
