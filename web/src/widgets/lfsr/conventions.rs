//! The registers that something typed could mean. They are offered under the field that it was typed in.

use plainsight_core::{
    Error,
    lfsr::{Bits, Convention, Fit, Polynomial, Reading, ShiftRegister, States, Verdict},
};
use plainsight_words::{Text, t};

use super::{
    narration,
    options::WIDTHS,
    state::{Action, rewired},
    words,
};
use crate::frame::{Button, Control, Remark};

/// The field that was typed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Taps,
    Mask,
    State,
    Bits,
    States,
}

#[derive(Clone, Debug, Default)]
pub struct Alternatives {
    source: Source,
    /// Whether a longer register may well be the true one.
    is_unsure: bool,
    /// Each with the words for its button.
    registers: Vec<(Text, ShiftRegister)>,
}

impl Alternatives {
    /// Keeps the registers that a figure can draw.
    fn new(source: Source, all: impl Iterator<Item = (Text, ShiftRegister)>) -> Self {
        let registers = all.filter(|(_, it)| WIDTHS.contains(&it.wiring().width())).collect();
        Self { source, is_unsure: false, registers }
    }

    pub fn of_taps(
        source: Source,
        now: ShiftRegister,
        readings: Result<Vec<Reading<Polynomial>>, Error>,
    ) -> Self {
        let offer = |it: Reading<Polynomial>| {
            (label(it.convention, narration::formula(it.value)), rewired(now, it.value))
        };
        Self::new(source, readings.into_iter().flatten().map(offer))
    }

    pub fn of_state(readings: Result<Vec<Reading<ShiftRegister>>, Error>) -> Self {
        let offer = |it: Reading<ShiftRegister>| {
            (label(it.convention, narration::state(it.value)), it.value)
        };
        Self::new(Source::State, readings.into_iter().flatten().map(offer))
    }

    pub fn of_bits(bits: &Bits) -> Self {
        let found = bits.identify();
        let is_unsure = found.verdict != Verdict::Found;
        Self { is_unsure, ..Self::new(Source::Bits, found.fits.iter().map(offer)) }
    }

    /// The registers that the states settle on, if any, and what there is to say of them.
    pub fn of_states(states: &States) -> (Self, Remark) {
        let found = states.identify();
        let refusal = match found.verdict {
            Verdict::Found => None,
            Verdict::NoFit => Some(t!(no_register_fits)),
            _ => {
                let mut forms = Vec::new();
                for form in found.fits.iter().map(|it| narration::form(it.register.wiring())) {
                    if !forms.contains(&form) {
                        forms.push(form);
                    }
                }
                let forms = forms.into_iter().reduce(|start, item| t!(either_form, start, item));
                forms.map(|forms| t!(too_few_states, forms))
            }
        };
        if let Some(refusal) = refusal {
            return (Self::default(), Remark::Wrong(refusal));
        }
        let all = Self::new(Source::States, found.fits.iter().map(offer));
        let Some(first) = all.first() else { return (all, Remark::Wrong(t!(identified_too_wide))) };
        let (form, taps) = (narration::form(first.wiring()), narration::taps(first.polynomial()));
        let news = match all.registers.len() {
            1 => t!(identified, form, taps),
            count => t!(identified_several, count, form, taps),
        };
        (all, Remark::Right(news))
    }

    pub fn first(&self) -> Option<ShiftRegister> {
        self.registers.first().map(|it| it.1)
    }

    /// What goes under a field. It is there while there is a choice, and the register is one of those
    /// on offer. The shortest register for some bits may not be among those that give all of them.
    pub fn controls(&self, source: Source, start: ShiftRegister) -> Vec<Control> {
        let is_current = source == Source::Bits || self.registers.iter().any(|it| it.1 == start);
        let is_open = source == self.source && self.registers.len() > 1 && is_current;
        let button = |(label, register): &(Text, ShiftRegister)| {
            Button::tab(label.clone(), *register == start, Action::Take(*register))
        };
        let question = match source {
            Source::Bits | Source::States if self.is_unsure => t!(other_registers_unsure),
            Source::Bits | Source::States => t!(other_registers),
            _ => t!(other_readings),
        };
        let chips = Control::chips(question.clone(), self.registers.iter().map(button));
        if is_open { vec![Control::Note(question), chips] } else { Vec::new() }
    }
}

fn offer(&Fit { register, .. }: &Fit) -> (Text, ShiftRegister) {
    let (form, taps) = (narration::form(register.wiring()), narration::taps(register.polynomial()));
    (t!(fit, form, taps, state = narration::state(register)), register)
}

fn label(convention: Convention, value: String) -> Text {
    let convention = match convention {
        Convention::Taps => words::Convention::Taps,
        Convention::Reciprocal => words::Convention::Reciprocal,
        Convention::TapsFromZero => words::Convention::FromZero,
        Convention::Mask => words::Convention::Mask,
        Convention::EveryTerm => words::Convention::EveryTerm,
        Convention::WithoutHighestTerm => words::Convention::Crc,
        Convention::MirroredMask => words::Convention::Mirrored,
        Convention::Binary => words::Convention::Binary,
        Convention::CellOneFirst => words::Convention::Reversed,
        _ => words::Convention::Number,
    };
    t!(reading, convention, value)
}
