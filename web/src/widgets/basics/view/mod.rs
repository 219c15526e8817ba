//! Draws the pieces of a topic, and its line of working.

mod coins;
mod columns;
mod dial;

use std::rc::Rc;

use plainsight_words::Language;
use yew::prelude::*;

use super::{
    picture::{Picture, Pieces},
    state::Action,
};
use crate::{
    frame::{Sender, View},
    parts::{
        cursor::{tabindex, use_cursor},
        sentence,
    },
};

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! { <Board picture={self} {send} /> }
    }
}

/// Gives the attributes of the pieces that can be tapped, which share one tab stop.
#[derive(Clone, Copy)]
struct Taps {
    /// There is none if the picture takes no taps.
    tab_stop: Option<usize>,
}

impl Taps {
    const NONE: Self = Self { tab_stop: None };

    fn role(self) -> &'static str {
        if self.tab_stop.is_some() { "button" } else { "img" }
    }

    fn at(self, piece: usize) -> Option<String> {
        self.tab_stop.map(|_| piece.to_string())
    }

    fn tabindex(self, piece: usize) -> Option<&'static str> {
        self.tab_stop.map(|tab_stop| tabindex(piece == tab_stop))
    }
}

/// How many pieces can be tapped.
fn count(pieces: &Pieces) -> usize {
    match pieces {
        Pieces::Coins(row) => row.coins.len(),
        Pieces::Number(columns) => columns.len(),
        Pieces::Byte(halves) => 2 * halves[0].columns.len(),
        Pieces::Xor(table) => table.columns.len() * (table.values.len() - 1),
        Pieces::Dial(dial) => dial.size as usize,
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    picture: Rc<Picture>,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Board(BoardProps { picture, send, language }: &BoardProps) -> Html {
    language.enter();
    let cursor = use_cursor(send.reform(|piece| Action::Tap(piece).into()));
    let draw = |pieces: &Pieces| {
        let tab_stop = cursor.at.filter(|&at| at < count(pieces)).unwrap_or(0);
        let taps = Taps { tab_stop: picture.is_live.then_some(tab_stop) };
        match pieces {
            Pieces::Coins(row) => coins::row(row, taps),
            Pieces::Number(bits) => columns::number(bits, picture.has_numbering, taps),
            Pieces::Byte(halves) => columns::byte(halves, picture.has_numbering, taps),
            Pieces::Xor(table) => columns::table(table, taps),
            Pieces::Dial(dial) => dial::dial(dial, taps),
        }
    };
    let pieces = picture.pieces.as_ref().map(draw);
    html! {
        <div class="basics" ref={cursor.root} onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            if let Some(pieces) = pieces { {pieces} }
            if let Some(sum) = &picture.sum {
                <p class={classes!("sum", picture.is_finished.then_some("finished"))}>{sentence(sum)}</p>
            }
        </div>
    }
}
