//! Carries out an inventor's actions, and the ways into and out of the mode.

use plainsight_core::board::{
    Board as Coins, Shape, Sides,
    rule::{Draft, Rule},
};
use plainsight_words::t;

use super::{
    action::Action,
    hints::Hint,
    mix::Mix,
    sizes::{blank_within, is_paintable},
    trial::{Trial, step_of},
    words,
};
use crate::{
    frame::{Outcome, Remark, Scene},
    widgets::board::{
        action::{Action as BoardAction, Activity, Ui},
        options::{Selection, Side},
        state::{Board, EXAMPLE_SEED, Mode, Moves, turned},
    },
};

impl Board {
    /// Goes back to the latest painting. The first time, it starts from a small board's own rule, or
    /// else from blank patterns.
    pub(in crate::widgets::board) fn start_inventing(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
    ) -> Outcome {
        ui.left[Activity::of(self.mode, self.side) as usize] = Some((self.clone(), scene.step));
        ui.invent.is_in_use = false;
        if let Some(left) = ui.invent.left.pop() {
            *self = Self { method: self.method, ..left };
        } else if !is_paintable(self.shape()) {
            self.take_up(blank_within(Sides::any()));
        } else if self.rule.is_usual() {
            self.take_up(Draft::blank(self.shape()));
        } else {
            self.take_up(Draft::parse(&self.rule.to_string(), Sides::any().of(self.shape())).ok());
        }
        Outcome::at(0)
    }

    /// Starts on a painting, with coins that give away nothing of the last problem.
    fn take_up(&mut self, draft: Option<Draft>) {
        let Some(draft) = draft else { return };
        let shape = draft.shape();
        (self.rule, self.selection) = (Rule::usual(shape), Selection::All);
        (self.mode, self.has_star) = (Mode::Invent(draft), true);
        self.lay_from(EXAMPLE_SEED);
    }

    fn lay_from(&mut self, seed: u64) {
        let shape = self.rule.shape();
        (self.coins, self.magic) = (Coins::seeded(shape, seed), shape.seeded_square(seed));
    }

    pub(in crate::widgets::board) fn act_on_draft(
        &mut self,
        mut draft: Draft,
        ui: &mut Ui,
        action: &BoardAction,
        scene: Scene,
    ) -> Outcome {
        (ui.invent.hint, ui.invent.has_acted) = (None, true);
        match *action {
            BoardAction::Inventing(Action::Paint(pattern, square)) => {
                draft.toggle(pattern, square);
                self.mode = Mode::Invent(draft);
                Outcome::restart(t!(painted, square, mix = Mix::of(&draft, square)))
            }
            BoardAction::Inventing(Action::Resize(shape)) => self.resize(ui, shape),
            BoardAction::Inventing(Action::AskForHint) => self.give_hint(ui),
            BoardAction::Inventing(Action::Play) => {
                self.leave(draft, ui, Mode::Play(Moves::default()))
            }
            BoardAction::SetMode(mode) => self.leave(draft, ui, mode),
            // A second tap on a coin turns it back.
            BoardAction::Tap(coin) if scene.step == step_of(coin) => Outcome::at(1),
            BoardAction::Tap(coin) => Outcome::at(step_of(coin)),
            BoardAction::Shuffle(seed) => {
                self.lay_from(seed);
                Outcome::restart(t!(shuffled))
            }
            BoardAction::Clear => {
                self.mode = Draft::blank(self.shape()).map_or(self.mode, Mode::Invent);
                Outcome::restart(t!(cleared))
            }
            _ => Outcome::default(),
        }
    }

    fn resize(&mut self, ui: &mut Ui, shape: Shape) -> Outcome {
        let left = &mut ui.invent.left;
        left.push(self.clone());
        match left.iter().position(|it| it.shape() == shape) {
            Some(at) => *self = left.remove(at),
            None => self.take_up(Draft::blank(shape)),
        }
        ui.invent.rungs_used = 0;
        Outcome::at(0)
    }

    fn give_hint(&self, ui: &mut Ui) -> Outcome {
        let Some(trial) = Trial::at(self, 0) else { return Outcome::default() };
        ui.invent.hint = Hint::next(&trial, &mut ui.invent.rungs_used);
        Outcome {
            remark: ui.invent.hint.map(|it| Remark::Wrong(it.text(&trial))),
            ..Outcome::at(0)
        }
    }

    /// A rule that works goes along into the other mode. An unfinished one stays behind, and the reader
    /// finds the board that they came from, or else this one with the usual rule.
    fn leave(&mut self, draft: Draft, ui: &mut Ui, mode: Mode) -> Outcome {
        ui.invent.left.push(self.clone());
        if let Some(rule) = draft.rule() {
            (self.rule, self.selection) = (rule, Selection::All);
            (ui.invent.is_in_use, ui.entered_from) = (true, None);
            // Games and problems that were left under another rule would take this one away.
            for left in &mut ui.left {
                left.take_if(|(it, _)| it.rule != self.rule);
            }
            match mode {
                // The second prisoner is given the board as the first one leaves it.
                Mode::Decode => self.coins = turned(&self.coins, self.flip()),
                Mode::Play(_) => self.side = Side::First,
                _ => {}
            }
        } else if let Some((board, _)) = &ui.left[Activity::Watching as usize] {
            *self = board.clone();
        }
        self.mode = mode;
        self.settle_star();
        let step = if self.has_turns() { self.first_step() } else { 0 };
        Outcome { is_new_problem: true, ..Outcome::at(step) }
    }
}
