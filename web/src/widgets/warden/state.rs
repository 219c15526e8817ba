//! What is saved, what is not, and what a reader can do. A step is a day.

use std::ops::Range;

use plainsight_core::{
    Error, parse,
    warden::{Mover, Row},
};
use plainsight_words::{Text, notation, t};

use super::{
    hints::move_hint,
    options::{GAME, Game, HEADS, HELP, Help, MOVES, Panel, ROW, SIDE, Side},
    play::Play,
    words,
};
use crate::{
    frame::{OptionError, Options, Outcome, Remark, Scene, WidgetAction, common},
    widgets::windows::read_position,
};

/// The state of `<plainsight-warden>`: the game, the side that the reader takes, and the moves so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warden {
    pub(super) game: Game,
    pub(super) side: Side,
    pub(super) play: Play,
    /// It is kept in the game of dice too, where it has no effect.
    help: Help,
}

#[derive(Clone, Default)]
pub struct Ui {
    /// The game with the other pieces and its day, as the reader left them.
    other_game: Option<(Play, u64)>,
}

/// What a reader can do. A string is the text of a field, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Puts the last piece at the front, showing this.
    Move(u8),
    SetGame(Game),
    SetSide(Side),
    SetRow(String),
    /// Lays out the row that lasts so many days.
    SetDays(String),
    /// Lays out the row of this size that lasts longest.
    Longest,
    Resize(usize),
    Shuffle(u64),
}

impl WidgetAction for Action {}

/// What the reader may do on a day.
#[derive(Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing, since the prisoner is free.
    Over,
    /// Let the opponent put this piece at the front.
    Wait(u8),
    /// Put one of these pieces at the front. A warden with dice may also pass, and then the prisoner
    /// puts the other piece there.
    Choose(Range<u8>, Option<u8>),
}

impl Warden {
    pub(super) fn read(options: &Options, seed: Option<u64>) -> Result<Self, OptionError> {
        // A row of digits is meant as dice even if it cannot be used, unless it may be coins as bits.
        let row = parse::List::new(options.get(ROW.spec.name).unwrap_or_default());
        let is_dice = || {
            let has = |symbols: &str| row.symbols().any(|it| symbols.contains(it));
            !has("HTht") && (has("23456789") || has("1") && !has("0"))
        };
        let game = GAME.read(options)?;
        let game = game.unwrap_or_else(|| if is_dice() { Game::Dice } else { Game::Coins });
        let example = game.example().map_err(|error| ROW.error(error))?;
        let seeded = seed.and_then(|seed| seeded_row(&example, seed));
        let start = ROW.read_in(options, &game)?.or(seeded).unwrap_or(example);
        let play = MOVES.read_in(options, &(start.clone(), game.alphabet()))?;
        let (side, help) = (SIDE.chosen(options)?, HELP.chosen(options)?);
        Ok(Self { game, side, play: play.unwrap_or(Play::new(start)), help })
    }

    pub(super) fn write(&self) -> Options {
        let (mut options, start) = (Options::default(), self.play.start());
        GAME.write(&mut options, &self.game);
        ROW.write_in(&mut options, start, &self.game);
        SIDE.write(&mut options, &self.side);
        MOVES.write_in(&mut options, &self.play, &(start.clone(), self.game.alphabet()));
        HELP.write(&mut options, &self.help);
        options
    }

    /// The help that there is with this row.
    pub(super) fn help(&self, row: &Row) -> Help {
        if self.game == Game::Coins && !row.is_free() { self.help } else { Help::None }
    }

    /// Whether each day comes with working, which takes time to read.
    pub(super) fn has_working(&self) -> bool {
        matches!(self.help(self.play.start()), Help::Choices | Help::Test)
    }

    /// What the reader may do with this row, if they are playing and can see it.
    pub(super) fn turn(&self, row: &Row, scene: Scene) -> Option<Turn> {
        if self.side == Side::Watch || !scene.shows(Panel::Row) || scene.is_concealed() {
            return None;
        }
        let Some(best) = row.best() else { return Some(Turn::Over) };
        let (k, last) = (row.sequence().k() as u8, row.last());
        Some(match (self.side, self.game, self.game.mover(row, best)) {
            (Side::Prisoner, _, Mover::Prisoner) => Turn::Choose(last..k, None),
            (Side::Warden, Game::Coins, Mover::Warden) => Turn::Choose(0..k, None),
            (Side::Warden, Game::Dice, _) => Turn::Choose(0..last, row.reply()),
            _ => Turn::Wait(best),
        })
    }

    /// The ring gives the game away, so a reader who is playing does not see it.
    pub(super) fn shows_ring(&self, scene: Scene) -> bool {
        let is_watching = self.side == Side::Watch || !scene.shows(Panel::Row);
        is_watching && scene.shows(Panel::Ring) && !scene.is_concealed()
    }

    /// A row as it is read aloud.
    pub(super) fn describe(&self, row: &Row) -> Text {
        let name = |&piece: &u8| match self.game {
            Game::Coins if piece == HEADS => t!(heads),
            Game::Coins => t!(tails),
            Game::Dice => Text::verbatim(piece + 1),
        };
        let list = row.pieces().iter().map(name);
        list.reduce(|start, item| t!(common::list_more, start, item)).unwrap_or(Text::verbatim(""))
    }

    pub(super) fn act(&mut self, ui: &mut Ui, action: Action, day: u64) -> Result<Outcome, Text> {
        let start = self.play.start().clone();
        let is_sentence = matches!(action, Action::SetDays(_));
        let row = match action {
            Action::Move(piece) => {
                let row = self.play.row(day);
                if self.help(&row) == Help::Hints && row.best() != Some(piece) {
                    return Ok(Remark::Wrong(move_hint(&row)).into());
                }
                self.play.move_after(day, piece)?;
                return Ok(Outcome::at(self.play.last_move()));
            }
            Action::SetSide(side) => {
                self.side = side;
                return Ok(Outcome::default());
            }
            Action::SetGame(game) if game == self.game => return Ok(Outcome::default()),
            Action::SetGame(game) => {
                self.game = game;
                if let Some((play, day)) = ui.other_game.replace((self.play.clone(), day)) {
                    self.play = play;
                    return Ok(Outcome { is_new_problem: true, ..Outcome::at(day) });
                }
                game.example()?
            }
            Action::SetRow(text) => ROW.parse_in(&notation::read_coins(&text), &self.game)?,
            Action::SetDays(text) => row_lasting(start, read_position(&text, 1 << 127)?)?,
            Action::Longest => start.lasting(start.longest())?,
            Action::Resize(length) => {
                let pieces = start.pieces().iter().copied().chain([0]).take(length).collect();
                Row::new(start.sequence().k() as u64, pieces)?
            }
            Action::Shuffle(seed) => seeded_row(&start, seed).unwrap_or(start),
        };
        let news = t!(row_is, row = self.describe(&row));
        let reading = is_sentence.then(|| t!(common::read_as, value = row.days()));
        self.play = Play::new(row);
        Ok(Outcome { reading, ..Outcome::restart(news) })
    }
}

/// A random row of the same size as this one, unless it would free the prisoner at once.
fn seeded_row(like: &Row, seed: u64) -> Option<Row> {
    let row = Row::new(like.sequence().k() as u64, like.sequence().seeded_window(seed));
    row.ok().filter(|row| !row.is_free())
}

/// The row that lasts so many days. It has the size of this one, or is as much longer as it has to be.
fn row_lasting(mut like: Row, days: u128) -> Result<Row, Error> {
    while like.longest() < days {
        like = Row::new(like.sequence().k() as u64, vec![0; like.pieces().len() + 1])?;
    }
    like.lasting(days)
}
