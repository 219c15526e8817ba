//! The working at one step. Whatever a held-back answer or a game must not give away is left out here,
//! and both the picture and the narration are made from this.

use plainsight_core::board::{
    Board as Coins, Pairing, Square,
    rule::{Pattern, Region, Rule, Step},
};

use super::{
    game::{Game, Turn},
    invent,
    options::{Method, Panel, Selection},
    practice::Practice,
    state::{Board, Mode, turned},
};
use crate::frame::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    /// The pattern with this index, among those in use, is on the board.
    Counting(usize),
    /// The challenge points at the coin to flip.
    Pointing,
    Flipped,
}

pub struct Working {
    pub rule: Rule,
    pub method: Method,
    pub phase: Phase,
    /// The coins as they lie.
    pub coins: Coins,
    /// The magic square, while its coin is counted as if turned over.
    pub pretend: Option<Square>,
    /// The coins as they are counted.
    pub counted: Coins,
    pub patterns: Vec<Pattern>,
    /// The counts that have been made, which are those of the first patterns.
    pub counts: Vec<Step>,
    /// The pattern that lies on the board.
    pub pattern: Option<Pattern>,
    pub pairing: Option<Pairing>,
    /// The halves that are dimmed, in the order in which they went.
    pub ruled_out: Vec<Region>,
    /// The squares that are still possible.
    pub left: Option<Region>,
    pub star: Option<Square>,
    /// The coin that is to be flipped, or has been.
    pub flip: Option<Square>,
}

/// Whether a figure has nothing with which to follow the working: no patterns, counts or stepper.
pub fn hides_working(scene: Scene) -> bool {
    !(scene.shows(Panel::Patterns) || scene.shows(Panel::Counts) || scene.controls.has_stepper())
}

impl Board {
    pub(super) fn final_step(&self) -> u64 {
        let patterns = self.patterns().len() as u64;
        match self.mode {
            Mode::Explore | Mode::Decode => patterns,
            Mode::Encode | Mode::Practice { .. } => patterns + 1,
            Mode::Play(_) => Turn::Verdict as u64,
            Mode::Challenge => 2,
            Mode::Invent(draft) => invent::last_step(draft.shape()),
        }
    }

    pub(super) fn first_step(&self) -> u64 {
        match self.mode {
            Mode::Play(_) => Turn::first_for(self.side) as u64,
            // An author who picks out one pattern means it to be seen on the board.
            Mode::Explore => {
                u64::from(self.selection != Selection::All && self.patterns().len() == 1)
            }
            _ => 0,
        }
    }

    /// What a step is, in the modes where the page does the working.
    pub(super) fn phase(&self, step: u64) -> Phase {
        match (self.mode, step) {
            (_, 0) => Phase::Start,
            (Mode::Challenge, 1) => Phase::Pointing,
            _ if self.is_sending() && step == self.final_step() => Phase::Flipped,
            _ => Phase::Counting(step as usize - 1),
        }
    }

    pub(super) fn coins_on_show(&self, scene: Scene) -> Coins {
        if let Some(game) = Game::at(self, scene.step) {
            game.coins()
        } else if let Some(practice) = Practice::at(self, scene.step) {
            practice.coins()
        } else if self.phase(scene.step) == Phase::Flipped && !scene.is_concealed() {
            turned(&self.coins, self.flip())
        } else {
            self.coins.clone()
        }
    }
}

impl Working {
    pub fn new(board: &Board, scene: Scene) -> Self {
        let coins = board.coins_on_show(scene);
        let mut working = Self {
            rule: board.rule.clone(),
            method: Method::Patterns,
            phase: Phase::Start,
            counted: coins.clone(),
            coins,
            pretend: None,
            patterns: board.patterns(),
            counts: Vec::new(),
            pattern: None,
            pairing: None,
            ruled_out: Vec::new(),
            left: None,
            star: None,
            flip: None,
        };
        if let Some(game) = Game::at(board, scene.step) {
            working.follow_game(game);
        } else if let Some(practice) = Practice::at(board, scene.step) {
            working.follow_practice(board, practice);
        } else {
            working.work_out(board, scene);
        }
        working
    }

    /// The square that the coins are seen to name.
    pub fn named(&self) -> Option<Square> {
        self.left.as_ref().and_then(Region::single).filter(|_| self.pretend.is_none())
    }

    /// Makes the first few counts, and notes which squares they leave.
    fn count(&mut self, how_many: usize) {
        self.counts = Step::all(&self.counted, &self.patterns[..how_many.min(self.patterns.len())]);
        self.left = self.counts.last().map(|count| count.left.clone());
    }

    fn follow_game(&mut self, game: Game) {
        self.star = game.star();
        match game.turn {
            Turn::Flipped => (self.flip, self.phase) = (Some(game.flip()), Phase::Flipped),
            Turn::Verdict => self.count(usize::MAX),
            _ => {}
        }
    }

    fn follow_practice(&mut self, board: &Board, practice: Practice) {
        self.star = board.is_sending().then_some(board.magic);
        if practice.is_done() {
            self.count(usize::MAX);
            (self.flip, self.phase) = (board.is_sending().then(|| board.flip()), Phase::Flipped);
        } else {
            (self.counts, self.pattern) = (practice.counts(), practice.asked().cloned());
            self.phase =
                self.pattern.as_ref().map_or(Phase::Start, |_| Phase::Counting(self.counts.len()));
        }
    }

    /// This is for the modes in which the page does the working.
    fn work_out(&mut self, board: &Board, scene: Scene) {
        let (mode, phase, is_open) = (board.mode, board.phase(scene.step), !scene.is_concealed());
        let on_board = if let Phase::Counting(index) = phase { Some(index) } else { None };
        (self.method, self.phase) = (board.method, phase);
        if mode == Mode::Encode && on_board.is_some() && is_open {
            (self.pretend, self.counted) = (Some(board.magic), board.counted());
        }

        // Encoding and decoding make their counts one at a time. Elsewhere all are made at once.
        let is_stepwise = matches!(mode, Mode::Encode | Mode::Decode) && phase != Phase::Flipped;
        if is_open && (mode != Mode::Explore || scene.shows(Panel::Counts)) {
            self.count(if is_stepwise { scene.step as usize } else { usize::MAX });
        }
        let single = self.left.as_ref().and_then(Region::single);
        if is_stepwise || (mode == Mode::Explore && single.is_none()) {
            self.ruled_out = self.counts.iter().map(|count| count.ruled_out.clone()).collect();
        }

        // Such a figure ends on its answer, and not on a pattern that it never explained.
        let is_just_the_answer =
            hides_working(scene) && single.is_some() && self.patterns.len() > 1;
        if let Some(index) = on_board.filter(|_| !is_just_the_answer) {
            self.pattern = Some(self.patterns[index].clone());
            self.pairing = self.counts.get(index).map(|it| it.pattern.pair_off(&self.counted));
        }

        let has_star = match mode {
            Mode::Challenge => phase != Phase::Start,
            // The second prisoner sees the star only when he has found it.
            Mode::Decode => single == Some(board.magic),
            _ => board.has_star,
        };
        self.star = has_star.then_some(board.magic);
        let is_flip_known = matches!(phase, Phase::Pointing | Phase::Flipped)
            || (self.pretend.is_some() && single.is_some());
        self.flip = (is_open && is_flip_known).then(|| board.flip());
    }
}
