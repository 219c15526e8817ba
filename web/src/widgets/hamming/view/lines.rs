//! The message, letter by letter.

use yew::prelude::*;

use crate::{
    parts::sentence,
    widgets::hamming::picture::{LINE, Letter, Line, Tone},
};

pub fn lines(lines: &[Line]) -> Html {
    html! { if !lines.is_empty() { <div class="lines">{for lines.iter().map(line)}</div> } }
}

fn line(line: &Line) -> Html {
    let letter =
        |it: &Letter| html! { <span class={it.is_marked.then_some("marked")}>{it.text}</span> };
    html! {
        <>
            if let Some(label) = &line.label { <span class="label">{label}</span> }
            <p data-target={LINE.named(line.name)}>
                <bdi class="letters" translate="no">{for line.letters.iter().map(letter)}</bdi>
                if let Some((tone, words)) = &line.tag {
                    <span class={classes!("tag", class_of(*tone))}>{sentence(words)}</span>
                }
            </p>
        </>
    }
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Wary => "wary",
        Tone::Bad => "bad",
    }
}
