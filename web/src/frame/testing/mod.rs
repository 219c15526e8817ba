//! Tests without a browser: a reader to drive any widget, and the rules that every widget must keep.

pub mod authors;
pub mod fields;
pub mod keeping;
pub mod languages;
mod outline;
mod reader;
pub mod rules;
pub mod secrecy;
pub mod snapshot;
mod typed;
mod wander;

pub use fastrand::Rng;
pub use reader::{Reader, options};

use super::{Command, Scene, Widget};

/// What the shared tests need to be told about a widget. They find its buttons and fields themselves.
pub trait Sample: Widget {
    /// Attributes for problems that have different answers. They must go with every mode.
    const PROBLEMS: &[&str] = &["seed=1", "seed=2", "seed=3", "seed=4", "seed=5", "seed=6"];

    /// Choice options that `PROBLEMS` set, because they pick the problem and not how it is shown.
    const PROBLEM_CHOICES: &[&str] = &[];

    /// Things to type into its fields, beside its options' examples and some awkward values.
    const TYPED: &[&str] = &[];

    /// Options that hold a reader's own words, so that no short text is nonsense to them.
    const FREE_TEXT: &[&str] = &[];

    /// Words on screen that are names or data, and so are not in a catalogue.
    const UNTRANSLATED: &[&str] = &[];

    /// How many of its `answers` are the whole answer. The rest are parts of it, or clues to it.
    const WHOLE_ANSWERS: usize = usize::MAX;

    /// Every way in which a moment might spell the answer to the question. The first is a right guess.
    fn answers(&self, scene: Scene) -> Vec<String>;

    /// A random thing that the picture itself can send, such as a tap on a square.
    fn touch(&self, ui: &Self::Ui, scene: Scene, rng: &mut Rng) -> Option<Command>;

    /// What a reader would do who follows the instruction on show without a slip, if there is one.
    /// Typing the answer to the frame's question need not be given.
    fn obey(&self, _ui: &Self::Ui, _scene: Scene) -> Option<Command> {
        None
    }
}
