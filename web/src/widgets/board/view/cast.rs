//! The jailer, the two prisoners, and the tally of the one who is counting.

use plainsight_core::board::Square;
use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{geometry::hue, marks::BEATS};
use crate::{
    parts::{
        marks::{brackets, flip_ring, key_entry, star_shape},
        memo, path, sentence, slot,
    },
    widgets::board::{
        cast::{Cast, Person, Tally},
        words,
    },
};

/// A longer tally is cut short with three dots.
const MOST_PAIRS: usize = 16;

/// The distance from one pair of the tally to the next.
const PITCH: usize = 16;

pub fn cast(cast: &Cast) -> Html {
    let class = classes!(
        "cast",
        cast.has_people.then_some("people"),
        cast.has_room_for_tally.then_some("roomy"),
        cast.tally.is_some().then_some("counting"),
    );
    let entry = |person, square| {
        let is_idle = cast.actor.is_some_and(|it| it != person);
        if cast.has_people { on_stage(person, square, is_idle) } else { in_key(person, square) }
    };
    html! {
        <div {class}>
            if let Some(it) = cast.squares {
                {entry(Person::Jailer, it.star)}
                {entry(Person::First, it.flip)}
                {entry(Person::Second, it.named)}
            }
            // A new key makes a new element, which starts its animation again.
            <>{for cast.tally.iter().map(tally)}</>
        </div>
    }
}

/// The mark that the board puts on this person's square.
fn mark(person: Person) -> Html {
    match person {
        Person::Jailer => star_shape(),
        Person::First => flip_ring(),
        Person::Second => brackets("named"),
    }
}

fn in_key(person: Person, square: Option<Square>) -> Html {
    let name = match person {
        Person::Jailer => t!(legend_magic),
        Person::First => t!(legend_flip),
        Person::Second => t!(legend_named),
    };
    html! {
        if let Some(square) = square {
            {key_entry(mark(person), html! { <span>{name}{slot(square.to_string())}</span> })}
        }
    }
}

fn on_stage(person: Person, square: Option<Square>, is_idle: bool) -> Html {
    let name: Text = match person {
        Person::Jailer => t!(jailer),
        Person::First => t!(first_short),
        Person::Second => t!(second_short),
    };
    let square = square.map_or("?".into(), |it| it.to_string());
    html! {
        <span class={if is_idle { "person idle" } else { "person" }}>
            {memo(person, portrait)}
            <span class="role">{name}</span>
            {key_entry(mark(person), slot(square))}
        </span>
    }
}

pub fn portrait(person: &Person) -> Html {
    const BODY: &str = "M2 44v-5q0-11 14-11t14 11v5z";
    const STRIPES: &str = "M5 33h22M2 40h28";
    const FACE: &str = "M16 8a9 10 0 1 0 1 0z";
    const EYES: &str = "M13 18v1m7-1v1";
    let layers: &[_] = match person {
        Person::Jailer => &[
            ("uniform", BODY),
            ("skin", FACE),
            ("uniform", "M3 7Q16-2 30 7l-4 5 2 3H5l2-3z"),
            ("brass", "M16 7v1M9 37a2 2 0 1 0-1 0m3-2h12v3m-4-3v3"),
            ("features", "M13 18v1m7-1v1M12 24q4-3 9 0"),
        ],
        Person::First => &[
            ("hair", "M16 4C3 4 5 18 3 29h27C28 18 30 4 16 4z"),
            ("shirt", BODY),
            ("stripe", STRIPES),
            ("skin brown", FACE),
            ("hair", "M6 17Q6 5 17 6q11 0 10 11-7-2-9-6-4 5-12 6z"),
            ("features", EYES),
            ("features", "M14 23q2 2 5 0"),
        ],
        Person::Second => &[
            ("shirt", BODY),
            ("stripe", STRIPES),
            ("skin", FACE),
            ("shirt", "M7 13V5q9-3 19 0v8q-10-2-19 0z"),
            ("stripe", "M7 8q9-2 19 0"),
            ("features", EYES),
            ("features", "M14 23q2 2 5 0"),
        ],
    };
    html! {
        <svg class="portrait" viewBox="0 0 32 44" aria-hidden="true">
            {for layers.iter().map(|&(class, d)| path(class, d))}
        </svg>
    }
}

fn tally(&Tally { ref pattern, pairs, has_spare }: &Tally) -> Html {
    let is_cut = pairs > MOST_PAIRS;
    let places = Vec::from_iter(0..if is_cut { MOST_PAIRS - 2 } else { pairs });
    let end = places.len() + usize::from(is_cut);
    let at = |places: &[usize], shape: &str| -> String {
        places.iter().map(|place| format!("M{} 9{shape}", place * PITCH + PITCH / 2)).collect()
    };
    let heads = |d: String| html! { <>{path("head-edge", d.clone())}{path("head", d)}</> };
    let beat = |places: &[usize]| {
        html! { <g class="beat">{path("pair", at(places, "v13"))}{heads(at(places, "h0m0 13h0"))}</g> }
    };
    let width = (end + usize::from(has_spare)) * PITCH;
    html! {
        <span key={pattern.number()} class={classes!("tally", hue(pattern))}>
            <svg viewBox={format!("0 0 {width} 31")} width={(width * 5 / 4).to_string()} aria-hidden="true">
                <g>{for places.chunks(places.len().div_ceil(BEATS).max(1)).map(beat)}</g>
                if is_cut { {path("more", at(&[end - 1], "m-5 6h0m5 0h0m5 0h0"))} }
                if has_spare {
                    <g class="spare">
                        {heads(at(&[end], "h0"))}
                        {path("missing", at(&[end], "m0 9a5 5 0 1 0 1 0"))}
                    </g>
                }
            </svg>
            <span class="outcome">{sentence(&t!(left_over, odd = has_spare))}</span>
        </span>
    }
}
