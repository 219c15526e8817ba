//! What is said about a colouring, the counting argument and a guess.

use plainsight_core::{
    cube::{Census, Colouring},
    parse,
};
use plainsight_words::{Text, notation, t};

use super::{count::verdict, words};
use crate::frame::{Verdict, common};

/// What a step is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Colouring,
    /// One corner and its neighbours.
    Neighbours,
    /// This many corners have taken colour 0.
    Packing(usize),
    Verdict,
}

/// A corner's coins, with square 0 first.
pub fn coins(squares: usize, corner: usize) -> String {
    let letter = |square| if corner >> square & 1 == 1 { 'H' } else { 'T' };
    notation::coins(&String::from_iter((0..squares).map(letter)))
}

/// The letter of a group, which is counted from 0.
pub fn letter(group: usize) -> String {
    char::from(b'A' + group as u8).into()
}

/// What a screen reader says of a corner.
pub fn corner_label(colouring: &Colouring, corner: usize) -> Text {
    let coins = coins(colouring.squares(), corner);
    let lacking = colouring.lacking(corner);
    let (sees_all, lacking) = (lacking.is_empty(), common::and(lacking));
    match colouring.colour(corner) {
        Some(colour) => t!(coloured_corner, sees_all, coins, colour, lacking),
        None => t!(blank_corner, sees_all, coins, lacking),
    }
}

pub fn narrate(colouring: &Colouring, census: Census, phase: Phase) -> Text {
    let (squares, boards) = (colouring.squares(), colouring.corners());
    match phase {
        Phase::Colouring => progress(colouring),
        Phase::Neighbours => t!(neighbours, squares),
        Phase::Packing(count) => {
            let (coins, group) =
                (coins(squares, colouring.packing()[count - 1]), letter(count - 1));
            t!(new_group, coins, squares, group, held = count * squares, boards)
        }
        Phase::Verdict => verdict(census),
    }
}

fn progress(colouring: &Colouring) -> Text {
    let (squares, corners) = (colouring.squares(), || 0..colouring.corners());
    let stuck = corners().filter(|&corner| colouring.is_stuck(corner)).count();
    let blanks = corners().filter(|&corner| colouring.colour(corner).is_none()).count();
    match (stuck, blanks) {
        (0, 0) => t!(works, squares),
        (0, _) => t!(unfinished, squares, blanks),
        _ => t!(stuck, stuck),
    }
}

/// Judges a guess at whether a cube of this size can be coloured.
pub fn judge(census: Census, guess: &str) -> Result<Verdict, Text> {
    let word = notation::read_words(guess.trim_end().trim_end_matches(['.', '!']));
    let word = parse::trim(&word).to_ascii_lowercase();
    match (word.as_str(), census.is_possible()) {
        ("yes" | "y", true) => Ok(Verdict::Right(t!(right_can))),
        ("yes" | "y", false) => Ok(Verdict::Wrong(t!(hint_cannot))),
        ("no" | "n", true) => Ok(Verdict::Wrong(t!(hint_can))),
        ("no" | "n", false) => Ok(Verdict::Right(t!(right_cannot))),
        _ => Err(t!(not_yes_or_no, guess = notation::quote(guess))),
    }
}
