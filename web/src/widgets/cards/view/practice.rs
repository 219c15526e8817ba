//! Draws a drill's question, the cards to pick from, and its working once it is answered.

use plainsight_core::{
    cards::{Card, DECK},
    debruijn::Alphabet,
};
use plainsight_words::{Language, t};
use yew::prelude::*;

use super::{
    card,
    hand::hand,
    working::{reading, rule},
};
use crate::{
    frame::{Command, Sender},
    parts::cursor::{Choose, tabindex, use_cursor},
    widgets::{
        cards::{
            drill::Reply,
            phrases::name,
            picture::{Asked, PICK, Solution},
            update::Action,
            words,
        },
        windows::tiles::word,
    },
};

pub fn task(asked: &Asked, solution: Option<&Solution>, has_picker: bool, send: &Sender) -> Html {
    let digits = Alphabet::digits(2);
    let solution = solution.map(|solution| match solution {
        Solution::Reading(it) => reading(it),
        Solution::Rotations(it) => html! { <div class="turns">{it.view(&digits)}</div> },
        Solution::Rule(it) => rule(it),
    });
    let pick = |at: usize| Command::from(Action::Answer(Reply::Card(Card::all()[at % DECK])));
    html! {
        <div class={classes!("task", (has_picker || solution.is_some()).then_some("tall"))}>
            { match asked {
                Asked::Hand(it) => hand(it),
                Asked::Word(bits) => html! { <p class="asked">{word(&digits, bits)}</p> },
            } }
            {solution.clone()}
            if has_picker { <Picker choose={Choose(send.reform(pick))} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PickerProps {
    choose: Choose,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Picker(props: &PickerProps) -> Html {
    props.language.enter();
    let cursor = use_cursor(props.choose.0.clone());
    let stop = cursor.at.unwrap_or(0);
    let item = |(at, it): (usize, Card)| {
        html! {
            <span class={card::ink(it)} role="button" data-at={at.to_string()} data-target={PICK.named(it)} tabindex={tabindex(at == stop)}>
                <b aria-hidden="true">{card::short(it)}</b><b class="unseen">{name(it)}</b>
            </span>
        }
    };
    html! {
        <div class="picker" role="group" aria-label={t!(pick_a_card)} translate="no" ref={cursor.root}
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            {for Card::all().into_iter().enumerate().map(item)}
        </div>
    }
}
