//! Boards and patterns, as they are printed.

use maud::{Markup, html};
use plainsight_core::board::{
    Axis, Board, Coin, Shape, Square,
    rule::{Pattern, Region},
};
use plainsight_words::{Text, t};

use crate::words;

pub fn coin(board: &Board, square: Square) -> Markup {
    html! {
        @if board.coin(square) == Some(Coin::Heads) { span.heads { (t!(heads_letter)) } }
        @else { span.tails { (t!(tails_letter)) } }
    }
}

pub fn table(shape: Shape, star: Option<Square>, contents: &dyn Fn(Square) -> Markup) -> Markup {
    let row = |row| (0..shape.cols()).filter_map(move |col| shape.at(row, col));
    html! {
        table.board.small[shape.cols() > 4] {
            tr { td {} @for square in row(0) { th scope="col" { (square.file()) } } }
            @for index in 0..shape.rows() {
                tr {
                    th scope="row" { (shape.rows() - index) }
                    @for square in row(index) {
                        @let is_starred = star == Some(square);
                        td.starred[is_starred] data-mark=[is_starred.then(|| t!(starred))] { (contents(square)) }
                    }
                }
            }
        }
    }
}

pub fn coins(board: &Board, star: Option<Square>) -> Markup {
    table(board.shape(), star, &|square| coin(board, square))
}

/// Says where a pattern's X is: by its columns or its rows if it has stripes, or else square by square.
pub fn describe(pattern: &Pattern) -> Text {
    let squares = pattern.x().squares();
    let (lines, names): (_, Vec<_>) = match pattern.x().axis() {
        Some(Axis::Columns) => {
            (words::Lines::Columns, squares.filter(|it| it.row() == 0).map(Square::file).collect())
        }
        Some(Axis::Rows) => {
            let ranks = squares.filter(|it| it.col() == 0).map(|it| it.rank().to_string());
            (words::Lines::Rows, Vec::from_iter(ranks).into_iter().rev().collect())
        }
        None => (words::Lines::Squares, squares.map(|it| it.to_string()).collect()),
    };
    t!(x_is, lines, count = names.len(), names = names.join(" "))
}

/// The lines of a board whose squares have this side, as a path.
pub fn grid(shape: Shape, side: usize) -> String {
    let (width, height) = (side * shape.cols(), side * shape.rows());
    let columns = (0..=shape.cols()).map(|x| format!("M{} 0V{height}", side * x));
    columns.chain((0..=shape.rows()).map(|y| format!("M0 {}H{width}", side * y))).collect()
}

/// Some squares of a board whose squares have this side, as a path to fill.
pub fn filled(squares: impl Iterator<Item = Square>, side: usize) -> String {
    squares
        .map(|it| format!("M{} {}h{side}v{side}h-{side}z", side * it.col(), side * it.row()))
        .collect()
}

/// The edges between a region and the rest of a small board, as a path.
fn outline(region: &Region) -> String {
    let mut path = String::new();
    for square in region.squares() {
        let (row, col) = (square.row(), square.col());
        let (x, y) = (10 * col, 10 * row);
        for (row, col, x, y, direction) in [
            (row.wrapping_sub(1), col, x, y, 'h'),
            (row + 1, col, x, y + 10, 'h'),
            (row, col.wrapping_sub(1), x, y, 'v'),
            (row, col + 1, x + 10, y, 'v'),
        ] {
            if !region.shape().at(row, col).is_some_and(|it| region.contains(it)) {
                path += &format!("M{x} {y}{direction}10");
            }
        }
    }
    path
}

/// A pattern as a small board. It may have a board's heads on it, and a frame round what is left.
pub fn mini(pattern: &Pattern, board: Option<&Board>, left: Option<&Region>) -> Markup {
    let shape = pattern.x().shape();
    html! {
        svg.mini viewBox={ "-1 -1 " (10 * shape.cols() + 2) " " (10 * shape.rows() + 2) } aria-hidden="true" {
            path.x d=(filled(pattern.x().squares(), 10)) {}
            path.lines d=(grid(shape, 10)) {}
            @for head in board.into_iter().flat_map(Board::heads) {
                circle.counted[pattern.marks(head)] cx=(10 * head.col() + 5) cy=(10 * head.row() + 5) r="3" {}
            }
            @if let Some(left) = left { path.left d=(outline(left)) {} }
        }
    }
}
