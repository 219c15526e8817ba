//! A message that is hidden in the figure's own picture, one block at a time.

use std::sync::LazyLock;

use plainsight_core::{
    board::{Pattern, Shape},
    hamming::hiding::{self, BITS_PER_BLOCK, Move, Pixels, Plan, sample},
};
use plainsight_words::{Text, t};

use super::{
    options::{MESSAGE, Mode, Panel},
    picture::{Card, Face, Grid, Letter, Line, Photo, Picture, Tally},
    state::Action,
    words,
};
use crate::frame::{Moment, OptionError, Options, Scene};

const EXAMPLE: &str = "Meet me by the lighthouse at nine.";

static BLUES: LazyLock<Pixels> = LazyLock::new(sample::blues);
static PAINTS: LazyLock<Vec<u8>> = LazyLock::new(sample::paints);

/// A message that the figure's picture has room for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    pub message: String,
}

/// The first block is shown enlarged before and after, and between those each block has a step.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Before,
    Block(usize),
    After,
}

impl Secret {
    pub fn read(options: &Options) -> Result<Self, OptionError> {
        Ok(Self { message: MESSAGE.read_in(options, &Mode::Hide)?.unwrap_or(EXAMPLE.into()) })
    }

    pub fn blocks(&self) -> usize {
        hiding::blocks_for(self.message.len())
    }

    pub fn plan(&self) -> Plan {
        BLUES.plan(&self.message).expect("the option's limit is the picture's room")
    }

    pub fn moment(&self, laid: Option<Pattern>, scene: Scene) -> Moment {
        let (plan, blocks) = (self.plan(), self.blocks());
        let (phase, block) = match (scene.step as usize).checked_sub(1) {
            None => (Phase::Before, 0),
            Some(block) if block < blocks => (Phase::Block(block), block),
            Some(_) => (Phase::After, 0),
        };
        let mut pixels = BLUES.clone();
        if phase == Phase::After {
            pixels.apply(&plan);
        }
        let (is_live, chosen) = (scene.controls.is_live(), plan.moves()[block]);
        let tally = Tally { changed: plan.changes().count(), plain: plan.plain_changes() };
        let done = plan.moves().iter().take(scene.step as usize);
        let changes = done.filter_map(|it| Some(it.change?.1)).collect();
        let mut picture = Picture {
            is_hiding: true,
            grid: scene
                .shows(Panel::Board)
                .then(|| grid(&pixels, block, chosen, phase, laid).into()),
            photo: scene
                .shows(Panel::Picture)
                .then(|| Photo { blocks, block, changes, is_live }.into()),
            tally: scene.shows(Panel::Changes).then_some(tally),
            lines: Vec::from_iter(scene.shows(Panel::Message).then(|| self.line(phase))),
            ..Picture::new(Shape::CHESS)
        };
        if let Some(coins) = pixels.coins(block).filter(|_| scene.shows(Panel::Patterns)) {
            picture.cards.extend(coins.decode(Shape::CHESS.patterns()).into_iter().map(|step| {
                Card {
                    pattern: Some(step.pattern()),
                    count: Some(step.heads()),
                    is_laid: laid == Some(step.pattern()),
                    press: is_live.then(|| Action::Lay(step.pattern()).into()),
                }
            }));
        }
        let narration = match phase {
            Phase::Before => t!(before),
            Phase::Block(_) => self.narrate(block, chosen),
            Phase::After => t!(after, changed = tally.changed, pixels = pixels.values().len()),
        };
        Moment::new(picture, narration)
    }

    /// The message and its end mark, with the letters marked whose bits go into this block.
    fn line(&self, phase: Phase) -> Line {
        let bits = match phase {
            Phase::Block(block) => block * BITS_PER_BLOCK..(block + 1) * BITS_PER_BLOCK,
            _ => 0..0,
        };
        let letter = |(at, text): (usize, char)| Letter {
            text,
            is_marked: 8 * at < bits.end && bits.start < 8 * (at + text.len_utf8()),
        };
        let end = Letter { text: '■', is_marked: bits.end > 8 * self.message.len() };
        let letters = self.message.char_indices().map(letter).chain([end]).collect();
        Line { name: "sent", label: None, letters, tag: None }
    }

    fn narrate(&self, block: usize, Move { named, magic, change, .. }: Move) -> Text {
        let ending = block * BITS_PER_BLOCK >= 8 * self.message.len();
        let wish = t!(next_bits, ending, bits = format!("{:06b}", magic.number()), magic);
        let block = block + 1;
        match change {
            Some((flip, pixel)) => {
                let from = BLUES.values()[pixel];
                t!(block_changes, wish, block, named, flip, from, to = from ^ 1)
            }
            None => t!(block_stays, wish, block),
        }
    }
}

fn grid(pixels: &Pixels, block: usize, chosen: Move, phase: Phase, laid: Option<Pattern>) -> Grid {
    let has_coins = matches!(phase, Phase::Block(_)) || laid.is_some();
    let face = |pixel: usize| {
        let ([red, green, _], blue) =
            (sample::PALETTE[usize::from(PAINTS[pixel])], pixels.values()[pixel]);
        if has_coins { Face::Value(blue) } else { Face::Pixel([red, green, blue]) }
    };
    let faces = pixels.block(block).into_iter().flatten().map(face).collect();
    let has_begun = phase != Phase::Before;
    Grid {
        pattern: laid,
        named: has_begun.then_some(if phase == Phase::After { chosen.magic } else { chosen.named }),
        star: has_begun.then_some(chosen.magic),
        flip: chosen.change.filter(|_| has_begun).map(|(square, _)| square),
        ..Grid::new(Shape::CHESS, faces)
    }
}
