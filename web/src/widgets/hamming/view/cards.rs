//! The patterns as small boards, each with its count.

use plainsight_core::board::Shape;
use plainsight_words::{Text, t};
use yew::prelude::*;

use super::geometry::{self, UNIT, hue, outline};
use crate::{
    frame::Sender,
    parts::{aria_bool, path, sentence, slot},
    widgets::hamming::{
        picture::{Card, PATTERN},
        words,
    },
};

pub fn cards(shape: Shape, cards: &[Card], send: &Sender) -> Html {
    let class = classes!(
        "cards",
        (cards.len() > 7).then_some("many"),
        (cards.len() == 5).then_some("four")
    );
    html! {
        if !cards.is_empty() {
            <div {class} role="group" aria-label={t!(patterns)}>{for cards.iter().map(|it| card(shape, it, send))}</div>
        }
    }
}

fn card(shape: Shape, card: &Card, send: &Sender) -> Html {
    let &Card { pattern, count, is_laid, .. } = card;
    let odd = count.is_some_and(|it| it % 2 == 1);
    let class = classes!(
        "card",
        pattern.map_or("total", hue),
        is_laid.then_some("on"),
        odd.then_some("odd")
    );
    let name = pattern.map_or(t!(whole_block), |it| t!(pattern, pattern = it.number()));
    let label = count.map_or(name.clone(), |count| t!(card, name, count, odd));
    let parity = count.map_or(Text::verbatim(""), |_| t!(parity, odd));
    let target = pattern.map_or(PATTERN.named("all"), |it| PATTERN.named(it.number()));
    let face = html! {
        <span class="face" role="img" aria-label={label} data-target={target}>
            if let Some(pattern) = pattern {
                <span class="badge">{pattern.number()}</span>
                <svg class="mini" viewBox={format!("0 0 {} {}", shape.cols() * UNIT, shape.rows() * UNIT)}>
                    {path("pale", geometry::whole(shape))}{path("stripes", outline(pattern.x()))}
                </svg>
            } else {
                <span class="all">{t!(all)}</span>
            }
            <span class="caption">
                <b>{slot(count.map_or("?".into(), |it| it.to_string()))}</b>
                {sentence(&parity)}
                if pattern.is_some() && count.is_some() {
                    <span class="half" translate="no">{if odd { "→ X" } else { "→ o" }}</span>
                }
            </span>
        </span>
    };
    match card.press.clone() {
        Some(press) => html! {
            <button type="button" {class} aria-pressed={aria_bool(is_laid)} onclick={send.reform(move |_| press.clone())}>{face}</button>
        },
        None => html! { <div {class}>{face}</div> },
    }
}
