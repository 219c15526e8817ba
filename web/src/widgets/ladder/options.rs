//! The ladder's options and panels.

use plainsight_core::{
    board::{Board as Coins, Shape, Sides},
    parse,
};
use plainsight_words::{Text, notation, t};

use super::words;
use crate::frame::{Opt, choice, options};

/// The highest dimension, which is that of the chessboard.
pub const HIGHEST: u32 = 6;
/// A line of coins holds this many dimensions. The rest run down the page.
pub const IN_A_LINE: u32 = 3;

options! {
    /// From 1 to 6.
    DIMENSION: Opt<u32> = Opt::new("dimension", "6", |text, ()| read_dimension(text), |it, ()| it.to_string()).grouped_with("coins");
    /// A solid shape, or the same unrolled into rows.
    LAYOUT: Opt<Layout> = Opt::choice("layout");
    /// `H` and `T`, one for each corner.
    COINS: Opt<Coins> = Opt::new(
        "coins",
        "HTTH",
        |text, ()| Ok(Coins::parse(text, Sides::any().at_most(1 << HIGHEST))?),
        |coins, ()| coins.to_string(),
    );
    /// The corner with the star, by its number.
    MAGIC: Opt<usize, Shape> = Opt::new("magic", "1", |text, shape| Ok(shape.parse_square(text)?.number()), |it, _| it.to_string());
}

choice! {
    pub enum Panel {
        Board = "board",
        Patterns = "patterns",
        Labels = "labels",
    }
}

choice! {
    pub enum Layout {
        Natural = "natural",
        Line = "line",
    }
}

fn read_dimension(text: &str) -> Result<u32, Text> {
    let dimension = parse::whole(text).ok().filter(|it| (1..=HIGHEST.into()).contains(it));
    let refusal = || t!(bad_dimension, text = notation::quote(text), most = HIGHEST);
    dimension.map(|it| it as u32).ok_or_else(refusal)
}
