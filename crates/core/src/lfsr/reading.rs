//! The other things that a typed value could mean, where conventions differ.

use super::{Polynomial, ShiftRegister, Wiring, algebra::mask, wiring::mirrored};
use crate::{Error, Integer, parse};

/// A way to read a polynomial, a mask or a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Convention {
    /// Tap t is the term x^t, and taps count from 1.
    Taps,
    /// The taps count from the other end, as SciPy's do.
    Reciprocal,
    /// The numbers are those of bits, which count from 0.
    TapsFromZero,
    /// Bit t − 1 is tap t, as in Koopman's tables: `0xB8`.
    Mask,
    /// Bit t is the term x^t, and every term is there: `0x171`.
    EveryTerm,
    /// Bit t is the term x^t, and the highest is left out, as for a CRC: `0x71`.
    WithoutHighestTerm,
    /// Bit n − t is tap t, as in code that shifts a Fibonacci register right: `0x1D`.
    MirroredMask,
    /// A state has a binary digit for each cell, and ends with cell 1.
    Binary,
    /// A state has a binary digit for each cell, and starts with cell 1, as in `galois`.
    CellOneFirst,
    /// A state is a number, whose bit 0 is cell 1.
    Number,
}

/// What a text means under one convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading<T> {
    /// How it was read.
    pub convention: Convention,
    /// What that gives.
    pub value: T,
}

/// The readings that exist, without any whose value came before.
fn distinct<T: PartialEq, const N: usize>(all: [(Convention, Option<T>); N]) -> Vec<Reading<T>> {
    let mut readings: Vec<Reading<T>> = Vec::new();
    for (convention, value) in all {
        let value = value.filter(|value| readings.iter().all(|it| it.value != *value));
        readings.extend(value.map(|value| Reading { convention, value }));
    }
    readings
}

impl Polynomial {
    /// Each polynomial that the text could mean. The first is the one that parsing gives.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// let all = Polynomial::readings("7,5,4,3")?.into_iter().map(|it| it.value.mask());
    /// assert!(all.eq([0b101_1100, 0b100_1110, 0b1011_1000]));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a polynomial.
    pub fn readings(text: &str) -> Result<Vec<Reading<Self>>, Error> {
        let used: Self = text.parse()?;
        let list = parse::List::new(text);
        let bits: Option<Vec<_>> = list.items().map(|it| parse::whole(it).ok()).collect();
        // The text parsed, so none of its numbers is past 128.
        let from_zero = bits.and_then(|it| Self::from_taps(it.iter().map(|&t| t as u32 + 1)).ok());
        // A PRBS name has one meaning.
        let reciprocal =
            (!text.contains(['p', 'P']) || from_zero.is_some()).then(|| used.reciprocal());
        Ok(distinct([
            (Convention::Taps, Some(used)),
            (Convention::Reciprocal, reciprocal),
            (Convention::TapsFromZero, from_zero),
        ]))
    }

    /// Each polynomial that a mask could mean. The first is that of [`parse_mask`](Self::parse_mask).
    /// Where the highest term is left out, the width is that of the hex digits, or else of whole
    /// bytes.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Convention, Polynomial};
    /// let crc = Polynomial::mask_readings("0x1021")?[2];
    /// assert_eq!(crc.convention, Convention::WithoutHighestTerm);
    /// assert_eq!(crc.value.to_string(), "x^16+x^12+x^5+1");
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a mask.
    pub fn mask_readings(text: &str) -> Result<Vec<Reading<Self>>, Error> {
        let used = Self::parse_mask(text)?;
        let digits =
            parse::hex_digits(parse::unlabelled(text)).map(|it| 4 * it.len().min(32) as u32);
        let width = digits.unwrap_or(used.width().next_multiple_of(8));
        // In the other conventions bit 0 is always set.
        let odd = Some(used.mask()).filter(|bits| bits & 1 == 1);
        let whole = odd.map(|bits| Self { taps: bits >> 1 | 1 << (width - 1) });
        Ok(distinct([
            (Convention::Mask, Some(used)),
            (Convention::EveryTerm, odd.and_then(|bits| Self::from_mask(bits >> 1).ok())),
            (Convention::WithoutHighestTerm, whole),
            (Convention::MirroredMask, whole.map(Self::reciprocal)),
            (Convention::Reciprocal, Some(used.reciprocal())),
        ]))
    }
}

impl ShiftRegister {
    /// Each state that the text could mean. The first is that of [`parse`](Self::parse).
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, ShiftRegister, Wiring};
    /// let all = ShiftRegister::readings(Wiring::xor("4,3".parse()?, Layout::Fibonacci), "0011")?;
    /// assert!(all.iter().map(|it| it.value.state()).eq([3, 12, 11]));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a state of this register.
    pub fn readings(wiring: Wiring, text: &str) -> Result<Vec<Reading<Self>>, Error> {
        Self::parse(wiring, text)?;
        let (width, at) = (wiring.width(), |state| Self::wrapping(wiring, state));
        let bits = parse::binary(text, width);
        let number = text.parse::<Integer>().ok().and_then(|it| it.to_u128());
        Ok(distinct([
            (Convention::Binary, bits.map(at)),
            (Convention::CellOneFirst, bits.map(|it| at(mirrored(it, width)))),
            (Convention::Number, number.filter(|&it| it <= mask(width)).map(at)),
        ]))
    }
}
