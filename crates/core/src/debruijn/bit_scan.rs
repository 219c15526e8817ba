//! Finding a word's lowest or highest set bit with one multiplication.

use std::{fmt, str::FromStr};

use crate::{Error, error::message, parse};

/// A constant for the trick of Leiserson, Prokop and Randall, “Using de Bruijn sequences to index a
/// 1 in a computer word”, 1998. Multiplying by a lone bit shifts the constant, so the top bits of
/// the product are a window, and a table turns that window back into the bit's number.
///
/// ```
/// use plainsight_core::debruijn::{BitScan, Scan, ScanStep};
///
/// let constant: BitScan = "0x077CB531U".parse()?;
/// assert_eq!(constant.table(Scan::Lowest)?[..4], [0, 1, 28, 2].map(Some));
/// assert!(constant.collision(Scan::Highest).is_some());
///
/// let steps = constant.steps(Scan::Lowest, 0b101_1000)?;
/// assert_eq!(steps[0], ScanStep::Isolate { from: 0b101_1000, to: 0b1000 });
/// assert_eq!(steps[3], ScanStep::LookUp { index: 7, bits: vec![3] });
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitScan {
    constant: u64,
    width: u32,
    index_bits: u32,
}

/// Which bit is sought, and what is multiplied. A de Bruijn sequence that starts with n − 1 zeros
/// always works for a lone bit. For a run of ones only some do, and so do some other constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scan {
    /// The lowest bit alone: `v & -v`.
    Lowest,
    /// The highest bit and ones below it: `v |= v >> 1`, then by 2, by 4 and so on.
    Highest,
    /// The lowest bit and ones below it: `v ^ (v - 1)`.
    LowestSmeared,
    /// The highest bit alone: as for `Highest`, and then `v - (v >> 1)`.
    HighestIsolated,
}

impl Scan {
    /// Every form of the trick.
    pub const ALL: &[Self] =
        &[Self::Lowest, Self::Highest, Self::LowestSmeared, Self::HighestIsolated];

    /// Their names, in the same order.
    pub const NAMES: &[&str] = &["lowest", "highest", "lowest-smeared", "highest-isolated"];

    /// What is multiplied, when this is the bit that is sought.
    fn factor(self, bit: u32) -> u64 {
        match self {
            Self::Lowest | Self::HighestIsolated => 1 << bit,
            Self::Highest | Self::LowestSmeared => u64::MAX >> (63 - bit),
        }
    }
}

impl FromStr for Scan {
    type Err = Error;

    /// # Errors
    ///
    /// If the text is not one of [`Scan::NAMES`].
    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::NAMES.iter().position(|it| it.eq_ignore_ascii_case(parse::trim(text)));
        found.map(|at| Self::ALL[at]).ok_or_else(|| Error::invalid(message::unknown_scan(text)))
    }
}

/// One step of a bit scan.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScanStep {
    /// Every bit is cleared but the one that is sought.
    Isolate {
        /// The word before.
        from: u64,
        /// The word after.
        to: u64,
    },
    /// Every bit below the one that is sought is set, and any above it cleared.
    Smear {
        /// The word before.
        from: u64,
        /// The word after.
        to: u64,
    },
    /// The constant is multiplied, and what overflows the word is lost.
    Multiply {
        /// What it is multiplied by.
        factor: u64,
        /// The product.
        product: u64,
    },
    /// The product is shifted right, which leaves its top bits.
    Shift {
        /// The number of places.
        by: u32,
        /// What is left.
        index: usize,
    },
    /// The table is read.
    LookUp {
        /// The entry that is read.
        index: usize,
        /// Every bit that leads to it. There is only one if the constant works.
        bits: Vec<u32>,
    },
}

/// Two bits that a constant cannot tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Collision {
    /// The lower bit's number.
    pub first: u32,
    /// The higher bit's number.
    pub second: u32,
    /// The entry of the table that both lead to.
    pub index: usize,
}

impl BitScan {
    /// A constant for words of `width` bits, with a table of as many entries.
    ///
    /// # Errors
    ///
    /// If the width is not 8, 16, 32 or 64, or the constant does not fit it.
    pub fn new(constant: u64, width: u32) -> Result<Self, Error> {
        if !matches!(width, 8 | 16 | 32 | 64) {
            return Err(Error::invalid(message::unsupported_word_width(width)));
        }
        let scan = Self { constant, width, index_bits: width.ilog2() };
        scan.check_fits(constant).map(|()| scan)
    }

    /// The number that is multiplied.
    pub fn constant(self) -> u64 {
        self.constant
    }

    /// The number of bits in a word.
    pub fn width(self) -> u32 {
        self.width
    }

    /// How many of the product's top bits pick the table's entry.
    pub fn index_bits(self) -> u32 {
        self.index_bits
    }

    /// The same constant with a table of twice the size, if that works for this scan where the
    /// usual size does not. Harley's `0x06EB14F9` and Seal's `0x0450FBAF` are used so.
    pub fn with_larger_table(self, scan: Scan) -> Option<Self> {
        let larger = Self { index_bits: self.width.ilog2() + 1, ..self };
        (self.collision(scan).is_some() && larger.collision(scan).is_none()).then_some(larger)
    }

    /// For each entry of the table, the bits that lead to it, whether or not the constant works.
    pub fn entries(self, scan: Scan) -> Vec<Vec<u32>> {
        let mut entries = vec![Vec::new(); 1 << self.index_bits];
        for bit in 0..self.width {
            entries[self.index(scan, bit)].push(bit);
        }
        entries
    }

    /// The first two bits that lead to the same entry, or `None` if the constant works.
    pub fn collision(self, scan: Scan) -> Option<Collision> {
        let pair = |(index, bits): (usize, &Vec<u32>)| {
            Some(Collision { first: *bits.first()?, second: *bits.get(1)?, index })
        };
        self.entries(scan).iter().enumerate().filter_map(pair).min_by_key(|it| it.second)
    }

    /// The bit for each entry. Only a [larger table](Self::with_larger_table) has unused ones.
    ///
    /// # Errors
    ///
    /// If two bits lead to the same entry.
    pub fn table(self, scan: Scan) -> Result<Vec<Option<u32>>, Error> {
        match self.collision(scan) {
            Some(Collision { first, second, index }) => {
                Err(Error::invalid(message::bit_scan_collision(first, second, index)))
            }
            None => Ok(self.entries(scan).iter().map(|bits| bits.first().copied()).collect()),
        }
    }

    /// The working for one word.
    ///
    /// # Errors
    ///
    /// If the word is 0, or has more bits than the constant.
    pub fn steps(self, scan: Scan, word: u64) -> Result<Vec<ScanStep>, Error> {
        self.check_fits(word)?;
        let highest = word.checked_ilog2().ok_or_else(|| Error::invalid(message::no_bit_set()))?;
        let is_lowest = matches!(scan, Scan::Lowest | Scan::LowestSmeared);
        let bit = if is_lowest { word.trailing_zeros() } else { highest };
        let (factor, smeared) = (scan.factor(bit), Scan::Highest.factor(bit));
        let mut steps = match scan {
            Scan::Lowest => vec![ScanStep::Isolate { from: word, to: factor }],
            Scan::Highest | Scan::LowestSmeared => vec![ScanStep::Smear { from: word, to: factor }],
            Scan::HighestIsolated => vec![
                ScanStep::Smear { from: word, to: smeared },
                ScanStep::Isolate { from: smeared, to: factor },
            ],
        };
        let index = self.index(scan, bit);
        steps.extend([
            ScanStep::Multiply { factor, product: self.product(factor) },
            ScanStep::Shift { by: self.width - self.index_bits, index },
            ScanStep::LookUp { index, bits: self.entries(scan).swap_remove(index) },
        ]);
        Ok(steps)
    }

    fn product(self, factor: u64) -> u64 {
        self.constant.wrapping_mul(factor) & u64::MAX >> (64 - self.width)
    }

    fn index(self, scan: Scan, bit: u32) -> usize {
        (self.product(scan.factor(bit)) >> (self.width - self.index_bits)) as usize
    }

    fn check_fits(self, word: u64) -> Result<(), Error> {
        match 64 - word.leading_zeros() {
            bits if bits > self.width => {
                Err(Error::invalid(message::word_too_wide(bits, self.width)))
            }
            _ => Ok(()),
        }
    }
}

impl FromStr for BitScan {
    type Err = Error;

    /// Reads a constant as code writes it. Its width is the least that holds its hex digits, or its
    /// value if it is not in hex.
    ///
    /// # Errors
    ///
    /// If the text is not a whole number of at most 64 bits.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = parse::unlabelled(text);
        let digits = parse::hex_digits(text);
        let constant = parse::whole(&digits.as_ref().map_or(text.into(), |it| format!("0x{it}")))?;
        let bits = digits.map_or(64 - constant.leading_zeros(), |it| 4 * it.len() as u32);
        Self::new(constant, bits.next_power_of_two().max(8))
    }
}

impl fmt::Display for BitScan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:01$X}", self.constant, self.width as usize / 4)
    }
}
