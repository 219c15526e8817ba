//! `<plainsight-debruijn>`: a de Bruijn sequence to walk round, build, search, compare and check.
//!
//! In order of reading, the modules are `options`, `own`, `reel`, `state`, `action`; what is on
//! show in `working`, `compare`, `check`, `scan`, `picture`, `narration` and `hints`; and then `view`,
//! `controls`, `deferred` and `widget`.

mod action;
mod check;
mod compare;
mod controls;
mod deferred;
mod hints;
mod narration;
mod options;
mod own;
mod picture;
mod reel;
mod scan;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod widget;
mod working;

mod words {
    plainsight_words::catalogue!("widgets/debruijn");
}

pub use state::Debruijn;
