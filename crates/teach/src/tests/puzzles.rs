//! Each puzzle is read as it is printed and solved by trying everything, without core's mathematics.

use super::{SIZES, texts};
use crate::{problem::Problem, set::Set};

/// The puzzles of some stretch sheets, each with its place on its sheet.
fn puzzles(topic: &str, size: &str) -> impl Iterator<Item = (usize, Problem)> + use<> {
    let set = Set::new(topic, size, "stretch", 5).unwrap();
    (1..=12).flat_map(move |number| set.sheet(number).puzzles.into_iter().enumerate())
}

/// What is written in each square of a table, or each box of a row.
fn cells(problem: &Problem) -> Vec<&str> {
    let spans = problem.picture.0.split("<span").skip(1);
    spans
        .filter_map(|it| it.split_once('>')?.1.split('<').next())
        .filter(|it| !it.is_empty())
        .collect()
}

fn words(problem: &Problem) -> Vec<String> {
    problem.question.to_string().split(|c: char| !c.is_alphanumeric()).map(String::from).collect()
}

#[track_caller]
fn assert_only_answer(problem: &Problem, found: impl IntoIterator<Item = String>) {
    let found = Vec::from_iter(found);
    assert_eq!(found, [problem.answer.to_string()], "{} {:?}", problem.question, cells(problem));
    assert!(texts(&problem.working.0).any(|it| !it.is_empty()));
}

#[test]
fn a_puzzle_with_coins_has_one_answer() {
    for (topic, size) in
        ["decode", "encode"].into_iter().flat_map(|it| SIZES.map(|size| (it, size)))
    {
        let [rows, cols] = [0, 2].map(|at| usize::from(size.as_bytes()[at] - b'0'));
        let name =
            |at: usize| format!("{}{}", char::from(b'a' + (at % cols) as u8), rows - at / cols);
        let all = 0..rows * cols;
        for (place, problem) in puzzles(topic, size) {
            let coins = cells(&problem);
            let showing = |side| Vec::from_iter((0..coins.len()).filter(|&at| coins[at] == side));
            let names = |heads: &[usize]| heads.iter().fold(0, |sum, at| sum ^ at);
            let now = names(&showing("H"));
            let square = |word: &String| all.clone().find(|&at| name(at) == *word);
            let given = Vec::from_iter(words(&problem).iter().filter_map(square));
            if (topic, place) == ("decode", 1) {
                let covered = showing("?");
                let choice = |bits: usize| {
                    let is_heads = |index: &usize| bits >> index & 1 == 1;
                    let heads =
                        Vec::from_iter((0..covered.len()).filter(is_heads).map(|it| covered[it]));
                    let side = |&at| {
                        format!(
                            "{} {}",
                            name(at),
                            if heads.contains(&at) { "heads" } else { "tails" }
                        )
                    };
                    (now ^ names(&heads) == given[0])
                        .then(|| Vec::from_iter(covered.iter().map(side)).join(", "))
                };
                assert_only_answer(&problem, (0..1 << covered.len()).filter_map(choice));
                continue;
            }
            let fits = |&answer: &usize| match (topic, place, &given[..]) {
                ("decode", 0, &[before]) => now ^ answer == before,
                ("decode", 2, &[named, first, second]) => named ^ first ^ second == answer,
                ("decode", 3, []) => names(&showing("T")) == answer,
                ("encode", 0, &[star, forced]) => answer != forced && now ^ forced ^ answer == star,
                ("encode", 1, &[named, star]) => named ^ answer == star,
                ("encode", 2, &[flip]) => now ^ flip == answer,
                ("encode", 3, &[star, flipped, named]) => named ^ flipped ^ answer == star,
                _ => panic!("{}", problem.question),
            };
            assert_only_answer(&problem, all.clone().filter(fits).map(name));
        }
    }
}

#[test]
fn a_puzzle_with_dice_has_one_answer() {
    let named = |faces: &[usize]| {
        let total =
            |line: fn(usize) -> usize| (0..36).map(|at| line(at) * faces[at]).sum::<usize>() % 6;
        [total(|at| at / 6), total(|at| at % 6)]
    };
    for (place, problem) in puzzles("dice", "") {
        let given: Vec<usize> = words(&problem).iter().filter_map(|it| it.parse().ok()).collect();
        let with = |covered| {
            Vec::from_iter(cells(&problem).iter().map(|it| it.parse().unwrap_or(covered)))
        };
        if place == 0 {
            let works = |&at: &usize| {
                let mut faces = with(0);
                faces[at] = if faces[at] == 1 { 6 } else { faces[at] - 1 };
                named(&faces) == given[..]
            };
            let name = |at| format!("row {}, column {}", at / 6, at % 6);
            assert_only_answer(&problem, (0..36).filter(works).map(name));
        } else {
            let faces = (1..=6).filter(|&face| named(&with(face))[0] == given[0]);
            assert_only_answer(&problem, faces.map(|it| it.to_string()));
        }
    }
}

#[test]
fn a_puzzle_with_a_register_has_one_answer() {
    for (topic, width, taps) in [("registers", 5, 0b10100), ("pitfall", 8, 0b1011_1000)] {
        let step = |state: u32| (state << 1 | ((state & taps).count_ones() % 2)) % (1 << width);
        let after = |state, steps| (0..steps).fold(state, |state, _| step(state));
        for (place, problem) in puzzles(topic, "") {
            let shown = u32::from_str_radix(&cells(&problem).concat(), 2).unwrap();
            let given = words(&problem).into_iter().find(|it| it.parse::<u32>().is_ok()).unwrap();
            if place == 0 {
                let goal = u32::from_str_radix(&given, 2).unwrap();
                let steps = (0..31).filter(|&steps| after(shown, steps) == goal);
                assert_only_answer(&problem, steps.map(|it| it.to_string()));
            } else {
                let states =
                    (0..1 << width).filter(|&it| after(it, given.parse().unwrap()) == shown);
                assert_only_answer(&problem, states.map(|it| format!("{it:0width$b}")));
            }
        }
    }
}

#[test]
fn a_puzzle_with_cards_has_one_answer() {
    let next = |&card: &usize| {
        let word = (card << 1 | 1) % 32;
        let is_necklace = (1..5).all(|turn| (word << turn | word >> (5 - turn)) % 32 >= word);
        Some(word - 1 + ((card >> 4) ^ usize::from(is_necklace)))
    };
    let name = |card: usize| {
        format!("{}{}\u{fe0e}", char::from(b"A2345678"[card % 8]), ['♣', '♠', '♦', '♥'][card / 8])
    };
    for (_, problem) in puzzles("cards", "") {
        let hand =
            |first| Vec::from_iter(std::iter::successors(Some(first), next).take(5).map(name));
        let fits = |hand: &Vec<String>| {
            hand.iter().zip(cells(&problem)).all(|(card, shown)| shown == "?" || card == shown)
        };
        assert_only_answer(&problem, (0..32).map(hand).filter(fits).map(|it| it.join(" ")));
    }
}
