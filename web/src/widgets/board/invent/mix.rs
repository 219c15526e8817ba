//! A list of X and o, with one for each pattern.

use plainsight_core::board::{Square, rule::Draft};
use plainsight_words::{Argument, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mix {
    signature: usize,
    patterns: usize,
}

impl Mix {
    pub fn new(draft: &Draft, signature: usize) -> Self {
        Self { signature, patterns: draft.pattern_count() }
    }

    pub fn of(draft: &Draft, square: Square) -> Self {
        Self::new(draft, draft.signature(square))
    }

    /// Whether each pattern in turn has an X.
    pub fn marks(self) -> impl ExactSizeIterator<Item = bool> {
        (0..self.patterns).rev().map(move |bit| self.signature >> bit & 1 == 1)
    }
}

/// In a sentence it is written as “X o”, and is never split between lines.
impl From<Mix> for Argument {
    fn from(mix: Mix) -> Self {
        let letters: String =
            mix.marks().map(|is_x| if is_x { "\u{a0}X" } else { "\u{a0}o" }).collect();
        Text::verbatim(letters.trim_start()).into()
    }
}
