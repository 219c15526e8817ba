//! The tools that every widget has: Undo, Reset, Present and Share.

use plainsight_words::{Language, t};
use yew::prelude::*;

use super::{
    controls::extra,
    drawer::{Contents, DrawerView},
    stepper,
};
use crate::{
    frame::{
        command::{Command, Press, Sender},
        control::Button,
        figure::Figure,
        options::Options,
        session::Session,
        settings::STEP,
        words,
    },
    parts::{Icon, memo},
};

/// The row of a `full` figure, which starts with the widget's `own` tools.
pub fn all(session: &Session, figure: &Figure, own: Html, send: &Sender) -> Html {
    let contents = |kind, link: fn(&Figure) -> Options| {
        let (figure, name) = (session.without_spoilers(figure), session.definition().name);
        Contents::new(move || extra(kind, link(&figure).query(name)))
    };
    let ways_back = |&(can_undo, is_locked, ref send): &(bool, bool, Sender)| {
        html! { <>{undo().enabled(can_undo).view(send)}{reset().enabled(!is_locked).view(send)}</> }
    };
    let share = Button::icon(Icon::Share, t!(share), Press::Nothing).part("share");
    html! {
        <div class="tools">
            {own}
            <span class="common">
                {memo((session.can_undo(), session.is_locked(), send.clone()), ways_back)}
                <Present contents={contents("present", Figure::exercise)} />
            </span>
            <DrawerView button={share} contents={contents("share", Figure::link)} />
        </div>
    }
}

/// What a figure needs even without its tools: a way to stop it moving, and ways back. They have a line of their own,
/// which is there before they are, so that they neither cover the picture nor move the page.
pub fn essential(session: &Session, figure: &Figure, send: &Sender) -> Html {
    let is_live = figure.settings.controls().is_live();
    let needs_pause = figure.settings.autoplay && !figure.has_stepper();
    let has_own_way_back = |name| name == STEP.spec.name && (figure.has_stepper() || needs_pause);
    let can_reset =
        !figure.is_locked() && session.changes().iter().any(|(name, _)| !has_own_way_back(name));
    // Once there, both stay where they are, so that one is never pressed in place of the other.
    let has_ways_back = is_live && (can_reset || session.can_undo());
    html! {
        if is_live || needs_pause {
            <div class="corner">
                if needs_pause { {stepper::play(session.player, send)} }
                if has_ways_back {
                    {undo().enabled(session.can_undo()).view(send)}
                    {reset().enabled(can_reset).view(send)}
                }
            </div>
        }
    }
}

fn undo() -> Button {
    Button::icon(Icon::Undo, t!(undo), Command::Undo)
}

fn reset() -> Button {
    Button::icon(Icon::Reset, t!(reset), Command::Reset).part("reset")
}

#[derive(PartialEq, Properties)]
struct PresentProps {
    contents: Contents,
    #[prop_or_else(Language::current)]
    language: Language,
}

/// The loader presses the button again when the presentation ends.
#[component]
fn Present(props: &PresentProps) -> Html {
    props.language.enter();
    let is_on = use_state(|| false);
    let button = |is_on: &UseStateHandle<bool>| {
        let is_on = is_on.clone();
        let toggle = Callback::from(move |()| is_on.set(!*is_on));
        let button = Button::icon(Icon::Screen, t!(present), Press::Nothing);
        button.class("quiet present").view_with(&toggle)
    };
    html! { <>{memo(is_on.clone(), button)}if *is_on { {props.contents.view()} }</> }
}
