//! The crash offset as the frame sees it.

use plainsight_core::Integer;
use plainsight_words::{Text, notation, t};
use serde::Serialize;

use super::{
    controls,
    options::{Panel, SCHEMA},
    picture::{Picture, TARGETS, narrate},
    state::{Action, Cyclic},
    words,
};
use crate::{
    frame::{Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict, Widget},
    parts::target::Target,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub letters: String,
    /// There is none if the value is not in the pattern.
    pub offset: Option<String>,
}

impl Widget for Cyclic {
    const NAME: &str = "cyclic";
    const SUMMARY: &str =
        "From the value that a debugger printed to its offset in a de Bruijn pattern.";
    const STEPS: &str = "0 is the value, 1 its bytes in memory, 2 their letters, and 3 the offset. \
        A value that is given as letters has only the last two, as 0 and 1.";
    const OPTIONS: &[Spec] = SCHEMA;
    const TARGETS: &[Target] = TARGETS;
    const STYLE: &str = include_str!("style.css");

    type Panel = Panel;
    type Ui = ();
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

    fn update(&mut self, (): &mut (), action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(action, scene)?)
    }

    fn moment(&self, (): &(), scene: Scene) -> Moment {
        Moment {
            bar: controls::bar(self, scene),
            choices: controls::choices(self, scene),
            tools: controls::tools(self),
            ..Moment::new(Picture::new(self, scene), narrate(self, scene))
        }
    }

    fn report(&self, _: Scene) -> Report {
        Report { letters: self.letters(), offset: self.offset().ok().map(|it| it.to_string()) }
    }

    fn values(&self, scene: Scene) -> Values {
        Values::new(scene.is_concealed())
            .answer("letters", self.letters())
            .answer_if("offset", self.offset().ok())
    }

    fn last_step(&self) -> Option<u64> {
        Some(self.last())
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        !scene.is_concealed()
    }

    fn question(&self) -> Option<Text> {
        self.offset().is_ok().then(|| t!(ask_offset))
    }

    fn check(&self, guess: &str, _: Scene) -> Result<Verdict, Text> {
        let (offset, n) = (self.offset()?, self.pattern.n());
        let guessed = guess.parse::<Integer>()?.to_u128();
        let guessed = guessed.ok_or_else(|| t!(not_an_offset, text = notation::quote(guess)))?;
        let there = self.pattern.excerpt(guessed, n as u16).unwrap_or_default();
        Ok(Verdict::Wrong(match guessed {
            _ if guessed == offset => return Ok(Verdict::Right(t!(right))),
            _ if there.chars().rev().eq(self.letters().chars()) => t!(back_to_front, there),
            _ if guessed == offset + 1 => t!(count_from_zero),
            _ if there.is_empty() => t!(past_the_end),
            _ => t!(other_letters, there),
        }))
    }
}
