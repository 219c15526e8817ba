//! The warden's tabs, moves and tools.

use plainsight_core::warden::Row;
use plainsight_words::{Text, t};

use super::{
    options::{Game, Panel, Side},
    picture::{MoveButton, move_label},
    state::{Action, Turn, Warden},
    words,
};
use crate::{
    frame::{Button, Control, Drawer, Drawing, Field, Scene, common, controls},
    parts::numbers::grouped,
};

pub fn bar(warden: &Warden) -> Vec<Control> {
    let side = |label, side| Button::tab(label, warden.side == side, Action::SetSide(side));
    let game = |label, game| Button::tab(label, warden.game == game, Action::SetGame(game));
    let sides = [
        side(t!(prisoner), Side::Prisoner),
        side(t!(warden), Side::Warden),
        side(t!(watch), Side::Watch),
    ];
    let games = [game(t!(coins), Game::Coins), game(t!(dice), Game::Dice)];
    vec![Control::tabs(t!(your_side), sides), Control::tabs(t!(game), games)]
}

pub fn moves(warden: &Warden, row: &Row, turn: Turn) -> Vec<Control> {
    match turn {
        // The note takes the place of the buttons, so that the stepper does not jump.
        Turn::Over => vec![Control::Note(t!(game_over))],
        Turn::Wait(piece) => {
            let label =
                if warden.side == Side::Prisoner { t!(let_warden) } else { t!(let_prisoner) };
            controls![Button::new(label, Action::Move(piece)).class("waiting")]
        }
        Turn::Choose(pieces, reply) => {
            let button = |piece| {
                let label = move_label(warden.game, row.last(), piece);
                Control::Custom(Drawing::new(MoveButton { game: warden.game, piece, label }))
            };
            let pass = reply.map(|piece| Button::new(t!(pass), Action::Move(piece)).into());
            pieces.map(button).chain(pass).collect()
        }
    }
}

/// The ring is offered to a reader who has finished a game, or has just seen a mistake.
pub fn offer(warden: &Warden, row: &Row, scene: Scene) -> Option<Button> {
    let can_show = scene.shows(Panel::Ring) && !scene.is_concealed() && !warden.shows_ring(scene);
    let is_due = can_show && (row.is_free() || warden.play.cost(scene.step) != 0);
    is_due.then(|| Button::new(t!(show_secret), Action::SetSide(Side::Watch)))
}

pub fn tools(warden: &Warden, scene: Scene) -> Vec<Control> {
    let days =
        if scene.is_concealed() { String::new() } else { grouped(warden.play.start().days()) };
    let start = warden.play.start().pieces();
    let resize = |label, length| Button::new(label, Action::Resize(length)).enabled(length > 0);
    let chips = [
        Button::new(t!(longest), Action::Longest),
        resize(t!(shorter_row), start.len() - 1),
        resize(t!(longer_row), start.len() + 1),
    ];
    let set_up = Drawer::set_up(controls![
        Field::new(t!(sentence), t!(common::use_it), Action::SetDays)
            .value(&days)
            .placeholder(Text::verbatim(grouped(1000_u32))),
        Field::new(t!(or_a_row), t!(common::use_it), Action::SetRow)
            .showing(&warden.game.letters().write(start)),
        Control::chips(None, chips),
    ]);
    controls![Button::shuffle(Action::Shuffle), set_up]
}
