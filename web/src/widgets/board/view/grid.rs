//! The big board and its squares.

use std::rc::Rc;

use plainsight_core::board::{Coin, Shape, Square};
use yew::prelude::*;

use super::{
    Sender, geometry,
    input::{Input, focus, on},
    labels::{self, Canvas},
    marks,
};
use crate::{
    parts::{coin, memo, path},
    widgets::board::{
        moment::{Moment, Preview},
        options::View,
        words::{self, Facts},
    },
};

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub moment: Rc<Moment>,
    pub preview: Option<Preview>,
    /// Told which square the pointer or the keyboard is on.
    pub point: Callback<Option<Square>>,
    pub send: Sender,
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let GridProps { moment, preview, .. } = props;
    let (shape, is_live) = (moment.coins.shape(), moment.scene.controls.is_live());
    let root = use_node_ref();
    let cursor = use_state_eq(|| 0);
    let is_dragging = use_mut_ref(|| false);
    let tab_stop = is_live.then(|| if *cursor < shape.size() { *cursor } else { 0 });

    // Whoever picks the star up, from wherever, goes on from its square.
    let held = moment.star.filter(|_| moment.is_holding_star);
    use_effect_with((held, root.clone()), |(held, root)| {
        if let Some(square) = held {
            focus(root, *square);
        }
    });

    let input = is_live.then(|| {
        Rc::new(Input {
            moment: moment.clone(),
            point: props.point.clone(),
            send: props.send.clone(),
            root: root.clone(),
            cursor: cursor.setter(),
            is_dragging,
        })
    });
    let class = classes!(
        "board",
        is_live.then_some("live"),
        moment.is_holding_star.then_some("holding"),
        (geometry::span(shape) > 8).then_some("fine"),
        (shape.cols() > 32).then_some("long"),
        (shape.rows() > 32).then_some("tall"),
    );
    let canvas @ Canvas { margin, width, height, .. } = Canvas::new(moment);
    html! {
        <div ref={root} {class} tabindex={(!is_live && shape.rows().max(shape.cols()) > 32).then_some("0")}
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
                    {marks::beneath_coins(moment)}
                    if moment.scene.show.has("labels") { {labels::labels(moment)} }
                </g>
                <g role="grid" aria-label={words::grid(&moment.coins)}
                    aria-description={is_live.then_some(words::GRID_KEYS)}>
                    for row in 0..shape.rows() {
                        {row_of_squares(cells(moment, row, tab_stop))}
                    }
                </g>
                <g class="marks" aria-hidden="true">{marks::above_coins(moment, *preview)}</g>
            </svg>
        </div>
    }
}

fn chequers(&shape: &Shape) -> Html {
    html! { <>{path("pale", geometry::whole(shape))}{path("chequers", geometry::chequers(shape))}</> }
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    facts: Facts,
    look: Look,
    /// The coin as it is counted.
    side: Coin,
    is_faded: bool,
    /// Whether it is the board's one tab stop; nothing if the board is only a picture.
    is_tab_stop: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Face,
    Number,
    Dot,
}

fn cells(moment: &Moment, row: usize, tab_stop: Option<usize>) -> Vec<Cell> {
    let shape = moment.coins.shape();
    let look = match (geometry::span(shape), moment.view) {
        (32, _) => Look::Dot,
        (_, View::Xor) => Look::Number,
        _ => Look::Face,
    };
    let named = moment.named();
    let cell = |col| {
        let square = shape.at(row, col)?;
        let facts = Facts {
            square,
            coin: moment.coins.coin(square)?,
            is_on_x: moment.pattern.map(|pattern| pattern.marks(square)),
            is_magic: moment.star == Some(square),
            is_pretend: moment.pretend == Some(square),
            is_named: named == Some(square),
            is_flip: moment.flip == Some(square),
            is_numbered: look == Look::Number,
            is_ruled_out: moment.ruled_out.iter().any(|half| half.contains(square)),
        };
        let side = moment.counted.coin(square)?;
        // Every head on X counts, even on a square that is ruled out, so those stay bright.
        let is_counted = facts.is_on_x == Some(true) && side == Coin::Heads;
        let is_marked = facts.is_pretend || facts.is_named || facts.is_flip;
        let is_in_the_way = facts.is_on_x == Some(true) && moment.pairing.is_some();
        let is_faded = (facts.is_ruled_out || is_in_the_way) && !is_counted && !is_marked;
        Some(Cell {
            facts,
            look,
            side,
            is_faded,
            is_tab_stop: tab_stop.map(|it| it == square.number()),
        })
    };
    (0..shape.cols()).filter_map(cell).collect()
}

/// Only the rows that have changed are looked into, and only their changed squares are redrawn.
fn row_of_squares(cells: Vec<Cell>) -> Html {
    memo(cells, |cells| html! { <g role="row">{for cells.iter().map(|&it| memo(it, square))}</g> })
}

fn square(cell: &Cell) -> Html {
    let square = cell.facts.square;
    let class = match (cell.is_faded, cell.facts.is_ruled_out) {
        (false, _) => "square",
        (true, false) => "square faded",
        (true, true) => "square faded out",
    };
    html! {
        <g role="gridcell" part="square" data-square={square.number().to_string()}
            {class} transform={geometry::at(square)}
            tabindex={cell.is_tab_stop.map(|is_tab_stop| if is_tab_stop { "0" } else { "-1" })}
            aria-label={words::square(cell.facts)}>
            <rect x="-50" y="-50" width="100" height="100" />
            { match cell.look {
                Look::Face => coin::coin(cell.side, None),
                Look::Number => coin::coin(cell.side, Some(square.number())),
                Look::Dot => coin::dot(cell.side),
            } }
        </g>
    }
}
