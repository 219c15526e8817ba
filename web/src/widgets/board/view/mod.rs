//! The board, the patterns beside it, and in the XOR view the sum beneath.

mod cards;
mod geometry;
mod grid;
mod input;
mod labels;
mod loom;
mod marks;
mod tools;
mod turn;

use std::rc::Rc;

use plainsight_core::board::{Axis, Pattern, Square};
use yew::prelude::*;

use super::{
    Chessboard,
    model::Action,
    moment::{Moment, Preview},
    options::{Mode, View},
    words,
};
use crate::{
    frame::{Command, Controls, Scene, Widget},
    parts::{
        marks::{brackets, flip_ring, key_entry, star_shape},
        sentence, slot,
    },
};

type Sender = Callback<Command<Action>>;

/// A square's number has its row in the high bits, so in binary the row patterns come first.
const BIT_ORDER: [Axis; 2] = [Axis::Rows, Axis::Columns];

impl Widget for Chessboard {
    const STYLE: &str = concat!(
        include_str!("../../../parts/marks.css"),
        include_str!("layout.css"),
        include_str!("picture.css"),
        include_str!("loom.css"),
        include_str!("turn.css"),
        include_str!("motion.css")
    );

    fn view(self: &Rc<Self>, scene: Scene, send: &Sender) -> Html {
        html! {
            <>
                if scene.controls == Controls::Full && !self.is_seated() { {tools::tabs(self, scene, send)} }
                if scene.controls.has_stepper() && self.is_seated() { {turn::seats(self, send)} }
                if turn::is_handing_over(self, scene) {
                    <p class="curtain">{"No peeking"}</p>
                } else {
                    <Stage moment={Rc::new(Moment::new(self, scene))} {send} />
                }
            </>
        }
    }

    fn choices(&self, scene: Scene, send: &Sender) -> Option<Html> {
        (self.is_seated() && !scene.is_concealed()).then(|| turn::choices(self, scene, send))
    }

    fn tools(&self, scene: Scene, send: &Sender) -> Html {
        tools::buttons(self, scene, send)
    }
}

#[derive(PartialEq, Properties)]
struct StageProps {
    moment: Rc<Moment>,
    send: Sender,
}

#[component]
fn Stage(StageProps { moment, send }: &StageProps) -> Html {
    let pointed = use_state_eq(|| None::<Square>);
    let point = use_callback(pointed.setter(), |square, pointed| pointed.set(square));
    let preview = pointed.and_then(|square| moment.preview(square));

    let (show, shape) = (moment.scene.show, moment.coins.shape());
    let has_board = show.has("board");
    let has_cards = show.has("patterns") || show.has("counts");
    let has_loom = moment.view == View::Xor && show.has("counts");
    let has_marks = moment.star.is_some() || moment.cards.len() == shape.patterns().count();
    let has_legend = has_board && has_marks && show.has("labels");
    let class = classes!(
        "stage",
        (has_board && has_cards && !cards::are_stacked(moment)).then_some("both"),
        (geometry::is_flat(shape) || !show.has("patterns")).then_some("flat"),
        cards::are_stacked(moment).then_some("stacked"),
        (moment.cards.len() > 6).then_some("many"),
        has_loom.then_some("xor"),
    );
    html! {
        <div {class}>
            if has_board { <grid::Grid {moment} {preview} {point} {send} /> }
            if has_cards {
                <div class="side">
                    {cards::cards(moment, preview, send)}
                    if has_legend { {legend(moment, preview)} }
                </div>
            }
            if has_loom { {loom::loom(moment, preview)} }
        </div>
    }
}

/// The key to the marks on the board, and what the coin under the pointer would do.
fn legend(moment: &Moment, preview: Option<Preview>) -> Html {
    let entry = |mark, words: &'static str, square: Option<Square>| {
        square.map(|it| key_entry(mark, html! { <span>{words}{slot(it.to_string())}</span> }))
    };
    let hint = preview.map(|preview| words::preview(&moment.coins, preview));
    html! {
        <div class="legend">
            <p>
                {entry(star_shape(), "magic: ", moment.star)}
                {entry(brackets("named"), "named: ", moment.named())}
                {entry(flip_ring(), "flip: ", moment.flip)}
            </p>
            if moment.mode == Mode::Explore && moment.scene.controls.is_live() {
                <p class="hint" aria-live="polite">{sentence(hint.unwrap_or_default())}</p>
            }
        </div>
    }
}

/// The class that gives a pattern its colour.
fn hue(pattern: Pattern) -> &'static str {
    ["p1", "p2", "p3", "p4", "p5", "p6"][(pattern.number() - 1) % 6]
}
