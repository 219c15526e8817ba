//! A widget's state with the step and the common options: all that a link saves.

use plainsight_words::t;

use super::{
    definition::{Definition, State, Ui},
    moment::Moment,
    options::Options,
    scene::Scene,
    schema::{Kind, Spec},
    seal::seal,
    settings::{self, Answer, Panels, Settings},
    words,
    work::OpenError,
};

#[derive(Clone)]
pub struct Figure {
    definition: &'static Definition,
    pub state: State,
    pub settings: Settings,
    /// The targets that stand out, split by spaces.
    pub mark: String,
    step: u64,
}

impl Figure {
    /// Opens options that have been unsealed. A seal that is still there is a damaged one.
    pub fn open(definition: &'static Definition, options: &Options) -> Result<Self, OpenError> {
        if settings::SEALED.read(options)?.is_some() {
            return Err(settings::SEALED.error(t!(broken_seal)).into());
        }
        let settings = Settings::read(options, definition.panels)?;
        let mark = settings::MARK.read_in(options, &definition.targets)?.unwrap_or_default();
        let state = (definition.open)(options, settings.seed)?;
        let step = settings::STEP.read_in(options, &state.last_step())?;
        Ok(Self { definition, step: step.unwrap_or(state.opening_step()), state, settings, mark })
    }

    /// Every option, so that setting these on another element gives the same view.
    pub fn options(&self) -> Options {
        let mut options = self.state.save();
        settings::STEP.write_in(&mut options, &self.step, &None);
        self.settings.save(&mut options, self.definition.panels);
        settings::MARK.write_in(&mut options, &self.mark, &self.definition.targets);
        options
    }

    /// The options for a link or a snippet. Defaults are left out, and secrets are sealed.
    pub fn link(&self) -> Options {
        let all = self.options();
        let options = all.filtered(&|name| {
            self.definition
                .spec(name)
                .is_some_and(|spec| all.get(name) != Some(&self.default(spec)))
        });
        let secrets = if self.is_held() { self.state.secrets() } else { &[] };
        // The seed may be what chose the secret.
        let is_secret = |name: &str| {
            secrets.iter().any(|spec| spec.name == name || name == settings::SEED.spec.name)
        };
        let mut link = options.filtered(&|name| !is_secret(name));
        if link != options {
            let sealed = seal(&options.difference(&link));
            settings::SEALED.write(&mut link, &sealed);
        }
        link
    }

    fn default(&self, spec: &Spec) -> String {
        match spec.kind {
            Kind::Choice(words) => words[0].into(),
            Kind::Switch => "false".into(),
            _ if spec.name == settings::SHOW.spec.name => Panels::ALL.write(self.definition.panels),
            _ if spec.name == settings::STEP.spec.name => self.state.opening_step().to_string(),
            Kind::Text { .. } => String::new(),
        }
    }

    /// A link to the same problem as an exercise, with none of the choices that were made for this page.
    pub fn exercise(&self) -> Options {
        let mut asked = self.clone();
        let answer = if self.state.question().is_some() { Answer::Ask } else { Answer::Shown };
        asked.settings = Settings::plain(self.settings.seed, answer);
        asked.mark.clear();
        // A walk asks about the step that it has reached. Anything else asks from its start.
        let is_walk =
            self.state.last_step().is_none() || self.state.answer_step(self.scene()) == self.step;
        // The start of a game that is under way would show its secret.
        if (!is_walk || self.is_at_end()) && !self.state.is_locked(self.scene()) {
            asked.step = self.state.opening_step();
        }
        asked.link()
    }

    pub fn scene(&self) -> Scene {
        let Settings { show, answer, is_bare, .. } = self.settings;
        let answer = if self.state.question().is_some() { answer } else { Answer::Shown };
        Scene { step: self.step, panels: show, answer, controls: self.settings.controls(), is_bare }
    }

    /// What is on show, unless its code has yet to arrive.
    pub fn moment(&self, ui: &Ui) -> Option<Moment> {
        let scene = self.scene();
        if self.state.is_deferred(ui, scene) {
            (self.definition.deferred)().map(|moment| moment(&self.state, ui, scene))
        } else {
            Some(self.state.moment(ui, scene))
        }
    }

    pub fn has_stepper(&self) -> bool {
        self.settings.controls().has_stepper() && self.state.has_stepper(self.scene())
    }

    pub fn is_locked(&self) -> bool {
        self.state.is_locked(self.scene())
    }

    /// Whether an answer is held back, or a game has a secret.
    pub fn is_held(&self) -> bool {
        self.scene().is_concealed() || self.is_locked()
    }

    /// The options from which a follower starts: what is on show, and no more.
    pub fn handed_on(&self) -> Options {
        let scene = self.scene();
        let restarted = self.state.restarted(scene);
        let mut options = restarted.as_ref().unwrap_or(&self.state).save();
        settings::STEP.write_in(&mut options, restarted.is_none().then_some(&self.step), &None);
        let answer = if self.is_locked() { Answer::Hidden } else { self.settings.answer };
        settings::ANSWER.write(&mut options, &answer);
        options
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn is_at_end(&self) -> bool {
        Some(self.step) == self.state.last_step()
    }

    pub fn go_to(&mut self, step: u64) {
        self.step = step.min(self.state.last_step().unwrap_or(step));
    }
}
