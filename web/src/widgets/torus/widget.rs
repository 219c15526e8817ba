//! The torus as the frame sees it: its moment, with the narration and controls, and its question.

use plainsight_core::parse;
use plainsight_words::{Text, notation, t};
use serde::Serialize;

use super::{
    build, decode,
    options::{COL, Mode, PRESETS, Panel, ROW, SCHEMA, write_window},
    picture::{Page, Picture, TARGETS},
    state::{Action, Torus, Ui},
    words::{self, Wrap},
};
use crate::{
    frame::{
        Button, Control, Drawer, Field, Moment, OpenError, Options, Outcome, Refusal, Scene, Spec,
        Values, Verdict, Widget, common, controls,
    },
    parts::target::Target,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub row: usize,
    pub col: usize,
    /// What is in the window, row by row.
    pub cells: String,
}

impl Widget for Torus {
    const NAME: &str = "torus";
    const SUMMARY: &str = "A floor on which a small window tells where it is.";
    const STEPS: &str = "0 shows the window in its place, and each of the rest uncovers one of its \
        tiles. In `build` each adds a row, and `decode` has four.";
    const OPTIONS: &[Spec] = SCHEMA;
    const TARGETS: &[Target] = TARGETS;
    const STYLE: &str = concat!(
        include_str!("../windows/style.css"),
        include_str!("../../parts/magnifier.css"),
        include_str!("style.css"),
        include_str!("sheet.css")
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
        self.act(ui, action, scene.step)
    }

    fn moment(&self, _: &Ui, scene: Scene) -> Moment {
        let moment = match self.mode {
            Mode::Explore => Moment::new(Picture::new(self, scene), narrate(self, scene)),
            Mode::Build => build::moment(self, scene),
            Mode::Decode => decode::moment(self, scene),
        };
        if !scene.controls.is_full() {
            return moment;
        }
        Moment { bar: bar(self), tools: tools(self), ..moment }
    }

    fn report(&self, _: Scene) -> Report {
        let [row, col] = self.place;
        Report { row, col, cells: self.alphabet().write(&self.tiles()) }
    }

    fn values(&self, scene: Scene) -> Values {
        let Report { row, col, cells } = self.report(scene);
        Values::new(scene.is_concealed())
            .answer("row", row)
            .answer("col", col)
            .given("cells", cells)
    }

    fn last_step(&self) -> Option<u64> {
        Some(match self.mode {
            Mode::Explore => self.area() as u64,
            Mode::Build => self.floor.size()[0] as u64,
            Mode::Decode => decode::LAST_STEP,
        })
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        !scene.is_concealed()
    }

    fn step_duration(&self, _: u64) -> u32 {
        if self.mode == Mode::Explore { 1400 } else { 2800 }
    }

    fn question(&self) -> Option<Text> {
        Some(if self.mode == Mode::Build { t!(build_question) } else { t!(question) })
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        if self.mode == Mode::Build {
            return build::judge(self, guess, scene);
        }
        let guess = notation::read_words(guess).to_ascii_lowercase();
        let list = parse::List::of_numbers(&guess)?;
        let ([row, col] | ["row", row, "column", col] | ["column", col, "row", row]) =
            Vec::from_iter(list.items())[..]
        else {
            return Err(t!(unreadable_guess));
        };
        let [rows, cols] = self.floor.size();
        let [row, col] = [ROW.parse_in(row, &rows)?, COL.parse_in(col, &cols)?];
        Ok(match [row, col] == self.place {
            true => Verdict::Right(t!(right, row = row.to_string(), col = col.to_string())),
            false => Verdict::Wrong(hint(self, [row, col])),
        })
    }

    fn answer_step(&self, scene: Scene) -> u64 {
        match self.mode {
            Mode::Explore => 0,
            Mode::Build => scene.asked_step(),
            Mode::Decode => decode::LAST_STEP,
        }
    }

    fn secrets(&self) -> &'static [Spec] {
        &[ROW.spec, COL.spec]
    }
}

fn hint(torus: &Torus, guess @ [row, col]: [usize; 2]) -> Text {
    let pairs = torus.floor.read(guess).zip(torus.tiles());
    match torus.mode {
        _ if [col, row] == torus.place => t!(swapped),
        _ if guess == torus.place.map(|it| it + 1) => t!(counted_from_one),
        Mode::Decode => decode::hint(torus, guess),
        _ => t!(wrong, count = pairs.filter(|(there, here)| there != here).count()),
    }
}

fn narrate(torus: &Torus, scene: Scene) -> Text {
    let (size, window, known) = (torus.floor.size(), torus.floor.window(), scene.step as usize);
    let wrap = match [0, 1].map(|axis| torus.place[axis] + window[axis] > size[axis]) {
        [true, true] => Wrap::Both,
        [true, false] => Wrap::Bottom,
        [false, true] => Wrap::Right,
        [false, false] => Wrap::Neither,
    };
    let (all, [row, col]) = (torus.places_left(0), torus.place.map(|it| it.to_string()));
    match known {
        _ if scene.is_concealed() => t!(exercise),
        _ if all == 1 => t!(one_colour),
        0 => common::then(t!(every_window, all), t!(this_window, row, col, wrap)),
        _ if known == torus.area() => t!(located, known, row, col, wrap),
        _ => {
            let count = t!(narrowed, known, left = torus.places_left(known), all);
            let dots = t!(dots, whole = Page::of(torus).is_whole_floor());
            if scene.shows(Panel::Floor) { common::then(count, dots) } else { count }
        }
    }
}

fn bar(torus: &Torus) -> Vec<Control> {
    let tabs = PRESETS.map(|(size, design)| {
        Button::tab(Text::verbatim(size), design == torus.floor.design(), Action::Lay(design))
    });
    let tab = |label, mode| Button::tab(label, torus.mode == mode, Action::SetMode(mode));
    let modes = [
        tab(t!(explore), Mode::Explore),
        tab(t!(build), Mode::Build),
        tab(t!(decode), Mode::Decode),
    ];
    let floors = (torus.mode == Mode::Explore).then(|| Control::tabs(t!(floor), tabs));
    controls![Control::tabs(t!(mode), modes), floors]
}

fn tools(torus: &Torus) -> Vec<Control> {
    let design = torus.floor.design();
    let set_up = Drawer::set_up(controls![
        Field::new(t!(colours), t!(common::use_them), Action::SetColours).showing(&design.k),
        Field::new(t!(window_size), t!(common::use_it), Action::SetWindow)
            .showing(&write_window(design.window)),
        Field::new(t!(tiles_to_find), t!(find_them), Action::Find)
            .showing(&torus.alphabet().write(&torus.tiles())),
    ]);
    match torus.mode {
        Mode::Explore => controls![Button::shuffle(Action::Shuffle), set_up],
        Mode::Build => Vec::new(),
        Mode::Decode => controls![Button::shuffle(Action::Shuffle)],
    }
}
