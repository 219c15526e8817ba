mod game;
mod invent;
mod practice;
mod rule;
mod working;

use super::{
    Board,
    action::{Action, Ui},
    game::{Game, Turn},
    invent::Action::Paint,
    options::Side,
    practice::Practice,
    state::Mode,
    working::Phase,
};
use crate::frame::{
    Command, Scene,
    testing::{Reader, Rng, Sample},
};

impl Sample for Board {
    const PROBLEMS: &[&str] = &[
        "seed=1",
        "seed=2",
        "seed=3",
        "seed=4",
        "seed=5",
        "seed=6; rule=XXooooXX ~oXXoXooX XoXoXoXo",
        "seed=7; rule=~XoXo XooX",
    ];
    const TYPED: &[&str] = &["HT", "H/T", "HTHHHTTT", "4"];

    fn answers(&self, _: Scene) -> Vec<String> {
        let square = self.answer();
        vec![square.to_string(), square.number().to_string()]
    }

    fn touch(&self, _: &Ui, _: Scene, rng: &mut Rng) -> Option<Command> {
        let square = self.shape().square(rng.usize(..self.shape().size()))?;
        if let Some(draft) = self.draft().filter(|_| rng.u8(..4) > 0) {
            return Some(Paint(rng.usize(..draft.pattern_count()), square).into());
        }
        let tap = Action::Tap(square);
        rng.choice([tap.clone(), tap, Action::PutStar(square)]).map(Command::from)
    }

    fn obey(&self, _: &Ui, scene: Scene) -> Option<Command> {
        let (right, turn) = (self.answer(), Game::at(self, scene.step));
        let action = match (self.mode, turn.map(|game| game.turn)) {
            _ if scene.is_asking() => Action::Tap(right),
            (Mode::Challenge, _) if self.phase(scene.step) == Phase::Start => {
                Action::Tap(self.magic)
            }
            (Mode::Challenge, _) if self.phase(scene.step) == Phase::Pointing => Action::Tap(right),
            (_, Some(Turn::Flipping)) if self.side == Side::First => Action::Tap(right),
            (_, Some(Turn::Reading)) if self.side != Side::Jailer => {
                Action::Tap(self.rule.named(&turn?.coins()))
            }
            (_, Some(turn)) if turn != Turn::Verdict => Action::Proceed(turn as u64 + 1),
            _ => match Practice::at(self, scene.step).filter(|it| !it.is_done())?.asked() {
                Some(pattern) => Action::Count(pattern.count(&self.counted()).to_string()),
                None => Action::Tap(right),
            },
        };
        Some(action.into())
    }
}

fn board(attributes: &str) -> Reader<Board> {
    Reader::of(attributes)
}

impl Reader<Board> {
    #[track_caller]
    fn tap(&mut self, name: &str) -> &mut Self {
        let square = self.state().shape().parse_square(name).unwrap();
        self.send(Action::Tap(square))
    }
}
