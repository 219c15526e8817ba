//! The layout of every figure: tabs, picture, narration, choices, stepper, question, remark and tools.

use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{
    controls::{Reply, remark, row},
    stepper::{Position, stepper},
    tools,
};
use crate::{
    frame::{
        command::{Command, Sender},
        control::{Button, has_field},
        drawing::Drawing,
        figure::Figure,
        moment::Moment,
        outcome::Remark,
        player::Motion,
        session::Session,
        settings::Answer,
        words,
    },
    parts::{Icon, dom, memo, sentence},
};

/// A sentence of this many bytes fits the lines that `style.css` gives it, even in a monospaced font.
const BRIEF: usize = 80;

/// A step that lasts fewer milliseconds than this goes by faster than speech.
const HASTY: u32 = 1400;

pub fn sheet(session: &Session, figure: &Figure, moment: &Moment, send: &Sender) -> Html {
    let (scene, is_stale) = (figure.scene(), session.lacks_code());
    // A moment that stands in for another has controls that belong to another state.
    let own = if is_stale { &Sender::noop() } else { send };
    let rows = [&moment.bar, &moment.choices, &moment.tools];
    let source = session.source.as_ref().filter(|it| rows.iter().any(|row| has_field(row, it)));
    let reply = source.map(|label| Reply {
        label: label.clone(),
        remark: session.remark.clone().filter(|it| !matches!(it, Remark::News(_))),
        reading: session.reading.clone(),
        command: session.commands,
    });
    // A remark that is shown under its field is still read aloud from the one live region.
    let status = match (&session.remark, source) {
        (Some(it), Some(_)) => Some(Remark::News(it.text().clone())),
        (it, _) => it.clone(),
    };
    // While there is a Next to press, that is the button that stands out.
    let has_next = figure.has_stepper() && !figure.is_at_end();
    let offer_class = if has_next { "offer" } else { "primary offer" };
    html! {
        <div class={classes!("sheet", moment.timing, is_stale.then_some("stale"))}>
            <div class="figure">
                if !moment.bar.is_empty() { <div class="bar">{row(&moment.bar, reply.as_ref(), own)}</div> }
                <div class="picture">{drawing(&moment.picture, own)}</div>
            </div>
            {narration(session, figure, session.narration.as_ref().unwrap_or(&moment.narration))}
            if !moment.choices.is_empty() { <div class="choices">{row(&moment.choices, reply.as_ref(), own)}</div> }
            if figure.has_stepper() { {stepper(Position::of(figure), session.player, send)} }
            if let Some(offer) = &moment.offer { {offer.clone().class(offer_class).view(own)} }
            if let Some(it) = figure.state.question().filter(|_| scene.is_concealed() && !scene.is_bare) {
                {question(&it, scene.answer, send)}
            }
            {remark(status.as_ref(), Some("status"))}
            if scene.controls.is_full() {
                {tools::all(session, figure, row(&moment.tools, reply.as_ref(), own), send)}
            } else if !scene.is_bare {
                {tools::essential(session, figure, send)}
            }
            if let Some(appendix) = &moment.appendix { <div class="appendix">{drawing(appendix, own)}</div> }
        </div>
    }
}

fn drawing(drawing: &Drawing, send: &Sender) -> Html {
    memo((drawing.clone(), send.clone()), |(drawing, send)| drawing.view(send))
}

fn narration(session: &Session, figure: &Figure, text: &Text) -> Html {
    // A figure that plays by itself, or faster than speech, would talk over the rest of the page.
    let is_hasty = session.delay().is_some_and(|delay| delay < HASTY);
    let live = if is_hasty || session.player.motion == Motion::Looping { "off" } else { "polite" };
    let class = match (figure.settings.show.has_narration, text.to_string().len()) {
        // An author who writes a sentence means it to be read.
        _ if session.narration.is_some() => "narration",
        (false, _) => "unseen",
        (true, ..=BRIEF) => "narration brief",
        (true, _) => "narration",
    };
    let tabindex = figure.settings.controls().is_live().then_some("-1");
    html! { <p {class} part="narration" {tabindex} aria-live={live} aria-atomic="true">{sentence(text)}</p> }
}

/// The controls of an answer that is held back.
fn question(question: &Text, answer: Answer, send: &Sender) -> Html {
    let reveal = Button::new(t!(reveal), Command::Reveal).with_icon(Icon::Eye);
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Command::Guess(dom::field_of_form(&event))
    });
    html! {
        <form class="answer" {onsubmit}>
            if answer == Answer::Ask {
                <label>
                    {sentence(question)}
                    <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" />
                </label>
                <button class="primary">{t!(check)}</button>
                {reveal.view(send)}
            } else {
                {reveal.primary().view(send)}
            }
        </form>
    }
}
