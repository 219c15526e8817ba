//! The de Bruijn figure as the frame sees it.

use plainsight_words::{Text, t};
use serde::Serialize;

use super::{
    action::{Action, Ui},
    controls, deferred, hints, narration,
    options::{Mode, Panel, SCHEMA, SEQUENCE},
    picture::{Asides, TARGETS, Walk},
    state::Debruijn,
    view, words,
};
use crate::{
    frame::{Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict, Widget},
    parts::target::Target,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub position: String,
    pub window: String,
}

impl Widget for Debruijn {
    const NAME: &str = "debruijn";
    const SUMMARY: &str =
        "A de Bruijn sequence to walk round, build, search and compare, or your own to check.";
    const STEPS: &str = "Each moves the window one place. In `find` they are the working, 0 to 3, \
        and in `scan` they are its operations.";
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
        Self::read(options, seed)
    }

    fn save(&self) -> Options {
        self.write()
    }

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        self.act(ui, action, scene)
    }

    fn moment(&self, ui: &Ui, scene: Scene) -> Moment {
        let asides = Asides::new(self, ui, scene);
        Moment {
            bar: controls::bar(self, &asides, scene),
            tools: controls::tools(self, scene),
            ..Moment::new(Walk::new(self, &asides, scene), narration::walk(self, scene))
        }
    }

    fn is_deferred(&self, ui: &Ui, scene: Scene) -> bool {
        deferred::is_deferred(self, ui, scene)
    }

    fn deferred_moment(&self, ui: &Ui, scene: Scene) -> Moment {
        deferred::moment(self, ui, scene)
    }

    fn report(&self, scene: Scene) -> Report {
        if let Some(trick) = self.trick() {
            return Report { position: trick.bit().to_string(), window: trick.window() };
        }
        let window = self.alphabet.write(&self.window(scene.step));
        Report { position: self.position(scene.step).to_string(), window }
    }

    fn values(&self, scene: Scene) -> Values {
        let asks = |for_window: bool| {
            scene.is_concealed() && self.mode == Mode::Find && self.is_by_position == for_window
        };
        let position = self.trick().map_or_else(|| self.position(scene.step), |it| it.bit().into());
        let window = self.report(scene).window;
        Values::new(false)
            .with("position", (!asks(false)).then(|| position.into()))
            .with("window", (!asks(true)).then(|| window.into()))
    }

    fn restarted(&self, scene: Scene) -> Option<Self> {
        matches!(self.mode, Mode::Walk | Mode::Compare).then(|| {
            let mut moved = self.clone();
            moved.move_to(self.position(scene.step), self.is_by_position);
            moved
        })
    }

    fn last_step(&self) -> Option<u64> {
        self.final_step()
    }

    fn opening_step(&self) -> u64 {
        self.first_step()
    }

    fn earlier(&self) -> Option<Self> {
        self.final_step().is_none().then(|| {
            let mut earlier = self.clone();
            earlier.move_to(self.reel.before(self.start, 1), self.is_by_position);
            earlier
        })
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        match self.mode {
            Mode::Find => !scene.is_concealed(),
            Mode::Walk => self.flawed().is_none(),
            _ => true,
        }
    }

    fn step_duration(&self, _: u64) -> u32 {
        if self.mode == Mode::Scan { 2800 } else { 1400 }
    }

    fn question(&self) -> Option<Text> {
        match self.mode {
            Mode::Build | Mode::Scan => None,
            _ if self.flawed().is_some() => None,
            Mode::Find if self.is_by_position => Some(t!(ask_window)),
            Mode::Find => Some(t!(ask_position)),
            Mode::Walk | Mode::Compare => Some(t!(ask_next)),
        }
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        hints::judge(self, guess, scene.step)
    }

    fn answer_step(&self, scene: Scene) -> u64 {
        if self.mode == Mode::Find { self.first_step() } else { scene.step }
    }

    fn secrets(&self) -> &'static [Spec] {
        if self.reel.own.is_some() { &[SEQUENCE.spec] } else { &[] }
    }
}
