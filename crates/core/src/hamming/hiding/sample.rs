//! A picture to hide things in: a lighthouse at dusk, painted by rule.
//!
//! It is made of flat paints, with a grain of up to three levels in the blue, as a photograph has.
//! Without that, every pixel of a block would be odd, or every one even.

use super::Pixels;
use crate::rng::Rng;

/// Its width in pixels.
pub const WIDTH: usize = 128;

/// Its height in pixels.
pub const HEIGHT: usize = 96;

/// The red, green and blue of each paint.
pub const PALETTE: [[u8; 3]; 23] = [
    // The sky, from the top down.
    [24, 30, 78],
    [36, 40, 96],
    [54, 50, 112],
    [80, 60, 124],
    [114, 70, 130],
    [152, 82, 128],
    [192, 98, 120],
    [224, 122, 108],
    [244, 154, 100],
    [252, 190, 108],
    // The sea, from the horizon down.
    [112, 84, 132],
    [76, 68, 124],
    [48, 54, 108],
    [30, 42, 88],
    // The paints that are named below.
    [255, 240, 196],
    [250, 178, 112],
    [18, 20, 44],
    [40, 36, 68],
    [244, 232, 224],
    [200, 176, 196],
    [214, 72, 64],
    [156, 48, 68],
    [226, 176, 156],
];

const SEA: u8 = 10;
const LIGHT: u8 = 14;
const GLINT: u8 = 15;
const DARK: u8 = 16;
const ROCK: u8 = 17;
/// The next paint after this, and after `RED`, is the same in shadow.
const WHITE: u8 = 18;
const RED: u8 = 20;
const BEAM: u8 = 22;

const HORIZON: i32 = 64;

/// Each pixel's place in the palette, row by row.
pub fn paints() -> Vec<u8> {
    let paint = |x, y| {
        let thing = lighthouse(x, y).or_else(|| headland(x, y)).or_else(|| boat(x, y));
        thing.unwrap_or_else(|| if y < HORIZON { sky(x, y) } else { sea(x, y) })
    };
    (0..WIDTH * HEIGHT).map(|at| paint((at % WIDTH) as i32, (at / WIDTH) as i32)).collect()
}

/// Each pixel's blue, with its grain.
pub fn blues() -> Pixels {
    let mut rng = Rng::new(1950);
    let blue = |paint: u8| PALETTE[usize::from(paint)][2] + rng.below(4) as u8;
    Pixels::new(paints().into_iter().map(blue).collect(), WIDTH)
}

/// A number below `end` that depends on the place alone.
fn scatter(x: i32, y: i32, end: u64) -> i32 {
    Rng::new((x * 1000 + y) as u64).below(end) as i32
}

fn sky(x: i32, y: i32) -> u8 {
    let is_within = |cx: i32, cy: i32, r: i32| (x - cx).pow(2) + (y - cy).pow(2) < r * r + r;
    let is_moon = is_within(11, 10, 7) && !is_within(15, 8, 6);
    let is_star = y < 26 && scatter(x, y, 110) == 0;
    // The beam thins out to every other row.
    let is_beam = x < 104 && (y - 30).abs() * 7 < 108 - x && x > 56 + y % 2 * 24 + (y - 30).abs();
    if is_moon || is_star || is_within(44, HORIZON, 10) {
        LIGHT
    } else if is_beam {
        BEAM
    } else {
        // Every other row is painted as if it were lower, so that the bands interlace.
        ((y + y % 2 * 2) * 10 / (HORIZON + 2)) as u8
    }
}

fn sea(x: i32, y: i32) -> u8 {
    let depth = y - HORIZON;
    let glint = 10 - depth / 4 + scatter(1, y, 4);
    if depth % 2 == 1 && (x - 42 - scatter(2, y, 5)).abs() < glint {
        if depth < 8 { LIGHT } else { GLINT }
    } else {
        let ripple = if scatter((x + 5 * y) / 9, y, 5) == 0 { 0 } else { 5 };
        SEA + ((depth + ripple) / 9).min(3) as u8
    }
}

fn boat(x: i32, y: i32) -> Option<u8> {
    match y {
        56..=70 if (20..=20 + (y - 56) / 2).contains(&x) => Some(WHITE),
        60..=70 if (18 - (y - 60) / 2..=18).contains(&x) => Some(WHITE + 1),
        55..=71 if x == 19 => Some(DARK),
        72..=74 if (x - 20).abs() <= 80 - y => Some(DARK),
        _ => None,
    }
}

fn headland(x: i32, y: i32) -> Option<u8> {
    let top = 60 + (96 - x).max(0).pow(2) / 22 + scatter(x / 3, 0, 2);
    let shore = 76 + (x - 76) / 4 + scatter(x / 4, 1, 2);
    let is_lit = y - top < 3 + scatter(x / 2, 2, 4);
    (top..shore).contains(&y).then_some(if is_lit { ROCK } else { DARK })
}

fn lighthouse(x: i32, y: i32) -> Option<u8> {
    let across = x - 104;
    let (reach, paint) = match y {
        23..=27 => (y - 23, DARK),
        28..=32 => (3, if across.abs() == 3 { DARK } else { LIGHT }),
        33..=34 => (5, DARK),
        56..=61 if across.abs() <= 1 => (1, DARK),
        35..=61 => {
            let stripe = if (y - 35) / 6 % 2 == 0 { WHITE } else { RED };
            (3 + (y - 35) / 9, stripe + u8::from(across > 1))
        }
        _ => return None,
    };
    (across.abs() <= reach).then_some(paint)
}
