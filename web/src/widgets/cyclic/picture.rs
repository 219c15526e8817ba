//! The picture as data, and its sentence. What a later step brings is absent.

use plainsight_core::debruijn::Endian;
use plainsight_words::{Text, t};

use super::{options::Panel, state::Cyclic, words};
use crate::{
    frame::Scene,
    parts::{numbers::grouped, target::targets},
};

targets! {
    /// One of the value's letters, by its place in memory: `letter:0`.
    LETTER = "letter";
    /// A letter of the pattern that is on show, by its offset: `offset:24`.
    OFFSET = "offset";
}

/// The letters in a line of the pattern.
pub const LINE: usize = 16;

/// How far the working has come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Printed,
    Turned,
    Spelt,
    Found,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Picture {
    pub bytes: Option<Bytes>,
    pub excerpt: Option<Excerpt>,
}

/// The value, from the debugger's number to its letters.
#[derive(Debug, PartialEq, Eq)]
pub struct Bytes {
    pub width: usize,
    /// There is no number if letters were given.
    pub number: Option<Number>,
    /// Each letter, and whether the pattern's alphabet has it.
    pub letters: Option<Vec<(char, bool)>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Number {
    pub printed: Vec<u8>,
    pub is_reversed: bool,
    pub in_memory: Option<Vec<u8>>,
}

/// A few lines of the pattern.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub first: u128,
    pub letters: Vec<char>,
    /// Where the value starts among these letters, and its width.
    pub found: Option<(usize, usize)>,
}

fn stage(state: &Cyclic, scene: Scene) -> Stage {
    match state.last() - scene.drawn_step() {
        0 => Stage::Found,
        1 => Stage::Spelt,
        2 => Stage::Turned,
        _ => Stage::Printed,
    }
}

impl Picture {
    pub fn new(state: &Cyclic, scene: Scene) -> Self {
        let stage = stage(state, scene);
        Self {
            bytes: scene.shows(Panel::Bytes).then(|| Bytes::new(state, stage)),
            excerpt: scene.shows(Panel::Pattern).then(|| Excerpt::new(state, stage)),
        }
    }
}

impl Bytes {
    fn new(state: &Cyclic, stage: Stage) -> Self {
        let (value, shown) = (&state.value.value, state.letters());
        let number = |printed: &[u8]| Number {
            printed: printed.into(),
            is_reversed: state.endian == Endian::Little,
            in_memory: (stage >= Stage::Turned)
                .then(|| value.letters().chars().map(|c| c as u8).collect()),
        };
        let are_known =
            value.letters().chars().map(|c| state.alphabet.value.letters().contains(&c));
        Self {
            width: shown.chars().count(),
            number: value.printed().map(number),
            letters: (stage >= Stage::Spelt).then(|| shown.chars().zip(are_known).collect()),
        }
    }
}

impl Excerpt {
    /// Four lines, with at least half a line on each side of the value. If that is not in the
    /// pattern, they are the first four.
    fn new(state: &Cyclic, stage: Stage) -> Self {
        let (offset, line) = (state.offset().ok(), LINE as u128);
        let first = offset.unwrap_or(0).saturating_sub(line / 2) / (2 * line) * (2 * line);
        let letters = state.pattern.excerpt(first, 4 * LINE as u16).unwrap_or_default();
        let found = offset.filter(|_| stage == Stage::Found);
        Self {
            first,
            letters: letters.chars().collect(),
            found: found.map(|it| ((it - first) as usize, state.pattern.n())),
        }
    }
}

pub fn narrate(state: &Cyclic, scene: Scene) -> Text {
    let (value, letters) = (state.shown(), state.letters());
    match stage(state, scene) {
        _ if scene.is_concealed() => t!(where_is_it, value),
        Stage::Printed => t!(printed, value),
        Stage::Turned => t!(turned, is_reversed = state.endian == Endian::Little),
        Stage::Spelt if state.value.value.printed().is_none() => t!(letters_given, letters),
        Stage::Spelt => t!(spelt, letters),
        Stage::Found => match state.offset() {
            Ok(0) => t!(found_first, letters),
            Ok(1) => t!(found_second, letters),
            Ok(offset) => t!(found, letters, offset = grouped(offset)),
            Err(why) => why.into(),
        },
    }
}
