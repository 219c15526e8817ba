//! Writes out a compiled message.
//!
//! A compiled message is one string, in which control characters mark the structure:
//!
//! | characters | meaning |
//! |---|---|
//! | `\x01` and a letter | an argument, where `a` is the first |
//! | `\x02` and a letter | the start of a selection by that argument |
//! | `\x03`, a key, `\x04` | the start of a variant. The default comes last and has an empty key |
//! | `\x05` | the end of the selection, or of the message |

use crate::{Argument, pseudo};

pub fn write(mut pattern: &str, arguments: &[Argument], out: &mut String) {
    run(&mut pattern, arguments, Some(out));
}

/// Reads up to the end of a variant or of the message. With no `out`, it only skips that far.
fn run(rest: &mut &str, arguments: &[Argument], mut out: Option<&mut String>) {
    loop {
        let words = take_words(rest);
        if let Some(out) = &mut out {
            pseudo::push(words, out);
        }
        let &[mark @ (1 | 2), letter, ..] = rest.as_bytes() else { return };
        let argument = &arguments[usize::from(letter - b'a')];
        *rest = &rest[2..];
        match (mark, out.as_deref_mut()) {
            (1, Some(out)) => argument.0.write(out),
            (1, None) => {}
            (_, out) => select(rest, argument, arguments, out),
        }
    }
}

fn select(rest: &mut &str, by: &Argument, arguments: &[Argument], mut out: Option<&mut String>) {
    while take_mark(rest) == 3 {
        let key = take_words(rest);
        take_mark(rest);
        run(rest, arguments, out.take_if(|_| key.is_empty() || by.chooses(key)));
    }
}

fn take_words<'a>(rest: &mut &'a str) -> &'a str {
    let words;
    (words, *rest) = rest.split_at(rest.bytes().position(|byte| byte <= 5).unwrap_or(rest.len()));
    words
}

fn take_mark(rest: &mut &str) -> u8 {
    let mark = rest.as_bytes()[0];
    *rest = &rest[1..];
    mark
}
