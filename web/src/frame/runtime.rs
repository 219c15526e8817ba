//! A session running on a page: its Yew app, its timer, and the changes that wait for long work.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use js_sys::{Date, Function};
use plainsight_words::Language;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use super::{
    backlog::{Backlog, Change, Origin, Progress},
    command::Command,
    definition::Definition,
    options::Options,
    session::Session,
    view::{Frame, FrameProps},
    work::finish,
};

/// How many milliseconds of long work are done before the page gets a turn.
const TIME_SLICE: f64 = 8.0;

pub struct Runtime {
    session: RefCell<Rc<Session>>,
    backlog: RefCell<Backlog<Session>>,
    mount: RefCell<Option<Mount>>,
    /// It fires for the next slice of long work, or else for the player's next step.
    timer: RefCell<Option<Timeout>>,
    is_visible: Cell<bool>,
    /// What is to be called when the figure has next been drawn.
    awaiting: RefCell<Vec<Function>>,
}

struct Mount {
    app: AppHandle<Frame>,
    props: FrameProps,
    changed: Function,
}

impl Runtime {
    pub fn start(definition: &'static Definition, attributes: Options) -> Rc<Self> {
        Language::default().enter();
        let mut backlog = Backlog::new();
        // While the attributes wait for long work, the widget's example stands in for them.
        let session = Session::new(definition, attributes.clone()).unwrap_or_else(|_| {
            let open: Change<Session> = Box::new(move |session| {
                *session = Session::new(definition, attributes.clone())?;
                Ok(false)
            });
            backlog.push(Origin::Page, open);
            finish(|| Session::new(definition, Options::default()))
        });
        Rc::new(Self {
            session: RefCell::new(Rc::new(session)),
            backlog: RefCell::new(backlog),
            mount: RefCell::default(),
            timer: RefCell::default(),
            is_visible: Cell::new(false),
            awaiting: RefCell::default(),
        })
    }

    /// The session as it stands, without waiting for long work. Its language becomes the current one.
    pub fn session(&self) -> Rc<Session> {
        let session = self.session.borrow().clone();
        session.language.enter();
        session
    }

    /// The session once all long work is done. An element's properties are never stale.
    pub fn settled(self: &Rc<Self>) -> Rc<Session> {
        self.work(&|| true);
        self.session()
    }

    pub fn mount(self: &Rc<Self>, root: Element, drawn: Function, changed: Function) {
        self.unmount();

        let props = FrameProps {
            session: self.session(),
            progress: self.progress(),
            send: self.weak_callback(Self::send),
            drawn: {
                let (first, rest) =
                    (Cell::new(Some(drawn)), self.weak_callback(|it, ()| it.end_waiting()));
                Callback::from(move |()| {
                    first.take().inspect(|drawn| call(drawn, true));
                    rest.emit(());
                })
            },
            cancel: self.weak_callback(|runtime, ()| {
                runtime.backlog.borrow_mut().cancel();
                runtime.redraw();
            }),
        };
        let app = Renderer::with_root_and_props(root, props.clone()).render();
        self.mount.replace(Some(Mount { app, props, changed }));
        self.restart_timer();
    }

    pub fn unmount(&self) {
        if let Some(mount) = self.mount.take() {
            mount.app.destroy();
        }
        self.timer.take();
        self.end_waiting();
    }

    /// Calls back once the page shows the session as it stands. Yew may take several tasks over that.
    pub fn after_drawing(self: &Rc<Self>, callback: Function) {
        self.awaiting.borrow_mut().push(callback);
        if self.mount.borrow().is_none() {
            return self.end_waiting();
        }
        self.change(Origin::Page, Box::new(|_| Ok(false)));
    }

    fn end_waiting(&self) {
        self.awaiting.take().iter().for_each(|callback| call(callback, true));
    }

    /// This does not wait its turn behind long work, whose progress bar has words too.
    pub fn set_language(self: &Rc<Self>, language: Language) {
        Rc::make_mut(&mut self.session.borrow_mut()).set_language(language);
        self.redraw();
    }

    pub fn set_visible(self: &Rc<Self>, is_visible: bool) {
        if self.is_visible.replace(is_visible) != is_visible {
            self.restart_timer();
        }
    }

    /// Makes a change now, or as soon as any long work allows.
    pub fn change(self: &Rc<Self>, origin: Origin, change: Change<Session>) {
        self.backlog.borrow_mut().push(origin, change);
        if self.run(&|| false) {
            self.notify(true);
        }
    }

    /// Carries out a script's command before returning, and tells whether the view changed.
    pub fn apply_now(self: &Rc<Self>, command: Command) -> bool {
        self.work(&|| true);
        self.backlog.borrow_mut().push(Origin::Page, Box::new(move |it| it.apply(&command)));
        self.run(&|| true)
    }

    pub fn send(self: &Rc<Self>, command: Command) {
        self.change(Origin::Reader, Box::new(move |session| session.apply(&command)));
    }

    pub fn progress(&self) -> Option<Progress> {
        self.backlog.borrow().progress()
    }

    fn run(self: &Rc<Self>, has_time: &dyn Fn() -> bool) -> bool {
        self.session.borrow().language.enter();
        let is_news = self.backlog.borrow_mut().run(&mut self.session.borrow_mut(), has_time);
        self.redraw();
        is_news
    }

    fn work(self: &Rc<Self>, has_time: &dyn Fn() -> bool) {
        if self.progress().is_some() {
            let is_news = self.run(has_time);
            if is_news || self.progress().is_none() {
                self.notify(is_news);
            }
        }
    }

    /// Tells the loader of a change. Nothing may be borrowed here, since a listener can call straight
    /// back into the handle.
    fn notify(&self, is_news: bool) {
        let changed = self.mount.borrow().as_ref().map(|mount| mount.changed.clone());
        if let Some(changed) = changed {
            call(&changed, is_news);
        }
    }

    fn redraw(self: &Rc<Self>) {
        if let Some(Mount { app, props, .. }) = &mut *self.mount.borrow_mut() {
            (props.session, props.progress) = (self.session(), self.progress());

            app.update(props.clone());
        }
        self.restart_timer();
    }

    fn restart_timer(self: &Rc<Self>) {
        let step = self.session().delay().filter(|_| self.is_visible.get());
        let delay = self.progress().map(|_| 0).or(step).filter(|_| self.mount.borrow().is_some());
        let fire = self.weak_callback(|runtime, ()| {
            if runtime.progress().is_none() {
                return runtime.send(Command::Tick);
            }
            let deadline = Date::now() + TIME_SLICE;
            runtime.work(&|| Date::now() < deadline);
        });
        self.timer.replace(delay.map(|delay| Timeout::new(delay, move || fire.emit(()))));
    }

    /// A callback that does not keep the runtime alive.
    fn weak_callback<T: 'static>(self: &Rc<Self>, act: fn(&Rc<Self>, T)) -> Callback<T> {
        let runtime = Rc::downgrade(self);
        Callback::from(move |input| {
            if let Some(runtime) = runtime.upgrade() {
                act(&runtime, input);
            }
        })
    }
}

/// The loader's callbacks only settle a promise or dispatch an event, and neither throws.
fn call(callback: &Function, argument: bool) {
    let _ = callback.call1(&JsValue::NULL, &argument.into());
}
