use plainsight_core::board::{Board, Shape, Sides, Square, rule::Rule};

use crate::{Lesson, listed};

/// The slide with this address, as far as the next one.
fn slide(id: &str) -> Lesson {
    let deck = Lesson::read("lesson").0;
    let (_, rest) = deck.split_once(&format!("slide id: {id} ")).unwrap();
    Lesson(rest.split(" slide id: ").next().unwrap().into())
}

fn option<'a>(slide: &'a Lesson, name: &str) -> &'a str {
    slide.0.split(&format!(" {name}: ")).nth(1).unwrap().split(' ').next().unwrap()
}

fn board(coins: &str) -> Board {
    Board::parse(coins, Sides::any()).unwrap()
}

fn square(board: &Board, name: &str) -> Square {
    board.shape().parse_square(name).unwrap()
}

fn counts(board: &Board) -> String {
    listed(board.decode(board.shape().patterns()).iter().map(|step| step.heads()), "and")
}

/// The square that is found by counting the heads on each pattern's o.
fn counted_on_o(board: &Board) -> Square {
    let is_odd = |pattern: &plainsight_core::board::Pattern| {
        board.heads().filter(|&it| !pattern.marks(it)).count() % 2 == 1
    };
    let number = board.shape().patterns().filter(is_odd).map(|it| it.weight()).sum();
    board.shape().square(number).unwrap()
}

fn swapped(board: &Board) -> Square {
    board.shape().at(board.named().col(), board.named().row()).unwrap()
}

#[test]
fn the_small_boards() {
    assert_eq!(["HT", "HH", "TH"].map(|it| board(it).named().to_string()), ["a1", "b1", "b1"]);

    let (slide, four) = (slide("four-squares"), board("HT/HH"));
    assert_eq!(counts(&four), "1 and 2");
    slide.says(format!("the coins name {}, in", four.named()));
    let flip = four.encode(square(&four, option(&slide, "magic"))).unwrap().flip();
    slide.says(format!("and {flip} is the one coin"));
}

#[test]
fn the_boards_to_decode() {
    for id in ["decode", "decode-alone", "exit"] {
        let slide = slide(id);
        let board = board(option(&slide, "coins"));
        slide.says(format!(
            "The counts are {}, so the board names {}.",
            counts(&board),
            board.named()
        ));
    }

    let (alone, exit) = (slide("decode-alone"), slide("exit"));
    let coins = board(option(&alone, "coins"));
    let (on_o, turned) = (counted_on_o(&coins), swapped(&coins));
    alone.says(format!("{on_o} from those who counted on o, and {turned} from those who swapped"));
    alone.says(format!("name d1? It is {}.", coins.encode(square(&coins, "d1")).unwrap().flip()));

    let coins = board(option(&exit, "coins"));
    let (on_o, turned) = (counted_on_o(&coins), swapped(&coins));
    exit.says(format!("{on_o} means that they counted on o, and {turned} that they swapped"));
}

#[test]
fn the_boards_to_encode() {
    for id in ["encode", "encode-alone"] {
        let slide = slide(id);
        let board = board(option(&slide, "coins"));
        let sent = board.encode(square(&board, option(&slide, "magic"))).unwrap();
        let pretend = counts(sent.pretend());
        slide.says(format!("The pretend counts are {pretend}, so she flips {}.", sent.flip()));
        if id == "encode-alone" {
            slide.says(format!("Expect {} from those who forgot to pretend", board.named()));
            slide.says(format!("On {}, which the board names already.", board.named()));
        }
    }
}

#[test]
fn the_mixes_of_sixteen_squares() {
    let (slide, shape) = (slide("patterns"), Shape::new(4, 4).unwrap());
    let mix = |name, gap| {
        let square = shape.parse_square(name).unwrap();
        crate::joined(shape.patterns().map(|it| if it.marks(square) { "X" } else { "o" }), gap)
    };
    slide.says(format!("The star is {}.", mix(option(&slide, "magic"), ", ")));
    slide.says(format!("“Which square is {}?” It is d1.", mix("d1", " ")));
    slide.says(format!("“Which is {}?” It is a4,", mix("a4", " ")));
}

#[test]
fn the_counts_that_are_wrong() {
    let slide = slide("wrong-counts");
    let board = board(option(&slide, "coins"));
    let sent = board.encode(square(&board, option(&slide, "magic"))).unwrap();
    let wrong = board.shape().patterns().filter(|it| it.marks(sent.flip())).map(|it| it.number());
    slide.says(format!("Patterns {} have the wrong counts.", listed(wrong, "and")));
    slide.says(format!("mark=square:{0} | Only {0} is", sent.flip()));
    assert_eq!(*sent.board(), self::board("HTTT/THHH/HTTH/HHTT"));
}

#[test]
fn the_rules_in_the_notes_work() {
    for rule in ["ooXX/ooXX oXoX/oXoX oooo/XXXX", "oXoX/XoXo ooXX/XXoo oXXo/XooX"] {
        slide("invent").says(rule);
        assert!(Rule::parse(rule, Sides::any()).is_ok(), "{rule}");
    }
}
