//! The picture, as data. A panel that is not shown, and a fact that is held back, is absent.

use std::ops::Range;

use plainsight_core::debruijn::{Alphabet, SpareLoop};

use super::{
    action::Ui,
    check::{Finding, Flaws},
    compare::Comparison,
    options::{Mode, Panel},
    reel::MOST_DRAWN,
    scan::ScanSheet,
    state::Debruijn,
    working::{Lookup, Working},
};
use crate::{
    frame::Scene,
    parts::target::targets,
    widgets::windows::{reason::Explanation, spell, tiles::MARGIN, word_index},
};

targets! {
    /// A tile of the ring, by its position: `tile:5`.
    TILE = "tile";
    /// A word in the list of up to 64: `word:0110`.
    WORD = "word";
    /// A corner of the graph: `corner:011`.
    CORNER = "corner";
    /// In a graph of up to 16 words, the label of an arrow, by its word: `arrow:0110`.
    ARROW = "arrow";
    /// In `find`, a block of a sequence of up to 64 symbols, by where it starts: `block:5`.
    BLOCK = "block";
    /// In `build`, the key that adds a symbol: `key:1`.
    KEY = "key";
    /// In `compare`, a method's card: `method:pcr3`.
    METHOD = "method";
    /// In `scan`, a bit of the number, counted from 0 at the right: `bit:3`.
    BIT = "bit";
    /// In `scan`, an entry of the table: `entry:7`.
    ENTRY = "entry";
}

/// With more symbols than this, their colours would drown the working's own.
const MOST_HUES: usize = 4;

#[derive(Debug, Default, PartialEq)]
pub struct Picture {
    /// The verdict on the reader's own sequence.
    pub finding: Option<Finding>,
    pub flaws: Option<Flaws>,
    pub scan: Option<ScanSheet>,
    /// The methods side by side, which take the place of the stage.
    pub comparison: Option<Comparison>,
    pub stage: Option<Stage>,
    pub keys: Option<Keys>,
    pub splice: Option<Splice>,
}

/// The whole picture of a plain walk. It is a [`Stage`] without the panels that are fetched on first use.
#[derive(Debug, PartialEq)]
pub struct Walk {
    pub place: Option<Place>,
    pub graph: Option<Graph>,
}

/// The sequence, and what is drawn beside it.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub place: Option<Place>,
    pub graph: Option<Graph>,
    pub checklist: Option<Checklist>,
    pub reason: Option<Explanation>,
    pub working: Option<Working>,
    pub is_finding: bool,
    /// Whether the symbols go without their colours.
    pub is_plain: bool,
}

/// The window, and where it is in the sequence.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub alphabet: Alphabet,
    pub n: usize,
    /// In `find`, one of these two is absent until it is found.
    pub window: Option<Vec<u8>>,
    pub position: Option<u128>,
    pub shape: Shape,
    /// Whether the reader may choose another position.
    pub is_live: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A short sequence. `frame` counts places from the top, and may go round more than once.
    Ring { symbols: Vec<Option<u8>>, frame: Option<u64> },
    /// A long one.
    Line { length: u128, tape: Option<Tape>, has_slider: bool },
}

/// The window, with [`MARGIN`] symbols on each side of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tape {
    pub symbols: Vec<u8>,
    /// The part that was looked up.
    pub block: Range<usize>,
}

/// The de Bruijn graph: a corner for each word of n − 1 symbols, and an arrow for each word of n.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub alphabet: Alphabet,
    pub n: usize,
    /// The arrows that have been used, by their words' places in the dictionary. The last is in use.
    pub walked: Vec<usize>,
    /// The arrows of the spare loop, if the walk is stuck.
    pub spare: Vec<usize>,
}

/// For each symbol of a build, the word that it would make and whether that is new.
#[derive(Clone, Debug, PartialEq)]
pub struct Keys {
    pub alphabet: Alphabet,
    pub words: Vec<(String, bool)>,
}

/// A stuck build, with its spare loop put in.
#[derive(Debug, PartialEq)]
pub struct Splice {
    pub alphabet: Alphabet,
    pub symbols: Vec<u8>,
    /// The places of the loop's symbols.
    pub added: Range<usize>,
}

/// Every word, in the dictionary's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Checklist {
    /// For each word: 0 if it is still to come, 1 if it has been through the window, and 2 if it is there.
    pub states: Vec<u8>,
    pub seen: u64,
    /// The words, if they are few. Otherwise each is a cell, in rows of `cols`.
    pub words: Option<Vec<String>>,
    pub cols: usize,
}

/// Whether a panel that would give the answer away is drawn.
fn tells(scene: Scene, panel: Panel) -> bool {
    scene.shows(panel) && !scene.is_concealed()
}

/// The panels that can go beside the ring. A full figure has room for one, and tabs for the rest.
pub struct Asides {
    pub all: Vec<Panel>,
    only: Option<Panel>,
}

impl Asides {
    pub fn new(state: &Debruijn, ui: &Ui, scene: Scene) -> Self {
        let is_listed = matches!(state.mode, Mode::Walk | Mode::Build) && state.flawed().is_none();
        let has_stage = is_listed || state.mode == Mode::Compare && !scene.shows(Panel::Methods);
        let mut all = Vec::new();
        for (panel, fits) in [
            (Panel::Graph, has_stage && Graph::fits(state)),
            (Panel::Words, is_listed && state.reel.length <= MOST_DRAWN),
            (Panel::Reason, state.mode == Mode::Walk && state.reel.own.is_none()),
        ] {
            if fits && tells(scene, panel) {
                all.push(panel);
            }
        }
        let chosen = ui.aside.filter(|it| all.contains(it)).or(all.first().copied());
        Self { all, only: chosen.filter(|_| scene.controls.is_full()) }
    }

    pub fn draws(&self, panel: Panel) -> bool {
        self.all.contains(&panel) && self.only.is_none_or(|it| it == panel)
    }
}

impl Picture {
    pub fn new(state: &Debruijn, asides: &Asides, scene: Scene) -> Self {
        if let Some(trick) = state.trick() {
            return Self { scan: Some(trick.sheet(scene)), ..Self::default() };
        }
        let finding = state.reel.own.as_deref().filter(|_| scene.shows(Panel::Check));
        let checked = Self { finding: finding.map(Finding::of), ..Self::default() };
        if let Some(candidate) = state.flawed() {
            return Self { flaws: Some(Flaws::new(candidate, scene)), ..checked };
        }
        let is_comparing = state.mode == Mode::Compare && tells(scene, Panel::Methods);
        let has_keys = state.mode == Mode::Build && scene.controls.is_live();
        let splice = |spare: SpareLoop| Splice {
            alphabet: state.alphabet.clone(),
            symbols: state.spliced(scene.step, &spare),
            added: spare.at..spare.at + spare.symbols.len(),
        };
        let splice = state.spare(scene.step).map(splice);
        let spare = splice.as_ref().filter(|_| scene.shows(Panel::Loop));
        Self {
            comparison: is_comparing.then(|| Comparison::new(state, scene)),
            stage: (!is_comparing).then(|| Stage::new(state, asides, spare, scene)),
            keys: has_keys.then(|| Keys::new(state, scene.step)),
            splice: splice.filter(|_| scene.shows(Panel::Splice)),
            ..checked
        }
    }
}

impl Walk {
    pub fn new(state: &Debruijn, asides: &Asides, scene: Scene) -> Self {
        Self {
            place: Place::is_shown(scene).then(|| Place::new(state, None, scene)),
            graph: asides.draws(Panel::Graph).then(|| Graph::new(state, None, scene.step)),
        }
    }
}

impl Stage {
    fn new(state: &Debruijn, asides: &Asides, spare: Option<&Splice>, scene: Scene) -> Self {
        let (is_finding, step) = (state.mode == Mode::Find, scene.step);
        let lookup = (is_finding && !scene.is_concealed()).then(|| Lookup::of(state)).flatten();
        let explain = || Explanation::of(state.reel.sequence, &state.alphabet, &state.window(step));
        Self {
            place: Place::is_shown(scene).then(|| Place::new(state, lookup.as_ref(), scene)),
            graph: asides.draws(Panel::Graph).then(|| Graph::new(state, spare, step)),
            checklist: asides.draws(Panel::Words).then(|| Checklist::new(state, step)),
            reason: asides.draws(Panel::Reason).then(explain).flatten(),
            working: lookup.and_then(|it| it.working(state, scene)),
            is_finding,
            is_plain: is_finding && state.k() > MOST_HUES,
        }
    }
}

impl Place {
    fn is_shown(scene: Scene) -> bool {
        scene.shows(Panel::Ring) || scene.shows(Panel::Blanks)
    }

    fn new(state: &Debruijn, lookup: Option<&Lookup>, scene: Scene) -> Self {
        let (position, is_concealed) = (state.position(scene.step), scene.is_concealed());
        let is_found =
            state.mode != Mode::Find || !is_concealed && Some(scene.step) == state.final_step();
        let shape = if state.fits_ring() {
            let frame = match state.mode {
                Mode::Walk | Mode::Compare => state.start as u64 + scene.step,
                _ => position as u64,
            };
            Shape::Ring { symbols: ring(state, scene), frame: is_found.then_some(frame) }
        } else {
            let tape = (is_found && !is_concealed).then(|| Tape {
                symbols: state
                    .reel
                    .read(state.reel.before(position, MARGIN as u128), state.n() + 2 * MARGIN),
                block: lookup.and_then(|it| it.on_tape(MARGIN)).unwrap_or_default(),
            });
            Shape::Line { length: state.reel.length, tape, has_slider: is_found }
        };
        let is_fixed = state.mode == Mode::Build || is_concealed && state.fits_ring();
        Self {
            alphabet: state.alphabet.clone(),
            n: state.n(),
            window: (is_found || !state.is_by_position).then(|| state.window(scene.step)),
            position: (is_found || state.is_by_position).then_some(position),
            shape,
            is_live: scene.controls.is_live() && !is_fixed,
        }
    }
}

/// The tiles of the ring. While the next symbol is held back, only those in the window are filled.
/// The `blanks` panel, without `ring`, leaves a sequence for the reader to work out.
fn ring(state: &Debruijn, scene: Scene) -> Vec<Option<u8>> {
    let length = state.reel.length as usize;
    let (from, symbols) = match state.mode {
        Mode::Build => (0, state.trail(scene.step)),
        Mode::Find if scene.is_concealed() && !scene.shows(Panel::Ring) => (0, Vec::new()),
        Mode::Walk | Mode::Compare if scene.is_concealed() => {
            (state.position(scene.step) as usize, state.window(scene.step))
        }
        _ => (0, state.reel.read(0, length)),
    };
    // The end of a build that is going wrong may differ from the start that it laps. The end is drawn.
    let mut tiles = vec![None; length];
    for (at, symbol) in (from..).zip(symbols) {
        tiles[at % length] = Some(symbol);
    }
    tiles
}

/// The dictionary places of the words in a row of symbols, in the order in which they come.
fn arrows(state: &Debruijn, symbols: &[u8]) -> Vec<usize> {
    symbols.windows(state.n()).map(|word| word_index(word, state.k())).collect()
}

impl Graph {
    fn fits(state: &Debruijn) -> bool {
        let (k, n) = (state.k(), state.n());
        n <= 5 && (k <= 6 && state.reel.length <= 27 || k == 2)
    }

    fn new(state: &Debruijn, spare: Option<&Splice>, step: u64) -> Self {
        let n = state.n();
        let spare = spare.map(|it| &it.symbols[it.added.start + 1 - n..it.added.end]);
        Self {
            alphabet: state.alphabet.clone(),
            n,
            walked: arrows(state, &state.trail(step)),
            spare: arrows(state, spare.unwrap_or_default()),
        }
    }
}

impl Keys {
    fn new(state: &Debruijn, step: u64) -> Self {
        let word = |symbol| {
            let (window, is_new) = state.attempt(step, symbol);
            (state.alphabet.write(&window), is_new)
        };
        Self { alphabet: state.alphabet.clone(), words: (0..state.k() as u8).map(word).collect() }
    }
}

impl Checklist {
    fn new(state: &Debruijn, step: u64) -> Self {
        let (k, n, length) = (state.k(), state.n(), state.reel.length as usize);
        let mut states = vec![0; length];
        for (at, word) in (0..).zip(arrows(state, &state.trail(step))) {
            states[word] = if at == step { 2 } else { 1 };
        }
        let word = |index| state.alphabet.write(&spell(index, k, n));
        let words = state.fits_ring().then(|| (0..length).map(word).collect());
        Self { states, seen: step + 1, words, cols: k.pow(n.div_ceil(2) as u32) }
    }
}
