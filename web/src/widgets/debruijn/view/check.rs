//! Draws the verdict on the reader's own sequence, and its flaws.

use plainsight_core::debruijn::Alphabet;
use plainsight_words::t;
use yew::prelude::*;

use crate::{
    parts::{path, sentence},
    widgets::{
        debruijn::{
            check::{Finding, FlawedRing, Flaws, Sighting},
            picture::TILE,
            words,
        },
        windows::{
            ring::{self, Tiles},
            tiles,
        },
    },
};

pub fn finding(Finding { is_good, text }: &Finding) -> Html {
    html! {
        <p class={classes!("verdict", is_good.then_some("good"))}>
            <b aria-hidden="true">{if *is_good { "✓" } else { "✗" }}</b>{sentence(text)}
        </p>
    }
}

pub fn flaws(Flaws { alphabet, ring, repeats, missing }: &Flaws) -> Html {
    let sighting = |Sighting { label, symbols, window }: &Sighting| {
        html! { <><p class="caption">{sentence(label)}</p>{tiles::tape(alphabet, symbols, window.clone(), |_| None)}</> }
    };
    html! {
        <div class="pair flaws">
            if let Some(ring) = ring { {wheel(ring, alphabet)} }
            if !repeats.is_empty() || missing.is_some() {
                <div class="evidence">
                    {for repeats.iter().map(sighting)}
                    if let Some(missing) = missing {
                        <p class="caption">{sentence(&t!(missing))}</p>
                        <p class="absent">{tiles::word(alphabet, missing)}</p>
                    }
                </div>
            }
        </div>
    }
}

fn wheel(FlawedRing { symbols, n, frames, caption }: &FlawedRing, alphabet: &Alphabet) -> Html {
    let tiles = Vec::from_iter(symbols.iter().copied().map(Some));
    html! {
        <div class="wheel">
            <svg viewBox="-1140 -1140 2280 2280" role="group" aria-label={t!(ring)} translate="no">
                {path("origin", "M0-1050l-36-70h72z")}
                <Tiles symbols={tiles} alphabet={alphabet.clone()} target={TILE} />
                {for frames.iter().map(|&first| ring::window(first as u64, *n, symbols.len()))}
            </svg>
            <div class="hub"><p class="caption">{sentence(caption)}</p></div>
        </div>
    }
}
