//! The language in which texts are written out.
//!
//! English is compiled in. Any other language is a table of compiled messages, which is fetched when
//! it is wanted. A message that the table lacks stays in English.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::prelude::*;

/// One language's messages. A browser has them in a script, and the site's build in memory.
pub trait Translation {
    /// The compiled message that has this [`Key`], if it is translated.
    fn message(&self, key: u32) -> Option<String>;

    /// The CLDR plural category of a count, such as `one`. Text that is no number is `other`.
    fn plural(&self, count: &str) -> String;
}

/// What a translation is filed under.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    /// A message's compiled English. A bundle holds that anyway, so it needs no ids.
    English(&'a str),
    /// The id of one of core's errors, or of a sign in [`notation`](crate::notation).
    Id(&'a str),
}

impl Key<'_> {
    /// Its FNV-1a hash.
    pub fn number(self) -> u32 {
        let (basis, text) = match self {
            Self::English(text) => (0x811c_9dc5, text),
            Self::Id(text) => (0, text),
        };
        text.bytes().fold(basis, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

/// English by default, or else a translation.
#[derive(Clone, Default)]
pub struct Language(Option<Rc<dyn Translation>>);

thread_local! {
    static CURRENT: RefCell<Language> = const { RefCell::new(Language(None)) };
}

impl Language {
    /// The language of a translation.
    pub fn new(translation: impl Translation + 'static) -> Self {
        Self(Some(Rc::new(translation)))
    }

    /// The one that texts are now written in.
    pub fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// Makes it the current one. Figures that share a bundle may differ in language, so each does this
    /// before it works or draws.
    pub fn enter(&self) {
        CURRENT.set(self.clone());
    }

    /// Makes it the current one while `work` runs.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self.clone());
        let result = work();
        before.enter();
        result
    }

    /// Its code, as a `lang` attribute has it.
    pub fn code(&self) -> String {
        self.message(Key::Id("code")).unwrap_or_else(|| "en".into())
    }

    pub(crate) fn message(&self, key: Key) -> Option<String> {
        self.0.as_ref()?.message(key.number())
    }

    pub(crate) fn is_plural_category(&self, category: &str, count: &str) -> bool {
        match &self.0 {
            Some(translation) => translation.plural(count) == category,
            None => category == "one" && matches!(count, "1" | "-1"),
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        let address = |it: &Self| it.0.as_ref().map(|it| Rc::as_ptr(it).cast::<()>());
        address(self) == address(other)
    }
}

#[wasm_bindgen]
extern "C" {
    /// A translation that the loader has fetched. `web/loader/language/index.js` makes these.
    pub type FetchedTranslation;

    #[wasm_bindgen(method, js_name = message)]
    fn fetched_message(this: &FetchedTranslation, key: u32) -> Option<String>;

    #[wasm_bindgen(method, js_name = plural)]
    fn fetched_plural(this: &FetchedTranslation, count: &str) -> String;
}

impl Translation for FetchedTranslation {
    fn message(&self, key: u32) -> Option<String> {
        self.fetched_message(key)
    }

    fn plural(&self, count: &str) -> String {
        self.fetched_plural(count)
    }
}
