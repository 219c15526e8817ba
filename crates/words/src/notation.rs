//! Numbers and coins, as the current language writes them and as its readers type them.
//!
//! Options, links and results keep English notation, and that is all that core reads. Each language
//! gives its signs in its `language.ftl`.

use plainsight_core::parse;

use crate::{Key, Language};

fn sign(id: &str) -> Option<String> {
    Language::current().message(Key::Id(id))
}

/// A whole number with its thousands grouped.
pub fn grouped(number: impl Into<u128>) -> String {
    whole(&number.into().to_string())
}

/// Groups the thousands of a whole number's digits, and gives it a proper minus sign.
pub(crate) fn whole(digits: &str) -> String {
    let (mut written, separator) = (String::new(), sign("thousands"));
    for (at, digit) in digits.bytes().enumerate() {
        let left = digits.len() - at - 1;
        written.push(if digit == b'-' { '−' } else { digit.into() });
        if digit != b'-' && left > 0 && left.is_multiple_of(3) {
            written += separator.as_deref().unwrap_or(",");
        }
    }
    written
}

/// Respells a number that is written with a decimal point.
pub fn decimal(english: &str) -> String {
    sign("decimal").map_or_else(|| english.into(), |own| english.replace('.', &own))
}

/// What a reader typed, in quotation marks, and cut short if it is long.
pub fn quote(typed: &str) -> String {
    let quoted = parse::quote(typed);
    let (Some(open), Some(close)) = (sign("opening-quote"), sign("closing-quote")) else {
        return quoted;
    };
    open + &quoted['“'.len_utf8()..quoted.len() - '”'.len_utf8()] + &close
}

/// Respells a row of `H` and `T`.
pub fn coins(english: &str) -> String {
    let side = |letter: char| match letter {
        'H' => sign("heads-letter"),
        'T' => sign("tails-letter"),
        _ => None,
    };
    english.chars().map(|letter| side(letter).unwrap_or_else(|| letter.into())).collect()
}

/// Puts `H` and `T` for the language's own letters and words for them, in either case.
///
/// Only a word that is all coins is changed, so a heading above a table is still a heading.
pub fn read_coins(typed: &str) -> String {
    swap_words(typed, "typed-coins", &|word, english| {
        let letter = |it: char| english(it.encode_utf8(&mut [0; 4]));
        english(word).or_else(|| word.chars().map(letter).collect())
    })
}

/// Puts English for the few other words that a reader may answer with, such as “yes” and “row”.
pub fn read_words(typed: &str) -> String {
    swap_words(typed, "typed-words", &|word, english| Some(format!(" {} ", english(word)?)))
}

/// Gives the English for a word, if a list of pairs such as `ja:yes nein:no` has it.
type Dictionary<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Lets `swap` replace each run of letters, with the help of the list that has this id.
fn swap_words(typed: &str, id: &str, swap: &dyn Fn(&str, Dictionary) -> Option<String>) -> String {
    let Some(pairs) = sign(id) else { return typed.into() };
    let english = |word: &str| {
        let mut pairs = pairs.split(' ').filter_map(|pair| pair.split_once(':'));
        pairs.find(|pair| pair.0.eq_ignore_ascii_case(word)).map(|pair| pair.1.into())
    };
    // Unicode's own table of letters would add a kilobyte to every bundle.
    let is_letter =
        |it: char| matches!(it, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}');
    let (mut swapped, mut rest) = (String::new(), typed);
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|it| !is_letter(it)).unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at(length.max(first.len_utf8()));
        swapped += swap(word, &english).as_deref().unwrap_or(word);
    }
    swapped
}

/// Where the language has a decimal comma, puts a point for the comma in one number.
pub fn read_decimal(typed: &str) -> String {
    let is_decimal = |(before, after): &(&str, &str)| {
        sign("decimal").is_some_and(|it| it == ",")
            && !before.contains('.')
            && !after.contains([',', '.'])
    };
    let parts = typed.split_once(',').filter(is_decimal);
    parts.map_or_else(|| typed.into(), |(before, after)| [before, ".", after].concat())
}
