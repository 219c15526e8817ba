//! Text in a box, with a button that copies it.

use js_sys::Promise;
use plainsight_words::{Language, Text, t};
use wasm_bindgen::{JsCast, prelude::*};
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    frame::{Button, Press, words},
    parts::sentence,
};

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub label: Text,
    pub text: AttrValue,
    /// The words on its button.
    pub action: Text,
    /// Whether the text is source code, which gets more lines and is never wrapped.
    #[prop_or_default]
    pub is_code: bool,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

#[component]
pub fn Copyable(props: &CopyableProps) -> Html {
    props.language.enter();
    let field = use_node_ref();
    // What was last copied and whether that worked, so that the note goes when the view moves on.
    let attempt = use_state(|| None::<(AttrValue, bool)>);
    let note = match &*attempt {
        Some((text, true)) if *text == props.text => Some(t!(copied)),
        Some((text, false)) if *text == props.text => Some(t!(no_clipboard)),
        _ => None,
    };
    let copy = {
        let (field, text) = (field.clone(), props.text.clone());
        Callback::from(move |()| {
            let (field, text, attempt) = (field.clone(), text.clone(), attempt.clone());
            let writing = write_to_clipboard(&text);
            spawn_local(async move {
                let worked = match writing {
                    Ok(promise) => promise.unchecked_into::<Promise>().await.is_ok(),
                    Err(_) => false,
                };
                if let Some(field) = field.cast::<HtmlTextAreaElement>().filter(|_| !worked) {
                    let _ = field.focus();
                    field.select();
                }
                attempt.set(Some((text, worked)));
            });
        })
    };
    html! {
        <div class="field">
            <label>
                {sentence(&props.label)}
                <textarea ref={field} readonly=true rows={if props.is_code { "9" } else { "3" }}
                    wrap={props.is_code.then_some("off")} translate="no" value={&props.text} />
            </label>
            {Button::new(props.action.clone(), Press::Nothing).view_with(&copy)}
            <span class="note" role="status">{note.as_ref().map(sentence)}</span>
        </div>
    }
}

#[wasm_bindgen]
extern "C" {
    /// Throws outside a secure context, where there is no `navigator.clipboard`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<JsValue, JsValue>;
}
