//! All that fixes what a step does: the taps, the layout and the kind of feedback.

use std::{fmt, str::FromStr};

use super::{Form, Polynomial, algebra::mask};
use crate::{Error, error::message, parse};

/// Where the gates sit, and which way the bits move. It is a [`Form`], or the mirror image of the
/// Fibonacci form.
///
/// ```
/// use plainsight_core::lfsr::{Form, Layout};
///
/// assert_eq!("Fibonacci right".parse(), Ok(Layout::FibonacciRight));
/// assert_eq!(Layout::from(Form::GaloisRight).to_string(), "galois-right");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Shift left. The new bit 0 comes from bits t − 1, over the taps t.
    #[default]
    Fibonacci,
    /// Shift left, and XOR with the polynomial if a 1 fell out.
    Galois,
    /// Shift right, and XOR with the mask if a 1 fell out.
    GaloisRight,
    /// Shift right. The new top bit comes from bits n − t, over the taps t.
    FibonacciRight,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] =
        &[Self::Fibonacci, Self::Galois, Self::GaloisRight, Self::FibonacciRight];

    /// Their names, in the same order.
    pub const NAMES: &[&str] = &["fibonacci", "galois", "galois-right", "fibonacci-right"];

    /// Whether the tapped cells are gathered into one new bit.
    pub fn is_fibonacci(self) -> bool {
        matches!(self, Self::Fibonacci | Self::FibonacciRight)
    }

    /// Whether the bits move towards bit 0.
    pub fn is_rightward(self) -> bool {
        matches!(self, Self::GaloisRight | Self::FibonacciRight)
    }
}

impl From<Form> for Layout {
    fn from(form: Form) -> Self {
        match form {
            Form::Fibonacci => Self::Fibonacci,
            Form::Galois => Self::Galois,
            Form::GaloisRight => Self::GaloisRight,
        }
    }
}

impl FromStr for Layout {
    type Err = Error;

    /// # Errors
    ///
    /// If the text is not one of [`Layout::NAMES`].
    fn from_str(text: &str) -> Result<Self, Error> {
        let name = parse::trim(text).replace(['−', '_', ' '], "-");
        let found = Self::NAMES.iter().position(|it| it.eq_ignore_ascii_case(&name));
        found.map(|at| Self::ALL[at]).ok_or_else(|| Error::invalid(message::unknown_layout(text)))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// The gate that makes a Fibonacci register's new bit.
///
/// ```
/// use plainsight_core::lfsr::Feedback;
///
/// assert_eq!("XNOR".parse(), Ok(Feedback::Xnor));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feedback {
    /// The new bit is 1 if an odd number of the tapped cells are.
    #[default]
    Xor,
    /// The new bit is the complement of that, however many taps there are.
    Xnor,
}

impl Feedback {
    /// Every kind of feedback.
    pub const ALL: &[Self] = &[Self::Xor, Self::Xnor];

    /// Their names, in the same order.
    pub const NAMES: &[&str] = &["xor", "xnor"];
}

impl FromStr for Feedback {
    type Err = Error;

    /// # Errors
    ///
    /// If the text is not `xor` or `xnor`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::NAMES.iter().position(|it| it.eq_ignore_ascii_case(parse::trim(text)));
        found.map(|at| Self::ALL[at]).ok_or_else(|| Error::invalid(message::unknown_feedback(text)))
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// A [`ShiftRegister`](super::ShiftRegister) without its state.
///
/// ```
/// use plainsight_core::lfsr::{Feedback, Layout, Wiring};
///
/// let wiring = Wiring::new("16,14,13,11".parse()?, Layout::FibonacciRight, Feedback::Xnor)?;
/// assert!(wiring.tapped_cells().eq([1, 3, 4, 6]));
/// assert_eq!(wiring.constant(), 0x002D);
/// assert_eq!(wiring.stuck_states(), [0xFFFF]);
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wiring {
    pub(super) polynomial: Polynomial,
    pub(super) layout: Layout,
    pub(super) feedback: Feedback,
}

impl Wiring {
    /// These taps, in this layout, with this feedback.
    ///
    /// # Errors
    ///
    /// If a Galois layout is given XNOR feedback, with the field `feedback`.
    pub fn new(polynomial: Polynomial, layout: Layout, feedback: Feedback) -> Result<Self, Error> {
        if feedback == Feedback::Xnor && !layout.is_fibonacci() {
            return Err(Error::invalid(message::xnor_needs_fibonacci()).in_field("feedback"));
        }
        Ok(Self { polynomial, layout, feedback })
    }

    /// These taps with XOR feedback, which every layout takes.
    pub fn xor(polynomial: Polynomial, layout: Layout) -> Self {
        Self { polynomial, layout, feedback: Feedback::Xor }
    }

    /// The same layout and feedback with other taps.
    #[must_use]
    pub fn with_polynomial(self, polynomial: Polynomial) -> Self {
        Self { polynomial, ..self }
    }

    /// Its taps.
    pub fn polynomial(self) -> Polynomial {
        self.polynomial
    }

    /// Its layout.
    pub fn layout(self) -> Layout {
        self.layout
    }

    /// Its kind of feedback.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// The number of cells.
    pub fn width(self) -> u32 {
        self.polynomial.width()
    }

    /// The cell, counted from 1 at bit 0, of each tap in turn from the highest.
    pub fn tapped_cells(self) -> impl Iterator<Item = u32> {
        self.polynomial.taps().map(move |tap| self.cell_of_tap(tap))
    }

    /// The cell that a tap is on, or the tap that a cell would be. They differ only in
    /// [`Layout::FibonacciRight`], where taps are counted from the top bit.
    pub fn cell_of_tap(self, tap: u32) -> u32 {
        match self.layout {
            Layout::FibonacciRight => (self.width() + 1).saturating_sub(tap),
            _ => tap,
        }
    }

    /// The number that code for this layout holds: the bits that a Fibonacci register gathers, or
    /// those that a Galois register flips after its shift.
    pub fn constant(self) -> u128 {
        match self.layout {
            Layout::Fibonacci | Layout::GaloisRight => self.polynomial.mask(),
            Layout::Galois => self.polynomial.monic().low,
            Layout::FibonacciRight => mirrored(self.polynomial.mask(), self.width()),
        }
    }

    /// The polynomial whose taps t make each output bit from the bits t steps before it.
    pub fn recurrence(self) -> Polynomial {
        if self.layout == Layout::Galois { self.polynomial.reciprocal() } else { self.polynomial }
    }

    /// The states that a step leaves as they are, least first. With an even number of taps there is
    /// one: all zeros for XOR, and all ones for XNOR. With an odd number XOR has two, and XNOR none.
    pub fn stuck_states(self) -> Vec<u128> {
        let ones = mask(self.width());
        match (self.feedback, self.has_even_taps()) {
            (Feedback::Xor, true) => vec![0],
            (Feedback::Xnor, true) => vec![ones],
            (Feedback::Xnor, false) => Vec::new(),
            (Feedback::Xor, false) if self.layout.is_fibonacci() => vec![0, ones],
            (Feedback::Xor, false) => {
                // This is the polynomial divided by x + 1, which multiplying by x does not change.
                let low = self.polynomial.monic().low;
                vec![0, (0..self.width()).fold(0, |sum, shift| sum ^ low << shift) & ones]
            }
        }
    }

    pub(super) fn has_even_taps(self) -> bool {
        self.polynomial.mask().count_ones().is_multiple_of(2)
    }
}

/// The lowest `width` bits, in the opposite order. The width is from 1 to 128.
pub(super) fn mirrored(bits: u128, width: u32) -> u128 {
    bits.reverse_bits() >> (128 - width)
}
