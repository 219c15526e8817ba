//! From a byte to its two digits and back, half at a time.

use plainsight_core::parse;
use plainsight_words::{Text, notation, t};

use super::{Problem, equation, guessed_bits};
use crate::{
    parts::numbers::bare_byte,
    widgets::basics::{
        bits::Bits,
        options::{Direction, hexadecimal, joined},
        picture::{Column, Half, Pieces},
        words,
    },
};

pub struct Hexadecimal {
    pub byte: u32,
    pub direction: Direction,
}

/// The left half of a byte, and then the right.
fn halves(byte: u32) -> [Bits; 2] {
    [byte >> 4, byte & 0xF].map(|value| Bits { value, width: 4 })
}

fn digit(half: Bits) -> String {
    format!("{:X}", half.value)
}

impl Hexadecimal {
    fn bits(&self) -> String {
        joined(&halves(self.byte), " ")
    }

    /// The hint for a guess that is a byte.
    fn hint_for_byte(&self, guess: u32) -> Option<Text> {
        let ([left, right], guessed) = (halves(self.byte), halves(guess));
        let is_left = guessed[0] != left;
        let (half, guessed_half) = if is_left { (left, guessed[0]) } else { (right, guessed[1]) };
        Some(match guessed_half.value {
            _ if guess == self.byte => return None,
            _ if guessed == [right, left] => t!(hexadecimal_hint_swapped),
            value if value == half.backwards() => t!(hexadecimal_hint_backwards, is_left),
            value if half.value > 9 && value.abs_diff(half.value) == 1 => {
                t!(hexadecimal_hint_letter, is_left)
            }
            _ => t!(hexadecimal_hint_half, is_left),
        })
    }

    fn hint_for_digits(&self, guess: &str) -> Result<Option<Text>, Text> {
        let digits = guess.rsplit(['x', 'X', '$']).next().unwrap_or(guess);
        let digits = digits.replace(parse::is_space, "");
        Ok(match bare_byte(&digits).map(u32::from) {
            Some(byte) if byte == self.byte => None,
            _ if digits == joined(&halves(self.byte).map(|half| half.value), "") => {
                Some(t!(hexadecimal_hint_no_letter))
            }
            _ if parse::trim(guess) == self.byte.to_string() => Some(t!(hexadecimal_hint_decimal)),
            Some(byte) => self.hint_for_byte(byte),
            None => return Err(t!(not_hexadecimal, guess = notation::quote(guess))),
        })
    }
}

impl Problem for Hexadecimal {
    fn given(&self) -> String {
        match self.direction {
            Direction::Read => self.bits(),
            Direction::Write => hexadecimal(self.byte),
        }
    }

    fn answer(&self) -> String {
        match self.direction {
            Direction::Read => hexadecimal(self.byte),
            Direction::Write => self.bits(),
        }
    }

    fn last_step(&self) -> u32 {
        3
    }

    fn pieces(&self, step: u32) -> Pieces {
        let is_reading = self.direction == Direction::Read;
        let half = |index: u32| {
            let (bits, is_done) = (halves(self.byte)[index as usize], step > index);
            let column = |bit: u32| Column {
                bit: bit + 4 * (1 - index),
                worth: 1_u32 << bit,
                digits: vec![(is_reading || is_done).then(|| bits.has(bit))],
                is_current: false,
            };
            Half {
                columns: bits.columns().map(column).collect(),
                value: is_done.then_some(bits.value),
                digit: (!is_reading || is_done).then(|| digit(bits)),
                is_current: step == index + 1,
            }
        };
        Pieces::Byte([half(0), half(1)])
    }

    fn sum(&self, step: u32) -> Text {
        equation(&self.given(), (step == self.last_step()).then(|| self.answer()))
    }

    fn narrate(&self, step: u32) -> Text {
        let [left, right] = halves(self.byte);
        let (is_left, byte) = (step == 1, hexadecimal(self.byte));
        let half = if is_left { left } else { right };
        let (bits, value, digit) = (half.to_string(), half.value, digit(half));
        match (self.direction, step) {
            (Direction::Read, 0) => t!(hexadecimal_read_start),
            (Direction::Write, 0) => t!(hexadecimal_write_start, byte),
            (Direction::Read, 1 | 2) => t!(hexadecimal_read, is_left, bits, value, digit),
            (Direction::Write, 1 | 2) => t!(hexadecimal_write, is_left, bits, value, digit),
            _ => t!(
                hexadecimal_end,
                byte,
                left = left.value,
                right = right.value,
                number = self.byte
            ),
        }
    }

    fn question(&self) -> Text {
        match self.direction {
            Direction::Read => t!(digits_question),
            Direction::Write => t!(bits_question),
        }
    }

    fn hint(&self, guess: &str) -> Result<Option<Text>, Text> {
        if self.direction == Direction::Read {
            return self.hint_for_digits(guess);
        }
        Ok(match guessed_bits(guess)? {
            Bits { value, width: 8 } => self.hint_for_byte(value),
            Bits { width, .. } => Some(t!(hexadecimal_hint_length, width)),
        })
    }
}
