//! The Yew component at the root of a figure.

use std::{cell::RefCell, rc::Rc};

use plainsight_words::{Text, t};
use web_sys::Element;
use yew::prelude::*;

use super::{keys, sheet::sheet};
use crate::{
    frame::{
        backlog::Progress,
        choice::Choice,
        command::{Press, Sender},
        control::Button,
        definition::Definition,
        figure::Figure,
        moment::Moment,
        options::{OptionError, Options},
        session::Session,
        settings::Controls,
        words,
        work::finish,
    },
    parts::{dom, sentence},
};

/// A widget as it first appears, and its narration.
pub fn still(
    definition: &'static Definition,
    options: &Options,
) -> Result<(Html, Text), OptionError> {
    let session = Rc::new(finish(|| Session::new(definition, options.clone())));
    session.figure.as_ref().map_err(|fault| fault.error.clone())?;
    let narration =
        session.moment().expect("a still is made with all of its code").narration.clone();
    Ok((html! { <Frame {session} /> }, narration))
}

#[derive(Clone, Properties)]
pub struct FrameProps {
    pub session: Rc<Session>,
    #[prop_or_default]
    pub progress: Option<Progress>,

    #[prop_or_default]
    pub send: Sender,
    /// Called whenever the whole figure is on the page, with no long work or code to come.
    #[prop_or_default]
    pub drawn: Callback<()>,
    #[prop_or_default]
    pub cancel: Callback<()>,
}

/// Each change makes a new session, and the callbacks never change.
impl PartialEq for FrameProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session) && self.progress == other.progress
    }
}

pub struct Frame {
    root: NodeRef,
    /// The last moment that could be drawn. It stays while the code for the next is on its way.
    shown: RefCell<Option<Rc<Moment>>>,
    had_focus: bool,
}

impl Component for Frame {
    type Message = ();
    type Properties = FrameProps;

    fn create(_: &Context<Self>) -> Self {
        Self { root: NodeRef::default(), shown: RefCell::default(), had_focus: false }
    }

    fn changed(&mut self, _: &Context<Self>, _: &FrameProps) -> bool {
        self.had_focus = self.has_focus();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let FrameProps { session, progress, send, cancel, .. } = context.props();
        session.language.enter();
        let figure = session.figure.as_ref().ok();
        let controls = figure.map_or(Controls::Static, |it| it.settings.controls());
        let class = classes!(
            "frame",
            session.theme().word(),
            controls.is_full().then_some("boxed"),
            figure.is_some_and(|it| it.settings.is_bare).then_some("bare"),
            session.is_locked().then_some("locked"),
            session.direction.is_ne().then_some("stepped"),
            session.direction.is_lt().then_some("backward"),
            session.player.pace(),
        );
        let onkeydown = keys::listen(controls, figure.is_some_and(Figure::has_stepper), send);
        if !session.lacks_code() {
            self.shown.replace(session.moment().cloned());
        }
        html! {
            <div ref={&self.root} {class} lang={session.language.code()} role="group" aria-label={(session.definition().title)()}
                tabindex={controls.is_live().then_some("-1")} {onkeydown}>
                { match (&session.figure, &*self.shown.borrow()) {
                    (Ok(figure), Some(moment)) => sheet(session, figure, moment, send),
                    (Ok(_), None) => Html::default(),
                    (Err(fault), _) => error(&fault.error),
                } }
                if let Some(progress) = progress {
                    {progress_bar(*progress, cancel)}
                } else if session.lacks_code() {
                    <div class="wait"><label>{sentence(&t!(loading))}<progress /></label></div>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let FrameProps { session, progress, drawn, .. } = context.props();
        if progress.is_none() && !session.lacks_code() {
            drawn.emit(());
        }
        // A button such as Reveal goes away when pressed, and the keyboard must not lose its place.
        // Reset is never chosen, so that one more Enter does not wipe out a win.
        if std::mem::take(&mut self.had_focus) && !self.has_focus() {
            let onward = [
                ".choices :is(input, button)",
                "[part=next]:not([aria-disabled])",
                ".offer",
                "[part=next]",
                "[tabindex='0']",
                "[part=narration]",
            ];
            dom::focus_first(&self.root, &onward);
        }
    }
}

impl Frame {
    fn has_focus(&self) -> bool {
        self.root.cast::<Element>().is_some_and(|root| root.matches(":focus-within") == Ok(true))
    }
}

fn error(error: &OptionError) -> Html {
    html! {
        <p class="error" part="error" role="alert" key={error.message.to_string()}>
            <code translate="no">{error.option}</code>{": "}{&error.message}
        </p>
    }
}

fn progress_bar(progress: Progress, cancel: &Callback<()>) -> Html {
    html! {
        <div class="wait">
            <label>{sentence(&t!(building))}<progress max="100" value={progress.percent.to_string()} /></label>
            if progress.can_cancel { {Button::new(t!(cancel), Press::Nothing).view_with(cancel)} }
        </div>
    }
}
