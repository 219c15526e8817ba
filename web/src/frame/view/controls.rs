//! Draws a row of controls, and puts a remark under the field that it is about.

use plainsight_words::{Language, Text};
use yew::prelude::*;

use super::{
    drawer::{Contents, DrawerView},
    field::{FieldView, reading},
};
use crate::{
    frame::{
        command::Sender,
        control::{Control, Drawer, has_field},
        outcome::Remark,
    },
    parts::{memo, sentence},
};

/// What came of the last command, when that came from a field.
#[derive(Clone, PartialEq)]
pub struct Reply {
    /// The field's label.
    pub label: Text,
    /// What there is to show under it.
    pub remark: Option<Remark>,
    /// How its text was read, if it was accepted.
    pub reading: Option<Text>,
    /// The command's number.
    pub command: u32,
}

/// The row is drawn again only when one of its controls, or the reply to one, has changed.
pub fn row(controls: &[Control], reply: Option<&Reply>, send: &Sender) -> Html {
    let reply = reply.filter(|reply| has_field(controls, &reply.label)).cloned();
    memo((controls.to_vec(), reply, send.clone()), |(controls, reply, send)| {
        let keyed =
            |(it, key): (_, String)| html! { <key={key}>{control(it, reply.as_ref(), send)}</> };
        controls.iter().zip(keys(controls)).map(keyed).collect()
    })
}

/// A control with the same key keeps its elements when others come and go, and so keeps the focus, the
/// typed text or its open drawer. A field for another question has another key, and so starts empty.
fn keys(controls: &[Control]) -> Vec<String> {
    // The names are in English, so that a change of language loses nothing either.
    let name = |control: &Control| match control {
        Control::Field(field) => format!("{}{}", field.label.english(), field.question),
        Control::Drawer(drawer) => drawer.button.label.iter().map(Text::english).collect(),
        Control::Group(group) => group.name.iter().map(Text::english).collect(),
        _ => String::new(),
    };
    let names = Vec::from_iter(controls.iter().map(name));
    let key = |(at, own)| format!("{own}/{}", names[..at].iter().filter(|it| *it == own).count());
    names.iter().enumerate().map(key).collect()
}

impl Control {
    /// Draws a control inside a picture, for one that belongs with a part of it.
    pub fn view(&self, send: &Sender) -> Html {
        row(std::slice::from_ref(self), None, send)
    }
}

fn control(control: &Control, reply: Option<&Reply>, send: &Sender) -> Html {
    match control {
        Control::Button(button) => button.view(send),
        Control::Group(group) => html! {
            <div class={group.class} role={group.name.as_ref().map(|_| "group")}
                aria-label={group.name.as_ref().map(Text::to_string)}>
                {for group.buttons.iter().map(|button| button.view(send))}
            </div>
        },
        Control::Field(it) => {
            let reply = reply.filter(|reply| reply.label == it.label).cloned();
            html! { <FieldView field={it.clone()} {reply} send={send.clone()} /> }
        }
        Control::Drawer(it) => drawer(it, reply, send),
        Control::Note(text) => html! { <p class="note">{sentence(text)}</p> },
        Control::Extra { kind, query } => extra(kind, query.clone()),
        Control::Custom(drawing) => {
            memo((drawing.clone(), send.clone()), |(drawing, send)| drawing.view(send))
        }
    }
}

/// Each language has its own script for the extras, so a change of language makes a new element.
pub fn extra(kind: &'static str, query: String) -> Html {
    let lang = Language::current().code();
    html! { <><plainsight-extra key={lang.as_str()} lang={lang.clone()} {kind} {query} /></> }
}

fn drawer(drawer: &Drawer, reply: Option<&Reply>, send: &Sender) -> Html {
    let reply = reply.filter(|reply| has_field(&drawer.contents, &reply.label)).cloned();
    let is_used = |reply: &&Reply| drawer.closes_when_used && reply.remark.is_none();
    let used_by = reply.as_ref().filter(is_used).map(|reply| reply.command);
    // The field is out of sight once its drawer has closed, so its reading takes the drawer's place.
    let read = reply.as_ref().filter(is_used).and_then(|reply| reply.reading.clone());
    let (controls, send) = (drawer.contents.clone(), send.clone());
    let is_kept = controls.iter().any(|it| matches!(it, Control::Field(_)));
    let contents = Contents::new(move || row(&controls, reply.as_ref(), &send));
    html! {
        <>
            <DrawerView button={drawer.button.clone()} {contents} {is_kept} {used_by} />
            if let Some(read) = read { {reading(&read)} }
        </>
    }
}

/// A remark, which is out of sight if it is only news. `role` makes it a live region.
pub fn remark(remark: Option<&Remark>, role: Option<&'static str>) -> Html {
    let (class, text) = match remark {
        Some(Remark::Right(text)) => ("remark right", Some(text)),
        Some(Remark::Wrong(text) | Remark::Refusal(text)) => ("remark wrong", Some(text)),
        Some(Remark::News(text)) => ("unseen", Some(text)),
        None => ("unseen", None),
    };
    let part = matches!(remark, Some(Remark::Refusal(_))).then_some("error");
    html! { <p {class} {part} {role}>{sentence(text.unwrap_or(&Text::verbatim("")))}</p> }
}
