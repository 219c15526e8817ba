//! A widget on a page, as a test drives it.

use std::{marker::PhantomData, rc::Rc};

use yew::{LocalServerRenderer, prelude::*};

use crate::frame::{
    Button, Command, Control, Field, Moment, Options, Remark, Scene, View, Widget,
    definition::{Definition, typed_state, typed_ui},
    figure::Figure,
    session::Session,
    view::{Frame, row},
    work::finish,
};

/// Options written as `name=value; name=value`.
pub fn options(text: &str) -> Options {
    let pairs = text.split("; ").filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (&*name.to_owned().leak(), value)).collect()
}

/// Markup as a string.
fn render(html: Html) -> String {
    #[derive(PartialEq, Properties)]
    struct Props {
        html: Html,
    }

    #[component]
    fn Root(props: &Props) -> Html {
        props.html.clone()
    }

    let renderer = LocalServerRenderer::<Root>::with_props(Props { html });
    futures::executor::block_on(renderer.hydratable(false).render())
}

#[derive(Clone)]
pub struct Reader<W> {
    pub(in crate::frame) session: Session,
    widget: PhantomData<W>,
}

impl<W: Widget> Reader<W> {
    /// Opens attributes written as `name=value; name=value`.
    pub fn of(attributes: &str) -> Self {
        Self::with(&options(attributes))
    }

    pub fn with(attributes: &Options) -> Self {
        let session = finish(|| Session::new(Definition::of::<W>(), attributes.clone()));
        Self { session, widget: PhantomData }
    }

    /// Carries out a command, and checks that the state it leaves can be saved and opened again.
    #[track_caller]
    pub fn send(&mut self, command: impl Into<Command>) -> &mut Self {
        let command = command.into();
        self.change(|session| session.apply(&command).map(drop));
        let (saved, reopened) = (self.options(), Self::with(&self.options()));
        assert!(reopened.is_open(), "after {command:?}, {saved:?} gives {}", reopened.error());
        assert_eq!(reopened.state(), self.state(), "after {command:?}, saved as {saved:?}");
        assert_eq!(reopened.options(), saved, "after {command:?}");
        self
    }

    pub(in crate::frame) fn change(
        &mut self,
        change: impl Fn(&mut Session) -> Result<(), crate::frame::work::Work>,
    ) {
        self.session = finish(|| {
            let mut copy = self.session.clone();
            change(&mut copy).map(|()| copy)
        });
    }

    #[track_caller]
    pub fn go(&mut self, step: u64) -> &mut Self {
        self.send(Command::go_to(step))
    }

    /// Answers the frame's question, and gives the remark.
    #[track_caller]
    pub fn guess(&mut self, guess: &str) -> String {
        self.send(Command::Guess(guess.into())).remark()
    }

    /// Presses the widget's button with this label or name, in a drawer or not.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        let button = self.button(label).unwrap_or_else(|| panic!("there is no button {label:?}"));
        match button.command(7) {
            Some(command) => self.send(command),
            None => self,
        }
    }

    /// Whether there is a button with this label or name that is not disabled.
    pub fn offers(&self, label: &str) -> bool {
        self.button(label).is_some_and(|button| !button.is_disabled)
    }

    /// Types into the field with this label, and submits it.
    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) -> &mut Self {
        let field = self.fields().into_iter().find(|field| field.label.to_string() == label);
        self.send(
            field.unwrap_or_else(|| panic!("there is no field {label:?}")).command(text.into()),
        )
    }

    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) -> &mut Self {
        self.change(|session| session.set_attribute(name, value));
        self
    }

    pub fn set_options(&mut self, edits: &str) -> &mut Self {
        self.change(|session| session.set_options(&options(edits)));
        self
    }

    pub fn is_open(&self) -> bool {
        self.session.figure.is_ok()
    }

    /// The option at fault, and the message.
    #[track_caller]
    pub fn error(&self) -> String {
        let error = &self.session.figure.as_ref().err().expect("there is no error").error;
        format!("{}: {}", error.option, error.message)
    }

    #[track_caller]
    pub(in crate::frame) fn figure(&self) -> &Figure {
        self.session.figure.as_ref().unwrap_or_else(|fault| panic!("{:?}", fault.error))
    }

    #[track_caller]
    pub fn state(&self) -> &W {
        typed_state(&self.figure().state)
    }

    pub fn ui(&self) -> &W::Ui {
        typed_ui::<W>(&self.session.ui)
    }

    pub fn scene(&self) -> Scene {
        self.figure().scene()
    }

    pub fn options(&self) -> Options {
        self.session.options()
    }

    pub fn option(&self, name: &str) -> String {
        self.options().get(name).unwrap_or_default().into()
    }

    /// The options of the link that Share gives.
    pub fn link(&self) -> Options {
        self.figure().link()
    }

    /// The options of the link in Present's QR code.
    pub fn exercise(&self) -> Options {
        self.figure().exercise()
    }

    #[track_caller]
    pub fn moment(&self) -> &Moment {
        self.session.moment().expect("there is nothing to draw")
    }

    /// The data of the picture, or of the appendix, whichever has this type.
    #[track_caller]
    pub fn picture<V: View>(&self) -> Rc<V> {
        let Moment { picture, appendix, .. } = self.moment();
        picture.downcast().or_else(|| appendix.as_ref()?.downcast()).expect("no such picture")
    }

    #[track_caller]
    pub fn narration(&self) -> String {
        self.moment().narration.to_string()
    }

    pub fn result(&self) -> W::Report {
        self.state().report(self.scene())
    }

    /// What was said about the last command, or an empty string.
    pub fn remark(&self) -> String {
        self.session.remark.as_ref().map(|it| it.text().to_string()).unwrap_or_default()
    }

    /// Whether the steps are playing by themselves.
    pub fn is_playing(&self) -> bool {
        self.session.player.is_running()
    }

    /// Whether the last command was refused or marked wrong.
    pub fn has_slipped(&self) -> bool {
        matches!(self.session.remark, Some(Remark::Wrong(_) | Remark::Refusal(_)))
    }

    /// The whole figure as markup, followed by the contents of the widget's drawers.
    pub fn html(&self) -> String {
        let drawer = |control: Control| match control {
            Control::Drawer(drawer) => Some(row(&drawer.contents, None, &Callback::noop())),
            _ => None,
        };
        let controls = if self.is_open() { self.controls() } else { Vec::new() };
        let drawers: Html = controls.into_iter().filter_map(drawer).collect();
        render(html! { <><Frame session={Rc::new(self.session.clone())} />{drawers}</> })
    }

    /// Every control of the widget's own, with those in drawers.
    fn controls(&self) -> Vec<Control> {
        let Moment { bar, choices, offer, tools, .. } = self.moment().clone();
        let with_contents = |control: Control| match &control {
            Control::Drawer(drawer) => [std::slice::from_ref(&control), &drawer.contents].concat(),
            _ => vec![control],
        };
        let offer = offer.map(Control::Button).into_iter().collect();
        [bar, choices, offer, tools].concat().into_iter().flat_map(with_contents).collect()
    }

    /// The buttons of each group. A button outside any group is in a list of its own.
    pub(super) fn button_rows(&self) -> Vec<Vec<Button>> {
        let buttons = |control| match control {
            Control::Button(button) => Some(vec![button]),
            Control::Group(group) => Some(group.buttons),
            _ => None,
        };
        self.controls().into_iter().filter_map(buttons).collect()
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        self.button_rows().concat()
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        let field = |control| if let Control::Field(field) = control { Some(field) } else { None };
        self.controls().into_iter().filter_map(field).collect()
    }

    fn button(&self, label: &str) -> Option<Button> {
        let is_it = |it: &Button| it.label.iter().chain(&it.name).any(|it| it.to_string() == label);
        self.buttons().into_iter().find(is_it)
    }
}
