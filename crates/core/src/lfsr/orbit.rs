//! Where a register goes, worked out by algebra and not by stepping.

use super::{Form, Polynomial, Register, algebra::mask, primes::PRIMES};
use crate::{Error, Integer, error::message};

impl Register {
    /// The widest register for which [`steps_to`](Self::steps_to) answers.
    pub const MAX_SEARCH_WIDTH: u32 = 32;

    /// The register after any number of steps, which go back if it is negative. It takes time that
    /// grows with the number's digits.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Form, Register};
    /// let register = Register::new("64,63,61,60".parse()?, Form::Fibonacci, 1)?;
    /// assert_eq!(register.jump(&"0x1_0000_0000_0000_0000".parse()?), register.step());
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    #[must_use]
    pub fn jump(self, steps: &Integer) -> Self {
        // A step is a linear map, which satisfies its characteristic polynomial. So k steps are the
        // XOR of those of the next few states that x^k, modulo that polynomial, picks out.
        let characteristic = match self.form() {
            Form::Galois => self.polynomial(),
            Form::Fibonacci | Form::GaloisRight => self.polynomial().reciprocal(),
        };
        let picks = characteristic.monic().power_of_x(steps.bits(), steps.is_negative());
        self.with_state(self.sum_of_next(picks))
    }

    /// The XOR of the states that are i steps on, for each bit i that is set.
    pub(super) fn sum_of_next(self, picks: u128) -> u128 {
        let next_few = (0..self.polynomial().width()).zip(self.walk());
        let picked = next_few.filter(|(steps, _)| picks >> steps & 1 == 1);
        picked.fold(0, |sum, (_, register)| sum ^ register.state())
    }

    pub(crate) fn jump_on(self, steps: u128) -> Self {
        self.jump(&Integer::from_u128(steps))
    }

    /// The fewest steps that bring this state back.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Form, Register};
    /// assert_eq!(Register::new("17,2".parse()?, Form::Fibonacci, 1)?.period(), 114_681);
    /// assert_eq!(Register::new("17,2".parse()?, Form::Fibonacci, 0)?.period(), 1);
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn period(self) -> u128 {
        // Start from a number that every period divides, and divide it by each prime for as long as
        // the state still comes back.
        let mut period = self.polynomial().factors().into_iter().fold(1, |multiple, factor| {
            let repeats = factor.power.next_power_of_two().into();
            lcm(lcm(multiple, mask(factor.polynomial.width())), repeats)
        });
        for &prime in [2].iter().chain(PRIMES) {
            while period.is_multiple_of(prime) && self.jump_on(period / prime) == self {
                period /= prime;
            }
        }
        period
    }

    /// The fewest steps on to a state, or `None` if it never comes.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Form, Register};
    /// let register = Register::new("8,6,5,4".parse()?, Form::Fibonacci, 0xC4)?;
    /// assert_eq!((register.steps_to(0xE2)?, register.steps_to(0)?), (Some(254), None));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the register is wider than [`MAX_SEARCH_WIDTH`](Self::MAX_SEARCH_WIDTH).
    pub fn steps_to(self, state: u128) -> Result<Option<u64>, Error> {
        let width = self.polynomial().width();
        if width > Self::MAX_SEARCH_WIDTH {
            return Err(Error::too_large(message::too_wide_to_search(width)));
        }
        let Ok(target) = Self::new(self.polynomial(), self.form(), state) else { return Ok(None) };

        // Shanks's baby-step giant-step method: list the √period states that follow the target,
        // then jump that far at a time from this state until a listed one is reached.
        let period = self.period() as u64;
        let stride = period.isqrt() + 1;
        let listed =
            (0..stride).zip(target.walk()).map(|(steps, it)| (it.state() as u64) << 32 | steps);
        let listed = crate::sort::sorted(listed);

        let strides: Vec<_> = (0..width)
            .map(|bit| self.with_state(1 << bit).jump_on(stride.into()).state() as u64)
            .collect();
        let mut here = self.state() as u64;
        Ok((1..=stride).find_map(|count| {
            here = strides
                .iter()
                .enumerate()
                .fold(0, |sum, (bit, column)| sum ^ (column * (here >> bit & 1)));
            let found = listed.binary_search_by_key(&here, |entry| entry >> 32).ok()?;
            Some((count * stride - (listed[found] & u64::from(u32::MAX))) % period)
        }))
    }

    /// Every cycle of the register's states, each from its least state, in order of those. It is
    /// `None` for a register of more than 16 cells.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Form, Register};
    /// let register = Register::new("2,0".parse()?, Form::Fibonacci, 1)?;
    /// assert_eq!(register.cycles(), Some(vec![vec![0], vec![1, 2], vec![3]]));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn cycles(self) -> Option<Vec<Vec<u128>>> {
        cycles(self.polynomial().width(), |state| self.with_state(state).step().state())
    }
}

/// The cycles of a step that can be undone, on states of at most 16 bits.
pub(super) fn cycles(width: u32, step: impl Fn(u128) -> u128) -> Option<Vec<Vec<u128>>> {
    let width = Some(width).filter(|&width| width <= 16)?;
    let mut is_seen = vec![false; 1 << width];
    let cycle = |first| -> Vec<_> {
        let states = std::iter::successors(Some(first), |&state| Some(step(state)));
        states.take_while(|&state| !std::mem::replace(&mut is_seen[state as usize], true)).collect()
    };
    Some((0..1 << width).map(cycle).filter(|cycle| !cycle.is_empty()).collect())
}

impl Polynomial {
    /// Whether its register passes through every state but 0.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// assert!("4,3".parse::<Polynomial>()?.is_primitive());
    /// assert!(!"4,3,2,1".parse::<Polynomial>()?.is_primitive());
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn is_primitive(self) -> bool {
        Register::wrapping(self, Form::Galois, 1).period() == mask(self.width())
    }
}

fn lcm(a: u128, b: u128) -> u128 {
    let (mut gcd, mut rest) = (a, b);
    while rest > 0 {
        (gcd, rest) = (rest, gcd % rest);
    }
    a / gcd * b
}
