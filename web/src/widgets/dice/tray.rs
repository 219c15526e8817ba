//! The board of dice.

use std::{ops::Range, rc::Rc};

use plainsight_core::{board::Coin, module::Grid};
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    phrases::{is_coins, square_label},
    picture::{DIE, Total, Tray, hue},
    words,
};
use crate::{
    frame::common,
    parts::{
        coin,
        cursor::{Choose, tabindex, use_cursor},
        die::die,
        geometry::{Point, translate},
        magnifier,
        marks::{brackets, corner_star, flip_ring},
        memo, path,
    },
};

/// A board that would have a longer side than this is wrapped, like the lines of a page.
const LONGEST_SIDE: usize = 32;

/// A board with a longer side than this is drawn so small that its labels are enlarged.
const LONGEST_WITH_SMALL_LABELS: usize = 16;

/// On a phone, a board with a longer side than this can be enlarged.
const LONGEST_FOR_A_FINGER: usize = 10;

/// The room that multiplications take to the right of the board, and below it.
const PRODUCTS: (usize, usize) = (270, 96);

/// How a grid lies on the page: its last axes run across, and the rest run down.
#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    cols: usize,
    /// How many axes run down, or `None` if the board is wrapped.
    split: Option<usize>,
}

impl Layout {
    fn of(grid: &Grid) -> Self {
        let (orders, size) = (grid.orders(), grid.size());
        let cols_after = |split: usize| orders[split..].iter().product::<usize>();
        let longer_side = |&split: &usize| cols_after(split).max(size / cols_after(split));
        let squarest = (0..orders.len()).min_by_key(longer_side).unwrap_or(0);
        let split = if orders.len() == 2 { 1 } else { squarest };
        let (cols, split) = match longer_side(&split) {
            ..=LONGEST_SIDE => (cols_after(split), Some(split)),
            _ => (size.isqrt() + 1, None),
        };
        Self { rows: size.div_ceil(cols), cols, split }
    }

    fn centre(self, square: usize) -> Point {
        (100 * (square % self.cols) as i32 + 50, 100 * (square / self.cols) as i32 + 50)
    }

    fn outline(self, squares: impl Iterator<Item = usize>) -> String {
        let centres = squares.map(|square| self.centre(square));
        centres.map(|(x, y)| format!("M{} {}h100v100h-100z", x - 50, y - 50)).collect()
    }

    /// A length that belongs to the labels round the edge, enlarged on a big board.
    fn enlarged(self, length: i32) -> i32 {
        if self.rows.max(self.cols) > LONGEST_WITH_SMALL_LABELS { length * 3 / 2 } else { length }
    }
}

#[derive(PartialEq, Properties)]
pub struct TrayProps {
    pub tray: Rc<Tray>,
    pub tap: Choose,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn TrayView(TrayProps { tray, tap, language }: &TrayProps) -> Html {
    language.enter();
    let (grid, is_live) = (tray.dice.grid(), tray.is_live);
    let (layout, cursor) = (Layout::of(grid), use_cursor(tap.0.clone()));
    let tab_stop = cursor.at.filter(|&at| at < grid.size()).unwrap_or(0);
    // The lines of a wrapped board are not its rows, so there each square has its own label.
    let edge_labels = layout.split.filter(|_| tray.has_labels);
    let has_own_labels = tray.has_labels && layout.split.is_none();

    let cell = |(square, face): (usize, u32)| {
        let is_faded =
            tray.band.as_ref().is_some_and(|it| it.squares.binary_search(&square).is_err());
        let is_turned = tray.is_turned && tray.turn == Some(square);
        let class = classes!("cell", is_faded.then_some("faded"), is_turned.then_some("turned"));
        let piece = if is_coins(grid) {
            coin::coin(if face == 1 { Coin::Heads } else { Coin::Tails }, None)
        } else {
            die(face, grid.faces())
        };
        html! {
            <g {class} transform={translate(layout.centre(square))} part="square"
                data-square={square.to_string()} data-target={DIE.named(square)}
                role={if is_live { "button" } else { "img" }} aria-label={square_label(&tray.dice, square, tray.magic)}
                data-at={is_live.then(|| square.to_string())} tabindex={is_live.then(|| tabindex(square == tab_stop))}>
                <rect class="seat" x="-50" y="-50" width="100" height="100" />
                if has_own_labels {
                    <g transform="translate(0 -14) scale(.76)">{piece}</g>{own_label(grid, square)}
                } else {
                    {piece}
                }
            </g>
        }
    };
    let mark = |square: Option<usize>, mark: Html| {
        square.map(
            |it| html! { <g class="placed" transform={translate(layout.centre(it))}>{mark}</g> },
        )
    };

    let margin = if edge_labels.is_some() { layout.enlarged(64) as usize } else { 12 };
    let (right, below) = if tray.headings.is_empty() { (margin, margin) } else { PRODUCTS };
    let (width, height) = (margin + 100 * layout.cols + right, margin + 100 * layout.rows + below);
    let pixels = (width * 460 / width.max(height).clamp(660, 1400)).min(620);
    let is_dark = |square: &usize| (square / layout.cols + square % layout.cols) % 2 == 1;
    let squares = || 0..grid.size();
    let board = html! {
        <div class={classes!("tray", tray.is_holding_star.then_some("holding"))} ref={cursor.root}
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            <svg viewBox={format!("-{margin} -{margin} {width} {height}")} width={pixels.to_string()} role="group" aria-label={t!(board)}>
                {memo((), |()| coin::faces())}
                {path("felt", layout.outline(squares()))}
                {path("felt darker", layout.outline(squares().filter(is_dark)))}
                <g aria-hidden="true">
                    if let Some(band) = &tray.band {
                        <g class={hue(grid.orders().len(), band.axis)}>{path("band", layout.outline(band.squares.iter().copied()))}</g>
                    }
                    {path("home", layout.outline([tray.magic].into_iter()))}
                    if let Some(turn) = tray.turn { {path("chosen", layout.outline([turn].into_iter()))} }
                    {edge_labels.map(|split| labels(tray, layout, split))}
                </g>
                <g>{for tray.dice.faces().enumerate().map(cell)}</g>
                <g class="marks" aria-hidden="true">
                    {mark(tray.named, brackets("named"))}
                    {mark(tray.turn, flip_ring())}
                    {mark(Some(tray.magic), corner_star())}
                </g>
            </svg>
        </div>
    };
    magnifier(layout.rows.max(layout.cols) > LONGEST_FOR_A_FINGER, t!(common::enlarge), board)
}

/// Some of a square's coordinates, as “1,3”.
fn joined(grid: &Grid, square: usize, axes: Range<usize>) -> String {
    let numbers: Vec<_> = grid.coordinates(square)[axes].iter().map(usize::to_string).collect();
    numbers.join(",")
}

/// A square's coordinates, under its die.
fn own_label(grid: &Grid, square: usize) -> Html {
    let label = joined(grid, square, 0..grid.orders().len());
    let size = (170 / label.len()).min(28);
    html! { <text class="coordinate" y="35" font-size={size.to_string()}>{label}</text> }
}

/// Coordinates above and to the left, and totals below and to the right.
fn labels(tray: &Tray, layout: Layout, split: usize) -> Html {
    let grid = tray.dice.grid();
    let all = grid.orders().len();
    let text = |class: Classes, (x, y): Point, label: String| {
        let size = layout.enlarged(match label.len() {
            ..=2 => 32,
            3 => 22,
            _ => 17,
        });
        html! { <text {class} x={x.to_string()} y={y.to_string()} font-size={size.to_string()}>{label}</text> }
    };
    let coordinate = |square: usize, axes: Range<usize>, at: Point| {
        let class = classes!("coordinate", (axes.len() == 1).then(|| hue(all, axes.start)));
        text(class, at, joined(grid, square, axes))
    };
    let (top, left) = (layout.enlarged(-34), layout.enlarged(-32));
    let cols = (0..layout.cols).map(|col| coordinate(col, split..all, (layout.centre(col).0, top)));
    let firsts = (0..grid.size()).step_by(layout.cols);
    let rows = firsts.map(|it| coordinate(it, 0..split, (left, layout.centre(it).1)));

    let [right, bottom] =
        [layout.cols, layout.rows].map(|side| 100 * side as i32 + layout.enlarged(30));
    let total = |it: &Total| {
        let along = 100 * it.position as i32 + 50;
        let at = if it.is_row { (right, along) } else { (along, bottom) };
        let class = classes!("subtotal", it.is_present.then_some("fresh"));
        if tray.headings.is_empty() {
            text(class, at, it.pips.to_string())
        } else {
            html! { <g {class} transform={translate(at)}>{multiplication(it)}</g> }
        }
    };
    let heading = |(axis, heading): (usize, &Text)| {
        let y = if axis + 1 < all { top } else { bottom };
        html! { <text class={classes!("heading", "after", hue(all, axis))} transform={translate((right - 8, y))}>{heading}</text> }
    };
    html! {
        <>
            <g>{for cols}{for rows}{for tray.headings.iter().enumerate().map(heading)}</g>
            <g>{for tray.totals.iter().map(total)}</g>
        </>
    }
}

/// The pips times their number: on one line beside a row, and on two under a column.
fn multiplication(&Total { is_row, position, pips, product, .. }: &Total) -> Html {
    let (hue, x, y) = if is_row { ("p2", "122", "0") } else { ("p1", "0", "40") };
    html! {
        <>
            <text x={is_row.then_some("30")}>
                {format!("{pips}×")}<tspan class={classes!("coordinate", hue)}>{position}</tspan>
            </text>
            <text class="product" {x} {y}>{format!("= {product}")}</text>
        </>
    }
}
