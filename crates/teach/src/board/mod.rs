//! Boards to decode and to encode.

pub mod drawing;
mod puzzles;

use maud::html;
use plainsight_core::{
    board::{
        Board, Coin, Shape,
        rule::{Rule, Step},
    },
    debruijn::Torus,
};
use plainsight_words::{Text, t};

use self::drawing::{coins, describe, mini};
use crate::{
    problem::{Exercise, Layout, Problem, Topic, gap},
    words,
};

/// The most squares along either side of a board that is printed.
pub const LONGEST_SIDE: usize = 8;

pub fn fits_a_page(shape: Shape) -> bool {
    shape.rows().max(shape.cols()) <= LONGEST_SIDE
}

/// Reads a size such as `4x4`.
pub fn read_size(size: &str) -> Result<Shape, Text> {
    let shape = Torus::parse_window(size).and_then(|[rows, cols]| Shape::new(rows, cols));
    shape.ok().filter(|&it| fits_a_page(it)).ok_or(t!(bad_size))
}

fn exercise(rule: &Rule, is_encoding: bool, seed: u64) -> Exercise {
    let shape = rule.shape();
    let (board, magic) =
        (Board::seeded(shape, seed), is_encoding.then(|| shape.seeded_square(seed)));
    let counted = magic
        .and_then(|magic| board.encode(magic).ok())
        .map_or_else(|| board.clone(), |it| it.pretend().clone());
    let steps = Step::all(&counted, rule.patterns());
    let mut query = vec![
        ("widget", "board".into()),
        ("rows", shape.rows().to_string()),
        ("coins", board.to_string()),
    ];
    query.extend(magic.map(|magic| ("magic", magic.to_string())));
    query.push(("mode", if is_encoding { "encode" } else { "decode" }.into()));
    let pretence =
        magic.map(|magic| t!(pretend, magic, is_heads = counted.coin(magic) == Some(Coin::Heads)));
    let counts = |is_example: bool| {
        html! {
            ol.steps {
                @for step in &steps {
                    li {
                        (mini(&step.pattern, Some(&counted), Some(&step.left)))
                        @if is_example { (describe(&step.pattern)) " " br; }
                        b { (t!(count_caption, heads = step.heads, is_odd = step.is_odd())) }
                    }
                }
            }
        }
    };
    Exercise {
        query,
        is_good_example: steps.iter().any(Step::is_odd)
            && (steps.len() == 1 || steps.iter().any(|it| !it.is_odd())),
        drawn: html! {
            (counts(true))
            p.aside { @if let Some(pretence) = &pretence { (pretence) " " } (t!(count_legend)) }
        },
        scaffold: html! {
            ol.steps {
                @for pattern in rule.patterns() {
                    @let number = pattern.number();
                    li {
                        (mini(pattern, Some(&counted), None))
                        div { (t!(heads_on_x)) (gap(&t!(heads_on_x_label, number))) }
                        div { (t!(half_to_keep)) (gap(&t!(half_to_keep_label, number))) }
                    }
                }
            }
        },
        problem: Problem {
            picture: coins(&board, magic),
            question: magic.map_or(t!(decode_question), |magic| t!(encode_question, magic)),
            answer: Text::verbatim(counted.named()),
            working: html! { @if let Some(pretence) = &pretence { p.aside { (pretence) } } (counts(false)) },
        },
    }
}

pub fn topic(shape: Shape, is_encoding: bool) -> Topic {
    let size = shape.to_string();
    let (title, rules, guidance, why) = if is_encoding {
        let why = [t!(encode_why), t!(encode_because)];
        (t!(encode_title, size), t!(encode_rules), t!(encode_guidance), why)
    } else {
        let why = [t!(decode_why), t!(decode_because)];
        (t!(decode_title, size), t!(decode_rules), t!(decode_guidance), why)
    };
    let count = match (shape.size(), is_encoding) {
        (2, false) => 3,
        (17.., _) => 4,
        _ => 6,
    };
    let supported = match shape.size() {
        32.. => 2,
        16.. => 3,
        _ => count.min(4),
    };
    let (rule, puzzle_rule) = (Rule::usual(shape), Rule::usual(shape));
    Topic {
        title,
        rules,
        guidance,
        tip: t!(board_tip),
        legend: Some([t!(count_legend), t!(marks_legend)]),
        why,
        support: Layout { count: supported, across: 1 },
        core: Layout { count, across: 2 },
        stretch: Layout { count: if shape.size() > 16 { 4 } else { 6 }, across: 2 },
        exercise: Box::new(move |seed| exercise(&rule, is_encoding, seed)),
        puzzle: Box::new(move |place, seed| {
            puzzles::puzzle(&puzzle_rule, is_encoding, place, seed)
        }),
    }
}
