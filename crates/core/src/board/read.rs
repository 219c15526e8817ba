use std::str::FromStr;

use super::{
    Board, Coin, Shape,
    sheet::{Sheet, coins_in},
};
use crate::{
    Error,
    error::{Message, message},
    parse,
};

/// What is known of a board's shape before its coins are read.
///
/// ```
/// use plainsight_core::board::{Board, Sides};
///
/// let shape = |sides| Board::parse("HTHH HTTT", sides).map(|board| board.shape().to_string());
/// assert_eq!(shape(Sides::any())?, "2×4");
/// assert_eq!(shape(Sides::any().rows(1))?, "1×8");
/// assert_eq!(shape(Sides::any().cols(2))?, "4×2");
/// assert!(shape(Sides::any().at_most(4)).is_err());
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    pub(super) rows: Option<u64>,
    pub(super) cols: Option<u64>,
    pub(super) limit: usize,
}

impl Sides {
    /// Fixes neither side, so that the coins give the shape.
    pub fn any() -> Self {
        Self { rows: None, cols: None, limit: Shape::MAX_SQUARES }
    }

    /// Fixes the number of rows, if one is given.
    #[must_use]
    pub fn rows(self, rows: impl Into<Option<u64>>) -> Self {
        Self { rows: rows.into(), ..self }
    }

    /// Fixes the number of columns, if one is given.
    #[must_use]
    pub fn cols(self, cols: impl Into<Option<u64>>) -> Self {
        Self { cols: cols.into(), ..self }
    }

    /// Fixes both sides, as those of this shape.
    #[must_use]
    pub fn of(self, shape: Shape) -> Self {
        self.rows(shape.rows() as u64).cols(shape.cols() as u64)
    }

    /// Lowers the limit on the number of squares from [`Shape::MAX_SQUARES`].
    #[must_use]
    pub fn at_most(self, squares: usize) -> Self {
        Self { limit: squares.min(Shape::MAX_SQUARES), ..self }
    }

    /// Whether a board of this shape has the sides that are fixed, and is within the limit.
    pub fn allow(self, shape: Shape) -> bool {
        let fits = |side: Option<u64>, length: usize| side.is_none_or(|it| it == length as u64);
        fits(self.rows, shape.rows()) && fits(self.cols, shape.cols()) && shape.size() <= self.limit
    }

    /// The shape when there are no coins to go by: a side that is not fixed is 8.
    ///
    /// ```
    /// # use plainsight_core::board::Sides;
    /// assert_eq!(Sides::any().rows(2).or_chess()?.to_string(), "2×8");
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`Shape::new`] would refuse the sides, or the board is past the limit on squares.
    pub fn or_chess(self) -> Result<Shape, Error> {
        Shape::within(self.rows.unwrap_or(8), self.cols.unwrap_or(8), self.limit)
    }

    fn fit(self, text: &Sheet) -> Result<Shape, Error> {
        let count = text.coins.len() as u64;
        let (rows, cols) = match (self.rows, self.cols) {
            (None, None) => return text.shape(self.limit).map_err(|error| error.in_field("coins")),
            (Some(rows), Some(cols)) => (rows, cols),
            (Some(rows), None) => (rows, other_side(count, rows, message::coins_do_not_fill_rows)?),
            (None, Some(cols)) => {
                (other_side(count, cols, message::coins_do_not_fill_columns)?, cols)
            }
        };
        let shape = Shape::within(rows, cols, self.limit)?;
        if shape.size() == text.coins.len() {
            return Ok(shape);
        }
        Err(Error::invalid(message::wrong_coin_count(shape, shape.size(), count)).in_field("coins"))
    }
}

/// The side that goes with `side` to hold `count` coins. If there is none, `unfilled` gives the
/// error's message.
fn other_side(count: u64, side: u64, unfilled: fn(u64, u64) -> Message) -> Result<u64, Error> {
    // A side that is not a power of two is left for `Shape::within` to report.
    if !side.is_power_of_two() {
        return Ok(1);
    }
    if count.is_multiple_of(side) && count.is_power_of_two() {
        return Ok(count / side);
    }
    Err(Error::invalid(unfilled(side, count)).in_field("coins"))
}

impl Board {
    /// Reads coins written as `H` and `T`, `1` and `0`, `heads` and `tails`, or `true` and `false`.
    ///
    /// They may run together, or be split by spaces, commas, semicolons, tabs, quotation marks,
    /// slashes or lines. Where `sides` fixes neither side, two or more lines give the shape (a slash
    /// ends a line), and a single line makes the squarest board, wider than tall.
    ///
    /// They may also be a [`List`](parse::List) of rows, or a table with a title and labels. If a
    /// table has only one side written in it, its blank cells are the other.
    ///
    /// ```
    /// use plainsight_core::board::{Board, Sides};
    ///
    /// let board = Board::parse("heads, tails\r\n0, 1\r\n", Sides::any())?;
    /// assert_eq!(board.to_string(), "HTTH");
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no coins or too many, some text is not a coin, or the coins do not fill a
    /// board, with the field `coins`. If a fixed side makes no valid [`Shape`], with the field
    /// `rows` or `cols`.
    pub fn parse(coins: &str, sides: Sides) -> Result<Self, Error> {
        let text = Sheet::read(coins, sides.limit).map_err(|error| error.in_field("coins"))?;
        Ok(Self { shape: sides.fit(&text)?, coins: text.coins })
    }
}

/// Reads one coin, in any of the spellings of [`Board::parse`].
///
/// ```
/// use plainsight_core::board::Coin;
///
/// assert_eq!("Heads".parse(), Ok(Coin::Heads));
/// assert!("HT".parse::<Coin>().is_err());
/// ```
impl FromStr for Coin {
    type Err = Error;

    /// # Errors
    ///
    /// If the text is not exactly one coin.
    fn from_str(text: &str) -> Result<Self, Error> {
        let list = parse::List::new(text);
        let mut coins = coins_in(parse::trim(list.as_str()));
        match (coins.next(), coins.next()) {
            (Some(Ok(coin)), None) => Ok(coin),
            _ => Err(Error::invalid(message::not_one_coin(text))),
        }
    }
}

impl Sheet {
    fn shape(&self, limit: usize) -> Result<Shape, Error> {
        let count = self.coins.len();
        let width = self.rows[0];
        if let Some(row) = self.rows.iter().position(|&length| length != width) {
            return Err(Error::invalid(message::uneven_rows(width, row + 1, self.rows[row])));
        }
        if !count.is_power_of_two() {
            return Err(Error::invalid(match self.rows.len() {
                1 => message::coin_count_not_power_of_two(count),
                rows => message::rows_not_powers_of_two(rows, width),
            }));
        }
        let rows = match self.rows.len() {
            1 => 1 << (count.trailing_zeros() / 2),
            rows => rows,
        };
        Shape::within(rows as u64, (count / rows) as u64, limit)
    }
}
