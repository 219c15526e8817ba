//! Lays out the floor, the enlarged window and the doughnut.

mod doughnut;
mod floor;
mod sheet;

use std::rc::Rc;

use plainsight_words::{Language, t};
use yew::prelude::*;

use super::{
    picture::{Lens, Picture, TILE, WINDOW},
    state::Action,
    words,
};
use crate::{
    frame::{Sender, View},
    parts::{
        cursor::{tabindex, use_cursor},
        memo, sentence,
    },
    widgets::windows::tiles::paint,
};

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <div class="room">
                if let Some(flat) = &self.flat { <floor::FlatView {flat} {send} /> }
                if self.lens.is_some() || self.doughnut.is_some() {
                    <div class="aside">
                        if let Some(lens) = self.lens.clone() { <LensView {lens} {send} /> }
                        {self.doughnut.clone().map(|data| memo(data, doughnut::doughnut))}
                    </div>
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct LensProps {
    lens: Lens,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn LensView(LensProps { lens, send, language }: &LensProps) -> Html {
    language.enter();
    let (tiles, cols, can_paint) = (&lens.tiles, lens.cols, lens.can_paint);
    let choose = can_paint.then(|| send.reform(|at| Action::Paint(at).into()));
    let cursor = use_cursor(choose.unwrap_or_default());
    let tab_stop = cursor.at.filter(|&at| at < tiles.len()).unwrap_or(0);
    let tile = |(at, colour): (usize, &Option<u8>)| {
        let letter = colour.and_then(|it| char::from_digit(it.into(), 36)).unwrap_or('?');
        let label = || t!(tile, row = at / cols + 1, col = at % cols + 1, letter).to_string();
        html! {
            <span class={colour.map_or_else(|| "blank".into(), paint)} data-at={at.to_string()} data-target={TILE.named(at)}
                role={can_paint.then_some("button")} tabindex={can_paint.then(|| tabindex(at == tab_stop))}
                aria-label={can_paint.then(label)}>{letter}</span>
        }
    };
    let tiles = Vec::from_iter(tiles.iter().enumerate().map(tile));
    html! {
        <div class="lens">
            <div class="panes" role="group" aria-label={t!(the_window)} translate="no" data-target={WINDOW.named("enlarged")}
                ref={cursor.root} onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
                {for tiles.chunks(cols).map(|row| html! { <div>{for row.iter().cloned()}</div> })}
            </div>
            <p class="caption">{sentence(&if can_paint { t!(tap_to_paint) } else { t!(the_window) })}</p>
        </div>
    }
}
