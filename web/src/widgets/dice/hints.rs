//! Judges a guess, and looks for the slip that would have led to it.

use plainsight_core::module::Module;
use plainsight_words::{Text, notation, t};

use super::{
    phrases::{axis_kind, is_coins, place},
    puzzle::Puzzle,
    words,
    working::{added, pips},
};
use crate::frame::{Verdict, common::then};

impl Puzzle {
    /// Judges a guess at the die to turn. A wrong one is told which square it would name.
    pub fn judge(&self, guess: &str) -> Result<Verdict, Text> {
        let grid = self.grid();
        let (guess, turn) = (grid.parse_square(&notation::read_words(guess))?, self.turn());
        if guess == turn {
            return Ok(Verdict::Right(t!(right, turn = place(grid, turn))));
        }
        let named = place(grid, grid.add(&self.dice.named(), &guess));
        let effect = t!(would_name, is_coins = is_coins(grid), place = place(grid, guess), named);
        Ok(Verdict::Wrong(then(effect, self.hint(guess))))
    }

    fn hint(&self, guess: usize) -> Text {
        let (grid, slices) = (self.grid(), self.dice.slices());
        let (named, turn) = (self.dice.named(), self.turn());
        // If the reader found the gap correctly, this is where the reader's hands were pointing.
        let supposed = grid.subtract(&self.magic, &guess);
        let are_swapped = |a, b| {
            let (a, b) = (grid.coordinates(a), grid.coordinates(b));
            a.len() == 2 && a.iter().eq(b.iter().rev())
        };
        let all_pips: u64 = slices.iter().filter(|it| it.axis == 0).map(|&it| pips(grid, it)).sum();
        let unmultiplied = grid.orders().iter().map(|&order| (all_pips % order as u64) as usize);

        if guess == self.magic {
            t!(hint_star)
        } else if guess == grid.subtract(&0, &turn) {
            t!(hint_backwards)
        } else if are_swapped(guess, turn) || are_swapped(supposed, named) {
            t!(hint_swapped)
        } else if guess == named {
            t!(hint_named)
        } else if unmultiplied.eq(grid.coordinates(supposed)) {
            t!(hint_multiply, is_coins = is_coins(grid))
        } else {
            let [guess, turn] = [guess, turn].map(|square| grid.coordinates(square));
            let axis = guess.iter().zip(&turn).position(|(a, b)| a != b).unwrap_or(0);
            t!(
                hint_sum,
                axis = axis_kind(grid, axis),
                number = axis + 1,
                sum = added(grid, &slices, axis),
                order = grid.orders()[axis],
                hand = grid.coordinates(named)[axis]
            )
        }
    }
}
