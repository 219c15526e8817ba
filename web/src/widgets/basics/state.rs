//! A problem for each topic, and what a reader can do to them.

use plainsight_words::{Text, notation, t};

use super::{
    bits::Bits,
    options::{
        BYTE, COINS, DIRECTION, Direction, NUMBER, NUMBERS, OPERATION, Operation, ROWS, SIZE,
        TOPIC, Topic, WIDTH, read_typed_byte,
    },
    random::Random,
    topics::{Binary, Clock, Hexadecimal, Parity, Problem, Xor},
    words,
};
use crate::frame::{Choice, OptionError, Options, Outcome, Remark, Scene, WidgetAction};

const USUAL_WIDTH: u32 = 4;

/// The state of `<plainsight-basics>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basics {
    pub(super) topic: Topic,
    /// A 1 is a head.
    pub(super) coins: Bits,
    pub(super) number: Bits,
    pub(super) byte: u32,
    pub(super) direction: Direction,
    /// The rows to XOR, which are all of one width.
    pub(super) rows: Vec<Bits>,
    pub(super) clock: Clock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap on a coin, a bit or a place of the clock. They are counted from 0, in reading order.
    Tap(usize),
    SetTopic(Topic),
    SetDirection(Direction),
    SetOperation(Operation),
    /// The problem of the present topic, as it was typed.
    SetProblem(String),
    SetSize(String),
    Shuffle(u64),
}

impl WidgetAction for Action {}

/// A number in at least this many columns.
fn widened(value: u32, width: u32) -> Bits {
    Bits { value, width: width.max(Bits::needed(value)) }
}

impl Basics {
    pub(super) fn read(options: &Options, seed: Option<u64>) -> Result<Self, OptionError> {
        let width = WIDTH.read(options)?.unwrap_or(USUAL_WIDTH);
        let size = SIZE.read(options)?.unwrap_or(6);
        let operation = OPERATION.chosen(options)?;
        let mut basics = Self {
            topic: TOPIC.chosen(options)?,
            coins: Bits { value: 0b1011011, width: 7 },
            number: Bits { value: 13 % (1 << width), width },
            byte: 0xC4,
            direction: DIRECTION.chosen(options)?,
            rows: [0b1100, 0b1010].map(|value| Bits { value, width: USUAL_WIDTH }).into(),
            clock: Clock { size, operation, numbers: [4 % size, 3 % size] },
        };
        if let Some(seed) = seed {
            basics.coins.width = 9;
            let mut random = Random::new(seed);
            for &topic in Topic::ALL {
                basics.shuffle(topic, &mut random);
            }
        }
        let numbers = NUMBERS.read_in(options, &size)?.unwrap_or(basics.clock.numbers);
        Ok(Self {
            coins: COINS.read(options)?.unwrap_or(basics.coins),
            number: NUMBER.read(options)?.map_or(basics.number, |value| widened(value, width)),
            byte: BYTE.read(options)?.unwrap_or(basics.byte),
            rows: ROWS.read(options)?.unwrap_or(basics.rows),
            clock: Clock { numbers, ..basics.clock },
            ..basics
        })
    }

    pub(super) fn write(&self) -> Options {
        let mut options = Options::default();
        TOPIC.write(&mut options, &self.topic);
        COINS.write(&mut options, &self.coins);
        NUMBER.write(&mut options, &self.number.value);
        WIDTH.write(&mut options, &self.number.width);
        BYTE.write(&mut options, &self.byte);
        DIRECTION.write(&mut options, &self.direction);
        ROWS.write(&mut options, &self.rows);
        SIZE.write(&mut options, &self.clock.size);
        OPERATION.write(&mut options, &self.clock.operation);
        NUMBERS.write_in(&mut options, &self.clock.numbers, &self.clock.size);
        options
    }

    /// The problem that is on show.
    pub(super) fn problem(&self) -> Box<dyn Problem> {
        let direction = self.direction;
        match self.topic {
            Topic::Parity => Box::new(Parity { coins: self.coins }),
            Topic::Binary => Box::new(Binary { bits: self.number, direction }),
            Topic::Hexadecimal => Box::new(Hexadecimal { byte: self.byte, direction }),
            Topic::Xor => Box::new(Xor { rows: self.rows.clone() }),
            Topic::Clock => Box::new(self.clock),
        }
    }

    /// Whether a tap does anything. It may not change a problem that has been set, nor a bit that is
    /// still to be written.
    pub(super) fn takes_taps(&self, scene: Scene) -> bool {
        let is_unwritten = matches!(self.topic, Topic::Binary | Topic::Hexadecimal)
            && self.direction == Direction::Write
            && !self.is_finished(scene);
        let is_guess = self.topic == Topic::Clock && scene.is_asking();
        scene.controls.is_live() && (is_guess || !(scene.is_concealed() || is_unwritten))
    }

    pub(super) fn is_finished(&self, scene: Scene) -> bool {
        scene.drawn_step() == u64::from(self.problem().last_step())
    }

    pub(super) fn act(&mut self, action: Action, scene: Scene) -> Result<Outcome, Text> {
        match action {
            Action::Tap(_) if !self.takes_taps(scene) => return Ok(Outcome::default()),
            Action::Tap(place) if scene.is_asking() => {
                return Ok(Outcome::guess(place.to_string()));
            }
            Action::Tap(piece) => return Ok(self.tap(piece, scene)),
            Action::SetDirection(direction) => {
                self.direction = direction;
                return Ok(Outcome::at(0));
            }
            Action::SetTopic(topic) => self.topic = topic,
            Action::SetOperation(operation) => self.clock.operation = operation,
            Action::SetProblem(text) => self.set_problem(&text)?,
            Action::SetSize(text) => {
                self.clock.size = SIZE.parse(&text)?;
                self.clock.numbers = self.clock.numbers.map(|number| number % self.clock.size);
            }
            Action::Shuffle(seed) => self.shuffle(self.topic, &mut Random::new(seed)),
        }
        Ok(Outcome::restart(self.news()))
    }

    /// Finished working stays finished, so that the reader sees at once what the tap has changed.
    fn tap(&mut self, piece: usize, scene: Scene) -> Outcome {
        let was_finished = self.is_finished(scene);
        match self.topic {
            Topic::Parity => self.coins.flip(piece),
            Topic::Binary => self.number.flip(piece),
            Topic::Hexadecimal => self.byte ^= 0x80 >> (piece % 8),
            Topic::Xor => {
                let width = self.rows[0].width as usize;
                if let Some(row) = self.rows.get_mut(piece / width) {
                    row.flip(piece % width);
                }
            }
            Topic::Clock => self.clock.numbers[0] = piece as u32 % self.clock.size,
        }
        let step = if was_finished { self.problem().last_step() } else { 0 };
        Outcome { step: Some(step.into()), ..Remark::News(self.news()).into() }
    }

    fn news(&self) -> Text {
        t!(now_showing, problem = self.problem().given())
    }

    fn set_problem(&mut self, text: &str) -> Result<(), Text> {
        match self.topic {
            Topic::Parity => self.coins = COINS.parse(&notation::read_coins(text))?,
            Topic::Binary => self.number = widened(NUMBER.parse(text)?, USUAL_WIDTH),
            Topic::Hexadecimal => self.byte = read_typed_byte(text)?,
            Topic::Xor => self.rows = ROWS.parse(text)?,
            Topic::Clock => self.clock.numbers = NUMBERS.parse_in(text, &self.clock.size)?,
        }
        Ok(())
    }

    /// Sets a new problem of the same size.
    fn shuffle(&mut self, topic: Topic, random: &mut Random) {
        match topic {
            Topic::Parity => self.coins = random.bits(self.coins.width),
            Topic::Binary => self.number = random.bits(self.number.width),
            Topic::Hexadecimal => self.byte = random.bits(8).value,
            Topic::Xor => self.rows.iter_mut().for_each(|row| *row = random.bits(row.width)),
            Topic::Clock => {
                self.clock.numbers = random.numbers(self.clock.size, self.clock.operation);
            }
        }
    }
}
