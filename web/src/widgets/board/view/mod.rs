//! Draws the board, and beside it the patterns or the sum, and the people.

mod cards;
mod cast;
pub mod geometry;
mod grid;
mod input;
pub mod labels;
mod marks;
mod stage;
mod sum;

pub use cast::portrait;

pub const STYLE: &str = concat!(
    include_str!("../../../parts/marks.css"),
    include_str!("../../../parts/magnifier.css"),
    include_str!("layout.css"),
    include_str!("picture.css"),
    include_str!("cast.css"),
    include_str!("sum.css"),
    include_str!("turn.css"),
    include_str!("motion.css"),
    include_str!("../invent/style.css"),
    include_str!("projector.css")
);
