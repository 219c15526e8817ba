//! The cube of boards, and the tally of its corners.

use std::rc::Rc;

use plainsight_words::{Language, notation, t};
use yew::prelude::*;

use super::{
    picture::{CORNER, Corner, GROUP, Graph, Group, GroupKind, Picture, Tag},
    state::Action,
    words,
};
use crate::{
    frame::{Sender, View},
    parts::{
        cursor::{tabindex, use_cursor},
        geometry::{Point, arrow, towards, translate},
        memo, path, sentence,
    },
};

/// Half the width and half the height of the card that a board is drawn on.
fn card(squares: usize) -> Point {
    if squares == 4 { (46, 36) } else { (58, 44) }
}

/// How far it is from the middle of one card to its rim, on the way to another.
fn rim(squares: usize, (x, y): Point, (to_x, to_y): Point) -> i32 {
    let ((half_width, half_height), (dx, dy)) =
        (card(squares), ((to_x - x).abs(), (to_y - y).abs()));
    let length = (dx * dx + dy * dy).isqrt();
    (half_width * length / dx.max(1)).min(half_height * length / dy.max(1))
}

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <>
                if let Some(graph) = &self.cube { <GraphView {graph} {send} /> }
                {self.tally.clone().map(|groups| memo(groups, |groups| tally(groups)))}
            </>
        }
    }
}

fn hue(colour: usize) -> &'static str {
    ["p1", "p6", "p3", "p2"][colour]
}

/// What flipping each coin adds to a corner's place. The 4-cube is seen so that no corners overlap.
fn edges(squares: usize) -> &'static [Point] {
    match squares {
        2 => &[(250, 0), (0, 190)],
        3 => &[(310, 0), (0, 270), (155, -135)],
        _ => &[(260, 0), (0, 260), (184, 184), (-184, 184)],
    }
}

fn place(squares: usize, corner: usize) -> Point {
    edges(squares).iter().enumerate().fold((0, 0), |(x, y), (coin, (dx, dy))| {
        let side = if corner >> coin & 1 == 1 { 2 } else { -2 };
        (x + dx / side, y + dy / side)
    })
}

#[derive(PartialEq, Properties)]
struct GraphProps {
    graph: Rc<Graph>,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn GraphView(GraphProps { graph, send, language }: &GraphProps) -> Html {
    language.enter();
    let Graph { squares, ref corners, is_live } = **graph;
    let cursor = use_cursor(send.reform(|corner| Action::Tap(corner).into()));
    let tab_stop = cursor.at.filter(|&at| at < corners.len()).unwrap_or(0);
    let neighbours = move |corner: usize| (0..squares).map(move |coin| corner ^ (1 << coin));
    let links =
        || (0..corners.len()).flat_map(move |from| neighbours(from).map(move |to| (from, to)));
    let line = |(x, y): Point, (to_x, to_y): Point| format!("M{x} {y}L{to_x} {to_y}");
    let at = |corner| place(squares, corner);

    let spokes = |colour: usize| {
        let d: String = links()
            .filter(|&(from, to)| corners[from].has_spokes && corners[to].colour == Some(colour))
            .map(|(from, to)| {
                line(at(from), towards(at(from), at(to), rim(squares, at(from), at(to)) + 18))
            })
            .collect();
        html! { <path class={classes!("spoke", hue(colour))} {d} /> }
    };
    let arrows = |centre: usize| {
        let to = at(centre);
        let d: String = neighbours(centre)
            .map(at)
            .map(|from| arrow(from, to, 0, rim(squares, from, to) + 5, 18))
            .collect();
        html! { <path key={centre} class="pointing p1" {d} /> }
    };
    let (half_width, half_height) = card(squares);
    let plate = |class: &'static str, more: i32| {
        let (x, y) = (half_width + more, half_height + more);
        html! { <rect {class} x={(-x).to_string()} y={(-y).to_string()} width={(2 * x).to_string()} height={(2 * y).to_string()} rx="16" /> }
    };
    let board_card = |(number, corner): (usize, &Corner)| {
        html! {
            <g class={classes!("cell", corner.colour.map(hue))} transform={translate(at(number))} data-target={CORNER.named(number)}
                role={if is_live { "button" } else { "img" }} aria-label={&corner.label}
                data-at={is_live.then(|| number.to_string())} tabindex={is_live.then(|| tabindex(number == tab_stop))}>
                {plate("seat", 8)}{plate("plate", 0)}
                <text class="colour" y={(-half_height / 2 + 1).to_string()}>{corner.colour}</text>
                {board(squares, number)}
            </g>
        }
    };
    let numbered = || corners.iter().enumerate();
    let tags = numbered().filter_map(|(number, it)| {
        let (x, y) = at(number);
        Some(tag((x - half_width + 8, y - half_height - 4), it.tag.as_ref()?))
    });
    let (width, height) = edges(squares)
        .iter()
        .fold((2 * half_width + 34, 2 * half_height + 44), |(x, y), (dx, dy)| {
            (x + dx.abs(), y + dy.abs())
        });
    html! {
        <div class="corners" ref={cursor.root} onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            <svg viewBox={format!("-{} -{} {width} {height}", width / 2, height / 2)} width={(width * 4 / 5).min(480).to_string()} role="group" aria-label={t!(boards)}>
                {path("links", links().filter(|(from, to)| from < to).map(|(from, to)| line(at(from), at(to))).collect::<String>())}
                <g>{for (0..squares).map(spokes)}</g>
                <g>{for (0..corners.len()).filter(|&it| corners[it].is_centre).map(arrows)}</g>
                <g>{for numbered().map(board_card)}</g>
                <g class="tags" aria-hidden="true">
                    if squares < 4 { {for (0..corners.len()).map(|corner| letters(squares, corner))} }
                    <g>{for tags}</g>
                </g>
            </svg>
        </div>
    }
}

/// Where each of a corner's coins lies on its card, and whether it shows heads.
fn coins(squares: usize, corner: usize) -> impl Iterator<Item = (Point, bool)> {
    let x =
        move |square| pitch(squares) * square as i32 - pitch(squares) * (squares as i32 - 1) / 2;
    (0..squares).map(move |square| ((x(square), 18), corner >> square & 1 == 1))
}

fn pitch(squares: usize) -> i32 {
    if squares == 4 { 21 } else { 34 }
}

fn board(squares: usize, corner: usize) -> Html {
    let coin = |(place, is_heads)| {
        let (class, radius) = (if is_heads { "gold" } else { "silver" }, pitch(squares) / 2 - 1);
        html! { <circle {class} transform={translate(place)} r={radius.to_string()} /> }
    };
    html! { <g class="board">{for coins(squares, corner).map(coin)}</g> }
}

/// The letters on a corner's coins. They lie over its card and not in it, since its label reads them out.
fn letters(squares: usize, corner: usize) -> Html {
    let (left, top) = place(squares, corner);
    let letter = |((x, y), is_heads): (Point, bool)| {
        // These two are drawn, which keeps them clear on so small a coin.
        let letter = match &*notation::coins(if is_heads { "H" } else { "T" }) {
            "H" => path("letter", "M-5-7V7M5-7V7M-5 0H5"),
            "T" => path("letter", "M-6-6H6M0-6V7"),
            other => html! { <text class="initial">{other.to_owned()}</text> },
        };
        html! { <g class={is_heads.then_some("on-gold")} transform={translate((left + x, top + y))}>{letter}</g> }
    };
    coins(squares, corner).map(letter).collect()
}

fn tag(at: Point, tag: &Tag) -> Html {
    let (class, half_width, content) = match tag {
        Tag::Tick => ("tag good", 13, path("", "M-6 0l4 5 8-10")),
        Tag::Group(letter) => ("tag member", 16, html! { <text>{letter.clone()}</text> }),
        Tag::Flag(text) => {
            let text = text.to_string();
            // A Chinese character is about twice as wide as a letter.
            let width: i32 = text.chars().map(|it| if it < '\u{2e80}' { 7 } else { 15 }).sum();
            ("tag", 8 + width, html! { <text>{text}</text> })
        }
    };
    // A long flag grows to the right, so that it stays in the picture.
    let half_height = half_width.min(16);
    html! {
        <g {class} transform={translate((at.0 + (half_width - 22).max(0), at.1))}>
            <rect x={(-half_width).to_string()} y={(-half_height).to_string()} width={(2 * half_width).to_string()}
                height={(2 * half_height).to_string()} rx={half_height.to_string()} />
            {content}
        </g>
    }
}

/// A dot for each corner, in its group.
fn tally(groups: &[Group]) -> Html {
    let group = |(index, group): (usize, &Group)| {
        let hue = match group.kind {
            GroupKind::Colour(colour) => Some(hue(colour)),
            GroupKind::Waiting => None,
            GroupKind::LeftOver => Some("p4"),
        };
        html! {
            <span class={classes!("lot", hue)} data-target={GROUP.named(index)}>
                <span class="dots">{for (0..group.count).map(|_| html! { <i /> })}</span>{sentence(&group.caption)}
            </span>
        }
    };
    html! { <p class="tally">{for groups.iter().enumerate().map(group)}</p> }
}
