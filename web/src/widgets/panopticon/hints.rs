//! Judges a guess at a small case, and finds the slip behind a wrong one.

use plainsight_core::{
    panopticon::{Day, Rehearsal, Symbol},
    parse,
};
use plainsight_words::{Text, notation, t};

use super::{
    narration::symbol_name,
    small::{Small, block, faces},
    words,
};
use crate::frame::Verdict;

/// Symbols may run together where a coin keeps them apart, as in `T6H`.
fn read_message(text: &str) -> Result<Vec<Symbol>, Text> {
    let mut message = Vec::new();
    for item in parse::List::new(&notation::read_coins(text)).items() {
        let item = item.to_ascii_uppercase();
        let is_short = item.chars().all(|c| matches!(c, 'H' | 'T' | '0'..='9'));
        let spaced = if is_short { item.replace('H', " H ").replace('T', " T ") } else { item };
        for symbol in spaced.split_whitespace() {
            message.push(symbol.parse()?);
        }
    }
    Ok(message)
}

pub fn check_message(small: &Small, guess: &str) -> Result<Verdict, Text> {
    let (guess, Small { rehearsal, days, .. }) = (read_message(guess)?, small);
    if guess.len() != days.len() {
        return Err(t!(hint_length, days = days.len()));
    }
    let Some(at) = days.iter().zip(&guess).position(|(day, &it)| day.symbol != it) else {
        return Ok(Verdict::Right(t!(right_message)));
    };
    let is_message_of = |game: &Rehearsal, code| game.encode(code).as_ref() == Some(&guess);
    let (today, day, number) = (&days[at], at + 1, small.number_on(at));
    let ((start, size), left) = (faces(today), today.morning.allowance());
    let first = today.morning.candidates().start;
    Ok(Verdict::Wrong(match (guess[at], today.symbol) {
        _ if is_message_of(rehearsal, rehearsal.number(small.code)) => t!(hint_write_backwards),
        _ if small.digit().is_some()
            && is_message_of(&Rehearsal::with_governor(false), small.code) =>
        {
            t!(hint_use_digit)
        }
        (Symbol::Die(_), _) if left == 0 => t!(hint_no_die, day),
        (Symbol::Die(given), Symbol::Die(face)) if given == face + 1 => t!(hint_round_down, day),
        (Symbol::Die(given), Symbol::Die(_)) if u64::from(given) == (number - first) / size => {
            t!(hint_coins_first, day, start)
        }
        (given, _) => match block(today, given) {
            Some((first, last)) => {
                t!(
                    hint_other_block,
                    day,
                    symbol = symbol_name(given),
                    count = last + 1 - first,
                    first,
                    last,
                    number
                )
            }
            None => t!(hint_empty_block, day, symbol = symbol_name(given)),
        },
    }))
}

pub fn check_code(small: &Small, guess: &str) -> Result<Verdict, Text> {
    let (guess, Small { rehearsal, days, code, .. }) = (parse::whole(guess)?, small);
    let Some(other) = rehearsal.encode(guess) else {
        return Ok(Verdict::Wrong(t!(no_such_code, last = rehearsal.codes() - 1)));
    };
    if guess == *code {
        return Ok(Verdict::Right(t!(right_code)));
    }
    let at = days.iter().zip(&other).position(|(day, &it)| day.symbol != it).unwrap_or(0);
    let (today, day) = (&days[at], at + 1);
    // Leaving out the coins' blocks makes the number too small by both of them.
    let shortfall = rehearsal.number(*code).checked_sub(rehearsal.number(guess));
    let both_coins =
        |day: &Day| day.symbol.is_die().then(|| 2 * day.morning.block_size(Symbol::Heads));
    let skipped = shortfall.and_then(|_| days.iter().position(|day| both_coins(day) == shortfall));
    Ok(Verdict::Wrong(match (other[at], today.symbol, small.digit(), skipped) {
        _ if guess == rehearsal.number(*code) => t!(hint_read_backwards),
        (.., Some(digit), _) if guess / 100 != u64::from(digit) => t!(hint_put_digit_back, digit),
        (.., Some(at)) => t!(hint_coins_first, day = at + 1, start = faces(&days[at]).0),
        (Symbol::Die(given), Symbol::Die(face), ..) if given + 1 == face => {
            t!(hint_faces_from_zero, day, face)
        }
        (given, ..) => {
            let (first, last) = block(today, today.symbol).unwrap_or_default();
            let passed = symbol_name(today.symbol);
            if first == last {
                t!(hint_last_day, day, symbol = symbol_name(given), passed)
            } else {
                t!(hint_other_symbol, day, symbol = symbol_name(given), passed, first, last)
            }
        }
    }))
}
