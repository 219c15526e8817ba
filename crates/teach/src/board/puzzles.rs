//! Puzzles that the recipe alone does not solve. Each turns on what one flip does to the counts.

use maud::{Markup, html};
use plainsight_core::board::{Board, Coin, Square, rule::Rule};
use plainsight_words::{Text, t};

use super::drawing::{coin, coins, table};
use crate::{
    problem::{Problem, draw, sentences},
    words,
};

/// The most coins that a puzzle covers.
const COVERED: usize = 3;

pub fn puzzle(rule: &Rule, is_encoding: bool, place: usize, seed: u64) -> Option<Problem> {
    let shape = rule.shape();
    let puzzle = Puzzle { rule, board: Board::seeded(shape, seed) };
    let squares = [1, 2, 3].map(|index| shape.seeded_square(draw(seed, index)));
    let [first, second, _] = squares;
    match (is_encoding, place % 4) {
        (false, 0) => puzzle.meddled(first),
        (false, 1) => puzzle.covered(&squares[..COVERED.min(rule.patterns().len())]),
        (false, 2) => puzzle.flipped_unseen(squares),
        (false, _) => Some(puzzle.all_turned()),
        (true, 0) => puzzle.two_flips(first, second),
        (true, 1) => puzzle.unseen(first, second),
        (true, 2) => Some(puzzle.jailer(first)),
        (true, _) => puzzle.wrong_flip(squares),
    }
}

struct Puzzle<'a> {
    rule: &'a Rule,
    board: Board,
}

impl Puzzle<'_> {
    /// Which coin has been flipped since the board named another square?
    fn meddled(&self, before: Square) -> Option<Problem> {
        let named = self.rule.named(&self.board);
        (named != before).then(|| Problem {
            picture: coins(&self.board, None),
            question: t!(meddled_question, before),
            answer: Text::verbatim(self.rule.named_after(named, before)),
            working: sentences([self.counting(&self.board), self.comparing(named, before)]),
        })
    }

    /// Which way up are the covered coins, given the square that is named?
    fn covered(&self, squares: &[Square]) -> Option<Problem> {
        // The answer is the only one unless some of the covered coins together change no count.
        let change = |subset: usize| {
            let chosen = squares.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1);
            chosen.fold(0, |sum, (_, &square)| sum ^ self.rule.signature(square))
        };
        let is_heads = |square: Square| self.board.coin(square) == Some(Coin::Heads);
        if (1..1 << squares.len()).any(|it| change(it) == 0)
            || !squares.iter().any(|&it| is_heads(it))
        {
            return None;
        }
        let mut squares = squares.to_vec();
        squares.sort_by_key(|it| it.number());
        let mut seen = self.board.clone();
        for &square in squares.iter().filter(|&&it| is_heads(it)) {
            seen.flip(square).ok()?;
        }
        let named = self.rule.named(&self.board);
        let list = |item: &dyn Fn(Square) -> Text| {
            Vec::from_iter(squares.iter().map(|&it| item(it).to_string())).join(", ")
        };
        let contents = |square| {
            html! { @if squares.contains(&square) { span.covered { "?" } } @else { (coin(&self.board, square)) } }
        };
        Some(Problem {
            picture: table(self.rule.shape(), None, &contents),
            question: t!(covered_question, named, count = squares.len()),
            answer: Text::verbatim(list(&|square| {
                t!(side_of, square, is_heads = is_heads(square))
            })),
            working: sentences([
                t!(covered_as_tails),
                self.counting(&seen),
                t!(
                    covered_working,
                    named = self.marked(named),
                    change = self.marks(self.rule.named_after(self.rule.named(&seen), named)),
                    covered = list(&|square| self.marked(square)),
                ),
            ]),
        })
    }

    /// What does a board that cannot be seen name after two flips?
    fn flipped_unseen(&self, [named, first, second]: [Square; 3]) -> Option<Problem> {
        let between = self.rule.named_after(named, first);
        (first != second).then(|| Problem {
            picture: self.blank(None),
            question: t!(flipped_unseen_question, named, first, second),
            answer: Text::verbatim(self.rule.named_after(between, second)),
            working: sentences([self.flipping(named, first), self.flipping(between, second)]),
        })
    }

    /// What does the board name once every coin is turned over?
    fn all_turned(&self) -> Problem {
        let (shape, named) = (self.rule.shape(), self.rule.named(&self.board));
        let after = shape.squares().fold(named, |named, coin| self.rule.named_after(named, coin));
        let half = shape.size() / 2;
        Problem {
            picture: coins(&self.board, None),
            question: t!(all_turned_question),
            answer: Text::verbatim(after),
            working: sentences([
                self.counting(&self.board),
                t!(all_turned_working, half, is_odd = half % 2 == 1),
            ]),
        }
    }

    /// Which coin must be flipped as well as the one that the jailer has picked?
    fn two_flips(&self, magic: Square, forced: Square) -> Option<Problem> {
        let named = self.rule.named(&self.board);
        let between = self.rule.named_after(named, forced);
        (named != magic).then(|| Problem {
            picture: coins(&self.board, Some(magic)),
            question: t!(two_flips_question, magic, forced),
            answer: Text::verbatim(self.rule.named_after(between, magic)),
            working: sentences([
                self.counting(&self.board),
                self.flipping(named, forced),
                self.comparing(between, magic),
            ]),
        })
    }

    /// Which coin is flipped on a board of which only the named square is known?
    fn unseen(&self, named: Square, magic: Square) -> Option<Problem> {
        (named != magic).then(|| Problem {
            picture: self.blank(Some(magic)),
            question: t!(unseen_question, named, magic),
            answer: Text::verbatim(self.rule.named_after(named, magic)),
            working: sentences([self.comparing(named, magic)]),
        })
    }

    /// Where must the star go for this to be the coin to flip?
    fn jailer(&self, flip: Square) -> Problem {
        let named = self.rule.named(&self.board);
        Problem {
            picture: coins(&self.board, None),
            question: t!(jailer_question, flip),
            answer: Text::verbatim(self.rule.named_after(named, flip)),
            working: sentences([self.counting(&self.board), self.flipping(named, flip)]),
        }
    }

    /// Which coin should have been flipped, given the wrong one and the square that it led to?
    fn wrong_flip(&self, [magic, flipped, named]: [Square; 3]) -> Option<Problem> {
        let before = self.rule.named_after(named, flipped);
        // The spare coin makes a dull answer, but two squares leave little else.
        let is_dull = before == magic && self.rule.shape().size() > 2;
        (named != magic && !is_dull).then(|| Problem {
            picture: self.blank(Some(magic)),
            question: t!(wrong_flip_question, magic, flipped, named),
            answer: Text::verbatim(self.rule.named_after(before, magic)),
            working: sentences([
                t!(wrong_flip_working),
                self.flipping(named, flipped),
                self.comparing(before, magic),
            ]),
        })
    }

    fn blank(&self, star: Option<Square>) -> Markup {
        table(self.rule.shape(), star, &|_| html! {})
    }

    /// A square's X or o in each pattern.
    fn marks(&self, square: Square) -> Text {
        let mark = |is_x| if is_x { 'X' } else { 'o' };
        Text::verbatim(String::from_iter(
            self.rule.patterns().iter().map(|it| mark(it.marks(square))),
        ))
    }

    fn marked(&self, square: Square) -> Text {
        t!(marked_square, square, marks = self.marks(square))
    }

    fn counting(&self, board: &Board) -> Text {
        let counts = self.rule.patterns().iter().map(|it| it.count(board).to_string());
        let named = self.marked(self.rule.named(board));
        t!(counting, counts = Vec::from_iter(counts).join(", "), named)
    }

    fn flipping(&self, named: Square, coin: Square) -> Text {
        let after = self.marked(self.rule.named_after(named, coin));
        t!(flipping, coin = self.marked(coin), named = self.marked(named), after)
    }

    fn comparing(&self, named: Square, wanted: Square) -> Text {
        let coin = self.marked(self.rule.named_after(named, wanted));
        t!(comparing, named = self.marked(named), wanted = self.marked(wanted), coin)
    }
}
