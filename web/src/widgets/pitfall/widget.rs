//! The jungle as the frame sees it.

use plainsight_core::{
    parse,
    pitfall::{Level, Room, Side},
};
use plainsight_words::{Text, t};
use serde::Serialize;

use super::{
    atlas::Atlas,
    controls,
    narration::{self, bits, hex},
    options::{Panel, SCHEMA},
    picture::{Picture, TARGETS},
    state::{Action, Mode, Pitfall, Place, away, opposite, run},
    view, words,
};
use crate::{
    frame::{
        Choice, Drawing, Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values,
        Verdict, Widget, common,
    },
    parts::{
        circuit::Exercise,
        numbers::{bare_byte, is_byte_guessed},
        target::Target,
    },
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub index: Option<u8>,
    pub byte: u8,
    pub level: &'static str,
    pub screens: Option<u32>,
    pub score: Option<u32>,
}

impl Pitfall {
    /// The route is held back with the answer, so its task says where the route has led.
    fn exercise(&self, screens: u64) -> Text {
        let byte = bits(self.start);
        if self.mode == Mode::Walk {
            let tunnel = self.level == Level::Tunnel;
            return t!(exercise, byte, screens, side = self.heading, tunnel);
        }
        let (side, rooms) = self.displacement(screens);
        t!(route_exercise, byte, screens, rooms, side)
    }

    fn hint(&self, guess: &str, step: u64) -> Text {
        let (side, shifts) = match self.mode {
            Mode::Walk => (self.heading, step.saturating_mul(self.level.stride() as u64)),
            Mode::Route(_) => {
                let (side, rooms) = self.displacement(step);
                (side, rooms as u64)
            }
        };
        let mut rule = t!(recipe, side, cells = common::and(run(self.start, side).taps()));
        if self.mode == Mode::Walk && self.level == Level::Tunnel {
            rule = common::then(rule, t!(hint_tunnel));
        }
        let byte = parse::binary(guess, 8).map(|it| it as u8).or(bare_byte(guess));
        let guess = byte.map(u64::from).or(parse::whole(guess).ok());
        let after = &|rooms| away(self.start, side, rooms).byte().into();
        Exercise { width: 8, is_rightward: side == Side::Left, shifts, after }.hint(guess, rule)
    }
}

impl Widget for Pitfall {
    const NAME: &str = "pitfall";
    const SUMMARY: &str = "The 255 rooms of a jungle, each made from one byte.";
    const STEPS: &str = "Each is one screen.";
    const OPTIONS: &[Spec] = SCHEMA;
    const TARGETS: &[Target] = TARGETS;
    const STYLE: &str = view::STYLE;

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
        let Place { room, level, .. } = self.at(scene.drawn_step());
        let shows = |panel| self.shows(panel, scene);
        let narration = match &self.mode {
            _ if scene.is_concealed() => self.exercise(self.answer_step(scene)),
            Mode::Route(route) => narration::on_route(route, scene.step as usize),
            Mode::Walk => narration::walking(room, level, self.heading, shows(Panel::Byte)),
        };
        let mut atlas = Atlas::new(self, scene);
        let has_room = shows(Panel::Scene) || shows(Panel::Byte);
        let appendix = atlas.take_if(|_| has_room).map(Drawing::new);
        let picture = Picture::new(self, atlas, scene);
        let timing = picture.byte.as_ref().map(|it| it.circuit.timing());
        let mut moment = Moment { appendix, timing, ..Moment::new(picture, narration) };
        if scene.controls.is_full() {
            moment.bar.push(controls::modes(self.mode.name()));
            moment.tools = controls::tools(room, self.mode.name(), scene.is_concealed());
        }
        moment
            .bar
            .extend(self.open_tab(scene).map(|tab| controls::tabs(tab, scene.is_concealed())));
        moment
    }

    fn report(&self, scene: Scene) -> Report {
        let (Place { room, level, .. }, route) = (self.at(scene.step), self.route());
        Report {
            index: room.index().map(|index| index as u8),
            byte: room.byte(),
            level: level.word(),
            screens: route.map(|route| route.screens() as u32),
            score: route.and_then(|it| it.stops().get(scene.step as usize)).map(|stop| stop.score),
        }
    }

    fn values(&self, scene: Scene) -> Values {
        let (Place { room, level, .. }, report) = (self.at(scene.step), self.report(scene));
        Values::new(scene.is_concealed())
            .answer_if("index", report.index)
            .answer("byte", narration::hex(room))
            .answer("level", t!(level_name, is_surface = level == Level::Surface))
            .answer_if("screens", report.screens)
            .answer_if("score", report.score)
    }

    fn restarted(&self, scene: Scene) -> Option<Self> {
        let Place { room, level, .. } = self.at(scene.drawn_step());
        (self.mode == Mode::Walk).then(|| Self { start: room, level, ..self.clone() })
    }

    fn last_step(&self) -> Option<u64> {
        match &self.mode {
            Mode::Route(route) => Some(route.screens() as u64),
            Mode::Walk if self.level == Level::Surface => None,
            Mode::Walk => (0..Room::COUNT as u64)
                .find(|&step| self.ahead(step).beyond(self.level, self.heading).is_none()),
        }
    }

    fn earlier(&self) -> Option<Self> {
        let start = self
            .start
            .beyond(self.level, opposite(self.heading))
            .filter(|_| self.mode == Mode::Walk)?;
        Some(Self { start, ..self.clone() })
    }

    fn step_duration(&self, _: u64) -> u32 {
        match (&self.mode, self.level) {
            (Mode::Route(_), _) => 1100,
            (_, Level::Surface) => 1800,
            (_, Level::Tunnel) => 2800,
        }
    }

    /// A tunnel that is walled off at once has no next room to ask about.
    fn question(&self) -> Option<Text> {
        (self.last_step() != Some(0)).then(|| t!(question))
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        let step = self.answer_step(scene);
        let answer = self.at(step).room;
        Ok(if is_byte_guessed(guess, answer.byte())? {
            Verdict::Right(t!(praise, bits = bits(answer), byte = hex(answer)))
        } else {
            Verdict::Wrong(self.hint(guess, step))
        })
    }

    fn answer_step(&self, scene: Scene) -> u64 {
        scene.asked_step().min(self.last_step().unwrap_or(u64::MAX))
    }
}
