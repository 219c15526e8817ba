//! Whether the reader's own sequence is a de Bruijn sequence and, if not, where it goes wrong.

use std::ops::Range;

use plainsight_core::debruijn::{Alphabet, Candidate, Ending};
use plainsight_words::{Text, t};

use super::{
    options::Panel,
    own::Own,
    state::{Debruijn, MOST_IN_RING, short_number},
    words,
};
use crate::{
    frame::{Scene, common},
    widgets::windows::tiles::MARGIN,
};

/// A judgement, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub is_good: bool,
    pub text: Text,
}

/// What is wrong with a sequence.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaws {
    pub alphabet: Alphabet,
    pub ring: Option<FlawedRing>,
    /// The first two places of a window that repeats, if one does.
    pub repeats: Vec<Sighting>,
    pub missing: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FlawedRing {
    pub symbols: Vec<u8>,
    pub n: usize,
    /// Where the window that repeats is framed.
    pub frames: Vec<usize>,
    pub caption: Text,
}

/// A window among its neighbours.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    pub label: Text,
    pub symbols: Vec<u8>,
    pub window: Range<usize>,
}

impl Finding {
    /// Gives k and n, the verdict, and whatever there is to say of the length.
    pub fn of(own: &Own) -> Self {
        let (candidate, is_good) = (&own.candidate, own.is_de_bruijn);
        let (k, n, all) = (candidate.k(), candidate.n(), short_number(candidate.full_count()));
        let length = candidate.window_count() as u128;
        let note = match candidate.ending() {
            Ending::Wraparound => Some(t!(wraparound_dropped, count = n - 1)),
            Ending::Open => Some(t!(ends_differ, count = n - 1)),
            _ if length == candidate.full_count() => None,
            _ => Some(t!(wrong_length, all = &all, length = short_number(length))),
        };
        let verdict =
            if is_good { t!(is_de_bruijn, k, n, all) } else { t!(is_not_de_bruijn, k, n) };
        Self { is_good, text: note.into_iter().fold(verdict, common::then) }
    }
}

impl Flaws {
    pub fn new(candidate: &Candidate, scene: Scene) -> Self {
        let symbols = candidate.cycle().symbols();
        let places = Vec::from_iter(candidate.repeat().iter().flat_map(|it| [it.first, it.second]));
        // One whose ends differ was read as a line.
        let is_ring = candidate.ending() != Ending::Open && symbols.len() as u128 <= MOST_IN_RING;
        let ring = (is_ring && scene.shows(Panel::Ring)).then(|| FlawedRing {
            symbols: symbols.into(),
            n: candidate.n(),
            frames: places.clone(),
            caption: t!(
                words_shown,
                seen = candidate.distinct_count(),
                all = short_number(candidate.full_count())
            ),
        });
        let sighting = |(&at, is_again): (&usize, bool)| {
            let (before, after) = (&symbols[at.saturating_sub(MARGIN)..at], at + candidate.n());
            let after = symbols.iter().copied().skip(after).take(MARGIN);
            Sighting {
                label: t!(seen_at, is_again, position = short_number(at as u128)),
                symbols: before.iter().copied().chain(candidate.window(at)).chain(after).collect(),
                window: before.len()..before.len() + candidate.n(),
            }
        };
        let is_listed = scene.shows(Panel::Check);
        Self {
            alphabet: candidate.alphabet().clone(),
            ring,
            repeats: places.iter().zip([false, true]).filter(|_| is_listed).map(sighting).collect(),
            missing: candidate.missing().filter(|_| is_listed),
        }
    }
}

/// Names a window that repeats and one that is missing. A flawed sequence has at least one of them.
pub fn narrate(state: &Debruijn, candidate: &Candidate) -> Text {
    let repeat = candidate.repeat().map_or_else(
        || t!(none_repeats),
        |it| {
            let [first, second] = [it.first, it.second].map(|at| short_number(at as u128));
            t!(comes_again, window = state.spelt(&it.window), first, second)
        },
    );
    let missing = candidate
        .missing()
        .map_or_else(|| t!(none_is_missing), |it| t!(never_comes, window = state.spelt(&it)));
    common::then(repeat, missing)
}
