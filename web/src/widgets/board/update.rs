//! Carries out the board's actions.

use std::mem::discriminant;

use plainsight_core::board::{Board as Coins, Coin, Shape, Square};
use plainsight_words::{Text, notation, t};

use super::{
    action::{Action, Activity, Ui},
    game::{Game, Turn},
    options::{COINS, Side, TOP_LEVEL, level_size},
    phrases,
    practice::{self, Practice},
    state::{Board, Mode, Moves, any_size, turned},
    words,
    working::{Phase, Working},
};
use crate::frame::{Outcome, Remark, Scene};

/// A problem for Practice is chosen from as many boards as have about this many squares in all.
const SEARCHED_SQUARES: usize = 8192;

impl Board {
    pub(super) fn act(
        &mut self,
        ui: &mut Ui,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Text> {
        let was_holding_star = std::mem::take(&mut ui.is_holding_star);
        if let Some(draft) = self.draft() {
            return Ok(self.act_on_draft(draft, ui, &action, scene));
        }
        let turn = Game::at(self, scene.step).map(|game| game.turn);
        let is_editable = !self.has_turns() || turn == Some(Turn::Laying);
        let outcome = match action {
            Action::Tap(square) if !is_editable => self.make_move(square, scene),
            Action::Tap(square) if was_holding_star => self.put_star(square, scene),
            Action::Tap(square) if scene.is_asking() => Outcome::guess(square.to_string()),
            Action::Tap(square) => self.tap(square, scene),
            Action::ToggleStar | Action::PutStar(_)
                if !is_editable || self.mode == Mode::Decode =>
            {
                Outcome::default()
            }
            Action::ToggleStar => {
                ui.is_holding_star = !was_holding_star;
                Outcome::default()
            }
            Action::PutStar(square) => self.put_star(square, scene),
            Action::Shuffle(seed) => self.shuffle(seed),
            Action::Clear => self.lay(Coins::tails(self.shape())),
            Action::Paste(text) => {
                let coins = COINS.parse_in(&notation::read_coins(&text), &any_size())?;
                let (shape, heads) = (coins.shape().to_string(), coins.heads().count());
                self.lay(coins).read_as(t!(pasted_board, shape, heads))
            }
            Action::SetMode(mode) => {
                (self.coins, self.mode) = (self.coins_on_show(scene), mode);
                Outcome { is_new_problem: true, ..Outcome::at(0) }
            }
            Action::SetMethod(method) => {
                self.method = method;
                Outcome::default()
            }
            Action::ToggleGame(seed) => self.toggle(ui, Mode::Play(Moves::default()), seed, scene),
            Action::TogglePractice(seed) => {
                let level = (!ui.is_size_given && self.rule.is_usual()).then_some(1);
                self.toggle(ui, Mode::Practice { level }, seed, scene)
            }
            Action::SetSide(side, seed) => self.switch(ui, self.mode, side, seed, scene),
            Action::HandOver { is_remote } => {
                ui.is_friend_remote = is_remote;
                Outcome::at(Turn::HandOver as u64)
            }
            Action::Proceed(step) => Outcome::at(step),
            Action::Count(text) => match Practice::at(self, scene.step) {
                Some(practice) => practice.count(&text)?,
                None => Outcome::default(),
            },
            Action::Again(seed) => self.again(ui, seed, scene),
            Action::Invent => self.start_inventing(ui, scene),
            Action::Inventing(_) => Outcome::default(),
        };
        self.settle_star();
        Ok(outcome)
    }

    /// A tap in a game or in Practice.
    fn make_move(&mut self, square: Square, scene: Scene) -> Outcome {
        if let Some(practice) = Practice::at(self, scene.step) {
            return practice.tap(square);
        }
        let moved = Game::at(self, scene.step).and_then(|game| game.tap(square));
        let Some((mode, outcome)) = moved else { return Outcome::default() };
        self.mode = mode;
        outcome
    }

    /// Makes the coins on show the starting ones, so that an edit changes what the reader sees.
    /// Gives the step from which to go on.
    fn keep_coins_on_show(&mut self, scene: Scene) -> u64 {
        self.coins = self.coins_on_show(scene);
        if self.phase(scene.step) == Phase::Flipped { 0 } else { scene.step }
    }

    fn tap(&mut self, square: Square, scene: Scene) -> Outcome {
        // Tapping the ringed coin does what the ring asks.
        let is_due = self.is_sending() && self.phase(scene.step) != Phase::Flipped;
        if is_due && Working::new(self, scene).flip == Some(square) {
            return Outcome::at(self.final_step());
        }
        if self.mode == Mode::Challenge {
            return self.put_star(square, scene);
        }
        let step = Some(self.keep_coins_on_show(scene));
        self.coins = turned(&self.coins, square);
        let heads = self.coins.coin(square) == Some(Coin::Heads);
        let news = if scene.is_concealed() {
            t!(coin_turned, square, heads)
        } else {
            let (count, patterns) = phrases::toggled(&self.patterns(), square);
            t!(coin_toggled, square, heads, count, patterns)
        };
        Outcome { step, ..Remark::News(news).into() }
    }

    fn put_star(&mut self, square: Square, scene: Scene) -> Outcome {
        let step = self.keep_coins_on_show(scene);
        (self.magic, self.has_star) = (square, true);
        let step = if self.mode == Mode::Challenge { 1 } else { step };
        Outcome { step: Some(step), ..Remark::News(t!(star_moved, square)).into() }
    }

    fn shuffle(&mut self, seed: u64) -> Outcome {
        if self.has_turns() {
            self.deal(seed);
            return self.lay(self.coins.clone());
        }
        // The first prisoner's problem is the star as much as the coins.
        if self.mode == Mode::Encode {
            self.magic = self.shape().seeded_square(seed);
        }
        self.lay(Coins::seeded(self.shape(), seed))
    }

    fn lay(&mut self, coins: Coins) -> Outcome {
        if let Mode::Practice { level } = &mut self.mode {
            level.take_if(|_| coins.shape() != self.coins.shape());
        }
        let news = t!(new_board, shape = coins.shape().to_string(), heads = coins.heads().count());
        self.set_coins(coins);
        Outcome { remark: Some(Remark::News(news)), ..self.restart() }
    }

    /// Forgets the moves of the last game, and goes to the start.
    fn restart(&mut self) -> Outcome {
        if let Mode::Play(moves) = &mut self.mode {
            *moves = Moves::default();
        }
        let step = if self.has_turns() { self.first_step() } else { 0 };
        Outcome { is_new_problem: true, ..Outcome::at(step) }
    }

    /// Enters the game or Practice, or leaves it for what was on show before.
    fn toggle(&mut self, ui: &mut Ui, mode: Mode, seed: u64, scene: Scene) -> Outcome {
        let (mode, side) = if discriminant(&self.mode) == discriminant(&mode) {
            ui.entered_from.take().unwrap_or((Mode::Explore, self.side))
        } else {
            ui.entered_from = self.has_turns().then_some((self.mode, self.side));
            (mode, self.side)
        };
        self.switch(ui, mode, side, seed, scene)
    }

    /// Changes the mode or the side. An activity that was left is found as it was.
    fn switch(&mut self, ui: &mut Ui, mode: Mode, side: Side, seed: u64, scene: Scene) -> Outcome {
        let (from, to) = (Activity::of(self.mode, self.side), Activity::of(mode, side));
        let earlier = ui.left[from as usize].replace((self.clone(), scene.step));
        // A reader who has since laid out other coins means to play with those.
        let is_changed = |(it, _): (Board, _)| it.coins != self.coins;
        if from == Activity::Watching && earlier.is_some_and(is_changed) {
            ui.left[Activity::Sending as usize] = None;
        }
        let is_same_part = |it: &Board| to != Activity::Sending || it.side == side;
        match ui.left[to as usize].clone() {
            Some((board, step)) if from != to && is_same_part(&board) => {
                *self = Self { side, ..board };
                return Outcome::at(step);
            }
            Some((board, _)) => *self = Self { side, ..board },
            None => {
                let has_level = matches!(mode, Mode::Practice { level: Some(_) });
                // Coins whose star the reader has seen, or is not meant to see, make no problem.
                let is_spoilt = to != Activity::Watching
                    && (self.has_turns() || to == Activity::Receiving || scene.is_concealed());
                // The star that a page opens with is no secret, and the second prisoner has none.
                if from == Activity::Receiving || to == Activity::Sending {
                    self.magic = self.shape().seeded_square(seed);
                }
                // The small boards of Practice's levels stay in Practice.
                let coins = match self.mode {
                    Mode::Practice { level: Some(_) } => Coins::seeded(Shape::CHESS, seed),
                    _ => self.coins_on_show(scene),
                };
                self.set_coins(coins);
                (self.mode, self.side) = (mode, side);
                if has_level || is_spoilt {
                    self.deal(seed);
                }
            }
        }
        self.restart()
    }

    fn again(&mut self, ui: &mut Ui, seed: u64, scene: Scene) -> Outcome {
        match self.mode {
            // Each size is decoded and then encoded.
            Mode::Practice { level } if self.is_sending() => {
                self.mode = Mode::Practice { level: level.map(|level| TOP_LEVEL.min(level + 1)) };
                self.side = Side::Second;
            }
            Mode::Practice { .. } => self.side = Side::First,
            Mode::Play(_) => ui.is_friend_remote = false,
            _ => {
                self.coins = self.coins_on_show(scene);
                self.magic = self.shape().seeded_square(seed);
                return self.restart();
            }
        }
        ui.left[Activity::PractisingEncoding as usize..].fill(None);
        self.deal(seed);
        self.restart()
    }

    /// Lays out a different problem. For Practice it is one in which each slip gives its own wrong
    /// answer, if one is found, so that a hint can name the slip.
    fn deal(&mut self, seed: u64) {
        let level = if let Mode::Practice { level } = self.mode { level } else { None };
        let sized = level.map(level_size).and_then(|[rows, cols]| Shape::new(rows, cols).ok());
        let shape = sized.unwrap_or(self.shape());
        let (mut best, mut fewest) = (self.clone(), usize::MAX);
        for seed in
            (0..(SEARCHED_SQUARES / shape.size()).min(128)).map(|it| seed.wrapping_add(it as u64))
        {
            let mut dealt = self.clone();
            dealt.set_coins(Coins::seeded(shape, seed));
            dealt.magic = shape.seeded_square(seed);
            let is_practice = matches!(self.mode, Mode::Practice { .. });
            let ambiguities = if is_practice { practice::ambiguities(&dealt) } else { 0 };
            if dealt.coins != self.coins && ambiguities < fewest {
                (best, fewest) = (dealt, ambiguities);
            }
            if fewest == 0 {
                break;
            }
        }
        *self = best;
    }
}
