//! Which conventions and taps give some states, or some output.

use super::{
    Bits, Feedback, Layout, Polynomial, ShiftRegister, States, Wiring, algebra::mask,
    states::Numbers, wiring::mirrored,
};

/// A guess matches this many further bits by chance once in 256 times.
const BITS_TO_CONFIRM: usize = 8;

/// What some [`States`] or [`Bits`] say about the register that gave them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identification {
    /// Whether they settle it.
    pub verdict: Verdict,
    /// One entry for each layout, feedback and base that can give them, with the fewest cells first.
    pub fits: Vec<Fit>,
}

/// Whether a sample settles which register gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Each fit has only one possible set of taps. Output bits never show the layout, so for them
    /// there is a fit in every layout.
    Found,
    /// The fits are the shortest, but fewer than 8 bits are left over to test them, so a longer
    /// register may well be the true one.
    Unconfirmed,
    /// There is too little to tell. The fits, if any, are the conventions that are still possible.
    TooFew,
    /// No register of up to 128 cells gives the sample.
    NoFit,
}

/// A layout and a feedback that can give a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fit {
    /// A register that gives it, at the sample's start.
    pub register: ShiftRegister,
    /// How many taps could be chosen freely. At this width, 2 to this power registers fit.
    pub open_taps: u32,
    /// Whether registers with more cells give the same states.
    pub may_be_wider: bool,
    /// The base in which the states were read, if they had no prefix.
    pub radix: Option<u32>,
}

impl Fit {
    /// Whether no other register with this layout and feedback fits.
    pub fn is_settled(self) -> bool {
        self.open_taps == 0 && !self.may_be_wider
    }
}

impl States {
    /// The layouts, feedback and taps that lead from each state to the next.
    ///
    /// ```
    /// use plainsight_core::lfsr::{Feedback, States, Verdict};
    ///
    /// assert_eq!("0, 1, 3".parse::<States>()?.identify().verdict, Verdict::TooFew);
    ///
    /// let found = "0, 1, 3, 7, 14, 13".parse::<States>()?.identify();
    /// let wiring = found.fits[0].register.wiring();
    /// assert_eq!((found.verdict, wiring.feedback()), (Verdict::Found, Feedback::Xnor));
    /// assert!(wiring.polynomial().taps().eq([4, 3]));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn identify(&self) -> Identification {
        let mut fits = Vec::new();
        for reading in &self.readings {
            fits.extend(fits_of(reading));
            if reading.radix == Some(2) && !fits.is_empty() {
                break;
            }
        }
        let fits = crate::sort::by_key(fits, |it| it.register.wiring().width());
        let verdict = match &fits[..] {
            [] => Verdict::NoFit,
            all if all.iter().all(|it| it.is_settled()) => Verdict::Found,
            _ => Verdict::TooFew,
        };
        Identification { verdict, fits }
    }
}

fn fits_of(Numbers { values, width, radix }: &Numbers) -> Vec<Fit> {
    let least = 128 - values.iter().fold(1, |all, state| all | state).leading_zeros();
    let mut fits = Vec::new();
    for &layout in Layout::ALL {
        for &feedback in Feedback::ALL {
            let at = |width| fit(values, layout, feedback, width);
            // Cells that are always 0 are alike, so one more stands for any number more.
            let wider = (width.is_none() && least < 128).then(|| at(least + 1)).flatten();
            let found = at(width.unwrap_or(least)).or(wider);
            fits.extend(found.map(|it| Fit { may_be_wider: wider.is_some(), radix: *radix, ..it }));
        }
    }
    fits
}

fn fit(states: &[u128], layout: Layout, feedback: Feedback, width: u32) -> Option<Fit> {
    // A register that shifts right is solved as its mirror image.
    let seen = |state| if layout.is_rightward() { mirrored(state, width) } else { state };
    let mut steps = states.windows(2).map(|pair| (seen(pair[0]), seen(pair[1])));
    let top = 1 << (width - 1);
    let (polynomial, open_taps) = if layout.is_fibonacci() {
        let new_bits =
            steps.map(|(from, to)| (from, (to & 1 == 1) != (feedback == Feedback::Xnor)));
        let (taps, rank) = solve([(top, true)].into_iter().chain(new_bits));
        (Polynomial { taps }, width - rank)
    } else {
        // The first 1 to fall out shows every tap.
        let flips =
            steps.find(|it| it.0 & top != 0).map(|(from, to)| (from << 1 ^ to) & mask(width));
        let left = Polynomial { taps: flips.unwrap_or(0) >> 1 | top };
        let polynomial = if layout.is_rightward() { left.reciprocal() } else { left };
        (polynomial, if flips.is_some() { 0 } else { width - 1 })
    };
    let wiring = Wiring::new(polynomial, layout, feedback).ok()?;
    let register = ShiftRegister::wrapping(wiring, states[0]);
    let is_right = register.walk().zip(states).all(|(it, &state)| it.state() == state);
    is_right.then_some(Fit { register, open_taps, may_be_wider: false, radix: None })
}

/// Gaussian elimination. Each equation gives the XOR of some of the unknown bits. It returns a
/// solution and the rank, and passes over an equation that contradicts earlier ones.
fn solve(equations: impl Iterator<Item = (u128, bool)>) -> (u128, u32) {
    let mut by_highest_bit = [None::<(u128, bool)>; 128];
    for (mut bits, mut sum) in equations {
        while let Some(highest) = bits.checked_ilog2() {
            let Some(known) = by_highest_bit[highest as usize] else {
                by_highest_bit[highest as usize] = Some((bits, sum));
                break;
            };
            (bits, sum) = (bits ^ known.0, sum ^ known.1);
        }
    }
    by_highest_bit.into_iter().flatten().fold((0, 0), |(solution, rank), (bits, sum)| {
        let is_set = ((solution & bits).count_ones() % 2 == 1) != sum;
        (solution | u128::from(is_set) << bits.ilog2(), rank + 1)
    })
}

impl Bits {
    /// The shortest registers that give these bits, in every layout. A test pattern that was sent
    /// inverted comes out as its own taps with XNOR.
    ///
    /// ```
    /// use plainsight_core::lfsr::{Bits, Feedback, Verdict};
    ///
    /// let found = "0000 1110 1100 1010 0001".parse::<Bits>()?.identify();
    /// let wiring = found.fits[0].register.wiring();
    /// assert_eq!((found.verdict, wiring.feedback()), (Verdict::Found, Feedback::Xnor));
    /// assert!(wiring.polynomial().taps().eq([4, 3]));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn identify(&self) -> Identification {
        let bits = self.as_slice();
        let plain = self.recover();
        // Where each bit differs from the last, XNOR's inversions cancel.
        let changes = Self::new(bits.windows(2).map(|it| it[0] != it[1])).map(|it| it.recover());
        let mut fits = Vec::new();
        for (found, feedback) in
            [(changes.as_ref().ok(), Feedback::Xnor), (Some(&plain), Feedback::Xor)]
        {
            let Some(Ok(shortest)) = found.map(|it| it.register()) else { continue };
            let wiring = Wiring { feedback, ..ShiftRegister::from(shortest).wiring() };
            let register = ShiftRegister::from_output(wiring, bits.iter().copied());
            let needed = 2 * wiring.width() as usize + usize::from(feedback == Feedback::Xnor);
            if bits.len() < needed || register.walk().zip(bits).any(|(it, &bit)| it.output() != bit)
            {
                continue;
            }
            let layouts =
                Layout::ALL.iter().filter(|it| it.is_fibonacci() || feedback == Feedback::Xor);
            let registers = layouts.filter_map(|&layout| register.in_layout(layout).ok());
            fits.extend(registers.map(|register| Fit {
                register,
                open_taps: 0,
                may_be_wider: false,
                radix: None,
            }));
        }
        let fits = crate::sort::by_key(fits, |it| it.register.wiring().width());

        let is_confirmed = bits.len() >= 2 * plain.length() + BITS_TO_CONFIRM;
        let is_too_long = plain.length() > Polynomial::MAX_WIDTH as usize + 1;
        let verdict = match (fits.is_empty(), is_confirmed) {
            (false, true) => Verdict::Found,
            (false, false) => Verdict::Unconfirmed,
            (true, true) if plain.length() > 0 => Verdict::NoFit,
            (true, _) if is_too_long => Verdict::NoFit,
            (true, _) => Verdict::TooFew,
        };
        Identification { verdict, fits }
    }
}
