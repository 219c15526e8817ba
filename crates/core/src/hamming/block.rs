//! One block of the code: making it from data, and reading the data back.

use std::{fmt, str::FromStr};

use crate::{
    Error,
    board::{Board, Coin, Shape, Square},
    error::message,
    parse::List,
};

/// The smallest block has 2³ bits.
const LEAST_POWER: u32 = 3;

/// A block of 8, 16, 32 or more bits, as it was sent or as it arrived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block(Board);

/// What a square of a block is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Square 0, which makes the count of the whole block even.
    Total,
    /// Square 1, 2, 4 and so on. Each lies on one pattern alone, and makes that pattern's count even.
    Check,
    /// Any other square, which carries a bit of the data.
    Data,
}

/// What the counts of a block say has happened to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Every count is even.
    Clean,
    /// The total is odd, so the bit on the square that is named is taken to have flipped. Three
    /// flips are mistaken for this.
    Corrected(Square),
    /// The total is even but some pattern's count is odd, so two bits have flipped.
    Double,
}

impl Role {
    /// The role of a square.
    pub fn of(square: Square) -> Self {
        match square.number() {
            0 => Self::Total,
            number if number.is_power_of_two() => Self::Check,
            _ => Self::Data,
        }
    }
}

impl Block {
    /// The block that carries this data.
    ///
    /// # Errors
    ///
    /// Unless there are 4, 11, 26 or 57 bits, or as many as fill a larger block.
    pub fn encode(data: &[bool]) -> Result<Self, Error> {
        let power = least_power(data.len())?;
        if holds(power) != data.len() {
            return Err(Error::invalid(message::data_fills_no_block(data.len(), holds(power))));
        }

        let mut block = Self(Board::tails(shape(power)?));
        for (square, _) in block.data_squares().zip(data).filter(|(_, bit)| **bit) {
            block.flip(square)?;
        }
        let (shape, named) = (block.0.shape(), block.0.named().number());
        for check in (0..power).map(|bit| 1 << bit).filter(|check| named & check != 0) {
            block.flip(shape.wrap(check))?;
        }
        if block.is_odd() {
            block.flip(shape.wrap(0))?;
        }
        Ok(block)
    }

    /// The block that carries some data, which is written in 0s and 1s.
    ///
    /// # Errors
    ///
    /// If a character is not a bit, or as for [`encode`](Self::encode).
    pub fn parse_data(text: &str) -> Result<Self, Error> {
        Self::encode(&read_bits(text)?)
    }

    /// The smallest block that carries these bytes, each with its highest bit first. The rest of its
    /// data is 0s.
    ///
    /// # Errors
    ///
    /// If they are more than the largest block holds.
    pub fn carrying(bytes: &[u8]) -> Result<Self, Error> {
        let power = least_power(bytes.len().saturating_mul(8))?;
        let bit = |at: usize| bytes.get(at / 8).is_some_and(|byte| byte << (at % 8) >= 0x80);
        Self::encode(&Vec::from_iter((0..holds(power)).map(bit)))
    }

    /// A block as it arrived.
    ///
    /// # Errors
    ///
    /// Unless the number of bits is a power of two, from 8 to [`Shape::MAX_SQUARES`].
    pub fn new(bits: &[bool]) -> Result<Self, Error> {
        if bits.len() > Shape::MAX_SQUARES {
            return Err(too_long());
        }
        if !bits.len().is_power_of_two() || bits.len().ilog2() < LEAST_POWER {
            return Err(Error::invalid(message::wrong_block_length(bits.len())));
        }
        let mut board = Board::tails(shape(bits.len().ilog2())?);
        for (square, _) in board.shape().squares().zip(bits).filter(|(_, bit)| **bit) {
            board.flip(square)?;
        }
        Ok(Self(board))
    }

    /// The bits as the squarest board that holds them, with heads for 1.
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// The bits, from square 0 onwards.
    pub fn bits(&self) -> impl Iterator<Item = bool> {
        self.0.shape().squares().map(|square| self.is_set(square))
    }

    /// The squares that carry the data, in its order.
    pub fn data_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let shape = self.0.shape();
        shape.squares().filter(|&square| Role::of(square) == Role::Data)
    }

    /// The data as it lies, with no correction.
    pub fn data(&self) -> Vec<bool> {
        self.data_squares().map(|square| self.is_set(square)).collect()
    }

    /// Flips one bit.
    ///
    /// # Errors
    ///
    /// If the square is of a board of another shape.
    pub fn flip(&mut self, square: Square) -> Result<(), Error> {
        self.0.flip(square)
    }

    /// What the receiver concludes from the counts.
    pub fn status(&self) -> Status {
        match self.0.named() {
            named if self.is_odd() => Status::Corrected(named),
            named if named.number() == 0 => Status::Clean,
            _ => Status::Double,
        }
    }

    /// The data after any correction, or nothing if two bits have flipped.
    pub fn decode(&self) -> Option<Vec<bool>> {
        let flipped = match self.status() {
            Status::Clean => None,
            Status::Corrected(square) => Some(square),
            Status::Double => return None,
        };
        Some(self.data_squares().map(|it| self.is_set(it) != (Some(it) == flipped)).collect())
    }

    fn is_set(&self, square: Square) -> bool {
        self.0.coin(square) == Some(Coin::Heads)
    }

    fn is_odd(&self) -> bool {
        self.0.heads().count() % 2 == 1
    }
}

impl FromStr for Block {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(&read_bits(text)?)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bits().try_for_each(|bit| f.write_str(if bit { "1" } else { "0" }))
    }
}

/// The bits of data in a block of 2^`power` bits.
fn holds(power: u32) -> usize {
    (1 << power) - power as usize - 1
}

/// The power of two that is the size of the smallest block with room for so many bits of data.
fn least_power(bits: usize) -> Result<u32, Error> {
    (LEAST_POWER..=Shape::MAX_SQUARES.ilog2()).find(|&it| holds(it) >= bits).ok_or_else(too_long)
}

/// The squarest board of 2^`power` squares, which is wider than it is tall.
fn shape(power: u32) -> Result<Shape, Error> {
    Shape::new(1 << (power / 2), 1 << power.div_ceil(2))
}

fn too_long() -> Error {
    Error::too_large(message::block_too_long(Shape::MAX_SQUARES))
}

/// Reads one bit more than the largest block, which is enough to refuse it. A slash may end a row.
fn read_bits(text: &str) -> Result<Vec<bool>, Error> {
    let bit = |(index, character)| match character {
        '0' | '1' => Ok(character == '1'),
        _ => Err(Error::invalid(message::not_a_bit(index + 1, character))),
    };
    let list = List::new(text);
    let symbols = list.symbols().filter(|&it| it != '/').take(Shape::MAX_SQUARES + 1);
    symbols.enumerate().map(bit).collect()
}
