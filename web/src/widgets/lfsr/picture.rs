//! What the panels show, as plain data.

use plainsight_core::lfsr::ShiftRegister;
use plainsight_words::{Text, t};

use super::{
    narration,
    options::{Panel, Tab},
    state::Lfsr,
    words,
};
use crate::{
    frame::{Choice, Scene, common},
    parts::{
        circuit::{Circuit, Run},
        recent::Recent,
        target::targets,
    },
};

targets! {
    /// A cell of the circuit, by the number that is written above it.
    CELL = "cell";
    /// The tap of a cell, or the socket for one, by the cell's number.
    TAP = "tap";
    /// A bit on the tape, by the step at which it falls out, from 1.
    OUTPUT = "output";
    /// A ring, by the least state on it, in decimal.
    RING = "ring";
    /// A state that is written beside its ring, in decimal. Only registers of up to 5 cells have these.
    STATE = "state";
}

/// The most cells for which rings are drawn, and for which each state is written beside its bead.
const WIDEST_WITH_RINGS: u32 = 8;
const WIDEST_WITH_NAMES: u32 = 5;

/// How many bits the tape holds, and how many of them may have come out already.
const TAPE_LENGTH: usize = 24;
const MOST_PAST: u64 = 16;

thread_local! {
    /// Finding a period takes factoring, and the period is the same at every step.
    static PERIODS: Recent<ShiftRegister, Period> = const { Recent::new() };
}

#[derive(Debug, PartialEq, Eq)]
pub struct Picture {
    pub rule: Option<Rule>,
    pub circuit: Option<Circuit>,
    /// Whether cells and taps can be clicked.
    pub is_live: bool,
    pub bench: Option<Bench>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub polynomial: String,
    pub text: Text,
}

/// The readouts and the rings.
#[derive(Debug, PartialEq, Eq)]
pub struct Bench {
    pub readout: Option<Readout>,
    pub tape: Option<Tape>,
    pub period: Option<Period>,
    pub rings: Option<Rings>,
}

/// What the register holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout {
    pub binary: String,
    pub hex: String,
    pub decimal: String,
}

/// The bits that have come out and those that will, as digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape {
    /// How many bits came out before the first of these.
    pub skipped: u64,
    pub past: String,
    pub future: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    pub steps: u128,
    pub verdict: Text,
    /// The sentence on the states that never leave.
    pub stuck: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rings {
    pub label: Text,
    pub rings: Vec<Ring>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    pub least: u128,
    pub length: usize,
    /// How many cells the register has.
    pub width: usize,
    /// Its states in order, if there is room to write them.
    pub names: Vec<u128>,
    /// Where on it the register is, if it is on it.
    pub here: Option<usize>,
}

impl Lfsr {
    /// The readouts, the rings and the spellings do not fit a phone together, so a whole figure has a
    /// tab for each.
    pub(super) fn open_tab(&self, scene: Scene) -> Option<Tab> {
        let tab = if self.tab == Tab::Rings && !self.has_rings() { Tab::Output } else { self.tab };
        let has_tabs = is_whole(scene) && scene.controls.is_live() && !scene.is_bare;
        (has_tabs && !scene.is_concealed()).then_some(tab)
    }

    pub(super) fn has_rings(&self) -> bool {
        self.start.polynomial().width() <= WIDEST_WITH_RINGS
    }

    /// The spellings are long, so a whole figure draws them only when `view` asks for them.
    pub(super) fn shows_spellings(&self, scene: Scene) -> bool {
        let is_wanted = if is_whole(scene) {
            self.tab == Tab::Spellings
        } else {
            scene.shows(Panel::Spellings)
        };
        is_wanted && !scene.is_concealed()
    }
}

/// Whether `show` leaves out no panel, but for the spellings, which a saved list may not name.
fn is_whole(scene: Scene) -> bool {
    Panel::ALL.iter().all(|&panel| panel == Panel::Spellings || scene.shows(panel))
}

impl Picture {
    pub fn new(lfsr: &Lfsr, scene: Scene) -> Self {
        let register = lfsr.at(scene.drawn_step());
        let rule = || Rule {
            polynomial: narration::formula(register.polynomial()),
            text: narration::rule(register),
        };
        let circuit =
            || Circuit::new(Run::forwards(register), 1, scene.drawn_step(), scene.is_concealed());
        Self {
            rule: scene.shows(Panel::Rule).then(rule),
            circuit: scene.shows(Panel::Circuit).then(circuit),
            is_live: scene.controls.is_live(),
            bench: Bench::new(lfsr, register, scene),
        }
    }
}

impl Bench {
    /// The tape, the period and the rings all tell what is to come, so they wait with the answer.
    fn new(lfsr: &Lfsr, now: ShiftRegister, scene: Scene) -> Option<Self> {
        let shows = |panel| match lfsr.open_tab(scene) {
            Some(tab) => tab == if panel == Panel::Cycles { Tab::Rings } else { Tab::Output },
            None => scene.shows(panel),
        };
        let tells = |panel| shows(panel) && !scene.is_concealed();
        let has_rings = tells(Panel::Cycles) && lfsr.has_rings();
        let readout = || Readout {
            binary: narration::binary(now),
            hex: narration::hex(now),
            decimal: now.state().to_string(),
        };
        let bench = Self {
            readout: shows(Panel::State).then(readout),
            tape: tells(Panel::Tape).then(|| Tape::new(now, scene.step)),
            period: tells(Panel::Period).then(|| Period::of(lfsr.start)),
            rings: has_rings.then(|| Rings::of(now)),
        };
        (bench.has_readouts() || has_rings).then_some(bench)
    }

    pub fn has_readouts(&self) -> bool {
        self.readout.is_some() || self.tape.is_some() || self.period.is_some()
    }
}

impl Tape {
    fn new(now: ShiftRegister, step: u64) -> Self {
        let count = step.min(MOST_PAST);
        let oldest = (0..count).fold(now, |register, _| register.back());
        let digit = |register: ShiftRegister| if register.output() { '1' } else { '0' };
        let mut past: String = oldest.walk().take(TAPE_LENGTH).map(digit).collect();
        let future = past.split_off(count as usize);
        Self { skipped: step - count, past, future }
    }
}

impl Period {
    fn of(start: ShiftRegister) -> Self {
        let find = || Self {
            steps: start.period(),
            verdict: narration::verdict(start.wiring()),
            stuck: narration::stuck_states(start.wiring()),
        };
        PERIODS.with(|known| known.find(&start).unwrap_or_else(|| known.keep(start, find())))
    }
}

impl Rings {
    fn of(register: ShiftRegister) -> Self {
        let width = register.polynomial().width();
        let mut cycles = register.cycles().unwrap_or_default();
        // The ring of zero comes first from core. If zero is alone on it, it is drawn last.
        let lone_zeros = usize::from(!narration::is_xnor(register.wiring()));
        cycles.rotate_left(lone_zeros);
        let lengths = common::and(cycles.iter().map(Vec::len));
        let label = t!(rings, count = cycles.len(), lengths);
        let ring = |cycle: Vec<u128>| Ring {
            least: cycle.iter().copied().min().unwrap_or(0),
            length: cycle.len(),
            width: width as usize,
            here: cycle.iter().position(|&state| state == register.state()),
            names: if width <= WIDEST_WITH_NAMES { cycle } else { Vec::new() },
        };
        Self { label, rings: cycles.into_iter().map(ring).collect() }
    }
}
