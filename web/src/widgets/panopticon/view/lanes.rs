//! Draws a channel as its receiver sees it: the symbols so far, and the candidates being cut down.

use plainsight_core::panopticon::{DAYS, Symbol};
use plainsight_words::{Text, notation, t};
use yew::prelude::*;

use super::prison::{coin_class, token};
use crate::{
    frame::common,
    parts::{self, memo, sentence, zoom::Block},
    widgets::panopticon::{
        controls::HUES,
        narration::symbol_name,
        picture::{Band, Knowledge, LANE, Label, Lane, SYMBOL, Sent, Zoom},
        state::NAMES,
        words,
    },
};

pub fn band(band: &Band) -> Html {
    let block = |&(label, size): &(Label, u64)| {
        let (label, class) = match label {
            Label::Digit(digit) => (digit.to_string(), "by-digit"),
            Label::Symbol(die @ Symbol::Die(_)) => (die.to_string(), "by-die"),
            Label::Symbol(coin) => (notation::coins(&coin.to_string()), coin_class(coin)),
        };
        Block { size: size.into(), label, class: class.into() }
    };
    let chosen = band.blocks.iter().position(|&(label, _)| Some(label) == band.chosen);
    parts::zoom::band(&band.blocks.iter().map(block).collect::<Vec<_>>(), chosen, &band.caption)
}

fn tokens(sent: &Sent) -> Html {
    let slot = |&(sender, at, symbol): &(usize, usize, Option<Symbol>)| {
        let target = SYMBOL.named(format_args!("{}{}", NAMES[sender], at + 1));
        html! {
            <g transform={format!("translate({} 48)", 48 + 92 * at)} data-target={target}>
                if let Some(symbol) = symbol { {token(symbol)} } else { <circle class="unsent" r="32" /> }
            </g>
        }
    };
    let label = match &sent.symbols[..] {
        [] => t!(passed_nothing),
        symbols => t!(passed, symbols = common::commas(symbols.iter().copied().map(symbol_name))),
    };
    html! {
        <svg class="tokens" viewBox={format!("0 0 {} 96", 92 * DAYS + 4)} role="img" translate="no" aria-label={label}>
            {for (0..DAYS).map(|at| memo((sent.sender, at, sent.symbols.get(at).copied()), slot))}
        </svg>
    }
}

/// The sender's name, code and symbols. The digits that have been announced are marked.
pub fn head(sent: &Sent, note: Option<Text>) -> Html {
    let (public, private) = sent.code.split_at(sent.announced);
    html! {
        <div class="head">
            <p>
                <span class="name">{NAMES[sent.sender]}</span>
                <b class="code" translate="no"><mark>{public}</mark>{private}</b>
                if let Some(note) = note { {" "}<small>{sentence(&note)}</small> }
            </p>
            {tokens(sent)}
        </div>
    }
}

pub fn lane(Lane { sent, allowance, time, knowledge }: &Lane) -> Html {
    let note = allowance.map_or(t!(to_send), |dice| t!(may_use, dice));
    let knowledge = match knowledge {
        Knowledge::Candidates(candidates) => band(candidates),
        &Knowledge::Stated { neighbour, code, is_right } => html! {
            <p class="stated">
                {sentence(&t!(states, neighbour))}{" "}
                <b class="code" translate="no">{code.to_string()}</b>{if is_right { "✓" } else { "✗" }}
            </p>
        },
    };
    // The key makes a new element at each step, which starts its animation.
    let today = html! { <div key={time.days + time.evenings} class="today">{knowledge}</div> };
    html! {
        <div class={classes!("lane", HUES[sent.sender])} data-target={LANE.named(NAMES[sent.sender])}>
            {head(sent, Some(note))}
            <div>{[today].into_iter().collect::<Html>()}</div>
        </div>
    }
}

pub fn zoom(Zoom { sent, bands }: &Zoom) -> Html {
    html! {
        <div class={classes!("zoom", "lane", HUES[sent.sender])} data-target={LANE.named(NAMES[sent.sender])}>
            {head(sent, None)}
            {for bands.iter().map(|it| memo(it.clone(), |it| band(it)))}
        </div>
    }
}
