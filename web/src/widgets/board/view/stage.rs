//! Lays out the board's panels, and follows the coin that is pointed at.

use std::rc::Rc;

use plainsight_core::board::Square;
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{cards, cast, geometry, grid::GridView, sum};
use crate::{
    frame::{Sender, View},
    parts::{memo, sentence},
    widgets::board::{
        picture::{Curtain, Picture},
        words,
    },
};

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! { <Stage picture={self.clone()} {send} /> }
    }
}

impl View for Curtain {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        html! { <p class={if self.is_short { "curtain short" } else { "curtain" }}>{t!(no_peeking)}</p> }
    }
}

#[derive(PartialEq, Properties)]
struct StageProps {
    picture: Rc<Picture>,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Stage(StageProps { picture, send, language }: &StageProps) -> Html {
    language.enter();
    let pointed = use_state_eq(|| None::<Square>);
    let point = use_callback(pointed.setter(), |square, pointed| pointed.set(square));
    let preview = pointed.and_then(|square| picture.preview(square));

    let Picture { shape, rule, grid, cards, cast, sum, has_hint, .. } = &**picture;
    let is_stacked = cards::are_stacked(picture);
    let has_working = cards.is_some() || sum.is_some();
    let is_beside = sum.is_some() || cards.as_ref().is_some_and(|it| it.has_pictures);
    let class = classes!(
        "stage",
        (grid.is_some() && has_working && !is_stacked).then_some("both"),
        (geometry::is_flat(*shape) || !is_beside).then_some("flat"),
        is_stacked.then_some("stacked"),
        cards.as_ref().is_some_and(|it| it.cards.len() > 6).then_some("many"),
        sum.is_some().then_some("xor"),
    );
    let pointed = preview.map(|it| rule.signature(it.coin));
    let hint = preview.map_or(Text::verbatim(""), |it| it.text(rule));
    html! {
        <div {class}>
            if let Some(grid) = grid { <GridView {grid} {preview} {point} {send} /> }
            if has_working || cast.is_some() {
                <div class="side">
                    if let Some(cards) = cards { {cards::cards(picture, cards, preview, send)} }
                    if let Some(it) = sum { {memo((it.clone(), pointed), |(it, pointed)| sum::sum(it, *pointed))} }
                    if let Some(it) = cast { {memo(it.clone(), cast::cast)} }
                    if *has_hint { <p class="hint" aria-live="polite">{sentence(&hint)}</p> }
                </div>
            }
        </div>
    }
}
