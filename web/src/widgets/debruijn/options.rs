//! The options and panels of a de Bruijn figure.

use plainsight_core::{
    debruijn::{Alphabet, Method, Scan},
    parse,
};
use plainsight_words::{Text, t};

use super::words;
use crate::{
    frame::{Choice, Opt, Written, choice, options},
    widgets::windows::{read_alphabet, read_k, read_position, word_option},
};

options! {
    /// The number of symbols, up to 36.
    K: Opt<u64> = Opt::new("k", "3", |text, ()| read_k(text), |k, ()| k.to_string());
    /// Letters in place of `k`, such as `ACGT` or `a-z`.
    ALPHABET: Opt<Written<Alphabet>> =
        Opt::new("alphabet", "ACGT", |text, ()| Written::read(text, read_alphabet), |it, ()| it.text.clone())
            .instead_of("k");
    /// The length of the window, up to 127.
    N: Opt<u64> = Opt::whole("n", "64").grouped_with("k");
    /// The rule that makes the sequence.
    METHOD: Opt<Method> = Opt::choice("method").grouped_with("k");
    /// The window to start from.
    WINDOW: Opt<Vec<u8>, Alphabet> = word_option("window", "10110").grouped_with("k");
    /// The place to start from, in place of `window`.
    POSITION: Opt<u128, u128> =
        Opt::new("position", "9", |text, &length| read_position(text, length), |it: &u128, _| it.to_string())
            .instead_of("window")
            .grouped_with("k");
    /// What the reader does with the sequence.
    MODE: Opt<Mode> = Opt::choice("mode");
    /// The symbols that have been added by hand.
    BUILT: Opt<Vec<u8>, Alphabet> = word_option("built", "101").grouped_with("k");
    /// Your own sequence, in place of a method's: its symbols, or a hex constant for its bits.
    SEQUENCE: Opt<String> =
        Opt::new("sequence", "0x077CB531", |text, ()| Ok(String::from(text)), |text: &String, ()| text.clone())
            .grouped_with("k");
    /// In `scan`, the bit that is sought, and whether it is isolated or smeared.
    SCAN: Opt<Scan> = Opt::choice("scan");
    /// In `scan`, the number whose bit is sought.
    NUMBER: Opt<u64, u32> =
        Opt::new("number", "0x58", |text, &width| read_number(text, width), |it: &u64, _| format!("{it:#X}"))
            .grouped_with("k");
}

/// Reads a number that has a bit to find. Exactly `width` bare digits are binary.
fn read_number(text: &str, width: u32) -> Result<u64, Text> {
    let number =
        parse::binary(text, width).map_or_else(|| parse::whole(text), |it| Ok(it as u64))?;
    match number.checked_ilog2() {
        None => Err(t!(number_is_zero)),
        Some(top) if top >= width => Err(t!(number_too_wide, width, needed = top + 1)),
        Some(_) => Ok(number),
    }
}

impl Choice for Scan {
    const WORDS: &[&str] = Self::NAMES;
    const ALL: &[Self] = Self::ALL;
}

impl Choice for Method {
    const WORDS: &[&str] = Self::NAMES;
    const ALL: &[Self] = Self::ALL;
}

choice! {
    pub enum Mode {
        Walk = "walk",
        Build = "build",
        Find = "find",
        Compare = "compare",
        Scan = "scan",
    }
}

choice! {
    pub enum Panel {
        Ring = "ring",
        Graph = "graph",
        Words = "words",
        Reason = "reason",
        Working = "working",
        Methods = "methods",
        Loop = "loop",
        Splice = "splice",
        Rotations = "rotations",
        Blocks = "blocks",
        Blanks = "blanks",
        Check = "check",
        Bits = "bits",
        Table = "table",
    }
}
