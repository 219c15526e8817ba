//! The board as the frame sees it.

use plainsight_core::board::rule::Step;
use plainsight_words::{Text, notation, t};
use serde::Serialize;

use super::{
    action::{Action, Ui},
    controls, deferred,
    game::Game,
    invent::{self, Trial},
    narration,
    options::{COINS, FLIPPED, MAGIC, Panel, SCHEMA, Side},
    picture::{Picture, TARGETS},
    state::{Board, Mode, Moves, is_size_given},
    view, words,
    working::{Working, hides_working},
};
use crate::{
    frame::{Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values, Verdict, Widget},
    parts::target::Target,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub coins: String,
    /// A rule that is being invented may name no square, and have no right flip.
    pub named: Option<u32>,
    pub magic: u32,
    pub flip: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub works: Option<bool>,
    /// In `invent` it is `null` for a rule that works, and in the other modes it is left out.
    #[serde(rename = "beatenBy", skip_serializing_if = "Option::is_none")]
    pub beaten_by: Option<Option<invent::Defeat>>,
}

impl Board {
    /// The picture and the tools, which are the same whether the page or the reader does the working.
    pub(super) fn staged(
        &self,
        working: &Working,
        narration: Text,
        ui: &Ui,
        scene: Scene,
    ) -> Moment {
        let picture = Picture::new(self, working, ui.is_holding_star, scene);
        let late = picture.grid.as_ref().filter(|it| it.are_marks_late);
        Moment {
            // The class changes at each step, and so the sentence waits afresh for the working.
            timing: late.map(|it| ["tick", "tock"][it.step as usize % 2]),
            tools: controls::tools(self, ui, scene),
            ..Moment::new(picture, narration)
        }
    }
}

impl Widget for Board {
    const NAME: &str = "board";
    const SUMMARY: &str = "One flipped coin names any square of a chessboard.";
    const STEPS: &str = "0 is the start, then one for each pattern, and in encoding one more for the flip. \
        `play` has 0 to 5, from laying the coins to the verdict. \
        In `invent`, 0 is the painting, 1 counts, one tries each flip, and the last is the verdict.";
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

    fn new_ui(attributes: &Options) -> Ui {
        Ui { is_size_given: is_size_given(attributes), ..Ui::default() }
    }

    fn release(ui: &mut Ui) {
        ui.is_holding_star = false;
        ui.invent.hint = None;
    }

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene)?)
    }

    fn moment(&self, ui: &Ui, scene: Scene) -> Moment {
        let working = Working::new(self, scene);
        let narration = match ui.is_holding_star {
            true => t!(holding_star),
            false => narration::narrate(self, &working, scene),
        };
        Moment {
            bar: controls::bar(self, ui, scene),
            offer: controls::offer(self, scene),
            ..self.staged(&working, narration, ui, scene)
        }
    }

    fn is_deferred(&self, _: &Ui, _: Scene) -> bool {
        self.has_turns() || self.draft().is_some()
    }

    fn deferred_moment(&self, ui: &Ui, scene: Scene) -> Moment {
        deferred::moment(self, ui, scene)
    }

    fn report(&self, scene: Scene) -> Report {
        if let Some(trial) = Trial::at(self, scene.step) {
            return trial.report();
        }
        let coins = self.coins_on_show(scene);
        Report {
            named: Some(self.rule.named(&coins).number() as u32),
            coins: coins.to_string(),
            magic: self.magic.number() as u32,
            flip: Some(self.flip().number() as u32),
            works: None,
            beaten_by: None,
        }
    }

    fn values(&self, scene: Scene) -> Values {
        if let Some(trial) = Trial::at(self, scene.step) {
            return trial.values();
        }
        let (coins, star) = (self.coins_on_show(scene), Working::new(self, scene).star);
        let is_held = scene.is_concealed() || (self.has_turns() && scene.step < self.final_step());
        Values::new(is_held)
            .given("coins", notation::coins(&coins.to_string()))
            .answer("named", self.rule.named(&coins))
            .with("magic", star.or((!is_held).then_some(self.magic)).map(Into::into))
            .answer("flip", self.flip())
    }

    fn restarted(&self, scene: Scene) -> Option<Self> {
        if self.draft().is_some() {
            return Some(self.clone());
        }
        let mut board = Self { coins: self.coins_on_show(scene), ..self.clone() };
        if let Mode::Play(moves) = &mut board.mode {
            *moves = Moves::default();
        }
        // While the star is hidden, a follower is told only what the second prisoner is.
        if self.is_locked(scene) {
            board.side = Side::Second;
        }
        Some(board)
    }

    fn last_step(&self) -> Option<u64> {
        Some(self.final_step())
    }

    fn opening_step(&self) -> u64 {
        self.first_step()
    }

    fn has_stepper(&self, _: Scene) -> bool {
        !self.has_turns()
    }

    fn question(&self) -> Option<Text> {
        match self.mode {
            Mode::Challenge | Mode::Play(_) | Mode::Practice { .. } | Mode::Invent(_) => None,
            _ if !self.has_every_pattern() => Some(t!(ask_left)),
            Mode::Encode => Some(t!(ask_flip)),
            Mode::Explore | Mode::Decode => Some(t!(ask_named)),
        }
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        let (guess, magic) = (self.shape().parse_square(guess)?, self.magic);
        let counts = Step::all(&self.counted(), &self.patterns());
        let broken = counts.iter().find(|count| !count.left.contains(guess));
        Ok(match broken.map(|count| &count.pattern) {
            None if !self.has_every_pattern() => Verdict::Right(t!(right_left, guess)),
            None if self.is_sending() => Verdict::Right(t!(right_flip, guess)),
            None => Verdict::Right(t!(right_named, guess)),
            Some(_) if hides_working(scene) => Verdict::Wrong(t!(wrong_bare, guess)),
            Some(it) if self.is_sending() && it.marks(magic) => {
                Verdict::Wrong(t!(wrong_pretend, guess, pattern = it.number(), magic))
            }
            Some(it) => Verdict::Wrong(t!(wrong_count, guess, pattern = it.number())),
        })
    }

    fn is_locked(&self, scene: Scene) -> bool {
        Game::at(self, scene.step).is_some_and(Game::has_secret)
    }

    fn secrets(&self) -> &'static [Spec] {
        match self.mode {
            Mode::Decode => &[MAGIC.spec],
            // The coins from before the flip would show which one was flipped.
            Mode::Play(_) => &[MAGIC.spec, FLIPPED.spec, COINS.spec],
            _ => &[],
        }
    }
}
