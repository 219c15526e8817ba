//! Odd or even, by pairing off the heads.

use plainsight_core::{board::Coin, parse};
use plainsight_words::{Text, notation, t};

use super::Problem;
use crate::widgets::basics::{
    bits::Bits,
    options::SIDES,
    picture::{Pieces, Row},
    words,
};

pub struct Parity {
    pub coins: Bits,
}

impl Parity {
    fn heads(&self) -> u32 {
        self.coins.value.count_ones()
    }

    fn is_odd(&self) -> bool {
        self.heads() % 2 == 1
    }
}

impl Problem for Parity {
    fn given(&self) -> String {
        notation::coins(&self.coins.letters(SIDES))
    }

    fn answer(&self) -> String {
        if self.is_odd() { "odd" } else { "even" }.into()
    }

    fn answer_in_words(&self) -> Text {
        t!(parity, is_odd = self.is_odd())
    }

    fn last_step(&self) -> u32 {
        self.heads() / 2 + 1
    }

    fn pieces(&self, step: u32) -> Pieces {
        let side = |bit| if self.coins.has(bit) { Coin::Heads } else { Coin::Tails };
        let coins = Vec::from_iter(self.coins.columns().map(side));
        let heads = Vec::from_iter((0..coins.len()).filter(|&at| coins[at] == Coin::Heads));
        let (pairs, rest) = heads.as_chunks();
        Pieces::Coins(Row {
            coins,
            pairs: pairs.iter().copied().take(step as usize).collect(),
            left_over: rest.first().copied().filter(|_| step == self.last_step()),
        })
    }

    fn sum(&self, step: u32) -> Text {
        match step {
            0 => t!(parity_sum_start),
            _ if step < self.last_step() => t!(parity_sum_pairs, pairs = step),
            _ => t!(parity_sum, heads = self.heads(), parity = self.answer_in_words()),
        }
    }

    fn narrate(&self, step: u32) -> Text {
        match step {
            0 => t!(parity_start),
            _ if step < self.last_step() => t!(parity_pair, is_first = step == 1),
            _ if self.heads() == 0 => t!(parity_no_heads),
            _ => t!(parity_end, is_odd = self.is_odd()),
        }
    }

    fn question(&self) -> Text {
        t!(parity_question)
    }

    fn hint(&self, guess: &str) -> Result<Option<Text>, Text> {
        let word = notation::read_words(guess);
        let says =
            |is_odd: bool| parse::trim(&word).eq_ignore_ascii_case(&t!(parity, is_odd).english());
        Ok(Some(match parse::whole(guess) {
            _ if says(self.is_odd()) => return Ok(None),
            // In a row of odd length, the tails have the other parity.
            _ if says(!self.is_odd()) && self.coins.width % 2 == 1 => t!(parity_hint_tails),
            _ if says(!self.is_odd()) => t!(parity_hint),
            Ok(count) if count == u64::from(self.heads()) => t!(parity_hint_count),
            _ => return Err(t!(not_parity, guess = notation::quote(guess))),
        }))
    }
}
