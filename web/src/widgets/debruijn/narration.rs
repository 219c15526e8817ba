//! What is said at each step.

use plainsight_core::debruijn::Method;
use plainsight_words::{Text, t};

use super::{
    check,
    options::Mode,
    state::{Debruijn, short_number},
    words,
    working::Lookup,
};
use crate::frame::{Choice, Scene, common};

pub fn narrate(state: &Debruijn, scene: Scene) -> Text {
    if let Some(trick) = state.trick() {
        return trick.narrate(scene.step);
    }
    if let Some(candidate) = state.flawed() {
        return check::narrate(state, candidate);
    }
    let (step, letter) = (scene.step, |symbol: usize| state.spelt(&[symbol as u8]));
    let window = || state.spelt(&state.window(step));
    match state.mode {
        Mode::Find => find(state, scene.drawn_step()),
        Mode::Build => build(state, step, window()),
        _ if scene.is_concealed() || state.reel.length == 1 => walk(state, scene),
        Mode::Compare if state.k() > 2 => {
            t!(compare_mirrored, first = letter(0), last = letter(state.k() - 1))
        }
        Mode::Compare => t!(compare, all = short_number(state.reel.length)),
        Mode::Walk | Mode::Scan => walk(state, scene),
    }
}

pub fn walk(state: &Debruijn, scene: Scene) -> Text {
    let (step, window) = (scene.step, state.spelt(&state.window(scene.step)));
    if scene.is_concealed() {
        return match state.reel.own {
            Some(_) => t!(which_is_next_in_own, window),
            None => t!(which_is_next, window, method = state.method().word()),
        };
    }
    if state.reel.length == 1 {
        return t!(only_word, window);
    }
    let (length, seen) = (state.reel.length, u128::from(step) + 1);
    let (position, all) = (short_number(state.position(step)), short_number(length));
    if step == 0 {
        return t!(walk_start, position, window, all);
    }
    if seen == length {
        return t!(walk_end, window, all);
    }
    let wraps = state.position(step) + state.n() as u128 > length;
    // An endless walk can go round more than once.
    let count = if seen > length { t!(seen_again, all) } else { t!(seen, count = seen) };
    common::then(t!(position_shows, wraps, position, window), count)
}

fn build(state: &Debruijn, step: u64, window: String) -> Text {
    let (all, left) = (state.reel.length, state.words_left(step));
    match step {
        _ if left == 0 => t!(build_done, all),
        _ if state.is_stuck(step) => t!(build_stuck, window, left),
        0 => t!(build_start, window, all),
        _ => t!(build_more, window, left),
    }
}

fn find(state: &Debruijn, step: u64) -> Text {
    let (window, position) = (state.spelt(&state.first), short_number(state.start));
    if step == 0 {
        return if state.is_by_position {
            t!(which_window, position)
        } else {
            t!(which_position, window)
        };
    }
    if state.reel.own.is_some() {
        return t!(found_in_own, window, position);
    }
    let Some(Lookup { prefix, start, shift }) = Lookup::of(state) else {
        return t!(no_shortcut, window, position, method = state.method().word());
    };
    let blocks = t!(blocks_are_necklaces, descending = state.method() == Method::PreferLargest);
    let (length, prefix, places) = (prefix.len(), state.spelt(&prefix), shift.unsigned_abs());
    match step {
        1 if state.is_by_position => common::then(blocks, t!(narrow_down, position, prefix)),
        1 if length == state.n() => common::then(blocks, t!(look_for_necklace, window, prefix)),
        1 if length == 0 => t!(last_necklace, window),
        1 => t!(look_for_rest, window, prefix),
        2 => t!(count_earlier, count = short_number(start)),
        _ => {
            let offset = match shift {
                0 => t!(at_block),
                ..0 => t!(before_block, places),
                _ => t!(into_block, places),
            };
            common::then(offset, t!(found, window, position))
        }
    }
}
