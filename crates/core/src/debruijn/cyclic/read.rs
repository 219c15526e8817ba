//! Values as gdb, lldb and WinDbg print them.

use super::{Cyclic, Endian, Sought};
use crate::{Error, Integer, error::message, parse};

/// The most bytes of text that are searched for a value.
const LONGEST: usize = 10_000;

impl Cyclic {
    /// Reads letters, which may be in quotation marks, or a number, which may be in the line that a
    /// debugger printed. Digits with no prefix are hexadecimal if there are 8, 16 or 2n of them,
    /// and otherwise decimal. Of several numbers, the one that is made of the pattern's letters is
    /// taken.
    ///
    /// # Errors
    ///
    /// If the text is empty or very long, or has several numbers that are made of the pattern's
    /// letters.
    pub fn read(&self, text: &str, endian: Endian) -> Result<Sought, Error> {
        if text.len() > LONGEST {
            return Err(Error::too_large(message::debugger_text_too_long(LONGEST)));
        }
        let narrowed = parse::narrowed(text);
        let letters = |it: &str| Sought { printed: None, letters: it.into() };
        let is_word = |it: &str| it.chars().all(|c| self.symbol_of(c).is_some());
        let bare = parse::trim(&narrowed);
        let spellings = [text, bare, quoted(bare).unwrap_or(bare)];
        let is_window = |it: &&str| is_word(it) && it.chars().count() == self.n();
        let numbers = self.numbers(bare);
        let is_ours = |it: &&Vec<u8>| {
            let bytes = significant(it);
            // A small number, such as a line number, may be a letter by chance.
            bytes.len() >= self.n().min(2)
                && bytes.iter().all(|&byte| self.symbol_of(byte.into()).is_some())
        };
        if let Some(window) = spellings.into_iter().find(is_window) {
            return Ok(letters(window));
        }
        let widest = numbers.iter().filter(is_ours).map(|it| significant(it).len()).max();
        let mut ours =
            numbers.iter().filter(is_ours).filter(|it| Some(significant(it).len()) == widest);
        if let Some(first) = ours.next() {
            if ours.any(|other| significant(other) != significant(first)) {
                return Err(Error::invalid(message::several_values()));
            }
            return Ok(self.of_bytes(first, endian));
        }
        match (quoted(bare), numbers.iter().max_by_key(|it| it.len())) {
            _ if bare.is_empty() => Err(Error::invalid(message::no_value())),
            (None, Some(number)) if !is_word(bare) => Ok(self.of_bytes(number, endian)),
            (Some(_), Some(number)) if bare.ends_with(')') => Ok(self.of_bytes(number, endian)),
            (inside, _) => Ok(letters(inside.unwrap_or(bare))),
        }
    }

    /// A number as a value to look for.
    ///
    /// # Errors
    ///
    /// If it is negative.
    pub fn read_number(&self, number: &Integer, endian: Endian) -> Result<Sought, Error> {
        if number.is_negative() {
            return Err(Error::invalid(message::negative_number(&number.to_string())));
        }
        Ok(self.of_bytes(&bytes_of(number), endian))
    }

    /// Zeros that pad a number to a wider register are dropped.
    fn of_bytes(&self, bytes: &[u8], endian: Endian) -> Sought {
        let digits = significant(bytes);
        let is_padded = bytes.len() >= self.n() || self.symbol_of('\0').is_some();
        let width = if is_padded { digits.len().max(self.n()) } else { bytes.len().max(1) };
        let printed = [&vec![0; width - digits.len()], digits].concat();
        let letters = printed.iter().map(|&byte| char::from(byte));
        let letters = match endian {
            Endian::Little => letters.rev().collect(),
            Endian::Big => letters.collect(),
        };
        Sought { printed: Some(printed), letters }
    }

    /// The bytes of each number in the text, most significant first.
    fn numbers(&self, text: &str) -> Vec<Vec<u8>> {
        let lower = text.to_ascii_lowercase().replace(['`', '_'], "");
        let number = |word: &str| {
            let is_hex = word.chars().all(|c| c.is_ascii_hexdigit());
            let is_decimal = word.chars().all(|c| c.is_ascii_digit());
            let has_digit = word.contains(|c: char| c.is_ascii_digit());
            let is_bare =
                is_hex && has_digit && (!is_decimal || [8, 16, 2 * self.n()].contains(&word.len()));
            let assembly = word.strip_suffix('h').filter(|_| has_digit);
            let prefixed = format!("0x{}", assembly.unwrap_or(word));
            let text = if is_bare || assembly.is_some() { &prefixed } else { word };
            // A dollar sign starts the name of a register or of an earlier result.
            if let Some(digits) = parse::hex_digits(text).filter(|_| !word.starts_with('$')) {
                let pairs =
                    digits.as_bytes().rchunks(2).rev().filter_map(|it| str::from_utf8(it).ok());
                return pairs.map(|pair| u8::from_str_radix(pair, 16).ok()).collect();
            }
            // WinDbg puts 0n before a decimal number, and JavaScript puts n after one.
            let digits = word.strip_prefix("0n").or(word.strip_suffix('n')).unwrap_or(word);
            let digits = Some(digits).filter(|it| it.chars().all(|c| c.is_ascii_digit()))?;
            Some(bytes_of(&digits.parse().ok()?))
        };
        lower.split(|c: char| !c.is_ascii_alphanumeric() && c != '$').filter_map(number).collect()
    }
}

fn bytes_of(number: &Integer) -> Vec<u8> {
    let bits = Vec::from_iter(number.bits());
    let byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
    bits.rchunks(8).rev().map(byte).collect()
}

fn significant(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte == 0).count()..]
}

/// What lies between the first two quotation marks.
fn quoted(text: &str) -> Option<&str> {
    let mut pieces = text.split(['"', '\'', '“', '”', '‘', '’']).skip(1);
    pieces.next().filter(|_| pieces.next().is_some())
}
