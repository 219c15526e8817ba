//! The register's options and panels.

use std::ops::RangeInclusive;

use plainsight_core::{
    ErrorKind,
    lfsr::{Feedback, Layout, Polynomial, ShiftRegister, Wiring},
};
use plainsight_words::{Text, t};

use super::words;
use crate::frame::{Choice, Opt, choice, options};

/// How many cells a figure can have.
pub const WIDTHS: RangeInclusive<u32> = 2..=64;

options! {
    /// Such as `x^8+x^6+x^5+x^4+1`, its taps, `8,6,5,4`, or a name such as `prbs7`. Its width is from 2 to 64.
    POLYNOMIAL: Opt<Polynomial> = Opt::new(
        "polynomial",
        "x^16+x^14+x^13+x^11+1",
        |text, ()| read_polynomial(text),
        |polynomial, ()| polynomial.to_string(),
    );
    /// In place of `polynomial`: a number whose bit t − 1 is tap t, such as `0xB400`.
    MASK: Opt<Polynomial> = Opt::<Polynomial>::new(
        "mask",
        "0xB400",
        |text, ()| within_limits(Polynomial::parse_mask(text)?),
        |polynomial, ()| format!("0x{:X}", polynomial.mask()),
    )
    .instead_of("polynomial");
    /// Where the gates are, and which way the bits move.
    FORM: Opt<Layout> = Opt::choice("form");
    /// The gate that makes the new bit. Only the two Fibonacci forms take `xnor`.
    FEEDBACK: Opt<Feedback> = Opt::choice("feedback");
    /// One binary digit for each cell, as they are drawn, or the whole number that those spell.
    STATE: Opt<ShiftRegister, Wiring> = Opt::new(
        "state",
        "0",
        |text, &wiring| Ok(ShiftRegister::parse(wiring, text)?),
        |register, _| register.state().to_string(),
    );
    /// Which tab is open under the circuit, where `show` leaves no panel out.
    VIEW: Opt<Tab> = Opt::choice("view");
}

choice! {
    pub enum Panel {
        Circuit = "circuit",
        Rule = "rule",
        State = "state",
        Tape = "tape",
        Period = "period",
        Cycles = "cycles",
        Spellings = "spellings",
    }
}

choice! {
    pub enum Tab {
        Output = "output",
        Rings = "rings",
        Spellings = "spellings",
    }
}

impl Choice for Layout {
    const WORDS: &[&str] = Layout::NAMES;
    const ALL: &[Self] = Layout::ALL;
}

impl Choice for Feedback {
    const WORDS: &[&str] = Feedback::NAMES;
    const ALL: &[Self] = Feedback::ALL;
}

fn read_polynomial(text: &str) -> Result<Polynomial, Text> {
    match text.parse::<Polynomial>() {
        Err(error) if error.kind() == ErrorKind::TooLarge => Err(t!(far_too_wide)),
        polynomial => within_limits(polynomial?),
    }
}

/// Refuses a polynomial that a figure cannot draw.
pub fn within_limits(polynomial: Polynomial) -> Result<Polynomial, Text> {
    let width = polynomial.width();
    if WIDTHS.contains(&width) { Ok(polynomial) } else { Err(t!(bad_width, width)) }
}
