//! A button that opens a panel under its row.

use std::rc::Rc;

use plainsight_words::Language;
use yew::prelude::*;

use crate::{frame::control::Button, parts::dom};

/// Draws what is in a drawer. It is not called until the drawer is opened.
#[derive(Clone)]
pub struct Contents(Rc<dyn Fn() -> Html>);

impl Contents {
    pub fn new(view: impl Fn() -> Html + 'static) -> Self {
        Self(Rc::new(view))
    }

    pub fn view(&self) -> Html {
        self.0()
    }
}

impl PartialEq for Contents {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct DrawerProps {
    pub button: Button,
    pub contents: Contents,
    /// Whether the contents are only hidden on closing, so that typed text is still there next time.
    #[prop_or_default]
    pub is_kept: bool,
    /// The number of a command that has just used the drawer, after which it closes.
    #[prop_or_default]
    pub used_by: Option<u32>,
    #[prop_or_else(Language::current)]
    pub language: Language,
}

pub enum Message {
    Toggle,
    Close,
}

#[derive(Default)]
pub struct DrawerView {
    root: NodeRef,
    is_open: bool,
    was_opened: bool,
    /// What takes the focus after the next drawing.
    focus: Option<&'static str>,
}

impl Component for DrawerView {
    type Message = Message;
    type Properties = DrawerProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.is_open = matches!(message, Message::Toggle) && !self.is_open;
        self.was_opened = true;
        self.focus = Some(if self.is_open { "textarea, input" } else { "button" });
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &DrawerProps) -> bool {
        let props = context.props();
        if props.used_by.is_some() && props.used_by != old.used_by {
            context.link().send_message(Message::Close);
        }
        let is_different = props.button != old.button || props.language != old.language;
        self.is_open || is_different || (props.is_kept && self.was_opened)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().language.enter();
        let (props, is_open) = (context.props(), self.is_open);
        let send = context.link().callback(|message| message);
        let toggle = send.reform(|()| Message::Toggle);
        let onkeydown = move |event: KeyboardEvent| {
            if is_open && event.key() == "Escape" {
                dom::claim(&event);
                send.emit(Message::Close);
            }
        };
        html! {
            <div ref={&self.root} class="contents" {onkeydown}>
                {props.button.clone().expanded(is_open).view_with(&toggle)}
                if is_open || (props.is_kept && self.was_opened) {
                    <div class="drawer" hidden={!is_open}>{props.contents.view()}</div>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            dom::focus_first(&self.root, &[selector]);
        }
    }
}
