//! The board's state, which is exactly what is saved.

use plainsight_core::board::{
    Board as Coins, Shape, Sides, Square,
    rule::{Draft, Pattern, Rule},
};

use super::{
    invent,
    options::{
        COINS, COLS, DRAFT, FLIPPED, GUESS, LEVEL, MAGIC, MODE, Method, ModeName, PATTERNS, ROWS,
        RULE, SIDE, Selection, Side, VIEW, level_size,
    },
};
use crate::frame::{OptionError, Options};

/// The seed of the example. On 8×8 it has three odd patterns and three even ones, and keeps the
/// magic square, the named square and the coin to flip apart from each other and from the edge.
pub const EXAMPLE_SEED: u64 = 180;

const MAX_SQUARES: usize = 1024;

/// The state of `<plainsight-board>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The coins before the first prisoner's flip.
    pub(super) coins: Coins,
    /// While a rule is being invented, this is the usual one, and is not used.
    pub(super) rule: Rule,
    pub(super) magic: Square,
    /// Whether the magic square is marked. A figure about a few patterns has no star unless one is
    /// asked for, and then `magic` is the seed's.
    pub(super) has_star: bool,
    pub(super) mode: Mode,
    pub(super) method: Method,
    pub(super) selection: Selection,
    /// It is kept in every mode, since it also says how a game will open.
    pub(super) side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Explore,
    Encode,
    Decode,
    Challenge,
    Play(Moves),
    /// The level is how far the sizes have climbed, if they do.
    Practice {
        level: Option<u64>,
    },
    Invent(Draft),
}

/// The two prisoners' moves, where people have made them. The page plays perfectly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub flipped: Option<Square>,
    pub guess: Option<Square>,
}

/// Any shape that a figure can draw.
pub fn any_size() -> Sides {
    Sides::any().at_most(MAX_SQUARES)
}

/// Whether the options fix the board's size, in which case Practice keeps to it.
pub fn is_size_given(options: &Options) -> bool {
    ROWS.is_given(options)
        || COLS.is_given(options)
        || COINS.is_given(options)
        || RULE.is_given(options)
}

/// The coins with one of them turned over.
pub fn turned(coins: &Coins, square: Square) -> Coins {
    let mut coins = coins.clone();
    // Core refuses only a square of another board, and the state holds none.
    let _ = coins.flip(square);
    coins
}

fn read_rule(options: &Options, sides: Sides) -> Result<Rule, OptionError> {
    match RULE.read_in(options, &sides).map_err(OptionError::blaming_core_field)? {
        Some(rule) => Ok(rule),
        None => sides.or_chess().map(Rule::usual).map_err(|it| OptionError::from_core(it, "coins")),
    }
}

impl Board {
    pub(super) fn read(options: &Options, seed: Option<u64>) -> Result<Self, OptionError> {
        let (seed, mode) = (seed.unwrap_or(EXAMPLE_SEED), MODE.chosen(options)?);
        let mut size = [ROWS.read(options)?, COLS.read(options)?];
        let mut level = LEVEL.read(options)?;
        if mode == ModeName::Practice && !is_size_given(options) {
            size = level_size(*level.get_or_insert(1)).map(Some);
        }
        let sides = any_size().rows(size[0]).cols(size[1]);
        let coins = COINS.read_in(options, &sides).map_err(OptionError::blaming_core_field)?;
        // Without coins, the rule may give the shape.
        let sides = coins.as_ref().map_or(sides, |coins| sides.of(coins.shape()));
        let draft = (mode == ModeName::Invent).then(|| invent::read_draft(options, sides));
        let draft = draft.transpose()?;
        let rule = match draft {
            Some(draft) => Rule::usual(draft.shape()),
            None => read_rule(options, sides)?,
        };
        let shape = rule.shape();
        let magic = MAGIC.read_in(options, &shape)?;
        let (flipped, guess) = (FLIPPED.read_in(options, &shape)?, GUESS.read_in(options, &shape)?);
        let mut board = Self {
            coins: coins.unwrap_or_else(|| Coins::seeded(shape, seed)),
            magic: magic.unwrap_or(shape.seeded_square(seed)),
            has_star: magic.is_some(),
            mode: match (mode, draft) {
                (_, Some(draft)) => Mode::Invent(draft),
                (ModeName::Explore | ModeName::Invent, _) => Mode::Explore,
                (ModeName::Encode, _) => Mode::Encode,
                (ModeName::Decode, _) => Mode::Decode,
                (ModeName::Challenge, _) => Mode::Challenge,
                (ModeName::Play, _) => Mode::Play(Moves { flipped, guess }),
                (ModeName::Practice, _) => Mode::Practice { level },
            },
            method: VIEW.chosen(options)?,
            selection: PATTERNS.read_in(options, &rule)?.unwrap_or(Selection::All),
            side: SIDE.chosen(options)?,
            rule,
        };
        board.settle_star();
        Ok(board)
    }

    pub(super) fn write(&self) -> Options {
        let (shape, options) = (self.shape(), &mut Options::default());
        let (mode, moves, level) = match self.mode {
            Mode::Explore => (ModeName::Explore, None, None),
            Mode::Encode => (ModeName::Encode, None, None),
            Mode::Decode => (ModeName::Decode, None, None),
            Mode::Challenge => (ModeName::Challenge, None, None),
            Mode::Play(moves) => (ModeName::Play, Some(moves), None),
            Mode::Practice { level } => (ModeName::Practice, None, level),
            Mode::Invent(_) => (ModeName::Invent, None, None),
        };
        ROWS.write(options, &(shape.rows() as u64));
        COLS.write(options, &(shape.cols() as u64));
        COINS.write_in(options, &self.coins, &any_size());
        if self.has_star && !self.is_second_prisoner() {
            MAGIC.write_in(options, &self.magic, &shape);
        }
        MODE.write(options, &mode);
        VIEW.write(options, &self.method);
        match self.draft() {
            Some(draft) => DRAFT.write_in(options, &draft, &any_size()),
            None => {
                RULE.write_in(options, Some(&self.rule).filter(|it| !it.is_usual()), &any_size());
            }
        }
        PATTERNS.write_in(options, &self.selection, &self.rule);
        SIDE.write(options, &self.side);
        FLIPPED.write_in(options, &moves.unwrap_or_default().flipped, &shape);
        GUESS.write_in(options, &moves.unwrap_or_default().guess, &shape);
        LEVEL.write(options, &level);
        std::mem::take(options)
    }

    /// Gives a star to every figure that needs one. The second prisoner is told of none, so his
    /// magic square is the one that the coins name.
    pub(super) fn settle_star(&mut self) {
        self.has_star |= self.is_sending() || self.has_every_pattern();
        if self.is_second_prisoner() {
            self.magic = self.named();
        }
    }

    pub(super) fn shape(&self) -> Shape {
        self.coins.shape()
    }

    /// The painting, while a rule is being invented.
    pub(super) fn draft(&self) -> Option<Draft> {
        if let Mode::Invent(draft) = self.mode { Some(draft) } else { None }
    }

    pub(super) fn patterns(&self) -> Vec<Pattern> {
        let needs_all = self.has_turns() || self.draft().is_some();
        if needs_all { &Selection::All } else { &self.selection }.of(&self.rule)
    }

    /// Whether the patterns in use are enough to name a square.
    pub(super) fn has_every_pattern(&self) -> bool {
        self.patterns().len() == self.rule.patterns().len()
    }

    /// Whether the reader does the work, turn by turn, in place of stepping through it.
    pub(super) fn has_turns(&self) -> bool {
        matches!(self.mode, Mode::Play(_) | Mode::Practice { .. })
    }

    pub(super) fn is_second_prisoner(&self) -> bool {
        matches!(self.mode, Mode::Play(_)) && self.side == Side::Second
    }

    /// Whether the figure is about finding the coin to flip.
    pub(super) fn is_sending(&self) -> bool {
        match self.mode {
            Mode::Play(_) => self.side != Side::Second,
            Mode::Practice { .. } => self.side == Side::First,
            mode => matches!(mode, Mode::Encode | Mode::Challenge),
        }
    }

    /// The coins as they are counted. The first prisoner counts the magic one as if it were turned.
    pub(super) fn counted(&self) -> Coins {
        if self.is_sending() { turned(&self.coins, self.magic) } else { self.coins.clone() }
    }

    /// The coin whose flip makes the board name the magic square.
    pub(super) fn flip(&self) -> Square {
        self.rule.flip(&self.coins, self.magic)
    }

    /// The square that the coins name before any flip.
    pub(super) fn named(&self) -> Square {
        self.rule.named(&self.coins)
    }

    /// The square that the counts lead to.
    pub(super) fn answer(&self) -> Square {
        self.rule.named(&self.counted())
    }

    /// Takes other coins, and keeps what else still fits them.
    pub(super) fn set_coins(&mut self, coins: Coins) {
        let shape = coins.shape();
        if shape != self.shape() {
            let same_name = shape.parse_square(&self.magic.to_string());
            self.magic = same_name.unwrap_or(shape.seeded_square(0));
            (self.rule, self.selection) = (Rule::usual(shape), Selection::All);
        }
        self.coins = coins;
    }
}
