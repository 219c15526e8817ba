//! A board to lay coins on, and the overlays that fit it. They are drawn in millimetres.

use std::ops::Range;

use maud::{Markup, html};
use plainsight_core::board::{
    Shape,
    rule::{Pattern, Region, Rule},
};
use plainsight_words::{Text, t};

use crate::{
    board::drawing::{describe, grid},
    words,
};

/// The side of a square, which holds a small coin. Eight of them fit across a page.
const SQUARE: usize = 21;

/// The paper to the left of the squares and under them, which has their names.
const LABEL_MARGIN: usize = 5;

/// The paper to the right of the squares and above them.
const MARGIN: usize = 3;

/// The height of a piece's caption, which the style sheet sets.
const CAPTION: usize = 13;

/// How far a window is cut inside its squares. Two windows that meet leave twice this between them.
const RIM: usize = 1;

/// The width and the height of a piece's drawing.
fn size(shape: Shape) -> [usize; 2] {
    [shape.cols(), shape.rows()].map(|squares| LABEL_MARGIN + SQUARE * squares + MARGIN)
}

pub fn how_many_fit(shape: Shape, [room_across, room_down]: [usize; 2]) -> usize {
    // A piece has a line round it, which takes less than a millimetre in all.
    let [width, height] = size(shape).map(|it| it + 1);
    (room_across / width) * (room_down / (CAPTION + height))
}

pub fn row(pieces: &[Markup]) -> Markup {
    html! { div.pieces { @for piece in pieces { (piece) } } }
}

/// Every piece for a board has the same outline, so squaring up their edges lines up their squares.
fn piece(shape: Shape, caption: &Markup, description: &Text, drawing: &Markup) -> Markup {
    let [width, height] = size(shape);
    html! {
        div.piece {
            p { (caption) }
            svg width={ (width) "mm" } height={ (height) "mm" } role="img" aria-label=(description)
                viewBox={ "-" (LABEL_MARGIN) " -" (MARGIN) " " (width) " " (height) } {
                (drawing)
                @for square in shape.squares() {
                    @if square.col() == 0 { text x="-2.5" y=(middle(square.row())) { (square.rank()) } }
                    @if square.row() == 0 { text x=(middle(square.col())) y={ (SQUARE * shape.rows() + 2) ".5" } { (square.file()) } }
                }
            }
        }
    }
}

/// The middle of a row or a column.
fn middle(line: usize) -> String {
    format!("{}.{}", SQUARE * line + SQUARE / 2, SQUARE % 2 * 5)
}

/// Its squares are not chequered, since on these pages shading always means X.
pub fn board(shape: Shape) -> Markup {
    let title = t!(board_caption, size = shape.to_string());
    let drawing = html! {
        path.squares d=(grid(shape, SQUARE)) {}
        @for square in shape.squares() { text.faint x=(middle(square.col())) y=(middle(square.row())) { (square) } }
    };
    piece(shape, &html! { b { (title) } (t!(board_advice)) }, &title, &drawing)
}

pub fn overlays(rule: &Rule) -> Vec<Markup> {
    rule.patterns().iter().map(|it| overlay(it, rule.patterns().len())).collect()
}

fn overlay(pattern: &Pattern, count: usize) -> Markup {
    let shape = pattern.x().shape();
    let caption = html! {
        b { (t!(overlay_caption, number = pattern.number(), count)) }
        (t!(overlay_advice, is_inverted = pattern.is_inverted()))
    };
    let drawing = html! {
        path.guides d=(grid(shape, SQUARE)) {}
        @for [rows, cols] in windows(pattern.x()) {
            rect.window x=(SQUARE * cols.start + RIM) y=(SQUARE * rows.start + RIM)
                width=(SQUARE * cols.len() - 2 * RIM) height=(SQUARE * rows.len() - 2 * RIM) {}
        }
        @for square in shape.squares() {
            text.mark x=(middle(square.col())) y=(middle(square.row())) { @if pattern.marks(square) { "X" } @else { "o" } }
        }
    };
    piece(shape, &caption, &describe(pattern), &drawing)
}

/// Splits a region into rectangles, as their rows and columns. A stripe is then one window to cut,
/// and whatever the pattern, the rims of the windows hold the rest of the paper together.
fn windows(region: &Region) -> Vec<[Range<usize>; 2]> {
    let shape = region.shape();
    let mut windows: Vec<[Range<usize>; 2]> = Vec::new();
    for square in region.squares() {
        let is_free = |row, col| {
            shape.at(row, col).is_some_and(|it| region.contains(it))
                && !windows.iter().any(|[rows, cols]| rows.contains(&row) && cols.contains(&col))
        };
        let (top, left) = (square.row(), square.col());
        let cols = left..left + (left..shape.cols()).take_while(|&col| is_free(top, col)).count();
        if !cols.is_empty() {
            let is_free_row = |&row: &usize| cols.clone().all(|col| is_free(row, col));
            let rows = top..top + (top..shape.rows()).take_while(is_free_row).count();
            windows.push([rows, cols]);
        }
    }
    windows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_windows_of_any_region_show_each_of_its_squares_once_and_no_other() {
        let shape = Shape::new(4, 4).unwrap();
        for members in 0..1_u32 << 16 {
            let windows = windows(&Region::of(shape, &|it| members >> it.number() & 1 == 1));
            for at in 0..16 {
                let over = windows
                    .iter()
                    .filter(|[rows, cols]| rows.contains(&(at / 4)) && cols.contains(&(at % 4)));
                assert_eq!(over.count() as u32, members >> at & 1, "{members:016b}");
            }
        }
    }

    #[test]
    fn a_stripe_is_one_window() {
        let rule = Rule::usual(Shape::CHESS);
        let counts: Vec<_> = rule.patterns().iter().map(|it| windows(it.x()).len()).collect();
        assert_eq!(counts, [1, 2, 4, 1, 2, 4]);
    }
}
