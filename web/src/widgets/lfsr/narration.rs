//! Chooses what is said about a register.

use plainsight_core::{
    Integer,
    lfsr::{Bits, Factor, Feedback, Layout, Polynomial, Recurrence, ShiftRegister, Wiring},
};
use plainsight_words::{Text, t};

use super::words::{self, Next};
use crate::{
    frame::common,
    parts::{circuit::Run, numbers::raised},
};

pub fn binary(register: ShiftRegister) -> String {
    format!("{:01$b}", register.state(), register.polynomial().width() as usize)
}

pub fn hex(register: ShiftRegister) -> String {
    format!("0x{:01$X}", register.state(), register.polynomial().width().div_ceil(4) as usize)
}

/// What a register holds, written shortly enough for a sentence.
pub fn state(register: ShiftRegister) -> String {
    if register.polynomial().width() <= 8 { binary(register) } else { hex(register) }
}

/// A state that was typed, in two bases.
pub fn reading(register: ShiftRegister) -> Text {
    t!(state_read, state = state(register), decimal = register.state())
}

/// A number of steps that was typed. Writing out a larger one would link the library of big numbers.
pub fn distance(steps: &Integer) -> Text {
    match steps.to_i128() {
        Some(steps) => t!(steps_read, steps),
        None => t!(many_steps_read, bits = steps.bits().count() - 1, back = steps.is_negative()),
    }
}

/// Such as “x⁴ + x³ + 1”, which the `polynomial` option accepts too.
pub fn formula(polynomial: Polynomial) -> String {
    polynomial.taps().map(|tap| format!("x{} + ", raised(tap))).collect::<String>() + "1"
}

/// Such as “4, 3”.
pub fn taps(polynomial: Polynomial) -> String {
    Vec::from_iter(polynomial.taps().map(|tap| tap.to_string())).join(", ")
}

pub fn is_xnor(wiring: Wiring) -> bool {
    wiring.feedback() == Feedback::Xnor
}

/// Such as “Fibonacci, right, XNOR”.
pub fn form(wiring: Wiring) -> Text {
    let (fibonacci, rightward) = (wiring.layout().is_fibonacci(), wiring.layout().is_rightward());
    t!(form_name, fibonacci, rightward, xnor = is_xnor(wiring))
}

/// How one step is taken.
pub fn rule(register: ShiftRegister) -> Text {
    let wiring = register.wiring();
    let mask = format!("0x{:X}", wiring.constant());
    match wiring.layout() {
        Layout::Galois => t!(rule_galois, mask),
        Layout::GaloisRight => t!(rule_galois_right, mask),
        layout => {
            let terms = wiring.polynomial().taps().map(|tap| format!("s[i−{tap}]"));
            let terms = Vec::from_iter(terms.chain(is_xnor(wiring).then(|| "1".into())));
            let (rightward, xnor) = (layout.is_rightward(), is_xnor(wiring));
            t!(rule_fibonacci, rightward, xnor, sum = terms.join(" ⊕ "))
        }
    }
}

pub fn narrate(start: ShiftRegister, now: ShiftRegister, steps: u64) -> Text {
    let wiring = now.wiring();
    if now.is_stuck() {
        return if now.state() == 0 { t!(all_zero) } else { t!(stuck, state = state(now)) };
    }
    let taps: Vec<_> = now.polynomial().taps().collect();
    let next = match (wiring.layout().is_fibonacci(), taps.len(), is_xnor(wiring)) {
        (true, 1, false) => Next::Round,
        (true, 1, true) => Next::RoundInverted,
        (true, ..=4, false) => Next::FewTaps,
        (true, ..=4, true) => Next::FewTapsInverted,
        (true, _, false) => Next::ManyTaps,
        (true, _, true) => Next::ManyTapsInverted,
        _ if !now.output() => Next::Zero,
        (_, 1, _) => Next::OneWithoutGates,
        _ => Next::OneWithGates,
    };
    t!(
        step,
        back = steps > 0 && now == start,
        steps,
        state = state(now),
        next,
        bit = u8::from(now.input()),
        count = taps.len(),
        cells = common::and(taps.iter().copied()),
        sum = Run::forwards(now).sum(),
    )
}

/// Which states a step leaves as they are.
pub fn stuck_states(wiring: Wiring) -> Text {
    let written = |it| state(ShiftRegister::wrapping(wiring, it));
    let states = Vec::from_iter(wiring.stuck_states().into_iter().map(written));
    t!(never_leaves, count = states.len(), states = common::and(states))
}

/// Whether one ring holds every state but one, and if not, why.
pub fn verdict(wiring: Wiring) -> Text {
    let (polynomial, xnor) = (wiring.polynomial(), is_xnor(wiring));
    if polynomial.is_primitive() {
        return t!(primitive, xnor);
    }
    let states = u128::MAX >> (128 - polynomial.width());
    // A line may break between two factors, but not inside one.
    let factor = |it: &Factor| {
        format!("({}){}\u{200b}", formula(it.polynomial).replace(' ', "\u{a0}"), raised(it.power))
    };
    match &polynomial.factors()[..] {
        [Factor { power: 1, .. }] => t!(irreducible, states, xnor),
        all => t!(reducible, factors = all.iter().map(factor).collect::<String>(), states, xnor),
    }
}

pub fn news(register: ShiftRegister) -> Text {
    t!(news, polynomial = formula(register.polynomial()), state = state(register))
}

pub fn found(from: ShiftRegister, to: ShiftRegister, steps: Option<u64>) -> Text {
    let (from, to) = (state(from), state(to));
    match steps {
        Some(steps) => t!(reaches, from, to, steps),
        None => t!(never_reaches, from, to),
    }
}

pub fn recovered(bits: &Bits, found: &Recurrence, register: ShiftRegister) -> Text {
    let (count, needed) = (bits.as_slice().len(), 2 * found.length());
    let spare = found.length() - register.polynomial().width() as usize;
    let cautions = [
        (spare > 0).then(|| t!(recovered_in_part, spare)),
        (count < needed).then(|| t!(others_fit, needed, count)),
    ];
    let first = t!(recovered, polynomial = formula(register.polynomial()));
    cautions.into_iter().flatten().fold(first, common::then)
}

pub fn unrecoverable(found: &Recurrence) -> Text {
    match found.taps().first() {
        None => t!(only_zeros),
        Some(1) => t!(only_ones),
        Some(&width) => t!(too_wide, width),
    }
}
