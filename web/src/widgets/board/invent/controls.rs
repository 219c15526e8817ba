//! The tabs, choices and tools of an inventor.

use plainsight_core::board::Shape;
use plainsight_words::{Text, t};

use super::{
    action::{Action, Ui},
    sizes::sizes,
    trial::Trial,
    words,
};
use crate::{
    frame::{Button, Control, Scene, controls},
    parts::Icon,
    widgets::board::{
        action::{Action as BoardAction, Ui as BoardUi},
        controls::modes,
        options::{COLS, ROWS, RULE},
        state::{Board, Mode},
        words as board_words,
    },
};

/// A figure that is not `full` keeps to the size that its page gives.
fn has_sizes(ui: &BoardUi, scene: Scene) -> bool {
    scene.controls.is_full() || (scene.controls.has_stepper() && !ui.is_size_given)
}

pub fn bar(board: &Board, ui: &BoardUi, scene: Scene) -> Vec<Control> {
    let tab = |shape: Shape| {
        Button::tab(Text::verbatim(shape), shape == board.shape(), Action::Resize(shape))
    };
    controls![
        scene.controls.is_full().then(|| modes(board, scene)),
        has_sizes(ui, scene).then(|| Control::tabs(t!(size), sizes().map(tab))),
    ]
}

/// What can be done with a rule that works.
pub fn choices(board: &Board, trial: &Trial, ui: &Ui) -> Vec<Control> {
    if !trial.works {
        return Vec::new();
    }
    let names = [ROWS.spec.name, COLS.spec.name, RULE.spec.name];
    let query = board.write().filtered(&|name| names.contains(&name)).query("board");
    controls![
        Button::new(t!(encode_with_it), BoardAction::SetMode(Mode::Encode)),
        Button::new(t!(decode_with_it), BoardAction::SetMode(Mode::Decode)),
        Button::new(t!(play_with_it), Action::Play),
        if ui.has_acted {
            Control::Extra { kind: "print", query }
        } else {
            Button::new(t!(put_on_paper), Action::AskToPrint).into()
        },
    ]
}

pub fn offer(trial: &Trial, ui: &BoardUi, scene: Scene) -> Option<Button> {
    if !trial.works {
        return Some(Button::new(t!(hint), Action::AskForHint));
    }
    let larger = sizes().find(|it| it.size() > trial.draft.shape().size());
    let shape = larger.filter(|_| has_sizes(ui, scene))?;
    Some(Button::new(t!(try_larger, shape = shape.to_string()), Action::Resize(shape)))
}

pub fn tools() -> Vec<Control> {
    controls![
        Button::shuffle(BoardAction::Shuffle),
        Button::tool(Icon::Clear, t!(board_words::clear), BoardAction::Clear),
    ]
}
