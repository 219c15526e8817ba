//! Draws the cube or its lines, with a card for each pattern.

use std::rc::Rc;

use plainsight_core::board::Coin;
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    options::{HIGHEST, IN_A_LINE, Layout},
    picture::{Card, Key, Lattice, Leg, PATTERN, Picture, SQUARE},
    places::{INNER, Places},
    solid::{CORNER_MOVES, CUBE_MOVES, Scenery, edges, girders, hue, scenery, travel},
    update::Action,
    words,
};
use crate::{
    frame::{Button, Sender, View},
    parts::{
        Icon, coin,
        cursor::{tabindex, use_cursor},
        geometry::{Point, arrow, dots, translate},
        marks::{brackets, corner_star, flip_ring, key_entry, star_shape},
        memo, path, sentence,
    },
};

pub const STYLE: &str = concat!(
    include_str!("../../parts/marks.css"),
    include_str!("../relay/style.css"),
    include_str!("style.css")
);

const WIDTH: i32 = 600;
/// The size of type in the drawing, whatever the zoom.
const TYPE: i32 = 22;
/// The room for numbers and arrows under a single line.
const UNDER_A_LINE: i32 = 90;

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <>
                <div class="rung">
                    if let Some(lattice) = &self.lattice { <LatticeView {lattice} {send} /> }
                    if let Some(cards) = &self.cards {
                        <div class="cards">
                            {for cards.iter().map(|it| html! { <key={it.weight}>{memo(it.clone(), card)}</> })}
                        </div>
                    }
                </div>
                {self.key.clone().map(|it| memo(it, key))}
            </>
        }
    }
}

fn key(key: &Key) -> Html {
    let entry = |mark, text: Option<&Text>| text.map(|it| key_entry(mark, sentence(it)));
    html! {
        <p class="key">
            {entry(star_shape(), Some(&key.magic))}
            {entry(brackets("named"), key.sum.as_ref())}
            {entry(flip_ring(), key.flip.as_ref())}
        </p>
    }
}

/// The scale, in thousandths, that fits a picture into a frame.
fn fit(picture: Point, frame: Point) -> i32 {
    (1000 * frame.0 / picture.0).min(1000 * frame.1 / picture.1)
}

fn scale(thousandths: i32) -> String {
    format!("scale({}.{:03})", thousandths / 1000, thousandths % 1000)
}

/// The scale at which a shape fills its frame, and the shift that centres it.
fn framing(places: Places, height: i32) -> (i32, Point) {
    // The cube keeps one size as it is turned.
    let extent = if places.is_cube() { (510, 510) } else { places.extent(0..HIGHEST) };
    let (left, above) = places.margin();
    let below = if places.is_unrolled() && !places.is_product() { UNDER_A_LINE } else { 0 };
    let zoom = fit((extent.0 + left + 16, extent.1 + above + below + 16), (WIDTH, height));
    (zoom.min(960), (left / 2, (above - below) / 2))
}

/// Whether the latest change was to roll or unroll the shape, which is done a move at a time.
#[hook]
fn use_rolling(lattice: &Rc<Lattice>) -> bool {
    let latest = use_mut_ref(|| (lattice.clone(), false));
    let mut latest = latest.borrow_mut();
    if latest.0 != *lattice {
        let (was, now) = (latest.0.places, lattice.places);
        *latest = (lattice.clone(), was.dimension == now.dimension && was.layout != now.layout);
    }
    latest.1
}

#[derive(PartialEq, Properties)]
struct LatticeProps {
    lattice: Rc<Lattice>,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn LatticeView(LatticeProps { lattice, send, language }: &LatticeProps) -> Html {
    language.enter();
    let (places, size) = (lattice.places, lattice.coins.len());
    let cursor = use_cursor(send.reform(|square| Action::Tap(square).into()));
    let is_rolling = use_rolling(lattice);
    let tab_stop = cursor.at.filter(|&at| at < size).unwrap_or(0);

    // The view draws back before the coins spread out, and comes in again as they close up.
    let height = [230, 340, 450, 290, 520, 550][places.dimension as usize - 1];
    let solid = framing(places.laid(Layout::Natural), height).0;
    let (zoom, shift) = framing(places, height);
    let far =
        if places.is_unrolled() { fit(places.widest(), (WIDTH, height)).min(solid) } else { solid };
    let font = 1000 * TYPE / zoom;

    let cube = |first: usize| {
        let corner = |square| {
            travel(places.inner(square), CORNER_MOVES, corner(lattice, square, tab_stop, font))
        };
        let content = html! {
            if first < size {
                {memo(Scenery { places, first, lit: lattice.lit }, scenery)}
                <g>{for (first..first + 8).map(corner)}</g>
            }
        };
        travel(places.outer(first), CUBE_MOVES, content)
    };
    let turn = |name, action| Button::tool(Icon::Leap, t!(turn), action).named(name).view(send);
    let class = classes!(
        "lattice",
        places.is_unrolled().then_some("unrolled"),
        places.is_product().then_some("product"),
        is_rolling.then_some("rolling"),
        lattice.is_holding_star.then_some("holding"),
    );
    html! {
        <div {class} ref={cursor.root} onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            <svg viewBox={format!("-{} -{} {WIDTH} {height}", WIDTH / 2, height / 2)} role="group" aria-label={t!(coins)}>
                {memo((), |()| coin::faces())}
                <g class="move lift" transform={scale(far)} font-size={font.to_string()}>
                    <g class="move close" transform={format!("{} {}", scale(1000 * zoom / far), translate(shift))}>
                        {memo(places, girders)}
                        <g>{for (0..1 << HIGHEST).step_by(8).map(cube)}</g>
                        <g class="marks" aria-hidden="true">{for lattice.legs.iter().map(|it| leg(places, it))}</g>
                    </g>
                </g>
            </svg>
            if places.is_cube() && lattice.is_live {
                <div class="accessory">{turn(t!(turn_left), Action::TurnLeft)}{turn(t!(turn_right), Action::TurnRight)}</div>
            }
        </div>
    }
}

fn corner(lattice: &Lattice, square: usize, tab_stop: usize, font: i32) -> Html {
    let Some(&side) = lattice.coins.get(square) else { return Html::default() };
    let (places, is_live, is_magic) = (lattice.places, lattice.is_live, square == lattice.magic);
    let lit = lattice.lit.filter(|weight| square & weight != 0);
    let class = classes!("cell", lit.map(hue), (lit != lattice.lit).then_some("faded"));
    let name = t!(square, number = square, is_heads = side == Coin::Heads, is_magic);
    let number = if places.is_unrolled() && !places.is_product() { (0, 74) } else { (-30, 30) };
    html! {
        <g {class} part="square" data-square={square.to_string()} data-target={SQUARE.named(square)}
            role={if is_live { "button" } else { "img" }} aria-label={name}
            data-at={is_live.then(|| square.to_string())} tabindex={is_live.then(|| tabindex(square == tab_stop))}>
            <circle class="halo" r={if lit.is_some() { "46" } else { "37" }} />
            <circle class="seat" r="48" />
            {coin::coin(side, None)}
            <g class="marks" aria-hidden="true">
                if lattice.sum == Some(square) { {brackets("named")} }
                if lattice.flip == Some(square) { {flip_ring()} }
                if is_magic { {corner_star()} }
                if lattice.has_labels && places.dimension <= 4 {
                    <g class="number move land" transform={translate(number)}>
                        <circle r={(font * 2 / 3).to_string()} /><text>{square}</text>
                    </g>
                }
            </g>
        </g>
    }
}

fn leg(places: Places, leg: &Leg) -> Html {
    let ((x, y), (to_x, to_y)) = (places.whole(leg.from), places.whole(leg.to));
    // In a single line the arrow goes beneath the coins and their numbers.
    let d = AttrValue::from(if places.is_unrolled() && !places.is_product() {
        let bow = -(2 + 2400 / (to_x - x).abs()) * (to_x - x).signum();
        arrow((x, y + 96), (to_x, to_y + 96), bow, 8, 20)
    } else {
        arrow((x, y), (to_x, to_y), 10, 42, 20)
    });
    let key = format!("{} {} {}", leg.from, leg.to, places.is_unrolled());
    let class = classes!("leg", leg.weight.map_or("gap", hue));
    html! { <g {key} {class}>{path("under", d.clone())}{path("over", d.clone())}</g> }
}

/// The small picture on a card turns and unrolls with the coins.
fn card(card: &Card) -> Html {
    let Card { places, weight, .. } = *card;
    let half = |is_x: bool| {
        dots((0..1 << HIGHEST).filter(|it| (it & weight != 0) == is_x).map(|it| places.whole(it)))
    };
    let class = classes!("card", hue(weight), card.is_current.then_some("present"));
    html! {
        <div {class} data-target={PATTERN.named(card.number)}>
            <p>{sentence(&card.heading)}</p>
            <svg viewBox="-60 -36 120 72" aria-hidden="true">
                <g class="move" transform={scale(fit(places.extent(0..HIGHEST), (120, 72)).min(240))}>
                    if places.dimension <= IN_A_LINE && !places.is_unrolled() { {edges(places, INNER)} }
                    {path("noughts", half(false))}{path("crosses", half(true))}
                </g>
            </svg>
            <p><b>{sentence(&card.count)}</b></p>
        </div>
    }
}
