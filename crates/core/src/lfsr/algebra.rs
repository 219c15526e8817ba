//! Polynomials whose coefficients are bits, up to degree 128.

/// A polynomial other than 0. Its top coefficient is left implicit, so that degree 128 fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Monic {
    pub degree: u32,
    /// The coefficients below the top one.
    pub low: u128,
}

/// A number with only its lowest `count` bits set.
pub(super) fn mask(count: u32) -> u128 {
    u128::MAX.checked_shr(128 - count).unwrap_or(0)
}

/// Residues modulo a `Monic` of degree 1 or more are plain bit patterns.
impl Monic {
    fn from_bits(bits: u128) -> Option<Self> {
        bits.checked_ilog2().map(|degree| Self { degree, low: bits & mask(degree) })
    }

    pub fn times_x(self, residue: u128) -> u128 {
        let overflow = if residue >> (self.degree - 1) == 1 { self.low } else { 0 };
        (residue << 1 & mask(self.degree)) ^ overflow
    }

    /// Undoes `times_x`. The constant term must be 1.
    pub fn over_x(self, residue: u128) -> u128 {
        match residue & 1 {
            0 => residue >> 1,
            _ => (residue ^ self.low) >> 1 | 1 << (self.degree - 1),
        }
    }

    fn square(self, residue: u128) -> u128 {
        let (top, mask) = (1 << (self.degree - 1), mask(self.degree));
        let mut rest = residue;
        (0..self.degree).fold(0, |sum, _| {
            let overflow = if sum & top == 0 { 0 } else { self.low };
            let term = if rest & top == 0 { 0 } else { residue };
            rest <<= 1;
            (sum << 1 & mask) ^ overflow ^ term
        })
    }

    /// x, or its inverse, to the power whose bits are given, highest first.
    pub fn power_of_x(self, exponent: impl Iterator<Item = bool>, is_inverse: bool) -> u128 {
        exponent.fold(1, |power, bit| match (self.square(power), bit) {
            (square, false) => square,
            (square, true) if is_inverse => self.over_x(square),
            (square, true) => self.times_x(square),
        })
    }

    /// 1 + y + … + y^(k − 1), where y is x or its inverse, and the bits of k are given, highest first.
    pub fn sum_of_powers(self, count: impl Iterator<Item = bool>, is_inverse: bool) -> u128 {
        let times_y = |it| if is_inverse { self.over_x(it) } else { self.times_x(it) };
        count.fold(0, |sum, bit| {
            // Squaring gives the even powers, and the odd ones are y times those.
            let even = self.square(sum);
            let doubled = even ^ times_y(even);
            if bit { times_y(doubled) ^ 1 } else { doubled }
        })
    }

    /// The quotient, which is `None` if it is 0, and the remainder. The divisor's degree is 1 or
    /// more.
    fn divide(self, divisor: Self) -> (Option<Self>, u128) {
        let (mut quotient, mut remainder) = (0, 1);
        for bit in (0..self.degree).rev() {
            quotient = quotient << 1 | remainder >> (divisor.degree - 1);
            remainder = divisor.times_x(remainder) ^ (self.low >> bit & 1);
        }
        (Self::from_bits(quotient), remainder)
    }

    fn gcd(self, residue: u128) -> Self {
        match Self::from_bits(residue) {
            None => self,
            Some(one @ Self { degree: 0, .. }) => one,
            Some(divisor) => divisor.gcd(self.divide(divisor).1),
        }
    }

    /// The irreducible factors by rising degree, each with its multiplicity.
    pub fn factors(self) -> Vec<(Self, u32)> {
        let mut factors = Vec::new();
        let mut rest = self;
        let mut frobenius = self.times_x(1);
        for degree in 1.. {
            if rest.degree < 2 * degree {
                break;
            }
            // x^(2^d) + x is the product of the irreducibles whose degree divides d, and those of
            // lower degree are gone by now.
            frobenius = self.square(frobenius);
            let residue =
                Self::from_bits(frobenius ^ self.times_x(1)).map_or(0, |it| it.divide(rest).1);
            for factor in rest.gcd(residue).split(degree) {
                let mut multiplicity = 0;
                while let (Some(quotient), 0) = rest.divide(factor) {
                    rest = quotient;
                    multiplicity += 1;
                }
                factors.push((factor, multiplicity));
            }
        }
        factors.extend((rest.degree > 0).then_some((rest, 1)));
        factors
    }

    /// Splits a product of distinct irreducibles that all have this degree. The trace of a residue
    /// is 0 or 1 modulo each of them, and that of some power of x tells any two apart.
    fn split(self, degree: u32) -> Vec<Self> {
        if self.degree <= degree {
            return (self.degree == degree).then_some(self).into_iter().collect();
        }
        let trace = |residue| (1..degree).fold(residue, |sum, _| self.square(sum) ^ residue);
        let mut parts = (1..self.degree).map(|power| self.gcd(trace(1 << power)));
        let part = parts.find(|part| (1..self.degree).contains(&part.degree));
        let halves = part.into_iter().flat_map(|part| [Some(part), self.divide(part).0]).flatten();
        halves.flat_map(|half| half.split(degree)).collect()
    }
}
