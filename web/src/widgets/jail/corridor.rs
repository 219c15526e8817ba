//! Draws the row of cells, and listens for taps, drags and keys on it.

use std::rc::Rc;

use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    picture::{CELL, Cell, Contents, Corridor, Role},
    state::Tool,
    update::Action,
    words,
};
use crate::{
    frame::{Button, Sender},
    parts::{Icon, coin, dom, geometry::translate, marks::star_shape, memo, path, sentence},
};

const PITCH: i32 = 80;
/// How many pixels of a drag move the row by one cell, which is about a cell's width on the screen.
const DRAG: i32 = 56;
const PERSON: &str = "M0-44a8 8 0 1 0 1 0zM-11 0v-16q0-10 11-10t11 10V0z";

#[derive(PartialEq, Properties)]
pub struct CorridorProps {
    pub corridor: Rc<Corridor>,
    pub send: Sender,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn CorridorView(props: &CorridorProps) -> Html {
    props.language.enter();
    let CorridorProps { corridor, send, .. } = props;
    let drag = use_drag(send.reform(|cells| Action::Pan(cells).into()));
    let onclick = {
        let (send, has_panned) = (send.clone(), drag.has_panned.clone());
        move |event: MouseEvent| {
            let offset = dom::closest(&event, "[data-at]")
                .and_then(|it| it.get_attribute("data-at")?.parse().ok());
            if let Some(offset) = offset.filter(|_| !*has_panned.borrow()) {
                send.emit(Action::Tap(offset).into());
            }
        }
    };
    let onkeydown = {
        let send = send.clone();
        move |event: KeyboardEvent| {
            if let Some(action) = key(&event) {
                dom::claim(&event);
                send.emit(action.into());
            }
        }
    };

    let pan = |icon, name, cells| Button::icon(icon, name, Action::Pan(cells)).view(send);
    let position =
        html! { <span translate="no">{corridor.position.as_ref().map(Text::to_string)}</span> };
    let picture = html! {
        <svg viewBox="-520 -104 1040 176" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
            {memo((), |()| coin::faces())}
            <g>{for corridor.cells.iter().map(|it| cell(it, corridor.is_live))}</g>
            <rect class="cursor" x="-40" y="-60" width="80" height="104" rx="6" />
        </svg>
    };
    html! {
        <div class={classes!("wing", corridor.is_holding_star.then_some("holding"))}>
            if corridor.is_live {
                <div class="corridor" role="application" aria-label={t!(keys)} tabindex="0" {onclick} {onkeydown}
                    onpointerdown={drag.onpointerdown} onpointermove={drag.onpointermove}>{picture}</div>
                <div class="panning">
                    {pan(Icon::Back, t!(pan_left), -4)}{position}{pan(Icon::Next, t!(pan_right), 4)}
                </div>
            } else {
                <div class="corridor">{picture}</div><div class="panning">{position}</div>
            }
            <p class={if corridor.is_listing_drawn { "listing" } else { "unseen" }}>
                {for corridor.listing.iter().map(|it| html! { <>{sentence(it)}{" "}</> })}
            </p>
        </div>
    }
}

fn key(event: &KeyboardEvent) -> Option<Action> {
    Some(match event.key().as_str() {
        _ if !dom::is_plain(event) => return None,
        " " | "Enter" => Action::Tap(0),
        "ArrowLeft" => Action::Pan(-1),
        "ArrowRight" => Action::Pan(1),
        "ArrowUp" | "+" => Action::Use(Tool::Add),
        "ArrowDown" | "-" => Action::Use(Tool::Remove),
        "m" | "M" => Action::Use(Tool::Target),
        _ => return None,
    })
}

struct Drag {
    onpointerdown: Callback<PointerEvent>,
    onpointermove: Callback<PointerEvent>,
    /// Whether the last press moved the row, and so was no tap.
    has_panned: Rc<std::cell::RefCell<bool>>,
}

#[hook]
fn use_drag(pan: Callback<i32>) -> Drag {
    let (anchor, has_panned) = (use_mut_ref(|| 0), use_mut_ref(|| false));
    let onpointerdown = {
        let (anchor, has_panned) = (anchor.clone(), has_panned.clone());
        Callback::from(move |event: PointerEvent| {
            anchor.replace(event.client_x());
            has_panned.replace(false);
        })
    };
    let moved = has_panned.clone();
    let onpointermove = Callback::from(move |event: PointerEvent| {
        let cells = (*anchor.borrow() - event.client_x()) / DRAG;
        if event.buttons() == 1 && cells != 0 {
            *anchor.borrow_mut() -= cells * DRAG;
            moved.replace(true);
            pan.emit(cells);
        }
    });
    Drag { onpointerdown, onpointermove, has_panned }
}

/// A cell is keyed by its number, so that it slides when the view pans.
fn cell(cell: &Cell, is_live: bool) -> Html {
    let (class, sign) = match (cell.role, &cell.contents) {
        (None, _) => ("cell", None),
        (Some(Role::Counted), _) => ("cell counted", None),
        (Some(Role::Found), _) => ("cell found", Some(("sign fresh friend", t!(sign_friend)))),
        (_, Contents::Coin(_)) => ("cell entered", Some(("sign fresh you", t!(sign_flip)))),
        _ => ("cell entered", Some(("sign fresh you", t!(sign_you)))),
    };
    let door_size = if cell.door.chars().count() <= 4 { "23" } else { "20" };
    let has_newcomer = cell.role == Some(Role::Entered);
    html! {
        <g key={cell.number.as_str()} {class} transform={translate((PITCH * cell.offset, 0))}
            data-at={is_live.then(|| cell.offset.to_string())} data-target={CELL.named(&cell.number)}>
            <rect class="wall" x="-40" y="-60" width="81" height="104" />
            { match &cell.contents {
                Contents::Coin(side) => html! {
                    <>
                        <rect class="room" x="-38" y="-58" width="76" height="100" rx="8" />
                        <g transform="translate(0 -8) scale(.88)">{coin::coin(*side, None)}</g>
                    </>
                },
                Contents::People(count) => people(*count, None, has_newcomer),
                Contents::Crowd(count) => people(1, Some(count), has_newcomer),
            } }
            <rect class="seat" x="-40" y="-60" width="80" height="130" />
            <text class="door" y="59" font-size={door_size}>{cell.door.clone()}</text>
            if cell.is_target { <g transform="translate(0 -62) scale(.4)">{star_shape()}</g> }
            if let Some((class, words)) = sign { <text {class} y="-91">{words}</text> }
        </g>
    }
}

/// A barred room with people in it, or with one who stands for a crowd. The last may be the sender.
fn people(drawn: i32, crowd: Option<&str>, has_newcomer: bool) -> Html {
    let person = |index: i32| {
        let (row, in_row) = if index < 3 { (0, drawn.min(3)) } else { (1, drawn - 3) };
        let place = (22 * (index % 3) - 11 * (in_row - 1), 39 - 42 * row);
        let class = if has_newcomer && index + 1 == drawn { "person newcomer" } else { "person" };
        html! { <g transform={translate(place)}>{path(class, PERSON)}</g> }
    };
    html! {
        <>
            {path("room", "M-34 40v-72q0-22 34-22t34 22v72z")}
            {path("bars", "M-20-50V40M0-54V40M20-50V40M-34-30h68")}
            {for (0..drawn).rev().map(person)}
            if let Some(count) = crowd { <text class="crowd" y="-20">{format!("×{count}")}</text> }
        </>
    }
}
