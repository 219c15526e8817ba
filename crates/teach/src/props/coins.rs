//! Strips of paper coins, which fold so that heads and tails are back to back. They are drawn in millimetres.

use maud::{Markup, html};
use plainsight_words::t;

use crate::words;

/// The side of a coin's piece of paper, which is a little less than a square of the board.
const SIDE: usize = 20;

/// Each strip has a star as well.
const ON_A_STRIP: usize = 8;
const STRIPS: usize = 5;
pub const ON_A_PAGE: usize = ON_A_STRIP * STRIPS;

pub fn strips() -> Markup {
    let (width, half) = (SIDE * (ON_A_STRIP + 1), SIDE / 2);
    let cuts: String =
        (1..=ON_A_STRIP).map(|at| format!("M{} 0v{}", SIDE * at, 2 * SIDE)).collect();
    let strip = html! {
        svg.strip width={ (width + 2) "mm" } height={ (2 * SIDE + 4) "mm" } role="img"
            viewBox={ "-1 -2 " (width + 2) " " (2 * SIDE + 4) } aria-label=(t!(coins_strip)) {
            path.cut d={ "M0 0h" (width) "v" (2 * SIDE) "H0z" (cuts) } {}
            path.fold d={ "M0 " (SIDE) "h" (width) } {}
            @for x in (0..ON_A_STRIP).map(|at| SIDE * at + half) {
                circle.head cx=(x) cy=(half) r=(half - 1) {}
                text.head x=(x) y=(half) { (t!(heads_letter)) }
                circle.tail cx=(x) cy=(SIDE + half) r=(half - 1) {}
                text.tail x=(x) y=(SIDE + half) { (t!(tails_letter)) }
            }
            @for y in [half, SIDE + half] { text.star x=(width - half) y=(y) { "★" } }
        }
    };
    html! { @for _ in 0..STRIPS { (strip) } }
}
