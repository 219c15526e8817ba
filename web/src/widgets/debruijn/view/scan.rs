//! Draws a bit scan: a row of bits for each step, and then the table.

use plainsight_words::{Language, t};
use yew::prelude::*;

use super::check::finding;
use crate::{
    frame::Sender,
    parts::{
        cursor::{Choose, tabindex, use_cursor},
        sentence,
    },
    widgets::{
        debruijn::{
            action::Action,
            picture::{BIT, ENTRY},
            scan::{Row, ScanSheet, Table, hex},
            words,
        },
        windows::tiles::paint,
    },
};

pub fn sheet((sheet, send): &(ScanSheet, Sender)) -> Html {
    let width = sheet.width;
    let flip = Choose(send.reform(move |place| Action::Flip(width - 1 - place as u32).into()));
    let line = |(at, row): (usize, &Row)| {
        let (is_number, flip) = (at == 0, (at == 0 && sheet.is_live).then(|| flip.clone()));
        html! {
            <div class={classes!("step", row.value.is_some().then_some("due"), row.is_new.then_some("new"))}>
                <p>
                    {sentence(&row.label)}<code translate="no">{&row.code}</code>
                    <code translate="no">{row.value.map(|it| hex(it, width)).unwrap_or_default()}</code>
                </p>
                <Bits row={row.clone()} {width} {is_number} {flip} />
            </div>
        }
    };
    html! {
        <div class={classes!("scan", format!("w{width}"))}>
            {for sheet.rows.iter().enumerate().map(line)}
            if let Some(it) = &sheet.table { {table(it)} }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BitsProps {
    row: Row,
    width: u32,
    /// Whether this is the number that is scanned, whose bits have names.
    is_number: bool,
    /// Called with the place that the reader picks, if they may.
    flip: Option<Choose>,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Bits(BitsProps { row, width, is_number, flip, language }: &BitsProps) -> Html {
    language.enter();
    let cursor = use_cursor(flip.clone().map(|it| it.0).unwrap_or_default());
    let is_live = flip.is_some();
    let stop = cursor.at.filter(|&at| at < *width as usize).unwrap_or(0);
    let cell = |place: u32| {
        let bit = width - 1 - place;
        let Some(value) = row.value.map(|it| (it >> bit & 1) as u8) else { return html! { <i /> } };
        let (is_framed, is_filled) = (row.framed.contains(&place), row.filled.contains(&place));
        html! {
            <i class={classes!(paint(value), is_framed.then_some("lit"), is_filled.then_some("filled"))}
                data-target={is_number.then(|| BIT.named(bit))} data-at={is_live.then(|| place.to_string())}
                role={is_live.then_some("button")} tabindex={is_live.then(|| tabindex(place as usize == stop))}
                aria-label={is_live.then(|| t!(bit_name, bit, value).to_string())}>
                <span>{value}</span>
            </i>
        }
    };
    html! {
        <div class={classes!("bits", is_live.then_some("live"))} translate="no" aria-hidden={(!is_live).then_some("true")} ref={cursor.root}
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            {for (0..*width).map(cell)}
        </div>
    }
}

fn table(table: &Table) -> Html {
    let entry = |(index, bits): (usize, &Vec<u32>)| {
        let class = classes!(
            (bits.len() > 1).then_some("shared"),
            (table.read == Some(index)).then_some("read")
        );
        // A crowded entry shows its first two bits, and a mark for the rest.
        let shown = bits.iter().take(2).map(|bit| html! { <b>{*bit}</b> });
        html! {
            <li {class} data-target={ENTRY.named(index)}>
                <small>{index}</small>
                <span>{for shown}if bits.len() > 2 { <b>{"…"}</b> }</span>
            </li>
        }
    };
    html! {
        <>
            <div class={classes!("step", table.read.is_some().then_some("due"))}>
                <p>{sentence(&t!(look_up_row))}</p>
                <ol class="entries" aria-label={t!(the_table)} translate="no">{for table.entries.iter().enumerate().map(entry)}</ol>
            </div>
            {finding(&table.finding)}
        </>
    }
}
