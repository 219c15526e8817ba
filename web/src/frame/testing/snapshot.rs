//! The moments of each widget's example, as text in `web/snapshots/`. After a change that is meant,
//! `UPDATE_EXPECT=1 cargo test -p plainsight-web` writes them again.

use std::fmt::Write;

use expect_test::expect_file;

use super::{Reader, Sample, outline::Node};
use crate::frame::{Button, Control, Moment};

/// A longer walk is followed only this far.
const MOST_STEPS: u64 = 40;

pub fn the_example_has_not_changed<W: Sample>() {
    let mut reader = Reader::<W>::of("");
    let last = reader.state().last_step().unwrap_or(8);
    let mut text = String::from("# What is said at each step\n\n");
    for step in 0..=last.min(MOST_STEPS) {
        writeln!(text, "{step}. {}", reader.go(step).narration()).unwrap();
    }
    for step in [0, last / 2, last] {
        write!(text, "\n# Step {step}\n\n{}", describe(reader.go(step).moment())).unwrap();
    }
    let asked = Reader::<W>::of("answer=ask");
    let question = asked.state().question().map(|it| format!("question: {it}\n"));
    write!(text, "\n# Held back\n\n{}{}", question.unwrap_or_default(), describe(asked.moment()))
        .unwrap();
    expect_file![format!("{}/snapshots/{}.txt", env!("CARGO_MANIFEST_DIR"), W::NAME)]
        .assert_eq(&text);
}

fn describe(moment: &Moment) -> String {
    let Moment { bar, picture, narration, choices, offer, tools, appendix, timing } = moment;
    let lines = [
        ("bar", row(bar)),
        ("picture", Node::of(picture).print(0)),
        ("narration", narration.to_string()),
        ("choices", row(choices)),
        ("offer", offer.iter().map(button).collect()),
        ("tools", row(tools)),
        ("appendix", appendix.iter().map(|it| Node::of(it).print(0)).collect()),
        ("timing", timing.unwrap_or_default().into()),
    ];
    let said = lines.iter().filter(|(_, value)| !value.is_empty());
    said.map(|(name, value)| format!("{name}: {value}\n")).collect()
}

fn row(controls: &[Control]) -> String {
    let control = |control: &Control| match control {
        Control::Button(it) => button(it),
        Control::Group(it) => {
            format!("({})", Vec::from_iter(it.buttons.iter().map(button)).join(" "))
        }
        Control::Field(it) => {
            let placeholder = it.placeholder.iter().map(|it| format!("{it:?}")).collect::<String>();
            format!("<{} {placeholder} [{}]>", it.label, it.button)
        }
        Control::Drawer(it) => format!("\n  {} opens {}", button(&it.button), row(&it.contents)),
        Control::Note(it) => format!("{it:?}"),
        Control::Extra { kind, query } => format!("{kind}?{query}"),
        Control::Custom(it) => Node::of(it).print(4),
    };
    Vec::from_iter(controls.iter().map(control)).join(" ").replace(" \n", "\n")
}

fn button(button: &Button) -> String {
    let label = button.label.iter().chain(&button.name).next().map(ToString::to_string);
    let state = match (button.pressed, button.is_disabled) {
        (Some(true), _) => " (chosen)",
        (_, true) => " (disabled)",
        _ => "",
    };
    format!("[{}{state}]", label.unwrap_or_default())
}
