//! A register in any convention, worked out through the plain [`Register`] that underlies it.

use super::{
    Feedback, Form, Layout, Polynomial, Register, Wiring, algebra::mask, wiring::mirrored,
};
use crate::{Error, Integer};

/// A shift register in one state, with any [`Wiring`]. It does all that a [`Register`] does, and
/// adds the mirrored Fibonacci layout and XNOR feedback.
///
/// ```
/// use plainsight_core::lfsr::{Feedback, Layout, ShiftRegister, Wiring};
///
/// let wiring = Wiring::new("4,3".parse()?, Layout::Fibonacci, Feedback::Xnor)?;
/// let register = ShiftRegister::new(wiring, 0)?;
/// assert!(register.walk().map(ShiftRegister::state).take(5).eq([0, 1, 3, 7, 14]));
/// assert_eq!(register.jump(&"-1".parse()?), register.back());
/// assert_eq!((register.period(), register.steps_to(14)?), (15, Some(4)));
/// assert!(ShiftRegister::new(wiring, 0b1111)?.is_stuck());
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShiftRegister {
    wiring: Wiring,
    state: u128,
}

impl From<Register> for ShiftRegister {
    fn from(register: Register) -> Self {
        let wiring = Wiring::xor(register.polynomial(), register.form().into());
        Self { wiring, state: register.state() }
    }
}

impl ShiftRegister {
    /// A register in the given state.
    ///
    /// # Errors
    ///
    /// If the state has more bits than the register has cells.
    pub fn new(wiring: Wiring, state: u128) -> Result<Self, Error> {
        Register::new(wiring.polynomial, Form::Fibonacci, state).map(|_| Self { wiring, state })
    }

    /// A register with as many of the low bits of `state` as it has cells.
    pub fn wrapping(wiring: Wiring, state: u128) -> Self {
        Self { wiring, state: state & mask(wiring.width()) }
    }

    /// Reads a state as [`Register::parse`] does.
    ///
    /// # Errors
    ///
    /// If the text is not a whole number, is negative, or has more bits than the register has
    /// cells.
    pub fn parse(wiring: Wiring, state: &str) -> Result<Self, Error> {
        let state = Register::parse(wiring.polynomial, Form::Fibonacci, state)?.state();
        Ok(Self { wiring, state })
    }

    /// The state that a seed picks, the same on every machine and in every release. With XOR it is
    /// that of [`Register::seeded`], and with XNOR its complement, which is never all ones.
    pub fn seeded(wiring: Wiring, seed: u64) -> Self {
        let state = Register::seeded(wiring.polynomial, Form::Fibonacci, seed).state();
        Self::wrapping(wiring, if wiring.feedback == Feedback::Xnor { !state } else { state })
    }

    /// Its taps, layout and feedback.
    pub fn wiring(self) -> Wiring {
        self.wiring
    }

    /// Its taps.
    pub fn polynomial(self) -> Polynomial {
        self.wiring.polynomial
    }

    /// Its cells as a number, with cell 1 as bit 0 in every layout.
    pub fn state(self) -> u128 {
        self.state
    }

    /// Whether this cell, counted from 1, holds a 1.
    pub fn cell(self, cell: u32) -> bool {
        self.cells().cell(cell)
    }

    /// The register with one cell changed. A cell that it lacks changes nothing.
    #[must_use]
    pub fn flipped(self, cell: u32) -> Self {
        Self { state: self.cells().flipped(cell).state(), ..self }
    }

    /// The bit that the next step shifts out.
    pub fn output(self) -> bool {
        self.linear().output()
    }

    /// The bit that the next step shifts in.
    pub fn input(self) -> bool {
        self.linear().feedback() != self.is_xnor()
    }

    /// Whether a step leaves it as it is.
    pub fn is_stuck(self) -> bool {
        self.step() == self
    }

    /// The register after one step.
    #[must_use]
    pub fn step(self) -> Self {
        self.with_linear(self.linear().step().state() ^ u128::from(self.is_xnor()))
    }

    /// The register as it was one step ago.
    #[must_use]
    pub fn back(self) -> Self {
        let linear = self.linear();
        let as_if_xor = linear.with_state(linear.state() ^ u128::from(self.is_xnor()));
        self.with_linear(as_if_xor.back().state())
    }

    /// This register and then each later one, without end.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |register| Some(register.step()))
    }

    /// The register after any number of steps, which go back if it is negative. It takes time that
    /// grows with the number's digits.
    #[must_use]
    pub fn jump(self, steps: &Integer) -> Self {
        if !self.is_xnor() {
            return self.with_linear(self.linear().jump(steps).state());
        }
        // The changes that k steps make add up to 1 + x + … + x^(k − 1) times the first of them.
        let is_back = steps.is_negative();
        let first = self.change_to(if is_back { self.back() } else { self.step() });
        let picks = self.polynomial().reciprocal().monic().sum_of_powers(steps.bits(), is_back);
        self.with_linear(self.linear().state() ^ first.sum_of_next(picks))
    }

    /// The fewest steps that bring this state back.
    pub fn period(self) -> u128 {
        if !self.is_xnor() {
            return self.linear().period();
        }
        // When the changes come round, the state is either back or complemented.
        let lap = self.change_to(self.step()).period();
        if self.jump(&Integer::from_u128(lap)) == self { lap } else { 2 * lap }
    }

    /// The fewest steps on to a state, or `None` if it never comes.
    ///
    /// # Errors
    ///
    /// If the register is wider than [`Register::MAX_SEARCH_WIDTH`].
    pub fn steps_to(self, state: u128) -> Result<Option<u64>, Error> {
        let target = Self::wrapping(self.wiring, state);
        let steps = if self.is_xnor() {
            // At most two states make the same change, and they are a lap of the changes apart.
            let change = self.change_to(self.step());
            let first = change.steps_to(target.change_to(target.step()).state())?;
            let mut tries = first.into_iter().flat_map(|it| [it, it + change.period() as u64]);
            tries.find(|&it| self.jump(&i128::from(it).into()) == target)
        } else {
            self.linear().steps_to(target.linear().state())?
        };
        Ok(steps.filter(|_| target.state == state))
    }

    /// Every cycle of the register's states, each from its least state, in order of those. It is
    /// `None` for a register of more than 16 cells.
    pub fn cycles(self) -> Option<Vec<Vec<u128>>> {
        super::orbit::cycles(self.wiring.width(), |state| Self { state, ..self }.step().state)
    }

    fn is_xnor(self) -> bool {
        self.wiring.feedback == Feedback::Xnor
    }

    fn cells(self) -> Register {
        Register::wrapping(self.polynomial(), Form::Fibonacci, self.state)
    }

    /// The register with XOR feedback, seen in a mirror if its layout is no [`Form`].
    fn linear(self) -> Register {
        let form = match self.wiring.layout {
            Layout::Fibonacci | Layout::FibonacciRight => Form::Fibonacci,
            Layout::Galois => Form::Galois,
            Layout::GaloisRight => Form::GaloisRight,
        };
        Register::wrapping(self.polynomial(), form, self.mirror_if_needed(self.state))
    }

    fn with_linear(self, state: u128) -> Self {
        Self { state: self.mirror_if_needed(state), ..self }
    }

    fn mirror_if_needed(self, state: u128) -> u128 {
        let is_mirrored = self.wiring.layout == Layout::FibonacciRight;
        if is_mirrored { mirrored(state, self.wiring.width()) } else { state }
    }

    /// The XOR of two states. XNOR's inversions cancel in it, so it steps as a plain register does.
    fn change_to(self, other: Self) -> Register {
        self.linear().with_state(self.linear().state() ^ other.linear().state())
    }
}
