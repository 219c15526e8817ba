//! The register, and what a reader can do to it.

use plainsight_core::{
    Integer,
    lfsr::{Bits, Feedback, Layout, Polynomial, ShiftRegister, Wiring},
};
use plainsight_words::{Text, t};

use super::{
    conventions::{Alternatives, Source},
    narration,
    options::{FEEDBACK, FORM, MASK, POLYNOMIAL, STATE, Tab, VIEW, WIDTHS, within_limits},
    words,
};
use crate::frame::{OptionError, Options, Outcome, Remark, Scene, WidgetAction, common};

/// It is small enough for every state to be named in its ring.
const EXAMPLE: &str = "x^4+x^3+1";

/// The state of `<plainsight-lfsr>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lfsr {
    /// The register at step 0.
    pub(super) start: ShiftRegister,
    pub(super) tab: Tab,
}

/// An action that holds text holds it as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the bit in this cell.
    Flip(u32),
    /// Adds or removes the tap on this cell.
    Tap(u32),
    /// Moves the highest tap, and with it the register's end.
    Resize(u32),
    Reciprocal,
    SetLayout(Layout),
    SetFeedback(Feedback),
    SetTab(Tab),
    SetPolynomial(String),
    SetMask(String),
    SetState(String),
    /// Takes one of the registers that were offered for what the reader typed.
    Take(ShiftRegister),
    Jump(String),
    /// Counts the steps to a state.
    Find(String),
    /// Finds the shortest register that gives these bits.
    Recover(String),
    /// Finds the conventions and the taps that give these successive states.
    Identify(String),
}

impl WidgetAction for Action {}

impl Lfsr {
    pub(super) fn read(options: &Options, seed: Option<u64>) -> Result<Self, OptionError> {
        let polynomial = match (POLYNOMIAL.read(options)?, MASK.read(options)?) {
            (Some(given), Some(mask)) if given != mask => {
                return Err(MASK.error(t!(mask_differs, polynomial = narration::formula(mask))));
            }
            (Some(given), _) | (_, Some(given)) => given,
            _ => POLYNOMIAL.parse(EXAMPLE).map_err(|why| POLYNOMIAL.error(why))?,
        };
        let wiring = Wiring::new(polynomial, FORM.chosen(options)?, FEEDBACK.chosen(options)?);
        let wiring = wiring.map_err(|why| FEEDBACK.error(why))?;
        let seeded = seed.map(|seed| ShiftRegister::seeded(wiring, seed));
        let start = STATE.read_in(options, &wiring)?.or(seeded);
        Ok(Self {
            start: start.unwrap_or(ShiftRegister::wrapping(wiring, 1)),
            tab: VIEW.chosen(options)?,
        })
    }

    pub(super) fn write(&self) -> Options {
        let wiring = self.start.wiring();
        let mut options = Options::default();
        POLYNOMIAL.write(&mut options, &wiring.polynomial());
        MASK.write(&mut options, None);
        FORM.write(&mut options, &wiring.layout());
        FEEDBACK.write(&mut options, &wiring.feedback());
        STATE.write_in(&mut options, &self.start, &wiring);
        VIEW.write(&mut options, &self.tab);
        options
    }

    pub(super) fn at(&self, step: u64) -> ShiftRegister {
        self.start.jump(&i128::from(step).into())
    }

    /// An edit starts from the register that is on show.
    pub(super) fn act(
        &mut self,
        offered: &mut Alternatives,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Text> {
        let now = self.at(scene.drawn_step());
        let (polynomial, wiring) = (now.polynomial(), now.wiring());
        Ok(match action {
            Action::Flip(cell) => self.restart(now.flipped(cell)),
            Action::Tap(cell) => {
                let is_tapped = |&it: &u32| polynomial.has_tap(it) != (it == cell);
                self.rewire(now, Polynomial::from_taps((1..=polynomial.width()).filter(is_tapped))?)
            }
            Action::Resize(width) => {
                let lower = polynomial.taps().skip(1).filter(|&tap| tap < width);
                self.rewire(now, within_limits(Polynomial::from_taps(lower.chain([width]))?)?)
            }
            Action::Reciprocal => self.rewire(now, polynomial.reciprocal()),
            Action::SetLayout(layout) => {
                // A Galois register has no XNOR, so there it gives way to XOR.
                let wiring = Wiring::new(polynomial, layout, wiring.feedback());
                let wiring = wiring.unwrap_or(Wiring::xor(polynomial, layout));
                self.restart(ShiftRegister::wrapping(wiring, now.state()))
            }
            Action::SetFeedback(feedback) => {
                let wiring = Wiring::new(polynomial, wiring.layout(), feedback)?;
                self.restart(ShiftRegister::wrapping(wiring, now.state()))
            }
            Action::SetTab(tab) => {
                self.tab = tab;
                Outcome::default()
            }
            Action::SetPolynomial(text) => {
                let polynomial = POLYNOMIAL.parse(&text)?;
                *offered = Alternatives::of_taps(Source::Taps, now, Polynomial::readings(&text));
                self.rewire(now, polynomial)
            }
            Action::SetMask(text) => {
                let polynomial = MASK.parse(&text)?;
                *offered =
                    Alternatives::of_taps(Source::Mask, now, Polynomial::mask_readings(&text));
                self.rewire(now, polynomial)
            }
            Action::Take(register) => self.restart(register),
            Action::SetState(text) => {
                let start = STATE.parse_in(&text, &wiring)?;
                *offered = Alternatives::of_state(ShiftRegister::readings(wiring, &text));
                self.restart(start).read_as(narration::reading(start))
            }
            Action::Jump(text) => {
                let steps = text.parse()?;
                self.jump(&steps, scene.step).read_as(narration::distance(&steps))
            }
            Action::Find(text) => {
                let target = STATE.parse_in(&text, &wiring)?;
                let found = narration::found(now, target, now.steps_to(target.state())?);
                Outcome::from(Remark::Right(found)).read_as(narration::reading(target))
            }
            Action::Recover(text) => {
                let bits: Bits = text.parse()?;
                *offered = Alternatives::of_bits(&bits);
                self.recover(&bits, now)?.read_as(t!(bits_read, count = bits.as_slice().len()))
            }
            Action::Identify(text) => {
                let states = text.parse()?;
                let (found, remark) = Alternatives::of_states(&states);
                let outcome = found.first().map(|it| self.restart(it)).unwrap_or_default();
                *offered = found;
                Outcome { remark: Some(remark), ..outcome }
                    .read_as(t!(states_read, count = states.count()))
            }
        })
    }

    fn restart(&mut self, start: ShiftRegister) -> Outcome {
        self.start = start;
        Outcome::restart(narration::news(start))
    }

    fn rewire(&mut self, now: ShiftRegister, polynomial: Polynomial) -> Outcome {
        self.restart(rewired(now, polynomial))
    }

    /// Goes to the step that is reached. If no step has that number, the walk starts afresh from there.
    fn jump(&mut self, steps: &Integer, from: u64) -> Outcome {
        match steps.to_i128().and_then(|steps| steps.checked_add(from.into())?.try_into().ok()) {
            Some(step) => Outcome::at(step),
            None => self.restart(self.at(from).jump(steps)),
        }
    }

    /// It takes twice as many bits as cells to be sure of a register. So fewer than that, copied from
    /// the tape, do not replace the register that gave them.
    fn recover(&mut self, bits: &Bits, now: ShiftRegister) -> Result<Outcome, Text> {
        let (found, count) = (bits.recover(), bits.as_slice().len());
        let width = now.polynomial().width() as usize;
        let are_few =
            count < 2 * width && !now.polynomial().taps().eq(found.taps().iter().copied());
        let warning = are_few.then(|| t!(too_few_bits, count, width, needed = 2 * width));
        if let Some(warning) = warning.clone().filter(|_| is_on_tape(bits, now)) {
            return Ok(Remark::Wrong(common::then(warning, t!(register_kept))).into());
        }
        let register = found.register().ok().filter(|it| WIDTHS.contains(&it.polynomial().width()));
        let register = register.ok_or_else(|| narration::unrecoverable(&found))?.into();
        let warning = warning.filter(|_| count >= 2 * found.length());
        let news =
            warning.into_iter().fold(narration::recovered(bits, &found, register), common::then);
        let remark = Some(Remark::Right(news));
        Ok(Outcome { remark, ..self.restart(register) })
    }
}

/// Keeps the cells that still fit, but does not let the loss of some leave the register stuck.
pub fn rewired(now: ShiftRegister, polynomial: Polynomial) -> ShiftRegister {
    let kept = ShiftRegister::wrapping(now.wiring().with_polynomial(polynomial), now.state());
    if kept.is_stuck() && kept.state() != now.state() { kept.flipped(1) } else { kept }
}

/// Whether the register gives these bits, starting within a tape's length of now.
fn is_on_tape(bits: &Bits, now: ShiftRegister) -> bool {
    let gives_them = |start: ShiftRegister| {
        start.walk().zip(bits.as_slice()).all(|(it, &bit)| it.output() == bit)
    };
    now.jump(&(-24).into()).walk().take(48).any(gives_them)
}
