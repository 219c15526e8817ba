//! The board of 36 dice.

use maud::{Markup, html};
use plainsight_core::{
    Error,
    module::{Dice, Grid},
};
use plainsight_words::{Text, t};

use crate::{
    problem::{Exercise, Layout, Problem, Topic, gap, sentences},
    words::{self, Axis},
};

const SIDE: usize = 6;
const AXES: [Axis; 2] = [Axis::Rows, Axis::Columns];

/// A die whose face is 0 is covered.
fn table(faces: &[u32], magic: Option<usize>) -> Markup {
    html! {
        table.board.small {
            tr { td {} @for col in 0..SIDE { th scope="col" { (col) } } }
            @for (row, faces) in faces.chunks(SIDE).enumerate() {
                tr {
                    th scope="row" { (row) }
                    @for (col, &face) in faces.iter().enumerate() {
                        @let is_starred = Some(row * SIDE + col) == magic;
                        td.starred[is_starred] data-mark=[is_starred.then(|| t!(starred))] {
                            @if face == 0 { span.covered { "?" } } @else { span.die { (face) } }
                        }
                    }
                }
            }
        }
    }
}

/// A clock of six with a star on it. It may have a hand on the named line, and an arc from there to the star.
fn clock(named: Option<usize>, magic: usize) -> Markup {
    const HOURS: [(i32, i32); SIDE] =
        [(0, -30), (26, -15), (26, 15), (0, 30), (-26, 15), (-26, -15)];
    let (to_x, to_y) = HOURS[magic];
    html! {
        svg.clock viewBox="-50 -50 100 100" aria-hidden="true" {
            circle r="30" {}
            @if let Some(named) = named {
                @let ((x, y), is_long) = (HOURS[named], u8::from((magic + SIDE - named) % SIDE > 3));
                path.left d={ "M0 0L" (x) " " (y) "A30 30 0 " (is_long) " 1 " (to_x) " " (to_y) } {}
            }
            text x=(to_x) y=(to_y) { "★" }
            @for (hour, (x, y)) in HOURS.into_iter().enumerate() { text x=(x * 7 / 5) y=(y * 7 / 5) { (hour) } }
        }
    }
}

/// Each line's number times its pips, written out as a sum, and the total.
fn weigh(faces: &[u32], axis: usize) -> (String, usize) {
    let pips = |line| {
        let is_on_line = |at: &usize| [at / SIDE, at % SIDE][axis] == line;
        (0..faces.len()).filter(is_on_line).map(|at| faces[at] as usize).sum::<usize>()
    };
    let terms: Vec<_> = (1..SIDE).map(|line| format!("{line}×{}", pips(line))).collect();
    (terms.join(" + "), (1..SIDE).map(|line| line * pips(line)).sum())
}

fn scaffold(axis: Axis, star: usize) -> Markup {
    html! {
        li {
            div.sum {
                b { (t!(dice_by, axis)) }
                div {
                    @for line in 1..SIDE { @if line > 1 { " + " } (line) "×" (gap(&t!(dice_pips_label, axis, line))) }
                    " = " (gap(&t!(dice_total_label, axis)))
                }
                div {
                    (t!(dice_remainder)) (gap(&t!(dice_remainder_label, axis)))
                    " " (t!(dice_count_on)) (gap(&t!(dice_count_on_label, axis)))
                }
            }
            (clock(None, star))
        }
    }
}

fn exercise(grid: &Grid, seed: u64) -> Exercise {
    let (dice, magic) = (Dice::seeded(grid.clone(), seed), grid.seeded_square(seed));
    let faces: Vec<_> = dice.faces().collect();
    let [named, star, turn] =
        [dice.named(), magic, dice.encode(magic)].map(|square| grid.coordinates(square));
    let working = [0, 1].map(|at| {
        let ((terms, sum), axis) = (weigh(&faces, at), AXES[at]);
        t!(dice_working, axis, terms, sum, named = named[at], star = star[at], turn = turn[at])
    });
    Exercise {
        query: vec![
            ("widget", "dice".into()),
            ("dice", faces.iter().map(u32::to_string).collect()),
            ("magic", magic.to_string()),
        ],
        drawn: html! { ol.steps.wide { @for at in [0, 1] { li { (clock(Some(named[at]), star[at])) (working[at]) } } } },
        scaffold: html! { ol.sums { @for at in [0, 1] { (scaffold(AXES[at], star[at])) } } },
        is_good_example: !turn.contains(&0) && (named[0] < star[0]) != (named[1] < star[1]),
        problem: Problem {
            picture: table(&faces, Some(magic)),
            question: t!(dice_question, row = star[0], column = star[1]),
            answer: t!(dice_answer, row = turn[0], column = turn[1]),
            working: sentences(working),
        },
    }
}

/// Which die is turned, if it must go down by one and not up?
fn turned_down(faces: &[u32], magic: usize) -> Problem {
    let star = [magic / SIDE, magic % SIDE];
    let [(row, by_rows), (column, by_columns)] = [0, 1].map(|at| {
        let ((terms, sum), axis, star) = (weigh(faces, at), AXES[at], star[at]);
        let turn = (sum + SIDE - star) % SIDE;
        (turn, t!(dice_down_working, axis, terms, sum, named = sum % SIDE, star, turn))
    });
    Problem {
        picture: table(faces, Some(magic)),
        question: t!(dice_down_question, row = star[0], column = star[1]),
        answer: t!(dice_answer, row, column),
        working: sentences([by_rows, by_columns]),
    }
}

/// What does a covered die show, given the row that is named? Only in the last row is the answer both
/// hard to see and the only one.
fn covered(mut faces: Vec<u32>, column: usize) -> Problem {
    let named = weigh(&faces, 0).1 % SIDE;
    let face = std::mem::take(&mut faces[(SIDE - 1) * SIDE + column]) as usize;
    let (terms, sum) = weigh(&faces, 0);
    Problem {
        picture: table(&faces, None),
        question: t!(dice_covered_question, named),
        answer: Text::verbatim(face),
        working: sentences([
            t!(dice_covered_sum, terms, sum),
            t!(dice_covered_working, sum, face, total = sum + (SIDE - 1) * face, named),
        ]),
    }
}

pub fn topic() -> Result<Topic, Error> {
    let grid = Grid::new(6, &[6, 6])?;
    let puzzle_grid = grid.clone();
    let puzzle = move |place, seed| {
        let faces: Vec<_> = Dice::seeded(puzzle_grid.clone(), seed).faces().collect();
        let square = puzzle_grid.seeded_square(seed);
        Some(if place == 0 { turned_down(&faces, square) } else { covered(faces, square % SIDE) })
    };
    Ok(Topic {
        title: t!(dice_title),
        rules: t!(dice_rules),
        guidance: t!(dice_guidance),
        tip: t!(dice_tip),
        legend: None,
        why: [t!(dice_why), t!(dice_because)],
        support: Layout { count: 2, across: 1 },
        core: Layout { count: 4, across: 2 },
        stretch: Layout { count: 4, across: 2 },
        exercise: Box::new(move |seed| exercise(&grid, seed)),
        puzzle: Box::new(puzzle),
    })
}
