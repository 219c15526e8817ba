use plainsight_core::board::{
    Board, Sides, Square,
    rule::{Draft, Rule, Step},
};

use crate::{Lesson, listed};

fn row(coins: &str) -> (Board, Rule) {
    let board = Board::parse(coins, Sides::any().rows(1)).unwrap();
    let rule = Rule::usual(board.shape());
    (board, rule)
}

fn counts(board: &Board) -> Vec<usize> {
    Step::all(board, Rule::usual(board.shape()).patterns()).iter().map(|step| step.heads).collect()
}

#[test]
fn the_ways_to_paint_four_squares() {
    let paintings =
        Vec::from_iter((0..16 * 16).map(|it| format!("{:04b} {:04b}", it / 16, it % 16)));
    let works = |text: &&String| Draft::parse(text, Sides::any()).unwrap().rule().is_some();
    let (all, working) = (paintings.len(), paintings.iter().filter(works).count());
    Lesson::read("chessboard").says(format!(
        "There are {all} ways to paint the two patterns, and {working} of them work."
    ));
}

#[test]
fn the_row_of_four() {
    let (lesson, (board, rule)) = (Lesson::read("chessboard"), row("HTHH"));
    for (pattern, heads) in rule.patterns().iter().zip(counts(&board)) {
        let mark = |square| if pattern.marks(square) { "X" } else { "o" };
        let marks = Vec::from_iter(board.shape().squares().map(mark)).join(" ");
        lesson.says(format!("pattern {} {marks}", pattern.number()));
        lesson.says(format!("Pattern {} has {heads} head", pattern.number()));
    }
    lesson.says(format!("so these coins name {}.", rule.named(&board).file()));

    let flip = rule.flip(&board, board.shape().parse_square("c1").unwrap()).file();
    lesson.says(format!("so she flips {flip}."));
    let after = counts(&row("HTHT").0);
    lesson.says(format!("The counts become {} and {},", after[0], after[1]));
    lesson.says(format!("The coins now name {}.", rule.named(&row("HTHT").0).file()));

    assert_eq!(counts(&row("HTTH").0), [1, 1]);
    lesson.says(format!("Odd and odd is square {},", rule.named(&row("HTTH").0).file()));
}

#[test]
fn the_performance_with_sixteen_coins() {
    let (lesson, coins) = (Lesson::read("chessboard"), "HTTH/THHH/TTHT/HHTT");
    lesson.says(format!("coins: {coins} magic: b2"));
    let board = Board::parse(coins, Sides::any()).unwrap();
    let (rule, magic) = (Rule::usual(board.shape()), board.shape().parse_square("b2").unwrap());
    let flipped = |square| {
        let mut board = board.clone();
        board.flip(square).unwrap();
        board
    };
    let flip = rule.flip(&board, magic);
    lesson.says(format!("Your pretend counts are {}.", listed(counts(&flipped(magic)), "and")));
    lesson.says(format!("So you flip {flip}."));
    lesson.says(format!("comes in, and counts {}.", listed(counts(&flipped(flip)), "and")));
    lesson.says(format!("The coins name {}.", rule.named(&flipped(flip))));

    for square in board.shape().squares().step_by(5) {
        let parity = |at: usize| if rule.patterns()[at].marks(square) { "odd" } else { "even" };
        assert_eq!([0, 1].map(parity), [2, 3].map(parity));
        let name = square.to_string();
        let (column, row) = name.split_at(1);
        lesson.says(format!("| {}, {} | column {column} | row {row} |", parity(0), parity(1)));
    }
}

#[test]
fn the_sum_in_binary() {
    let (lesson, (board, rule)) = (Lesson::read("chessboard"), row("HTHH"));
    let bits = |square: Square| format!("{} {}", square.number() >> 1, square.number() & 1);
    let line = |it: Square| format!("{} is {} {} ", it.file(), it.number(), bits(it));
    let named = rule.named(&board);
    lesson.says(format!(
        "{} --- {} which is {}, or {}",
        String::from_iter(board.heads().map(line)),
        bits(named),
        named.number(),
        named.file()
    ));

    let number = |side: usize, name: &str| {
        let board = Board::parse(&"T".repeat(side * side), Sides::any().rows(side as u64)).unwrap();
        board.shape().squares().find(|it| it.to_string() == name).unwrap().number()
    };
    lesson.says(format!("Square b1 is {0} = 8 + 4 + 1, so it is {0:b}.", number(4, "b1")));
    let [named, magic, flip] = ["g7", "e4", "c3"].map(|it| number(8, it));
    assert_eq!(named ^ magic, flip);
    lesson.says(format!("g7 is square {named} and e4 is square {magic}. Their XOR is {flip},"));
}
