//! Draws the table of capacities, and the grid of schedules.

use plainsight_core::panopticon::{ALLOWANCE, DAYS};
use plainsight_words::{Text, notation, t};
use yew::prelude::*;

use crate::{
    frame::{Button, Sender},
    parts::{
        geometry::{arrow, rules},
        numbers::grouped,
        path, raster, sentence,
    },
    widgets::panopticon::{
        controls::HUES,
        picture::{CAPACITY, Feeder, SAVING, SHADES, Schedules, Sum, Table},
        state::{Action, NAMES},
        words,
    },
};

/// The classes of the shades, from the darkest.
const DEPTHS: [&str; SHADES as usize] = ["d4", "d3", "d2", "d1", "d0"];

/// The grid has this many schedules to a side.
const SIDE: usize = 27;

/// A count in four or five characters, rounded down.
fn brief(count: u64) -> Text {
    let in_units = |unit: u64| match count / unit {
        whole @ ..10 => notation::decimal(&format!("{whole}.{}", count * 10 / unit % 10)),
        whole => whole.to_string(),
    };
    match count {
        1_000_000_000.. => t!(billions, number = in_units(1_000_000_000)),
        1_000_000.. => t!(millions, number = in_units(1_000_000)),
        1000.. => t!(thousands, number = in_units(1000)),
        _ => Text::verbatim(count),
    }
}

/// The arrows that come to a cell from those of the next day. They are drawn from the middle of its right edge.
fn arrows(sum: &Sum, is_roomy: bool) -> Html {
    // These are the gap between two columns and the distance between two rows, as in `style.css`.
    // Where the gap is narrow, an arrow reaches into both cells.
    let (gap, pitch, overlap) = if is_roomy { (34, 52, -2) } else { (2, 32, 4) };
    let one = |feeder: &Feeder| {
        let (down, side) = ((sum.dice - feeder.dice) as i32, i32::from(feeder.is_die));
        let (from, to) = ((gap + overlap, pitch * down - 6), (-overlap, 16 * side - 6));
        html! {
            <g class={if feeder.is_die { "from-die" } else { "from-coin" }}>
                {path("", arrow(from, to, 0, 0, 6))}
                if is_roomy { <text x="17" y={(74 * side - 19).to_string()}>{format!("×{}", feeder.blocks)}</text> }
            </g>
        }
    };
    html! { <svg class="arrows" aria-hidden="true">{for sum.feeders.iter().map(one)}</svg> }
}

fn cell(table: &Table, day: usize, dice: usize, send: &Sender) -> Html {
    let capacity = table.capacities[dice][day - table.first_day];
    let depth = DEPTHS[4_usize.saturating_sub(capacity.max(1).ilog10() as usize / 2)];
    let verdict = if table.is_enough { "enough" } else { "short" };
    let is_here = |&at: &usize| table.today.is_some_and(|it| (it.0, it.1[at]) == (day, dice));
    let sum = table.sum.as_ref().filter(|it| (it.day, it.dice) == (day, dice));
    let feeds = table
        .sum
        .as_ref()
        .is_some_and(|it| it.day + 1 == day && it.feeders.iter().any(|it| it.dice == dice));
    let number = if table.is_roomy() { Text::verbatim(grouped(capacity)) } else { brief(capacity) };
    let class = classes!(
        depth,
        ((day, dice) == (1, ALLOWANCE)).then_some(verdict),
        sum.map(|_| "summed"),
        feeds.then_some("feeds")
    );
    html! {
        <td {class} title={grouped(capacity)} data-target={CAPACITY.named(format_args!("{day},{dice}"))}>
            if table.is_live && table.sum.is_some() && day <= DAYS {
                {Button::new(number.clone(), Action::Trace(day, dice)).named(t!(show_sum, capacity = number, left = t!(days_and_dice, days = DAYS + 1 - day, dice))).view(send)}
            } else {
                {number}
            }
            <span class="here">{for (0..3).filter(is_here).map(|at| html! { <i class={HUES[at]}>{NAMES[at]}</i> })}</span>
            if let Some(sum) = sum { {arrows(sum, table.is_roomy())} }
        </td>
    }
}

pub fn table(table: &Table, send: &Sender) -> Html {
    let toggle = |day: usize| {
        let is_saving = table.saving.has(day);
        let tick = Text::verbatim(if is_saving { "✓" } else { "" });
        let button = Button::new(tick.clone(), Action::ToggleSaving(day));
        html! {
            <td data-target={SAVING.named(day)}>
                if table.is_live { {button.named(t!(save_after, day)).pressed(is_saving).view(send)} } else { {tick} }
            </td>
        }
    };
    let (is_short, days) =
        (table.is_short(), table.first_day..table.first_day + table.capacities[0].len());
    let heading = |day: usize| {
        if is_short { t!(days_heading, days = DAYS + 1 - day) } else { t!(day_heading, day) }
    };
    let row = |dice: usize| {
        html! { <tr translate="no"><th scope="row">{dice}</th>{for days.clone().map(|day| cell(table, day, dice, send))}</tr> }
    };
    html! {
        <table class={classes!("capacities", table.is_roomy().then_some("roomy"))}>
            <caption>{sentence(&t!(table_caption, is_short))}</caption>
            <tr><th scope="col">{t!(dice_heading)}</th>{for days.clone().map(|day| html! { <th scope="col">{sentence(&heading(day))}</th> })}</tr>
            {for (0..table.capacities.len()).rev().map(row)}
            if !is_short { <tr class="saving"><th scope="row">{t!(save_heading)}</th>{for (1..DAYS).map(toggle)}<td /></tr> }
        </table>
    }
}

pub fn schedules(schedules: &Schedules, send: &Sender) -> Html {
    let Schedules { shades, key, present, summary, can_play_worst } = schedules;
    let entry = |(shade, meaning): &(u8, Text)| {
        html! { <span><i class={DEPTHS[usize::from(*shade)]} />{sentence(meaning)}</span> }
    };
    html! {
        <div class="schedules">
            <svg viewBox="0 0 27 27" aria-hidden="true">
                <rect width="27" height="27" />
                {for DEPTHS.into_iter().zip(raster::runs(shades, SIDE, DEPTHS.len())).map(|(class, d)| path(class, d))}
                {path("grid", rules(27, 27))}
                if !key.is_empty() { {path("present", format!("M{} {}h1v1h-1z", present % SIDE, present / SIDE))} }
            </svg>
            <p class="key">{for key.iter().map(entry)}</p>
            <p>{sentence(summary)}</p>
            if *can_play_worst { {Button::new(t!(play_worst), Action::PlayWorst).class("accessory").view(send)} }
        </div>
    }
}
