//! Hexadecimal constants as source code writes them.

use super::{narrowed, trim};

/// The digits of a constant such as `0xB400u`, `$B400` or `16'hB400`, leading zeros included.
pub(crate) fn hex_digits(text: &str) -> Option<String> {
    let lower = narrowed(text).to_ascii_lowercase();
    let text = trim(&lower).trim_end_matches([';', ',']);
    let verilog = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix("'h");
    let digits = text.strip_prefix("0x").or(text.strip_prefix('$')).or(verilog)?;
    let rust = ["u8", "u16", "u32", "u64", "u128"].iter().find_map(|it| digits.strip_suffix(it));
    let digits = rust.unwrap_or(digits.trim_end_matches(['u', 'l', 'n']));
    let digits: String = digits.chars().filter(|c| !matches!(c, '_' | '\'' | '`' | ' ')).collect();
    (!digits.is_empty() && digits.chars().all(|c| c.is_ascii_hexdigit())).then_some(digits)
}

/// What follows a label such as `mask =` or `step 3:`, or all the text if it has none.
pub(crate) fn unlabelled(text: &str) -> &str {
    trim(text.rsplit([':', '=']).next().unwrap_or(text))
}
