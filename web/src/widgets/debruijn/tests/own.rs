//! The reader's own sequence.

use super::{Picture, of, place};

const FIELD: &str = "Your own sequence, or a hex constant";

fn verdict(attributes: &str) -> String {
    of(attributes).picture::<Picture>().finding.as_ref().unwrap().text.to_string()
}

#[test]
fn every_ring_of_eight_bits_is_judged_and_its_evidence_is_true() {
    let mut good = 0;
    for bits in 0..=u8::MAX {
        let twice = format!("{bits:08b}").repeat(2);
        let windows = Vec::from_iter((0..8).map(|at| &twice[at..at + 3]));
        let picture = of(&format!("sequence={bits:08b}")).picture::<Picture>();
        let is_good = (0..8).all(|word| windows.contains(&&*format!("{word:03b}")));
        assert_eq!(picture.finding.as_ref().unwrap().is_good, is_good, "{bits:08b}");
        good += usize::from(is_good);
        let Some(flaws) = &picture.flaws else { continue };
        let frames = &flaws.ring.as_ref().unwrap().frames;
        assert!(frames[0] < frames[1] && windows[frames[0]] == windows[frames[1]]);
        for it in &flaws.repeats {
            assert_eq!(flaws.alphabet.write(&it.symbols[it.window.clone()]), windows[frames[0]]);
        }
        assert!(!windows.contains(&&*flaws.alphabet.write(flaws.missing.as_ref().unwrap())));
    }
    assert_eq!(good, 16);
}

#[test]
fn the_verdict_gives_k_n_and_the_cause() {
    for (attributes, words) in [
        ("sequence=AACAGATCCGCTGGTT", "k = 4 and n = 2: each of the 16 words comes once."),
        ("sequence=0x077CB531", "k = 2 and n = 5: each"),
        ("sequence=0001 0111 00", "Its last 2 symbols only repeat its first"),
        ("sequence=0001011101", "its last 2 symbols differ from its first."),
        ("sequence=0010111", "That takes 8 symbols, and this has 7."),
        ("sequence=00010111; n=4", "That takes 16 symbols, and this has 8."),
        ("sequence=0011; k=3", "Not a de Bruijn sequence for k = 3"),
        ("sequence=0x0450FBAF", "Not a de Bruijn sequence for k = 2 and n = 5."),
    ] {
        assert!(verdict(attributes).contains(words), "{}", verdict(attributes));
    }
    for (attributes, narration) in [
        ("sequence=00011011", "011 comes at position 2, and again at 5. The word 010 never comes."),
        ("sequence=0010111", "No word comes twice. The word 000 never comes."),
        ("sequence=000010111", "000 comes at position 0, and again at 1. No word is missing."),
    ] {
        assert_eq!(of(attributes).narration(), narration);
    }
}

#[test]
fn a_good_one_is_walked_searched_and_drawn_on_the_graph() {
    let mut reader = of("");
    reader.enter(FIELD, "[1, 1, 0, 1, 0, 0, 0, 1, 1, 1]");
    assert_eq!(place(reader.go(2)), "010 at 2");
    let picture = reader.picture::<Picture>();
    assert_eq!(picture.stage.as_ref().unwrap().graph.as_ref().unwrap().walked, [6, 5, 2]);
    assert!(!reader.offers("Rule") && !reader.offers("Compare"));
    assert_eq!(place(reader.press("Find").enter("A window", "111")), "111 at 7");
    assert!(reader.narration().starts_with("111 is at position 7, and nowhere else."));
    assert_eq!(place(reader.enter("A position", "4")), "000 at 4");
    assert_eq!(reader.press("granddaddy").option("sequence"), "");
    assert_eq!(place(reader.enter("A window", "111")), "111 at 5");
}

#[test]
fn a_long_one_is_checked_and_searched() {
    let text = of("alphabet=a-z; n=3").state().reel.read(0, 17_576);
    let text = String::from_iter(text.iter().rev().map(|&it| char::from(b'a' + it)));
    assert_eq!(place(&of(&format!("sequence={text}; window=aaa"))), "aaa at 17573");
    let spoilt = of(&format!("sequence={}", text.replace("zzz", "zza")));
    assert!(spoilt.picture::<Picture>().flaws.as_ref().unwrap().ring.is_none());
    assert!(spoilt.narration().ends_with("never comes."));
}

#[test]
fn the_window_can_be_changed_and_changed_back() {
    let mut reader = of("sequence=aabb; mode=find");
    assert!(reader.enter("Window length, n", "3").narration().ends_with("aaa never comes."));
    assert_eq!(reader.enter("Window length, n", "2").option("sequence"), "aabb");
    assert!(reader.offers("Find"));
}

#[test]
fn a_question_is_about_it_and_its_link_does_not_tell() {
    let mut reader = of("sequence=0x1D; position=1; answer=ask");
    assert!(reader.link().get("sequence").is_none() && !reader.offers("Bit scan"));
    assert!(reader.guess("0").ends_with("read the symbol after it."));
    assert_eq!(reader.guess("1"), "Right.");
}

#[test]
fn what_cannot_be_checked_is_refused_with_its_cause() {
    for (attributes, error) in [
        ("sequence=aaaa", "sequence: It uses only one letter"),
        ("sequence=0001?111", "sequence: “?” is among its letters."),
        ("sequence=0120; k=2", "sequence: “2” is outside the alphabet"),
        ("sequence=0011; n=0", "n: A window must be at least 1"),
        ("sequence=0011; window=011", "window: A window here has 2 symbols"),
        ("sequence=0011; mode=build", "mode: Building and comparing"),
    ] {
        assert!(of(attributes).error().starts_with(error), "{}", of(attributes).error());
    }
    assert_eq!(of("alphabet=a#").enter(FIELD, "aa##").option("n"), "2");
    assert!(verdict("sequence=++--").starts_with("A de Bruijn sequence"));
}
