use plainsight_core::{
    board::{Board, Shape, Sides},
    hamming::{Block, Status},
};

use crate::{Lesson, joined, listed};

fn scratched(squares: &[&str]) -> Block {
    let mut block = Block::parse_data("1011").unwrap();
    for name in squares {
        block.flip(block.board().shape().parse_square(name).unwrap()).unwrap();
    }
    block
}

fn counts(board: &Board) -> Vec<usize> {
    board.decode(board.shape().patterns()).iter().map(|step| step.heads()).collect()
}

fn digits(bits: &[bool]) -> String {
    joined(bits.iter().map(|&bit| u8::from(bit)), "")
}

#[test]
fn the_scratch_in_meet_me() {
    let (lesson, mut block) = (Lesson::read("hamming"), Block::carrying(b"Meet me").unwrap());
    block.flip(Shape::CHESS.parse_square("d5").unwrap()).unwrap();
    assert_eq!(block.data(), Block::carrying(b"Meat me").unwrap().data());
    lesson.says(format!("That takes {} bits", 3 * 8 * "Meet me".len()));
    lesson.says(format!("This board has only {}.", block.bits().count()));
}

#[test]
fn the_block_of_eight_is_made() {
    let (lesson, block) = (Lesson::read("hamming"), scratched(&[]));
    let (shape, bits) = (block.board().shape(), Vec::from_iter(block.bits().map(u8::from)));
    for (pattern, count) in shape.patterns().zip(counts(block.board())) {
        let (check, bit) = (shape.square(pattern.weight()).unwrap(), bits[pattern.weight()]);
        let (so_far, parity) = (count - usize::from(bit), ["even", "odd"][usize::from(bit)]);
        lesson.says(format!(
            "| {} | {so_far}, which is {parity} | {check} is {bit} |",
            pattern.number()
        ));
    }
    lesson.says(format!(
        "There are {} ones so far, so the corner is {}.",
        bits[1..].iter().sum::<u8>(),
        bits[0]
    ));
}

#[test]
fn one_scratch_two_and_three() {
    let lesson = Lesson::read("hamming");
    let [one, two, three] = [&["b1"][..], &["b1", "d2"], &["b1", "d2", "c2"]].map(scratched);
    lesson.says(format!("His counts are {},", listed(counts(one.board()), "and")));
    lesson.says(format!(
        "flips {} back, and reads {}.",
        one.board().named(),
        digits(&one.decode().unwrap())
    ));

    assert_eq!(two.status(), Status::Double);
    lesson.says(format!(
        "The counts are {}, and they name {},",
        listed(counts(two.board()), "and"),
        two.board().named()
    ));
    lesson.says(format!("Here the total is {}.", two.board().heads().count()));

    lesson.says(format!("The counts name {}, exactly as if", three.board().named()));
    lesson.says(format!("happily reads {}.", digits(&three.decode().unwrap())));
}

#[test]
fn the_sizes_of_blocks() {
    let lesson = Lesson::read("hamming");
    let checks = |size: usize| size - Block::new(&vec![false; size]).unwrap().data().len();
    for size in [8, 16, 64, 256] {
        lesson.says(format!("| {size} | {} | {} |", checks(size), size - checks(size)));
    }
    let (size, stored) = (Block::carrying(&[0; 8]).unwrap().bits().count(), 64 + checks(128));
    lesson.says(format!("are stored with {} [check bits]", checks(size)));
    lesson.says(format!(
        "which makes {stored}. That is a board of {size} squares, with {} of them",
        size - stored
    ));

    let shape = Shape::new(4, 4).unwrap();
    let squares = Vec::from_iter(shape.patterns().map(|it| shape.square(it.weight()).unwrap()));
    lesson.says(format!(
        "Pattern 1 is looked after by {}, pattern 2 by {}, pattern 3 by {}, and pattern 4 by {}.",
        squares[0], squares[1], squares[2], squares[3]
    ));
}

#[test]
fn two_bits_in_four_pixels() {
    let lesson = Lesson::read("hamming");
    let coins = |blues: [u8; 4]| joined(blues.map(|it| if it % 2 == 1 { 'H' } else { 'T' }), " ");
    let board = |blues| Board::parse(&coins(blues), Sides::any().rows(1)).unwrap();
    let (blues, changed) = ([141, 96, 87, 203], [141, 96, 87, 202]);
    lesson.says(format!("blue {} coin {}", joined(blues, " "), coins(blues)));
    let (before, after) = (board(blues), board(changed));
    lesson.says(format!(
        "The counts are {}, so these pixels say {:02b}.",
        listed(counts(&before), "and"),
        before.named().number()
    ));
    lesson.says(format!("you want them to say {:02b}.", after.named().number()));
    lesson.says(format!(
        "So change its {} to {}. Now the counts are {}.",
        blues[3],
        changed[3],
        listed(counts(&after), "and")
    ));
}
