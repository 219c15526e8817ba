//! A sequence that the reader brings, in place of one that a method makes.

use plainsight_core::debruijn::{Alphabet, Candidate};
use plainsight_words::{Text, t};

use super::words;
use crate::widgets::windows::check_k;

#[derive(PartialEq, Eq)]
pub struct Own {
    /// The `sequence` option as it was written.
    pub text: String,
    /// Whether its alphabet was given, and not taken from the letters that occur in it.
    pub has_alphabet: bool,
    pub candidate: Candidate,
    pub is_de_bruijn: bool,
}

impl Own {
    pub fn read(text: String, alphabet: Option<Alphabet>, n: Option<u64>) -> Result<Self, Text> {
        let has_alphabet = alphabet.is_some();
        let candidate = Candidate::parse(&text, alphabet, n)?;
        if let Some(mark) = stray_mark(candidate.alphabet()).filter(|_| !has_alphabet) {
            return Err(t!(stray_mark, mark));
        }
        check_k(candidate.k() as u64)?;
        Ok(Self { text, has_alphabet, is_de_bruijn: candidate.is_de_bruijn(), candidate })
    }

    /// Its alphabet, if that was given.
    pub fn given_alphabet(&self) -> Option<Alphabet> {
        self.has_alphabet.then(|| self.candidate.alphabet().clone())
    }
}

/// Punctuation among letters or digits, which is more likely a slip than a symbol.
fn stray_mark(alphabet: &Alphabet) -> Option<char> {
    let letters = alphabet.letters();
    let mark = letters.iter().copied().find(char::is_ascii_punctuation);
    mark.filter(|_| letters.iter().any(char::is_ascii_alphanumeric))
}
