//! One register as each convention and tool spells it, always with the same output.

use std::rc::Rc;

use plainsight_core::lfsr::{Layout, Obstacle, ShiftRegister};
use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{narration, words};
use crate::{
    frame::{Sender, View},
    parts::sentence,
};

/// How many output bits the call to SciPy asks for.
const SAMPLE_LENGTH: u64 = 64;

#[derive(Debug, PartialEq, Eq)]
pub struct Spellings {
    /// Each way to write its taps, with what that way is called.
    taps: Vec<(Text, String)>,
    pub forms: Vec<Row>,
    /// Whether the spellings that have no XNOR are a cell wider.
    is_xnor: bool,
    /// Each call, or the reason that there is none.
    python: Vec<Result<String, Text>>,
}

/// The register in one form.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    pub form: Text,
    pub taps: String,
    constant: String,
    pub start: String,
    is_chosen: bool,
}

impl Spellings {
    pub fn of(start: ShiftRegister) -> Self {
        let polynomial = start.polynomial();
        let mut taps = vec![
            (t!(spelt_taps), narration::taps(polynomial)),
            (t!(spelt_polynomial), narration::formula(polynomial)),
            (t!(spelt_reciprocal), narration::formula(polynomial.reciprocal())),
            (t!(spelt_mask), format!("0x{:X}", polynomial.mask())),
        ];
        if polynomial.is_prbs() {
            taps.push((t!(spelt_name), format!("PRBS{}", polynomial.width())));
        }
        let row = |it: ShiftRegister| Row {
            form: narration::form(it.wiring()),
            taps: narration::taps(it.polynomial()),
            constant: format!("0x{:X}", it.wiring().constant()),
            start: narration::state(it),
            is_chosen: it == start,
        };
        let layouts =
            [Layout::Fibonacci, Layout::FibonacciRight, Layout::Galois, Layout::GaloisRight];
        let scipy = start.scipy().map(|it| format!("scipy.signal.{}", it.call(SAMPLE_LENGTH)));
        let scipy = scipy.map_err(|why| match why {
            Obstacle::AllZeros => t!(spelt_all_zeros),
            _ => t!(spelt_one_tap),
        });
        // A figure's register is never too wide for one more cell, which is all that these can refuse.
        let galois = [start.flfsr(), start.glfsr()].into_iter().flatten();
        Self {
            taps,
            forms: layouts.into_iter().filter_map(|it| start.in_layout(it).ok()).map(row).collect(),
            is_xnor: narration::is_xnor(start.wiring()),
            python: [scipy].into_iter().chain(galois.map(|it| Ok(it.to_string()))).collect(),
        }
    }
}

impl View for Spellings {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        let value = |text: &String| html! { <td translate="no">{text}</td> };
        let headings = [t!(spelt_form), t!(spelt_taps), t!(spelt_constant), t!(spelt_start)];
        html! {
            <div class="spellings">
                <p class="title">{t!(spelt_here)}</p>
                <dl>
                    for (name, taps) in &self.taps {
                        <div><dt>{sentence(name)}</dt><dd translate="no">{taps}</dd></div>
                    }
                </dl>
                <p class="title">{t!(spelt_forms)}</p>
                <table>
                    <thead><tr>for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
                    <tbody>
                        for row in &self.forms {
                            <tr class={row.is_chosen.then_some("chosen")}>
                                <th scope="row">{sentence(&row.form)}</th>
                                {for [&row.taps, &row.constant, &row.start].map(value)}
                            </tr>
                        }
                    </tbody>
                </table>
                <p class="note">{t!(spelt_constant_is)}</p>
                if self.is_xnor { <p class="note">{t!(spelt_wider)}</p> }
                <p class="title">{t!(spelt_python)}</p>
                for call in &self.python {
                    {match call {
                        Ok(call) => html! { <code translate="no">{call}</code> },
                        Err(why) => html! { <p class="note">{sentence(why)}</p> },
                    }}
                }
            </div>
        }
    }
}
