//! Where things are on a board whose squares are 100 units wide, and in which colour.

use plainsight_core::board::{Pattern, Region, Shape, Square};

use crate::parts::geometry::translate;

pub const UNIT: usize = 100;

/// A transform that puts the origin at the middle of a square.
pub fn at(square: Square) -> String {
    translate((middle(square.col()), middle(square.row())))
}

pub fn middle(line: usize) -> i32 {
    (line * UNIT + UNIT / 2) as i32
}

pub fn whole(shape: Shape) -> String {
    format!("M0 0h{}v{}H0z", shape.cols() * UNIT, shape.rows() * UNIT)
}

pub fn outline(region: Region) -> String {
    let rectangles = region.blocks().into_iter().map(|it| {
        let [x, y, width, height] =
            [it.cols.start, it.rows.start, it.cols.len(), it.rows.len()].map(|it| it * UNIT);
        format!("M{x} {y}h{width}v{height}H{x}z")
    });
    rectangles.collect()
}

/// The dark squares, when filled by the even-odd rule: the narrowest stripes of both directions.
pub fn chequers(shape: Shape) -> String {
    let narrowest = shape.patterns().filter(|it| [1, shape.cols()].contains(&it.weight()));
    narrowest.map(|pattern| outline(pattern.x())).collect()
}

/// The class that gives a pattern its colour.
pub fn hue(pattern: Pattern) -> &'static str {
    ["p1", "p2", "p3", "p4", "p5", "p6"][(pattern.number() - 1) % 6]
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
