//! A field, with a line under it that says what has become of its text.

use std::{cell::RefCell, rc::Rc};

use plainsight_core::parse;
use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::controls::{Reply, remark};
use crate::{
    frame::{command::Sender, control::Field, outcome::Remark, words},
    parts::{dom, sentence},
};

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub field: Field,
    /// What came of the last command, if that came from this field.
    pub reply: Option<Reply>,
    pub send: Sender,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[derive(Default)]
pub struct FieldView {
    text: String,
    /// The text that was last sent. Its reply may have to wait for long work.
    sent: Rc<RefCell<String>>,
    used: Option<Used>,
}

/// The last text that was accepted, how it was read, and the value that the figure then had.
struct Used {
    text: String,
    reading: Text,
    value: Option<String>,
}

impl FieldView {
    /// How its text was read, or else a warning that the figure does not show it.
    fn note(&self, field: &Field) -> Option<Text> {
        match (&self.used, &field.value) {
            (Some(used), value) if used.text == self.text && used.value == *value => {
                Some(used.reading.clone())
            }
            (_, Some(value)) if !parse::trim(&self.text).is_empty() && self.text != *value => {
                Some(t!(not_in_use, button = field.button.clone()))
            }
            _ => None,
        }
    }
}

impl Component for FieldView {
    /// The text, whenever it changes.
    type Message = String;
    type Properties = FieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, text: String) -> bool {
        self.text = text;
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &FieldProps) -> bool {
        let FieldProps { field, reply, .. } = context.props();
        if let Some(Reply { reading: Some(reading), .. }) =
            reply.clone().filter(|_| *reply != old.reply)
        {
            let text = self.sent.borrow().clone();
            self.used = Some(Used { text, reading, value: field.value.clone() });
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().language.enter();
        let FieldProps { field, reply, send, .. } = context.props();
        let submit = {
            let (field, sent) = (field.clone(), self.sent.clone());
            send.reform(move |event: Event| {
                event.prevent_default();
                sent.replace(dom::field_of_form(&event));
                field.command(dom::field_of_form(&event))
            })
        };
        let onsubmit = submit.reform(|event: SubmitEvent| event.into());
        let is_multiline = field.is_multiline;
        let onkeydown = move |event: KeyboardEvent| {
            if !is_multiline
                && event.key() == "Enter"
                && !event.shift_key()
                && !event.is_composing()
            {
                submit.emit(Event::clone(&event));
            }
        };
        let oninput = context.link().callback(|event: InputEvent| dom::value(&event));
        let placeholder = field.placeholder.as_ref().map(Text::to_string);
        let reply = reply.as_ref().and_then(|it| it.remark.as_ref());
        let invalid = matches!(reply, Some(Remark::Refusal(_))).then_some("true");
        let class = if is_multiline { "entry-form multiline" } else { "entry-form" };
        html! {
            <form {class} {onsubmit} {oninput}>
                <label>
                    {&field.label}
                    if is_multiline || field.takes_tables {
                        <textarea rows={if is_multiline { "4" } else { "2" }} {placeholder} aria-invalid={invalid}
                            autocapitalize="off" spellcheck="false" {onkeydown} />
                    } else {
                        <input type="text" {placeholder} aria-invalid={invalid} autocomplete="off" autocapitalize="off" spellcheck="false" />
                    }
                </label>
                <button class={is_multiline.then_some("primary")} aria-description={&field.label}>{sentence(&field.button)}</button>
                if let Some(note) = self.note(field).filter(|_| invalid.is_none()) { {reading(&note)} }
                if reply.is_some() { <div class="reply" aria-hidden="true">{remark(reply, None)}</div> }
            </form>
        }
    }
}

pub fn reading(text: &Text) -> Html {
    html! { <p class="as-read">{sentence(text)}</p> }
}
