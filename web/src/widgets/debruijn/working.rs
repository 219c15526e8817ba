//! How a window is found from its position, or a position from its window, with no search.

use std::ops::Range;

use plainsight_core::debruijn::{Alphabet, Method, Sequence};
use plainsight_words::{Text, t};

use super::{
    options::Panel,
    state::{Debruijn, short_number},
    words,
};
use crate::{frame::Scene, widgets::windows::reason::Rotations};

/// A long necklace is looked up only this far in the picture.
const MOST_BANDS: usize = 3;

/// The longest necklace that is drawn as beads.
const MOST_BEADS: usize = 8;

/// The window is `shift` places on from `start`, where the first block with this prefix begins.
pub struct Lookup {
    pub prefix: Vec<u8>,
    pub start: u128,
    pub shift: isize,
}

/// The panel that shows a lookup. A part that is not due yet keeps its room, but is not seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub alphabet: Alphabet,
    /// The window's rotations, if the lookup is of its necklace.
    pub rotations: Option<Rotations>,
    pub are_rotations_due: bool,
    /// The window as beads on a string, which go beside rotations that have no index.
    pub beads: Vec<u8>,
    pub index: Option<Index>,
}

/// The sequence as something to look a necklace up in.
#[derive(Clone, Debug, PartialEq)]
pub enum Index {
    /// A short sequence, cut into its blocks.
    Blocks(Vec<Block>),
    /// A long one as a dictionary, opened one symbol at a time. `rest` says where that ends.
    Bands { bands: Vec<Band>, rest: Option<Text>, are_due: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub start: u128,
    /// The necklace, before it is cut.
    pub necklace: String,
    /// Each symbol, and whether it is in the window that has been found.
    pub symbols: Vec<(u8, bool)>,
    pub is_ringed: bool,
}

/// The blocks that begin with one prefix, divided by their next symbol.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    /// Each symbol, with the length of its blocks.
    pub parts: Vec<(u8, u128)>,
    pub chosen: usize,
    pub caption: Text,
}

impl Lookup {
    /// There is none for a method without a shortcut, or for the reader's own sequence.
    pub fn of(state: &Debruijn) -> Option<Self> {
        let sequence = state.reel.rule()?;
        if state.is_by_position {
            let prefix = sequence.block_at(state.start).ok()??;
            let start = sequence.start_of(&prefix).ok()??;
            return Some(Self { prefix, start, shift: (state.start - start) as isize });
        }
        let lookup = sequence.lookup(&state.first).ok()??;
        Some(Self { prefix: lookup.prefix, start: lookup.start, shift: lookup.shift })
    }

    /// Where the part that was looked up lies, on a tape that has the window at `window`.
    pub fn on_tape(&self, window: usize) -> Option<Range<usize>> {
        let start = window.checked_add_signed(-self.shift)?;
        Some(start..start + self.prefix.len())
    }

    pub fn working(&self, state: &Debruijn, scene: Scene) -> Option<Working> {
        let shows = |half| scene.shows(Panel::Working) || scene.shows(half);
        let rotations = self.rotations(state).filter(|_| shows(Panel::Rotations));
        let index = shows(Panel::Blocks).then(|| self.index(state, scene.step));
        let has_beads = index.is_none() && state.n() <= MOST_BEADS;
        (rotations.is_some() || index.is_some()).then(|| Working {
            alphabet: state.alphabet.clone(),
            rotations,
            are_rotations_due: scene.step > 0,
            beads: if has_beads { state.first.clone() } else { Vec::new() },
            index,
        })
    }

    fn index(&self, state: &Debruijn, step: u64) -> Index {
        let is_looked_up = step >= 2 || state.is_by_position && step == 1;
        if state.fits_ring() {
            Index::Blocks(self.blocks(state, is_looked_up, step == 3))
        } else {
            let rest = (self.prefix.len() > MOST_BANDS).then(|| {
                t!(
                    and_so_on,
                    prefix = state.spelt(&self.prefix),
                    position = short_number(self.start)
                )
            });
            Index::Bands { bands: self.bands(state), rest, are_due: is_looked_up }
        }
    }

    /// The rotation that is ringed is the one that is looked up, which for prefer-largest is the greatest.
    fn rotations(&self, state: &Debruijn) -> Option<Rotations> {
        let doubled = state.first.repeat(2);
        let best = doubled.windows(state.n()).position(|it| it == self.prefix)?;
        (!state.is_by_position).then(|| Rotations::ringing(&state.first, best, &t!(rotated_window)))
    }

    fn blocks(&self, state: &Debruijn, is_looked_up: bool, is_found: bool) -> Vec<Block> {
        let reel = &state.reel;
        let necklaces: Vec<_> =
            (0..reel.length).map(|at| (at, reel.sequence.block_at(at).ok().flatten())).collect();
        let symbol = |&(at, _): &(u128, _)| {
            (reel.read(at, 1)[0], is_found && reel.before(at, state.start) < state.n() as u128)
        };
        let block = |places: &[(u128, Option<Vec<u8>>)]| Block {
            start: places[0].0,
            necklace: state.spelt(places[0].1.as_deref().unwrap_or_default()),
            symbols: places.iter().map(symbol).collect(),
            is_ringed: is_looked_up && places[0].0 == self.start,
        };
        necklaces.chunk_by(|a, b| a.1 == b.1).map(block).collect()
    }

    fn bands(&self, state: &Debruijn) -> Vec<Band> {
        let mut end = state.reel.length;
        let band = |(depth, &symbol): (usize, &u8)| {
            let starts = starts(state.reel.sequence, &self.prefix[..depth]);
            let edges: Vec<_> = starts.iter().map(|it| it.1).chain([end]).collect();
            let part = |(&(symbol, start), &end): (&(u8, u128), &u128)| {
                (symbol, end.saturating_sub(start))
            };
            let chosen = starts.iter().position(|it| it.0 == symbol).unwrap_or(0);
            let more = if depth + 1 < state.n() { "…" } else { "" };
            let prefix = state.alphabet.write(&self.prefix[..=depth]) + more;
            end = edges[chosen + 1];
            Band {
                parts: starts.iter().zip(&edges[1..]).map(part).collect(),
                chosen,
                caption: t!(starts_at, prefix, position = short_number(edges[chosen])),
            }
        };
        self.prefix.iter().enumerate().take(MOST_BANDS).map(band).collect()
    }
}

/// Each symbol that could follow a prefix, in the sequence's order, with where its blocks start.
fn starts(sequence: Sequence, prefix: &[u8]) -> Vec<(u8, u128)> {
    let start = |symbol| Some((symbol, sequence.start_of(&[prefix, &[symbol]].concat()).ok()??));
    let mut starts: Vec<_> = (0..sequence.k() as u8).filter_map(start).collect();
    if sequence.method() == Method::PreferLargest {
        starts.reverse();
    }
    starts
}
