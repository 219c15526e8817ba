//! The ladder as the frame sees it.

use plainsight_words::{Text, notation, t};
use serde::Serialize;

use super::{
    narration,
    options::{HIGHEST, IN_A_LINE, Layout, MAGIC, Panel, SCHEMA},
    picture::{Picture, TARGETS},
    state::Ladder,
    update::{Action, Ui},
    view, words,
};
use crate::{
    frame::{
        Button, Control, Moment, OpenError, Options, Outcome, Refusal, Scene, Spec, Values,
        Verdict, Widget, common, controls,
    },
    parts::{Icon, target::Target},
    widgets::relay::Phase,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub coins: String,
    pub named: u32,
    pub magic: u32,
    pub flip: u32,
}

impl Widget for Ladder {
    const NAME: &str = "ladder";
    const SUMMARY: &str =
        "The coin trick on two squares, a square, a cube, and on to six dimensions.";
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
        ui.is_holding_star = false;
    }

    fn update(&mut self, ui: &mut Ui, action: Action, scene: Scene) -> Result<Outcome, Refusal> {
        Ok(self.act(ui, action, scene))
    }

    fn moment(&self, ui: &Ui, scene: Scene) -> Moment {
        let narration =
            if ui.is_holding_star { t!(holding_star) } else { narration::narrate(self, scene) };
        let mut bar = if scene.controls.is_full() { tabs(self) } else { Vec::new() };
        bar.extend(self.plan().bar(scene));
        let move_star = Button::tool(Icon::Star, t!(common::move_star), Action::ToggleStar);
        Moment {
            bar,
            offer: offer(self, scene),
            tools: controls![
                move_star.pressed(ui.is_holding_star),
                Button::shuffle(Action::Shuffle)
            ],
            ..Moment::new(Picture::new(self, ui, scene), narration)
        }
    }

    fn report(&self, scene: Scene) -> Report {
        let coins = self.coins_on_show(scene);
        let [named, magic, flip] =
            [coins.named(), self.magic, self.flip()].map(|it| it.number() as u32);
        Report { coins: coins.to_string(), named, magic, flip }
    }

    fn values(&self, scene: Scene) -> Values {
        let Report { coins, named, magic, flip } = self.report(scene);
        Values::new(scene.is_concealed())
            .given("coins", notation::coins(&coins))
            .answer("named", named)
            .given("magic", magic)
            .answer("flip", flip)
    }

    fn restarted(&self, scene: Scene) -> Option<Self> {
        Some(Self { coins: self.coins_on_show(scene), ..self.clone() })
    }

    fn last_step(&self) -> Option<u64> {
        Some(self.plan().step(Phase::Named))
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        !scene.is_concealed()
    }

    fn question(&self) -> Option<Text> {
        Some(t!(question))
    }

    fn check(&self, guess: &str, _: Scene) -> Result<Verdict, Text> {
        let number = MAGIC.parse_in(guess, &self.naming_shape())?;
        Ok(narration::judge(self, self.square(number)))
    }

    fn answer_step(&self, _: Scene) -> u64 {
        self.plan().step(Phase::Moved)
    }
}

fn tabs(ladder: &Ladder) -> Vec<Control> {
    let dimension = |dimension: u32| {
        let is_chosen = dimension == ladder.dimension();
        Button::tab(t!(dimension, dimension), is_chosen, Action::SetDimension(dimension))
    };
    let layout =
        |(label, layout)| Button::tab(label, layout == ladder.layout, Action::SetLayout(layout));
    let layouts = [(t!(solid), Layout::Natural), (t!(unrolled), Layout::Line)];
    vec![
        Control::tabs(t!(dimensions), (1..=HIGHEST).map(dimension)),
        Control::tabs(t!(layout), layouts.map(layout)),
    ]
}

fn offer(ladder: &Ladder, scene: Scene) -> Option<Button> {
    let (label, action) = match (ladder.dimension(), ladder.layout) {
        _ if scene.step > 0 || scene.is_concealed() => return None,
        (IN_A_LINE, Layout::Line) => (t!(multiply), Action::SetDimension(HIGHEST)),
        // Two coins look the same either way, and a full figure has tabs for the layout.
        _ if ladder.dimension() == 1 || scene.controls.is_full() => return None,
        (_, Layout::Natural) => (t!(unroll), Action::SetLayout(Layout::Line)),
        (_, Layout::Line) => (t!(roll_up), Action::SetLayout(Layout::Natural)),
    };
    Some(Button::new(label, action))
}
