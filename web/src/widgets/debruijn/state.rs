//! A sequence and a place in it, as they are read from options and saved.

use plainsight_core::debruijn::{
    Alphabet, BitScan, Candidate, Method, Scan, Sequence, SpareLoop, spare_loop,
};
use plainsight_words::{Text, t};

use super::{
    options::{
        ALPHABET, BUILT, K, METHOD, MODE, Mode, N, NUMBER, POSITION, SCAN, SEQUENCE, WINDOW,
    },
    own::Own,
    reel::Reel,
    scan::Trick,
    words,
};
use crate::{
    frame::{OpenError, OptionError, Options, Written},
    parts::numbers::{clipped, grouped},
    widgets::windows::{MOST_WRITTEN, read_word},
};

/// The longest sequence that is drawn as a ring of tiles, and that can be built by hand.
pub const MOST_IN_RING: u128 = 64;

/// The state of `<plainsight-debruijn>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Debruijn {
    /// The `alphabet` option as it was written, unless `k` was given in its place.
    pub(super) letters: Option<String>,
    pub(super) alphabet: Alphabet,
    pub(super) reel: Reel,
    /// The position and the window at step 0.
    pub(super) start: u128,
    pub(super) first: Vec<u8>,
    /// Which of those two was given, and so which way Find works.
    pub(super) is_by_position: bool,
    pub(super) mode: Mode,
    /// What the reader has added to the first window. It is saved in every mode.
    pub(super) built: Vec<u8>,
    /// The form of the bit scan, and its number if one was given. They too are saved in every mode.
    pub(super) scan: Scan,
    pub(super) number: Option<u64>,
}

impl Debruijn {
    /// A walk from position 0.
    pub(super) fn new(
        letters: Option<String>,
        alphabet: Alphabet,
        n: u64,
        method: Method,
    ) -> Result<Self, OpenError> {
        let sequence = Sequence::new(alphabet.letters().len() as u64, n, method);
        let reel = Reel::new(sequence.map_err(|error| OptionError::from_core(error, "n"))?)?;
        Ok(Self::on(letters, alphabet, reel))
    }

    /// The reader's own sequence. One that is flawed rests at a window that repeats.
    pub(super) fn of_own(letters: Option<String>, own: Own) -> Result<Self, Text> {
        let (alphabet, repeat) = (own.candidate.alphabet().clone(), own.candidate.repeat());
        let mut state = Self::on(letters, alphabet, Reel::of_own(own)?);
        state.move_to(repeat.map_or(0, |it| it.first as u128), false);
        Ok(state)
    }

    fn on(letters: Option<String>, alphabet: Alphabet, reel: Reel) -> Self {
        Self {
            letters,
            alphabet,
            first: reel.window(0),
            reel,
            start: 0,
            is_by_position: false,
            mode: Mode::Walk,
            built: Vec::new(),
            scan: Scan::Lowest,
            number: None,
        }
    }

    pub(super) fn read(options: &Options, seed: Option<u64>) -> Result<Self, OpenError> {
        let (mut state, mode) = (Self::read_sequence(options)?, MODE.chosen(options)?);
        if mode == Mode::Scan {
            state = state.into_constant().ok_or_else(|| MODE.error(t!(no_constant)))?;
        }
        state.mode = match mode {
            Mode::Build | Mode::Compare if state.reel.own.is_some() => {
                return Err(MODE.error(t!(mode_needs_method)).into());
            }
            Mode::Build if !state.fits_ring() => {
                return Err(MODE.error(t!(too_long_to_build)).into());
            }
            Mode::Find if state.flawed().is_some() => Mode::Walk,
            _ => mode,
        };
        state.scan = SCAN.chosen(options)?;
        state.number = NUMBER.read_in(options, &state.width().unwrap_or(64))?;
        if state.flawed().is_none() {
            state.read_place(options, seed)?;
        }
        Ok(state)
    }

    fn read_sequence(options: &Options) -> Result<Self, OpenError> {
        let (k, (letters, given)) =
            (K.read(options)?, ALPHABET.read(options)?.map(|it| (it.text, it.value)).unzip());
        let given: Option<Alphabet> = given.or(k.map(|k| Alphabet::digits(k as usize)));
        let alphabet = given.clone().unwrap_or_else(|| Alphabet::digits(2));
        let size = alphabet.letters().len() as u64;
        if let Some(k) = k.filter(|&k| k != size) {
            return Err(K.error(t!(k_is_not_alphabet, k, size)).into());
        }

        let (n, method) = (N.read(options)?, METHOD.chosen(options)?);
        if let Some(text) = SEQUENCE.read(options)? {
            let state = Own::read(text, given, n).and_then(|own| Self::of_own(letters, own));
            return Ok(state.map_err(|why| SEQUENCE.error(why).blaming_core_field())?);
        }
        let window = read_word(&WINDOW, options, &alphabet, &|length| Some(length) == n)?;
        let window_length = window.as_ref().map(|it| it.len() as u64);
        let length = n.or(window_length).unwrap_or(6_u64.saturating_sub(size).max(2));
        match Self::new(letters, alphabet, length, method) {
            // With no `n`, it is the window that has the wrong length.
            Err(OpenError::Failed(error))
                if error.option == N.spec.name && n.is_none() && window.is_some() =>
            {
                Err(WINDOW.error(error.message).into())
            }
            opened => opened,
        }
    }

    /// The sequence as the constant of a bit scan, if it can be one. A method's sequence is written
    /// out in hex for this, and from then on is treated as the reader's own.
    fn into_constant(self) -> Option<Self> {
        if self.reel.own.is_some() {
            return self.width().map(|_| self);
        }
        let width = Some(self.reel.length).filter(|_| self.k() == 2 && self.fits_ring())?;
        let bits = self.reel.read(0, width as usize);
        let constant = bits.iter().fold(0, |sum, &bit| sum << 1 | u64::from(bit));
        let text = BitScan::new(constant, width as u32).ok()?.to_string();
        Self::of_own(self.letters, Own::read(text, Some(self.alphabet), None).ok()?).ok()
    }

    fn read_place(&mut self, options: &Options, seed: Option<u64>) -> Result<(), OptionError> {
        let n = self.n() as u64;
        let window = read_word(&WINDOW, options, &self.alphabet, &|length| length == n)?;
        let position = POSITION.read_in(options, &self.reel.length)?;
        let seeded =
            || Some(self.reel.sequence.seeded_window(seed.filter(|_| position.is_none())?));
        let found = window.or_else(seeded).map(|it| self.reel.find(&it));
        let found = found.transpose().map_err(|why| WINDOW.error(why))?;
        if let Some(found) = found.filter(|&found| position.is_some_and(|it| it != found)) {
            return Err(POSITION.error(t!(window_is_elsewhere, position = found.to_string())));
        }
        self.move_to(found.or(position).unwrap_or(0), found.is_none() && position.is_some());

        for symbol in read_word(&BUILT, options, &self.alphabet, &|_| true)?.unwrap_or_default() {
            self.add(symbol).map_err(|why| BUILT.error(why))?;
        }
        Ok(())
    }

    pub(super) fn write(&self) -> Options {
        let (mut options, own) = (Options::default(), self.reel.own.as_deref());
        match self.letters.clone() {
            Some(text) => {
                ALPHABET.write(&mut options, &Written { text, value: self.alphabet.clone() });
            }
            None if own.is_some_and(|it| !it.has_alphabet) => K.write(&mut options, None),
            None => K.write(&mut options, &(self.k() as u64)),
        }
        N.write(&mut options, &(self.n() as u64));
        METHOD.write(&mut options, &self.method());
        if self.is_by_position {
            POSITION.write_in(&mut options, &self.start, &self.reel.length);
        } else {
            WINDOW.write_in(&mut options, &self.first, &self.alphabet);
        }
        MODE.write(&mut options, &self.mode);
        BUILT.write_in(&mut options, &self.built, &self.alphabet);
        SEQUENCE.write(&mut options, own.map(|it| &it.text));
        SCAN.write(&mut options, &self.scan);
        NUMBER.write_in(&mut options, self.number.as_ref(), &64);
        options
    }

    pub(super) fn n(&self) -> usize {
        self.reel.sequence.n()
    }

    pub(super) fn k(&self) -> usize {
        self.reel.sequence.k()
    }

    pub(super) fn method(&self) -> Method {
        self.reel.sequence.method()
    }

    /// The reader's own sequence, if it is not a de Bruijn sequence.
    pub(super) fn flawed(&self) -> Option<&Candidate> {
        self.reel.own.as_deref().filter(|it| !it.is_de_bruijn).map(|it| &it.candidate)
    }

    /// The bits of the reader's own sequence, if it can be the constant of a bit scan.
    pub(super) fn width(&self) -> Option<u32> {
        self.reel.own.as_ref()?.candidate.bit_scan().map(BitScan::width)
    }

    /// The bit scan, in that mode.
    pub(super) fn trick(&self) -> Option<Trick> {
        let own = self.reel.own.as_deref().filter(|_| self.mode == Mode::Scan)?;
        Trick::new(own, self.scan, self.number)
    }

    /// Whether a window is found by working, and not by search.
    pub(super) fn has_shortcut(&self) -> bool {
        self.reel.rule().is_some_and(|it| it.method().has_shortcut())
    }

    pub(super) fn fits_ring(&self) -> bool {
        self.reel.length <= MOST_IN_RING
    }

    /// The last step. A walk round a sequence that is too long to write out has none.
    pub(super) fn final_step(&self) -> Option<u64> {
        match self.mode {
            Mode::Build => Some(self.built.len() as u64),
            Mode::Find => Some(if self.has_shortcut() { 3 } else { 1 }),
            Mode::Scan => Some(self.trick().map_or(0, |it| it.steps.len() as u64)),
            _ if self.flawed().is_some() => Some(0),
            _ => (self.reel.length <= MOST_WRITTEN).then(|| self.reel.length as u64 - 1),
        }
    }

    /// Build and Find open at their last step.
    pub(super) fn first_step(&self) -> u64 {
        self.final_step().filter(|_| matches!(self.mode, Mode::Build | Mode::Find)).unwrap_or(0)
    }

    /// Begins again from a position, with nothing built.
    pub(super) fn move_to(&mut self, start: u128, is_by_position: bool) {
        (self.start, self.is_by_position) = (start, is_by_position);
        (self.first, self.built) = (self.reel.window(start), Vec::new());
    }

    pub(super) fn position(&self, step: u64) -> u128 {
        match self.mode {
            Mode::Walk | Mode::Compare => self.reel.after(self.start, step.into()),
            Mode::Build => step.into(),
            Mode::Find | Mode::Scan => self.start,
        }
    }

    /// All that has been through the window. The sequence must be short enough to draw.
    pub(super) fn trail(&self, step: u64) -> Vec<u8> {
        match self.mode {
            Mode::Build => [&self.first, &self.built[..step as usize]].concat(),
            _ => self.reel.read(self.start, self.n() + step as usize),
        }
    }

    pub(super) fn window(&self, step: u64) -> Vec<u8> {
        match self.mode {
            Mode::Build => self.trail(step).split_off(step as usize),
            _ => self.reel.window(self.position(step)),
        }
    }

    /// The symbol that the method puts after the window.
    pub(super) fn coming(&self, step: u64) -> u8 {
        self.reel.read(self.position(step), self.n() + 1)[self.n()]
    }

    /// The window that adding a symbol at this step of a build would make, and whether it is new.
    pub(super) fn attempt(&self, step: u64, symbol: u8) -> (Vec<u8>, bool) {
        let trail = [&self.first, &self.built[..step as usize]].concat();
        let window = [&trail[step as usize + 1..], &[symbol]].concat();
        let is_new = trail.windows(self.n()).all(|seen| seen != window);
        (window, is_new)
    }

    pub(super) fn is_stuck(&self, step: u64) -> bool {
        (0..self.k() as u8).all(|symbol| !self.attempt(step, symbol).1)
    }

    /// The loop that would lengthen a build, if that is stuck at this step with words left over.
    pub(super) fn spare(&self, step: u64) -> Option<SpareLoop> {
        if self.mode != Mode::Build || !self.is_stuck(step) {
            return None;
        }
        spare_loop(self.k() as u64, self.n() as u64, &self.trail(step)).ok()?
    }

    /// The trail with a loop put into it.
    pub(super) fn spliced(&self, step: u64, spare: &SpareLoop) -> Vec<u8> {
        let trail = self.trail(step);
        [&trail[..spare.at], &spare.symbols, &trail[spare.at..]].concat()
    }

    /// How many words a build still lacks at this step.
    pub(super) fn words_left(&self, step: u64) -> u128 {
        self.reel.length - 1 - u128::from(step)
    }

    pub(super) fn add(&mut self, symbol: u8) -> Result<(), Text> {
        if !self.fits_ring() {
            return Err(t!(too_long_to_build));
        }
        let (window, is_new) = self.attempt(self.built.len() as u64, symbol);
        if !is_new {
            return Err(t!(repeated, window = self.alphabet.write(&window)));
        }
        self.built.push(symbol);
        Ok(())
    }

    /// A word for a sentence. The middle of a long one is left out.
    pub(super) fn spelt(&self, word: &[u8]) -> String {
        let write = |symbols| self.alphabet.write(symbols);
        match word.len() {
            ..=16 => write(word),
            length => format!("{}…{}", write(&word[..8]), write(&word[length - 7..])),
        }
    }
}

/// A position or a count for a sentence. It may have 39 digits, and then its middle is left out.
pub fn short_number(number: u128) -> String {
    clipped(&grouped(number), 27)
}
