//! The tabs, the field for the message, and the tools.

use plainsight_words::t;

use super::{
    correct::TWO,
    options::{MESSAGE, Mode, NONE, digits, write_errors},
    state::{Action, Hamming},
    words,
};
use crate::{
    frame::{Button, Command, Control, Drawer, Field, Scene, common, controls},
    parts::Icon,
};

pub fn bar(hamming: &Hamming, scene: Scene) -> Vec<Control> {
    let tab = |(label, mode)| Button::tab(label, hamming.mode() == mode, Action::SetMode(mode));
    let button = if hamming.mode() == Mode::Hide { t!(hide_it) } else { t!(send) };
    let message = hamming.message().map_or("", String::as_str);
    controls![
        Control::tabs(
            t!(common::mode),
            [(t!(correct), Mode::Correct), (t!(hide), Mode::Hide)].map(tab)
        ),
        (!scene.is_concealed())
            .then(|| Field::new(t!(your_message), button, Action::SetMessage).showing(&message)),
    ]
}

/// The two answers that are not a square.
pub fn guesses() -> Vec<Control> {
    let guess = |(label, word): (_, &str)| Button::new(label, Command::Guess(word.into())).into();
    [(t!(guess_none), NONE), (t!(guess_two), TWO)].map(guess).into()
}

pub fn tools(hamming: &Hamming, scene: Scene) -> Vec<Control> {
    let delivery = match hamming {
        Hamming::Correct(delivery) => delivery,
        Hamming::Hide(secret) => {
            let mut query = form_urlencoded::Serializer::new(String::new());
            let query = query.append_pair(MESSAGE.spec.name, &secret.message).finish();
            let files = vec![Control::Extra { kind: "hiding", query }];
            return controls![Drawer::tool(Icon::Picture, t!(files), files)];
        }
    };
    if scene.is_concealed() {
        return controls![Button::shuffle(Action::Shuffle)];
    }
    let data =
        if delivery.message.is_some() { String::new() } else { digits(&delivery.sent.data()) };
    let fields = controls![
        Field::new(t!(data_field), t!(common::use_them), Action::SetData).showing(&data),
        Field::new(t!(errors_field), t!(common::use_them), Action::SetErrors)
            .showing(&write_errors(&delivery.errors)),
    ];
    controls![
        Button::tool(Icon::Clear, t!(clear), Action::Clear).enabled(!delivery.errors.is_empty()),
        Button::shuffle(Action::Shuffle),
        Drawer::set_up(fields),
    ]
}
