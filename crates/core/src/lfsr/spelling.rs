//! One register as other conventions and other tools spell it, always with the same output.

use std::fmt;

use super::{Feedback, Layout, Polynomial, ShiftRegister, Wiring};

/// Why a convention has no register with the same output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// XOR needs one more cell than XNOR, and the register already has the most.
    TooWide,
    /// SciPy needs a tap besides the last cell.
    OneTap,
    /// SciPy refuses a state of all zeros.
    AllZeros,
}

/// The arguments of SciPy's `scipy.signal.max_len_seq`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MaxLenSeq {
    /// The number of cells.
    pub nbits: u32,
    /// The first output bits, oldest first.
    pub state: Vec<u8>,
    /// The taps of the reciprocal polynomial, without the highest.
    pub taps: Vec<u32>,
}

impl MaxLenSeq {
    /// The Python expression for the first `length` output bits.
    pub fn call(&self, length: u64) -> String {
        let (nbits, state, taps) = (self.nbits, list(&self.state), list(&self.taps));
        format!("max_len_seq({nbits}, state={state}, length={length}, taps={taps})[0]")
    }
}

/// The arguments of an `FLFSR` or a `GLFSR` of the Python package `galois`. It is displayed as the
/// expression that makes the register.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GaloisLfsr {
    /// `FLFSR` or `GLFSR`.
    pub class: &'static str,
    /// The argument `feedback_poly`. Both classes take the [recurrence](Wiring::recurrence).
    pub feedback_poly: Polynomial,
    /// The cells, from cell 1. That is the opposite of the order in which a number is written.
    pub state: Vec<u8>,
}

impl fmt::Display for GaloisLfsr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let degrees = list(&Vec::from_iter(self.feedback_poly.taps().chain([0])));
        let (class, state) = (self.class, list(&self.state));
        write!(f, "galois.{class}(galois.Poly.Degrees({degrees}), state={state})")
    }
}

fn list(items: &[impl ToString]) -> String {
    format!("[{}]", Vec::from_iter(items.iter().map(ToString::to_string)).join(", "))
}

impl ShiftRegister {
    /// The register with this wiring whose output starts with these bits, one for each cell. Any
    /// that are lacking count as 0.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, ShiftRegister, Wiring};
    /// let wiring = Wiring::xor("4,3".parse()?, Layout::FibonacciRight);
    /// assert_eq!(ShiftRegister::from_output(wiring, [true, true, false, false]).state(), 0b0011);
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn from_output(wiring: Wiring, bits: impl IntoIterator<Item = bool>) -> Self {
        // The cell that is i from the exit changes output bit i, and none before it.
        let width = wiring.width();
        let bits = bits.into_iter().chain(std::iter::repeat(false));
        (0..width).zip(bits).fold(Self::wrapping(wiring, 0), |register, (steps, bit)| {
            let cell = if wiring.layout.is_rightward() { steps + 1 } else { width - steps };
            let later = (0..steps).fold(register, |it, _| it.step());
            if later.output() == bit { register } else { register.flipped(cell) }
        })
    }

    /// The register in another layout that gives the same output. A Galois layout has no XNOR, so
    /// for that it is as in [`with_xor`](Self::with_xor).
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, ShiftRegister, Wiring};
    /// let register = ShiftRegister::new(Wiring::xor("4,3".parse()?, Layout::Fibonacci), 9)?;
    /// let galois = register.in_layout(Layout::Galois).unwrap();
    /// assert_eq!(galois.polynomial().to_string(), "x^4+x+1");
    /// assert!(galois.walk().zip(register.walk()).take(30).all(|(a, b)| a.output() == b.output()));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that would take more than 128 cells.
    pub fn in_layout(self, layout: Layout) -> Result<Self, Obstacle> {
        let source = if layout.is_fibonacci() { self } else { self.with_xor()? }.wiring();
        let wiring = Wiring { polynomial: source.recurrence(), layout, ..source };
        // Taking the recurrence is its own inverse.
        Ok(self.rewired(wiring.with_polynomial(wiring.recurrence())))
    }

    /// The register with XOR feedback that gives the same output. In place of XNOR it has one more
    /// cell, and its polynomial is multiplied by x + 1.
    ///
    /// # Errors
    ///
    /// If that would take more than 128 cells.
    pub fn with_xor(self) -> Result<Self, Obstacle> {
        let Wiring { polynomial: Polynomial { taps }, layout, feedback } = self.wiring();
        match feedback {
            Feedback::Xor => Ok(self),
            Feedback::Xnor if taps.leading_zeros() == 0 => Err(Obstacle::TooWide),
            Feedback::Xnor => {
                Ok(self.rewired(Wiring::xor(Polynomial { taps: taps ^ (taps << 1 | 1) }, layout)))
            }
        }
    }

    /// The register with the same taps and the other feedback, whose every bit is the complement of
    /// this one's. Only a Fibonacci register with an even number of taps has one.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, ShiftRegister, Wiring};
    /// let register = ShiftRegister::new(Wiring::xor("4,3".parse()?, Layout::Fibonacci), 1)?;
    /// assert_eq!(register.complement().unwrap().step().state(), 0b1101);
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn complement(self) -> Option<Self> {
        let wiring = self.wiring();
        let feedback = match wiring.feedback {
            Feedback::Xor => Feedback::Xnor,
            Feedback::Xnor => Feedback::Xor,
        };
        let other = Self::wrapping(Wiring { feedback, ..wiring }, !self.state());
        (wiring.layout.is_fibonacci() && wiring.has_even_taps()).then_some(other)
    }

    /// The arguments with which SciPy gives the same output. XNOR takes one more cell.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, ShiftRegister, Wiring};
    /// let register = ShiftRegister::new(Wiring::xor("5,2".parse()?, Layout::Fibonacci), 0b11010)?;
    /// let call = "max_len_seq(5, state=[1, 1, 0, 1, 0], length=31, taps=[3])[0]";
    /// assert_eq!(register.scipy().unwrap().call(31), call);
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is only one tap, the state is all zeros, or it would take more than 128 cells.
    pub fn scipy(self) -> Result<MaxLenSeq, Obstacle> {
        let register = self.with_xor()?.in_layout(Layout::FibonacciRight)?;
        let taps = Vec::from_iter(register.polynomial().reciprocal().taps().skip(1));
        if taps.is_empty() {
            return Err(Obstacle::OneTap);
        }
        if register.state() == 0 {
            return Err(Obstacle::AllZeros);
        }
        Ok(MaxLenSeq { nbits: register.wiring().width(), state: register.listed(), taps })
    }

    /// The arguments with which `galois.FLFSR` gives the same output. XNOR takes one more cell.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, ShiftRegister, Wiring};
    /// let register = ShiftRegister::new(Wiring::xor("4,3".parse()?, Layout::Fibonacci), 1)?;
    /// let call = "galois.FLFSR(galois.Poly.Degrees([4, 3, 0]), state=[1, 0, 0, 0])";
    /// assert_eq!(register.flfsr().unwrap().to_string(), call);
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that would take more than 128 cells.
    pub fn flfsr(self) -> Result<GaloisLfsr, Obstacle> {
        self.galois_lfsr("FLFSR", Layout::Fibonacci)
    }

    /// The arguments with which `galois.GLFSR` gives the same output. XNOR takes one more cell.
    ///
    /// # Errors
    ///
    /// If that would take more than 128 cells.
    pub fn glfsr(self) -> Result<GaloisLfsr, Obstacle> {
        self.galois_lfsr("GLFSR", Layout::Galois)
    }

    fn galois_lfsr(self, class: &'static str, layout: Layout) -> Result<GaloisLfsr, Obstacle> {
        let register = self.with_xor()?.in_layout(layout)?;
        let feedback_poly = register.wiring().recurrence();
        Ok(GaloisLfsr { class, feedback_poly, state: register.listed() })
    }

    fn rewired(self, wiring: Wiring) -> Self {
        Self::from_output(wiring, self.walk().map(Self::output))
    }

    /// The cells, from cell 1.
    fn listed(self) -> Vec<u8> {
        (1..=self.wiring().width()).map(|cell| self.cell(cell).into()).collect()
    }
}
