//! Every widget, for the loader's table and the site's still pictures. A widget's own bundle must not
//! call [`widgets`] or [`create`], or it would hold them all.

use std::{
    pin::pin,
    task::{Context, Waker},
};

use wasm_bindgen::JsValue;
use yew::Html;

pub use crate::parts::target::Target;
use crate::{
    frame::{self, Definition, Handle, OptionError, Options, Spec, Widget},
    widgets::*,
};

/// The start of every widget's stylesheet.
pub const FRAME_CSS: &str = frame::STYLE;

/// Makes a binary the bundle of one widget, or of the several in a chapter.
#[macro_export]
macro_rules! bundle {
    ($($widget:ident::$type:ident),+) => {
        /// Starts a widget from an object of attributes.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn create(attributes: &wasm_bindgen::JsValue, widget: &str) -> Option<$crate::frame::Handle> {
            use $crate::{registry::Registered, widgets};
            None$(.or_else(|| widgets::$widget::$type::start_if_named(widget, attributes)))+
        }

        fn main() {}
    };
}

/// Runs a future that waits for nothing, without the bytes that a promise would add to a bundle.
pub fn run_at_once(future: impl Future<Output = ()>) {
    let mut future = pin!(future);
    while future.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {}
}

/// The same as [`bundle!`], for a widget that defers some of its views. A release build is split in two
/// by `crates/site/src/split.rs`.
#[macro_export]
macro_rules! split_bundle {
    ($widget:ident::$type:ident) => {
        #[cfg(debug_assertions)]
        $crate::bundle!($widget::$type);

        #[cfg(not(debug_assertions))]
        mod split {
            use wasm_bindgen::prelude::*;
            use $crate::{frame::Handle, registry::Registered, widgets::$widget::$type};

            /// Starts the widget from an object of attributes.
            #[wasm_bindgen]
            pub fn create(attributes: &JsValue) -> Handle {
                $type::start_split(attributes)
            }

            /// Brings the second file into use, once the loader has instantiated it.
            #[wasm_bindgen]
            pub fn link() {
                $crate::registry::run_at_once(link_widget());
            }

            #[wasm_split_helpers::wasm_split(rest)]
            fn link_widget() {
                $type::link();
            }
        }

        #[cfg(not(debug_assertions))]
        fn main() {}
    };
}

macro_rules! register {
    ($($widget:ty,)+) => {
        /// Every widget, in the order of the book.
        pub fn widgets() -> Vec<Entry> {
            vec![$(<$widget>::entry()),+]
        }

        /// Starts the widget of this name, for the bundle that holds them all.
        pub fn create(name: &str, attributes: &JsValue) -> Option<Handle> {
            None$(.or_else(|| <$widget>::start_if_named(name, attributes)))+
        }
    };
}

for_each_widget!(register);

/// A widget, as code outside this crate sees it.
pub trait Registered {
    /// Starts it from an object of attributes, if `name` is the one in its `<plainsight-NAME>`.
    fn start_if_named(name: &str, attributes: &JsValue) -> Option<Handle>;

    /// Starts it. It cannot draw its deferred views until [`link`](Self::link) has been called.
    fn start_split(attributes: &JsValue) -> Handle;

    /// Brings its deferred views into use.
    fn link();

    /// Describes it.
    fn entry() -> Entry;
}

impl<W: Widget> Registered for W {
    fn start_if_named(name: &str, attributes: &JsValue) -> Option<Handle> {
        (name == W::NAME).then(|| Handle::new(Definition::of::<W>(), attributes))
    }

    fn start_split(attributes: &JsValue) -> Handle {
        Handle::new(Definition::split::<W>(), attributes)
    }

    fn link() {
        frame::deferred::link::<W>();
    }

    fn entry() -> Entry {
        let definition = Definition::of::<W>();
        Entry {
            name: W::NAME,
            summary: W::SUMMARY,
            steps: W::STEPS,
            own: W::OPTIONS.len(),
            options: definition.schema().collect(),
            panels: definition.panel_names(),
            targets: W::TARGETS,
            fields: || frame::fields(Definition::of::<W>()),
            css: W::STYLE,
            still: |options| {
                let (html, narration) = frame::still(Definition::of::<W>(), options)?;
                Ok(Still { html, description: narration.to_string() })
            },
        }
    }
}

/// What the site and the browser tests need to know of a widget.
pub struct Entry {
    /// The name in `<plainsight-NAME>`, which is also its bundle's.
    pub name: &'static str,
    /// One sentence on what it is.
    pub summary: &'static str,
    /// What its steps are, in Markdown.
    pub steps: &'static str,
    /// How many of its options are its own.
    pub own: usize,
    /// Its options: its own, then those of every widget.
    pub options: Vec<&'static Spec>,
    /// The names that `show` accepts.
    pub panels: Vec<&'static str>,
    /// The kinds of thing in its picture that have names.
    pub targets: &'static [Target],
    /// The names of the fields of its result.
    pub fields: fn() -> Vec<&'static str>,
    /// Its stylesheet, which follows [`FRAME_CSS`].
    pub css: &'static str,
    /// Draws it once, with no browser.
    pub still: fn(&Options) -> Result<Still, OptionError>,
}

/// A widget as it first appears.
pub struct Still {
    /// The picture.
    pub html: Html,
    /// The picture in words.
    pub description: String,
}

/// The tests that every widget must pass, as in `registry::tests::board::every_state_reopens`.
#[cfg(test)]
mod tests {
    use crate::widgets::for_each_widget;

    macro_rules! test_each {
        ($($name:ident::$type:ident,)+) => {$(
            mod $name {
                test_each! { $name::$type:
                    rules::released_links_open_as_they_did,
                    rules::every_state_reopens,
                    rules::each_bad_option_is_named_and_can_be_mended,
                    rules::following_the_instruction_is_judged_right,
                    rules::every_word_is_from_a_catalogue,
                    rules::things_have_declared_names,
                    authors::every_field_of_the_result_has_a_value,
                    authors::a_follower_starts_from_what_is_on_show,
                    authors::a_bare_figure_offers_nothing,
                    fields::an_accepted_field_says_how_it_was_read,
                    fields::a_value_can_be_typed_back,
                    fields::an_answer_can_be_typed_as_it_is_printed,
                    keeping::a_tab_or_switch_and_back_loses_nothing,
                    keeping::undo_takes_back_exactly_one_edit,
                    languages::every_language_gives_the_same_results,
                    languages::every_language_takes_back_what_it_prints,
                    secrecy::a_held_back_answer_is_nowhere,
                    snapshot::the_example_has_not_changed,
                }
            }
        )+};
        ($name:ident::$type:ident: $($module:ident::$test:ident,)+) => {$(
            #[test]
            fn $test() {
                crate::frame::testing::$module::$test::<crate::widgets::$name::$type>();
            }
        )+};
    }

    for_each_widget!(test_each);
}
