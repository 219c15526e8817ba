//! A session as the loader sees it. `web/loader/types.d.ts` has the same interface in TypeScript.

use std::rc::Rc;

use js_sys::{Function, Reflect};
use plainsight_words::{FetchedTranslation, Language, Text};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{
    backlog::Origin,
    command::{Command, Move},
    definition::{Definition, to_js},
    figure::Figure,
    marks,
    options::Options,
    runtime::Runtime,
    session::Session,
};

/// One element's state. It outlives any number of mounts, and holds on to the page only while
/// mounted, so the garbage collector frees it with its element.
#[wasm_bindgen]
pub struct Handle(Rc<Runtime>);

impl Handle {
    /// Starts a widget from an object of attributes.
    pub(crate) fn new(definition: &'static Definition, attributes: &JsValue) -> Self {
        Self(Runtime::start(definition, options_from_js(definition, attributes)))
    }

    /// Something about the figure, or `null` during an error or long work.
    fn describe(&self, describe: &dyn Fn(&Session, &Figure) -> JsValue) -> JsValue {
        let session = self.0.session();
        let figure = session.figure.as_ref().ok().filter(|_| self.0.progress().is_none());
        figure.map_or(JsValue::NULL, |figure| describe(&session, figure))
    }
}

#[wasm_bindgen]
impl Handle {
    /// Draws into `root`, then calls `drawn`. `changed` is called with true when the reader or the
    /// player changes the view, and with false when long work ends with no such change.
    pub fn mount(&self, root: Element, drawn: Function, changed: Function) {
        self.0.mount(root, drawn, changed);
    }

    /// Calls back once the page shows the present view.
    #[wasm_bindgen(js_name = afterDrawing)]
    pub fn after_drawing(&self, callback: Function) {
        self.0.after_drawing(callback);
    }

    /// Whether the present view cannot be drawn until the rest of the bundle has been fetched.
    #[wasm_bindgen(js_name = lacksCode)]
    pub fn lacks_code(&self) -> bool {
        self.0.session().lacks_code()
    }

    /// Lets go of the page.
    pub fn unmount(&self) {
        self.0.unmount();
    }

    /// Says whether the widget is in view. It plays only then.
    #[wasm_bindgen(js_name = setSeen)]
    pub fn set_seen(&self, is_seen: bool) {
        self.0.set_visible(is_seen);
    }

    /// Sets or removes an attribute.
    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&self, name: String, value: Option<String>) {
        let change =
            move |it: &mut Session| it.set_attribute(&name, value.as_deref()).map(|()| false);
        self.0.change(Origin::Page, Box::new(change));
    }

    /// Changes to the language of a translation, or back to English.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&self, translation: Option<FetchedTranslation>) {
        self.0.set_language(translation.map(Language::new).unwrap_or_default());
    }

    /// Replaces the reader's edits.
    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&self, options: &JsValue) {
        let options = options_from_js(self.0.session().definition(), options);
        self.0.change(Origin::Page, Box::new(move |it| it.set_options(&options).map(|()| false)));
    }

    /// Does as the button `next`, `back` or `reset` does, and tells whether the view changed.
    pub fn press(&self, button: &str) -> bool {
        self.0.apply_now(match button {
            "next" => Command::Go(Move::Next),
            "back" => Command::Go(Move::Back),
            _ => Command::Reset,
        })
    }

    /// The present view, as an object of strings.
    pub fn options(&self) -> JsValue {
        to_js(&self.0.settled().options())
    }

    /// The widget's result, which is the same in every language, or `null` during an error.
    pub fn result(&self) -> JsValue {
        let session = self.0.settled();
        Language::default().enter();
        session.figure.as_ref().map_or(JsValue::NULL, |it| it.state.report(it.scene()))
    }

    /// `{option, message}` during an error, or else `null`.
    pub fn error(&self) -> JsValue {
        self.0.session().figure.as_ref().err().map_or(JsValue::NULL, |fault| to_js(&fault.error))
    }

    /// Where the figure stands, or `null` during an error or long work.
    pub fn standing(&self) -> JsValue {
        self.describe(&|session, figure| to_js(&session.standing(figure)))
    }

    /// Each field of the result as the figure writes it. One that cannot be shown is blank.
    pub fn values(&self) -> JsValue {
        self.describe(&|_, figure| {
            let written = |(field, text): (_, Option<Text>)| {
                (field, text.map(|it| it.to_string()).unwrap_or_default())
            };
            to_js(&Options::from_iter(
                figure.state.values(figure.scene()).fields.into_iter().map(written),
            ))
        })
    }

    /// The options from which a follower starts.
    #[wasm_bindgen(js_name = handedOn)]
    pub fn handed_on(&self) -> JsValue {
        self.describe(&|_, figure| to_js(&figure.handed_on()))
    }

    /// Takes the options of the figure that this one follows, or a string that says why it cannot.
    pub fn inherit(&self, from: &JsValue) {
        let options = options_from_js(self.0.session().definition(), from);
        let inherited = from.as_string().map_or(Ok(options), |why| Err(Text::verbatim(why)));
        self.0.change(
            Origin::Page,
            Box::new(move |it| it.inherit(inherited.clone()).map(|()| false)),
        );
    }

    /// Lays options over the view, as an edit that can be undone.
    pub fn edit(&self, options: &JsValue) {
        self.0.send(Command::Edit(options_from_js(self.0.session().definition(), options)));
    }

    /// Takes back the last edit.
    pub fn undo(&self) {
        self.0.send(Command::Undo);
    }

    /// Puts an author's sentence in place of the narration, or takes it away.
    pub fn narrate(&self, sentence: Option<String>) {
        let narration = sentence.map(Text::verbatim);
        if narration != self.0.session().narration {
            let change = move |it: &mut Session| {
                it.narration.clone_from(&narration);
                Ok(false)
            };
            self.0.change(Origin::Page, Box::new(change));
        }
    }

    /// Why these are not targets of this widget, if they are not.
    #[wasm_bindgen(js_name = checkTargets)]
    pub fn check_targets(&self, names: &str) -> Option<String> {
        marks::read(names, self.0.session().definition().targets).err().map(|why| why.english())
    }
}

fn options_from_js(definition: &Definition, object: &JsValue) -> Options {
    let read = |name: &str| Reflect::get(object, &name.into()).ok()?.as_string();
    definition.schema().filter_map(|spec| Some((spec.name, read(spec.name)?))).collect()
}
