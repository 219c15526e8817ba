//! `<plainsight-board>`: one flipped coin names a square.
//!
//! Each module depends only on those before it: `options`, `state`, `action`; the rules in `game`,
//! `practice` and `update`; what is on show in `working`, `picture`, `narration` and `controls`; and
//! then `view`, `widget` and `deferred`. The mode in which the reader paints a rule has all of these in `invent`.

mod action;
mod cast;
mod controls;
mod deferred;
mod game;
mod invent;
mod narration;
mod options;
mod phrases;
mod picture;
mod practice;
mod state;
mod sum;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod widget;
mod working;

mod words {
    plainsight_words::catalogue!("widgets/board");
}

pub use state::Board;
