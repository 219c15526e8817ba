//! Draws the signal as a load on a beam, and listens for the pen that changes it.

use std::rc::Rc;

use plainsight_words::{Language, t};
use web_sys::Element;
use yew::prelude::*;

use super::{
    pad::{COLUMNS, LEVELS},
    picture::{Beam, SIGNAL, Spike},
    update::Action,
    words,
};
use crate::{
    frame::Sender,
    parts::{
        dom,
        geometry::{Point, translate},
        path,
    },
    widgets::relay::Phase,
};

/// The picture's size, and that of a column and a level in it.
const SIZE: Point = (1360, 580);
const COLUMN: i32 = 25;
const LEVEL: i32 = 10;

/// Where a column and a level, in hundredths, lie in the picture before it tips.
fn picture((column, level): Point) -> Point {
    (column * COLUMN / 100, -level * LEVEL / 100)
}

/// The column and level under a pointer.
fn pointed(event: &MouseEvent, tilt: i32) -> Option<Point> {
    let bounds = dom::closest(event, ".pad")?.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64, size: i32| {
        ((f64::from(at) - start) / length - 0.5) * f64::from(size)
    };
    let x = along(event.client_x(), bounds.x(), bounds.width(), SIZE.0);
    let y = along(event.client_y(), bounds.y(), bounds.height(), SIZE.1);
    let slope = (f64::from(tilt) / 10.0).to_radians();
    let [column, level] = [(x + y * slope) / f64::from(COLUMN), (x * slope - y) / f64::from(LEVEL)]
        .map(|it| it.round() as i32);
    Some((column.clamp(-COLUMNS, COLUMNS), level.clamp(-LEVELS, LEVELS)))
}

/// A stroke carried on to `to`, with a mark in each column on the way.
fn extended(stroke: &[Point], to: Point) -> Vec<Point> {
    let from = stroke.last().copied().unwrap_or(to);
    let count = (to.0 - from.0).abs().max(1);
    let on = (1..=count)
        .map(|it| (from.0 + (to.0 - from.0) * it / count, from.1 + (to.1 - from.1) * it / count));
    let on: Vec<_> = on.collect();
    stroke
        .iter()
        .copied()
        .filter(|old| on.iter().all(|new| new.0 != old.0))
        .chain(on.iter().copied())
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct BeamProps {
    pub beam: Rc<Beam>,
    pub send: Sender,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn BeamView(props: &BeamProps) -> Html {
    props.language.enter();
    let BeamProps { beam, send, .. } = props;
    // The marks that the pointer has made since it went down.
    let stroke = use_mut_ref(Vec::<Point>::new);
    let onpointer = {
        let (send, tilt, is_asking) = (send.clone(), beam.tilt, beam.is_asking);
        Callback::from(move |event: PointerEvent| {
            let Some(at) = pointed(&event, tilt) else { return };
            let so_far = stroke.take();
            let marks = match event.type_().as_str() {
                "pointerdown" if event.button() == 0 => {
                    let _ = dom::closest(&event, ".pad")
                        .map(|pad: Element| pad.set_pointer_capture(event.pointer_id()));
                    // Nothing is sent yet, since this may still turn out to be half of a double tap.
                    stroke.replace(vec![at]);
                    return;
                }
                _ if so_far.is_empty() => return,
                "pointermove" => extended(&so_far, at),
                "pointerup" => return send.emit(Action::Stroke(so_far).into()),
                _ => Vec::new(),
            };
            stroke.replace(marks.clone());
            if marks != so_far && !is_asking {
                send.emit(Action::Sketch(marks).into());
            }
        })
    };
    let onkeydown = {
        let (send, column, is_asking) = (send.clone(), beam.pen.column, beam.is_asking);
        move |event: KeyboardEvent| {
            let action = match event.key().as_str() {
                _ if !dom::is_plain(&event) => return,
                "ArrowLeft" => Action::MovePen(-1),
                "ArrowRight" => Action::MovePen(1),
                "ArrowUp" => Action::Raise(2),
                "ArrowDown" => Action::Raise(-2),
                " " | "Enter" if is_asking => Action::Stroke(vec![(column, 0)]),
                _ => return,
            };
            dom::claim(&event);
            send.emit(action.into());
        }
    };

    if !beam.is_live {
        return html! { <div class="pad">{drawing(beam)}</div> };
    }
    html! {
        <div class="pad live" role="slider" tabindex="0" aria-label={t!(keys)} aria-valuetext={&beam.pen.description}
            aria-valuemin={(-COLUMNS).to_string()} aria-valuemax={COLUMNS.to_string()} aria-valuenow={beam.pen.column.to_string()} {onkeydown}
            onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer} onpointercancel={&onpointer}>
            {drawing(beam)}
        </div>
    }
}

fn outline(points: &[Point]) -> String {
    let corners: Vec<_> = points.iter().copied().map(picture).collect();
    let (Some(first), Some(last)) = (corners.first(), corners.last()) else { return String::new() };
    let line: String = corners.iter().map(|(x, y)| format!("L{x} {y}")).collect();
    format!("M{} 0{line}L{} 0", first.0, last.0)
}

/// What lies above the beam presses down, and what hangs below it lifts.
fn load(class: &'static str, points: &[Point], name: Option<String>) -> Html {
    let d = AttrValue::from(outline(points));
    html! {
        <g {class} data-target={name}>
            <svg x="-680" y="-290" width="1360" height="290" viewBox="-680 -290 1360 290">{path("heavy", d.clone())}</svg>
            <svg x="-680" width="1360" height="290" viewBox="-680 0 1360 290">{path("lifting", d)}</svg>
        </g>
    }
}

fn drawing(beam: &Beam) -> Html {
    let tick = |column: i32| {
        let label = beam.scale.iter().find(|(labelled, _)| *labelled == column);
        // The label goes above the beam where a block's weight is written under it.
        let is_under = |&((x, y), _): &(Point, String)| y < 0 && (x - 100 * column).abs() < 300;
        let y = if beam.weights.iter().any(is_under) { "-38" } else { "42" };
        html! {
            <g transform={translate((column * COLUMN, 0))}>
                {path("tick", "M0-10v20")}
                if let Some((_, x)) = label { <text class="scale" {y}>{x.clone()}</text> }
            </g>
        }
    };
    let weight = |(place, weight): &(Point, String)| {
        let (x, y) = picture(*place);
        let y = if y < 0 { (y / 2).min(-30) } else { (y / 2).max(32) };
        html! { <text class="scale mass" transform={translate((x, y))}>{weight.clone()}</text> }
    };
    let (sign, tenths) = (if beam.tilt < 0 { "-" } else { "" }, beam.tilt.abs());
    html! {
        <svg viewBox="-680 -290 1360 580" aria-hidden="true">
            {path("level", "M-670 0H670")}
            <g class="tipping" transform={format!("rotate({sign}{}.{})", tenths / 10, tenths % 10)}>
                {load(if beam.is_faint { "waiting" } else { "" }, &beam.noise, Some(SIGNAL.named("noise")))}
                <g>{beam.weighed.as_ref().map(|points| load("weighed", points, None))}</g>
                if let Some(known) = &beam.known { {path("known", outline(known))} }
                {path("plank", "M-600 0H600")}
                {for (-24..=24).step_by(4).map(tick)}
                <g>{for beam.weights.iter().map(weight)}</g>
                <g>{beam.spike.as_ref().map(spike)}</g>
                <circle class="pen" r="14" transform={translate(picture(beam.pen.place))} />
            </g>
            {path("pivot", "M0 4 36 78H-36z")}
        </svg>
    }
}

/// A spike beyond the end of the beam stands at that end, past a break.
fn spike(spike: &Spike) -> Html {
    let ((place, _), phase) = (picture(spike.place), spike.phase);
    let (is_far, side) = (place.abs() > 600, place.signum());
    let class = classes!(
        "spike",
        (phase == Phase::Aiming).then_some("planned"),
        (phase == Phase::Moved).then_some("dropped")
    );
    let label = if place > 0 { "before" } else { "after" };
    html! {
        <g {class} data-target={SIGNAL.named("spike")} transform={translate((if is_far { 630 * side } else { place }, 0))}>
            if is_far { {path("plank", format!("M0 0h{}", -10 * side))}{path("break", format!("M{} 20l12-40M{} 20l12-40", -26 * side - 12, -26 * side))} }
            <g class="weight">
                {path("", "M0-8v-150M-14-34 0-8 14-34")}<circle cy="-184" r="28" /><text y="-183">{"1"}</text>
            </g>
            <text class={label} x={(-38 * if place > 0 { 1 } else { -1 }).to_string()} y="-184">{&spike.label}</text>
        </g>
    }
}
