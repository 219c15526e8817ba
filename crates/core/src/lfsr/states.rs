//! Successive states as people paste them.

use std::str::FromStr;

use crate::{Error, error::message, parse};

/// Two or more successive states of an unknown register, oldest first.
///
/// As text they are a list, or a line each. A line may have a label such as `step 3:` or a step
/// number before its state, and a title may come first. Digits with no prefix may be binary, decimal
/// or hexadecimal: [`identify`](Self::identify) takes them as binary if a register fits that,
/// and otherwise tries both of the others.
///
/// ```
/// use plainsight_core::lfsr::{Layout, States};
///
/// let found = "state\n0: ACE1\n1: E270\n2: 7138".parse::<States>()?.identify();
/// let wiring = found.fits[0].register.wiring();
/// assert_eq!((wiring.layout(), wiring.polynomial().mask()), (Layout::GaloisRight, 0xB400));
/// # Ok::<(), plainsight_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct States {
    /// Each way to read them, likeliest first. There is at least one.
    pub(super) readings: Vec<Numbers>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub values: Vec<u128>,
    /// The base of digits that had no prefix.
    pub radix: Option<u32>,
    /// The number of cells, if binary digits show it.
    pub width: Option<u32>,
}

impl States {
    /// The most states that may be given.
    pub const MAX: usize = 4096;

    /// Collects states, oldest first.
    ///
    /// # Errors
    ///
    /// If there are fewer than 2, or more than [`MAX`](Self::MAX).
    pub fn new(states: impl IntoIterator<Item = u128>) -> Result<Self, Error> {
        let values = Vec::from_iter(states.into_iter().take(Self::MAX + 1));
        check_count(values.len())?;
        Ok(Self { readings: vec![Numbers { values, radix: None, width: None }] })
    }

    /// How many states there are.
    pub fn count(&self) -> usize {
        self.readings[0].values.len()
    }
}

impl FromStr for States {
    type Err = Error;

    /// # Errors
    ///
    /// If an item is not a number of at most 128 bits, or there are fewer than 2 or more than
    /// [`MAX`](Self::MAX).
    fn from_str(text: &str) -> Result<Self, Error> {
        let items = items(text);
        check_count(items.len())?;
        // In a column of bare hex, 0b10 is a number like the others.
        let is_marked = items.iter().all(|it| it.starts_with("0b") || it.starts_with("0B"));
        let read = |radix| {
            let all: Vec<_> = items.iter().map(|item| digits(item, radix, is_marked)).collect();
            let value = |(digits, radix): &(String, u32)| u128::from_str_radix(digits, *radix).ok();
            let values = all.iter().enumerate().map(|(at, it)| value(it).ok_or(at));
            let values = values.collect::<Result<_, _>>()?;
            let length = all[0].0.len();
            let is_even = length <= 128 && all.iter().all(|it| it.1 == 2 && it.0.len() == length);
            let is_bare = items.iter().any(|item| digits(item, 0, is_marked).1 == 0);
            let (radix, width) = (is_bare.then_some(radix), is_even.then_some(length as u32));
            Ok::<_, usize>(Numbers { values, radix, width })
        };
        let tries = [2, 10, 16].map(read);
        let furthest = tries.iter().filter_map(|it| it.as_ref().err().copied()).max().unwrap_or(0);
        let mut readings = Vec::from_iter(tries.into_iter().flatten());
        readings.dedup_by(|a, b| a.values == b.values);
        if readings.is_empty() {
            return Err(Error::invalid(message::unreadable_state(furthest + 1, &items[furthest])));
        }
        Ok(Self { readings })
    }
}

fn check_count(count: usize) -> Result<(), Error> {
    match count {
        0 | 1 => Err(Error::invalid(message::too_few_states())),
        2..=States::MAX => Ok(()),
        _ => Err(Error::too_large(message::too_many_states(States::MAX))),
    }
}

/// An item's digits and their base, which is `radix` unless a prefix gives it.
fn digits(item: &str, radix: u32, has_0b_prefix: bool) -> (String, u32) {
    if let Some(digits) = parse::hex_digits(item) {
        return (digits, 16);
    }
    let plain = item.to_ascii_lowercase().replace('_', "");
    let verilog = plain.split_once("'b").map(|it| it.1);
    let c = plain.strip_prefix("0b").filter(|_| has_0b_prefix);
    match c.or(plain.strip_prefix('%')).or(verilog) {
        Some(digits) => (digits.into(), 2),
        None => (plain.trim_end_matches('n').into(), radix),
    }
}

/// The text of each state.
fn items(text: &str) -> Vec<String> {
    let text = text.replace("->", " ").replace('→', " ").replace("],", "]\n");
    let words = |line: &str| -> Vec<String> {
        let list = parse::List::new(line);
        let words = parse::words(list.as_str()).map(|it| it.trim_matches(['[', ']', '|']));
        words.filter(|it| !it.is_empty()).take(States::MAX + 1).map(String::from).collect()
    };
    let row = |line: &str| {
        // A line may hold several labelled states, and then each is the word after its label.
        let values: Vec<_> = line.split([':', '=']).skip(1).take(States::MAX + 1).collect();
        match values[..] {
            [] => words(line),
            [rest] => words(rest),
            _ => values.iter().filter_map(|it| words(it).into_iter().next()).collect(),
        }
    };
    let rows = text.split(['\n', '\r']).map(row).filter(|it| !it.is_empty());
    let mut rows = Vec::from_iter(rows.take(States::MAX + 2));
    let is_word = |it: &String| !it.contains(|c: char| c.is_ascii_digit()) && !is_hex(it);
    if rows.len() > 1 && rows[0].iter().any(is_word) && !rows[1].iter().any(is_word) {
        rows.remove(0);
    }
    if rows.len() < 2 || rows.iter().any(|row| row.len() != rows[0].len()) {
        return rows.concat();
    }

    // A column that is the same word throughout is a label, and one that counts up holds the steps.
    let step = |row: &Vec<String>, column: usize| row[column].parse::<u64>().ok();
    let counts = |column| {
        let mut pairs = rows.windows(2).map(|it| step(&it[0], column).zip(step(&it[1], column)));
        pairs.all(|pair| pair.is_some_and(|(a, b)| a.checked_add(1) == Some(b)))
    };
    let are_bits =
        |from| rows.iter().all(|row| row[from..].iter().all(|it| it == "0" || it == "1"));
    let is_label = |column| rows.iter().all(|row: &Vec<String>| is_word(&row[column]));
    let is_state = |&column: &usize| are_bits(column) || !(is_label(column) || counts(column));
    let last = rows[0].len() - 1;
    let first = (0..last).find(is_state).unwrap_or(last);
    if are_bits(first) {
        return rows.iter().map(|row| row[first..].concat()).collect();
    }
    // After the steps, the first column is the state, and any others show it again or its output.
    let end = if first > 0 { first } else { last };
    rows.iter().flat_map(|row| row[first..=end].to_vec()).collect()
}

fn is_hex(word: &str) -> bool {
    word.trim_start_matches('$').chars().all(|c| c.is_ascii_hexdigit())
}
