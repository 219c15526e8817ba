//! Hiding a message in a picture, checked against counting the patterns by hand.

use plainsight_core::hamming::hiding::{self, Pixels, sample};
use proptest::{collection::vec, prelude::*};

/// The six bits that a block spells, from the parity of each stripe of rows and of columns.
fn spelt(values: &[u8], width: usize, block: usize) -> String {
    let (left, top) = (block % (width / 8) * 8, block / (width / 8) * 8);
    let parity = |is_on_x: &dyn Fn(usize, usize) -> bool| {
        let squares = (0..8).flat_map(|row| (0..8).map(move |col| (row, col)));
        let on_x = squares.filter(|&(row, col)| is_on_x(row, col));
        let heads = on_x.filter(|(row, col)| values[(top + row) * width + left + col] % 2 == 1);
        (heads.count() % 2).to_string()
    };
    let rows = [4, 2, 1].map(|stripe| parity(&|row, _| row / stripe % 2 == 1));
    let cols = [4, 2, 1].map(|stripe| parity(&|_, col| col / stripe % 2 == 1));
    rows.concat() + &cols.concat()
}

fn hidden(mut pixels: Pixels, message: &str) -> Pixels {
    pixels.apply(&pixels.plan(message).unwrap());
    pixels
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1998),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_message_comes_back_and_changes_at_most_one_pixel_of_a_block_by_one_level(
        before in vec(any::<u8>(), 6000),
        width in 8..100_usize,
        message in "\\PC{0,6}",
    ) {
        let pixels = Pixels::new(before.clone(), width);
        let (plan, after) = (pixels.plan(&message).unwrap(), hidden(pixels.clone(), &message));
        prop_assert_eq!((pixels.read(), after.read()), (None, Some(message.clone())));

        let changed = Vec::from_iter((0..6000).filter(|&at| before[at] != after.values()[at]));
        let block_of = |at: &usize| (at / width / 8, at % width / 8);
        let blocks = std::collections::BTreeSet::from_iter(changed.iter().map(block_of));
        prop_assert_eq!((blocks.len(), plan.changes().count()), (changed.len(), changed.len()));
        prop_assert!(changed.iter().all(|&at| before[at].abs_diff(after.values()[at]) == 1));

        let bits = String::from_iter((0..plan.moves().len()).map(|it| spelt(after.values(), width, it)));
        let start = String::from_iter(message.bytes().chain([0xFF]).map(|it| format!("{it:08b}")));
        prop_assert!(bits.starts_with(&start));

        let plain = bits.bytes().take(8 * (message.len() + 4)).zip(&before);
        prop_assert_eq!(plan.plain_changes(), plain.filter(|(bit, value)| bit % 2 != *value % 2).count());
    }
}

/// The FNV-1a hash of “a” is E40C292C.
#[test]
fn the_format_of_saved_pictures_stays_the_same() {
    let pixels = hidden(Pixels::new(vec![0; 56 * 8], 56), "a");
    let bits = String::from_iter((0..7).map(|block| spelt(pixels.values(), 56, block)));
    assert_eq!(bits, format!("{:040b}00", 0x61_FF_0C_29_2C_u64));
}

#[test]
fn a_picture_holds_just_as_much_as_its_room() {
    for blocks in 0..40 {
        let pixels = Pixels::new(vec![255; 64 * blocks], 8);
        let room = hiding::room_in(blocks);
        let refusal = pixels.plan(&"x".repeat(room + 1)).unwrap_err();
        assert!(refusal.blocks == blocks && refusal.needed > blocks);
        if room > 0 {
            assert_eq!(hidden(pixels, &"x".repeat(room)).read(), Some("x".repeat(room)));
        }
    }
    for width in [0, 7, 1000] {
        let pixels = Pixels::new(vec![1; 900], width);
        assert_eq!((pixels.blocks(), pixels.read(), pixels.coins(0)), (0, None, None));
    }
}

#[test]
fn a_damaged_message_is_not_read_as_another() {
    let pixels = hidden(sample::blues(), "Hi");
    for block in 0..hiding::blocks_for(2) {
        // The top left pixel of a block is in no count.
        for &pixel in &pixels.block(block).unwrap()[1..] {
            let mut values = pixels.values().to_vec();
            values[pixel] ^= 1;
            assert_eq!(Pixels::new(values, sample::WIDTH).read(), None);
        }
    }
}

#[test]
fn a_new_message_replaces_an_old_one() {
    assert_eq!(sample::blues().read(), None);
    let twice = hidden(hidden(sample::blues(), "A long first message"), "Short");
    assert_eq!(twice.read().as_deref(), Some("Short"));
}
