//! The register as the frame sees it.

use plainsight_core::parse;
use plainsight_words::{Text, t};
use serde::Serialize;

use super::{
    controls,
    conventions::Alternatives,
    narration,
    options::{Panel, SCHEMA},
    picture::{Picture, TARGETS},
    spellings::Spellings,
    state::{Action, Lfsr},
    view, words,
};
use crate::{
    frame::{
        Drawing, Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict,
        Widget, common,
    },
    parts::{circuit::Exercise, numbers::is_guessed, target::Target},
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub state: String,
    pub period: String,
}

impl Widget for Lfsr {
    const NAME: &str = "lfsr";
    const SUMMARY: &str = "A linear feedback shift register, with taps that can be moved.";
    const STEPS: &str = "Each is one shift, without end.";
    const OPTIONS: &[Spec] = SCHEMA;
    const TARGETS: &[Target] = TARGETS;
    const STYLE: &str = view::STYLE;

    type Panel = Panel;
    type Ui = Alternatives;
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

    fn update(
        &mut self,
        ui: &mut Alternatives,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene)?)
    }

    fn moment(&self, ui: &Alternatives, scene: Scene) -> Moment {
        let now = self.at(scene.drawn_step());
        let narration = if scene.is_concealed() {
            let task = t!(exercise, state = narration::state(now), steps = scene.asked_step());
            let are_taps_shown = scene.shows(Panel::Circuit) || scene.shows(Panel::Rule);
            if are_taps_shown { task } else { common::then(narration::rule(now), task) }
        } else {
            narration::narrate(self.start, now, scene.step)
        };
        let picture = Picture::new(self, scene);
        let timing = picture.circuit.as_ref().map(|it| it.timing());
        let mut moment = Moment { timing, ..Moment::new(picture, narration) };
        if scene.controls.is_full() {
            moment.bar.extend(controls::forms(now.wiring()));
            moment.tools = controls::tools(self, now, ui, scene.is_concealed());
        }
        moment.bar.extend(self.open_tab(scene).map(|tab| controls::tabs(tab, self.has_rings())));
        moment.appendix =
            self.shows_spellings(scene).then(|| Drawing::new(Spellings::of(self.start)));
        moment
    }

    fn report(&self, scene: Scene) -> Report {
        Report {
            state: self.at(scene.step).state().to_string(),
            period: self.start.period().to_string(),
        }
    }

    fn values(&self, scene: Scene) -> Values {
        Values::new(scene.is_concealed())
            .answer("state", narration::state(self.at(scene.step)))
            .given("period", self.start.period())
    }

    fn restarted(&self, scene: Scene) -> Option<Self> {
        Some(Self { start: self.at(scene.drawn_step()), ..*self })
    }

    fn last_step(&self) -> Option<u64> {
        None
    }

    fn earlier(&self) -> Option<Self> {
        Some(Self { start: self.start.back(), ..*self })
    }

    fn step_duration(&self, _: u64) -> u32 {
        1800
    }

    fn question(&self) -> Option<Text> {
        Some(t!(question))
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        let (answer, width) = (self.at(scene.asked_step()), self.start.polynomial().width());
        if is_guessed(guess, answer.state() as u64, width)? {
            return Ok(Verdict::Right(t!(right, state = narration::state(answer))));
        }
        let (layout, xnor) = (answer.wiring().layout(), narration::is_xnor(answer.wiring()));
        if !layout.is_fibonacci() {
            return Ok(Verdict::Wrong(t!(wrong_galois)));
        }
        let guess = parse::binary(guess, width).map(|it| it as u64).or(parse::whole(guess).ok());
        let after = &|step| self.at(step).state() as u64;
        let is_rightward = layout.is_rightward();
        let exercise = Exercise { width, is_rightward, shifts: scene.asked_step(), after };
        let cells = common::and(answer.polynomial().taps());
        let rule = t!(recipe, xnor, cells, rightward = is_rightward);
        Ok(Verdict::Wrong(exercise.hint(guess, rule)))
    }
}
