//! Which problems are on each sheet of a set.
//!
//! The levels share their worked example and their first problems, so a class that is given all three
//! can go over those together.

use plainsight_words::{Text, t};

use crate::{
    board, cards, dice,
    problem::{Exercise, Layout, Problem, Topic},
    registers,
    words::{self, Level},
};

/// How many seeds are tried for each problem. The smallest boards have too few problems for all to differ.
const TRIES: u64 = 40;

/// How many exercises come before the puzzles on a stretch sheet.
const WARM_UP: usize = 2;

pub struct Set {
    pub topic: Topic,
    pub level: Level,
    pub seed: u64,
}

pub struct Sheet {
    /// It is the same on every sheet of a set.
    pub example: Exercise,
    pub exercises: Vec<Exercise>,
    pub puzzles: Vec<Problem>,
}

impl Sheet {
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.exercises.iter().map(|it| &it.problem).chain(&self.puzzles)
    }
}

impl Set {
    pub fn new(topic: &str, size: &str, level: &str, seed: u64) -> Result<Self, Text> {
        let topic = match topic {
            "decode" | "encode" => board::topic(board::read_size(size)?, topic == "encode"),
            "dice" => dice::topic()?,
            "registers" => registers::topic()?,
            "pitfall" => registers::pitfall(),
            "cards" => cards::topic()?,
            _ => return Err(t!(bad_topic)),
        };
        let level = match level {
            "support" => Level::Support,
            "core" => Level::Core,
            "stretch" => Level::Stretch,
            _ => return Err(t!(bad_level)),
        };
        Ok(Self { topic, level, seed })
    }

    pub fn layout(&self) -> Layout {
        match self.level {
            Level::Support => self.topic.support,
            Level::Core => self.topic.core,
            Level::Stretch => self.topic.stretch,
        }
    }

    pub fn sheet(&self, number: u32) -> Sheet {
        let count = self.layout().count;
        let exercise_count = if self.level == Level::Stretch { WARM_UP } else { count };
        let exercise = |number, index| (self.topic.exercise)(self.seed_for(number, index));
        let example = (0..TRIES).map(|attempt| exercise(0, attempt)).find(|it| it.is_good_example);
        let example = example.unwrap_or_else(|| exercise(0, 0));

        let mut exercises: Vec<Exercise> = Vec::new();
        for place in 1..=exercise_count as u64 {
            let is_new =
                |it: &Exercise| exercises.iter().chain([&example]).all(|old| old.query != it.query);
            let new =
                (0..TRIES).map(|attempt| exercise(number, place * TRIES + attempt)).find(is_new);
            exercises.push(new.unwrap_or_else(|| exercise(number, place)));
        }

        let mut puzzles: Vec<Problem> = Vec::new();
        for (kind, place) in (exercise_count as u64 + 1..=count as u64).enumerate() {
            let puzzle =
                |attempt| (self.topic.puzzle)(kind, self.seed_for(number, place * TRIES + attempt));
            let is_new = |it: &Problem| {
                puzzles
                    .iter()
                    .all(|old| old.picture.0 != it.picture.0 || old.question != it.question)
            };
            let new = (0..TRIES).filter_map(puzzle).find(is_new);
            puzzles.extend(new);
        }
        Sheet { example, exercises, puzzles }
    }

    fn seed_for(&self, number: u32, index: u64) -> u64 {
        self.seed.wrapping_mul(1_000_003).wrapping_add(u64::from(number) << 12 | index)
    }
}
