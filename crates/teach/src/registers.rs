//! Shift registers, and the rooms of Pitfall!

use std::iter::successors;

use maud::{Markup, html};
use plainsight_core::{
    Error,
    lfsr::{Form, Register},
    pitfall::Room,
};
use plainsight_words::{Text, t};

use crate::{
    bits::{cells, empty_cells, spell},
    problem::{Exercise, Layout, Problem, Topic, gap, sentences},
    words,
};

/// A register's bits from left to right, as they are drawn.
fn bits(register: Register) -> Vec<u8> {
    (1..=register.polynomial().width()).rev().map(|cell| register.cell(cell).into()).collect()
}

fn spelt(register: Register) -> String {
    spell(&bits(register))
}

/// Whether the cell at this place from the left is a tap.
fn is_tap(register: Register, at: usize) -> bool {
    register.polynomial().has_tap(register.polynomial().width() - at as u32)
}

fn picture(register: Register) -> Markup {
    cells(&bits(register), |at| is_tap(register, at))
}

fn ones_in_taps(register: Register) -> usize {
    register.polynomial().taps().filter(|&tap| register.cell(tap)).count()
}

/// Gives a register, and asks for its state after some steps.
fn shifting(
    start: Register,
    steps: usize,
    question: Text,
    query: Vec<(&'static str, String)>,
) -> Exercise {
    let states: Vec<_> = start.walk().take(steps + 1).collect();
    let bit = |register: Register| u8::from(register.feedback());
    let working = |pair: &[Register]| {
        t!(shift_working, ones = ones_in_taps(pair[0]), bit = bit(pair[0]), bits = spelt(pair[1]))
    };
    Exercise {
        query: [query, vec![("step", steps.to_string())]].concat(),
        is_good_example: states[..steps].iter().any(|it| it.feedback() != start.feedback()),
        drawn: html! {
            ol.lines {
                @for pair in states.windows(2) {
                    li {
                        (picture(pair[0]))
                        span { (t!(shift_caption, ones = ones_in_taps(pair[0]), bit = bit(pair[0]))) }
                        (cells(&bits(pair[1]), |_| false))
                    }
                }
            }
        },
        scaffold: html! {
            ol.lines {
                @for step in 1..=steps {
                    li {
                        (gap(&t!(ones_label, step)))
                        (empty_cells(bits(start).len(), &t!(bits_label, step), |at| step < steps && is_tap(start, at)))
                    }
                }
            }
        },
        problem: Problem {
            picture: picture(start),
            question,
            answer: Text::verbatim(spelt(states[steps])),
            working: sentences(states.windows(2).map(working)),
        },
    }
}

/// Asks for the state some steps before this one.
fn backwards(end: Register, steps: usize, question: Text) -> Problem {
    let states: Vec<_> = successors(Some(end), |it| Some(it.back())).take(steps + 1).collect();
    let working = |&earlier: &Register| {
        let lost = bits(earlier)[0];
        let ones = ones_in_taps(earlier) - usize::from(lost);
        t!(back_working, bit = u8::from(earlier.feedback()), ones, lost, bits = spelt(earlier))
    };
    Problem {
        picture: picture(end),
        question,
        answer: Text::verbatim(spelt(states[steps])),
        working: sentences(states[1..].iter().map(working)),
    }
}

/// Asks how many steps lead to another state.
fn distance(start: Register, question: fn(String) -> Text) -> Problem {
    let steps = 4 + (start.state() % 4) as usize;
    let states: Vec<_> = start.walk().take(steps + 1).map(spelt).collect();
    Problem {
        picture: picture(start),
        question: question(states[steps].clone()),
        answer: Text::verbatim(steps),
        working: sentences([Text::verbatim(states.join(" → "))]),
    }
}

pub fn topic() -> Result<Topic, Error> {
    let polynomial = "x^5+x^3+1".parse()?;
    let seeded = move |seed| Register::seeded(polynomial, Form::Fibonacci, seed);
    let exercise = move |seed| {
        let query = vec![
            ("widget", "lfsr".into()),
            ("polynomial", "5,3".into()),
            ("state", seeded(seed).state().to_string()),
        ];
        shifting(seeded(seed), 4, t!(register_question, steps = 4), query)
    };
    let puzzle = move |place: usize, seed| {
        Some(match place {
            0 => distance(seeded(seed), |bits| t!(register_distance, bits)),
            steps => backwards(seeded(seed), steps, t!(register_back, steps)),
        })
    };
    Ok(Topic {
        title: t!(register_title),
        rules: t!(register_rules),
        guidance: t!(shift_guidance),
        tip: t!(shift_tip),
        legend: None,
        why: [t!(register_why), t!(register_because)],
        support: Layout { count: 6, across: 2 },
        core: Layout { count: 9, across: 3 },
        stretch: Layout { count: 6, across: 3 },
        exercise: Box::new(exercise),
        puzzle: Box::new(puzzle),
    })
}

pub fn pitfall() -> Topic {
    let exercise = |seed| {
        let room = Room::seeded(seed);
        let query = vec![("widget", "pitfall".into()), ("byte", room.byte().to_string())];
        shifting(room.register(), 3, t!(pitfall_question, rooms = 3), query)
    };
    let puzzle = |place: usize, seed| {
        let register = Room::seeded(seed).register();
        Some(match place {
            0 => distance(register, |bits| t!(pitfall_distance, bits)),
            rooms => backwards(register, rooms, t!(pitfall_back, rooms)),
        })
    };
    Topic {
        title: t!(pitfall_title),
        rules: t!(pitfall_rules),
        guidance: t!(shift_guidance),
        tip: t!(shift_tip),
        legend: None,
        why: [t!(pitfall_why), t!(pitfall_because)],
        support: Layout { count: 6, across: 2 },
        core: Layout { count: 6, across: 3 },
        stretch: Layout { count: 6, across: 3 },
        exercise: Box::new(exercise),
        puzzle: Box::new(puzzle),
    }
}
