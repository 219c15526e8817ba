//! Draws the keypad, and a lane for each typist.

use std::rc::Rc;

use plainsight_core::debruijn::Alphabet;
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    picture::{CODE, Door, Grid, KEY, LANE, Lane, Legend, Picture, TOTAL, Total, Try, Typing},
    race::Typist,
    state::Action,
    words,
};
use crate::{
    frame::{Sender, View},
    parts::{
        cursor::{Choose, tabindex, use_cursor},
        dom,
        geometry::{Point, percent, rules, translate},
        memo, path, raster, sentence,
    },
    widgets::windows::word_name,
};

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <>
                <div class="race">
                    {self.door.clone().map(|it| memo((it, send.clone()), door))}
                    if !self.lanes.is_empty() { <div class="lanes">{for self.lanes.iter().map(lane)}</div> }
                </div>
                {self.legend.map(|it| memo(it, legend))}
                {self.totals.map(|it| memo(it, totals))}
            </>
        }
    }
}

fn legend(legend: &Legend) -> Html {
    html! {
        <p class="caption key">
            {sentence(&t!(cell_for, codes = legend.codes_in_cell))}
            <span><i class="filled" />{t!(legend_tried)}</span>
            <span><i class="filled pale" />{sentence(&t!(legend_reach, press = legend.presses))}</span>
            <span><i class="mine" />{t!(legend_code)}</span>
            if legend.has_wrapped { <span><i class="wrap" />{t!(legend_wrapped)}</span> }
        </p>
    }
}

fn door((door, send): &(Door, Sender)) -> Html {
    let choose = door.is_live.then(|| Choose(send.reform(|key| Action::Key(key as u8).into())));
    let onkeydown = choose.clone().map(|Choose(press)| {
        let alphabet = door.alphabet.clone();
        Callback::from(move |event: KeyboardEvent| {
            // The name of a key such as Enter might be spelt with the lock's own letters.
            let key = Some(event.key()).filter(|it| it.chars().count() == 1 && it != " ");
            let typed =
                key.filter(|_| dom::is_plain(&event)).and_then(|it| alphabet.read(&it).ok());
            if let Some(&[key]) = typed.as_deref() {
                dom::claim(&event);
                press.emit(key.into());
            }
        })
    });
    html! {
        <div class="door" {onkeydown} tabindex={door.is_live.then_some("-1")}>
            <p class="display">
                <small>{sentence(&if door.is_live { t!(tap_in_a_code) } else { t!(the_code) })}</small>
                <b translate="no">{&door.code}</b>
            </p>
            <Keys alphabet={door.alphabet.clone()} lit={door.lit} {choose} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct KeysProps {
    alphabet: Alphabet,
    lit: Option<u8>,
    choose: Option<Choose>,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Keys(props: &KeysProps) -> Html {
    props.language.enter();
    let (letters, is_live) = (props.alphabet.letters(), props.choose.is_some());
    // As on a telephone, 0 comes after 9.
    let (k, turn) = (letters.len(), usize::from(letters.len() == 10 && letters[0] == '0'));
    let choose = props.choose.clone().map(|it| it.0).unwrap_or_default();
    let cursor = use_cursor(choose.reform(move |at| (at + turn) % k));
    let stop = cursor.at.filter(|&at| at < k).unwrap_or(0);
    let key = |at: usize| {
        let symbol = (at + turn) % k;
        let letter = props.alphabet.write(&[symbol as u8]);
        html! {
            <span class={(props.lit == Some(symbol as u8)).then_some("lit")} data-at={at.to_string()}
                data-target={KEY.named(word_name(&letter))}
                role={is_live.then_some("button")} tabindex={is_live.then(|| tabindex(at == stop))}
                aria-label={is_live.then(|| t!(key, letter = &letter).to_string())}>{letter.clone()}</span>
        }
    };
    html! {
        <div class={classes!("pad", (k > 12).then_some("many"))} role="group" aria-label={t!(keypad)} translate="no" ref={cursor.root}
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            {for (0..k).map(key)}
        </div>
    }
}

/// A typist's name, the class that gives their colour, and their part of a target's name.
fn identity(typist: Typist) -> (Text, &'static str, &'static str) {
    match typist {
        Typist::Plodder => (t!(plodder), "p3", "one-at-a-time"),
        Typist::DeBruijn => (t!(de_bruijn), "p1", "de-bruijn"),
    }
}

fn padlock(is_open: bool) -> Html {
    html! {
        <svg class={classes!("padlock", is_open.then_some("open"))} viewBox="0 -4 20 28" role="img"
            aria-label={if is_open { t!(open) } else { t!(locked) }}>
            {path("shackle", "M5 11V7a5 5 0 0 1 10 0v9")}<rect x="1" y="11" width="18" height="13" rx="3" />
        </svg>
    }
}

fn lane(lane: &Lane) -> Html {
    let (name, hue, which) = identity(lane.typist);
    html! {
        <div class={classes!("lane", hue)} data-target={LANE.named(which)}>
            <div class="typed">
                <p class="typist">
                    {padlock(lane.is_open)}{name}
                    <span class="caption">{sentence(&t!(tried_count, count = lane.tried))}</span>
                </p>
                if let Some(it) = &lane.typing { {typing(it)} }
            </div>
            {lane.grid.clone().map(|it| memo(it, grid))}
        </div>
    }
}

/// A row of keys, with each code that they try under the keys that spell it.
fn typing(typing: &Typing) -> Html {
    const PITCH: usize = 20;
    // A label is `count` keys wide. It is filled once the last of those has been pressed.
    let label = |class: &'static str, text: &str, at: usize, count: usize, y: usize| {
        let class = classes!(class, (at + count <= typing.pressed).then_some("pressed"));
        html! {
            <g {class} transform={translate(((PITCH * at + 1) as i32, y as i32))}>
                <rect width={(PITCH * count - 2).to_string()} height="18" rx="4" />
                <text x={(PITCH * count / 2 - 1).to_string()} y="9">{text}</text>
            </g>
        }
    };
    let key = |(at, (letter, wraps)): (usize, &(String, bool))| {
        label(if *wraps { "wrap" } else { "press" }, letter, at, 1, 1)
    };
    let code = |it: &Try| label("try", &it.code, it.at, typing.n, 24 + PITCH * it.row);
    html! {
        <svg class="typing" height={(24 + PITCH * typing.rows).to_string()} aria-hidden="true" translate="no">
            <g>{for typing.keys.iter().enumerate().map(key)}</g>
            <g>{for typing.tries.iter().map(code)}</g>
        </svg>
    }
}

fn grid(grid: &Grid) -> Html {
    let (cols, rows) = (grid.cols, grid.cells.len() / grid.cols);
    let paths = ["none", "some", "all"].into_iter().zip(raster::runs(&grid.cells, cols, 3));
    let ring = |class: &'static str, (x, y): Point| {
        html! { <circle {class} cx={format!("{x}.5")} cy={format!("{y}.5")} r={if cols > 16 { "3%" } else { ".44" }} /> }
    };
    let reach = format!("M0 0H{cols}V{}H{}v1H0z", grid.reach / cols, grid.reach % cols);
    // A cell with a code in it is this many pixels wide.
    let side = grid.labels.first().map(|code| (7 * code.chars().count() + 8).max(40));
    html! {
        <svg class={classes!("grid", side.is_none().then_some("dense"))} viewBox={format!("0 0 {cols} {rows}")}
            width={side.map(|side| (side * cols).to_string())} aria-hidden="true" translate="no">
            {path("reach", reach)}
            <g class="cells">{for paths.skip(1).map(|(class, d)| path(class, d))}</g>
            if cols <= 36 { {path("rules", rules(rows, cols))} }
            {side.map(|side| labels(grid, side))}
            {for grid.wrapped.iter().map(|&cell| ring("wrap", cell))}
            {ring("casing", grid.code)}{ring("mine", grid.code)}
        </svg>
    }
}

/// The codes, written in cells that are `side` pixels wide.
fn labels(grid: &Grid, side: usize) -> Html {
    let label = |(cell, code): (usize, &String)| {
        let [x, y] = [cell % grid.cols, cell / grid.cols].map(|it| (100 * it + 50).to_string());
        html! {
            <text class={(grid.cells[cell] == 2).then_some("tried")} {x} {y} data-target={CODE.named(word_name(code))}>{code}</text>
        }
    };
    html! {
        <g transform="scale(.01)" font-size={(1250 / side).to_string()}>
            {for grid.labels.iter().enumerate().map(label)}
        </g>
    }
}

/// A bar for each typist, as long as all of their presses and filled as far as they have got.
fn totals(totals: &[Total; 2]) -> Html {
    let along = |presses| percent(presses, totals[0].all.max(totals[1].all));
    let bar = |total: &Total| {
        let (typist, hue, which) = identity(total.typist);
        html! {
            <div class={hue} data-target={TOTAL.named(which)}>
                <p>{sentence(&t!(total, typist, presses = total.all))}</p>
                <svg aria-hidden="true">
                    <rect class="whole" width={along(total.all)} height="10" />
                    <rect class="done" width={along(total.done)} height="10" />
                    if let Some(opening) = total.opening { <circle class="mine" cx={along(opening)} cy="5" r="6" /> }
                </svg>
            </div>
        }
    };
    html! { <div class="totals">{for totals.iter().map(bar)}</div> }
}
