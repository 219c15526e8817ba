//! A small case, with one code worked through it.

use plainsight_core::panopticon::{Code, Day, Rehearsal, Symbol};
use plainsight_words::notation;

use super::options::Case;

/// What one step of the working does. Each has its day, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Cut(usize),
    Pass(usize),
    Announce(usize),
    End,
}

pub struct Small {
    pub case: Case,
    pub rehearsal: Rehearsal,
    pub code: u64,
    pub days: Vec<Day>,
}

impl Small {
    /// With no code of its own, it takes one from a long code, so that a seed sets both.
    pub fn new(case: Case, code: Option<u64>, long: Code) -> Self {
        let rehearsal = case.rehearsal();
        let long = long.digits().iter().fold(0, |number, &digit| 10 * number + u64::from(digit));
        let code = code.unwrap_or(long) % rehearsal.codes();
        Self { case, days: rehearsal.run(code).unwrap_or_default(), rehearsal, code }
    }

    pub fn stages(&self) -> Vec<Stage> {
        let of_day = |(at, day): (usize, &Day)| {
            [Stage::Cut(at), Stage::Pass(at)]
                .into_iter()
                .chain(day.announced.map(|_| Stage::Announce(at)))
        };
        self.days.iter().enumerate().flat_map(of_day).chain([Stage::End]).collect()
    }

    pub fn message(&self) -> Vec<Symbol> {
        self.days.iter().map(|day| day.symbol).collect()
    }

    /// The digit that the governor announces, if he does.
    pub fn digit(&self) -> Option<u8> {
        self.days[0].announced
    }

    /// The number that stands for the code on the morning of a day, counted from 0.
    pub fn number_on(&self, at: usize) -> u64 {
        let number = self.rehearsal.number(self.code);
        if at > 0 && self.digit().is_some() { number / 10 } else { number }
    }
}

/// A message as the reader may type it, such as `T 6 H`.
pub fn spell(message: &[Symbol]) -> String {
    notation::coins(&Vec::from_iter(message.iter().map(Symbol::to_string)).join(" "))
}

pub fn dice_in(message: &[Symbol]) -> usize {
    message.iter().filter(|it| it.is_die()).count()
}

/// The first and the last candidate of a symbol's block on this day, if it has any.
pub fn block(day: &Day, symbol: Symbol) -> Option<(u64, u64)> {
    let (_, block) = day.morning.blocks().find(|(it, block)| *it == symbol && !block.is_empty())?;
    Some((block.start, block.end - 1))
}

/// Where the blocks of the die's faces start on this day, and how long each is.
pub fn faces(day: &Day) -> (u64, u64) {
    let ledger = &day.morning;
    (
        ledger.candidates().start + 2 * ledger.block_size(Symbol::Heads),
        ledger.block_size(Symbol::Die(0)),
    )
}
