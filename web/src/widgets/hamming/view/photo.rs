//! The picture that the message is hidden in, and the count of its changes.

use plainsight_core::hamming::hiding::{
    SIDE,
    sample::{self, HEIGHT, PALETTE, WIDTH},
};
use plainsight_words::t;
use yew::prelude::*;

use super::geometry::hex;
use crate::{
    frame::{Command, Sender},
    parts::{dom, geometry::percent, memo, path, raster::runs, slot},
    widgets::hamming::{
        picture::{BLOCK, CHANGES, Photo, Tally},
        words,
    },
};

pub fn photo(photo: &Photo, send: &Sender) -> Html {
    let send = send.clone();
    let onclick = photo.is_live.then_some(move |event: MouseEvent| {
        let step = dom::closest(&event, "[data-step]").and_then(|it| it.get_attribute("data-step"));
        if let Some(step) = step.and_then(|it| it.parse().ok()) {
            send.emit(Command::go_to(step));
        }
    });
    let dots: String =
        photo.changes.iter().map(|at| format!("M{}.5 {}.5h0", at % WIDTH, at / WIDTH)).collect();
    html! {
        <svg class={classes!("photo", photo.is_live.then_some("live"))} viewBox={format!("0 0 {WIDTH} {HEIGHT}")}
            role="img" aria-label={t!(photo, blocks = photo.blocks, block = photo.block + 1)} {onclick}>
            {memo((), |()| painting())}
            {memo((photo.blocks, !photo.changes.is_empty()), blocks)}
            {path("dot-rims", dots.clone())}{path("dots", dots)}
            {path("lens-rim", outline(photo.block))}{path("lens", outline(photo.block))}
        </svg>
    }
}

/// The grain and the changes are a few levels in 255, which no screen shows, so only the paints are drawn.
fn painting() -> Html {
    let paints = runs(&sample::paints(), WIDTH, PALETTE.len()).into_iter().zip(PALETTE);
    html! { <g class="painting">{for paints.map(|(d, colour)| html! { <path {d} stroke={hex(colour)} /> })}</g> }
}

fn blocks(&(count, are_ruled): &(usize, bool)) -> Html {
    let block = |at| html! { <path d={outline(at)} data-step={(at + 1).to_string()} data-target={BLOCK.named(at + 1)} /> };
    html! { <g class={classes!("blocks", are_ruled.then_some("ruled"))}>{for (0..count).map(block)}</g> }
}

fn outline(block: usize) -> String {
    let (x, y) = (block * SIDE % WIDTH, block * SIDE / WIDTH * SIDE);
    format!("M{x} {y}h{SIDE}v{SIDE}H{x}z")
}

pub fn tally(&Tally { changed, plain }: &Tally) -> Html {
    let bar = |name: &'static str, label, count: usize| {
        html! {
            <div class={name} data-target={CHANGES.named(name)}>
                <span>{label}</span>{" "}<b>{slot(count.to_string())}</b>
                <svg aria-hidden="true"><rect height="100%" rx="3" width={percent(count as u64, changed.max(plain) as u64)} /></svg>
            </div>
        }
    };
    html! {
        <div class="tally">
            <p>{t!(pixels_changed)}</p>
            {bar("trick", t!(by_trick), changed)}
            {bar("plain", t!(by_plain), plain)}
        </div>
    }
}
