//! Numbers, as figures write them and readers type them.

use plainsight_core::{Error, parse};
pub use plainsight_words::notation::grouped;

/// A number of any size, written out, with a proper minus sign.
pub fn signed(number: &impl ToString) -> String {
    number.to_string().replace('-', "−")
}

/// Likewise, with the middle left out if it has more than `most` characters.
pub fn clipped(number: &impl ToString, most: usize) -> String {
    let digits: Vec<_> = signed(number).chars().collect();
    if digits.len() <= most {
        return digits.into_iter().collect();
    }
    let (start, end) = (&digits[..(most - 1) / 2], &digits[digits.len() - most / 2..]);
    start.iter().chain(&['…']).chain(end).collect()
}

/// An exponent as superscript digits, and nothing for 1.
pub fn raised(number: u32) -> String {
    let digit = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    if number == 1 { String::new() } else { number.to_string().chars().filter_map(digit).collect() }
}

/// Whether a guess is this value: as any whole number, or as exactly `width` bare binary digits.
pub fn is_guessed(guess: &str, value: u64, width: u32) -> Result<bool, Error> {
    match parse::binary(guess, width) {
        Some(bits) => Ok(bits == value.into() || parse::trim(guess) == value.to_string()),
        None => Ok(parse::whole(guess)? == value),
    }
}

/// A byte as figures print it: two hexadecimal digits with no prefix, or just the last.
pub fn bare_byte(text: &str) -> Option<u8> {
    let digits = Some(parse::trim(text)).filter(|it| it.chars().count() <= 2)?;
    parse::whole(&format!("0x{digits}")).ok().map(|byte| byte as u8)
}

/// Whether a guess is this byte. Two bare digits are right if they are so in either base.
pub fn is_byte_guessed(guess: &str, byte: u8) -> Result<bool, Error> {
    match (bare_byte(guess), is_guessed(guess, byte.into(), 8)) {
        (Some(bare), other) => Ok(bare == byte || other == Ok(true)),
        (None, other) => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let numbers = [0_u64, 999, 1000, 32_767, 142_115_562_225];
        assert_eq!(numbers.map(grouped), ["0", "999", "1,000", "32,767", "142,115,562,225"]);
    }

    #[test]
    fn a_long_number_keeps_its_ends() {
        assert_eq!([-12_345, -123_456_789].map(|it| clipped(&it, 6)), ["−12345", "−1…789"]);
    }

    #[test]
    fn a_guess_may_be_bare_binary_of_the_right_width() {
        let guesses = ["1010", "10", "0xA", "0b1010", "01010", "0010"];
        assert_eq!(
            guesses.map(|it| is_guessed(it, 10, 4).unwrap()),
            [true, true, true, true, false, false]
        );
        assert!(is_guessed("ten", 10, 4).is_err());
    }
}
