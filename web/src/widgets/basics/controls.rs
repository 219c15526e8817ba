//! The tabs and tools of the basics.

use plainsight_words::{notation, t};

use super::{
    options::{Direction, Operation, SIDES, Topic, hexadecimal, joined},
    state::{Action, Basics},
    words,
};
use crate::frame::{Button, Choice, Control, Drawer, Field, Press, Scene, common, controls};

pub fn bar(basics: &Basics, scene: Scene) -> Vec<Control> {
    if !scene.controls.is_full() {
        return Vec::new();
    }
    let tab = |&topic: &Topic| {
        let label = match topic {
            Topic::Parity => t!(parity_tab),
            Topic::Binary => t!(binary_tab),
            Topic::Hexadecimal => t!(hexadecimal_tab),
            Topic::Xor => t!(xor_tab),
            Topic::Clock => t!(clock_tab),
        };
        Button::tab(label, topic == basics.topic, Action::SetTopic(topic))
    };
    controls![Control::tabs(t!(topic), Topic::ALL.iter().map(tab)), tasks(basics, scene)]
}

/// The tabs within a topic. One direction's problem is the other's answer, so those tabs wait with it.
fn tasks(basics: &Basics, scene: Scene) -> Option<Control> {
    let direction =
        |label, it| Button::tab(label, it == basics.direction, Action::SetDirection(it));
    let operation =
        |label, it| Button::tab(label, it == basics.clock.operation, Action::SetOperation(it));
    let tabs = match basics.topic {
        Topic::Binary | Topic::Hexadecimal if !scene.is_concealed() => vec![
            direction(t!(read_tab), Direction::Read),
            direction(t!(write_tab), Direction::Write),
        ],
        Topic::Clock => vec![
            operation(t!(add_tab), Operation::Add),
            operation(t!(multiply_tab), Operation::Multiply),
            operation(t!(subtract_tab), Operation::Subtract),
        ],
        _ => return None,
    };
    Some(Control::tabs(t!(task), tabs))
}

/// A figure that has steps but no tools offers a new problem once this one is finished.
pub fn offer(basics: &Basics, scene: Scene) -> Option<Button> {
    let has_no_tools = scene.controls.has_stepper() && !scene.controls.is_full();
    (has_no_tools && basics.is_finished(scene))
        .then(|| Button::new(t!(another), Press::seeded(Action::Shuffle)))
}

pub fn tools(basics: &Basics, scene: Scene) -> Vec<Control> {
    let (label, value) = match basics.topic {
        Topic::Parity => (t!(coins_field), notation::coins(&basics.coins.letters(SIDES))),
        Topic::Binary => (t!(number_field), basics.number.value.to_string()),
        Topic::Hexadecimal => (t!(byte_field), hexadecimal(basics.byte)),
        Topic::Xor => (t!(rows_field), joined(&basics.rows, " ")),
        Topic::Clock => (t!(numbers_field), joined(&basics.clock.numbers, " ")),
    };
    let size = Field::new(t!(size_field), t!(common::use_it), Action::SetSize);
    let fields = controls![
        Field::new(label, t!(common::use_it), Action::SetProblem).showing(&value),
        (basics.topic == Topic::Clock).then(|| size.showing(&basics.clock.size)),
    ];
    controls![
        Button::shuffle(Action::Shuffle),
        (!scene.is_concealed()).then(|| Drawer::set_up(fields))
    ]
}
