//! The boards that can be painted.

use plainsight_core::{
    ErrorKind,
    board::{Shape, Sides, rule::Draft},
};
use plainsight_words::t;

use super::words;
use crate::{
    frame::{OptionError, Options},
    widgets::board::options::{DRAFT, MODE, level_size},
};

/// 1×2, 2×2, 2×4 and 4×4.
pub fn sizes() -> impl Iterator<Item = Shape> {
    (1..=4).map(level_size).filter_map(|[rows, cols]| Shape::new(rows, cols).ok())
}

pub fn is_paintable(shape: Shape) -> bool {
    sizes().any(|it| it == shape)
}

/// The first board that has these sides. If neither is fixed, that is 2×2.
pub fn blank_within(sides: Sides) -> Option<Draft> {
    let mut preferred = sizes().skip(1).chain(sizes());
    Draft::blank(preferred.find(|&shape| sides.allow(shape))?)
}

/// The painting that the options give, which is blank if they have no `rule`.
pub fn read_draft(options: &Options, sides: Sides) -> Result<Draft, OptionError> {
    let wrong_size = || MODE.error(t!(wrong_size));
    let blank = blank_within(sides).ok_or_else(wrong_size)?;
    match DRAFT.read_in(options, &sides) {
        Ok(None) => Ok(blank),
        Ok(Some(draft)) if is_paintable(draft.shape()) => Ok(draft),
        Err(it) if it.message.as_error().is_none_or(|it| it.kind() != ErrorKind::TooLarge) => {
            Err(it.blaming_core_field())
        }
        _ => Err(wrong_size()),
    }
}
