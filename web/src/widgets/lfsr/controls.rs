//! The register's tabs and tools.

use plainsight_core::lfsr::{Feedback, Layout, ShiftRegister, Wiring};
use plainsight_words::{Text, t};

use super::{
    code::Code,
    conventions::{Alternatives, Source},
    narration,
    options::{Tab, WIDTHS},
    state::{Action, Lfsr},
    words,
};
use crate::{
    frame::{Button, Control, Drawer, Drawing, Field, common, controls},
    parts::Icon,
};

/// Labels with their taps. Each is primitive, except the one that is called broken.
pub fn presets() -> [(Text, &'static str); 9] {
    let bits = |width: u32| t!(preset, width);
    [
        (bits(4), "4,3"),
        (t!(preset_broken, width = 4_u32), "4,2"),
        (bits(5), "5,3"),
        (bits(7), "7,6"),
        (t!(preset_pitfall), "8,6,5,4"),
        (t!(preset_nes), "15,7"),
        (bits(16), "16,14,13,11"),
        (bits(32), "32,22,2,1"),
        (bits(64), "64,63,61,60"),
    ]
}

/// The three choices that make up a convention: where the gates are, which way the bits move, and which gate.
pub fn forms(wiring: Wiring) -> [Control; 3] {
    let (is_fibonacci, is_rightward) =
        (wiring.layout().is_fibonacci(), wiring.layout().is_rightward());
    let layout = |label, is_fibonacci, is_rightward| {
        let layout = match (is_fibonacci, is_rightward) {
            (true, false) => Layout::Fibonacci,
            (true, true) => Layout::FibonacciRight,
            (false, false) => Layout::Galois,
            (false, true) => Layout::GaloisRight,
        };
        Button::tab(label, layout == wiring.layout(), Action::SetLayout(layout))
    };
    let gate = |label, it| Button::tab(label, it == wiring.feedback(), Action::SetFeedback(it));
    let kinds =
        [layout(t!(fibonacci), true, is_rightward), layout(t!(galois), false, is_rightward)];
    let ways = [layout(t!(left), is_fibonacci, false), layout(t!(right_way), is_fibonacci, true)];
    let gates =
        [gate(t!(xor), Feedback::Xor), gate(t!(xnor), Feedback::Xnor).enabled(is_fibonacci)];
    [Control::tabs(t!(form), kinds), Control::tabs(t!(shift), ways), Control::tabs(t!(gate), gates)]
}

pub fn tabs(chosen: Tab, has_rings: bool) -> Control {
    let tab = |label, tab| Button::tab(label, chosen == tab, Action::SetTab(tab));
    let tabs = [
        Some(tab(t!(view_output), Tab::Output)),
        has_rings.then(|| tab(t!(view_rings), Tab::Rings)),
        Some(tab(t!(view_spellings), Tab::Spellings)),
    ];
    Control::tabs(t!(view), tabs.into_iter().flatten())
}

fn wiring(width: u32) -> Control {
    let resize =
        |label, width| Button::new(label, Action::Resize(width)).enabled(WIDTHS.contains(&width));
    let wiring = [
        resize(t!(fewer_cells), width - 1),
        resize(t!(more_cells), width + 1),
        Button::new(t!(reciprocal), Action::Reciprocal),
    ];
    Control::chips(t!(wiring), wiring)
}

/// While the answer is held back there is no Jump or Code, which would work it out. Nor are there examples
/// of states and output, which are those of the default register.
pub fn tools(
    lfsr: &Lfsr,
    now: ShiftRegister,
    offered: &Alternatives,
    is_concealed: bool,
) -> Vec<Control> {
    let polynomial = now.polynomial();
    let with_others = |field: Field, source| {
        let mut controls = offered.controls(source, lfsr.start);
        controls.insert(0, field.into());
        controls
    };
    let preset = |(label, taps): (Text, &str)| {
        Button::tab(label, taps.parse() == Ok(polynomial), Action::SetPolynomial(taps.into()))
    };
    let example = |field: Field, text| if is_concealed { field } else { field.placeholder(text) };
    let taps = Field::new(t!(polynomial_field), t!(common::use_it), Action::SetPolynomial);
    let mask = Field::new(t!(mask_field), t!(common::use_it), Action::SetMask);
    let state = Field::new(t!(state_field), t!(common::use_it), Action::SetState);
    let set_up = [
        with_others(taps.showing(&polynomial), Source::Taps),
        controls![wiring(polynomial.width()), Control::chips(t!(presets), presets().map(preset))],
        with_others(mask.showing(&format!("0x{:X}", polynomial.mask())), Source::Mask),
        with_others(example(state.value(&narration::state(now)), t!(state_example)), Source::State),
    ];
    let jump = controls![
        Field::new(t!(jump_field), t!(common::go), Action::Jump).placeholder(t!(jump_example)),
        Field::new(t!(find_field), t!(count), Action::Find).placeholder(t!(state_example)),
    ];
    let bits = Field::new(t!(recover_field), t!(find_taps), Action::Recover);
    let states = Field::new(t!(states_field), t!(identify), Action::Identify).multiline();
    let recover = [
        with_others(example(bits, Text::verbatim("0001 0011 0101")), Source::Bits),
        with_others(states.placeholder(Text::verbatim("0xACE1 0xE270 0x7138")), Source::States),
    ];
    let code = || vec![Control::Custom(Drawing::new(Code::of(lfsr.start)))];
    controls![
        Drawer::set_up(set_up.concat()),
        (!is_concealed).then(|| Drawer::tool(Icon::Leap, t!(common::jump), jump)),
        Drawer::tool(Icon::Paste, t!(recover), recover.concat()),
        (!is_concealed).then(|| Drawer::tool(Icon::Code, t!(code), code())),
    ]
}
