//! The patterns as small boards, each with its count.

use plainsight_core::board::{Axis, Pattern, Shape, Square};
use yew::prelude::*;

use super::{
    BIT_ORDER, Sender, geometry, hue,
    labels::{self, Canvas},
};
use crate::{
    frame::{Command, Move},
    parts::{button::word, memo, path, sentence, slot},
    widgets::board::{
        moment::{Card, Moment, Preview},
        options::View,
        words,
    },
};

/// Under a board of one row the patterns are stacked, so that each column's marks read downwards.
pub fn are_stacked(moment: &Moment) -> bool {
    let (shape, show) = (moment.coins.shape(), moment.scene.show);
    shape.rows() == 1
        && (4..=16).contains(&shape.cols())
        && show.has("board")
        && show.has("patterns")
}

pub fn cards(moment: &Moment, preview: Option<Preview>, send: &Sender) -> Html {
    let axes = match moment.view {
        View::Patterns => [Axis::Columns, Axis::Rows],
        View::Xor => BIT_ORDER,
    };
    let group = |axis| {
        let mut cards = (moment.cards.iter().enumerate())
            .filter(|(_, card)| card.pattern.axis() == axis)
            .map(|(index, &it)| card(moment, index, it, preview, send))
            .peekable();
        html! { if cards.peek().is_some() { <div class="group">{for cards}</div> } }
    };
    html! { <div class="cards" role="group" aria-label="Patterns">{for axes.map(group)}</div> }
}

/// All that one card shows, so that a flip redraws only the cards that it toggles.
#[derive(PartialEq)]
struct Face {
    shape: Shape,
    pattern: Pattern,
    /// The heads on X, and whether that is odd.
    count: Option<(usize, bool)>,
    /// The view whose caption it has, if it has one.
    caption: Option<View>,
    mini: Option<Mini>,
    is_on_board: bool,
    is_touched: bool,
    would_toggle: bool,
    /// The step that a tap goes to.
    button: Option<(u64, Sender)>,
}

fn card(
    moment: &Moment,
    index: usize,
    card: Card,
    preview: Option<Preview>,
    send: &Sender,
) -> Html {
    let (scene, shape, pattern) = (moment.scene, moment.coins.shape(), card.pattern);
    let shows = |panel| scene.show.has(panel);
    let count = card.count.filter(|_| shows("counts"));
    // A flip toggles just the patterns that mark its square.
    let coin = preview.map(|it| it.coin).or(moment.flip.filter(|_| moment.pretend.is_none()));
    let is_touched = coin.is_some_and(|coin| pattern.marks(coin));

    let on_x = |_| moment.counted.heads().filter(|&head| pattern.marks(head)).collect();
    let under = are_stacked(moment).then(|| Canvas::new(moment));
    let mini = Mini {
        shape,
        pattern,
        heads: count.filter(|_| !is_fine(shape)).map(on_x),
        under,
        star: under.and(moment.star),
        has_names: shows("labels") && !shows("board") && geometry::span(shape) <= 8,
    };
    let step = moment.step_for_card(index).filter(|_| scene.controls.is_live() && shows("board"));
    let data = Face {
        shape,
        pattern,
        count: count.map(|count| (count.heads(), count.is_odd())),
        caption: shows("counts").then_some(moment.view),
        mini: shows("patterns").then_some(mini),
        is_on_board: moment.pattern == Some(pattern),
        is_touched,
        would_toggle: is_touched && preview.is_some(),
        button: step.map(|step| (step, send.clone())),
    };
    memo(data, face)
}

fn face(face: &Face) -> Html {
    let &Face { shape, pattern, count, is_on_board, is_touched, .. } = face;
    let class = classes!(
        "card",
        hue(pattern),
        is_on_board.then_some("on"),
        is_touched.then_some("touched")
    );
    let contents = html! {
        <span class="face" role="img" aria-label={words::card(shape, pattern, count)}>
            <span class="badge">{pattern.number()}</span>
            {face.mini.as_ref().map(mini)}
            {face.caption.map(|view| caption(view, face))}
        </span>
    };
    match &face.button {
        &Some((step, ref send)) => html! {
            <button type="button" {class} aria-pressed={word(is_on_board)}
                onclick={send.reform(move |_| Command::Go(Move::To(step)))}>{contents}</button>
        },
        None => html! { <div {class}>{contents}</div> },
    }
}

fn caption(view: View, face: &Face) -> Html {
    let (figure, meaning) = match (view, face.count) {
        (_, None) => ("?".into(), html! { <span /> }),
        (View::Patterns, Some((heads, is_odd))) => {
            let class = if is_odd { "verdict odd" } else { "verdict" };
            (heads.to_string(), html! { <span {class}>{memo((), verdicts)}</span> })
        }
        (View::Xor, Some((_, is_odd))) => {
            let class = is_odd.then_some("heavy");
            let weight = sentence(format!("×{}", face.pattern.weight()));
            (u8::from(is_odd).to_string(), html! { <span {class}>{weight}</span> })
        }
    };
    html! {
        <span class="caption">
            <b>{slot(figure)}</b>{meaning}
            if face.would_toggle { <span class="toggles">{"toggles"}</span> }
        </span>
    }
}

/// One lies on the other and a class picks which is seen, so that a flip moves nothing.
fn verdicts((): &()) -> Html {
    let verdict = |is_odd| {
        html! {
            <span class={if is_odd { "if-odd" } else { "if-even" }}>
                {words::parity(is_odd)}<span class="half" translate="no">{format!(" → {}", words::half(is_odd))}</span>
            </span>
        }
    };
    html! { <>{verdict(false)}{verdict(true)}</> }
}

/// A fine board's pattern is only stripes, which stretch to fill the card. Coins would be specks.
fn is_fine(shape: Shape) -> bool {
    geometry::span(shape) > 16
}

#[derive(PartialEq)]
struct Mini {
    shape: Shape,
    pattern: Pattern,
    /// The heads on X, once they are counted.
    heads: Option<Vec<Square>>,
    /// The big board, if this is to line up beneath it.
    under: Option<Canvas>,
    /// The square to pick out, whose mark says which count the star needs.
    star: Option<Square>,
    /// Whether to name its columns or rows, as there is no big board to do it.
    has_names: bool,
}

fn mini(&Mini { shape, pattern, ref heads, under, star, has_names }: &Mini) -> Html {
    const NAME_GAP: usize = 55;
    let (width, height) = (geometry::width(shape), geometry::height(shape));
    let room = if has_names { 2 * NAME_GAP } else { 0 };
    let view_box = match under {
        Some(canvas) => format!("-{} 22 {} 56", canvas.margin, canvas.width),
        None if has_names && pattern.axis() == Axis::Rows => {
            format!("-{room} 0 {} {height}", width + room)
        }
        None => format!("0 0 {width} {}", height + room),
    };
    let half = |on_x| shape.squares().filter(move |&square| pattern.marks(square) == on_x);
    let dot = if under.is_some() { "m0-24a24 24 0 1 0 1 0z" } else { "m0-31a31 31 0 1 0 1 0z" };
    let backdrop = |&(shape, pattern): &(Shape, Pattern)| {
        html! { <>{path("pale", geometry::whole(shape))}{path("stripes", geometry::outline(pattern.x()))}</> }
    };
    html! {
        <svg class="mini" viewBox={view_box} width={under.map(|it| it.pixels(it.width))}
            preserveAspectRatio={is_fine(shape).then_some("none")}>
            {memo((shape, pattern), backdrop)}
            if let Some(heads) = heads {
                // The paint is the group's, so that a new path has no styles to look up.
                <g class="dots"><path d={geometry::stamps(heads.iter().copied(), dot)} /></g>
            }
            if under.is_some() || (heads.is_none() && geometry::span(shape) <= 8) {
                {path("crosses", geometry::stamps(half(true), "m-17-17 34 34m0-34-34 34"))}
                {path("noughts", geometry::stamps(half(false), "m0-13a13 13 0 1 0 1 0"))}
            }
            if let Some(star) = star {
                <rect class="target" x="-47" y="-25" width="94" height="50" transform={geometry::at(star)} />
            }
            if has_names { {labels::names(shape, pattern.axis(), NAME_GAP)} }
        </svg>
    }
}
