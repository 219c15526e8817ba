//! A session as the loader sees it. `web/loader/types.d.ts` has the same interface in TypeScript.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{Widget, live::Live};

/// Makes a binary the bundle of one widget.
#[macro_export]
macro_rules! bundle {
    ($widget:ty) => {
        /// Starts a widget from an object of attributes.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn create(attributes: &wasm_bindgen::JsValue) -> $crate::frame::Handle {
            $crate::frame::Handle::new::<$widget>(attributes)
        }

        fn main() {}
    };
}

/// One element's state. It outlives any number of mounts, and holds on to the page only while
/// mounted, so the garbage collector frees it with its element.
#[wasm_bindgen]
pub struct Handle(Box<dyn Driver>);

impl Handle {
    /// Starts a widget from an object of attributes.
    pub fn new<W: Widget>(attributes: &JsValue) -> Self {
        Self(Box::new(Live::<W>::start(attributes)))
    }
}

#[wasm_bindgen]
impl Handle {
    /// Draws into `root`, then calls `drawn`. `changed` is called with true when the reader or the
    /// player changes the view, and with false when long work ends with no such change.
    pub fn mount(&self, root: Element, drawn: Function, changed: Function) {
        self.0.mount(root, drawn, changed);
    }

    /// Lets go of the page.
    pub fn unmount(&self) {
        self.0.unmount();
    }

    /// Says whether the widget is in view. It plays only then.
    #[wasm_bindgen(js_name = setSeen)]
    pub fn set_seen(&self, is_seen: bool) {
        self.0.set_seen(is_seen);
    }

    /// Sets or removes an attribute.
    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&self, name: &str, value: Option<String>) {
        self.0.set_attribute(name, value);
    }

    /// Replaces the reader's edits.
    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&self, options: &JsValue) {
        self.0.set_options(options);
    }

    /// Does as the button `next`, `back` or `reset` does, and tells whether the view changed.
    pub fn press(&self, button: &str) -> bool {
        self.0.press(button)
    }

    /// The present view, as an object of strings.
    pub fn options(&self) -> JsValue {
        self.0.options()
    }

    /// The widget's result, or `null` during an error.
    pub fn result(&self) -> JsValue {
        self.0.result()
    }

    /// `{option, message}` during an error, or else `null`.
    pub fn error(&self) -> JsValue {
        self.0.error()
    }
}

/// [`Handle`]'s methods, with the widget's type erased: wasm-bindgen exports no generics.
pub(super) trait Driver {
    fn mount(&self, root: Element, drawn: Function, changed: Function);
    fn unmount(&self);
    fn set_seen(&self, is_seen: bool);
    fn set_attribute(&self, name: &str, value: Option<String>);
    fn set_options(&self, options: &JsValue);
    fn press(&self, button: &str) -> bool;
    fn options(&self) -> JsValue;
    fn result(&self) -> JsValue;
    fn error(&self) -> JsValue;
}
