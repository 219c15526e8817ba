//! Polynomials as people type them.

use std::str::FromStr;

use super::Polynomial;
use crate::{Error, ErrorKind, Integer, error::message, parse};

impl Polynomial {
    /// Reads a [mask](Self::mask), as any whole number or as code writes it.
    ///
    /// ```
    /// # use plainsight_core::lfsr::Polynomial;
    /// assert_eq!(Polynomial::parse_mask("0xB400u"), Polynomial::parse_mask("16'hB400"));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a whole number from 1 to 2¹²⁸ − 1.
    pub fn parse_mask(text: &str) -> Result<Self, Error> {
        let number = parse::unlabelled(text);
        let number = parse::hex_digits(number).map_or(number.into(), |it| format!("0x{it}"));
        let mask = number.parse::<Integer>().map_err(|error| match error.kind() {
            ErrorKind::Invalid => Error::invalid(message::not_a_mask(text)),
            ErrorKind::TooLarge => error,
        })?;
        if mask.is_negative() {
            return Err(Error::invalid(message::not_a_mask(text)));
        }
        Self::from_mask(mask.to_u128().ok_or_else(|| Error::too_large(message::mask_too_wide()))?)
    }
}

impl FromStr for Polynomial {
    type Err = Error;

    /// # Errors
    ///
    /// If the text is neither a polynomial nor a list of taps, is a bare number, repeats a term,
    /// or has no power of x or one past 128. A polynomial must also have the term 1.
    fn from_str(text: &str) -> Result<Self, Error> {
        let list = parse::List::of_numbers(text)?;
        let lower = list.as_str().to_ascii_lowercase();
        let lower = parse::trim(&lower).trim_matches(['[', ']']);
        if let Some(name) = lower.strip_prefix("prbs") {
            let width = name.trim_start_matches(['-', '−', '–', '_', ' ']).parse().ok();
            let unknown = || Error::invalid(message::unknown_prbs(text));
            return width.and_then(Self::prbs).ok_or_else(unknown);
        }
        // With the term 1, this is one more item than a polynomial can have.
        let most = Self::MAX_WIDTH as usize + 2;
        let items: Vec<_> = parse::words(lower).take(most).collect();
        let is_list =
            items.iter().all(|item| item.parse::<Integer>().is_ok_and(|_| !item.starts_with('+')));

        let powers: Option<Vec<_>> = match items[..] {
            [_] if is_list && !list.is_printed() => {
                return Err(Error::invalid(message::bare_number_as_polynomial(text)));
            }
            _ if is_list => items.into_iter().map(exponent).collect(),
            // In a link's query, each plus sign has become a space.
            [_, _, ..] if items.iter().all(|&item| matches!(term((1, item)), Some(Some(_)))) => {
                items.into_iter().enumerate().filter_map(term).collect()
            }
            _ => {
                lower.split(['+', '-', '−', '⊕']).enumerate().filter_map(term).take(most).collect()
            }
        };
        let powers = powers
            .filter(|it| !it.is_empty())
            .ok_or_else(|| Error::invalid(message::not_a_polynomial(text)))?;
        if powers.iter().any(|&power| power > Self::MAX_WIDTH) {
            return Err(Error::too_large(message::register_too_wide()));
        }
        match powers.iter().filter(|&&power| power == 0).count() {
            0 if !is_list => Err(Error::invalid(message::no_constant_term(text))),
            0 | 1 => Self::from_taps(powers.into_iter().filter(|&power| power > 0)),
            _ => Err(Error::invalid(message::repeated_constant_term())),
        }
    }
}

/// The power in one term, or `Some(None)` if it cannot be read. A leading sign makes no term.
fn term((index, text): (usize, &str)) -> Option<Option<u32>> {
    let text = parse::trim(text);
    let Some(power) = text.strip_prefix('x').map(parse::trim) else {
        return (index > 0 || !text.is_empty()).then(|| (text == "1").then_some(0));
    };
    if power.is_empty() {
        return Some(Some(1));
    }
    Some(match power.strip_prefix('^').or(power.strip_prefix("**")) {
        Some(digits) => exponent(parse::trim(digits).trim_matches(['{', '}'])),
        None if text[1..].bytes().all(|it| it.is_ascii_digit()) => exponent(power),
        None => exponent(
            &power.chars().map(parse::superscript).collect::<Option<String>>().unwrap_or_default(),
        ),
    })
}

/// Reads an exponent. One that overflows becomes `u32::MAX`, so that it is reported as too large
/// and not as unreadable.
fn exponent(text: &str) -> Option<u32> {
    let value = text.parse::<Integer>().ok().filter(|value| !value.is_negative())?;
    Some(value.to_u128().and_then(|value| value.try_into().ok()).unwrap_or(u32::MAX))
}
