//! What a widget declares.

use std::fmt::Debug;

use plainsight_words::Text;
use serde::Serialize;

use super::{
    choice::Choice,
    command::WidgetAction,
    moment::Moment,
    options::Options,
    outcome::{Outcome, Verdict},
    scene::Scene,
    schema::Spec,
    values::Values,
    work::{OpenError, Refusal},
};
use crate::parts::target::Target;

/// A widget. The type itself is its state, which is exactly what is saved: for every state that
/// actions can reach, `open(save(state)) == state`. It is pure, and is tested without a browser.
pub trait Widget: Clone + PartialEq + Debug + 'static {
    /// The name in `<plainsight-NAME>`.
    const NAME: &str;
    /// One sentence on what it is, for the reference.
    const SUMMARY: &str;
    /// What its steps are, for the reference.
    const STEPS: &str;
    /// Its own options: the `SCHEMA` that `options!` writes.
    const OPTIONS: &[Spec];
    /// The kinds of thing in its picture that have names: the `TARGETS` that `targets!` writes.
    const TARGETS: &[Target];
    /// Its stylesheet, which follows the frame's.
    const STYLE: &str;

    /// The panels that `show` can name. The frame adds `narration`.
    type Panel: Choice;
    /// What is not saved: a star in the hand, a chosen tool, and the data of modes that were left.
    type Ui: Clone + Default + 'static;
    /// What a reader can do to it.
    type Action: WidgetAction;
    /// The element's `result`.
    type Report: Serialize;

    /// What a screen reader calls it.
    fn title() -> Text;

    /// Reads its options. `seed` fills in whatever is not given; with none, a fixed example does.
    fn open(options: &Options, seed: Option<u64>) -> Result<Self, OpenError>;

    /// Its own options, such that [`open`](Self::open) gives it back.
    fn save(&self) -> Options;

    /// The `Ui` that a figure with these attributes starts with. A figure returns to it whenever the
    /// page or Reset replaces the state, so a `Ui` never outlives the state that it was made for.
    fn new_ui(_attributes: &Options) -> Self::Ui {
        Self::Ui::default()
    }

    /// Puts down whatever is in the reader's hand. The frame calls it when the reader does anything
    /// but one of the widget's own actions, such as stepping or asking to try the puzzle.
    fn release(_ui: &mut Self::Ui) {}

    /// Carries out an action. If it is refused, its changes to the state and to `ui` are dropped.
    fn update(
        &mut self,
        ui: &mut Self::Ui,
        action: Self::Action,
        scene: Scene,
    ) -> Result<Outcome, Refusal>;

    /// What is on show. This is the one place that does the working and holds an answer back.
    fn moment(&self, ui: &Self::Ui, scene: Scene) -> Moment;

    /// Whether this view is one that few figures open with, such as a game. Its code is then fetched on
    /// first use. Run `cargo xtask generate` after giving a widget this method.
    fn is_deferred(&self, _ui: &Self::Ui, _scene: Scene) -> bool {
        false
    }

    /// Takes the place of [`moment`](Self::moment) in a view that [is deferred](Self::is_deferred).
    fn deferred_moment(&self, ui: &Self::Ui, scene: Scene) -> Moment {
        self.moment(ui, scene)
    }

    /// What a page's script is told.
    fn report(&self, scene: Scene) -> Self::Report;

    /// Every field of the report, as the figure writes it.
    fn values(&self, scene: Scene) -> Values;

    /// The state that starts from what this step shows, such as the coins after the flip. A follower
    /// opens it. If there is none, a follower opens this state at this step.
    fn restarted(&self, _scene: Scene) -> Option<Self> {
        None
    }

    /// The number of the last step, or `None` for an endless walk.
    fn last_step(&self) -> Option<u64>;

    /// The step to show when `step` is not given.
    fn opening_step(&self) -> u64 {
        0
    }

    /// The same walk begun one step earlier, if Back may go on past step 0.
    fn earlier(&self) -> Option<Self> {
        None
    }

    /// Whether the reader may step. In a game the steps are turns, which have to be played; and where
    /// the steps are nothing but working, they wait with the answer.
    fn has_stepper(&self, _scene: Scene) -> bool {
        true
    }

    /// How many milliseconds this step lasts when played. The default allows for reading a sentence.
    fn step_duration(&self, _step: u64) -> u32 {
        2800
    }

    /// The step that playing goes on to. A long walk may leap.
    fn played_after(&self, step: u64) -> u64 {
        step.saturating_add(1)
    }

    /// What the reader is asked while the answer is held back. A mode that sets its own task, such as
    /// a game or a drill, has no question, and there the `answer` option has no effect.
    fn question(&self) -> Option<Text>;

    /// Judges a guess at the question. An `Err` says why the guess could not be read.
    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text>;

    /// The step that shows the answer to the question.
    fn answer_step(&self, scene: Scene) -> u64 {
        self.last_step().unwrap_or(scene.asked_step())
    }

    /// Whether a game now holds a secret that going back would show, so that Undo and Reset must wait.
    fn is_locked(&self, _scene: Scene) -> bool {
        false
    }

    /// The options that spell out the answer or the secret. While it is held back, links seal them.
    fn secrets(&self) -> &'static [Spec] {
        &[]
    }
}
