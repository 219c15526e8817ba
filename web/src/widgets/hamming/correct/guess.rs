//! Judges a reader who plays the receiver.

use plainsight_core::{board::Square, hamming::Status, parse};
use plainsight_words::{Text, notation, t};

use super::Delivery;
use crate::{
    frame::Verdict,
    widgets::hamming::{options::NONE, words},
};

/// The guess that two bits are scratched.
pub const TWO: &str = "two";

impl Delivery {
    /// A guess is a square, `none` or `two`.
    pub fn judge(&self, guess: &str) -> Result<Verdict, Text> {
        let english = notation::read_words(guess);
        let is = |word| parse::trim(&english).eq_ignore_ascii_case(word);
        Ok(match self.received().status() {
            Status::Clean if is(NONE) => Verdict::Right(t!(right_none)),
            Status::Double if is(TWO) => Verdict::Right(t!(right_two)),
            Status::Clean if is(TWO) => Verdict::Wrong(t!(hint_no_odd_pattern)),
            _ if is(TWO) => Verdict::Wrong(t!(hint_odd_total)),
            _ if is(NONE) => Verdict::Wrong(t!(hint_not_clean)),
            _ => self.judge_square(self.shape().parse_square(guess)?),
        })
    }

    fn judge_square(&self, square: Square) -> Verdict {
        let named = self.received().board().named();
        match self.shape().patterns().find(|it| it.marks(square) != it.marks(named)) {
            Some(it) => Verdict::Wrong(t!(
                hint_pattern,
                pattern = it.number(),
                square,
                on_x = it.marks(square)
            )),
            None if self.blamed().is_some() => Verdict::Right(t!(right_square, square)),
            None => Verdict::Wrong(t!(hint_even_total, square)),
        }
    }
}
