//! The bit scan: finding a number's lowest or highest 1 by multiplying it by the sequence.

use std::ops::Range;

use plainsight_core::debruijn::{BitScan, Collision, Scan, ScanStep};
use plainsight_words::{Text, t};

use super::{check::Finding, options::Panel, own::Own, words};
use crate::frame::{Scene, common};

/// A constant at work on one number.
pub struct Trick {
    /// The constant, with a table of twice the usual size if it needs one.
    pub constant: BitScan,
    pub scan: Scan,
    pub number: u64,
    pub steps: Vec<ScanStep>,
    is_de_bruijn: bool,
    /// Two bits that a table of the usual size cannot tell apart.
    collision: Option<Collision>,
}

/// The working and the table, as data.
#[derive(Clone, Debug, PartialEq)]
pub struct ScanSheet {
    pub width: u32,
    /// The first is the number, whose bits can be flipped if the figure is live.
    pub rows: Vec<Row>,
    pub table: Option<Table>,
    pub is_live: bool,
}

/// One number of the working. Its places are counted from the left.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: Text,
    /// How C writes the operation.
    pub code: String,
    /// It is absent until its step.
    pub value: Option<u64>,
    pub framed: Range<u32>,
    /// The places that a shift has filled with 0s.
    pub filled: Range<u32>,
    /// Whether this step brought it.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The bits that lead to each entry.
    pub entries: Vec<Vec<u32>>,
    /// The entry that has been looked up.
    pub read: Option<usize>,
    pub finding: Finding,
}

pub fn seeks_highest(scan: Scan) -> bool {
    matches!(scan, Scan::Highest | Scan::HighestIsolated)
}

/// Whether the constant is multiplied by a run of 1s, and not by a lone one.
pub fn is_smeared(scan: Scan) -> bool {
    matches!(scan, Scan::Highest | Scan::LowestSmeared)
}

/// The largest number of this many bits, from 1 to 64.
pub fn all_ones(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

pub fn hex(number: u64, width: u32) -> String {
    format!("0x{number:0digits$X}", digits = width as usize / 4)
}

impl Trick {
    /// There is none unless the sequence has 8, 16, 32 or 64 bits.
    pub fn new(own: &Own, scan: Scan, number: Option<u64>) -> Option<Self> {
        let usual = own.candidate.bit_scan()?;
        let constant = usual.with_larger_table(scan).unwrap_or(usual);
        let number = number.unwrap_or(match usual.width() {
            8 => 0x58,
            16 => 0x1A60,
            32 => 0x01A6_5800,
            _ => 0x0000_1A65_8C30_0000,
        });
        let steps = constant.steps(scan, number).ok()?;
        let collision = usual.collision(scan);
        Some(Self { constant, scan, number, steps, is_de_bruijn: own.is_de_bruijn, collision })
    }

    /// The number of the bit that is sought, counted from 0 at the right.
    pub fn bit(&self) -> u32 {
        if seeks_highest(self.scan) { self.number.ilog2() } else { self.number.trailing_zeros() }
    }

    /// The top bits of the product, written out.
    pub fn window(&self) -> String {
        let index = self.steps.iter().find_map(|step| match step {
            ScanStep::Shift { index, .. } => Some(*index),
            _ => None,
        });
        let digits = self.constant.index_bits() as usize;
        format!("{:0digits$b}", index.unwrap_or(0))
    }

    /// The table as C writes it, if the constant works. An entry that is never read holds −1.
    pub fn initializer(&self) -> Option<String> {
        let entry = |bit: Option<u32>| bit.map_or_else(|| "-1".into(), |it| it.to_string());
        let entries = Vec::from_iter(self.constant.table(self.scan).ok()?.into_iter().map(entry));
        Some(format!("{{{}}}", entries.join(", ")))
    }

    pub fn sheet(&self, scene: Scene) -> ScanSheet {
        let read = match self.steps.last() {
            Some(ScanStep::LookUp { index, .. }) if scene.step == self.steps.len() as u64 => {
                Some(*index)
            }
            _ => None,
        };
        let entries = self.constant.entries(self.scan);
        ScanSheet {
            width: self.constant.width(),
            rows: if scene.shows(Panel::Bits) { self.rows(scene.step) } else { Vec::new() },
            table: scene.shows(Panel::Table).then(|| Table {
                entries,
                read,
                finding: self.finding(),
            }),
            is_live: scene.controls.is_live(),
        }
    }

    fn rows(&self, now: u64) -> Vec<Row> {
        let (width, top, bit) = (self.constant.width(), self.constant.index_bits(), self.bit());
        let row = |label, code: &str, value| Row {
            label,
            code: code.into(),
            value,
            framed: 0..0,
            filled: 0..0,
            is_new: false,
        };
        let sought = if now > 0 { width - 1 - bit..width - bit } else { 0..0 };
        let number = row(t!(number_row), "v", Some(self.number));
        let mut rows = vec![Row { framed: sought, ..number }];
        for (at, step) in (1..).zip(&self.steps) {
            let due = |value| (now >= at).then_some(value);
            let is_highest = seeks_highest(self.scan);
            match *step {
                ScanStep::Isolate { to, .. } => {
                    let code = if is_highest { "v - (v >> 1)" } else { "v & -v" };
                    rows.push(row(t!(isolate_row), code, due(to)));
                }
                ScanStep::Smear { to, .. } => {
                    let code = if is_highest { "v |= v >> 1, 2, …" } else { "v ^ (v - 1)" };
                    rows.push(row(t!(smear_row), code, due(to)));
                }
                ScanStep::Multiply { product, .. } => {
                    // Only a lone bit slides the constant, so only then is the window a part of it.
                    let slid = |places| {
                        if now >= at && !is_smeared(self.scan) { places } else { 0..0 }
                    };
                    let constant = row(t!(constant_row), "C", Some(self.constant.constant()));
                    rows.push(Row { framed: slid(bit..bit + top), ..constant });
                    let product = row(t!(multiply_row), "… * C", due(product));
                    rows.push(Row { framed: 0..top, filled: slid(width - bit..width), ..product });
                }
                ScanStep::Shift { by, index } => {
                    let index = row(t!(shift_row), &format!(">> {by}"), due(index as u64));
                    rows.push(Row { framed: by..width, filled: 0..by, ..index });
                }
                _ => break,
            }
            if let Some(last) = rows.last_mut() {
                last.is_new = now == at;
            }
        }
        rows
    }

    /// Whether the constant works for this form of the trick.
    fn finding(&self) -> Finding {
        let (width, is_highest) = (self.constant.width(), seeks_highest(self.scan));
        let is_good = self.constant.collision(self.scan).is_none();
        let verdict = match self.collision {
            None => t!(constant_works, width),
            Some(Collision { first, second, .. }) if is_good => {
                t!(needs_larger_table, size = 2 * width, width, first, second)
            }
            Some(Collision { first, second, index }) => {
                let failure = t!(constant_fails, is_highest, first, second, index);
                let other = Scan::ALL
                    .iter()
                    .find(|&&it| seeks_highest(it) == is_highest && it != self.scan)
                    .filter(|&&it| self.constant.collision(it).is_none());
                let advice = other.map(|&it| t!(other_form_works, is_smeared = is_smeared(it)));
                advice.into_iter().fold(failure, common::then)
            }
        };
        let text =
            if self.is_de_bruijn { verdict } else { common::then(t!(no_de_bruijn), verdict) };
        Finding { is_good, text }
    }

    pub fn narrate(&self, step: u64) -> Text {
        let (bit, is_highest) = (self.bit(), seeks_highest(self.scan));
        match step.checked_sub(1).and_then(|at| self.steps.get(at as usize)) {
            Some(ScanStep::Isolate { .. }) => t!(isolate, is_highest, bit),
            Some(ScanStep::Smear { .. }) => t!(smear, is_highest, bit),
            Some(ScanStep::Multiply { .. }) if is_smeared(self.scan) => t!(multiply_by_run),
            Some(ScanStep::Multiply { .. }) => t!(multiply_by_bit, bit),
            Some(&ScanStep::Shift { index, .. }) => {
                t!(shift, count = self.constant.index_bits(), window = self.window(), index)
            }
            Some(ScanStep::LookUp { index, bits }) => match bits.iter().find(|&&it| it != bit) {
                Some(&other) => t!(entry_is_shared, index = *index, bit, other),
                None => t!(look_up, is_highest, index = *index, bit),
            },
            _ => t!(scan_start, is_highest),
        }
    }
}
