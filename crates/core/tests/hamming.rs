//! The Hamming code, against its definition as a matrix of checks.

use plainsight_core::{
    Cause, ErrorKind,
    board::{Board, Coin, Shape, Square},
    hamming::{Block, Status},
};

/// Every piece of data for the two small blocks, and seeded ones for the others.
fn samples() -> impl Iterator<Item = Vec<bool>> {
    let all = |length: u32| {
        (0..1u32 << length).map(move |it| (0..length).map(|bit| it >> bit & 1 == 1).collect())
    };
    let seeded = |length| {
        (0..20).map(move |seed| {
            let board = Board::seeded(Shape::CHESS, seed);
            let is_heads = |square| board.coin(square) == Some(Coin::Heads);
            Shape::CHESS.squares().take(length).map(is_heads).collect()
        })
    };
    all(4).chain(all(11)).chain(seeded(26)).chain(seeded(57))
}

fn with_flips(block: &Block, squares: &[Square]) -> Block {
    let mut block = block.clone();
    for &square in squares {
        block.flip(square).unwrap();
    }
    block
}

#[test]
fn the_worked_examples() {
    for (data, bits) in [("1011", "00110011"), ("00110001110", "0010101110001110")] {
        assert_eq!(Block::parse_data(data).unwrap().to_string(), bits);
    }
}

#[test]
fn a_block_holds_its_data_in_order_and_passes_every_check() {
    for data in samples() {
        let bits: Vec<_> = Block::encode(&data).unwrap().bits().collect();
        let ones = |mask: usize| (0..bits.len()).filter(|&i| bits[i] && i & mask == mask).count();
        assert_eq!(ones(0) % 2, 0);
        assert!((0..bits.len().ilog2()).all(|bit| ones(1 << bit) % 2 == 0));
        let carried = (0..bits.len()).filter(|i| i.count_ones() > 1).map(|i| bits[i]);
        assert!(carried.eq(data));
    }
}

#[test]
fn every_single_error_is_corrected_and_every_double_is_noticed() {
    for data in samples() {
        let block = Block::encode(&data).unwrap();
        assert_eq!((block.status(), block.decode()), (Status::Clean, Some(data.clone())));
        let squares: Vec<_> = block.board().shape().squares().collect();
        for (index, &first) in squares.iter().enumerate() {
            let once = with_flips(&block, &[first]);
            assert_eq!(once.status(), Status::Corrected(first));
            assert_eq!(once.decode().as_ref(), Some(&data));
            for &second in &squares[..index] {
                let twice = with_flips(&once, &[second]);
                assert_eq!((twice.status(), twice.decode()), (Status::Double, None));
            }
        }
    }
}

#[test]
fn three_errors_are_mistaken_for_one() {
    let block = Block::parse_data("00110001110").unwrap();
    let square = |number| block.board().shape().square(number).unwrap();
    let thrice = with_flips(&block, &[3, 5, 9].map(square));
    assert_eq!(thrice.status(), Status::Corrected(square(15)));
    assert_ne!(thrice.decode(), block.decode());
}

#[test]
fn bits_may_be_written_as_people_write_them() {
    for text in ["0011 0011", "0011/0011", "0,0,1,1\n0,0,1,1\n", "[0, 0, 1, 1, 0, 0, 1, 1]"] {
        assert_eq!(text.parse(), Block::parse_data("1011"), "{text}");
    }
}

#[test]
fn a_wrong_length_or_character_is_named() {
    let cause =
        |result: Result<Block, plainsight_core::Error>| result.unwrap_err().reason().clone();
    assert_eq!(cause(Block::parse_data("10110")), Cause::DataFillsNoBlock { count: 5, next: 11 });
    assert_eq!(cause(Block::parse_data("")), Cause::DataFillsNoBlock { count: 0, next: 4 });
    assert_eq!(cause("0011001".parse()), Cause::WrongBlockLength { count: 7 });
    assert_eq!(cause("0011".parse()), Cause::WrongBlockLength { count: 4 });
    assert_eq!(cause(Block::parse_data("1021")), Cause::NotABit { position: 3, character: '2' });
    let long = "0".repeat(1 << 21);
    for refusal in [Block::parse_data(&long), long.parse()] {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn bytes_go_into_the_smallest_block_that_has_room() {
    assert_eq!(Block::carrying(b"1"), Block::parse_data("00110001 000"));
    for (bytes, size) in [(0, 8), (1, 16), (2, 32), (3, 32), (4, 64), (7, 64), (8, 128), (30, 256)]
    {
        let block = Block::carrying(&vec![0xFF; bytes]).unwrap();
        assert_eq!(block.bits().count(), size);
        assert_eq!(block.data().iter().take_while(|&&bit| bit).count(), 8 * bytes);
    }
    assert!(Block::carrying(&vec![0; 1 << 17]).is_err());
}
