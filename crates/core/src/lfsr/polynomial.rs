use std::fmt;

use super::algebra::{Monic, mask};
use crate::{Error, error::message};

/// A register's taps, as 1 plus x^t for each tap t.
///
/// It is read from terms in any order, with `^`, `**`, superscripts or plain digits as in `x4+x+1`;
/// from a list of taps; or from the name of a test pattern, such as `PRBS7`.
///
/// ```
/// use plainsight_core::lfsr::Polynomial;
///
/// let polynomial: Polynomial = "8,6,5,4".parse()?;
/// assert_eq!("1 + x⁴ + x**5 + X^6 − x^8".parse(), Ok(polynomial));
/// assert_eq!(polynomial.to_string(), "x^8+x^6+x^5+x^4+1");
/// assert_eq!((polynomial.width(), polynomial.has_tap(7)), (8, false));
/// assert!(polynomial.reciprocal().taps().eq([8, 4, 3, 2]));
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Polynomial {
    /// Bit t − 1 is set for each tap t. At least one bit is set.
    pub(super) taps: u128,
}

/// An irreducible factor, from [`Polynomial::factors`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Factor {
    /// The factor.
    pub polynomial: Polynomial,
    /// How many times it divides.
    pub power: u32,
}

impl Polynomial {
    /// The most cells that a register may have.
    pub const MAX_WIDTH: u32 = 128;

    /// The polynomial with these taps, in any order.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// assert_eq!(Polynomial::from_taps([3, 4])?.to_string(), "x^4+x^3+1");
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no taps, or one is 0, is past 128, or is given twice.
    pub fn from_taps(taps: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut bits = 0_u128;
        for tap in taps {
            let bit = match tap {
                0 => return Err(Error::invalid(message::tap_zero())),
                1..=Self::MAX_WIDTH => 1 << (tap - 1),
                _ => return Err(Error::too_large(message::register_too_wide())),
            };
            if bits & bit != 0 {
                return Err(Error::invalid(message::repeated_tap(tap)));
            }
            bits |= bit;
        }
        match bits {
            0 => Err(Error::invalid(message::no_taps())),
            taps => Ok(Self { taps }),
        }
    }

    /// The polynomial that has tap t if bit t − 1 of the mask is set.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// assert!(Polynomial::from_mask(0xB400)?.taps().eq([16, 14, 13, 11]));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the mask is 0.
    pub fn from_mask(mask: u128) -> Result<Self, Error> {
        if mask == 0 { Err(Error::invalid(message::empty_mask())) } else { Ok(Self { taps: mask }) }
    }

    /// The number whose bit t − 1 is set for each tap t.
    pub fn mask(self) -> u128 {
        self.taps
    }

    /// The test pattern PRBSn, for n of 7, 9, 11, 15, 23 or 31. ITU-T O.150 sends the last three
    /// inverted, which is the same taps with XNOR feedback.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// assert_eq!(Polynomial::prbs(7), "x^7+x^6+1".parse().ok());
    /// ```
    pub fn prbs(width: u32) -> Option<Self> {
        let taps = [[7, 6], [9, 5], [11, 9], [15, 14], [23, 18], [31, 28]];
        taps.iter().find(|it| it[0] == width).map(|it| Self::from_valid_taps(it))
    }

    /// Whether it is the [test pattern](Self::prbs) of its width.
    pub fn is_prbs(self) -> bool {
        Self::prbs(self.width()) == Some(self)
    }

    /// The polynomial with these taps, which are not checked. It is for constants.
    pub(crate) const fn from_valid_taps(taps: &[u32]) -> Self {
        match taps {
            [] => Self { taps: 0 },
            [tap, rest @ ..] => Self { taps: 1 << (*tap - 1) | Self::from_valid_taps(rest).taps },
        }
    }

    /// The number of cells, which is the highest tap.
    pub fn width(self) -> u32 {
        128 - self.taps.leading_zeros()
    }

    /// Whether this cell, counted from 1, is tapped.
    pub fn has_tap(self, cell: u32) -> bool {
        (1..=Self::MAX_WIDTH).contains(&cell) && self.taps >> (cell - 1) & 1 == 1
    }

    /// The taps, highest first.
    pub fn taps(self) -> impl Iterator<Item = u32> {
        (1..=self.width()).rev().filter(move |&cell| self.has_tap(cell))
    }

    /// The polynomial written backwards, whose register gives the same bits in the opposite order.
    #[must_use]
    pub fn reciprocal(self) -> Self {
        Self { taps: self.monic().low.reverse_bits() >> (128 - self.width()) }
    }

    /// Its irreducible factors, by rising degree.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// let factors = "x^4+x^2+1".parse::<Polynomial>()?.factors();
    /// assert_eq!((factors[0].polynomial.to_string().as_str(), factors[0].power), ("x^2+x+1", 2));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn factors(self) -> Vec<Factor> {
        let factor = |(Monic { degree, low }, power)| Factor {
            polynomial: Self { taps: low >> 1 | 1 << (degree - 1) },
            power,
        };
        self.monic().factors().into_iter().map(factor).collect()
    }

    pub(super) fn monic(self) -> Monic {
        Monic { degree: self.width(), low: (self.taps << 1 | 1) & mask(self.width()) }
    }
}

impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for tap in self.taps() {
            if tap == 1 { f.write_str("x+") } else { write!(f, "x^{tap}+") }?;
        }
        f.write_str("1")
    }
}
