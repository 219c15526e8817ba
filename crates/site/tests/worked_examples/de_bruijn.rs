use plainsight_core::{
    debruijn::{
        Alphabet, Candidate, Cycle, Cyclic, Endian, Heading, Lock, Method, Reason, Repeat, Scan,
        ScanStep, Sequence, is_necklace, spare_loop,
    },
    parse::grouped,
};

use crate::{Lesson, joined};

/// An alphabet's Granddaddy, read and written as the lesson spells it.
struct Ring {
    alphabet: Alphabet,
    sequence: Sequence,
}

impl Ring {
    fn new(alphabet: &str, n: u64) -> Self {
        let lock = Lock::new(alphabet.parse().unwrap(), n).unwrap();
        Self { alphabet: lock.alphabet().clone(), sequence: lock.sequence() }
    }

    fn read(&self, word: &str) -> Vec<u8> {
        self.alphabet.read(word).unwrap()
    }

    fn symbols(&self) -> String {
        self.alphabet.write(&self.sequence.symbols().unwrap())
    }

    fn position(&self, word: &str) -> u128 {
        self.sequence.rank(&self.read(word)).unwrap()
    }

    /// The prefix that is looked up, where it starts, and how far from there the word is.
    fn lookup(&self, word: &str) -> (String, u128, isize) {
        let lookup = self.sequence.lookup(&self.read(word)).unwrap().unwrap();
        (self.alphabet.write(&lookup.prefix), lookup.start, lookup.shift)
    }

    /// Each necklace, with its block.
    fn blocks(&self) -> Vec<(String, String)> {
        let necklace = |at| self.alphabet.write(&self.sequence.block_at(at).unwrap().unwrap());
        let places: Vec<_> =
            (0..).zip(self.symbols().chars()).map(|(at, it)| (necklace(at), it)).collect();
        let block =
            |run: &[(String, char)]| (run[0].0.clone(), run.iter().map(|it| it.1).collect());
        places.chunk_by(|a, b| a.0 == b.0).map(block).collect()
    }
}

#[test]
fn the_locks() {
    let lesson = Lesson::read("de-bruijn");
    let keys = |alphabet: &str, n| Lock::new(alphabet.parse().unwrap(), n).unwrap().keys().unwrap();
    let (large, small) = (keys("0-9", 4), keys("01", 2));
    lesson.says(format!("will finish in {} presses.", grouped(large.len() as u128)));
    lesson.says(format!("after 8 presses he has tried {}.", large[..8].windows(4).count()));
    lesson.says(format!("for our typist is {}.", joined(&large[large.len() - 4..], "")));
    let codes = small.windows(2).map(|code| joined(code, " "));
    lesson.says(format!("keys {} {}", joined(&small, " "), joined(codes, " ")));
    lesson.says(format!("So {} is a de Bruijn sequence", Ring::new("01", 2).symbols()));
    let blocks = Ring::new("0-9", 4).blocks().into_iter().take(4).map(|it| it.1);
    lesson.says(format!("His blocks begin {}.", joined(blocks, ", ")));
}

#[test]
fn the_splice() {
    let (lesson, walk) = (Lesson::read("de-bruijn"), [0, 0, 0, 1, 1, 1, 0, 0]);
    lesson.says(format!("It types {},", joined(walk, " ")));
    let spare = spare_loop(2, 3, &walk).unwrap().unwrap();
    lesson.says(format!("Here that is {}.", joined(&walk[spare.at - 2..spare.at], "")));
    lesson.says(format!("Its keys are {}.", joined(&spare.symbols, " ")));
    let spliced = [&walk[..spare.at], &spare.symbols, &walk[spare.at..]].concat();
    lesson.says(format!("The result is {}.", joined(&spliced, "")));
    lesson.says(format!("you have the ring {}.", joined(&spliced[..8], "")));
    assert_eq!(spare_loop(2, 3, &spliced), Ok(None));
}

#[test]
fn the_necklaces_of_four() {
    let (lesson, ring) = (Lesson::read("de-bruijn"), Ring::new("01", 4));
    let family = |(necklace, block): (String, String)| {
        joined((0..block.len()).map(|by| format!("{}{}", &necklace[by..], &necklace[..by])), " ")
    };
    lesson.says(format!(
        "its other rotations {}",
        joined(ring.blocks().into_iter().map(family), " ")
    ));
    for (necklace, block) in ring.blocks().iter().filter(|it| it.0 != it.1) {
        lesson.says(format!("{necklace} becomes {block}"));
    }
    lesson.says(format!("They make {},", ring.symbols()));
    lesson
        .says(format!("{} = 16 symbols", joined(ring.blocks().iter().map(|it| it.1.len()), " + ")));

    let window = ring.read("0110");
    let Ok(Reason::Necklace { word, passes: true }) = ring.sequence.reason(&window) else {
        panic!("the test should pass");
    };
    lesson.says(format!("step 2 gives {}. That is a necklace,", joined(word, "")));
    lesson.says(format!("The next window is 110{}.", ring.sequence.next(&window).unwrap()));
}

#[test]
fn windows_among_sixteen_symbols() {
    let (lesson, ring) = (Lesson::read("de-bruijn"), Ring::new("01", 4));
    let (necklace, start, shift) = ring.lookup("0110");
    lesson.says(format!("the block {necklace} starts at position {start}."));
    lesson.says(format!("0110 is at position {start} + {shift} = {}.", ring.position("0110")));

    let (rest, start, shift) = ring.lookup("1101");
    assert!(is_necklace(&ring.read("0111")));
    lesson.says(format!("begins with {rest} is 0101, and its block starts at {start}."));
    lesson.says(format!("1101 is at position {start} − {} = {}.", -shift, ring.position("1101")));

    let (rest, start, shift) = ring.lookup("1100");
    lesson.says(format!("begins with {rest} is 0000, at position {start}."));
    lesson.says(format!("16 − {} = {}.", -shift, ring.position("1100")));
    lesson.says(format!("before position 0, at {}.", ring.position("1111")));
}

#[test]
fn the_quick_way_on_longer_rings() {
    let (lesson, ring) = (Lesson::read("de-bruijn"), Ring::new("01", 5));
    let line = |(necklace, block): (String, String)| {
        format!("{necklace} {block} {}", ring.position(&necklace))
    };
    lesson.says(format!("starts at {}", joined(ring.blocks().into_iter().take(4).map(line), " ")));
    let (necklace, start, shift) = ring.lookup("10100");
    lesson.says(format!("Its necklace is {necklace}, which rotates"));
    lesson.says(format!("the position is {start} + {shift} = {}.", ring.position("10100")));
    let (rest, start, shift) = ring.lookup("11001");
    lesson.says(format!("Taking the 1s off leaves {rest},"));
    lesson.says(format!("the position is {start} − {} = {}.", -shift, ring.position("11001")));

    let ring = Ring::new("ABC", 2);
    let (rest, start, shift) = ring.lookup("CB");
    lesson.says(format!("Taking the C off leaves {rest}."));
    lesson.says(format!("CB is at {start} − {} = {}.", -shift, ring.position("CB")));
}

#[test]
fn the_quick_way_finds_every_window_of_up_to_eight_bits() {
    for n in 2..=8 {
        let ring = Ring::new("01", n as u64);
        let (blocks, twice) = (ring.blocks(), ring.symbols().repeat(2));
        let start = |prefix: &str| -> usize {
            blocks.iter().take_while(|it| !it.0.starts_with(prefix)).map(|it| it.1.len()).sum()
        };
        let rotated = |word: &str, by: usize| format!("{}{}", &word[by..], &word[..by]);
        for position in 0..1 << n {
            let window = &twice[position..][..n];
            let ones = n - window.trim_start_matches('1').len();
            let found = if ones > 0 && is_necklace(&ring.read(&rotated(window, ones))) {
                (start(&window[ones..]) + (1 << n) - ones) % (1 << n)
            } else {
                let necklace = (0..n).map(|by| rotated(window, by)).min().unwrap();
                start(&necklace) + (0..n).find(|&by| rotated(&necklace, by) == window).unwrap()
            };
            assert_eq!(found, position, "{window}");
        }
    }
}

#[test]
fn a_word_among_billions() {
    let (lesson, ring) = (Lesson::read("de-bruijn"), Ring::new("a-z", 8));
    lesson.says(format!("has {} letters,", grouped(ring.sequence.length().unwrap())));
    let (necklace, _, shift) = ring.lookup("sequence");
    lesson.says(format!("Its necklace is “{necklace}”, and it takes {shift} rotations"));
    let start = ring.sequence.start_of(&ring.read("c")).unwrap().unwrap();
    assert_eq!(start, 26_u128.pow(8) - 24_u128.pow(8));
    lesson.says(format!("which is {}.", grouped(start)));
    lesson.says(format!("The word is at position {}.", grouped(ring.position("sequence"))));
}

#[test]
fn three_letters_by_hand() {
    let (lesson, ring) = (Lesson::read("de-bruijn"), Ring::new("ABC", 2));
    let (necklaces, blocks): (Vec<_>, Vec<_>) = ring.blocks().into_iter().unzip();
    let start = |it: &String| ring.sequence.start_of(&ring.read(it)).unwrap().unwrap();
    lesson.says(format!(
        "necklace {} block {} starts at {}",
        necklaces.join(" "),
        blocks.join(" "),
        joined(necklaces.iter().map(start), " ")
    ));
    lesson.says(format!("The ring is {},", ring.symbols()));
    lesson.says(format!("symbol {}", joined(ring.symbols().chars(), " ")));
    for word in ["BA", "CA"] {
        lesson.says(format!("The window {word} is at position {}", ring.position(word)));
    }
    let (necklace, start, shift) = ring.lookup("BA");
    lesson.says(format!("BA is {shift} rotation of {necklace}, whose block starts at {start},"));
    lesson.says(format!("27 words and {} necklaces.", Ring::new("ABC", 3).blocks().len()));
}

#[test]
fn the_other_rings() {
    let lesson = Lesson::read("de-bruijn");
    let greedy = Sequence::new(2, 3, Method::PreferLargest).unwrap();
    let mut typed = vec![0; 3];
    for at in 0..7 {
        typed.push(greedy.next(&typed[at..]).unwrap());
    }
    let (typed, ring) = (joined(&typed, ""), joined(&typed[..8], ""));
    lesson.says(format!("That gives {typed}, so the ring is {ring}."));
    let backwards: String = Ring::new("01", 3).symbols().chars().rev().collect();
    assert!(backwards.repeat(2).contains(&ring));

    for n in 2..=6 {
        let (length, rings) = (1 << n, 1_u128 << ((1 << (n - 1)) - n));
        lesson.says(format!("| {n} | {length} | {} |", grouped(rings)));
        // The formula is checked by trying every row that starts with n zeros.
        if n <= 4 {
            let is_de_bruijn = |bits: &u32| {
                let symbols = (0..length).rev().map(|at| (bits >> at & 1) as u8).collect();
                Cycle::new(2, n, symbols).unwrap().decoder(&[Heading::Forward]).is_ok()
            };
            assert_eq!((0..1 << (length - n)).filter(is_de_bruijn).count() as u128, rings);
        }
    }
}

#[test]
fn a_ring_that_is_checked() {
    let (lesson, ring) = (Lesson::read("de-bruijn"), "00011011".parse::<Candidate>().unwrap());
    let Repeat { window, first, second } = ring.repeat().unwrap();
    let window = joined(window, "");
    lesson.says(format!("{window} comes at position {first} and again at {second}."));
    lesson.says(format!("Here {} never comes.", joined(ring.missing().unwrap(), "")));
    let is_mended = |at: usize| {
        let mut symbols = ring.cycle().symbols().to_vec();
        symbols.swap(at, at + 1);
        joined(symbols, "").parse::<Candidate>().unwrap().is_de_bruijn()
    };
    assert!((0..7).any(is_mended));
    let [short, long] = ["0011", "00110"].map(|it| it.parse::<Candidate>().unwrap());
    assert_eq!(short.cycle(), long.cycle());
}

#[test]
fn the_bit_scans() {
    let lesson = Lesson::read("de-bruijn");
    let ring = |text: &str| text.parse::<Candidate>().unwrap();
    let constant = |text| ring(text).bit_scan().unwrap();
    for step in constant("00010111").steps(Scan::Lowest, 0b0101_1000).unwrap() {
        lesson.says(match step {
            ScanStep::Isolate { to, .. } => format!("It leaves {to:08b}, which is {to}."),
            ScanStep::Multiply { product, .. } => format!("which leaves {product:08b}."),
            ScanStep::Shift { index, .. } => format!("They are {index:03b}, which is {index}."),
            ScanStep::LookUp { index, bits } => {
                format!("entry {index} in a table that was made beforehand. It holds {}.", bits[0])
            }
            _ => panic!("the lowest bit takes no {step:?}"),
        });
    }
    let position = ring("00010111").positions(&[1, 0, 1]).unwrap()[0];
    lesson.says(format!("101 is at position {position}."));
    let steps = constant("00010111").steps(Scan::Highest, 0b0101_1000).unwrap();
    let ScanStep::Smear { from, to } = steps[0] else { panic!("it should be smeared first") };
    lesson.says(format!("so that {from:08b} becomes {to:08b},"));

    let works = |text| [Scan::Lowest, Scan::Highest].map(|it| constant(text).table(it).is_ok());
    assert!(ring("0x077CB531").is_de_bruijn() && ring("0x077CB531").n() == 5);
    assert_eq!([works("0x077CB531"), works("0x07C4ACDD")], [[true, false], [true, true]]);
    let larger = constant("0x06EB14F9").with_larger_table(Scan::Highest).unwrap();
    lesson.says(format!("{larger} needs {} entries.", larger.entries(Scan::Highest).len()));
    assert!(constant("0x0450FBAF").with_larger_table(Scan::Lowest).is_some());
    assert!(!ring("0x0450FBAF").is_de_bruijn());
}

#[test]
fn the_crash() {
    let lesson = Lesson::read("de-bruijn");
    let pattern = Cyclic::new("a-z".parse().unwrap(), 4).unwrap();
    lesson.says(pattern.text(32).unwrap());
    let [turned, unturned] =
        [Endian::Little, Endian::Big].map(|endian| pattern.read("0x61616167", endian).unwrap());
    let [right, wrong] = [&turned, &unturned].map(|value| pattern.find(value).unwrap());
    lesson.says(format!("as you typed them: {}.", turned.letters()));
    lesson.says(format!("only once, at position {right},"));
    lesson.says(format!("So {right} letters went by"));
    lesson.says(format!("found {} at {wrong}, and been three places out.", unturned.letters()));
    assert_eq!(right - wrong, 3);
}
