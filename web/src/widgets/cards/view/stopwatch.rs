//! Draws and runs the drills' timer.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use js_sys::Date;
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use crate::{
    frame::{Button, Press, Sender, View},
    parts::sentence,
    widgets::cards::{picture::Stopwatch, words},
};

/// In tenths of a second. A reader who has taken this long has gone away.
const LONGEST: u32 = 6000;

impl View for Stopwatch {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        html! { <Timer stopwatch={**self} /> }
    }
}

#[derive(PartialEq, Properties)]
struct TimerProps {
    stopwatch: Stopwatch,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Timer(props: &TimerProps) -> Html {
    props.language.enter();
    let Stopwatch { question, is_solved } = props.stopwatch;
    let (is_on, tenths) = (use_state(|| false), use_state_eq(|| 0));
    let is_running = *is_on && !is_solved && *tenths < LONGEST;
    let set = tenths.setter();
    use_effect_with((question, *is_on), move |_| set.set(0));
    let set = tenths.setter();
    use_effect_with((question, is_running), move |_| {
        let start = Date::now();
        let ticking = is_running
            .then(|| Interval::new(100, move || set.set(((Date::now() - start) / 100.0) as u32)));
        move || drop(ticking)
    });

    let time = t!(seconds, whole = *tenths / 10, tenths = *tenths % 10);
    let time = if *is_on { time } else { Text::verbatim("") };
    let button = Button::new(t!(time_me), Press::Nothing).pressed(*is_on);
    html! {
        <div class="tabs stopwatch">
            <span role="timer" translate="no">{sentence(&time)}</span>
            {button.view_with(&Callback::from(move |()| is_on.set(!*is_on)))}
        </div>
    }
}
