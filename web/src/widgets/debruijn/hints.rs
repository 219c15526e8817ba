//! Judges a guess, and finds the slip behind a wrong one.

use plainsight_words::{Text, t};

use super::{
    options::Mode,
    state::{Debruijn, short_number},
    words,
    working::Lookup,
};
use crate::{
    frame::{Verdict, common},
    widgets::windows::{read_position, reason::recipe},
};

pub fn judge(state: &Debruijn, guess: &str, step: u64) -> Result<Verdict, Text> {
    let hint = if state.mode != Mode::Find {
        let is_wrong = state.alphabet.read(guess)? != [state.coming(step)];
        let advice = |rule| recipe(rule, &state.alphabet);
        is_wrong.then(|| state.reel.rule().map_or_else(|| t!(look_in_your_own), advice))
    } else if state.is_by_position {
        let position = state.reel.find(&state.alphabet.read(guess)?)?;
        slip(state, position, state.start, position)
    } else {
        let position = read_position(guess, state.reel.length)?;
        slip(state, state.start, position, position)
    };
    Ok(match hint {
        Some(hint) => Verdict::Wrong(common::then(t!(not_that), hint)),
        None => Verdict::Right(t!(right)),
    })
}

/// The hint for a reader who has put the window at `actual` at `counted` instead. `guessed` is
/// whichever of those two came from the guess, and so may be spoken of.
fn slip(state: &Debruijn, actual: u128, counted: u128, guessed: u128) -> Option<Text> {
    let reel = &state.reel;
    Some(match counted {
        _ if counted == actual => return None,
        _ if counted == reel.after(actual, 1) => t!(count_from_zero),
        _ if counted == reel.after(actual, state.n() as u128 - 1) => t!(count_to_first_symbol),
        _ if state.has_shortcut()
            && state.fits_ring()
            && counted == uncut_position(state, actual) =>
        {
            t!(cut_repeats)
        }
        _ if Lookup::of(state).is_some_and(|it| it.start == guessed) => t!(only_the_block),
        _ => {
            let window = state.spelt(&reel.window(guessed));
            t!(guess_is_elsewhere, position = short_number(guessed), window)
        }
    })
}

/// Where a position would be if each necklace were written out in full.
fn uncut_position(state: &Debruijn, position: u128) -> u128 {
    let necklace = |at| state.reel.sequence.block_at(at).ok();
    let after = |count: usize, at| match necklace(at) == necklace(at + 1) {
        true => count + 1,
        false => (count + 1).next_multiple_of(state.n()),
    };
    (0..position).fold(0, after) as u128
}
