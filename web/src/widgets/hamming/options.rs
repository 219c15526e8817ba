//! The options and panels of both modes.

use plainsight_core::{
    board::{Shape, Square},
    hamming::{
        Block,
        hiding::{self, SIDE, sample},
    },
    parse::{self, List},
};
use plainsight_words::{Text, t};

use super::words;
use crate::frame::{Opt, choice, options};

/// The most bits in a block that is drawn, and the whole bytes of data that it holds.
const LARGEST_BLOCK: usize = 256;
const MOST_SENT: usize = 30;

/// The most bytes that the figure's picture holds.
const MOST_HIDDEN: usize = hiding::room_in(sample::WIDTH * sample::HEIGHT / (SIDE * SIDE));

/// A blank would be filled in by `seed`, so having no scratches is spelt out.
pub const NONE: &str = "none";

options! {
    /// Whether the counts mend a message or hide one.
    MODE: Opt<Mode> = Opt::choice("mode");
    /// Any text: up to 30 bytes of UTF-8 to send, or up to 140 to hide.
    MESSAGE: Opt<String, Mode> = Opt::new("message", "Hi", |text, &mode| read_message(text, mode), |it, _| it.clone());
    /// For `correct`, in place of `message`: 4, 11, 26, 57, 120 or 247 bits.
    DATA: Opt<Block> = Opt::new("data", "00110001110", |text, ()| read_data(text), |it: &Block, ()| digits(&it.data())).grouped_with("message");
    /// For `correct`: the squares whose bits are scratched, by name or by number from 0, or `none`.
    ERRORS: Opt<Vec<Square>, Shape> = Opt::new("errors", "3 6", |text, &shape| read_errors(text, shape), |it: &Vec<_>, _| write_errors(it)).grouped_with("message");
}

choice! {
    pub enum Mode {
        Correct = "correct",
        Hide = "hide",
    }
}

choice! {
    pub enum Panel {
        Board = "board",
        Patterns = "patterns",
        Message = "message",
        Picture = "picture",
        Changes = "changes",
    }
}

pub fn digits(bits: &[bool]) -> String {
    bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect()
}

/// A line break or a tab becomes a space, as it does on a page.
fn read_message(text: &str, mode: Mode) -> Result<String, Text> {
    let lines = parse::trim(text).split(['\t', '\r', '\n']).map(parse::trim);
    let message = Vec::from_iter(lines.filter(|line| !line.is_empty())).join(" ");
    let most = if mode == Mode::Hide { MOST_HIDDEN } else { MOST_SENT };
    if message.contains(char::is_control) {
        Err(t!(control_character))
    } else if message.len() > most {
        Err(t!(message_too_long, bytes = message.len(), most, plain = message.is_ascii()))
    } else {
        Ok(message)
    }
}

fn read_data(text: &str) -> Result<Block, Text> {
    let block = Block::parse_data(text)?;
    if block.board().shape().size() > LARGEST_BLOCK {
        return Err(t!(data_too_long));
    }
    Ok(block)
}

/// The squares come back in order of number.
fn read_errors(text: &str, shape: Shape) -> Result<Vec<Square>, Text> {
    let mut squares = Vec::new();
    for item in List::new(text).items().filter(|_| !text.eq_ignore_ascii_case(NONE)) {
        let square = shape.parse_square(item)?;
        if squares.contains(&square) {
            return Err(t!(scratched_twice, square));
        }
        squares.push(square);
    }
    Ok(shape.squares().filter(|square| squares.contains(square)).collect())
}

pub fn write_errors(squares: &[Square]) -> String {
    let names = Vec::from_iter(squares.iter().map(Square::to_string));
    if names.is_empty() { NONE.into() } else { names.join(" ") }
}
