//! Draws the order for stacking a real deck, and prints it.

use std::rc::Rc;

use plainsight_core::cards::Card;
use plainsight_words::{Language, t};
use yew::prelude::*;

use super::card;
use crate::{
    frame::{Button, Press, Sender, View},
    parts::{dom, sentence},
    widgets::cards::{
        phrases::name,
        picture::{STACKED, Stack},
        words,
    },
};

impl View for Stack {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        stack(self)
    }
}

/// The order as plain text, for the printer.
fn sheet(stack: &Stack) -> String {
    let line =
        |(place, &it): (u8, &Card)| format!("{place:>2}.  {}  {}\n", card::short(it), name(it));
    let lines: String = (1..).zip(&stack.cards).map(line).collect();
    format!("{}\n\n{lines}\n{}", stack.title, t!(never_shuffle))
}

#[derive(PartialEq, Properties)]
struct PrinterProps {
    stack: Stack,
    #[prop_or_else(Language::current)]
    language: Language,
}

#[component]
fn Printer(props: &PrinterProps) -> Html {
    props.language.enter();
    let is_blocked = use_state(|| false);
    let (stack, set) = (props.stack.clone(), is_blocked.setter());
    let print = Callback::from(move |()| set.set(!dom::print(&sheet(&stack))));
    html! {
        <>
            <div class="choices">{Button::new(t!(print), Press::Nothing).view_with(&print)}</div>
            if *is_blocked { <p class="remark" role="alert">{sentence(&t!(print_blocked))}</p> }
        </>
    }
}

pub fn stack(stack: &Stack) -> Html {
    let item = |(place, &it): (u8, &Card)| {
        html! { <li class={card::ink(it)} aria-label={name(it)} data-target={STACKED.named(place)}>{card::short(it)}</li> }
    };
    html! {
        <div class="stack">
            <p class="caption">{sentence(&stack.title)}</p>
            <ol translate="no">{for (1..).zip(&stack.cards).map(item)}</ol>
            if stack.can_print { <Printer stack={stack.clone()} /> }
        </div>
    }
}
