//! A figure's life on a page: the author's attributes, the reader's edits on top, and undo.
//!
//! A method that gives `Err(work)` may have left the session half changed. Callers therefore change a
//! clone, which is cheap, and repeat the call on a fresh one when that work is done.

mod page;

use std::{cell::OnceCell, cmp::Ordering, rc::Rc};

use plainsight_core::parse;
use plainsight_words::{Language, Text, t};

use super::{
    attributes::{Attributes, Fault},
    command::{AnyAction, Command, Move, Press, Switch},
    control::find_field,
    definition::{Definition, Ui},
    figure::Figure,
    moment::Moment,
    options::Options,
    outcome::{Remark, Verdict},
    player::{Motion, Player},
    settings::{ANSWER, Answer, THEME, Theme},
    words,
    work::{Work, ready},
};
use crate::parts::numbers::clipped;

/// How many edits can be undone.
const HISTORY: usize = 500;

/// A reading leaves out the middle of a value that has more characters than this.
const LONGEST_READING: usize = 80;

#[derive(Clone)]
pub struct Session {
    pub attributes: Rc<Attributes>,
    pub figure: Result<Figure, Fault>,
    pub ui: Ui,
    history: Vec<Rc<Snapshot>>,
    left_tabs: Vec<Rc<LeftTab>>,
    pub player: Player,
    pub remark: Option<Remark>,
    /// The label of the field that the last command came from, if it came from one.
    pub source: Option<Text>,
    /// How that field's text was read, if it was accepted.
    pub reading: Option<Text>,
    /// How many commands there have been, which tells one use of a field from the next.
    pub commands: u32,
    /// Which way the last change moved through the steps, if it did. Only then are steps animated.
    pub direction: Ordering,
    /// The author's sentence for this step, which takes the place of the widget's.
    pub narration: Option<Text>,
    pub language: Language,
    moment: OnceCell<Rc<Moment>>,
}

/// A view to come back to. It is kept with the attributes of its time, so that Undo can take back the
/// reader's edit and still respect attributes that are newer.
struct Snapshot {
    attributes: Rc<Attributes>,
    options: Options,
    /// The edits, if they are already known. Working them out costs a reopening, so it waits for Undo.
    edits: Option<Options>,
    ui: Ui,
    left_tabs: Vec<Rc<LeftTab>>,
}

/// A tab as the reader left it. The `press` that goes back to it would by itself give a poorer view, such
/// as its first step. If it still gives just that view, nothing was changed meanwhile, and `figure` replaces it.
struct LeftTab {
    figure: Figure,
    press: Press,
    replaces: Options,
}

impl Snapshot {
    fn edits(&self) -> Result<Options, Work> {
        self.edits.clone().map_or_else(|| self.attributes.edits(&self.options), Ok)
    }
}

impl Session {
    pub fn new(definition: &'static Definition, attributes: Options) -> Result<Self, Work> {
        let (attributes, figure) = Attributes::new(definition, attributes, Ok(Options::default()))?;
        let mut session = Self {
            ui: (definition.new_ui)(&attributes.written),
            attributes: Rc::new(attributes),
            figure,
            history: Vec::new(),
            left_tabs: Vec::new(),
            player: Player::default(),
            remark: None,
            source: None,
            reading: None,
            commands: 0,
            direction: Ordering::Equal,
            narration: None,
            language: Language::current(),
            moment: OnceCell::new(),
        };
        session.follow_autoplay(false);
        Ok(session)
    }

    pub fn definition(&self) -> &'static Definition {
        self.attributes.definition
    }

    /// Changes the language and nothing else. A moment may have numbers written out, so it is made again.
    pub fn set_language(&mut self, language: Language) {
        (self.language, self.direction) = (language, Ordering::Equal);
        self.moment.take();
    }

    /// What is on show. It is worked out once for each change, and not at all if nobody looks. There is
    /// none during an error, or while the session [lacks code](Self::lacks_code).
    pub fn moment(&self) -> Option<&Rc<Moment>> {
        if let Some(moment) = self.moment.get() {
            return Some(moment);
        }
        let figure = self.figure.as_ref().ok()?;
        let mut moment = figure.moment(&self.ui)?;
        if !figure.settings.controls().is_full() {
            moment.tools.clear();
        }
        if figure.settings.is_bare || !figure.settings.controls().is_live() {
            (moment.bar, moment.choices, moment.offer) = (Vec::new(), Vec::new(), None);
        }
        Some(self.moment.get_or_init(|| Rc::new(moment)))
    }

    /// Whether the view cannot be drawn until the rest of the bundle has arrived.
    pub fn lacks_code(&self) -> bool {
        (self.definition().deferred)().is_none()
            && self.figure.as_ref().is_ok_and(|it| it.state.is_deferred(&self.ui, it.scene()))
    }

    /// The present view; during an error, the options that were asked for.
    pub fn options(&self) -> Options {
        match &self.figure {
            Ok(figure) => figure.options(),
            Err(fault) => self.attributes.overlay(&fault.edits),
        }
    }

    /// The options in which the present view differs from the one that the attributes give.
    pub fn changes(&self) -> Options {
        self.options().difference(&self.attributes.unedited)
    }

    pub fn theme(&self) -> Theme {
        match &self.figure {
            Ok(figure) => figure.settings.theme,
            Err(_) => THEME.chosen(&self.options()).unwrap_or(Theme::Auto),
        }
    }

    /// Milliseconds until the player's next step, if one is due.
    pub fn delay(&self) -> Option<u32> {
        let figure = self.figure.as_ref().ok().filter(|_| !self.lacks_code())?;
        self.player.delay(figure.state.step_duration(figure.step()))
    }

    /// Whether a game holds a secret that going back would show.
    pub fn is_locked(&self) -> bool {
        self.figure.as_ref().is_ok_and(Figure::is_locked)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() && !self.is_locked()
    }

    /// Carries out a command, and tells whether the view is now one that saves differently.
    pub fn apply(&mut self, command: &Command) -> Result<bool, Work> {
        let switch = if let Command::Switch(switch) = command { Some(switch) } else { None };
        let pressed = switch.and_then(|it| it.there.command(it.seed));
        let (source, command) = match pressed.as_ref().unwrap_or(command) {
            Command::Submit(label, command) => (Some(label.clone()), &**command),
            command => (None, command),
        };
        let (before, step) = (self.snapshot(), self.step());
        if !matches!(command, Command::Play | Command::Speed | Command::Tick) {
            self.player.motion = Motion::Paused;
        }
        (self.remark, self.source, self.commands) = (None, source, self.commands.wrapping_add(1));
        self.reading = None;
        self.moment.take();

        let left = self.figure.clone();
        match self.source.clone() {
            Some(label) => self.submit(&label, command)?,
            None => self.run(command)?,
        }
        if let (Some(switch), Ok(left)) = (switch, left) {
            self.remember_tabs(switch, left)?;
        }

        if !matches!(command, Command::Act(_) | Command::Continue(_) | Command::Speed) {
            self.ui = (self.definition().release)(&self.ui);
        }
        if self.options() == before.options {
            return Ok(false);
        }
        self.direction = self.direction_from(step);
        let is_edit = match command {
            // Back from step 0 begins the walk earlier, and so leaves the number as it is.
            Command::Go(Move::Back) if step == Some(0) => {
                self.direction = Ordering::Less;
                true
            }
            Command::Act(_)
            | Command::Guess(_)
            | Command::Ask
            | Command::Reveal
            | Command::Edit(_)
            | Command::Reset => true,
            _ => false,
        };
        if is_edit {
            self.record(before);
        }
        Ok(true)
    }

    fn record(&mut self, before: Snapshot) {
        self.history.drain(..self.history.len().saturating_sub(HISTORY - 1));
        self.history.push(Rc::new(before));
    }

    /// Runs a field's command and notes its reading. Text that comes to the value which the figure
    /// already has changes nothing, so that none of the reader's work is lost to it.
    fn submit(&mut self, label: &Text, command: &Command) -> Result<(), Work> {
        let (Ok(figure), ui) = (self.figure.clone(), self.ui.clone()) else { return Ok(()) };
        let answer = figure.settings.answer;
        let old = self.field_value(label, answer);
        self.run(command)?;
        let is_accepted = !matches!(self.remark, Some(Remark::Refusal(_)));
        let Some(value) = self.field_value(label, answer).filter(|_| is_accepted) else {
            return Ok(());
        };
        self.reading.get_or_insert_with(|| t!(read_as, value = clipped(&value, LONGEST_READING)));
        if old == Some(value) {
            (self.figure, self.ui, self.remark) = (Ok(figure), ui, None);
        }
        Ok(())
    }

    /// A field's value while the answer is in this state, since holding it back may hide the field.
    fn field_value(&self, label: &Text, answer: Answer) -> Option<String> {
        let mut figure = self.figure.clone().ok()?;
        figure.settings.answer = answer;
        let Moment { bar, choices, tools, .. } = figure.moment(&self.ui)?;
        let value = find_field(&[bar, choices, tools].concat(), label)?.value.clone();
        value.filter(|value| !value.is_empty())
    }

    fn run(&mut self, command: &Command) -> Result<(), Work> {
        match (command, &mut self.figure) {
            (Command::Reset, _) => {
                self.show(self.attributes.open(Options::default())?);
                self.forget_unsaved();
            }
            (Command::Undo, _) => self.undo()?,
            (Command::Submit(..) | Command::Switch(_), _) | (_, Err(_)) => {}
            (Command::Act(action) | Command::Continue(action), Ok(_)) => self.act(action)?,
            (Command::Edit(options), Ok(_)) => self.edit(options)?,
            (&Command::Go(to), Ok(figure)) => go(figure, to),
            (Command::Play, Ok(_)) if self.player.is_running() => {
                self.player.motion = Motion::Paused;
            }
            (Command::Play, Ok(_)) => {
                self.player.motion = Motion::Playing;
                self.run(&Command::Tick)?;
            }
            (Command::Speed, Ok(_)) => self.player.next_speed(),
            (Command::Tick, Ok(figure)) => {
                let next = figure.state.played_after(figure.step());
                figure.go_to(if figure.is_at_end() { 0 } else { next });
                if figure.is_at_end() && self.player.motion == Motion::Playing {
                    self.player.motion = Motion::Paused;
                }
            }
            (Command::Guess(guess), Ok(figure)) => self.remark = Some(judge(figure, guess)),
            (Command::Ask, Ok(figure)) => {
                figure.settings.answer = Answer::Ask;
                figure.go_to(0);
            }
            (Command::Reveal, Ok(figure)) => {
                figure.settings.answer = Answer::Shown;
                // Part-way through, the reader wants this step's answer; at the start, the whole.
                if figure.step() == 0 {
                    figure.go_to(figure.state.answer_step(figure.scene()));
                }
            }
        }
        Ok(())
    }

    /// Shows the new tab as it was left, and keeps the figure of the tab that has just been `left`.
    fn remember_tabs(&mut self, switch: &Switch, left: Figure) -> Result<(), Work> {
        if let Some(tab) = self.take_left_tab(&switch.there, &self.options()) {
            (self.figure, self.remark) = (Ok(tab.figure.clone()), None);
        }
        let Some(way_back) = switch.back.command(switch.seed) else { return Ok(()) };
        let mut returned = self.clone();
        returned.run(&way_back)?;
        let (press, replaces) = (switch.back.clone(), returned.options());
        self.take_left_tab(&press, &replaces);
        if replaces != left.options() {
            self.left_tabs.push(Rc::new(LeftTab { figure: left, press, replaces }));
        }
        Ok(())
    }

    fn take_left_tab(&mut self, press: &Press, given: &Options) -> Option<Rc<LeftTab>> {
        let at =
            self.left_tabs.iter().position(|it| it.press == *press && it.replaces == *given)?;
        Some(self.left_tabs.swap_remove(at))
    }

    fn act(&mut self, action: &AnyAction) -> Result<(), Work> {
        let Ok(figure) = &mut self.figure else { return Ok(()) };
        let scene = figure.scene();
        let outcome;
        (figure.state, self.ui, outcome) =
            match ready(figure.state.update(&self.ui, action, scene))? {
                Ok(updated) => updated,
                Err(why) => {
                    self.remark = Some(Remark::Refusal(why));
                    return Ok(());
                }
            };
        figure.go_to(outcome.step.unwrap_or(scene.step));
        if outcome.starts_playing {
            self.player.motion = Motion::Playing;
        }
        if outcome.is_new_problem && figure.settings.answer == Answer::Shown {
            figure.settings.answer =
                ANSWER.chosen(&self.attributes.written).unwrap_or(Answer::Shown);
        }
        self.reading = outcome.reading.filter(|_| self.source.is_some());
        self.remark = outcome.guess.map(|guess| judge(figure, &guess)).or(outcome.remark);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Work> {
        let can_undo = self.can_undo();
        let Some(snapshot) = self.history.pop_if(|_| can_undo) else { return Ok(()) };
        self.show(self.attributes.open_what_fits(&snapshot.edits()?)?);
        let is_restored = |it: Options| it.difference(&snapshot.options) == Options::default();
        if self.saved_state().is_some_and(is_restored) {
            (self.ui, self.left_tabs) = (snapshot.ui.clone(), snapshot.left_tabs.clone());
        }
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            attributes: self.attributes.clone(),
            options: self.options(),
            edits: self.figure.as_ref().err().map(|fault| fault.edits.clone()),
            ui: self.ui.clone(),
            left_tabs: self.left_tabs.clone(),
        }
    }

    /// Replaces the figure. The `Ui` stays only if the widget's own state is the same.
    fn show(&mut self, figure: Result<Figure, Fault>) {
        let (had_autoplay, step, state) = (self.has_autoplay(), self.step(), self.saved_state());
        self.figure = figure;
        if self.saved_state() != state {
            self.forget_unsaved();
        }
        (self.direction, self.remark) = (self.direction_from(step), None);
        self.moment.take();
        self.follow_autoplay(had_autoplay);
    }

    fn forget_unsaved(&mut self) {
        self.ui = (self.definition().new_ui)(&self.attributes.written);
        self.left_tabs.clear();
    }

    fn saved_state(&self) -> Option<Options> {
        self.figure.as_ref().ok().map(|figure| figure.state.save())
    }

    fn step(&self) -> Option<u64> {
        self.figure.as_ref().map(Figure::step).ok()
    }

    fn direction_from(&self, step: Option<u64>) -> Ordering {
        self.step().zip(step).map_or(Ordering::Equal, |(now, then)| now.cmp(&then))
    }

    fn has_autoplay(&self) -> bool {
        self.figure.as_ref().is_ok_and(|figure| figure.settings.autoplay)
    }

    fn follow_autoplay(&mut self, had_autoplay: bool) {
        if self.has_autoplay() != had_autoplay || self.figure.is_err() {
            self.player.motion = if self.has_autoplay() { Motion::Looping } else { Motion::Paused };
        }
    }
}

/// A right guess shows the answer.
fn judge(figure: &mut Figure, guess: &str) -> Remark {
    if parse::trim(guess).is_empty() {
        return Remark::Wrong(t!(blank_guess));
    }
    match figure.state.check(guess, figure.scene()) {
        Ok(Verdict::Right(praise)) => {
            figure.settings.answer = Answer::Shown;
            figure.go_to(figure.state.answer_step(figure.scene()));
            Remark::Right(praise)
        }
        Ok(Verdict::Wrong(hint)) => Remark::Wrong(hint),
        Err(why) => Remark::Refusal(why),
    }
}

fn go(figure: &mut Figure, to: Move) {
    let step = figure.step();
    if (to, step) == (Move::Back, 0)
        && let Some(earlier) = figure.state.earlier()
    {
        figure.state = earlier;
    }
    figure.go_to(match to {
        Move::Next => step.saturating_add(1),
        Move::Back => step.saturating_sub(1),
        Move::Last => figure.state.last_step().unwrap_or(step),
        Move::To(step) => step,
    });
}
