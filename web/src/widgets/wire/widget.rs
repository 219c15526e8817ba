//! The wire as the frame sees it.

use plainsight_core::module::Real;
use plainsight_words::{Text, notation, t};
use serde::Serialize;

use super::{
    narration,
    options::{Panel, SCHEMA},
    picture::{Picture, TARGETS},
    state::{Ui, Wire},
    update::Action,
    view, words,
};
use crate::{
    frame::{
        Button, Drawer, Field, Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values,
        Verdict, Widget, common, controls,
    },
    parts::{Icon, target::Target},
    widgets::relay::Phase,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub spike: String,
    pub received: String,
}

impl Widget for Wire {
    const NAME: &str = "wire";
    const SUMMARY: &str = "One spike on a noisy wire carries any number.";
    const STEPS: &str = "0 is the scene; then the sender’s sum, the gap and her move; then the \
        receiver’s sum, and what he reads.";
    const OPTIONS: &[Spec] = SCHEMA;
    const TARGETS: &[Target] = TARGETS;
    const STYLE: &str = view::STYLE;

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

    fn release(ui: &mut Ui) {
        ui.stroke.clear();
    }

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene)?)
    }

    fn moment(&self, ui: &Ui, scene: Scene) -> Moment {
        let offer = || match self.disturbed {
            None => Button::new(t!(nudge), Action::Nudge),
            Some(_) => Button::new(t!(resend), Action::Resend),
        };
        let message = Field::new(t!(message_field), t!(common::use_it), Action::SetMessage);
        let points = Field::new(t!(points_field), t!(common::use_them), Action::SetNoise);
        Moment {
            bar: self.plan().bar(scene),
            offer: (self.plan().phase(scene) == Phase::Named).then(offer),
            tools: controls![
                message.value(&self.message.text).placeholder(t!(message_examples)),
                Button::shuffle(Action::Shuffle),
                Button::tool(Icon::Clear, t!(flatten), Action::Flatten),
                Drawer::set_up(controls![
                    points
                        .value(&self.noise.text)
                        .taking_tables()
                        .placeholder(Text::verbatim("0:0 1:2 3:0"))
                ]),
            ],
            ..Moment::new(Picture::new(self, ui, scene), narration::narrate(self, scene))
        }
    }

    fn report(&self, _: Scene) -> Report {
        let sums = self.sums();
        Report { spike: sums.spike.to_string(), received: sums.received.to_string() }
    }

    fn values(&self, scene: Scene) -> Values {
        let sums = self.sums();
        Values::new(scene.is_concealed())
            .answer("spike", narration::exact(&sums.spike))
            .answer("received", narration::exact(&sums.received))
    }

    fn last_step(&self) -> Option<u64> {
        Some(self.plan().step(Phase::Named))
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        !scene.is_concealed()
    }

    fn question(&self) -> Option<Text> {
        Some(if self.spike_column().is_some() { t!(question) } else { t!(question_out_of_reach) })
    }

    fn check(&self, guess: &str, _: Scene) -> Result<Verdict, Text> {
        Ok(narration::judge(self, &notation::read_decimal(guess).parse::<Real>()?))
    }

    fn answer_step(&self, _: Scene) -> u64 {
        self.plan().step(Phase::Moved)
    }
}
