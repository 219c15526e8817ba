//! The working, the words and the hints of each topic.

mod binary;
mod clock;
mod hexadecimal;
mod parity;
mod xor;

pub use binary::Binary;
pub use clock::Clock;
pub use hexadecimal::Hexadecimal;
pub use parity::Parity;
use plainsight_words::{Text, notation, t};
pub use xor::Xor;

use super::{bits::Bits, picture::Pieces, words};

/// A problem that is worked in steps. Step 0 gives nothing away, and the last step has the answer.
pub trait Problem {
    /// What the reader starts from, such as `1101` or `4 + 3`.
    fn given(&self) -> String;

    fn answer(&self) -> String;

    fn answer_in_words(&self) -> Text {
        Text::verbatim(self.answer())
    }

    fn last_step(&self) -> u32;

    fn pieces(&self, step: u32) -> Pieces;

    /// The working so far, in one line.
    fn sum(&self, step: u32) -> Text;

    fn narrate(&self, step: u32) -> Text;

    fn question(&self) -> Text;

    /// The hint for a wrong guess, or none for a right one. An `Err` says why it could not be read.
    fn hint(&self, guess: &str) -> Result<Option<Text>, Text>;
}

fn guessed_bits(guess: &str) -> Result<Bits, Text> {
    Bits::read(guess).ok_or_else(|| t!(not_bits, guess = notation::quote(guess)))
}

/// A line of working that ends in the answer, or in a question mark until that is known.
fn equation(left: &str, answer: Option<String>) -> Text {
    Text::verbatim(format!("{left} = {}", answer.unwrap_or_else(|| "?".into())))
}
