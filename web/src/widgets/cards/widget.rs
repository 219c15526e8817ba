//! The card trick as the frame sees it.

use plainsight_core::cards::{Card, parse_cards};
use plainsight_words::{Text, t};
use serde::Serialize;

use super::{
    controls,
    drill::card_hint,
    narration::narrate,
    options::{Mode, Panel, SCHEMA},
    phrases,
    picture::{Picture, Stack, TARGETS},
    state::{Cards, Stage},
    update::{Action, Ui},
    view, words,
};
use crate::{
    frame::{
        Drawing, Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict,
        Widget, common,
    },
    parts::target::Target,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub cards: Vec<String>,
    pub colours: String,
}

impl Widget for Cards {
    const NAME: &str = "cards";
    const SUMMARY: &str = "Five colours give away five cards.";
    const STEPS: &str = "In `watch`, 0 to 9 are the trick and 10 to 16 its working. \
        Otherwise each is one tap or answer.";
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

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene.step)?)
    }

    fn moment(&self, _: &Ui, scene: Scene) -> Moment {
        Moment {
            bar: controls::bar(self, scene),
            picture: Drawing::new(Picture::new(self, scene)),
            narration: narrate(self, scene),
            choices: controls::choices(self, scene),
            offer: controls::offer(self, scene),
            tools: controls::tools(self),
            appendix: (self.mode == Mode::Perform
                && !scene.is_concealed()
                && scene.shows(Panel::Stack)
                && scene.shows(Panel::Hand))
            .then(|| Drawing::new(Stack::new(self, scene))),
            timing: None,
        }
    }

    fn report(&self, _: Scene) -> Report {
        Report {
            cards: self.hand().iter().map(Card::to_string).collect(),
            colours: self.deck.colours(self.cut).to_string(),
        }
    }

    fn values(&self, scene: Scene) -> Values {
        let is_drilling = self.mode == Mode::Practice && scene.step < self.final_step();
        let colours = phrases::colours(&self.deck.colours(self.cut).bits());
        Values::new(scene.is_concealed() || is_drilling)
            .answer("cards", phrases::names(&self.hand()))
            .with("colours", (!is_drilling).then(|| colours.into()))
    }

    fn last_step(&self) -> Option<u64> {
        Some(self.final_step())
    }

    fn opening_step(&self) -> u64 {
        if self.mode == Mode::Perform { self.final_step() } else { 0 }
    }

    /// In Perform and Practice, each step is a tap or an answer that the reader has to give.
    fn has_stepper(&self, scene: Scene) -> bool {
        self.mode == Mode::Watch && !scene.is_concealed()
    }

    fn step_duration(&self, step: u64) -> u32 {
        if self.mode == Mode::Watch && (2..6).contains(&step) { 900 } else { 4000 }
    }

    fn question(&self) -> Option<Text> {
        (self.mode != Mode::Practice).then(|| t!(question))
    }

    fn check(&self, guess: &str, _: Scene) -> Result<Verdict, Text> {
        let cards = parse_cards(guess)?;
        for (at, &card) in cards.iter().enumerate() {
            if let Some(hint) = card_hint(self, at, card) {
                return Ok(Verdict::Wrong(common::then(t!(look_again, place = at + 1), hint)));
            }
        }
        match cards.len() {
            5 => Ok(Verdict::Right(t!(all_five))),
            count => Err(t!(not_five, count)),
        }
    }

    fn answer_step(&self, _: Scene) -> u64 {
        if self.mode == Mode::Watch { Stage::HOW - 1 } else { self.final_step() }
    }
}
