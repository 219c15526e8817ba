//! Chooses what is said at each step and about a guess, and shortens the numbers in it.

use std::cmp::Ordering;

use plainsight_core::module::{Real, Stretch};
use plainsight_words::{Text, notation, t};

use super::{state::Wire, words};
use crate::{
    frame::{Scene, Verdict, common},
    parts::numbers::clipped,
    widgets::relay::Phase,
};

/// A number as the figure's language writes it, in at most so many characters.
pub fn written(number: &Real, most: usize) -> String {
    notation::decimal(&clipped(number, most))
}

/// A number of more than five decimal places, rounded to two, or to as many as tell it from 0.
fn approximation(number: &Real) -> Option<String> {
    let rounded = || (2..=8).map(|places| number.rounded(places)).find(|it| *it != Real::default());
    (number.rounded(5) != *number).then(|| written(rounded().as_ref().unwrap_or(number), 11))
}

/// A number for a label: in full if it is short, and otherwise rounded.
pub fn brief(number: &Real) -> String {
    approximation(number).map_or_else(|| written(number, 12), |it| format!("≈{it}"))
}

/// The same for a sentence, which says “about” where a label has a sign.
fn about(number: &Real) -> Text {
    approximation(number).map_or_else(|| Text::verbatim(brief(number)), |number| t!(about, number))
}

/// A number in full, unless it would swamp a sentence.
pub fn exact(number: &Real) -> String {
    written(number, 60)
}

/// Where a stretch begins and ends.
pub fn ends(stretch: &Stretch, write: fn(&Real) -> String) -> [String; 2] {
    [stretch.points.first(), stretch.points.last()]
        .map(|it| it.map(|(x, _)| write(x)).unwrap_or_default())
}

pub fn pen(x: &Real, height: &Real) -> Text {
    t!(pen, x = brief(x), height = brief(height))
}

pub fn narrate(wire: &Wire, scene: Scene) -> Text {
    let (phase, sums) = (wire.plan().phase(scene), wire.sums());
    let [message, spike] = [&wire.message.value, &sums.spike].map(exact);
    match (phase, sums.stretch(phase)) {
        _ if scene.is_concealed() => t!(puzzle, message),
        (Phase::Start, _) => t!(start, torque = about(&sums.torque), message),
        (Phase::Reading(0), Some(stretch)) => common::then(t!(he_weighs), weighing(stretch)),
        (_, Some(stretch)) => weighing(stretch),
        (Phase::Aiming, _) => t!(gap, spike),
        (Phase::Moved, _) => t!(she_adds, spike, message),
        (Phase::Reading(_), _) => t!(he_adds, spike),
        _ if sums.received == wire.message.value => t!(delivered, message),
        _ => t!(spoiled, received = exact(&sums.received), message),
    }
}

fn weighing(stretch: &Stretch) -> Text {
    let ([from, to], torque, sum) =
        (ends(stretch, brief), about(&stretch.torque), about(&stretch.sum));
    if let Some(block) = stretch.block() {
        let [weight, middle] = [&block.weight, &block.middle].map(brief);
        return t!(block, weight, middle, torque, sum);
    }
    match stretch.torque.cmp(&Real::default()) {
        Ordering::Less => t!(pulls_left, from, to, torque, sum),
        Ordering::Equal => t!(balances, from, to, torque, sum),
        Ordering::Greater => t!(pulls_right, from, to, torque, sum),
    }
}

/// A guess is right if it is exact, or right to two decimal places where the spike has more.
pub fn judge(wire: &Wire, guess: &Real) -> Verdict {
    let sums = wire.sums();
    let spike = &sums.spike;
    if guess == spike {
        return Verdict::Right(t!(exactly, spike = exact(spike)));
    }
    if guess.rounded(2) == spike.rounded(2) && spike.rounded(2) != *spike {
        return Verdict::Right(t!(close_enough, spike = exact(spike)));
    }
    let (place, torque) = (brief(guess), about(&(&sums.torque + guess)));
    // With noise that she does not know of, he would read something other than this torque.
    let result = match wire.disturbed {
        None => t!(would_read, place, torque),
        Some(_) => t!(would_weigh, place, torque),
    };
    Verdict::Wrong(common::then(result, hint(wire, guess)))
}

/// Looks for the slip that would have led to a wrong guess.
fn hint(wire: &Wire, guess: &Real) -> Text {
    let (sums, message, zero) = (wire.sums(), &wire.message.value, Real::default());
    let (spike, torque) = (&sums.spike, &sums.torque);
    let is_at = |place: &Real| place != spike && guess.rounded(2) == place.rounded(2);
    // A term with the wrong sign moves the answer by twice that term.
    let has_wrong_sign = |term: &Real| is_at(&(spike + &(term + term)));
    let blocks = sums.blocks(Phase::Start).unwrap_or_default();
    let unmultiplied = blocks.iter().fold(message.clone(), |rest, it| &rest - &it.weight);
    if is_at(message) {
        t!(hint_noise)
    } else if is_at(&(&zero - spike)) {
        t!(hint_backwards)
    } else if has_wrong_sign(torque) {
        t!(hint_added, torque = about(torque))
    } else if !blocks.is_empty() && is_at(&unmultiplied) {
        t!(hint_multiply)
    } else if !blocks.is_empty() && sums.sent.iter().any(|it| has_wrong_sign(&it.torque)) {
        t!(hint_sign)
    } else {
        let gap = about(&(guess - spike).size());
        if guess < spike { t!(too_little, gap) } else { t!(too_much, gap) }
    }
}
