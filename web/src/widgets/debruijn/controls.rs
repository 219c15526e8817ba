//! The figure's own controls.

use plainsight_core::debruijn::{Scan, Sequence};
use plainsight_words::{Text, t};

use super::{
    action::Action,
    compare::methods,
    options::{Mode, Panel},
    picture::Asides,
    scan::{hex, is_smeared, seeks_highest},
    state::Debruijn,
    view::export::{Download, Excerpt, Initializer, Symbols},
    words,
};
use crate::{
    frame::{Button, Choice, Control, Drawer, Drawing, Field, Press, Scene, common, controls},
    parts::Icon,
    widgets::windows::MOST_WRITTEN,
};

/// Of a longer sequence, only a stretch is offered for the clipboard.
const MOST_COPIED: u128 = 65_536;
const STRETCH: usize = 1024;

/// A length of window at which the methods' patterns are plain to see.
const PATTERNED: u64 = 10;

pub fn bar(state: &Debruijn, asides: &Asides, scene: Scene) -> Vec<Control> {
    if !scene.controls.is_full() {
        return Vec::new();
    }
    let tab = |(label, mode)| {
        Button::tab(label, state.mode == mode, Action::SetMode(mode))
            .enabled(can_enter(state, mode, scene))
    };
    let modes = [
        (if state.flawed().is_some() { t!(check_tab) } else { t!(walk) }, Mode::Walk),
        (t!(build), Mode::Build),
        (t!(common::find), Mode::Find),
        (t!(compare_tab), Mode::Compare),
        (t!(scan_tab), Mode::Scan),
    ];
    // A method's sequence keeps its Build tab even while it is too long to build.
    let is_offered = |&(_, mode): &(Text, Mode)| {
        state.suits(mode) || mode == Mode::Build && state.reel.own.is_none()
    };
    let modes = Vec::from_iter(modes.into_iter().filter(is_offered).map(tab));
    let n = state.n() as u64;
    let resize = |sign, name, n| {
        Button::new(Text::verbatim(sign), Action::Resize(n))
            .named(name)
            .class("resize")
            .enabled(n > 0)
    };
    let sizes = [
        resize("−", t!(shorter), n - 1),
        Button::tab(Text::verbatim(format!("n = {n}")), true, Press::Nothing).class("size"),
        resize("+", t!(longer), n + 1),
    ];
    let mut bar = controls![
        (modes.len() > 1).then(|| Control::tabs(t!(common::mode), modes)),
        state.reel.own.is_none().then(|| Control::tabs(t!(window), sizes)),
    ];
    if asides.all.len() > 1 {
        let tab = |&panel: &Panel| {
            let label = match panel {
                Panel::Graph => t!(graph_tab),
                Panel::Words => t!(words_tab),
                _ => t!(reason_tab),
            };
            Button::tab(label, asides.draws(panel), Action::Show(panel))
        };
        bar.push(Control::tabs(t!(beside_ring), asides.all.iter().map(tab)));
    }
    bar
}

/// What a bit scan or a search adds to the bar.
pub fn bar_of_mode(state: &Debruijn, scene: Scene) -> Vec<Control> {
    match state.mode {
        Mode::Scan if scene.controls.is_full() => scan_tabs(state.scan).into(),
        Mode::Find if scene.controls.is_full() => search_fields(state, scene),
        _ => Vec::new(),
    }
}

/// Which bit is sought, and what is multiplied. Each bit's tab opens its usual form.
fn scan_tabs(scan: Scan) -> [Control; 2] {
    let (is_highest, is_smeared) = (seeks_highest(scan), is_smeared(scan));
    let (alone, smeared) = if is_highest {
        (Scan::HighestIsolated, Scan::Highest)
    } else {
        (Scan::Lowest, Scan::LowestSmeared)
    };
    let tab = |label, is_chosen, scan| Button::tab(label, is_chosen, Action::SetScan(scan));
    let bits = [
        tab(t!(lowest_tab), !is_highest, Scan::Lowest),
        tab(t!(highest_tab), is_highest, Scan::Highest),
    ];
    let forms = [tab(t!(alone_tab), !is_smeared, alone), tab(t!(smeared_tab), is_smeared, smeared)];
    [Control::tabs(t!(bit_sought), bits), Control::tabs(t!(form), forms)]
}

/// In a bit scan, buttons that move the number's bits, which are small to tap.
pub fn choices(state: &Debruijn) -> Vec<Control> {
    let Some(width) = state.width().filter(|_| state.mode == Mode::Scan) else { return Vec::new() };
    controls![
        Button::new(t!(rotate_left), Action::Rotate(1)),
        Button::new(t!(rotate_right), Action::Rotate(width - 1)),
    ]
}

/// Find shows the whole sequence, and the other modes show a window at its position. So each would give
/// away the other's answer, and there is no passing between them while one is held back. A bit scan shows all.
fn can_enter(state: &Debruijn, mode: Mode, scene: Scene) -> bool {
    let would_tell = mode == Mode::Scan || (mode == Mode::Find) != (state.mode == Mode::Find);
    !(would_tell && scene.is_concealed()) && state.suits(mode)
}

fn search_fields(state: &Debruijn, scene: Scene) -> Vec<Control> {
    let mut window = Field::new(t!(a_window), t!(find_it), Action::Find);
    if !state.is_window_secret(scene) {
        window = window.placeholder(Text::verbatim(state.alphabet.write(&state.first)));
    }
    let range = t!(position_range, last = (state.reel.length - 1).to_string());
    controls![window, Field::new(t!(a_position), t!(read_it), Action::Read).placeholder(range)]
}

pub fn offer(state: &Debruijn, scene: Scene) -> Option<Button> {
    match state.mode {
        Mode::Build if scene.shows(Panel::Splice) && state.spare(scene.step).is_some() => {
            Some(Button::new(t!(splice_it_in), Action::Splice))
        }
        Mode::Build if scene.step > 0 && state.is_stuck(scene.step) => {
            Some(Button::new(t!(start_again), Action::ClearBuild))
        }
        Mode::Compare if state.k() == 2 && state.n() < 8 && !scene.is_concealed() => {
            Some(Button::new(t!(see_larger, n = PATTERNED), Action::Resize(PATTERNED)))
        }
        _ => None,
    }
}

pub fn tools(state: &Debruijn, scene: Scene) -> Vec<Control> {
    controls![set_up(state), (!scene.is_concealed()).then(|| copy(state, scene.step))]
}

fn set_up(state: &Debruijn) -> Drawer {
    let field = |label, action: fn(String) -> Action, placeholder| {
        Field::new(label, t!(common::use_it), action).placeholder(placeholder)
    };
    let chip = |sequence: Sequence| {
        let method = sequence.method();
        Button::tab(
            Text::verbatim(method.word()),
            state.reel.rule().is_some_and(|it| it.method() == method),
            Action::SetMethod(method),
        )
    };
    let letters = state.letters.clone().unwrap_or_default();
    let k = if letters.is_empty() { state.k().to_string() } else { String::new() };
    let own = state.reel.own.as_deref();
    let number = state.trick().map(|it| hex(it.number, it.constant.width()));
    Drawer::set_up(controls![
        field(t!(own_sequence), Action::SetSequence, t!(sequence_example))
            .value(&own.map_or("", |it| it.text.as_str()))
            .taking_tables(),
        number
            .map(|it| Field::new(t!(number_field), t!(common::use_it), Action::SetNumber)
                .showing(&it)),
        own.is_none()
            .then(|| field(t!(symbols), Action::SetK, Text::verbatim(state.k())).value(&k)),
        own.is_none().then(
            || field(t!(alphabet), Action::SetAlphabet, t!(alphabet_examples)).value(&letters)
        ),
        field(t!(window_length), Action::SetN, Text::verbatim(state.n())).value(&state.n()),
        own.map(|_| Control::Note(t!(back_to_a_method))),
        Control::chips(t!(method), methods(state).map(chip)),
    ])
}

fn copy(state: &Debruijn, step: u64) -> Drawer {
    if let Some(trick) = state.trick() {
        let table = trick.initializer().map(|it| Control::Custom(Drawing::new(Initializer(it))));
        let table = table.unwrap_or_else(|| Control::Note(t!(no_table)));
        return Drawer::tool(Icon::Paste, t!(copy), vec![table]);
    }
    let (reel, alphabet) = (&state.reel, state.alphabet.clone());
    let stretch = |from, count| Symbols::Stretch { reel: reel.clone(), from, count };
    let (label, symbols) = match state.mode {
        Mode::Build => {
            let mut trail = state.trail(step);
            // A finished build ends as it began, and that overlap is left out.
            if state.words_left(step) == 0 {
                trail.truncate(reel.length as usize);
            }
            (t!(your_sequence), Symbols::Built(trail))
        }
        _ if reel.own.is_some() => (t!(your_sequence), stretch(0, reel.length as usize)),
        _ if reel.length <= MOST_COPIED => (t!(the_sequence), stretch(0, reel.length as usize)),
        _ => (t!(stretch, count = STRETCH), stretch(state.position(step), STRETCH)),
    };
    let download = match state.mode {
        Mode::Build => None,
        _ if reel.own.is_some() => None,
        _ if reel.length > MOST_WRITTEN => Some(Control::Note(t!(too_long_to_download))),
        _ => Some(Control::Custom(Drawing::new(Download {
            sequence: reel.sequence,
            alphabet: alphabet.clone(),
        }))),
    };
    let excerpt = Control::Custom(Drawing::new(Excerpt { label, alphabet, symbols }));
    Drawer::tool(Icon::Paste, t!(copy), controls![excerpt, download])
}
