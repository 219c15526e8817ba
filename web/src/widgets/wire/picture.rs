//! The wire's picture, as data. A point on the beam is a column and a level, both in hundredths.

use std::rc::Rc;

use plainsight_core::module::{Block, Real, Stretch};
use plainsight_words::{Text, t};

use super::{
    narration::{self, brief},
    options::Panel,
    state::{Ui, Wire},
    words,
};
use crate::{
    frame::Scene,
    parts::{geometry::Point, target::targets},
    widgets::relay::{
        Phase,
        stairs::{Addend, Stairs, Sums, multiplication},
    },
};

targets! {
    /// What lies on the beam: `signal:noise` and `signal:spike`.
    SIGNAL = "signal";
    /// A line of the sum, counted from 1: `term:2`.
    TERM = "term";
    /// The two numbers that are compared: `digits:message` and `digits:received`.
    DIGITS = "digits";
}

/// The columns that have their x written under them.
const LABELLED: [i32; 6] = [-24, -16, -8, 8, 16, 24];

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub beam: Option<Rc<Beam>>,
    pub stairs: Option<Rc<Stairs>>,
    pub digits: Option<Digits>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Beam {
    /// How far it tips to the right, in tenths of a degree.
    pub tilt: i32,
    pub noise: Vec<Point>,
    /// Whether the noise is faint, because one term is being added.
    pub is_faint: bool,
    /// The stretch that is being added.
    pub weighed: Option<Vec<Point>>,
    /// The noise that the sender knew, where other noise is on show.
    pub known: Option<Vec<Point>>,
    /// Where noise is made of blocks, the middle of the far edge of each, and its weight.
    pub weights: Vec<(Point, String)>,
    /// Some of the columns, each with its x.
    pub scale: [(i32, String); 6],
    pub spike: Option<Spike>,
    pub pen: Pen,
    pub is_live: bool,
    pub is_asking: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Spike {
    pub place: Point,
    pub label: Text,
    pub phase: Phase,
}

/// The keyboard's pen.
#[derive(Debug, PartialEq, Eq)]
pub struct Pen {
    pub column: i32,
    pub place: Point,
    pub description: Text,
}

/// The message, and what was received once it has arrived.
#[derive(Clone, Debug, PartialEq)]
pub struct Digits {
    pub message: String,
    pub received: Option<Received>,
}

/// The number that was received, split at its first wrong digit.
#[derive(Clone, Debug, PartialEq)]
pub struct Received {
    pub right: String,
    pub wrong: String,
    pub is_exact: bool,
}

impl Picture {
    pub fn new(wire: &Wire, ui: &Ui, scene: Scene) -> Self {
        let phase = wire.plan().phase(scene);
        let has_sum = scene.shows(Panel::Sum) && !scene.is_concealed();
        Self {
            beam: scene.shows(Panel::Beam).then(|| Rc::new(beam(wire, ui, phase, scene))),
            stairs: has_sum.then(|| Rc::new(stairs(wire, phase))),
            digits: scene.shows(Panel::Digits).then(|| digits(wire, phase)),
        }
    }
}

fn beam(wire: &Wire, ui: &Ui, phase: Phase, scene: Scene) -> Beam {
    let (pad, sums, tilt) = (wire.pad(), wire.sums(), tilt(wire, phase));
    let is_sketching = !ui.stroke.is_empty() && !scene.is_asking();
    let sketch = is_sketching.then(|| wire.marked(phase, &ui.stroke).ok()).flatten();
    let noise = sketch.as_ref().map_or(wire.on_show(phase), |it| &it.value);
    // A stroke is shown at the step that it will lead to, but the beam keeps its tilt under the pen.
    let phase = match sketch {
        Some(_) if phase.has_moved() => Phase::Named,
        Some(_) => Phase::Start,
        None => phase,
    };
    let outline = |points: &[(Real, Real)]| -> Vec<Point> {
        points.iter().map(|(x, height)| pad.place(x, height)).collect()
    };
    let is_disturbed = phase.is_receiving() && (wire.disturbed.is_some() || sketch.is_some());
    let blocks = sums.blocks(phase).filter(|_| sketch.is_none()).unwrap_or_default();
    let weight = |it: &Block| (pad.place(&it.middle, &it.height), brief(&it.weight));
    let x = pad.x(ui.pen);
    let height = noise.height(&x);
    Beam {
        tilt,
        noise: outline(noise.points()),
        is_faint: phase.term().is_some(),
        weighed: sums.stretch(phase).map(|it| outline(&it.points)),
        known: is_disturbed.then(|| outline(wire.noise.value.points())),
        weights: blocks.iter().filter(|it| it.weight != Real::default()).map(weight).collect(),
        scale: LABELLED.map(|column| (column, brief(&pad.x(column)))),
        spike: phase.is_aimed().then(|| Spike {
            place: (pad.across(&sums.spike), 0),
            label: t!(spike_at, x = brief(&sums.spike)),
            phase,
        }),
        pen: Pen {
            column: ui.pen,
            place: pad.place(&x, &height),
            description: narration::pen(&x, &height),
        },
        is_live: scene.controls.is_live(),
        is_asking: scene.is_asking(),
    }
}

/// The torque so far, as tenths of a degree. It levels off, so that any torque fits.
fn tilt(wire: &Wire, phase: Phase) -> i32 {
    let (pad, sums) = (wire.pad(), wire.sums());
    let torque = match phase {
        Phase::Start => return 0,
        Phase::Aiming => &sums.torque,
        Phase::Moved => &wire.message.value,
        _ => sums.stretch(phase).map_or(&sums.received, |it| &it.sum),
    };
    let typical = &(&pad.x(8) * &pad.x(8)) * &pad.height(10);
    let tenths = (torque * &80.into()).checked_div(&(&torque.size() + &typical));
    tenths.and_then(|tenths| tenths.nearest().to_i128()).unwrap_or(0) as i32
}

/// A number in five characters, with as many of two decimal places as fit.
fn short(number: &Real) -> String {
    let mut forms =
        (0..=2).rev().map(|places| narration::written(&number.rounded(places), usize::MAX));
    forms
        .find(|it| it.chars().count() <= 5)
        .unwrap_or_else(|| narration::written(&number.rounded(0), 5))
}

fn stairs(wire: &Wire, phase: Phase) -> Stairs {
    let exact = wire.sums();
    let has_blocks = exact.blocks(phase).is_some();
    let addend = |stretch: &Stretch| {
        let [from, to] = narration::ends(stretch, short);
        let label = match stretch.block().filter(|_| has_blocks) {
            Some(it) => {
                multiplication(&short(&it.weight), &short(&it.middle), &brief(&stretch.torque))
            }
            None => t!(stretch, from, to),
        };
        Addend { label, sum: stretch.sum.clone(), hops: 1, is_move: false }
    };
    let spike = Addend { label: t!(spike), sum: exact.received.clone(), hops: 1, is_move: true };
    let sums = Sums {
        title: if has_blocks { t!(weight_times_place) } else { t!(torque_from) },
        target: TERM,
        sender: exact.sent.iter().map(addend).collect(),
        gap: t!(spike),
        receiver: exact.arrived.iter().map(addend).chain([spike]).collect(),
        message: wire.message.value.clone(),
        write: brief,
    };
    sums.at(phase)
}

fn digits(wire: &Wire, phase: Phase) -> Digits {
    let message = narration::written(&wire.message.value, usize::MAX);
    let received = (phase == Phase::Named).then(|| {
        let mut right = narration::written(&wire.sums().received, usize::MAX);
        let is_exact = right == message;
        let agreed = message.chars().zip(right.chars()).take_while(|(a, b)| a == b);
        let length = agreed.map(|(digit, _)| digit.len_utf8()).sum();
        let wrong = right.split_off(length);
        Received { right, wrong, is_exact }
    });
    Digits { message, received }
}
