//! Draws a value's bytes, turned round, above the lines of the pattern that hold them.

use std::rc::Rc;

use plainsight_core::debruijn::Cyclic as Pattern;
use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{
    picture::{Bytes, Excerpt, LETTER, LINE, Number, OFFSET, Picture},
    words,
};
use crate::{
    frame::{Copyable, Sender, View},
    parts::{numbers::clipped, path, sentence},
};

/// A byte keeps its colour from row to row. It is that of its place in memory.
fn hue(place: usize) -> &'static str {
    ["p1", "p2", "p3", "p4"][place % 4]
}

impl View for Picture {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        html! {
            <div class="crash">
                if let Some(it) = &self.bytes { {bytes(it)} }
                if let Some(it) = &self.excerpt { {excerpt(it)} }
            </div>
        }
    }
}

fn bytes(Bytes { width, number, letters }: &Bytes) -> Html {
    let letter = |(place, &(letter, is_known)): (usize, &(char, bool))| {
        let class = classes!(hue(place), "letter", (!is_known).then_some("stranger"));
        html! { <b {class} data-target={LETTER.named(place)}>{letter}</b> }
    };
    let letters = letters.as_ref().map(|it| it.iter().enumerate().map(letter).collect());
    html! {
        <div class={classes!("bytes", (*width > 8).then_some("many"))}>
            if let Some(number) = number { {turning(number)} }
            {row(&t!(as_letters), letters, *width)}
        </div>
    }
}

/// The bytes as they were printed and as they lie in memory, with a thread from each to its place.
fn turning(Number { printed, is_reversed, in_memory }: &Number) -> Html {
    let width = printed.len();
    let place = |at: usize| if *is_reversed { width - 1 - at } else { at };
    let byte = |place: usize, byte: u8| html! { <b class={hue(place)}>{format!("{byte:02x}")}</b> };
    let thread = |at: usize| {
        let (from, to) = (20 * at + 10, 20 * place(at) + 10);
        path(hue(place(at)), format!("M{from} 0C{from} 12 {to} 8 {to} 20"))
    };
    let above = printed.iter().enumerate().map(|(at, &it)| byte(place(at), it)).collect();
    let below =
        in_memory.as_ref().map(|it| it.iter().enumerate().map(|(at, &it)| byte(at, it)).collect());
    html! {
        <>
            {row(&t!(as_printed), Some(above), width)}
            <div class={classes!("threads", in_memory.is_some().then_some("due"))}>
                <svg viewBox={format!("0 0 {} 20", 20 * width)} preserveAspectRatio="none" aria-hidden="true">
                    {for (0..width).map(thread)}
                </svg>
            </div>
            {row(&t!(in_memory), below, width)}
        </>
    }
}

/// A row that is not due yet has empty cells.
fn row(label: &Text, cells: Option<Html>, width: usize) -> Html {
    let class = classes!("cells", cells.is_some().then_some("due"));
    let cells = cells.unwrap_or_else(|| (0..width).map(|_| html! { <b /> }).collect());
    html! { <><small>{sentence(label)}</small><p {class} translate="no">{cells}</p></> }
}

fn excerpt(Excerpt { first, letters, found }: &Excerpt) -> Html {
    let letter = |(at, letter): (usize, &char)| {
        let place = found.and_then(|(start, width)| at.checked_sub(start).filter(|&it| it < width));
        let is_before = found.is_some_and(|(start, _)| at < start);
        let class = classes!(place.map(hue), place.map(|_| "hit"), is_before.then_some("before"));
        html! { <i {class} data-target={OFFSET.named(first + at as u128)}>{*letter}</i> }
    };
    let line = |(start, line): (usize, &[char])| {
        html! {
            <>
                <small>{clipped(&(first + start as u128), 12)}</small>
                <p>{for (start..).zip(line).map(letter)}</p>
            </>
        }
    };
    html! {
        <div class="pattern">
            <small>{sentence(&t!(offset_heading))}</small><small class="heading">{sentence(&t!(pattern_heading))}</small>
            <div class="contents" translate="no">{for (0..).step_by(LINE).zip(letters.chunks(LINE)).map(line)}</div>
        </div>
    }
}

/// The start of the pattern, for the clipboard. It is written out only when its drawer is opened.
#[derive(Debug, PartialEq, Eq)]
pub struct Start {
    pub pattern: Pattern,
    pub length: u64,
}

impl View for Start {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        let text = self.pattern.text(self.length).unwrap_or_default();
        html! { <Copyable label={t!(first_letters, count = self.length)} action={t!(copy_pattern)} {text} /> }
    }
}
