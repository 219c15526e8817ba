//! What is said and offered while a ring is checked, and how a guess at its fault is judged.

use plainsight_core::parse;
use plainsight_words::{Text, notation, t};

use super::{
    picture::Picture,
    state::{Check, Clash},
};
use crate::{
    frame::{Drawer, Field, Moment, Scene, Verdict, common, controls},
    widgets::track::{
        action::{Action, kind_tabs},
        options::{digits, read_ring},
        words,
    },
};

impl Check {
    pub fn moment(&self, scene: Scene) -> Moment {
        let moment = Moment::new(Picture::new(self, scene), self.narrate(scene));
        if !scene.controls.is_full() {
            return moment;
        }
        let set_up = Drawer::set_up(controls![
            Field::new(t!(ring), t!(common::use_them), Action::SetRing)
                .showing(&digits(self.ring.symbols())),
            Field::new(t!(sensor_length), t!(common::use_it), Action::SetSensor)
                .showing(&self.ring.n()),
        ]);
        Moment { bar: vec![kind_tabs(self.kind)], tools: controls![set_up], ..moment }
    }

    fn narrate(&self, scene: Scene) -> Text {
        let (n, both) = (self.ring.n(), self.is_both_ways());
        match (scene.step as usize).checked_sub(1) {
            _ if scene.is_concealed() => t!(check_exercise, both, n),
            None => t!(check_start, both, n),
            Some(square) if square < self.length() => self.describe(square),
            Some(_) => match self.first_clash() {
                Some((square, _)) => common::then(self.describe(square), t!(check_failed)),
                None => t!(check_passed, both),
            },
        }
    }

    fn describe(&self, square: usize) -> Text {
        let window = digits(&self.window(square));
        match self.clash(square) {
            Some(Clash::Repeated(other)) => t!(clash_repeated, square, window, other),
            Some(Clash::Reversed(other)) => t!(clash_reversed, square, window, other),
            Some(Clash::Palindrome) => t!(clash_palindrome, square, window),
            None if self.is_both_ways() => {
                t!(check_both_new, square, window, reversed = digits(&self.reversed(square)))
            }
            None => t!(check_new, square, window),
        }
    }

    pub fn judge(&self, guess: &str) -> Result<Verdict, Text> {
        if parse::trim(&notation::read_words(guess)).eq_ignore_ascii_case(&t!(none).english()) {
            return Ok(self.judge_none());
        }
        let (squares, n) = (read_ring(guess)?, self.ring.n());
        if squares.len() != n {
            return Err(t!(wrong_window_length, n, given = squares.len()));
        }
        let is_guessed = |&at: &usize| {
            self.window(at) == squares || self.is_both_ways() && self.reversed(at) == squares
        };
        let (places, window) =
            (Vec::from_iter((0..self.length()).filter(is_guessed)), digits(&squares));
        Ok(match places.iter().find(|&&at| self.clash(at).is_some()) {
            Some(&square) => Verdict::Right(t!(right_clash, why = self.describe(square))),
            None if places.is_empty() => Verdict::Wrong(t!(window_absent, window)),
            None => Verdict::Wrong(t!(window_once, window)),
        })
    }

    fn judge_none(&self) -> Verdict {
        let Some((square, clash)) = self.first_clash() else {
            return Verdict::Right(t!(right_none));
        };
        Verdict::Wrong(match clash {
            _ if square + self.ring.n() > self.length() && !self.is_both_ways() => t!(missed_join),
            Clash::Palindrome => t!(missed_palindrome),
            Clash::Reversed(_) => t!(missed_reversal),
            Clash::Repeated(_) => t!(missed_repeat),
        })
    }
}
