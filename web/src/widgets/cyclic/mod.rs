//! `<plainsight-cyclic>`: from the value that a debugger printed to its offset in a pattern.

mod controls;
mod options;
mod picture;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod widget;

mod words {
    plainsight_words::catalogue!("widgets/cyclic");
}

pub use state::Cyclic;
