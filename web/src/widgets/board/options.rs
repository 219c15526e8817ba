//! The board's options and panels.

use plainsight_core::{
    board::{
        Axis, Board as Coins, Shape, Sides, Square,
        rule::{Draft, Pattern, Rule},
    },
    parse,
};
use plainsight_words::{Text, notation, t};

use super::words;
use crate::frame::{Opt, choice, options};

/// The highest level of Practice, whose board is the chessboard.
pub const TOP_LEVEL: u64 = 6;

options! {
    /// A power of two. With `cols` it makes 2 to 1,024 squares.
    ROWS: Opt<u64> = Opt::whole("rows", "4").grouped_with("coins");
    /// A power of two; 8 by default.
    COLS: Opt<u64> = Opt::whole("cols", "16").grouped_with("coins");
    /// `H` and `T`, or `1` and `0`, row by row.
    COINS: Opt<Coins, Sides> = Opt::new(
        "coins",
        "HTTH/TTHT/HHTT/THTH",
        |text, &sides| Ok(Coins::parse(text, sides)?),
        |coins, _| coins.to_string(),
    );
    /// The square with the star, as `c5` or its number.
    MAGIC: Opt<Square, Shape> = square("magic", "c5");
    /// What the reader does with the board.
    MODE: Opt<ModeName> = Opt::choice("mode");
    /// Whether the steps are shown as patterns, or as a binary sum.
    VIEW: Opt<Method> = Opt::choice("view");
    /// Patterns in place of the usual stripes, split by spaces. Each has an `X` or an `o` for every square, and a `~` in front if an even count picks X. In `invent` it need not work.
    RULE: Opt<Rule, Sides> = Opt::new("rule", "XoXo XooX", |text, &sides| Ok(Rule::parse(text, sides)?), |it, _| it.to_string());
    /// `all`, `columns`, `rows`, or numbers from 1. The steps follow them.
    PATTERNS: Opt<Selection, Rule> = Opt::new("patterns", "columns", Selection::read, |it, _| it.write());
    /// Whom the reader plays. In `practice`, `first` encodes and the others decode.
    SIDE: Opt<Side> = Opt::choice("side");
    /// In `play`, the coin that the first prisoner flips, if not the right one.
    FLIPPED: Opt<Square, Shape> = square("flipped", "b1").grouped_with("coins");
    /// In `play`, the second prisoner’s answer, if not the right one.
    GUESS: Opt<Square, Shape> = square("guess", "a1").grouped_with("coins");
    /// In `practice`, how far the sizes have climbed, from 1 to 6.
    LEVEL: Opt<u64> = Opt::new("level", "4", |text, ()| read_level(text), |it, ()| it.to_string()).grouped_with("coins");
}

/// `rule` as `invent` reads it, where the patterns need not work.
pub const DRAFT: Opt<Draft, Sides> = Opt::new(
    RULE.spec.name,
    "XoXo",
    |text, &sides| Ok(Draft::parse(text, sides)?),
    |it, _| it.to_string(),
);

choice! {
    pub enum Panel {
        Board = "board",
        Patterns = "patterns",
        Counts = "counts",
        Labels = "labels",
        People = "people",
    }
}

choice! {
    pub enum ModeName {
        Explore = "explore",
        Encode = "encode",
        Decode = "decode",
        Challenge = "challenge",
        Play = "play",
        Practice = "practice",
        Invent = "invent",
    }
}

choice! {
    /// Whom the reader plays. In practice the first prisoner encodes, and anyone else decodes.
    pub enum Side {
        Jailer = "jailer",
        First = "first",
        Second = "second",
    }
}

choice! {
    /// How the working is shown.
    pub enum Method {
        Patterns = "patterns",
        Xor = "xor",
    }
}

const fn square(name: &'static str, example: &'static str) -> Opt<Square, Shape> {
    Opt::new(name, example, |text, shape| Ok(shape.parse_square(text)?), |it, _| it.to_string())
}

fn read_level(text: &str) -> Result<u64, Text> {
    let level = parse::whole(text).ok().filter(|level| (1..=TOP_LEVEL).contains(level));
    level.ok_or_else(|| t!(bad_level, text = notation::quote(text), most = TOP_LEVEL))
}

/// The rows and columns of a level's board, which has that many patterns: 1×2, 2×2, 2×4, and so on.
pub fn level_size(level: u64) -> [u64; 2] {
    [1 << (level / 2), 1 << level.div_ceil(2)]
}

/// The patterns that the steps follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    Along(Axis),
    /// The patterns with these numbers.
    Listed(Vec<usize>),
}

impl Selection {
    fn read(text: &str, rule: &Rule) -> Result<Self, Text> {
        let (shape, most) = (rule.shape(), rule.patterns().len());
        let selection = match text.to_ascii_lowercase().as_str() {
            "all" => Self::All,
            "columns" => Self::Along(Axis::Columns),
            "rows" => Self::Along(Axis::Rows),
            _ => {
                let mut listed = Vec::new();
                for item in parse::List::of_numbers(text)?.items() {
                    let (number, item) = (parse::whole(item).ok(), notation::quote(item));
                    match (1..=most).find(|&it| Some(it as u64) == number) {
                        Some(it) if listed.contains(&it) => {
                            return Err(t!(pattern_twice, item, most));
                        }
                        Some(it) => listed.push(it),
                        None => return Err(t!(pattern_unknown, item, most)),
                    }
                }
                Self::Listed(listed)
            }
        };
        if selection.of(rule).is_empty() {
            return Err(t!(
                no_pattern,
                text = notation::quote(text),
                shape = shape.to_string(),
                most
            ));
        }
        Ok(selection)
    }

    fn write(&self) -> String {
        match self {
            Self::All => "all".into(),
            Self::Along(Axis::Columns) => "columns".into(),
            Self::Along(Axis::Rows) => "rows".into(),
            Self::Listed(listed) => {
                listed.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
            }
        }
    }

    pub fn of(&self, rule: &Rule) -> Vec<Pattern> {
        let all = rule.patterns().iter().cloned();
        match self {
            Self::All => all.collect(),
            Self::Along(axis) => all.filter(|it| it.x().axis() == Some(*axis)).collect(),
            Self::Listed(listed) => {
                listed.iter().map(|it| rule.patterns()[it - 1].clone()).collect()
            }
        }
    }
}
