//! Values as people type them.
//!
//! Letter case, surrounding space, a byte-order mark, no-break spaces, full-width characters and the
//! Unicode minus never matter. Every parser in this crate reads its numbers as an [`Integer`], and
//! its lists as a [`List`].

mod list;
mod literal;
mod pairs;
mod table;

pub use list::List;
pub(crate) use list::{as_digit, check_commas, lone_number, narrowed, words};
pub(crate) use literal::{hex_digits, unlabelled};
pub(crate) use pairs::pairs;
pub(crate) use table::{Contents, Table};

use crate::{Error, Integer, error::message};

/// Whether a character counts as space: Unicode's white space, and the invisible characters that
/// editors leave behind.
///
/// ```
/// assert!(plainsight_core::parse::is_space('\u{feff}'));
/// ```
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The text without the [space](is_space) around it.
///
/// ```
/// assert_eq!(plainsight_core::parse::trim("\u{feff} d6\r\n"), "d6");
/// ```
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The items of a list that is split by spaces or commas. [`List`] reads more forms.
///
/// ```
/// let items: Vec<_> = plainsight_core::parse::list("1, 2 3,").collect();
/// assert_eq!(items, ["1", "2", "3"]);
/// ```
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == ',' || is_space(c)).filter(|item| !item.is_empty())
}

/// The numbers of a size such as `2x4`. They are decimal, so that `10x10` has one meaning. A power
/// is `None`, since `2^3` could be 8 or 2×2×2.
pub(crate) fn sides(list: &List) -> impl Iterator<Item = Option<Result<u64, Error>>> {
    let is_raised = |c| c == '^' || superscript(c).is_some();
    let sides = list.as_str().split(['x', 'X', '×', '*']).flat_map(words);
    sides.map(move |side| (!side.contains(is_raised)).then(|| whole(side)))
}

/// The digit that a superscript stands for.
pub(crate) fn superscript(c: char) -> Option<char> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..).find(|it| it.0 == c).map(|it| it.1)
}

/// The value of exactly `width` binary digits with no prefix, which is how a register is printed.
///
/// ```
/// use plainsight_core::parse::binary;
///
/// assert_eq!((binary("0011", 4), binary("[0, 0, 1, 1]", 4)), (Some(3), Some(3)));
/// assert_eq!(binary("011", 4), None);
/// ```
pub fn binary(text: &str, width: u32) -> Option<u128> {
    let list = List::new(text);
    let bits = list.symbols().filter(|&c| c != '_').take(129);
    let (value, count) = bits
        .map(|c| c.to_digit(2))
        .try_fold((0, 0), |(value, count), bit| Some((value << 1 | u128::from(bit?), count + 1)))?;
    let has_thousands = text.contains(',') && text.parse::<Integer>().is_ok();
    (count == width && !has_thousands).then_some(value)
}

/// The text in quotation marks, cut short if it is long, for use in an error.
///
/// ```
/// assert_eq!(plainsight_core::parse::quote(" z9 "), "“z9”");
/// ```
pub fn quote(text: &str) -> String {
    format!("“{}”", excerpt(text))
}

/// The text without the space around it, cut short if it is long.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = trim(text).chars();
    let mut start: String = chars.by_ref().take(40).collect();
    if chars.next().is_some() {
        start.push('…');
    }
    start
}

/// Reads an [`Integer`] that must lie from 0 to 2⁶⁴ − 1.
///
/// ```
/// use plainsight_core::parse::whole;
///
/// assert_eq!(whole("$C4"), Ok(196));
/// assert!(whole("-1").is_err());
/// ```
///
/// # Errors
///
/// If the text is not a whole number, is negative, or is past 2⁶⁴ − 1.
pub fn whole(text: &str) -> Result<u64, Error> {
    let value = text.parse::<Integer>()?;
    if value.is_negative() {
        return Err(Error::invalid(message::negative_number(text)));
    }
    let too_large = || Error::too_large(message::number_too_large(text));
    value.to_u128().and_then(|value| value.try_into().ok()).ok_or_else(too_large)
}

/// A number with its thousands split by commas, as messages write it and as [`whole`] reads it.
///
/// ```
/// assert_eq!(plainsight_core::parse::grouped(32_767_u32), "32,767");
/// ```
pub fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for place in (1..=(digits.len() - 1) / 3).map(|group| 3 * group).rev() {
        digits.insert(digits.len() - place, ',');
    }
    digits
}
