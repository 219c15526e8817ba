//! Draws a de Bruijn figure.

mod check;
mod checklist;
mod compare;
pub mod export;
mod graph;
mod place;
mod scan;
mod working;

use std::rc::Rc;

use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{
    action::Action,
    picture::{KEY, Keys, Picture, Splice, Stage, Walk},
    words,
};
use crate::{
    frame::{Sender, View},
    parts::{memo, sentence},
    widgets::windows::{reason::Explanation, tiles, word_name},
};

pub const STYLE: &str = concat!(
    include_str!("../../windows/style.css"),
    include_str!("../../windows/reason.css"),
    include_str!("../../../parts/zoom.css"),
    include_str!("style.css"),
    include_str!("check.css"),
    include_str!("scan.css")
);

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <>
                if let Some(it) = &self.finding { {check::finding(it)} }
                if let Some(it) = &self.flaws { {memo(it.clone(), check::flaws)} }
                if let Some(it) = &self.scan { {memo((it.clone(), send.clone()), scan::sheet)} }
                {self.comparison.clone().map(|it| memo((it, send.clone()), compare::comparison))}
                {self.stage.as_ref().map(|it| stage(it, send))}
                {self.keys.clone().map(|it| memo((it, send.clone()), keys))}
                if let Some(it) = &self.splice { {splice(it)} }
            </>
        }
    }
}

impl View for Walk {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <div class="pair">
                {self.place.clone().map(|it| memo((it, send.clone()), place::place))}
                {self.graph.clone().map(|it| memo(it, graph::graph))}
            </div>
        }
    }
}

fn stage(stage: &Stage, send: &Sender) -> Html {
    html! {
        <div class={classes!("pair", stage.is_finding.then_some("finding"), stage.is_plain.then_some("plain"))}>
            {stage.place.clone().map(|it| memo((it, send.clone()), place::place))}
            {stage.graph.clone().map(|it| memo(it, graph::graph))}
            {stage.checklist.clone().map(|it| memo(it, checklist::checklist))}
            {stage.reason.clone().map(|it| memo(it, Explanation::view))}
            {stage.working.clone().map(|it| memo(it, working::working))}
        </div>
    }
}

/// The stuck walk with a gap where the loop goes, and under it the walk with the loop.
fn splice(Splice { alphabet, symbols, added }: &Splice) -> Html {
    let line = |label: Text, class| {
        let tile = |(at, &it): (usize, &u8)| {
            tiles::tile(alphabet, it, added.contains(&at).then_some(class))
        };
        html! { <><small>{sentence(&label)}</small>{tiles::row(symbols.iter().enumerate().map(tile))}</> }
    };
    html! { <p class="splice">{line(t!(stuck_walk), "later")}{line(t!(spliced_walk), "added")}</p> }
}

/// A key for each symbol, which shows the word that it would make.
fn keys((keys, send): &(Keys, Sender)) -> Html {
    let key = |(symbol, (word, is_new)): (u8, &(String, bool))| {
        let onclick = send.reform(move |_| Action::Add(symbol).into());
        let letter = keys.alphabet.write(&[symbol]);
        html! {
            <button type="button" class={(!is_new).then_some("used")} {onclick} data-target={KEY.named(word_name(&letter))}>
                {t!(add)}{" "}{tiles::word(&keys.alphabet, &[symbol])}<small>{" "}{sentence(&t!(for_word, word))}</small>
            </button>
        }
    };
    html! { <div class="keys">{for (0..).zip(&keys.words).map(key)}</div> }
}
