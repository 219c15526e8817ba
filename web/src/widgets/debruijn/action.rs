//! What a reader can do to a de Bruijn figure.

use plainsight_core::debruijn::{Alphabet, Method, Scan};
use plainsight_words::{Text, t};

use super::{
    check::Finding,
    options::{ALPHABET, K, Mode, N, NUMBER, Panel, SEQUENCE},
    own::Own,
    scan::all_ones,
    state::{Debruijn, short_number},
    words,
};
use crate::{
    frame::{Choice, Outcome, Refusal, Remark, Scene, WidgetAction, common},
    widgets::windows::{read_position, spelt_out},
};

/// Text is held as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    SetMode(Mode),
    SetMethod(Method),
    SetK(String),
    SetAlphabet(String),
    SetN(String),
    /// Changes the window's length.
    Resize(u64),
    /// Looks for a window.
    Find(String),
    /// Reads the window at a position.
    Read(String),
    /// Begins again from a position.
    Start(u128),
    /// Adds a symbol to the build, in place of any that the reader has stepped back over.
    Add(u8),
    ClearBuild,
    /// Puts the spare loop into a stuck build.
    Splice,
    /// Chooses the panel that goes beside the ring in a full figure.
    Show(Panel),
    SetSequence(String),
    SetScan(Scan),
    SetNumber(String),
    /// Flips a bit of the number that is scanned. They are counted from 0 at the right.
    Flip(u32),
    /// Moves the number's bits this many places to the left. Those that fall off come in at the right.
    Rotate(u32),
}

impl WidgetAction for Action {}

#[derive(Clone, Default)]
pub struct Ui {
    /// The first window and the symbols of a build that the reader has walked away from. It comes
    /// back with the Build tab.
    left_build: Option<(Vec<u8>, Vec<u8>)>,
    /// The panel that the reader has chosen to have beside the ring.
    pub aside: Option<Panel>,
}

impl Debruijn {
    pub(super) fn act(
        &mut self,
        ui: &mut Ui,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Refusal> {
        let (n, method, before) = (self.n() as u64, self.method(), self.clone());
        let keeps_build = matches!(action, Action::SetMode(_) | Action::SetMethod(_));
        let is_resize =
            matches!(action, Action::SetK(_) | Action::SetAlphabet(_) | Action::SetN(_));
        let mut reading = None;
        match action {
            Action::Add(symbol) => return Ok(self.add_at(scene.step, symbol)),
            Action::Show(panel) => {
                ui.aside = Some(panel);
                return Ok(Outcome::default());
            }
            Action::Splice => {
                if let Some(spare) = self.spare(scene.step) {
                    // A stuck walk has used up its first corner, so its first window stays.
                    self.built = self.spliced(scene.step, &spare).split_off(self.n());
                }
                return Ok(Outcome::at(self.first_step()));
            }
            Action::SetScan(scan) => {
                let was_finished = self.final_step() == Some(scene.step);
                self.scan = scan;
                let step = self.final_step().filter(|_| was_finished);
                return Ok(Outcome { step, ..Outcome::default() });
            }
            Action::SetNumber(text) => {
                self.number = Some(NUMBER.parse_in(&text, &self.width().unwrap_or(64))?);
                return Ok(Outcome::default());
            }
            Action::Flip(bit) => {
                return Ok(self.change_number(&|number, width| number ^ 1 << (bit % width)));
            }
            Action::Rotate(by) => {
                return Ok(self.change_number(&|number, width| {
                    let moved = u128::from(number) << (by % width);
                    (moved | moved >> width) as u64 & all_ones(width)
                }));
            }
            Action::SetSequence(text) => {
                self.set_sequence(SEQUENCE.parse(&text)?)?;
                let length = short_number(self.reel.length);
                reading = Some(t!(sequence_read, length, k = self.k(), n = self.n()));
            }
            Action::ClearBuild => self.built.clear(),
            Action::SetMode(mode) => self.set_mode(ui, mode, scene.step)?,
            Action::SetMethod(chosen) if self.reel.own.is_some() => {
                let alphabet = self.letters.as_ref().map(|_| self.alphabet.clone());
                let alphabet = alphabet.unwrap_or_else(|| Alphabet::digits(self.k()));
                self.refit(self.letters.clone(), alphabet, n, chosen)?;
            }
            Action::SetMethod(chosen) if chosen == method => return Ok(Outcome::default()),
            Action::SetMethod(chosen) => self.set_method(ui, chosen, scene)?,
            Action::SetK(text) => {
                self.refit(
                    None,
                    Alphabet::digits(K.parse(&text)? as usize),
                    n,
                    Method::Granddaddy,
                )?;
            }
            Action::SetAlphabet(text) => {
                let letters = ALPHABET.parse(&text)?;
                reading = Some(spelt_out(&letters.value));
                self.refit(Some(letters.text), letters.value, n, Method::Granddaddy)?;
            }
            Action::SetN(text) => self.resize(N.parse(&text)?, method)?,
            Action::Resize(n) => self.resize(n, method)?,
            Action::Find(text) => {
                self.move_to(self.reel.find(&self.alphabet.read(&text)?)?, false);
                reading = Some(Text::verbatim(self.spelt(&self.first)));
            }
            Action::Read(text) => {
                self.move_to(read_position(&text, self.reel.length)?, true);
                reading = Some(Text::verbatim(short_number(self.start)));
            }
            Action::Start(position) => self.move_to(position, self.is_by_position),
        }
        let reading = reading.map(|value| t!(common::read_as, value));
        // Typing in the size that the sequence already has loses nothing.
        if is_resize && (&self.alphabet, self.n()) == (&before.alphabet, before.n()) {
            *self = before;
            return Ok(Outcome { reading, ..Outcome::default() });
        }
        if !keeps_build {
            ui.left_build = None;
        }
        let step = match (before.mode, self.mode) {
            (Mode::Build, Mode::Build) if keeps_build => scene.step,
            (_, Mode::Find) if scene.is_concealed() => 0,
            _ => self.first_step(),
        };
        Ok(Outcome { step: Some(step), reading, ..Outcome::restart(self.news()) })
    }

    /// Changes the number that is scanned, given that and its width.
    fn change_number(&mut self, change: &dyn Fn(u64, u32) -> u64) -> Outcome {
        match self.trick().map(|it| change(it.number, it.constant.width())) {
            Some(0) => return Remark::Wrong(t!(last_bit_stays)).into(),
            Some(number) => self.number = Some(number),
            None => {}
        }
        Outcome::default()
    }

    /// The new sequence sets its own alphabet. If it cannot, it may be in the one that was given.
    fn set_sequence(&mut self, text: String) -> Result<(), Text> {
        let (letters, own) = match Own::read(text.clone(), None, None) {
            Ok(own) => (None, own),
            Err(why) => {
                let own = Own::read(text, Some(self.alphabet.clone()), None);
                (self.letters.clone(), own.map_err(|_| why)?)
            }
        };
        self.replace(Self::of_own(letters, own)?);
        Ok(())
    }

    fn add_at(&mut self, step: u64, symbol: u8) -> Outcome {
        let mut longer = self.clone();
        longer.built.truncate(step as usize);
        if let Err(why) = longer.add(symbol) {
            return Remark::Wrong(why).into();
        }
        *self = longer;
        Outcome::at(step + 1)
    }

    /// Makes the window that a walk has reached the first one. A build that starts elsewhere is put by.
    fn settle(&mut self, ui: &mut Ui, step: u64) {
        let position = self.position(step);
        if self.mode != Mode::Build && position != self.start {
            if !self.built.is_empty() {
                ui.left_build = Some((self.first.clone(), self.built.clone()));
            }
            self.move_to(position, false);
        }
    }

    fn set_mode(&mut self, ui: &mut Ui, mode: Mode, step: u64) -> Result<(), Refusal> {
        self.settle(ui, step);
        self.mode = mode;
        if let Some((first, built)) = ui.left_build.take_if(|_| mode == Mode::Build) {
            self.move_to(self.reel.find(&first)?, false);
            self.built = built;
        }
        Ok(())
    }

    /// The window stays, unless it is the answer that is held back. Then its position does.
    fn set_method(&mut self, ui: &mut Ui, method: Method, scene: Scene) -> Result<(), Refusal> {
        self.settle(ui, scene.step);
        let before = self.clone();
        self.resize(self.n() as u64, method)?;
        if before.is_window_secret(scene) {
            self.move_to(before.start, true);
        } else {
            self.move_to(self.reel.find(&before.first)?, false);
            self.built = before.built;
        }
        Ok(())
    }

    fn resize(&mut self, n: u64, method: Method) -> Result<(), Refusal> {
        let Some(own) = self.reel.own.clone() else {
            return self.refit(self.letters.clone(), self.alphabet.clone(), n, method);
        };
        let own = Own::read(own.text.clone(), own.given_alphabet(), Some(n))?;
        self.replace(Self::of_own(self.letters.clone(), own)?);
        Ok(())
    }

    /// Changes to a method's sequence.
    fn refit(
        &mut self,
        letters: Option<String>,
        alphabet: Alphabet,
        n: u64,
        method: Method,
    ) -> Result<(), Refusal> {
        self.replace(Self::new(letters, alphabet, n, method)?);
        Ok(())
    }

    /// Changes to another sequence. The mode and the number stay, if they suit it.
    fn replace(&mut self, other: Self) {
        let mode = if other.suits(self.mode) { self.mode } else { Mode::Walk };
        let number = self.number.filter(|&it| it <= all_ones(other.width().unwrap_or(64)));
        *self = Self { mode, number, scan: self.scan, ..other };
    }

    /// Whether the sequence can be shown in a mode.
    pub(super) fn suits(&self, mode: Mode) -> bool {
        match mode {
            Mode::Walk => true,
            Mode::Build => self.reel.own.is_none() && self.fits_ring(),
            Mode::Find => self.flawed().is_none(),
            Mode::Compare => self.reel.own.is_none(),
            Mode::Scan => self.width().is_some(),
        }
    }

    /// Whether the window is the answer to the question, and is held back.
    pub(super) fn is_window_secret(&self, scene: Scene) -> bool {
        self.mode == Mode::Find && self.is_by_position && scene.is_concealed()
    }

    /// The new problem, in words that never give away its answer.
    fn news(&self) -> Text {
        let place = if self.mode == Mode::Find && self.is_by_position {
            t!(news_position, position = short_number(self.start))
        } else {
            t!(news_window, window = self.spelt(&self.first))
        };
        let sequence = match &self.reel.own {
            Some(own) => Finding::of(own).text,
            None => t!(news_method, method = self.method().word(), k = self.k()),
        };
        common::then(place, sequence)
    }
}
