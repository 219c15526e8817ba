//! Which pairs of faces and squares can be done. Choosing one makes that puzzle.

use std::rc::Rc;

use plainsight_words::{Language, t};
use yew::prelude::*;

use super::{
    picture::{CHART_FACES, CHART_SQUARES, Chart, PAIR, chart_pairs},
    state::Action,
    words::{self, Mark},
};
use crate::{
    frame::{Sender, View},
    parts::{
        cursor::{tabindex, use_cursor},
        geometry::translate,
        marks::key_entry,
        path, sentence,
    },
};

const PITCH: i32 = 30;

impl View for Chart {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! { <ChartView chart={self.clone()} {send} /> }
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    chart: Rc<Chart>,
    send: Sender,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn ChartView(ChartProps { chart, send, language }: &ChartProps) -> Html {
    language.enter();
    let Chart { present, is_live, .. } = **chart;
    let send = send.clone();
    let cursor = use_cursor(Callback::from(move |at| {
        if let Some((faces, squares)) = chart_pairs().nth(at) {
            send.emit(Action::Choose { faces, squares }.into());
        }
    }));
    let tab_stop = cursor.at.or(chart_pairs().position(|pair| pair == present)).unwrap_or(0);
    let along = |number: u64| PITCH * (number as i32 - 2);

    let cell = |(at, (faces, squares)): (usize, (u64, u64))| {
        let (mark, is_present) = (chart.marks[at], (faces, squares) == present);
        let label = if is_present { chart.caption.clone() } else { t!(pair, faces, squares, mark) };
        html! {
            <g class={if is_present { "cell present" } else { "cell" }} transform={translate((along(squares), along(faces)))}
                data-target={PAIR.named(format_args!("{faces}x{squares}"))}
                role={if is_live { "button" } else { "img" }} aria-label={label}
                data-at={is_live.then(|| at.to_string())} tabindex={is_live.then(|| tabindex(at == tab_stop))}>
                <rect class="seat" x="-15" y="-15" width="30" height="30" rx="6" />{symbol(mark)}
            </g>
        }
    };
    let number = |number: u64, at, is_present: bool| {
        html! { <text class={is_present.then_some("present")} transform={translate(at)}>{number}</text> }
    };
    let entry = |mark: Mark| {
        let sample = html! { <g transform="scale(4)">{symbol(mark)}</g> };
        key_entry(sample, html! { <span>{t!(mark, mark)}</span> })
    };
    html! {
        <div class="chart" ref={cursor.root} onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            <p class="name">{sentence(&chart.caption)}</p>
            <svg viewBox="-66 -62 566 382" role="group" aria-label={t!(chart)}>
                <g class="axes" aria-hidden="true">
                    <text x="240" y="-50">{t!(squares)}</text>
                    <text transform="translate(-55 150) rotate(-90)">{t!(faces)}</text>
                    {for CHART_SQUARES.map(|it| number(it, (along(it), -28), it == present.1))}
                    {for CHART_FACES.map(|it| number(it, (-30, along(it)), it == present.0))}
                </g>
                {for chart_pairs().enumerate().map(cell)}
            </svg>
            <p class="key">{for [Mark::Free, Mark::NotFree, Mark::Impossible].map(entry)}</p>
        </div>
    }
}

fn symbol(mark: Mark) -> Html {
    match mark {
        Mark::Free => html! { <circle class="can free" r="8" /> },
        Mark::NotFree => html! { <circle class="can" r="8" /> },
        Mark::Impossible => path("cannot", "M-5-5 5 5M5-5-5 5"),
    }
}
