//! Hamming codes as the frame sees them.

use plainsight_core::hamming::Status;
use plainsight_words::{Argument, Text, t};
use serde::Serialize;

use super::{
    controls,
    correct::text_of,
    options::{DATA, ERRORS, MESSAGE, MODE, Panel, SCHEMA, digits},
    picture::TARGETS,
    state::{Action, Hamming, Ui},
    view, words,
};
use crate::{
    frame::{
        Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict, Widget,
        yes_or_no,
    },
    parts::target::Target,
};

/// A field that belongs to the other mode is `None`.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The block as it arrives.
    pub bits: Option<String>,
    pub status: Option<&'static str>,
    pub square: Option<usize>,
    /// The data as the receiver reads it.
    pub data: Option<String>,
    pub fooled: Option<bool>,
    /// The text that the receiver reads, or that is hidden.
    pub message: Option<String>,
    pub blocks: Option<usize>,
    pub changed: Option<usize>,
    pub plain: Option<usize>,
}

impl Widget for Hamming {
    const NAME: &str = "hamming";
    const SUMMARY: &str =
        "The chessboard's counts mend a scratched message, or hide one in a picture.";
    const STEPS: &str = "In `correct`, 0 shows every count; then come each pattern, the total and the \
        verdict. In `hide`, 0 is the picture before, then each block has a step, and the last is the picture after.";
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
        Ok(Self::read(MODE.chosen(options)?, options, seed)?)
    }

    fn save(&self) -> Options {
        self.write()
    }

    fn new_ui(attributes: &Options) -> Ui {
        Ui::new(attributes)
    }

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene)?)
    }

    fn moment(&self, ui: &Ui, scene: Scene) -> Moment {
        let mut moment = match self {
            Self::Correct(delivery) => delivery.moment(scene),
            Self::Hide(secret) => secret.moment(ui.pattern, scene),
        };
        if scene.controls.is_full() {
            (moment.bar, moment.tools) = (controls::bar(self, scene), controls::tools(self, scene));
        }
        if scene.is_asking() {
            moment.choices = controls::guesses();
        }
        moment
    }

    fn report(&self, _: Scene) -> Report {
        match self {
            Self::Correct(delivery) => {
                let received = delivery.received();
                let data = received.decode();
                let text = data.as_ref().filter(|_| delivery.message.is_some());
                Report {
                    bits: Some(received.to_string()),
                    status: Some(match received.status() {
                        Status::Clean => "clean",
                        Status::Corrected(_) => "corrected",
                        _ => "double",
                    }),
                    square: delivery.blamed().map(|square| square.number()),
                    data: data.as_deref().map(digits),
                    fooled: Some(delivery.is_fooled()),
                    message: text.map(|data| text_of(&delivery.letters(data))),
                    ..Report::default()
                }
            }
            Self::Hide(secret) => {
                let plan = secret.plan();
                Report {
                    message: Some(secret.message.clone()),
                    blocks: Some(secret.blocks()),
                    changed: Some(plan.changes().count()),
                    plain: Some(plan.plain_changes()),
                    ..Report::default()
                }
            }
        }
    }

    fn values(&self, scene: Scene) -> Values {
        let report = self.report(scene);
        let (status, square) = match self {
            Self::Correct(delivery) => {
                let status = match delivery.received().status() {
                    Status::Clean => t!(status_clean),
                    Status::Corrected(_) => t!(status_corrected),
                    _ => t!(status_double),
                };
                (Some(status), delivery.blamed())
            }
            Self::Hide(_) => (None, None),
        };
        Values::new(scene.is_concealed())
            .with("bits", report.bits.map(Argument::from))
            .answer_if("status", status)
            .answer_if("square", square)
            .answer_if("data", report.data)
            .answer_if("fooled", report.fooled.map(yes_or_no))
            .answer_if("message", report.message)
            .answer_if("blocks", report.blocks)
            .answer_if("changed", report.changed)
            .answer_if("plain", report.plain)
    }

    fn last_step(&self) -> Option<u64> {
        Some(match self {
            Self::Correct(delivery) => delivery.last_step(),
            Self::Hide(secret) => secret.blocks() as u64 + 1,
        })
    }

    /// Once a few blocks have shown how it goes, the rest hurry by.
    fn step_duration(&self, step: u64) -> u32 {
        let is_routine = matches!(self, Self::Hide(it) if (3..=it.blocks() as u64).contains(&step));
        if is_routine { 350 } else { 3200 }
    }

    fn question(&self) -> Option<Text> {
        matches!(self, Self::Correct(_)).then(|| t!(question))
    }

    fn check(&self, guess: &str, _: Scene) -> Result<Verdict, Text> {
        match self {
            Self::Correct(delivery) => delivery.judge(guess),
            Self::Hide(_) => Err(t!(nothing_asked)),
        }
    }

    /// The block as it was sent would give the scratch away too.
    fn secrets(&self) -> &'static [Spec] {
        &[MESSAGE.spec, DATA.spec, ERRORS.spec]
    }
}
