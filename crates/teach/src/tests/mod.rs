mod props;
mod puzzles;
mod sets;
mod words;

const TOPICS: [&str; 6] = ["decode", "encode", "dice", "registers", "pitfall", "cards"];
const LEVELS: [&str; 3] = ["support", "core", "stretch"];
const SIZES: [&str; 6] = ["1x2", "2x2", "2x4", "4x4", "4x8", "8x8"];

/// The pieces of text between the tags of some HTML.
fn texts(html: &str) -> impl Iterator<Item = &str> {
    html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1))
}
