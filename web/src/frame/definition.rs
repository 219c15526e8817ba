//! A widget with its types erased. Everything above this file is therefore compiled only once, however
//! many widgets a bundle holds.

use std::{any::Any, rc::Rc};

use plainsight_words::Text;
use wasm_bindgen::JsValue;

use super::{
    choice::Choice,
    command::AnyAction,
    deferred::{self, DeferredMoment},
    moment::Moment,
    options::Options,
    outcome::{Outcome, Verdict},
    scene::Scene,
    schema::Spec,
    settings,
    values::Values,
    widget::Widget,
    work::{OpenError, Refusal},
};
use crate::parts::target::Target;

/// Some widget's state.
pub type State = Rc<dyn DynWidget>;

/// Some widget's `Ui`.
pub type Ui = Rc<dyn Any>;

/// The parts of [`Widget`] that need no state.
pub struct Definition {
    pub name: &'static str,
    pub own_options: &'static [Spec],
    pub panels: &'static [&'static str],
    pub targets: &'static [Target],
    pub title: fn() -> Text,
    pub open: fn(&Options, Option<u64>) -> Result<State, OpenError>,
    pub new_ui: fn(&Options) -> Ui,
    pub release: fn(&Ui) -> Ui,
    /// Gives nothing until that code has arrived.
    pub deferred: fn() -> Option<DeferredMoment>,
}

impl Definition {
    /// A widget with all of its code.
    pub const fn of<W: Widget>() -> &'static Self {
        &const { Self { deferred: || Some(deferred::moment::<W>), ..*Self::split::<W>() } }
    }

    /// A widget whose deferred code comes later.
    pub const fn split<W: Widget>() -> &'static Self {
        &const {
            Self {
                name: W::NAME,
                own_options: W::OPTIONS,
                panels: W::Panel::WORDS,
                targets: W::TARGETS,
                title: W::title,
                open: |options, seed| Ok(Rc::new(Erased(W::open(options, seed)?))),
                new_ui: |attributes| Rc::new(W::new_ui(attributes)),
                release: |ui| {
                    let mut ui = typed_ui::<W>(ui).clone();
                    W::release(&mut ui);
                    Rc::new(ui)
                },
                deferred: deferred::linked,
            }
        }
    }

    /// All of its options: its own, then those of every widget.
    pub fn schema(&self) -> impl Iterator<Item = &'static Spec> + use<> {
        self.own_options.iter().chain(settings::SCHEMA)
    }

    /// The words that `show` accepts.
    pub fn panel_names(&self) -> Vec<&'static str> {
        settings::Panels::names(self.panels)
    }

    pub fn spec(&self, name: &str) -> Option<&'static Spec> {
        self.schema().find(|spec| spec.name == name)
    }
}

/// The methods of [`Widget`], which documents them, in a form that a trait object can have.
pub trait DynWidget: Any {
    fn save(&self) -> Options;
    fn update(
        &self,
        ui: &Ui,
        action: &AnyAction,
        scene: Scene,
    ) -> Result<(State, Ui, Outcome), Refusal>;
    fn moment(&self, ui: &Ui, scene: Scene) -> Moment;
    fn is_deferred(&self, ui: &Ui, scene: Scene) -> bool;
    fn report(&self, scene: Scene) -> JsValue;
    fn values(&self, scene: Scene) -> Values;
    fn restarted(&self, scene: Scene) -> Option<State>;
    fn last_step(&self) -> Option<u64>;
    fn opening_step(&self) -> u64;
    fn earlier(&self) -> Option<State>;
    fn has_stepper(&self, scene: Scene) -> bool;
    fn step_duration(&self, step: u64) -> u32;
    fn played_after(&self, step: u64) -> u64;
    fn question(&self) -> Option<Text>;
    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text>;
    fn answer_step(&self, scene: Scene) -> u64;
    fn is_locked(&self, scene: Scene) -> bool;
    fn secrets(&self) -> &'static [Spec];
}

/// A state as a [`DynWidget`]. Without this wrapper, each method would have two meanings wherever both
/// traits are in scope.
struct Erased<W>(W);

impl<W: Widget> DynWidget for Erased<W> {
    fn save(&self) -> Options {
        self.0.save()
    }

    fn update(
        &self,
        ui: &Ui,
        action: &AnyAction,
        scene: Scene,
    ) -> Result<(State, Ui, Outcome), Refusal> {
        let action = action.downcast().expect("a widget's controls send only its own actions");
        let (mut state, mut ui) = (self.0.clone(), typed_ui::<W>(ui).clone());
        let outcome = state.update(&mut ui, action, scene)?;
        Ok((Rc::new(Self(state)), Rc::new(ui), outcome))
    }

    fn moment(&self, ui: &Ui, scene: Scene) -> Moment {
        self.0.moment(typed_ui::<W>(ui), scene)
    }

    fn is_deferred(&self, ui: &Ui, scene: Scene) -> bool {
        self.0.is_deferred(typed_ui::<W>(ui), scene)
    }

    fn report(&self, scene: Scene) -> JsValue {
        to_js(&self.0.report(scene))
    }

    fn values(&self, scene: Scene) -> Values {
        self.0.values(scene)
    }

    fn restarted(&self, scene: Scene) -> Option<State> {
        Some(Rc::new(Self(self.0.restarted(scene)?)))
    }

    fn last_step(&self) -> Option<u64> {
        self.0.last_step()
    }

    fn opening_step(&self) -> u64 {
        self.0.opening_step()
    }

    fn earlier(&self) -> Option<State> {
        Some(Rc::new(Self(self.0.earlier()?)))
    }

    fn has_stepper(&self, scene: Scene) -> bool {
        self.0.has_stepper(scene)
    }

    fn step_duration(&self, step: u64) -> u32 {
        self.0.step_duration(step)
    }

    fn played_after(&self, step: u64) -> u64 {
        self.0.played_after(step)
    }

    fn question(&self) -> Option<Text> {
        self.0.question()
    }

    fn check(&self, guess: &str, scene: Scene) -> Result<Verdict, Text> {
        self.0.check(guess, scene)
    }

    fn answer_step(&self, scene: Scene) -> u64 {
        self.0.answer_step(scene)
    }

    fn is_locked(&self, scene: Scene) -> bool {
        self.0.is_locked(scene)
    }

    fn secrets(&self) -> &'static [Spec] {
        self.0.secrets()
    }
}

pub fn typed_state<W: Widget>(state: &State) -> &W {
    let erased = (&**state as &dyn Any).downcast_ref::<Erased<W>>();
    &erased.expect("a figure holds the state of its own widget").0
}

pub fn typed_ui<W: Widget>(ui: &Ui) -> &W::Ui {
    ui.downcast_ref().expect("a session holds the Ui of its own widget")
}

pub fn to_js(value: &impl serde::Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
