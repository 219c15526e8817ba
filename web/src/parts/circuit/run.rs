//! A register that is run in one direction.

use plainsight_core::lfsr::{Feedback, Register, ShiftRegister};

/// A Fibonacci register that is run backwards is another one, which shifts right and has other taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) register: ShiftRegister,
    pub(super) is_backward: bool,
}

impl Run {
    pub fn forwards(register: impl Into<ShiftRegister>) -> Self {
        Self { register: register.into(), is_backward: false }
    }

    /// The register is to be of the Fibonacci form.
    pub fn backwards(register: Register) -> Self {
        Self { register: register.into(), is_backward: true }
    }

    pub fn state(self) -> u128 {
        self.register.state()
    }

    pub fn next(self) -> Self {
        self.moved(self.is_backward)
    }

    pub(super) fn previous(self) -> Self {
        self.moved(!self.is_backward)
    }

    fn moved(self, is_back: bool) -> Self {
        Self { register: if is_back { self.register.back() } else { self.register.step() }, ..self }
    }

    pub(super) fn is_rightward(self) -> bool {
        self.is_backward || self.register.wiring().layout().is_rightward()
    }

    pub(super) fn is_inverted(self) -> bool {
        self.register.wiring().feedback() == Feedback::Xnor
    }

    /// The tapped cells, from that of the highest tap. Cell 1 is the lowest bit.
    pub fn taps(self) -> Vec<u32> {
        let taps = self.register.wiring().tapped_cells();
        if self.is_backward {
            // The last step moved each tapped bit on by a cell, and put their XOR in cell 1.
            taps.skip(1).map(|tap| tap + 1).chain([1]).collect()
        } else {
            taps.collect()
        }
    }

    /// The bit that the next step shifts out.
    pub(super) fn output(self) -> bool {
        if self.is_backward { self.register.cell(1) } else { self.register.output() }
    }

    /// The bit that the next step shifts in.
    pub(super) fn feedback(self) -> bool {
        if self.is_backward { self.register.back().output() } else { self.register.input() }
    }

    /// What the taps of a Fibonacci register give before any inverter, such as “1 ⊕ 0 = 1”.
    pub fn sum(self) -> String {
        let digit = |bit| if bit { "1" } else { "0" };
        let bits = Vec::from_iter(self.taps().into_iter().map(|it| digit(self.register.cell(it))));
        format!("{} = {}", bits.join(" ⊕ "), digit(self.feedback() != self.is_inverted()))
    }
}

#[cfg(test)]
mod tests {
    use plainsight_core::lfsr::Form;

    use super::*;

    #[test]
    fn the_taps_give_the_bit_that_comes_in_either_way() {
        for taps in ["4,3", "8,6,5,4", "5,1", "x^3+1"] {
            for state in 0..256 {
                let register = Register::wrapping(taps.parse().unwrap(), Form::Fibonacci, state);
                let width = register.polynomial().width();
                for (run, entry) in
                    [(Run::forwards(register), 1), (Run::backwards(register), width)]
                {
                    let sum = run.taps().iter().fold(false, |sum, &it| sum ^ register.cell(it));
                    assert_eq!([run.feedback(), run.next().register.cell(entry)], [sum; 2]);
                }
            }
        }
    }
}
