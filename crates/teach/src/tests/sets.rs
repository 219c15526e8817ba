//! Which problems a set has.

use std::collections::HashSet;

use super::{LEVELS, SIZES, TOPICS};
use crate::{
    set::{Set, Sheet},
    sheet::link,
};

fn sheet(topic: &str, size: &str, level: &str, seed: u64, number: u32) -> Sheet {
    Set::new(topic, size, level, seed).unwrap().sheet(number)
}

/// The links of the worked example and the exercises.
fn links(sheet: &Sheet) -> Vec<String> {
    [&sheet.example].into_iter().chain(&sheet.exercises).map(|it| link("", it)).collect()
}

#[test]
fn a_seed_means_the_same_problems_for_good() {
    let first = TOPICS.map(|topic| links(&sheet(topic, "2x4", "core", 7, 1)).swap_remove(1));
    let released = [
        "board&rows=2&coins=THTTHHHT&mode=decode",
        "board&rows=2&coins=THTTHHHT&magic=c1&mode=encode",
        "dice&dice=136155562152421253154365234131411451&magic=20",
        "lfsr&polynomial=5%2C3&state=12&step=4",
        "pitfall&byte=4&step=3",
        "cards&colours=00010",
    ];
    assert_eq!(first, released.map(|it| format!("frame.html?widget={it}&answer=ask")));
}

#[test]
fn a_seed_means_the_same_puzzles_for_good() {
    let answers = TOPICS.map(|topic| {
        let puzzles = sheet(topic, "4x4", "stretch", 7, 1).puzzles;
        Vec::from_iter(puzzles.iter().map(|it| it.answer.to_string().replace('\u{fe0e}', "")))
            .join("; ")
    });
    let released = [
        "b2; b3 tails, c3 heads, c2 heads; b1; d4",
        "b4; a1; d1; b3",
        "row 1, column 0; 4",
        "6; 11100; 00001; 11011",
        "6; 10011111; 00110010; 10100011",
        "6♥ 4♥ 8♦ 7♠ 5♥; 8♦ 7♠ 5♥ 2♥ 4♦; 5♣ A♠ A♦ A♣ 2♣; A♦ A♣ 2♣ 4♣ 8♣",
    ];
    assert_eq!(answers, released);
}

#[test]
fn a_red_card_is_shaded_like_its_bit() {
    // The colours are 00010.
    let picture = &sheet("cards", "", "core", 7, 1).exercises[0].problem.picture.0;
    assert!(picture.contains(r#"class="one">red<"#), "{picture}");
    assert_eq!(picture.matches(r#"class="one""#).count(), 1);
}

#[test]
fn sheets_share_an_example_and_repeat_no_problem() {
    for topic in TOPICS {
        let [one, two] = [1, 2].map(|number| links(&sheet(topic, "2x2", "core", u64::MAX, number)));
        assert!(one[0] == two[0] && one != two);
        assert!((0..20).all(|seed| sheet(topic, "2x2", "core", seed, 1).example.is_good_example));
        assert_eq!(one.iter().collect::<HashSet<_>>().len(), one.len());
    }
    assert!(["3x3", "16x16"].iter().all(|size| Set::new("decode", size, "core", 1).is_err()));
}

#[test]
fn the_levels_begin_alike_and_every_sheet_is_full() {
    for (topic, size) in TOPICS.into_iter().flat_map(|it| SIZES.map(|size| (it, size))) {
        let core = links(&sheet(topic, size, "core", 3, 2));
        for level in LEVELS {
            let set = Set::new(topic, size, level, 3).unwrap();
            let sheet = set.sheet(2);
            assert!(sheet.exercises.len() >= 2 && core.starts_with(&links(&sheet)));
            assert_eq!(sheet.problems().count(), set.layout().count, "{topic} {size} {level}");
        }
    }
}
