//! The options and panels of a crash offset.

use plainsight_core::{
    debruijn::{Alphabet, Endian},
    parse,
};
use plainsight_words::{Text, notation, t};

use super::words;
use crate::frame::{Choice, Opt, Written, choice, options};

/// The bytes of the widest value, which is a register of 128 bits.
pub const MOST_BYTES: u64 = 16;

/// The most letters that are offered for the clipboard.
const MOST_COPIED: u64 = 100_000;

options! {
    /// What the debugger printed: a number, the line that holds it, or letters.
    VALUE: Opt<String> = Opt::new("value", "0x61616162", |text, ()| Ok(String::from(text)), |text: &String, ()| text.clone());
    /// How many letters give away an offset, from 1 to 16. It is 4 by default.
    N: Opt<u64> = Opt::new("n", "8", |text, ()| read_up_to(text, MOST_BYTES), |n, ()| n.to_string());
    /// The pattern's letters, which are `a-z` by default.
    ALPHABET: Opt<Written<Alphabet>> =
        Opt::new("alphabet", "A-Z", |text, ()| Written::read(text, read_alphabet), |it, ()| it.text.clone());
    /// Which end of a number comes first in memory.
    ENDIAN: Opt<Endian> = Opt::choice("endian");
    /// How many letters Copy gives, up to 100,000. It is 200 by default.
    LENGTH: Opt<u64> = Opt::new("length", "1000", |text, ()| read_up_to(text, MOST_COPIED), |it, ()| it.to_string());
}

impl Choice for Endian {
    const WORDS: &[&str] = &["little", "big"];
    const ALL: &[Self] = &[Self::Little, Self::Big];
}

choice! {
    pub enum Panel {
        Bytes = "bytes",
        Pattern = "pattern",
    }
}

fn read_up_to(text: &str, most: u64) -> Result<u64, Text> {
    let number = parse::whole(text).ok().filter(|it| (1..=most).contains(it));
    number.ok_or_else(|| t!(out_of_range, text = notation::quote(text), most))
}

/// A pattern is sent as bytes, so each letter must be one.
fn read_alphabet(text: &str) -> Result<Alphabet, Text> {
    let alphabet: Alphabet = text.parse()?;
    let symbols = Vec::from_iter((0..=u8::MAX).take(alphabet.letters().len()));
    if !alphabet.write(&symbols).chars().all(|c| matches!(c, ' '..='~')) {
        return Err(t!(not_bytes));
    }
    if symbols.len() < 2 { Err(t!(one_letter)) } else { Ok(alphabet) }
}
