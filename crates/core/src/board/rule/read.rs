use super::{Region, Rule};
use crate::{
    Error,
    board::{Shape, Sides},
    error::message,
    parse,
};

/// One pattern as it was written.
#[derive(Default)]
struct Written {
    is_inverted: bool,
    marks: Vec<bool>,
    /// How many marks come before each slash.
    breaks: Vec<usize>,
}

impl Rule {
    /// Reads patterns that are split by spaces or commas. Each has an `X` or an `o` for every square,
    /// row by row, in either case or as `1` and `0`, and may have a slash between rows. A `~` in front
    /// of one means that an even count picks its X.
    ///
    /// Where `sides` fixes neither side, slashes give the shape, and without them it is the squarest,
    /// wider than tall.
    ///
    /// # Errors
    ///
    /// If the text is not such a list, a pattern does not fit the board, or the rule cannot always
    /// work, with the field `rule`. If a fixed side makes no valid [`Shape`], with the field `rows`
    /// or `cols`.
    pub fn parse(text: &str, sides: Sides) -> Result<Self, Error> {
        let (shape, halves) = read_halves(text, sides)?;
        Self::new(shape, halves).map_err(|error| error.in_field("rule"))
    }
}

/// Gives each pattern's X, and whether an even count picks it. The patterns need not work.
pub(super) fn read_halves(text: &str, sides: Sides) -> Result<(Shape, Vec<(Region, bool)>), Error> {
    let blame = |error: Error| error.in_field("rule");
    let written = split(text, sides.limit).map_err(blame)?;
    let shape = shape_of(&written, sides)?;
    let most = shape.patterns().count();
    if written.len() > most {
        return Err(blame(Error::invalid(message::too_many_patterns(shape, most))));
    }
    let half = |(index, it): (usize, &Written)| {
        if it.marks.len() != shape.size() {
            let (found, size) = (it.marks.len(), shape.size());
            return Err(Error::invalid(message::pattern_of_another_size(
                index + 1,
                found,
                shape,
                size,
            )));
        }
        if !it.breaks.is_empty()
            && !it.breaks.iter().copied().eq((1..shape.rows()).map(|row| row * shape.cols()))
        {
            return Err(Error::invalid(message::pattern_of_other_rows(index + 1, shape)));
        }
        Ok((Region::of(shape, &|square| it.marks[square.number]), it.is_inverted))
    };
    let halves = written.iter().enumerate().map(half).collect::<Result<_, _>>();
    Ok((shape, halves.map_err(blame)?))
}

/// Gives at least one pattern. It stops after more than any board can have.
fn split(text: &str, limit: usize) -> Result<Vec<Written>, Error> {
    let mut patterns: Vec<Written> = Vec::new();
    // A space does not end a pattern that has only its tilde so far, or that has just had a slash.
    let (mut is_after_gap, mut is_unfinished) = (true, false);
    for symbol in text.chars() {
        if parse::is_space(symbol) || ",;\"'[]".contains(symbol) {
            is_after_gap = true;
            continue;
        }
        let starts = symbol == '~' || (is_after_gap && !is_unfinished && symbol != '/');
        if starts || patterns.is_empty() {
            if patterns.len() > Shape::MAX_SQUARES.ilog2() as usize {
                break;
            }
            patterns.push(Written::default());
        }
        let last = patterns.len() - 1;
        let pattern = &mut patterns[last];
        match symbol {
            '~' => pattern.is_inverted = true,
            '/' => pattern.breaks.push(pattern.marks.len()),
            'X' | 'x' | '×' | '1' => pattern.marks.push(true),
            'O' | 'o' | '0' => pattern.marks.push(false),
            _ => return Err(Error::invalid(message::not_a_mark(symbol.encode_utf8(&mut [0; 4])))),
        }
        if pattern.marks.len().max(pattern.breaks.len()) > limit {
            return Err(Error::too_large(message::pattern_too_large(limit)));
        }
        (is_after_gap, is_unfinished) = (false, matches!(symbol, '~' | '/'));
    }
    if patterns.is_empty() { Err(Error::invalid(message::no_patterns())) } else { Ok(patterns) }
}

fn shape_of(written: &[Written], sides: Sides) -> Result<Shape, Error> {
    let size = written[0].marks.len() as u64;
    if sides.rows.and(sides.cols).is_none() && (size < 2 || !size.is_power_of_two()) {
        return Err(Error::invalid(message::pattern_fits_no_board(size)).in_field("rule"));
    }
    let slashes = written.iter().map(|it| it.breaks.len() as u64).find(|&count| count > 0);
    let drawn_rows =
        slashes.map(|it| it + 1).filter(|rows| rows.is_power_of_two() && *rows <= size);
    let other = |side: u64| (size >> side.max(1).ilog2()).max(1);
    let (rows, cols) = match (sides.rows, sides.cols) {
        (Some(rows), cols) => (rows, cols.unwrap_or(other(rows))),
        (None, Some(cols)) => (other(cols), cols),
        (None, None) => {
            let rows = drawn_rows.unwrap_or(1 << (size.ilog2() / 2));
            (rows, other(rows))
        }
    };
    Shape::within(rows, cols, sides.limit)
}
