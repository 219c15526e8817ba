//! A cycle as a ring of tiles about the origin. It starts at the top, and runs clockwise.

use plainsight_core::debruijn::Alphabet;
use plainsight_words::{Language, t};
use yew::prelude::*;

use super::{tiles::paint, words};
use crate::parts::{
    cursor::{Choose, tabindex, use_cursor},
    geometry::{polar, rotate},
    path,
    target::Target,
};

pub const OUTER: i32 = 1000;
pub const INNER: i32 = 790;

/// On a longer ring there is no room for the tiles' letters.
pub const MOST_LETTERED: usize = 64;

/// The band between two radii, over `count` of the ring's `length` places from `first` on.
pub fn sector([inner, outer]: [i32; 2], first: usize, count: usize, length: usize) -> String {
    // Each side is two arcs, since one arc cannot make a whole turn.
    let at = |radius, half| {
        let (x, y) = polar(radius, 2 * first + half * count.min(length), 2 * length);
        format!("{x} {y}")
    };
    let arc = |radius, sweep, half| format!("A{radius} {radius} 0 0 {sweep} {}", at(radius, half));
    let (there, back) =
        (arc(outer, 1, 1) + &arc(outer, 1, 2), arc(inner, 0, 1) + &arc(inner, 0, 0));
    format!("M{}{there}L{}{back}z", at(outer, 0), at(inner, 2))
}

/// The frame round a window. `first` may count past `length`, so that the frame never spins back.
pub fn window(first: u64, n: usize, length: usize) -> Html {
    let outline = sector([INNER - 34, OUTER + 34], 0, n, length);
    html! {
        <g class="window" transform={rotate(first, length as u64)}>
            {path("casing", outline.clone())}{path("core", outline)}
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct TilesProps {
    /// A place that is `None` is drawn empty.
    pub symbols: Vec<Option<u8>>,
    pub alphabet: Alphabet,
    /// The kind of thing that a tile is in this widget. Each is named by its position.
    pub target: Target,
    /// Called with the place that the reader picks, if they may.
    #[prop_or_default]
    pub choose: Option<Choose>,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn Tiles(props: &TilesProps) -> Html {
    props.language.enter();
    let cursor = use_cursor(props.choose.clone().map(|it| it.0).unwrap_or_default());
    let (length, is_live) = (props.symbols.len(), props.choose.is_some());
    let stop = cursor.at.filter(|&at| at < length).unwrap_or(0);
    let size = (5200 / length).min(130).to_string();
    let tile = |(at, symbol): (usize, &Option<u8>)| {
        let letter = props.alphabet.write(symbol.as_slice());
        let (x, y) = polar((INNER + OUTER) / 2, 2 * at + 1, 2 * length);
        html! {
            <g class={symbol.map_or_else(|| "blank".into(), paint)} data-at={at.to_string()}
                data-target={props.target.named(at)}
                role={is_live.then_some("button")} tabindex={is_live.then(|| tabindex(at == stop))}
                aria-label={is_live.then(|| t!(position_holds, at, letter = &letter).to_string())}>
                {path("", sector([INNER, OUTER], at, 1, length))}
                if length <= MOST_LETTERED { <text x={x.to_string()} y={y.to_string()}>{letter.clone()}</text> }
            </g>
        }
    };
    html! {
        <g class="tiles" font-size={size} ref={cursor.root} onclick={cursor.onclick}
            onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            {for props.symbols.iter().enumerate().map(tile)}
        </g>
    }
}
