//! `<plainsight-hamming>`: the chessboard's counts mend a scratched message, and hide one in a picture.
//!
//! Each mode has a folder, with its state and its moment. Both are drawn from the data in `picture`.

mod controls;
mod correct;
mod hide;
mod options;
mod picture;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod widget;

mod words {
    plainsight_words::catalogue!("widgets/hamming");
}

pub use state::Hamming;
