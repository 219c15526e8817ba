//! What a circuit shows, as plain data.

use std::iter::successors;

use plainsight_core::lfsr::Layout;

use super::Run;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circuit {
    pub(super) is_fibonacci: bool,
    pub(super) is_rightward: bool,
    /// Whether the cells are numbered from the left, as they are in a mirrored Fibonacci register.
    pub(super) is_mirrored: bool,
    /// Whether the new bit is turned over on its way in, which makes XOR into XNOR.
    pub(super) is_inverted: bool,
    pub(super) width: u32,
    /// The tapped cells, from the one that needs no gate.
    pub(super) taps: Vec<u32>,
    pub(super) state: u128,
    pub(super) output: bool,
    /// The bit that is fed in next.
    pub(super) feedback: Option<bool>,
    /// For each tap, the XOR of its cell and of the tapped cells before it.
    pub(super) sums: Vec<bool>,
    /// The shifts that lead here from the step before, and those that lead back from the step after.
    pub(super) arrivals: [Vec<Shift>; 2],
    /// It changes at each step, which restarts the animations of whatever waits for the shifts.
    is_odd: bool,
}

/// A row that is about to move by one cell, and the bit that will fill the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shift {
    pub state: u128,
    pub entering: bool,
}

impl Circuit {
    /// The moment's `timing`, which makes the words wait until the cells have shifted.
    pub fn timing(&self) -> &'static str {
        match (self.is_odd, self.arrivals[0].len() == 3) {
            (true, false) => "odd-shift",
            (false, false) => "even-shift",
            (true, true) => "odd-shift stride-3",
            (false, true) => "even-shift stride-3",
        }
    }

    /// A step takes `stride` shifts, and `place` is a number that is odd and even by turns as steps
    /// are taken. If the working is held back, the circuit shows its taps but not what they give.
    pub fn new(run: Run, stride: usize, place: u64, is_concealed: bool) -> Self {
        let register = run.register;
        let (layout, mut taps) = (register.wiring().layout(), run.taps());
        if run.is_backward {
            taps.reverse();
        }
        let sums = taps.iter().filter(|_| !is_concealed).scan(false, |sum, &tap| {
            *sum ^= register.cell(tap);
            Some(*sum)
        });
        let arrival = |away: fn(Run) -> Run, entering: fn(Run) -> bool| {
            let runs = successors(Some(away(run)), |&it| Some(away(it)));
            let shifts = runs.map(|it| Shift { state: it.state(), entering: entering(it) });
            let mut shifts = Vec::from_iter(shifts.take(if is_concealed { 0 } else { stride }));
            shifts.reverse();
            shifts
        };
        Self {
            is_fibonacci: layout.is_fibonacci(),
            is_rightward: run.is_rightward(),
            is_mirrored: layout == Layout::FibonacciRight,
            is_inverted: run.is_inverted(),
            width: register.polynomial().width(),
            state: run.state(),
            output: run.output(),
            feedback: (!is_concealed).then(|| run.feedback()),
            sums: sums.collect(),
            taps,
            arrivals: [
                arrival(Run::previous, Run::feedback),
                arrival(Run::next, |it| it.previous().output()),
            ],
            is_odd: place % 2 == 1,
        }
    }

    /// The number that is written by a cell, or the cell that has a number.
    pub(super) fn number(&self, cell: u32) -> u32 {
        if self.is_mirrored { self.width + 1 - cell } else { cell }
    }

    /// The bit in a cell, counted from 1.
    pub(super) fn cell(&self, cell: u32) -> bool {
        self.state >> (cell - 1) & 1 == 1
    }
}
