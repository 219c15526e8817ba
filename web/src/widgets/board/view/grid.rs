//! The big board and its squares.

use std::rc::Rc;

use plainsight_core::board::{Coin, Shape, Square};
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    geometry,
    input::{Input, focus, on},
    labels::{self, Canvas},
    marks,
};
use crate::{
    frame::{Sender, common},
    parts::{coin, magnifier, memo, path, scroll::use_scroll_to},
    widgets::board::{
        options::Method,
        picture::{Grid, Preview, SQUARE},
        words,
        working::Phase,
    },
};

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub grid: Rc<Grid>,
    pub preview: Option<Preview>,
    /// Told which square the pointer or the keyboard is on.
    pub point: Callback<Option<Square>>,
    pub send: Sender,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn GridView(props: &GridProps) -> Html {
    props.language.enter();
    let GridProps { grid, preview, .. } = props;
    let (shape, is_live) = (grid.coins.shape(), grid.is_live);
    let root = use_node_ref();
    let cursor = use_state_eq(|| 0);
    let grip = use_mut_ref(|| None);
    let tab_stop = is_live.then(|| if *cursor < shape.size() { *cursor } else { 0 });

    // Whoever picks the star up, from wherever, goes on from its square.
    let held = grid.star.filter(|star| star.is_held).map(|star| star.square);
    use_effect_with((held, root.clone()), |(held, root)| {
        if let Some(square) = held {
            focus(root, *square);
        }
    });

    let input = is_live.then(|| {
        Rc::new(Input {
            grid: grid.clone(),
            point: props.point.clone(),
            send: props.send.clone(),
            root: root.clone(),
            cursor: cursor.setter(),
            grip,
        })
    });
    // The view follows the working. While exploring, it stays with the coins that are being flipped.
    let scrolls = geometry::scrolls(shape);
    let found = grid.flip.or(grid.named).filter(|_| scrolls && grid.phase != Phase::Start);
    use_scroll_to(&root, found.map(|square| format!("[data-square='{}']", square.number())));
    // Coins that change together have been laid afresh. Only a coin that changes alone is seen to flip.
    let before = use_mut_ref(|| grid.coins.clone()).replace(grid.coins.clone());
    let mut changed = shape.squares().filter(|&it| before.coin(it) != grid.coins.coin(it));
    let class = classes!(
        "board",
        changed.nth(1).map(|_| "laid"),
        (grid.phase == Phase::Flipped && grid.are_marks_late).then_some("flipping"),
        is_live.then_some("live"),
        held.is_some().then_some("holding"),
        (geometry::span(shape) > 8).then_some("fine"),
        scrolls.then_some("scroller"),
    );
    let canvas @ Canvas { margin, width, height, .. } = Canvas::new(grid);
    let board = html! {
        <div ref={root} {class} tabindex={(!is_live && scrolls).then_some("0")}
            onclick={on(&input, Input::click)} onkeydown={on(&input, Input::key)}
            onpointerdown={on(&input, Input::press)} onpointerup={on(&input, Input::release)}
            onpointercancel={on(&input, Input::cancel)}
            onpointerover={on(&input, Input::hover)} onpointerout={on(&input, Input::leave)}
            onfocusin={on(&input, Input::focus)} onfocusout={on(&input, Input::leave)}>
            <svg viewBox={format!("-{margin} -{margin} {width} {height}")} role="none"
                width={canvas.pixels(width)} height={canvas.pixels(height)}
                font-size={geometry::font(shape).to_string()}>
                {memo((), |()| coin::faces())}
                <g aria-hidden="true">
                    {memo(shape, chequers)}
                    {marks::beneath_coins(grid)}
                    if grid.has_labels { {labels::labels(grid)} }
                </g>
                <g role="grid" aria-label={t!(grid, rows = shape.rows(), cols = shape.cols())}
                    aria-description={is_live.then(|| t!(grid_keys).to_string())}>
                    for row in 0..shape.rows() {
                        {row_of_squares(cells(grid, row, tab_stop))}
                    }
                </g>
                <g class="marks" aria-hidden="true">{marks::above_coins(grid, *preview)}</g>
            </svg>
        </div>
    };
    magnifier(geometry::span(shape) == 32, t!(common::enlarge), board)
}

fn chequers(&shape: &Shape) -> Html {
    html! { <>{path("pale", geometry::whole(shape))}{path("chequers", geometry::chequers(shape))}</> }
}

/// All that one square shows and says.
#[derive(Clone, Copy, PartialEq)]
struct Cell {
    square: Square,
    /// The coin as it lies.
    coin: Coin,
    is_on_x: Option<bool>,
    is_magic: bool,
    is_pretend: bool,
    is_named: bool,
    is_flip: bool,
    is_ruled_out: bool,
    look: Look,
    /// Whether it is the board's one tab stop; nothing if the board is only a picture.
    is_tab_stop: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Face,
    /// The number that the rule gives the square.
    Number(usize),
    Dot,
}

fn cells(grid: &Grid, row: usize, tab_stop: Option<usize>) -> Vec<Cell> {
    let shape = grid.coins.shape();
    let look = |square| match (geometry::span(shape), grid.method) {
        (32, _) => Look::Dot,
        (_, Method::Xor) => Look::Number(grid.rule.signature(square)),
        _ => Look::Face,
    };
    let cell = |col| {
        let square = shape.at(row, col)?;
        Some(Cell {
            square,
            coin: grid.coins.coin(square)?,
            is_on_x: grid.pattern.as_ref().map(|pattern| pattern.marks(square)),
            is_magic: grid.star.is_some_and(|star| star.square == square),
            is_pretend: grid.pretend == Some(square),
            is_named: grid.named == Some(square),
            is_flip: grid.flip == Some(square),
            is_ruled_out: grid.ruled_out.iter().any(|half| half.contains(square)),
            look: look(square),
            is_tab_stop: tab_stop.map(|it| it == square.number()),
        })
    };
    (0..shape.cols()).filter_map(cell).collect()
}

/// Only the rows that have changed are looked into, and only their changed squares are redrawn.
fn row_of_squares(cells: Vec<Cell>) -> Html {
    memo(cells, |cells| html! { <g role="row">{for cells.iter().map(|&it| memo(it, square))}</g> })
}

fn label(cell: &Cell) -> Text {
    let number = if let Look::Number(number) = cell.look { Some(number) } else { None };
    let facts = [
        (cell.is_on_x == Some(true), t!(on_x)),
        (cell.is_on_x == Some(false), t!(on_o)),
        (cell.is_magic, t!(is_magic)),
        (cell.is_pretend, t!(is_pretend)),
        (cell.is_named, t!(is_named)),
        (cell.is_flip, t!(is_flip)),
        (cell.is_ruled_out, t!(is_ruled_out)),
        (number.is_some(), t!(is_numbered, number = number.unwrap_or_default())),
    ];
    let start = t!(square, square = cell.square, heads = cell.coin == Coin::Heads);
    let facts = facts.into_iter().filter(|(is_so, _)| *is_so);
    facts.fold(start, |start, (_, item)| t!(common::list_more, start, item))
}

fn square(cell: &Cell) -> Html {
    let Cell { square, coin: side, .. } = *cell;
    html! {
        <g role="gridcell" part="square" data-square={square.number().to_string()}
            class="square" transform={geometry::at(square)}
            tabindex={cell.is_tab_stop.map(|is_tab_stop| if is_tab_stop { "0" } else { "-1" })}
            aria-label={label(cell)} data-target={SQUARE.named(square)}>
            <rect x="-50" y="-50" width="100" height="100" />
            { match cell.look {
                Look::Face => coin::coin(side, None),
                Look::Number(number) => coin::coin(side, Some(number)),
                Look::Dot => coin::dot(side),
            } }
        </g>
    }
}
