//! A block as a chessboard, with its marks and their key.

use std::rc::Rc;

use plainsight_core::board::{Axis, Pattern, Shape, Square};
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::geometry::{self, UNIT, at, hue, middle, outline};
use crate::{
    frame::{Sender, common},
    parts::{
        cursor::{tabindex, use_cursor},
        marks::{brackets, corner_star, flip_ring, key_entry, star_shape},
        memo, path,
    },
    widgets::hamming::{
        picture::{Face, Grid, SQUARE},
        state::Action,
        words,
    },
};

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub grid: Rc<Grid>,
    pub send: Sender,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn GridView(GridProps { grid, send, language }: &GridProps) -> Html {
    language.enter();
    let (shape, send) = (grid.shape, send.clone());
    let cursor = use_cursor(Callback::from(move |number| {
        if let Some(square) = shape.square(number) {
            send.emit(Action::Tap(square).into());
        }
    }));
    let tab_stop = cursor.at.filter(|&it| it < shape.size()).unwrap_or(0);
    let cell = |(square, &face): (Square, _)| Cell {
        square,
        face,
        is_on_x: grid.pattern.map(|it| it.marks(square)),
        is_scratched: grid.scratches.contains(&square),
        is_named: grid.named == Some(square),
        is_magic: grid.star == Some(square),
        is_flip: grid.flip == Some(square),
        is_tab_stop: grid.is_live.then_some(square.number() == tab_stop),
    };
    let cells: Vec<_> = shape.squares().zip(&grid.faces).map(cell).collect();
    let row = |cells: &Vec<Cell>| html! { <g role="row">{for cells.iter().map(|&it| memo(it, square))}</g> };
    let margin = margin(shape);
    let (width, height) = (shape.cols() * UNIT + 2 * margin, shape.rows() * UNIT + 2 * margin);
    let class =
        classes!("board", format!("across-{}", shape.cols()), grid.is_live.then_some("live"));
    html! {
        <div ref={cursor.root} {class} onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            <svg viewBox={format!("-{margin} -{margin} {width} {height}")} role="none">
                <g aria-hidden="true" translate="no">
                    {memo(shape, chessboard)}
                    <g>if let Some(pattern) = grid.pattern { {stripes(shape, pattern)} }</g>
                </g>
                <g role="grid" aria-label={t!(grid, rows = shape.rows(), cols = shape.cols())}
                    aria-description={grid.is_live.then(|| t!(grid_keys).to_string())}>
                    {for cells.chunks(shape.cols()).map(|it| memo(it.to_vec(), row))}
                </g>
                <g class="marks" aria-hidden="true">{marks(grid)}</g>
            </svg>
        </div>
    }
}

fn margin(shape: Shape) -> usize {
    shape.cols().max(5) * 6
}

fn text(class: &'static str, x: i32, y: i32, words: String) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{words}</text> }
}

/// The squares, with their chess names on the left and below.
fn chessboard(&shape: &Shape) -> Html {
    let gap = margin(shape) as i32 / 2;
    let below = (shape.rows() * UNIT) as i32 + gap;
    let files = shape.squares().take(shape.cols());
    let ranks = shape.squares().step_by(shape.cols());
    html! {
        <>
            {path("pale", geometry::whole(shape))}
            {path("chequers", geometry::chequers(shape))}
            {for files.map(|it| text("name", middle(it.col()), below, it.file()))}
            {for ranks.map(|it| text("name", -gap, middle(it.row()), it.rank().to_string()))}
        </>
    }
}

/// A pattern's X, with an X or an o at the end of each stripe. The key restarts its animation.
fn stripes(shape: Shape, pattern: Pattern) -> Html {
    let (gap, is_upright) = (margin(shape) as i32 / 2, pattern.axis() == Axis::Columns);
    let ends = [(pattern.x(), "X"), (pattern.o(), "o")].into_iter().flat_map(|(half, letter)| {
        let runs = if is_upright { half.cols() } else { half.rows() };
        runs.into_iter().map(move |run| {
            let along = ((run.start + run.end) * UNIT / 2) as i32;
            let (x, y) = if is_upright {
                (along, -gap)
            } else {
                ((shape.cols() * UNIT) as i32 + gap, along)
            };
            text(letter, x, y, letter.into())
        })
    });
    html! {
        <g key={pattern.number()} class={classes!("laid", hue(pattern))}>
            {path("stripes", outline(pattern.x()))}{for ends}
        </g>
    }
}

fn marks(grid: &Grid) -> Html {
    let placed = |square, mark: Html| html! { <g transform={at(square)}>{mark}</g> };
    let ring =
        |it: &Square| format!("M{} {}m0-43a43 43 0 1 0 1 0z", middle(it.col()), middle(it.row()));
    let veil = |(index, &half)| html! { <path key={index} class="veil" d={outline(half)} /> };
    html! {
        <>
            <g>{for grid.ruled_out.iter().enumerate().map(veil)}</g>
            <g>
                if let Some(pattern) = grid.pattern {
                    <path key={pattern.number()} class={classes!("counted", hue(pattern))} d={String::from_iter(grid.counted.iter().map(ring))} />
                }
            </g>
            <g>
                if let Some(left) = grid.left.filter(|it| it.size() > 1) {
                    <path key={left.size()} class="left" d={outline(left)} />
                }
            </g>
            <g>if let Some(it) = grid.named { <g class="glides" transform={at(it)}>{brackets("named")}</g> }</g>
            <g>{grid.flip.map(|it| placed(it, flip_ring()))}</g>
            <g>{grid.star.map(|it| placed(it, corner_star()))}</g>
        </>
    }
}

/// All that one square shows and says.
#[derive(Clone, Copy, PartialEq)]
struct Cell {
    square: Square,
    face: Face,
    is_on_x: Option<bool>,
    is_scratched: bool,
    is_named: bool,
    is_magic: bool,
    is_flip: bool,
    /// Whether it is the board's one tab stop; nothing if the board is only a picture.
    is_tab_stop: Option<bool>,
}

fn label(cell: &Cell) -> Text {
    let square = cell.square;
    let start = match cell.face {
        Face::Bit { is_set, is_check, .. } => {
            t!(bit, square, bit = u8::from(is_set), check = is_check)
        }
        Face::Value(blue) | Face::Pixel([_, _, blue]) => t!(pixel, square, blue),
    };
    let facts = [
        (cell.is_on_x == Some(true), t!(on_x)),
        (cell.is_on_x == Some(false), t!(on_o)),
        (cell.is_scratched, t!(scratched)),
        (cell.is_named, t!(named)),
        (cell.is_magic, t!(wanted)),
        (cell.is_flip, t!(flipped)),
    ];
    let facts = facts.into_iter().filter(|(is_so, _)| *is_so);
    facts.fold(start, |start, (_, item)| t!(common::list_more, start, item))
}

fn square(cell: &Cell) -> Html {
    let metal = |is_heads| if is_heads { "gold" } else { "silver" };
    let (piece, class, number) = match cell.face {
        Face::Bit { is_set, is_check, pattern } => {
            let piece = if is_check {
                check_bit(metal(is_set), pattern)
            } else {
                disc(metal(is_set), "37")
            };
            (piece, if is_set { "digit stamp" } else { "digit nought" }, u8::from(is_set))
        }
        Face::Value(blue) => {
            let is_odd = blue % 2 == 1;
            (disc(metal(is_odd), "44"), if is_odd { "stamp" } else { "nought" }, blue)
        }
        Face::Pixel(colour @ [_, green, blue]) => {
            let piece = html! { <path class="pixel" fill={geometry::hex(colour)} d="M-50-50h100v100h-100z" /> };
            (piece, if green > 115 { "on-light" } else { "on-dark" }, blue)
        }
    };
    html! {
        <g role="gridcell" class="square" transform={at(cell.square)} aria-label={label(cell)}
            data-target={SQUARE.named(cell.square)} tabindex={cell.is_tab_stop.map(tabindex)}
            data-at={cell.is_tab_stop.map(|_| cell.square.number().to_string())}>
            <rect class={classes!("seat", (cell.is_scratched || cell.is_magic).then_some("tinted"))} x="-50" y="-50" width="100" height="100" />
            {piece}
            if cell.is_scratched { {scratch()} }
            <text {class} translate="no">{number}</text>
        </g>
    }
}

fn disc(class: &'static str, r: &'static str) -> Html {
    html! { <circle {class} {r} /> }
}

/// A check bit is square, and has a rim in the colour of its pattern.
fn check_bit(metal: &'static str, pattern: Option<Pattern>) -> Html {
    html! { <rect class={classes!("check", metal, pattern.map(hue))} x="-35" y="-35" width="70" height="70" rx="10" /> }
}

/// A jagged slash, which lies under the digit.
fn scratch() -> Html {
    path("scratch", "M-52 50-22 6l4 9L8-22l4 9L52-50 24-2l-5-9L-7 24l-5-9z")
}

pub fn key(is_hiding: bool) -> Html {
    let entries = if is_hiding {
        [(brackets("named"), t!(named)), (star_shape(), t!(wanted)), (flip_ring(), t!(flipped))]
    } else {
        [
            (disc("silver", "46"), t!(key_data)),
            (check_bit("silver", None), t!(key_check)),
            (scratch(), t!(scratched)),
        ]
    };
    html! { <p class="key">{for entries.map(|(mark, words)| key_entry(mark, words.into()))}</p> }
}
