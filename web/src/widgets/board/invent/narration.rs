//! Chooses the sentence for each step of the jailer's answer.

use plainsight_core::board::{Square, rule::Draft};
use plainsight_words::{Text, t};

use super::{
    mix::Mix,
    trial::{Stage, Trial},
    words,
};
use crate::frame::common::then;

pub fn narrate(trial: &Trial) -> Text {
    let &Trial { ref draft, magic, works, .. } = trial;
    let (mix, wanted) = (trial.picked(), Mix::of(draft, magic));
    match (trial.stage, trial.flipped()) {
        (Stage::Painting, _) if works => t!(gives_in),
        (Stage::Painting, _) if Draft::blank(draft.shape()) == Some(*draft) => t!(start),
        (Stage::Painting, _) => t!(beaten, magic),
        (Stage::Counting, _) => t!(counting, mix, magic, wanted),
        (Stage::Flipping(coin), _) => then(t!(flipping, coin, mix), outcome(trial)),
        (Stage::Verdict, Some(flip)) if works => t!(always_works, flip, magic),
        (Stage::Verdict, Some(flip)) => {
            t!(ends_in_tie, magic, flip, others = trial.twins().size() - 1, other = trial.twin())
        }
        (Stage::Verdict, None) => t!(out_of_reach, magic, wanted),
    }
}

/// What the second prisoner makes of the coins on show.
fn outcome(trial: &Trial) -> Text {
    let fitting: Vec<Square> = trial.fitting(&trial.coins()).squares().collect();
    match (&fitting[..], fitting.contains(&trial.magic)) {
        ([], _) => t!(fits_none),
        (&[square], is_magic) => t!(fits_one, square, is_magic),
        (_, true) => t!(fits_star_too, others = fitting.len() - 1, other = trial.twin()),
        (_, false) => t!(fits_others, count = fitting.len()),
    }
}
