//! Every state of a small register, drawn as the rings that steps go round, clockwise from the top.

use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{
    picture::{RING, Ring, Rings, STATE},
    words,
};
use crate::parts::{geometry::rotate, memo, path};

pub fn rings(Rings { label, rings }: &Rings) -> Html {
    html! {
        <div class="rings" role="img" aria-label={label} translate="no">
            {for rings.iter().map(|it| memo(it.clone(), ring))}
        </div>
    }
}

fn ring(&Ring { least, length, width, ref names, here }: &Ring) -> Html {
    let is_named = !names.is_empty();
    let radius = match is_named {
        true => (14 + length * 5).min(116),
        false if length == 1 => 20,
        false => (8 + length * 2).min(16 + length.isqrt() * 7),
    };
    let side = 2 * (radius + if is_named { 8 * width + 8 } else { 9 });
    // A lone state has its one name above it, so it needs no room at the sides.
    let across = if is_named && length == 1 { (2 * radius + 8).max(9 * width) } else { side };
    // Turning there and back again moves a thing round the ring and keeps it upright.
    let at = |index: usize, radius: usize| {
        let turn = index * 360_000 / length;
        let degrees = format!("{}.{:03}", turn / 1000, turn % 1000);
        format!("rotate({degrees})translate(0 -{radius})rotate(-{degrees})")
    };
    let name = |(index, state): (usize, &u128)| {
        let class = (here == Some(index)).then_some("here");
        // On a crowded ring every other name is inside. If two alike must meet, they do so at the side.
        let is_past_meeting = length % 2 == 1 && index > length / 4;
        let is_inside = length > 16 && (index + usize::from(is_past_meeting)) % 2 == 1;
        let gap = 4 * width + 8;
        let transform = at(index, if is_inside { radius - gap } else { radius + gap });
        html! { <text {class} {transform} data-target={STATE.named(state)}>{format!("{state:0width$b}")}</text> }
    };
    let track = AttrValue::from(format!(
        "M0 -{radius}a{radius} {radius} 0 0 1 0 {0}a{radius} {radius} 0 0 1 0 -{0}",
        2 * radius
    ));
    let class = classes!(
        "ring",
        here.map(|_| "visited"),
        (length > 64).then_some("fine"),
        is_named.then_some("named"),
        (length > 16).then_some("crowded")
    );
    html! {
        <svg {class} data-target={RING.named(least)} viewBox={format!("-{} -{} {across} {side}", across / 2, side / 2)} width={across.to_string()} aria-hidden="true">
            {path("track", track.clone())}
            <path class="beads" d={track} pathLength={length.to_string()} />
            if is_named { <path class="way" d={format!("M-4 -{}l9 5-9 5z", radius + 5)} transform={rotate(1, 2 * length as u64)} /> }
            {for names.iter().enumerate().map(name)}
            if let Some(here) = here { <circle class="marker" r="7" transform={at(here, radius)} /> }
            <text class="length">{if (least, length) == (0, 1) && !is_named { t!(zero) } else { Text::verbatim(length) }}</text>
        </svg>
    }
}
