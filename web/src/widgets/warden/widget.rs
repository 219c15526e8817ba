//! The warden as the frame sees it.

use plainsight_words::{Text, t};
use serde::Serialize;

use super::{
    controls,
    hints::days_hint,
    narration::narrate,
    options::{Panel, SCHEMA},
    picture::{Picture, TARGETS},
    state::{Action, Ui, Warden},
    words,
};
use crate::{
    frame::{Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict, Widget},
    parts::target::Target,
    widgets::windows::read_position,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The days that are left under best play.
    pub days: String,
    pub row: String,
}

impl Widget for Warden {
    const NAME: &str = "warden";
    const SUMMARY: &str = "A game of coins or dice whose perfect play walks a de Bruijn sequence.";
    const STEPS: &str = "Each is a day: first `moves`, and then best play.";
    const OPTIONS: &[Spec] = SCHEMA;
    const TARGETS: &[Target] = TARGETS;
    const STYLE: &str = concat!(
        include_str!("../windows/style.css"),
        include_str!("../../parts/die.css"),
        include_str!("style.css")
    );

    type Panel = Panel;
    type Ui = Ui;
    type Action = Action;
    type Report = Report;

    fn title() -> Text {
        t!(title)
    }

    fn open(options: &Options, seed: Option<u64>) -> Result<Self, OpenError> {
        Ok(Self::read(options, seed)?)
    }

    fn save(&self) -> Options {
        self.write()
    }

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene.step)?)
    }

    fn moment(&self, _: &Ui, scene: Scene) -> Moment {
        let row = self.play.row(scene.step);
        let turn = self.turn(&row, scene);
        let narration = narrate(self, &row, turn.as_ref(), scene);
        let mut moment = Moment::new(Picture::new(self, &row, scene), narration);
        moment.choices = turn.map(|turn| controls::moves(self, &row, turn)).unwrap_or_default();
        if scene.controls.is_full() {
            moment.bar = controls::bar(self);
            moment.offer = controls::offer(self, &row, scene);
            moment.tools = controls::tools(self, scene);
        }
        moment
    }

    fn report(&self, scene: Scene) -> Report {
        let row = self.play.row(scene.step);
        Report { days: row.days().to_string(), row: self.game.alphabet().write(row.pieces()) }
    }

    fn values(&self, scene: Scene) -> Values {
        let row = self.play.row(scene.step);
        Values::new(scene.is_concealed())
            .answer("days", row.days())
            .given("row", self.game.letters().write(row.pieces()))
    }

    fn last_step(&self) -> Option<u64> {
        self.play.length().try_into().ok()
    }

    fn opening_step(&self) -> u64 {
        self.play.last_move()
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        !scene.is_concealed()
    }

    fn step_duration(&self, _: u64) -> u32 {
        if self.has_working() { 4000 } else { 1400 }
    }

    /// The game waits while the answer is held back, so the question can be asked on every side.
    fn question(&self) -> Option<Text> {
        Some(t!(question))
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        let row = self.play.row(scene.step);
        let said = read_position(guess, 1 << 127)?;
        Ok(days_hint(self.game, &row, said).map_or(Verdict::Right(t!(right)), Verdict::Wrong))
    }

    fn answer_step(&self, scene: Scene) -> u64 {
        scene.step
    }
}
