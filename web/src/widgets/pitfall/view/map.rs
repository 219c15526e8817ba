//! All 255 rooms at once.

use std::rc::Rc;

use plainsight_core::pitfall::Room;
use plainsight_words::{Language, t};

use yew::prelude::*;

use super::thumbnail::thumbnail;
use crate::{
    frame::{Sender, View},
    parts::{
        aria_bool,
        cursor::{tabindex, use_cursor},
        memo,
        scroll::use_scroll_to,
        sentence,
    },
    widgets::pitfall::{
        atlas::{Atlas, Stretch, Tile, Visit},
        narration,
        picture::ROOM,
        state::Action,
        words,
    },
};

impl View for Atlas {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        atlas(self, send)
    }
}

pub fn atlas(atlas: &Atlas, send: &Sender) -> Html {
    html! {
        <div class="atlas">
            {atlas.filters.as_ref().map(|it| it.view(send))}
            <Map atlas={atlas.clone()} {send} />
            <p class="note">{sentence(&atlas.tiles.note)}</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MapProps {
    atlas: Atlas,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

/// A tile, with the marks that change from step to step.
#[derive(Clone, Copy, PartialEq)]
struct Marked {
    index: usize,
    tile: Tile,
    visit: Option<Visit>,
    is_here: bool,
    /// It is `None` if the map cannot be clicked.
    is_tab_stop: Option<bool>,
}

#[component]
fn Map(MapProps { atlas, send, language }: &MapProps) -> Html {
    language.enter();
    let Atlas { here, is_live, .. } = *atlas;
    let visit = is_live.then(|| send.reform(|index| Action::Visit(Room::at(index)).into()));
    let cursor = use_cursor(visit.unwrap_or_default());
    use_scroll_to(&cursor.root, here.map(|index| format!("[data-at='{index}']")));
    let tab_stop = cursor.at.or(here).unwrap_or(0);
    let mark = |(index, &tile): (usize, &Tile)| Marked {
        index,
        tile,
        visit: atlas.trail.get(index).copied().flatten(),
        is_here: here == Some(index),
        is_tab_stop: is_live.then_some(index == tab_stop),
    };
    let tiles: Vec<_> = atlas.tiles.all.iter().enumerate().map(mark).collect();

    // A step changes two tiles. Redrawing their batches is quicker than comparing all 255.
    let batch = |tiles: &[Marked]| {
        memo(tiles.to_vec(), |tiles| tiles.iter().map(|&it| memo(it, tile)).collect())
    };
    let class = classes!("map", "scroller", atlas.fades_unvisited.then_some("routed"));
    html! {
        <div ref={cursor.root} {class} role="listbox" aria-label={t!(rooms)} tabindex={(!is_live).then_some("0")}
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            {for tiles.chunks(15).map(batch)}
        </div>
    }
}

fn tile(&Marked { index, tile, visit, is_here, is_tab_stop }: &Marked) -> Html {
    let Tile { room, is_picked, lanes } = tile;
    let visit = visit.map(|visit| match visit {
        Visit::Walked => "walked",
        Visit::Tunnelled => "tunnelled",
        Visit::TookTreasure => "taken",
    });
    let class = classes!(
        "tile",
        (!is_picked).then_some("left-out"),
        room.treasure().map(|_| "rich"),
        visit
    );
    let lane = |stretch: Option<Stretch>| {
        let class = stretch.map(|stretch| match stretch {
            Stretch::Start => "from",
            Stretch::Middle => "through",
            Stretch::End => "to",
        });
        html! { <i {class} /> }
    };
    let (scene, object) = (narration::scene(room), narration::object(room));
    html! {
        <div {class} role="option" aria-selected={aria_bool(is_here)} data-at={index.to_string()}
            data-target={ROOM.named(index + 1)} tabindex={is_tab_stop.map(tabindex)}>
            {memo(room, |&room| thumbnail(room))}
            <span class="label" translate="no"><b>{index}</b>{" "}<span>{format!("{:02X}", room.byte())}</span></span>
            <span class="unseen">{t!(tile, picked = is_picked, scene, object)}</span>
            if let Some(lanes) = lanes { <span class="lanes">{for lanes.map(lane)}</span> }
        </div>
    }
}
