//! What a reader can do to the wire.

use plainsight_words::{Text, notation, t};

use super::{
    narration,
    options::{MESSAGE, NOISE},
    pad::{COLUMNS, LEVELS},
    state::{Ui, Wire, seeded_noise},
    words,
};
use crate::{
    frame::{Outcome, Remark, Scene, WidgetAction},
    parts::geometry::Point,
    widgets::relay::Phase,
};

/// The column at which the offer to disturb the noise changes it.
const NUDGED_COLUMN: i32 = 10;

/// A mark is a column and a level of the pad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The marks of a stroke so far, which are shown but not yet saved.
    Sketch(Vec<Point>),
    /// The marks of a whole stroke. While a guess is wanted, the last of them is the guess.
    Stroke(Vec<Point>),
    /// Moves the keyboard's pen by this many columns.
    MovePen(i32),
    /// Raises the noise under the keyboard's pen by this many levels.
    Raise(i32),
    /// Changes one point of the noise after sending.
    Nudge,
    /// Sends again, knowing the disturbed noise.
    Resend,
    Shuffle(u64),
    Flatten,
    SetNoise(String),
    SetMessage(String),
}

impl WidgetAction for Action {}

/// Reads any decimal commas in points that are typed as `x:height`, with spaces between them.
fn with_decimal_points(typed: &str) -> String {
    let point = |item: &str| {
        let number = item.trim_end_matches([' ', '\n', ',', ';']);
        match number.split_once(':').filter(|(_, height)| !height.contains(':')) {
            Some((x, height)) => [
                &notation::read_decimal(x),
                ":",
                &notation::read_decimal(height),
                &item[number.len()..],
            ]
            .concat(),
            None => item.into(),
        }
    };
    typed.split_inclusive([' ', '\n', ';']).map(point).collect()
}

impl Wire {
    pub(super) fn act(
        &mut self,
        ui: &mut Ui,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Text> {
        let phase = self.plan().phase(scene);
        ui.stroke.clear();
        let mut reading = None;
        match action {
            Action::Sketch(marks) => {
                ui.stroke = marks;
                return Ok(Outcome::default());
            }
            Action::Stroke(marks) if scene.is_asking() => {
                return Ok(marks.last().map(|mark| self.guess_at(mark.0)).unwrap_or_default());
            }
            Action::Stroke(marks) => return self.draw(&marks, phase),
            Action::MovePen(columns) => {
                ui.pen = (ui.pen + columns).clamp(-COLUMNS, COLUMNS);
                return Ok(Outcome::default());
            }
            Action::Raise(levels) => {
                let level = (self.level(ui.pen, phase) + levels).clamp(-LEVELS, LEVELS);
                return self.draw(&[(ui.pen, level)], phase);
            }
            Action::Nudge => {
                let level = self.level(NUDGED_COLUMN, Phase::Named);
                let level = if level > 10 { level - 10 } else { level + 10 };
                return self.draw(&[(NUDGED_COLUMN, level)], Phase::Named);
            }
            Action::Resend => {
                self.noise = self.disturbed.take().unwrap_or(self.noise.clone());
                return Ok(Outcome::at(self.plan().step(Phase::Named)));
            }
            Action::Shuffle(seed) => self.noise = seeded_noise(seed),
            Action::Flatten => self.noise = NOISE.parse("-4:0 4:0")?,
            Action::SetNoise(text) => {
                self.noise = NOISE.parse(&with_decimal_points(&text))?;
                let points = self.noise.value.points();
                let [first, last] = [&points[0], &points[points.len() - 1]].map(|(x, height)| {
                    format!("{}:{}", narration::written(x, 20), narration::written(height, 20))
                });
                reading = Some(t!(points_read, count = points.len(), first, last));
            }
            Action::SetMessage(text) => {
                self.message = MESSAGE.parse(&notation::read_decimal(&text))?;
                reading = Some(Text::verbatim(narration::written(&self.message.value, 80)));
            }
        }
        self.disturbed = None;
        Ok(reading.into_iter().fold(Outcome::restart(t!(new_scene)), Outcome::read_as))
    }

    /// The height of the noise on show at a column, in whole levels.
    fn level(&self, column: i32, phase: Phase) -> i32 {
        let pad = self.pad();
        let x = pad.x(column);
        pad.place(&x, &self.on_show(phase).height(&x)).1 / 100
    }

    /// A tap cannot be exact, so one within half a column of the spike counts as its place to two
    /// decimals, which is close enough.
    fn guess_at(&self, column: i32) -> Outcome {
        let (pad, spike) = (self.pad(), &self.sums().spike);
        let is_near = pad.across(spike).abs_diff(100 * column) <= 50;
        Outcome::guess(if is_near { spike.rounded(2) } else { pad.x(column) }.to_string())
    }

    /// Marks that are made once the spike is sent disturb the noise. Before that, they change it.
    fn draw(&mut self, marks: &[Point], phase: Phase) -> Result<Outcome, Text> {
        let (pad, noise) = (self.pad(), self.marked(phase, marks)?);
        let news = marks.last().map(|mark| narration::pen(&pad.x(mark.0), &pad.height(mark.1)));
        let step = if phase.has_moved() {
            self.disturbed = Some(noise);
            self.plan().step(Phase::Named)
        } else {
            (self.noise, self.disturbed) = (noise, None);
            0
        };
        Ok(Outcome { remark: news.map(Remark::News), ..Outcome::at(step) })
    }
}
