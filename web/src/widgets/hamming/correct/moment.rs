//! What is shown and said as the receiver checks a block.

use plainsight_core::{
    board::{Square, Step},
    hamming::{Block, Role, Status},
};
use plainsight_words::{Text, t};

use super::{Delivery, state::flipped};
use crate::{
    frame::{Command, Moment, Scene},
    widgets::hamming::{
        options::Panel,
        picture::{Card, Face, Grid, Line, Picture, Tone},
        words,
    },
};

/// How far the receiver has got.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Everything is on show at once, and follows each scratch.
    Overview,
    Counting(Step),
    Total,
    Verdict,
}

impl Delivery {
    pub fn moment(&self, scene: Scene) -> Moment {
        let steps = self.received().board().decode(self.shape().patterns());
        let phase = match (scene.step as usize).checked_sub(1) {
            None => Phase::Overview,
            Some(index) if index < steps.len() => Phase::Counting(steps[index]),
            Some(index) if index == steps.len() => Phase::Total,
            Some(_) => Phase::Verdict,
        };
        let has_lines = scene.shows(Panel::Message) && !scene.is_concealed();
        let picture = Picture {
            grid: scene.shows(Panel::Board).then(|| self.grid(&steps, phase, scene).into()),
            cards: if scene.shows(Panel::Patterns) { self.cards(phase, scene) } else { Vec::new() },
            lines: if has_lines { self.lines(phase) } else { Vec::new() },
            ..Picture::new(self.shape())
        };
        let narration = match phase {
            _ if scene.is_concealed() => instruction(phase),
            Phase::Overview => self.overview(scene.controls.is_live() && scene.shows(Panel::Board)),
            Phase::Counting(step) => count(step),
            Phase::Total => t!(total, ones = ones(&self.received()), odd = self.blamed().is_some()),
            Phase::Verdict => self.verdict(),
        };
        Moment::new(picture, narration)
    }

    /// The block as it is drawn, and the square that the receiver has flipped in it.
    fn on_show(&self, phase: Phase, scene: Scene) -> (Block, Option<Square>) {
        let flip = self.blamed().filter(|_| phase == Phase::Verdict && !scene.is_concealed());
        (flipped(self.received(), flip.as_slice()), flip)
    }

    fn grid(&self, steps: &[Step], phase: Phase, scene: Scene) -> Grid {
        let ((block, flip), is_shown) = (self.on_show(phase, scene), !scene.is_concealed());
        let face = |(square, bit): (Square, bool)| Face::Bit {
            is_set: bit,
            is_check: Role::of(square) != Role::Data,
            pattern: steps.iter().map(|it| it.pattern()).find(|it| it.weight() == square.number()),
        };
        let is_counting = matches!(phase, Phase::Counting(_));
        let counted = if is_shown && is_counting { &steps[..scene.step as usize] } else { &[] };
        let has_named = match phase {
            Phase::Overview => self.blamed().is_some(),
            Phase::Counting(step) => step.left().size() == 1,
            Phase::Total => true,
            Phase::Verdict => false,
        };
        Grid {
            pattern: if let Phase::Counting(step) = phase { Some(step.pattern()) } else { None },
            counted: block
                .board()
                .heads()
                .filter(|&it| counted.last().is_some_and(|step| step.pattern().marks(it)))
                .collect(),
            ruled_out: counted.iter().map(|step| step.ruled_out()).collect(),
            left: counted.last().map(|step| step.left()),
            scratches: self
                .errors
                .iter()
                .copied()
                .filter(|&it| is_shown && flip != Some(it))
                .collect(),
            named: (is_shown && has_named).then(|| block.board().named()),
            flip,
            is_live: scene.controls.is_live() && (is_shown || scene.is_asking()),
            ..Grid::new(self.shape(), self.shape().squares().zip(block.bits()).map(face).collect())
        }
    }

    fn cards(&self, phase: Phase, scene: Scene) -> Vec<Card> {
        let (block, _) = self.on_show(phase, scene);
        let steps = block.board().decode(self.shape().patterns());
        let counts = steps.iter().map(|step| (Some(step.pattern()), step.heads()));
        let card = |((pattern, count), step): (_, u64)| {
            let is_counted = !scene.is_concealed() && (scene.step == 0 || step <= scene.step);
            let is_laid = step == scene.step;
            let press = Command::go_to(if is_laid { 0 } else { step });
            Card {
                pattern,
                count: is_counted.then_some(count),
                is_laid,
                press: scene.controls.is_live().then_some(press),
            }
        };
        counts.chain([(None, ones(&block))]).zip(1..).map(card).collect()
    }

    fn lines(&self, phase: Phase) -> Vec<Line> {
        let (received, line) = (self.received(), Line::new);
        let read = received.decode().filter(|_| matches!(phase, Phase::Overview | Phase::Verdict));
        let tag = match received.status() {
            _ if matches!(phase, Phase::Counting(_) | Phase::Total) => None,
            _ if self.is_fooled() => Some((Tone::Bad, t!(tag_fooled))),
            Status::Clean => Some((Tone::Good, t!(tag_clean))),
            Status::Corrected(_) => Some((Tone::Good, t!(tag_mended))),
            _ => Some((Tone::Wary, t!(tag_noticed))),
        };
        vec![
            line("sent", t!(sent), self.letters(&self.sent.data())),
            line("received", t!(received), self.letters(&received.data())),
            Line {
                tag,
                ..line("read", t!(read), read.map(|it| self.letters(&it)).unwrap_or_default())
            },
        ]
    }

    fn overview(&self, live: bool) -> Text {
        let count = self.errors.len();
        match (self.received().status(), count) {
            (Status::Clean, 0) => t!(unscratched, live),
            (Status::Clean, _) => t!(scratches_cancel, count),
            (Status::Corrected(square), 1) => t!(one_found, square, live),
            (Status::Corrected(square), _) => t!(taken_for_one, count, square),
            _ => t!(noticed, count, live = live && count == 2),
        }
    }

    fn verdict(&self) -> Text {
        match self.received().status() {
            Status::Clean => t!(verdict_clean, fooled = self.is_fooled()),
            Status::Corrected(square) => t!(verdict_flip, square, fooled = self.is_fooled()),
            _ => t!(verdict_double),
        }
    }
}

fn ones(block: &Block) -> usize {
    block.board().heads().count()
}

fn count(step: Step) -> Text {
    let (pattern, ones, odd) = (step.pattern().number(), step.heads(), step.is_odd());
    let found = t!(counted, pattern, ones, odd);
    match step.left().single() {
        Some(square) => t!(one_left, found, square),
        None => t!(some_left, found, left = step.left().size()),
    }
}

/// What is said while the counting is left to the reader.
fn instruction(phase: Phase) -> Text {
    match phase {
        Phase::Overview | Phase::Verdict => t!(ask),
        Phase::Counting(step) => t!(ask_count, pattern = step.pattern().number()),
        Phase::Total => t!(ask_total),
    }
}
