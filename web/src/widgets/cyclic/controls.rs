//! The figure's own controls.

use plainsight_core::debruijn::Endian;
use plainsight_words::t;

use super::{
    state::{Action, Cyclic, full_length},
    view::Start,
    words,
};
use crate::{
    frame::{Button, Control, Drawer, Drawing, Field, Scene, common, controls},
    parts::Icon,
};

pub fn bar(state: &Cyclic, scene: Scene) -> Vec<Control> {
    let tab =
        |(label, endian)| Button::tab(label, state.endian == endian, Action::SetEndian(endian));
    let orders = [(t!(little_endian), Endian::Little), (t!(big_endian), Endian::Big)];
    let value = Field::new(t!(value_field), t!(common::find), Action::SetValue);
    controls![
        value.showing(&state.value.text),
        scene.controls.is_full().then(|| Control::tabs(t!(byte_order), orders.map(tab))),
    ]
}

/// The two ways to mend a value of the wrong width.
pub fn choices(state: &Cyclic, scene: Scene) -> Vec<Control> {
    let (n, width) = (state.pattern.n(), state.letters().chars().count());
    if width == n || scene.step < state.last() {
        return Vec::new();
    }
    controls![
        state.first_bytes().map(|it| Button::new(t!(use_first_bytes, n), Action::SetValue(it))),
        Button::new(t!(use_n, n = width), Action::SetN(width.to_string())),
    ]
}

pub fn tools(state: &Cyclic) -> Vec<Control> {
    let field = |label, action: fn(String) -> Action| Field::new(label, t!(common::use_it), action);
    let length = full_length(&state.pattern).min(state.length.into()) as u64;
    let start = Start { pattern: state.pattern.clone(), length };
    let copy = controls![
        Control::Custom(Drawing::new(start)),
        field(t!(length_field), Action::SetLength).showing(&state.length),
    ];
    controls![
        Drawer::tool(Icon::Paste, t!(pattern_tool), copy),
        Drawer::set_up(controls![
            field(t!(n_field), Action::SetN).showing(&state.pattern.n()),
            field(t!(alphabet_field), Action::SetAlphabet).showing(&state.alphabet.text),
        ]),
        Button::shuffle(Action::Shuffle),
    ]
}
