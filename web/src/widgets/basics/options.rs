//! The options and panels of the basics.

use std::ops::RangeInclusive;

use plainsight_core::parse;
use plainsight_words::{Text, notation, t};

use super::{bits::Bits, words};
use crate::{
    frame::{Opt, choice, options},
    parts::numbers::bare_byte,
};

/// The letters for tails and heads.
pub const SIDES: [char; 2] = ['T', 'H'];

const MAX_COINS: u32 = 12;
const MAX_WIDTH: u32 = 8;
const MAX_ROWS: usize = 4;

options! {
    /// What is taught. Each topic has a problem of its own.
    TOPIC: Opt<Topic> = Opt::choice("topic");
    /// For `parity`, from 1 to 12 coins, each `H` or `T`.
    COINS: Opt<Bits> = Opt::new("coins", "HTHHTH", |text, ()| read_coins(text), |coins, ()| coins.letters(SIDES));
    /// For `binary`, a number from 0 to 255.
    NUMBER: Opt<u32> = Opt::new("number", "37", |text, ()| read_within(text, 0..=255), |number, ()| number.to_string());
    /// For `binary`, the fewest columns to draw, from 1 to 8. It is 4 by default.
    WIDTH: Opt<u32> = Opt::new("width", "8", |text, ()| read_within(text, 1..=MAX_WIDTH), |width, ()| width.to_string()).grouped_with("number");
    /// For `hexadecimal`, a number from 0 to 255, such as `0x2F`.
    BYTE: Opt<u32> = Opt::new("byte", "0x2F", |text, ()| read_within(text, 0..=255), |&byte, ()| hexadecimal(byte));
    /// For `binary` and `hexadecimal`, whether the bits are given and are to be read, or are to be written.
    DIRECTION: Opt<Direction> = Opt::choice("direction");
    /// For `xor`, from 2 to 4 rows of up to 8 bits, split by spaces.
    ROWS: Opt<Vec<Bits>> = Opt::new("rows", "11000100 00101111 10000001", |text, ()| read_rows(text), |rows, ()| joined(rows, " "));
    /// For `clock`, how many places it has, from 2 to 12. It is 6 by default.
    SIZE: Opt<u32> = Opt::new("size", "12", |text, ()| read_within(text, 2..=12), |size, ()| size.to_string());
    /// For `clock`, what is done with the two numbers.
    OPERATION: Opt<Operation> = Opt::choice("operation");
    /// For `clock`, two numbers that are on it, split by a space.
    NUMBERS: Opt<[u32; 2], u32> = Opt::new("numbers", "1 4", |text, &size| read_numbers(text, size), |numbers: &[u32; 2], _| joined(numbers, " ")).grouped_with("size");
}

choice! {
    pub enum Topic {
        Parity = "parity",
        Binary = "binary",
        Hexadecimal = "hexadecimal",
        Xor = "xor",
        Clock = "clock",
    }
}

choice! {
    pub enum Direction {
        Read = "read",
        Write = "write",
    }
}

choice! {
    pub enum Operation {
        Add = "add",
        Multiply = "multiply",
        Subtract = "subtract",
    }
}

choice! {
    pub enum Panel {
        Pieces = "pieces",
        Numbering = "numbering",
        Sum = "sum",
    }
}

pub fn joined(items: &[impl ToString], between: &str) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(between)
}

pub fn hexadecimal(byte: u32) -> String {
    format!("0x{byte:02X}")
}

/// Reads a byte that a reader has typed, where two bare digits are hexadecimal.
pub fn read_typed_byte(text: &str) -> Result<u32, Text> {
    bare_byte(text).map_or_else(|| BYTE.parse(text), |byte| Ok(byte.into()))
}

fn read_within(text: &str, range: RangeInclusive<u32>) -> Result<u32, Text> {
    let number = parse::whole(text).ok().and_then(|it| u32::try_from(it).ok());
    let (least, most) = (*range.start(), *range.end());
    number
        .filter(|it| range.contains(it))
        .ok_or_else(|| t!(out_of_range, text = notation::quote(text), least, most))
}

fn read_coins(text: &str) -> Result<Bits, Text> {
    let coins = Bits::read_letters(text, SIDES).filter(|it| it.width <= MAX_COINS);
    coins.ok_or_else(|| t!(bad_coins, text = notation::quote(text), most = MAX_COINS))
}

/// Shorter rows are filled out with 0s on the left.
fn read_rows(text: &str) -> Result<Vec<Bits>, Text> {
    let rows: Option<Vec<_>> = parse::list(text).take(MAX_ROWS + 1).map(Bits::read).collect();
    let rows = rows.unwrap_or_default();
    let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
    if width > MAX_WIDTH || !(2..=MAX_ROWS).contains(&rows.len()) {
        return Err(t!(bad_rows, text = notation::quote(text), most = MAX_ROWS, width = MAX_WIDTH));
    }
    Ok(rows.into_iter().map(|row| Bits { width, ..row }).collect())
}

fn read_numbers(text: &str, size: u32) -> Result<[u32; 2], Text> {
    let [first, second] = Vec::from_iter(parse::list(text).take(3))[..] else {
        return Err(t!(not_two_numbers, text = notation::quote(text)));
    };
    Ok([read_within(first, 0..=size - 1)?, read_within(second, 0..=size - 1)?])
}
