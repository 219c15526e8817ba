//! The generator's options and panels.

use plainsight_core::{
    nes::{Game, Generator},
    parse,
};
use plainsight_words::{Text, notation, t};

use super::words;
use crate::frame::{Choice, Opt, choice, options};

/// The most steps that are plotted, and the default: by then each repair has filled its plot.
pub const LONGEST_TRAIL: u32 = 2_000_000;

/// The period of every game as it was shipped.
pub const LOOP: u64 = 32_767;

options! {
    /// Whose generator it is.
    GAME: Opt<Game> = Opt::choice("game");
    /// Whether the bytes follow the repair.
    REPAIRED: Opt<bool> = Opt::switch("repaired");
    /// The byte that is plotted against byte 0.
    AGAINST: Opt<usize, Game> = Opt::new("against", "2", |text, &game| read_byte(text, game), |it, _| it.to_string());
    /// How many steps are plotted, up to 2,000,000.
    TRAIL: Opt<u32> = Opt::new("trail", "1000", |text, ()| read_trail(text), |it, ()| it.to_string());
    /// How many steps apart the bytes are compared. It is 32,767 by default.
    GAP: Opt<u64> = Opt::whole("gap", "1");
    /// Which panel's tab is open, where `show` leaves no panel out.
    VIEW: Opt<Panel> = Opt::choice("view");
}

choice! {
    pub enum Panel {
        Bytes = "bytes",
        Waterfall = "waterfall",
        Plot = "plot",
        Comparison = "comparison",
    }
}

impl Choice for Game {
    const WORDS: &[&str] = &["smb", "donkey-kong", "zelda", "smb3", "tetris"];
    const ALL: &[Self] = &[Self::Smb, Self::DonkeyKong, Self::Zelda, Self::Smb3, Self::Tetris];
}

/// The number of a game's last byte.
pub fn last_byte(game: Game) -> usize {
    Generator::shipped(game).bytes().len() - 1
}

fn read_byte(text: &str, game: Game) -> Result<usize, Text> {
    let most = last_byte(game);
    let byte = parse::whole(text).ok().filter(|it| (1..=most as u64).contains(it));
    byte.map(|it| it as usize).ok_or_else(|| t!(bad_byte, text = notation::quote(text), most))
}

fn read_trail(text: &str) -> Result<u32, Text> {
    let most = LONGEST_TRAIL;
    let steps = parse::whole(text).ok().filter(|it| (1..=u64::from(most)).contains(it));
    steps.map(|it| it as u32).ok_or_else(|| t!(bad_trail, text = notation::quote(text), most))
}
