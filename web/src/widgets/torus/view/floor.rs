//! The floor laid flat, with a window that can be dragged, tapped into place, or moved by keys.

use std::{cell::RefCell, rc::Rc};

use plainsight_words::{Language, Text, t};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    frame::{Command, Sender, common},
    parts::{
        dom,
        geometry::{Point, dots, rules},
        magnifier, memo, path, sentence,
    },
    widgets::{
        torus::{
            picture::{Flat, Page, WINDOW},
            state::Action,
            words,
        },
        windows::tiles::{mosaic, paint},
    },
};

/// A page of up to this many columns has room for lines between its tiles, and for large dots.
const MOST_RULED: usize = 36;

/// A whole floor with no side longer than this has a digit on each tile, and numbers along its edges.
const MOST_LETTERED: usize = 16;

#[derive(PartialEq, Properties)]
pub struct FlatProps {
    pub flat: Rc<Flat>,
    pub send: Sender,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

/// A drag that is under way.
struct Grip {
    /// The rows and columns from the tile under the pointer to the window's corner.
    offset: [i32; 2],
    /// Whether the window follows the pointer, and does not wait for it to be lifted.
    is_following: bool,
    /// Where the window was last put.
    last: [i32; 2],
    /// Whether it has been moved yet. Later moves are undone together with the first.
    has_moved: bool,
}

/// The row and column of the page that a pointer is over, or would be if the page went on.
fn cell_under(event: &MouseEvent, root: &NodeRef, size: [usize; 2]) -> Option<[i32; 2]> {
    let bounds = root.cast::<Element>()?.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64, cells: usize| {
        ((f64::from(at) - start) / length * cells as f64).floor() as i32
    };
    Some(
        [
            along(event.client_y(), bounds.y(), bounds.height(), size[0]),
            along(event.client_x(), bounds.x(), bounds.width(), size[1]),
        ]
        .map(|it| it.clamp(-9999, 9999)),
    )
}

/// `a + times × b`, for a row and a column.
fn plus(a: [i32; 2], b: [i32; 2], times: i32) -> [i32; 2] {
    [0, 1].map(|axis| a[axis] + times * b[axis])
}

#[component]
pub fn FlatView(FlatProps { flat, send, language }: &FlatProps) -> Html {
    language.enter();
    let (root, grip): (_, Rc<RefCell<Option<Grip>>>) = (use_node_ref(), use_mut_ref(|| None));
    let (page, size, is_live) = (&flat.page, flat.page.size, flat.can_move);
    let place = flat.place.unwrap_or_default().map(|it| it as i32);
    // A tap away from the window puts the window's middle on that tile.
    let half_window = page.floor.window().map(|it| (it as i32 - 1) / 2);
    let centring = plus(page.corner.map(|it| it as i32), half_window, -1);

    // A finger on the floor must be free to scroll the page, so a finger can drag only the window itself.
    let onpointerdown = {
        let (root, grip) = (root.clone(), grip.clone());
        move |event: PointerEvent| {
            let is_on_window = dom::closest(&event, ".handle").is_some();
            let cell = cell_under(&event, &root, size).filter(|_| is_live && event.button() == 0);
            let is_following = is_on_window || event.pointer_type() != "touch";
            let offset = |cell| if is_on_window { plus(place, cell, -1) } else { centring };
            *grip.borrow_mut() = cell.map(|cell| Grip {
                offset: offset(cell),
                is_following,
                last: place,
                has_moved: false,
            });
            if let Some(root) = root.cast::<Element>() {
                let _ = root.set_pointer_capture(event.pointer_id());
            }
        }
    };
    let follow = |is_release: bool| {
        let (root, grip, send) = (root.clone(), grip.clone(), send.clone());
        move |event: PointerEvent| {
            let Some((mut held, cell)) = grip.take().zip(cell_under(&event, &root, size)) else {
                return;
            };
            let to = plus(cell, held.offset, 1);
            if to != held.last && (held.is_following || is_release) {
                let action = Action::Move(to);
                send.emit(if held.has_moved { Command::continuing(action) } else { action.into() });
                (held.last, held.has_moved) = (to, true);
            }
            *grip.borrow_mut() = (!is_release).then_some(held);
        }
    };
    let (onpointermove, onpointerup) = (follow(false), follow(true));
    let onpointercancel = move |_| *grip.borrow_mut() = None;
    let send = send.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let way = match event.key().as_str() {
            "ArrowUp" => [-1, 0],
            "ArrowDown" => [1, 0],
            "ArrowLeft" => [0, -1],
            "ArrowRight" => [0, 1],
            _ => return,
        };
        if is_live && dom::is_plain(&event) {
            dom::claim(&event);
            let distance = if event.shift_key() { 8 } else { 1 };
            send.emit(Action::Move(plus(place, way, distance)).into());
        }
    };

    let label = match flat.place.filter(|_| is_live) {
        Some([row, col]) => t!(movable_floor, row = row.to_string(), col = col.to_string()),
        None => t!(the_floor),
    };
    let floor = html! {
            <div ref={root} class={classes!("layers", flat.candidates.is_some().then_some("veiled"), is_lettered(page).then_some("lettered"))}
                tabindex={is_live.then_some("0")} role={if is_live { "application" } else { "img" }} aria-label={label}
                {onpointerdown} {onpointermove} {onpointerup} {onpointercancel} {onkeydown}>
                {memo(page.clone(), tiles)}
                <svg class="over" viewBox={view_box(page)} aria-hidden="true">
                    {flat.candidates.as_ref().map(|points| candidates(page, points))}
                    {flat.place.filter(|_| flat.is_window_drawn).map(|place| window(page, place))}
                </svg>
            </div>
    };
    html! {
        <div class="flat">
            {magnifier(size[1] > MOST_RULED, t!(common::enlarge), floor)}
            <p class="caption">{sentence(&caption(page))}</p>
        </div>
    }
}

fn view_box(page: &Page) -> String {
    format!("0 0 {} {}", page.size[1], page.size[0])
}

fn tiles(page: &Page) -> Html {
    let [rows, cols] = page.size;
    let colours = Vec::from_iter(page.places().map(|place| page.floor.cell(place)));
    let side = (620 / cols).min(400 / rows).clamp(2, 64);
    let width = cols * side;
    html! {
        <svg class="tiling" viewBox={view_box(page)} width={width.to_string()} aria-hidden="true">
            {mosaic(&colours, cols, page.floor.k())}
            if cols <= MOST_RULED { {path("rules", rules(rows, cols))} }
            if is_lettered(page) { {lettering(&colours, page.size, side)} }
        </svg>
    }
}

fn is_lettered(page: &Page) -> bool {
    page.is_whole_floor() && page.size.iter().all(|&side| side <= MOST_LETTERED)
}

/// The digits and the numbers, in hundredths of a tile. A tile is at most `side` pixels across.
fn lettering(colours: &[u8], [rows, cols]: [usize; 2], side: usize) -> Html {
    let size = 1750 / side as i32;
    let middle = |at: usize| 100 * at as i32 + 50;
    let text = |class: Classes, (x, y): Point, text: String| {
        html! { <text {class} x={x.to_string()} y={y.to_string()}>{text}</text> }
    };
    let digit = |(at, &colour): (usize, &u8)| {
        let letter = char::from_digit(colour.into(), 36).map(String::from).unwrap_or_default();
        text(paint(colour), (middle(at % cols), middle(at / cols)), letter)
    };
    let number = |point, at: usize| text(classes!("number"), point, at.to_string());
    html! {
        <g class="lettering" transform="scale(.01)" font-size={size.to_string()} translate="no">
            {for colours.iter().enumerate().map(digit)}
            {for (0..rows).map(|row| number((-size * 3 / 4, middle(row)), row))}
            {for (0..cols).map(|col| number((middle(col), -size * 3 / 4), col))}
        </g>
    }
}

/// A dot on each place that still fits. On a large page, the fewer they are the larger they are drawn.
fn candidates(page: &Page, points: &[Point]) -> Html {
    let [rows, cols] = page.size;
    let class = match rows * cols / points.len().max(1) {
        // A dot would hide the tile's digit, so it is moved to the corner.
        _ if is_lettered(page) => {
            let corners = path("dots", dots(points.iter().copied()));
            return html! { <g transform="translate(.2 .2)">{corners}</g> };
        }
        _ if cols <= MOST_RULED => "dots",
        ..64 => "dots fine",
        64..1024 => "dots sparse",
        _ => "dots rare",
    };
    html! { <g transform="translate(.5 .5)">{path(class, dots(points.iter().copied()))}</g> }
}

/// The window, and its copies one floor up and to the left, whose ends show when it wraps.
fn window(page: &Page, place: [usize; 2]) -> Html {
    let ([rows, cols], [height, width]) =
        (page.floor.window(), page.floor.size().map(|it| it as i32));
    let [y, x] = [0, 1].map(|axis| (place[axis] - page.corner[axis]) as i32);
    let copies = [(x, y), (x - width, y), (x, y - height), (x - width, y - height)];
    let seen = copies.into_iter().filter(|&(x, y)| x + cols as i32 > 0 && y + rows as i32 > 0);
    let outline: String = seen.map(|(x, y)| format!("M{x} {y}h{cols}v{rows}h-{cols}z")).collect();
    // On a large page the window is a speck, so a ring round it shows where it is and gives a grip.
    let radius = (page.size[1] / 14).max(rows).max(cols);
    let ring = (page.size[1] > MOST_RULED).then(|| {
        let (x, y) = (x + cols as i32 / 2, y + rows as i32 / 2);
        format!(
            "M{x} {y}m-{radius} 0a{radius} {radius} 0 1 0 {0} 0a{radius} {radius} 0 1 0-{0} 0",
            2 * radius
        )
    });
    html! {
        <>
            {path("sights", format!("M{x} {y}V0M{x} {y}H0"))}
            <g class={classes!("handle", ring.is_some().then_some("ringed"))} data-target={WINDOW.named("floor")}>
                {path("casing", outline.clone() + ring.as_deref().unwrap_or_default())}
                {path("core", outline + ring.as_deref().unwrap_or_default())}
            </g>
        </>
    }
}

fn caption(page: &Page) -> Text {
    let [rows, cols] = page.floor.size().map(|it| it.to_string());
    if page.is_whole_floor() {
        return t!(whole_floor, rows, cols);
    }
    let [top, left] = page.corner.map(|it| it.to_string());
    let last = |axis: usize| (page.corner[axis] + page.size[axis] - 1) % page.floor.size()[axis];
    let [bottom, right] = [0, 1].map(|axis| last(axis).to_string());
    t!(page, top, bottom, left, right, rows, cols)
}
