//! The inventor's picture, as data. A panel that is not shown is absent.

use plainsight_core::board::{Coin, Shape, Square};

use super::{
    hints::Hint,
    mix::Mix,
    trial::{Stage, Trial},
};
use crate::{
    frame::Scene,
    widgets::board::{options::Panel, state::turned},
};

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub shape: Shape,
    pub patterns: Vec<Painting>,
    /// The squares of the jailer's board.
    pub squares: Option<Vec<Place>>,
    /// Whether the jailer gives in, if he is drawn.
    pub gives_in: Option<bool>,
    pub magic: Square,
    /// The mix that the counts pick, once they have been made.
    pub picked: Option<Mix>,
    pub has_labels: bool,
    pub is_live: bool,
}

/// One pattern.
#[derive(Debug, PartialEq)]
pub struct Painting {
    pub marks: Vec<Mark>,
    pub is_inverted: bool,
    /// The heads on its X, once they are counted, and whether that count picks X.
    pub count: Option<(usize, bool)>,
    pub is_hinted: bool,
}

/// One square of a pattern.
#[derive(Debug, PartialEq)]
pub struct Mark {
    pub square: Square,
    pub is_x: bool,
    /// Whether it has a head that is counted.
    pub is_counted: bool,
    /// Whether its coin has been flipped, and has changed this count.
    pub is_flipped: bool,
    pub is_hinted: bool,
}

/// One square of the jailer's board.
#[derive(Debug, PartialEq)]
pub struct Place {
    pub square: Square,
    pub coin: Coin,
    pub mix: Mix,
    pub is_flipped: bool,
    pub fit: Fit,
    /// At the verdict, the square that its flip would name, if it would name one.
    pub led_to: Option<Option<Square>>,
    pub is_hinted: bool,
}

/// How a square's mix compares with the one that the counts pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Unmarked,
    RuledOut,
    /// It fits, and so does another.
    Tied,
    Named,
}

impl Picture {
    pub fn new(trial: &Trial, hint: Option<Hint>, scene: Scene) -> Self {
        let (draft, shape, coins) = (&trial.draft, trial.draft.shape(), trial.coins());
        let (is_counted, flipped) = (trial.stage != Stage::Painting, trial.flipped());
        let has_counts = is_counted && scene.shows(Panel::Counts);
        let painting = |(pattern, picks_x)| {
            let x = draft.x(pattern);
            let mark = |square| Mark {
                square,
                is_x: x.contains(square),
                is_counted: has_counts
                    && x.contains(square)
                    && coins.coin(square) == Some(Coin::Heads),
                is_flipped: flipped == Some(square) && x.contains(square),
                is_hinted: hint.is_some_and(|it| it.points_at(draft, pattern, square)),
            };
            let marks: Vec<_> = shape.squares().map(mark).collect();
            Painting {
                is_inverted: draft.is_inverted(pattern),
                count: has_counts
                    .then(|| (marks.iter().filter(|it| it.is_counted).count(), picks_x)),
                is_hinted: hint.is_some_and(|it| it.is_about(pattern)),
                marks,
            }
        };
        let fitting = trial.fitting(&coins);
        let place = |square: Square| Place {
            square,
            coin: coins.coin(square).unwrap_or(Coin::Tails),
            mix: Mix::of(draft, square),
            is_flipped: flipped == Some(square),
            fit: match (fitting.contains(square), fitting.single()) {
                _ if !is_counted => Fit::Unmarked,
                // A rule that works ends with all its mixes on show.
                (false, _) if trial.works && trial.stage == Stage::Verdict => Fit::Unmarked,
                (false, _) => Fit::RuledOut,
                (true, None) => Fit::Tied,
                (true, Some(_)) => Fit::Named,
            },
            led_to: (trial.stage == Stage::Verdict)
                .then(|| trial.fitting(&turned(&trial.laid, square)).single()),
            is_hinted: hint.is_some_and(|it| it.names(trial, square)),
        };
        let patterns = trial.picked().marks().enumerate().filter(|_| scene.shows(Panel::Patterns));
        Self {
            shape,
            patterns: patterns.map(painting).collect(),
            squares: scene.shows(Panel::Board).then(|| shape.squares().map(place).collect()),
            gives_in: scene.shows(Panel::People).then_some(trial.works),
            magic: trial.magic,
            picked: has_counts.then(|| trial.picked()),
            has_labels: scene.shows(Panel::Labels),
            is_live: scene.controls.is_live(),
        }
    }
}
