//! Draws the patterns that are being painted, and beside them the jailer and his board.

use std::rc::Rc;

use plainsight_core::board::{Axis, Coin, Shape, Square};
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    action::Action,
    mix::Mix,
    picture::{Fit, Mark, Painting, Picture, Place},
    words,
};
use crate::{
    frame::{Sender, View, common},
    parts::{
        coin,
        cursor::{tabindex, use_cursor},
        marks::{brackets, flip_ring, star_shape},
        memo, path, sentence,
    },
    widgets::board::{
        action::Action as BoardAction,
        cast::Person,
        picture::{PATTERN, SQUARE},
        view::{geometry, labels, portrait},
        words as board_words,
    },
};

const HUES: [&str; 4] = ["p1", "p2", "p3", "p4"];

/// The distance from one mark of a mix to the next.
const PITCH: isize = 22;

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        let size = ["two", "four", "eight", "sixteen"][self.shape.size().ilog2() as usize - 1];
        html! {
            <div class={classes!("invention", size, self.is_live.then_some("live"))}>
                if !self.patterns.is_empty() {
                    <div class="paintings">
                        {for self.patterns.iter().enumerate().map(|it| painting(self, it, send))}
                    </div>
                }
                if let Some(squares) = &self.squares {
                    <div class="trial">
                        <div class="retort">{retort(self)}</div>
                        {jailers_board(self, squares, send)}
                    </div>
                }
            </div>
        }
    }
}

fn painting(picture: &Picture, (index, it): (usize, &Painting), send: &Sender) -> Html {
    let (shape, pattern) = (picture.shape, index + 1);
    let caption = match it.count {
        Some((heads, picks_x)) => t!(count, heads, odd = heads % 2 == 1, picks_x),
        None => t!(pattern_name, pattern, is_inverted = it.is_inverted),
    };
    let cell = |mark: &Mark| Cell {
        square: mark.square,
        label: t!(mark, square = mark.square, is_x = mark.is_x),
        contents: html! {
            <>
                {path(if mark.is_x { "daub x" } else { "daub" }, "M-47-47h94v94h-94z")}
                if mark.is_counted { <circle class="gold" r="31" /> }
                {glyph(mark.is_x)}
                if mark.is_flipped { <g transform="scale(.84)">{flip_ring()}</g> }
                if mark.is_hinted { {hinted()} }
            </>
        },
    };
    let choose = picture.is_live.then(|| {
        let send = send.clone();
        Callback::from(move |square| send.emit(Action::Paint(index, square).into()))
    });
    html! {
        <div class={classes!("painting", HUES[index], it.is_hinted.then_some("in-hint"))}
            data-target={PATTERN.named(pattern)}>
            <p class="heading"><span class="badge">{pattern}</span>{sentence(&caption)}</p>
            <Squares {shape} {choose} name={t!(pattern_name, pattern, is_inverted = it.is_inverted)}
                cells={Vec::from_iter(it.marks.iter().map(cell))} has_coins=false has_labels=false />
        </div>
    }
}

/// The jailer's words. Once the coins are counted, what the second prisoner reads takes their place.
fn retort(picture: &Picture) -> Html {
    let (person, words) = match (picture.picked, picture.gives_in) {
        (Some(mix), _) => {
            let width = mix.marks().len() as isize * PITCH;
            let words = html! {
                <>
                    {sentence(&t!(counts_pick))}
                    <svg class="picked" viewBox={format!("{} -11 {width} 22", -width / 2)} role="img"
                        aria-label={t!(mix_alone, mix)}>{chips(mix)}</svg>
                </>
            };
            (Person::Second, words)
        }
        (_, Some(true)) => (Person::Jailer, sentence(&t!(i_give_in))),
        (_, Some(false)) => (Person::Jailer, sentence(&t!(i_win, magic = picture.magic))),
        _ => return Html::default(),
    };
    let is_won = picture.picked.is_none() && picture.gives_in == Some(true);
    html! {
        <>
            if picture.gives_in.is_some() { {memo(person, portrait)} }
            <p class={if is_won { "speech won" } else { "speech" }}>{words}</p>
        </>
    }
}

fn jailers_board(picture: &Picture, places: &[Place], send: &Sender) -> Html {
    let shape = picture.shape;
    let cell = |place: &Place| Cell {
        square: place.square,
        label: label(place, picture.magic),
        contents: square(place, picture.magic),
    };
    let choose = picture.is_live.then(|| send.reform(|coin| BoardAction::Tap(coin).into()));
    html! {
        <Squares {shape} {choose} name={t!(jailers_board)} has_coins=true
            cells={Vec::from_iter(places.iter().map(cell))} has_labels={picture.has_labels} />
    }
}

fn square(place: &Place, magic: Square) -> Html {
    let scale = if place.mix.marks().len() > 3 { "" } else { "scale(1.1)" };
    html! {
        <g class={classes!("marks", (place.fit == Fit::RuledOut).then_some("unfit"))}>
            if place.square == magic { {path("home", "M-50-50h100v100h-100z")} }
            <g transform="translate(0 -14) scale(.7)">
                <g class={place.led_to.map(|_| "tried")}>{coin::coin(place.coin, None)}</g>
                if place.is_flipped { <g transform="scale(.94)">{flip_ring()}</g> }
            </g>
            <g class="mix" transform={format!("translate(0 32){scale}")}>{chips(place.mix)}</g>
            if let Some(named) = place.led_to {
                <g class={if named == Some(magic) { "led-to won" } else { "led-to" }} translate="no">
                    <rect x="-28" y="-27" width="56" height="26" rx="13" />
                    <text y="-14">{named.map_or("→?".into(), |it| format!("→{it}"))}</text>
                </g>
            }
            if place.fit == Fit::Named { {brackets("named")} }
            if place.fit == Fit::Tied { {brackets("tied")} }
            if place.is_hinted { {hinted()} }
            if place.square == magic { <g transform="translate(33 -33) scale(.32)">{star_shape()}</g> }
        </g>
    }
}

fn label(place: &Place, magic: Square) -> Text {
    let facts = [
        Some(t!(reads, mix = place.mix)),
        (place.square == magic).then(|| t!(board_words::is_magic)),
        place.is_flipped.then(|| t!(is_flipped)),
        (place.fit == Fit::Named).then(|| t!(board_words::is_named)),
        (place.fit == Fit::Tied).then(|| t!(is_tied)),
        place.led_to.map(|it| it.map_or(t!(led_nowhere), |named| t!(led_to, named))),
    ];
    let start = t!(board_words::square, square = place.square, heads = place.coin == Coin::Heads);
    facts.into_iter().flatten().fold(start, |start, item| t!(common::list_more, start, item))
}

fn glyph(is_x: bool) -> Html {
    if is_x {
        path("glyph x", "M-19-19 19 19m0-38-38 38")
    } else {
        path("glyph", "M0-14a14 14 0 1 0 1 0")
    }
}

fn hinted() -> Html {
    path("hinted", "M-45-45h90v90h-90z")
}

/// A mix as a row of small squares about the origin, each in its pattern's colour.
fn chips(mix: Mix) -> Html {
    let first = (1 - mix.marks().len() as isize) * PITCH / 2;
    let chip = |(index, is_x): (usize, bool)| {
        html! {
            <g class={HUES[index]} transform={format!("translate({})scale(.22)", first + index as isize * PITCH)}>
                {path(if is_x { "daub x" } else { "daub" }, "M-47-47h94v94h-94z")}
                <g transform="scale(1.35)">{glyph(is_x)}</g>
            </g>
        }
    };
    mix.marks().enumerate().map(chip).collect()
}

#[derive(PartialEq)]
struct Cell {
    square: Square,
    label: Text,
    contents: Html,
}

#[derive(PartialEq, Properties)]
struct SquaresProps {
    shape: Shape,
    name: Text,
    cells: Vec<Cell>,
    /// Whether this is the jailer's board, and not a pattern.
    has_coins: bool,
    has_labels: bool,
    /// Told which square is tapped, unless the figure is only a picture.
    choose: Option<Callback<Square>>,
    #[prop_or_else(Language::current)]
    language: Language,
}

/// A small board that is one tab stop.
#[component]
fn Squares(props: &SquaresProps) -> Html {
    props.language.enter();
    const MARGIN: usize = 26;
    let &SquaresProps { shape, has_coins, has_labels, .. } = props;
    let choose = props.choose.clone().unwrap_or_default();
    let cursor = use_cursor(Callback::from(move |number| {
        if let Some(square) = shape.square(number) {
            choose.emit(square);
        }
    }));
    let tab_stop = cursor.at.filter(|&it| it < shape.size()).unwrap_or(0);
    let cell = |Cell { square, label, contents }: &Cell| {
        let (number, is_live) = (square.number(), props.choose.is_some());
        html! {
            <g role="gridcell" class="square" transform={geometry::at(*square)} aria-label={label.clone()}
                data-at={number.to_string()} tabindex={is_live.then(|| tabindex(number == tab_stop))}
                part={has_coins.then_some("square")} data-square={has_coins.then(|| number.to_string())}
                data-target={has_coins.then(|| SQUARE.named(square))}>
                <g aria-hidden="true">{contents.clone()}</g>
                <rect class="seat" x="-50" y="-50" width="100" height="100" />
            </g>
        }
    };
    let margin = if has_labels { MARGIN } else { 0 };
    let (width, height) = (geometry::width(shape) + margin, geometry::height(shape) + margin);
    html! {
        <svg ref={cursor.root} class="squares" viewBox={format!("-{margin} 0 {width} {height}")} role="none"
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            if has_coins {
                {coin::faces()}
                {path("pale", geometry::whole(shape))}
                {path("chequers", geometry::chequers(shape))}
            }
            if has_labels {
                <g translate="no" aria-hidden="true">
                    {labels::names(shape, Axis::Columns, MARGIN / 2)}
                    {labels::names(shape, Axis::Rows, MARGIN / 2)}
                </g>
            }
            <g role="grid" aria-label={props.name.clone()}>
                for row in props.cells.chunks(shape.cols()) {
                    <g role="row">{for row.iter().map(cell)}</g>
                }
            </g>
        </svg>
    }
}
