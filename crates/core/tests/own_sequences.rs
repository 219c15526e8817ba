//! Sequences from elsewhere: checking them, scanning bits with them, and finding a crash in one.

use plainsight_core::{
    Cause,
    debruijn::{
        Alphabet, BitScan, Candidate, Cyclic, Endian, Ending, Method, Scan, ScanStep, Sequence,
    },
};
use proptest::prelude::*;

fn words(k: usize, n: usize) -> impl Iterator<Item = Vec<u8>> {
    let digits =
        move |it: usize| (0..n as u32).rev().map(|at| (it / k.pow(at) % k) as u8).collect();
    (0..k.pow(n as u32)).map(digits)
}

#[test]
fn every_short_sequence_is_judged_as_a_search_judges_it() {
    for (k, longest) in [(2, 12), (3, 9)] {
        for symbols in (1..=longest).flat_map(|length| words(k, length)) {
            let it = Candidate::new(Alphabet::digits(k), None, symbols.clone()).unwrap();
            let (n, length) = (it.n(), symbols.len());
            let count = if length == k.pow(n as u32) + n - 1 { length + 1 - n } else { length };
            let window = |at| Vec::from_iter((at..at + n).map(|i| symbols[i % length]));
            let seen = Vec::from_iter((0..count).map(window));
            let second = (0..count).find(|&at| seen[..at].contains(&seen[at]));
            let missing = words(k, n).find(|word| !seen.contains(word));
            assert_eq!(it.is_de_bruijn(), second.is_none() && missing.is_none());
            assert_eq!((it.repeat().map(|it| it.second), it.missing()), (second, missing));
            if let Some(repeat) = it.repeat() {
                assert_eq!(
                    it.positions(&repeat.window).unwrap()[..2],
                    [repeat.first, repeat.second]
                );
                assert_eq!(seen[repeat.first], seen[repeat.second]);
            }
            assert!(it.ending() != Ending::Open || second.is_some());
        }
    }
}

#[test]
fn k_and_n_are_found_with_or_without_the_wraparound() {
    for (k, n) in [(2, 1), (2, 2), (2, 3), (2, 10), (3, 2), (4, 3), (10, 4), (12, 2), (36, 1)] {
        let symbols = Sequence::new(k, n, Method::PreferLargest).unwrap().symbols().unwrap();
        let wrapped = [&symbols[..], &symbols[..n as usize - 1]].concat();
        let write = |it| Alphabet::digits(k as usize).write(it);
        for text in [write(&symbols), write(&wrapped), format!("{wrapped:?}")] {
            let it: Candidate = text.parse().unwrap();
            assert_eq!((it.k() as u64, it.n() as u64, it.cycle().symbols()), (k, n, &symbols[..]));
            assert!(it.is_de_bruijn());
            assert_eq!(it.positions(&it.window(1)), Ok(vec![1]));
        }
    }
}

#[test]
fn sequences_as_people_paste_them() {
    for text in [
        "0001 0111",
        "0,0,0,1,0,1,1,1",
        "0b0001_0111",
        "0x17",
        "8'h17",
        "B(2, 3) = 00010111",
        "Sequence\r\n0001\r\n\r\n0111\r\n",
        "\"aaababbb\"",
        "👍🏽👍🏽👍🏽👍🏿👍🏽👍🏿👍🏿👍🏿",
        "０００１０１１１",
    ] {
        assert_eq!(
            text.parse::<Candidate>().unwrap().cycle().symbols(),
            [0, 0, 0, 1, 0, 1, 1, 1],
            "{text}"
        );
    }
    let short: Candidate = "0x77CB531".parse().unwrap();
    assert_eq!((short.n(), short.bit_scan()), (5, "0x077CB531".parse().ok()));
    let maximal: Candidate = "000100110101111".parse().unwrap();
    assert_eq!((maximal.repeat(), maximal.missing()), (None, Some(vec![0; 4])));
    let refusal = |text: &str| text.parse::<Candidate>().unwrap_err().reason().clone();
    assert_eq!((refusal("aaaa"), refusal(" ")), (Cause::SequenceOfOneLetter, Cause::EmptyCycle));
    assert_eq!(refusal(&"01".repeat(50_001)), Cause::SequenceTooLong { limit: 100_000 });
}

#[test]
fn published_constants_give_their_published_tables() {
    for (text, scan, start) in [
        ("0x077CB531U", Scan::Lowest, [0, 1, 28, 2, 29, 14, 24, 3]),
        ("0x03f79d71b4cb0a89ULL", Scan::Lowest, [0, 1, 48, 2, 57, 49, 28, 3]),
        ("0x03F79D71B4CB0A89", Scan::Highest, [0, 47, 1, 56, 48, 27, 2, 60]),
        ("0x03F79D71B4CB0A89", Scan::LowestSmeared, [0, 47, 1, 56, 48, 27, 2, 60]),
        ("0x07C4ACDD", Scan::Highest, [0, 9, 1, 10, 13, 21, 2, 29]),
        ("0x07EDD5E59A4E28C2", Scan::HighestIsolated, [63, 0, 58, 1, 59, 47, 53, 2]),
        ("0x03f6eaf2cd271461", Scan::Highest, [0, 58, 1, 59, 47, 53, 2, 60]),
    ] {
        assert_eq!(
            text.parse::<BitScan>().unwrap().table(scan).unwrap()[..8],
            start.map(Some),
            "{text}"
        );
    }
    let error = "0x077CB531".parse::<BitScan>().unwrap().table(Scan::Highest).unwrap_err();
    assert!(matches!(error.reason(), Cause::BitScanCollision { .. }));

    // Harley's constant is a de Bruijn sequence, but for the highest bit it needs 64 entries.
    let harley: Candidate = "0x06EB14F9".parse().unwrap();
    let larger = harley.bit_scan().unwrap().with_larger_table(Scan::Highest).unwrap();
    assert!(harley.is_de_bruijn());
    assert_eq!(larger.table(Scan::Highest).unwrap()[..4], [None, Some(0), None, Some(15)]);

    // Seal's is not one, and needs 64 entries even for the lowest bit.
    let seal: Candidate = "0x0450FBAF".parse().unwrap();
    assert!(
        !seal.is_de_bruijn() && seal.bit_scan().unwrap().with_larger_table(Scan::Lowest).is_some()
    );
}

#[test]
fn every_scan_of_a_byte_is_what_the_code_would_compute() {
    for (constant, &scan) in
        (0..=u8::MAX).flat_map(|it| Scan::ALL.iter().map(move |scan| (it, scan)))
    {
        let trick = BitScan::new(constant.into(), 8).unwrap();
        let mut works = true;
        for v in 1..=u8::MAX {
            let smeared = [1, 2, 4].iter().fold(v, |v, by| v | v >> by);
            let (factor, bit) = match scan {
                Scan::Lowest => (v & v.wrapping_neg(), v.trailing_zeros()),
                Scan::LowestSmeared => (v ^ (v - 1), v.trailing_zeros()),
                Scan::Highest => (smeared, v.ilog2()),
                _ => (smeared - (smeared >> 1), v.ilog2()),
            };
            let (product, steps) =
                (factor.wrapping_mul(constant), trick.steps(scan, v.into()).unwrap());
            let [.., multiply, shift, ScanStep::LookUp { bits, .. }] = &steps[..] else { panic!() };
            assert_eq!(
                multiply,
                &ScanStep::Multiply { factor: factor.into(), product: product.into() }
            );
            assert_eq!(shift, &ScanStep::Shift { by: 5, index: (product >> 5).into() });
            assert!(bits.contains(&bit));
            works &= bits.len() == 1;
        }
        assert_eq!(trick.table(scan).is_ok(), works);
        assert!(trick.steps(scan, 0).is_err() && trick.steps(scan, 256).is_err());
    }
}

fn find(n: u64, text: &str) -> Result<u128, Cause> {
    let pattern = Cyclic::new("a-z".parse().unwrap(), n).unwrap();
    let found = pattern.read(text, Endian::Little).and_then(|it| pattern.find(&it));
    found.map_err(|error| error.reason().clone())
}

#[test]
fn every_value_is_where_a_search_of_the_text_finds_it() {
    let pattern = Cyclic::new("wxyz".parse().unwrap(), 4).unwrap();
    let text = pattern.text(256).unwrap();
    for word in words(4, 4).map(|it| pattern.alphabet().write(&it)) {
        let bytes = word.as_bytes().try_into().unwrap();
        for (given, endian) in [
            (word.clone(), Endian::Little),
            (format!("{:#x}", u32::from_le_bytes(bytes)), Endian::Little),
            (u32::from_be_bytes(bytes).to_string(), Endian::Big),
        ] {
            let found = pattern.find(&pattern.read(&given, endian).unwrap());
            assert_eq!(found.ok(), text.find(&word).map(|it| it as u128), "{given}");
        }
    }
    assert_eq!(pattern.excerpt(250, 20).unwrap(), text[250..]);
    assert_eq!(pattern.text(257).unwrap_err().reason(), &Cause::PatternRunsOut { most: 256 });
}

#[test]
fn values_as_debuggers_print_them() {
    for text in [
        "gaaa",
        " b'gaaa'\n",
        "0x61616167",
        "0X61616167",
        "0x0000000061616167",
        "1633771879",
        "0x61616167 in ?? ()",
        "eip            0x61616167          0x61616167",
        "$1 = 1633771879",
        "$97 = (void (*)()) 0x61616167",
        "0xffffd0ac:\t0x61616167",
        "0xffffd0ac:\t\"gaaa\"",
        "*EIP  0x61616167 ('gaaa')",
        "frame #0: 0x61616167",
        "EXC_BAD_ACCESS (code=1, address=0x61616167)",
        "eip=61616167 esp=0019ff30 ebp=00000000",
        "61616167",
        "0n1633771879",
        "61616167h",
        "Evaluate expression: 1633771879 = 61616167",
    ] {
        assert_eq!(find(4, text), Ok(24), "{text}");
    }
    for text in ["rip = 0x6161616161616166", "61616161`61616166", "(long) $0 = 7016996765293437286"]
    {
        assert_eq!(find(8, text), Ok(40), "{text}");
    }
}

#[test]
fn a_value_that_has_no_offset_says_why() {
    let width = |width, n| Err(Cause::ValueOfAnotherWidth { width, n });
    assert_eq!(find(4, "0x6161616161616166"), width(8, 4));
    assert_eq!(find(8, "0x61616167"), width(4, 8));
    assert_eq!(find(4, "gaa"), width(3, 4));
    let stranger = |it: &str| Err(Cause::ValueNotInPattern { stranger: it.into() });
    assert_eq!(find(4, "0x41414141 in main () at main.c:97"), stranger("0x41"));
    assert_eq!(find(4, "0x00616167"), stranger("0x00"));
    assert_eq!(find(4, "gaAa"), stranger("“A”"));
    assert_eq!(find(4, "zzaa"), Err(Cause::ValuePastPattern { letters: "zzaa".into() }));
    assert_eq!(find(4, "ebp=61616166 eip=61616167"), Err(Cause::SeveralValues));
    assert_eq!(find(4, " "), Err(Cause::NoValue));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_causes_a_panic(texts in prop::collection::vec("[016abxnh$'`,:=\n \\[\\]é]{0,20}|\\PC{0,12}", 20)) {
        for text in texts {
            if let Ok(it) = text.parse::<Candidate>() {
                prop_assert_eq!(it.is_de_bruijn(), it.repeat().is_none() && it.missing().is_none());
            }
            if let Ok(it) = text.parse::<BitScan>() {
                prop_assert_eq!(it.to_string().parse(), Ok(it));
            }
            prop_assert!(find(2, &text).ok().is_none_or(|offset| offset < 675));
        }
    }
}
