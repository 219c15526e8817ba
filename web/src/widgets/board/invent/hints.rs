//! The ladder of hints. Its low rungs are about single patterns, and only the top one tells the secret.

use plainsight_core::board::{Square, rule::Draft};
use plainsight_words::{Text, t};

use super::{mix::Mix, trial::Trial, words};
use crate::frame::common::and;

/// A `usize` here is the index of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The pattern is all o or all X.
    Idle(usize),
    /// The two patterns divide the squares in the same way.
    Repeated(usize, usize),
    /// The pattern has more of one mark than of the other.
    Uneven(usize),
    LookAtStar,
    CompareTwins,
    CountMixes,
    /// The secret, with a square to repaint and a signature that is free for it.
    Repaint(Square, usize),
}

impl Hint {
    /// The lowest rung that fits the painting and is not yet among those `used`. The top one is
    /// given as often as it is asked for. A rule that works needs no hint.
    pub fn next(trial: &Trial, used: &mut u8) -> Option<Self> {
        let (draft, size) = (&trial.draft, trial.draft.shape().size());
        let repaint = smallest_repair(trial)?;
        let is_idle = |pattern: &usize| draft.x(*pattern).size().is_multiple_of(size);
        let active = || (0..draft.pattern_count()).filter(|it| !is_idle(it));
        let repeated = |second| {
            let first =
                active().find(|&first| first < second && divide_alike(draft, first, second));
            first.map(|first| Self::Repeated(first, second))
        };
        let ladder = [
            (0..draft.pattern_count()).find(is_idle).map(Self::Idle),
            active().find_map(repeated),
            active().find(|&it| 2 * draft.x(it).size() != size).map(Self::Uneven),
            Some(Self::LookAtStar),
            Some(Self::CompareTwins),
            Some(Self::CountMixes),
        ];
        for (rung, hint) in ladder.into_iter().enumerate() {
            if hint.is_some() && *used >> rung & 1 == 0 {
                *used |= 1 << rung;
                return hint;
            }
        }
        Some(repaint)
    }

    pub fn text(self, trial: &Trial) -> Text {
        let (draft, magic) = (&trial.draft, trial.magic);
        let (size, mix) = (draft.shape().size(), Mix::of(draft, magic));
        match self {
            Self::Idle(it) => t!(hint_idle, pattern = it + 1, has_x = draft.x(it).size() > 0),
            Self::Repeated(first, second) => {
                t!(hint_repeated, first = first + 1, second = second + 1)
            }
            Self::Uneven(it) => {
                let on_x = draft.x(it).size();
                t!(
                    hint_uneven,
                    pattern = it + 1,
                    is_x = 2 * on_x > size,
                    left = on_x.max(size - on_x),
                    size
                )
            }
            Self::LookAtStar => t!(hint_star, magic, mix),
            Self::CompareTwins => t!(hint_twins, magic, twin = trial.twin(), mix),
            Self::CountMixes => {
                let used = size - free_signatures(draft).count();
                t!(hint_count, size, used)
            }
            Self::Repaint(square, free) => {
                let changes =
                    (0..draft.pattern_count()).filter(|&it| self.points_at(draft, it, square));
                let numbers: Vec<_> = changes.map(|it| it + 1).collect();
                let (count, mix) = (numbers.len(), Mix::new(draft, free));
                t!(hint_repaint, mix, square, count, patterns = and(numbers))
            }
        }
    }

    /// Whether it is about the whole of this pattern.
    pub fn is_about(self, pattern: usize) -> bool {
        match self {
            Self::Idle(it) | Self::Uneven(it) => it == pattern,
            Self::Repeated(first, second) => pattern == first || pattern == second,
            _ => false,
        }
    }

    /// Whether it says to change this square of this pattern.
    pub fn points_at(self, draft: &Draft, pattern: usize, square: Square) -> bool {
        matches!(self, Self::Repaint(it, free)
            if it == square && (draft.signature(it) ^ free) & draft.weight(pattern) != 0)
    }

    /// Whether it is about this square of the jailer's board.
    pub fn names(self, trial: &Trial, square: Square) -> bool {
        match self {
            Self::LookAtStar => square == trial.magic,
            Self::CompareTwins => square == trial.magic || square == trial.twin(),
            Self::Repaint(it, _) => square == it,
            _ => false,
        }
    }
}

/// Whether two patterns are the same, or are each other's opposite.
fn divide_alike(draft: &Draft, first: usize, second: usize) -> bool {
    let (first, second, shape) = (draft.x(first), draft.x(second), draft.shape());
    let differing = shape.squares().filter(|&it| first.contains(it) != second.contains(it));
    differing.count().is_multiple_of(shape.size())
}

fn free_signatures(draft: &Draft) -> impl Iterator<Item = usize> {
    (0..draft.shape().size()).filter(|&it| draft.with_signature(it).size() == 0)
}

/// Gives the magic square the free signature that takes the fewest taps. There is one unless the rule works.
fn smallest_repair(trial: &Trial) -> Option<Hint> {
    let taps = |free: &usize| (free ^ trial.draft.signature(trial.magic)).count_ones();
    free_signatures(&trial.draft).min_by_key(taps).map(|free| Hint::Repaint(trial.magic, free))
}
