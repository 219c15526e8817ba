//! Points, arcs and arrows, as whole numbers and path data.

use std::f64::consts::TAU;

pub type Point = (i32, i32);

pub fn translate((x, y): Point) -> String {
    format!("translate({x} {y})")
}

/// Turns by `part / whole` of a turn, clockwise. It may be more than one turn.
pub fn rotate(part: u64, whole: u64) -> String {
    let hundredths = part * 36_000 / whole;
    format!("rotate({}.{:02})", hundredths / 100, hundredths % 100)
}

/// `part / whole` as an SVG length.
pub fn percent(part: u64, whole: u64) -> String {
    let hundredths = part * 10_000 / whole.max(1);
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

/// Lines between the cells of a grid, with a unit to a cell.
pub fn rules(rows: usize, cols: usize) -> String {
    let down = (1..cols).map(|x| format!("M{x} 0V{rows}"));
    down.chain((1..rows).map(|y| format!("M0 {y}H{cols}"))).collect()
}

/// The point that lies `part / whole` of a turn clockwise from the top.
pub fn polar(radius: i32, part: usize, whole: usize) -> Point {
    let (sin, cos) = sin_cos(TAU * (part % whole.max(1)) as f64 / whole.max(1) as f64);
    ((f64::from(radius) * sin).round() as i32, -(f64::from(radius) * cos).round() as i32)
}

/// By their power series, for an angle of up to one turn. Those of the standard library, which
/// work for any angle, would add 3 KB to a bundle.
fn sin_cos(angle: f64) -> (f64, f64) {
    let (mut sin, mut cos, mut term) = (0.0, 0.0, 1.0);
    for power in (0..40).step_by(2).map(f64::from) {
        cos += term;
        term *= angle / (power + 1.0);
        sin += term;
        term *= -angle / (power + 2.0);
    }
    (sin, cos)
}

/// A dot at each point, for a path with round caps.
pub fn dots(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|(x, y)| format!("M{x} {y}h0")).collect()
}

/// The point `distance` along the way from one point to another.
pub fn towards(from: Point, to: Point, distance: i32) -> Point {
    let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let scale = distance as f32 / (dx * dx + dy * dy).sqrt().max(1.0);
    (from.0 + (dx * scale).round() as i32, from.1 + (dy * scale).round() as i32)
}

/// An arrow that bows to its left by `bow` hundredths of its length, and stops `gap` short of
/// each end.
pub fn arrow(from: Point, to: Point, bow: i32, gap: i32, head: i32) -> String {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let pull = (from.0 + dx / 2 + dy * bow / 50, from.1 + dy / 2 - dx * bow / 50);
    let ((x, y), tip) = (towards(from, pull, gap), towards(to, pull, gap));
    format!("M{x} {y}Q{} {} {} {}{}", pull.0, pull.1, tip.0, tip.1, arrowhead(pull, tip, head))
}

/// The head of an arrow that comes from `from`.
pub fn arrowhead(from: Point, (x, y): Point, size: i32) -> String {
    let (base_x, base_y) = towards((x, y), from, size);
    let (wing_x, wing_y) = ((base_y - y) * 3 / 5, (x - base_x) * 3 / 5);
    format!(
        "M{} {}L{x} {y}L{} {}",
        base_x + wing_x,
        base_y + wing_y,
        base_x - wing_x,
        base_y - wing_y
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agree_with_the_standard_library() {
        for angle in (0..=1000).map(|it| TAU * f64::from(it) / 1000.0) {
            let (sin, cos) = sin_cos(angle);
            assert!((sin - angle.sin()).hypot(cos - angle.cos()) < 1e-12, "{angle}");
        }
    }
}
