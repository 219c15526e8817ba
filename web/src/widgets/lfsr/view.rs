//! Draws the circuit, its readouts and its tape.

use std::rc::Rc;

use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{
    picture::{Bench, CELL, OUTPUT, Period, Picture, Readout, Rule, TAP, Tape},
    rings::rings,
    state::Action,
    words,
};
use crate::{
    frame::{Sender, View},
    parts::{
        circuit::{Circuit, CircuitView},
        memo,
        numbers::grouped,
        sentence,
    },
};

pub const STYLE: &str =
    concat!(include_str!("../../parts/circuit/style.css"), include_str!("style.css"));

impl View for Picture {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        html! {
            <>
                {self.rule.clone().map(|it| memo(it, rule))}
                {self.circuit.clone().map(|it| memo((it, self.is_live, send.clone()), circuit))}
                {self.bench.as_ref().map(bench)}
            </>
        }
    }
}

fn circuit((circuit, is_live, send): &(Circuit, bool, Sender)) -> Html {
    let on = |action: fn(u32) -> Action| is_live.then(|| send.reform(move |it| action(it).into()));
    html! { <CircuitView circuit={circuit.clone()} targets={[CELL, TAP]} flip={on(Action::Flip)} tap={on(Action::Tap)} /> }
}

fn bench(bench: &Bench) -> Html {
    html! {
        <div class="bench">
            if bench.has_readouts() {
                <div class="readouts">
                    {bench.readout.clone().map(|it| memo(it, readout))}
                    {bench.tape.clone().map(|it| memo(it, tape))}
                    {bench.period.clone().map(|it| memo(it, period))}
                </div>
            }
            {bench.rings.as_ref().map(rings)}
        </div>
    }
}

fn rule(rule: &Rule) -> Html {
    html! { <p class="rule"><b translate="no">{rule.polynomial.clone()}</b>{sentence(&rule.text)}</p> }
}

fn reading(name: Text, value: &str) -> Html {
    html! { <div><dt>{name}</dt><dd translate="no">{value.to_owned()}</dd></div> }
}

fn readout(Readout { binary, hex, decimal }: &Readout) -> Html {
    html! { <dl class="outcome">{reading(t!(binary), binary)}{reading(t!(hex), hex)}{reading(t!(decimal), decimal)}</dl> }
}

/// The bits that are still to come are fainter.
fn tape(Tape { skipped, past, future }: &Tape) -> Html {
    let label =
        if past.is_empty() { t!(tape_at_start, future) } else { t!(tape_later, past, future) };
    let bit = |(index, digit): (usize, char)| {
        let class =
            classes!((digit == '1').then_some("one"), (index >= past.len()).then_some("due"));
        let step = u128::from(*skipped) + index as u128 + 1;
        html! { <span {class} data-target={OUTPUT.named(step)}>{digit}</span> }
    };
    html! {
        <div>
            <p class="heading">{t!(tape)}</p>
            <div class="tape" role="img" aria-label={label} translate="no">
                {for past.chars().chain(future.chars()).enumerate().map(bit)}
            </div>
        </div>
    }
}

fn period(period: &Period) -> Html {
    html! {
        <div>
            <dl>{reading(t!(period), &grouped(period.steps))}</dl>
            <p class="verdict">{sentence(&period.verdict)}{" "}{sentence(&period.stuck)}</p>
        </div>
    }
}
