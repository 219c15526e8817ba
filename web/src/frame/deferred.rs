//! Code that is fetched on first use.
//!
//! A release build splits some bundles in two. The second file holds whatever can be reached only
//! through [`link`], which is the widget's [`Widget::deferred_moment`] and all that it alone draws with.
//! Every change of state is in the first file, so an element's properties never wait for the second.

use std::cell::Cell;

use super::{
    definition::{State, Ui, typed_state, typed_ui},
    moment::Moment,
    scene::Scene,
    widget::Widget,
};

/// Some widget's [`Widget::deferred_moment`].
pub type DeferredMoment = fn(&State, &Ui, Scene) -> Moment;

thread_local! {
    /// A split bundle has one widget, and this is its deferred code once that has arrived.
    static LINKED: Cell<Option<DeferredMoment>> = const { Cell::new(None) };
}

pub fn moment<W: Widget>(state: &State, ui: &Ui, scene: Scene) -> Moment {
    typed_state::<W>(state).deferred_moment(typed_ui::<W>(ui), scene)
}

/// Makes a widget's deferred code known to [`linked`].
pub fn link<W: Widget>() {
    LINKED.set(Some(moment::<W>));
}

pub fn linked() -> Option<DeferredMoment> {
    LINKED.get()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        frame::{Command, definition::Definition, session::Session, testing::Reader, work::finish},
        widgets::board::Board,
    };

    #[test]
    fn a_deferred_view_has_its_state_at_once_and_its_moment_once_linked() {
        let (mut whole, mut split) = (Reader::<Board>::of(""), Reader::<Board>::of(""));
        split.session = finish(|| Session::new(Definition::split::<Board>(), Default::default()));
        assert_eq!(split.moment(), whole.moment());

        for reader in [&mut whole, &mut split] {
            reader.press("Invent");
        }
        assert_eq!((split.options(), split.result()), (whole.options(), whole.result()));
        assert!(split.session.lacks_code() && split.session.moment().is_none());
        assert!(!split.clone().send(Command::Undo).session.lacks_code());

        link::<Board>();
        assert!(!split.session.lacks_code());
        assert_eq!(split.moment(), whole.moment());
    }
}
