//! The grid on which noise is drawn. Its units grow until the noise fits.

use plainsight_core::module::{Real, Signal};

use crate::parts::geometry::Point;

/// How many columns a pen may go either side of the pivot. Four make one unit.
pub const COLUMNS: i32 = 23;
/// How many levels it may go above or below the beam. Ten make one unit.
pub const LEVELS: i32 = 22;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    /// The width of a column.
    pub column: Real,
    /// The height of a level.
    pub level: Real,
}

/// The smallest unit such that `count` of them reach every value. It is 1, 2, 5, 10, 20… times `finest`.
fn unit<'a>(values: impl Iterator<Item = &'a Real>, finest: Real, count: i32) -> Real {
    let reach = values.map(Real::size).max().unwrap_or_default();
    let decades = std::iter::successors(Some(finest), |it| Some(it * &10.into()));
    let mut units = decades.flat_map(|decade| [1, 2, 5].map(|factor| &decade * &factor.into()));
    units.find(|unit| unit * &count.into() >= reach).unwrap_or_default()
}

/// How many hundredths of `unit` a value is, within what a picture can hold.
fn hundredths(value: &Real, unit: &Real) -> i32 {
    let count = (value * &100.into()).checked_div(unit).unwrap_or_default();
    count.clamp((-99_999).into(), 99_999.into()).nearest().to_i128().unwrap_or(0) as i32
}

impl Pad {
    pub fn fitting(noises: [&Signal; 2]) -> Self {
        let points = || noises.into_iter().flat_map(Signal::points);
        let part = |parts: i32| Real::from(1).checked_div(&parts.into()).unwrap_or_default();
        Self {
            column: unit(points().map(|(x, _)| x), part(4), COLUMNS + 1),
            level: unit(points().map(|(_, height)| height), part(10), LEVELS),
        }
    }

    pub fn x(&self, column: i32) -> Real {
        &self.column * &column.into()
    }

    pub fn height(&self, level: i32) -> Real {
        &self.level * &level.into()
    }

    /// The column of an x, in hundredths.
    pub fn across(&self, x: &Real) -> i32 {
        hundredths(x, &self.column)
    }

    /// A point's column and level, in hundredths.
    pub fn place(&self, x: &Real, height: &Real) -> Point {
        (self.across(x), hundredths(height, &self.level))
    }

    /// The noise with a pen's marks in it, each a column and a level, written as the option is. A
    /// mark reaches one column either way, and beyond that the noise keeps its shape.
    pub fn drawn(&self, noise: &Signal, marks: &[Point]) -> String {
        let level = |column| marks.iter().rfind(|mark| mark.0 == column).map(|mark| mark.1);
        let marked = || (-COLUMNS..=COLUMNS).filter(|&column| level(column).is_some());
        let spans: Vec<_> =
            marked().map(|column| (self.x(column - 1), self.x(column + 1))).collect();

        // The noise drops straight to zero at its ends, and a mark beyond an end must not make that
        // drop into a slope.
        let mut points = noise.points().to_vec();
        let zero = Real::default();
        if let Some((x, height)) = noise.points().first()
            && *height != zero
            && spans.iter().any(|(start, _)| start < x)
        {
            points.insert(0, (x.clone(), zero.clone()));
        }
        if let Some((x, height)) = noise.points().last()
            && *height != zero
            && spans.iter().any(|(_, end)| end > x)
        {
            points.push((x.clone(), zero));
        }

        points.retain(|(x, _)| !spans.iter().any(|(start, end)| start < x && x < end));
        for column in -COLUMNS - 1..=COLUMNS + 1 {
            let x = self.x(column);
            let is_beside_mark = level(column - 1).or(level(column + 1)).is_some();
            if let Some(level) = level(column) {
                points.push((x, self.height(level)));
            } else if is_beside_mark && points.iter().all(|point| point.0 != x) {
                let height = noise.height(&x);
                points.push((x, height));
            }
        }
        // They are nearly in order, and the standard sort would add a kilobyte to the bundle.
        let mut sorted: Vec<(Real, Real)> = Vec::new();
        for point in points {
            sorted.insert(sorted.partition_point(|it| it.0 <= point.0), point);
        }
        write(&sorted)
    }
}

/// Points as the `noise` option spells them.
pub fn write(points: &[(Real, Real)]) -> String {
    points.iter().map(|(x, height)| format!("{x}:{height}")).collect::<Vec<_>>().join(" ")
}
