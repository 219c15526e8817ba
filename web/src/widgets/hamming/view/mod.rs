//! Lays out the panels.

mod cards;
mod geometry;
mod grid;
mod lines;
mod photo;

use std::rc::Rc;

use yew::prelude::*;

use super::picture::Picture;
use crate::{
    frame::{Sender, View},
    parts::memo,
};

pub const STYLE: &str = concat!(
    include_str!("../../../parts/marks.css"),
    include_str!("layout.css"),
    include_str!("grid.css"),
    include_str!("cards.css"),
    include_str!("hideout.css"),
    include_str!("projector.css")
);

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        let cards = memo((self.shape, self.cards.clone(), send.clone()), |(shape, cards, send)| {
            cards::cards(*shape, cards, send)
        });
        let lines = memo(self.lines.clone(), |it| lines::lines(it));
        let board = html! {
            if let Some(grid) = &self.grid {
                <grid::GridView {grid} {send} />
                {memo(self.is_hiding, |&it| grid::key(it))}
            }
        };
        html! {
            if self.is_hiding {
                <div key="hide" class="stage hiding">
                    <div class="side">
                        if let Some(it) = &self.photo { {memo((it.clone(), send.clone()), |(it, send)| photo::photo(it, send))} }
                        if let Some(it) = self.tally { {memo(it, photo::tally)} }
                    </div>
                    <div class="main">{board}{cards}</div>
                    {lines}
                </div>
            } else {
                <div key="correct" class="stage mending">
                    <div class="main">{board}</div>
                    <div class="side">{cards}{lines}</div>
                </div>
            }
        }
    }
}
