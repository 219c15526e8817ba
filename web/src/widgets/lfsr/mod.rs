//! `<plainsight-lfsr>`: a workbench for linear feedback shift registers.

mod code;
mod controls;
mod conventions;
mod narration;
mod options;
mod picture;
mod rings;
mod spellings;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod widget;

mod words {
    plainsight_words::catalogue!("widgets/lfsr");
}

pub use state::Lfsr;
