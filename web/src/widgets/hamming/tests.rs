use plainsight_core::{board::Shape, hamming::Status};

use super::{
    Hamming,
    correct::text_of,
    picture::{Face, Picture},
    state::{Action, Ui},
};
use crate::frame::{
    Command, Scene,
    testing::{Reader, Rng, Sample},
};

impl Sample for Hamming {
    const TYPED: &[&str] = &["1011", "none", "Hi 🙂", "b2, 5"];
    const FREE_TEXT: &[&str] = &["message"];
    const UNTRANSLATED: &[&str] = &["Meet", "me", "by", "the", "lighthouse", "at", "nine", "none"];

    fn answers(&self, _: Scene) -> Vec<String> {
        let Self::Correct(delivery) = self else { return Vec::new() };
        match delivery.received().status() {
            Status::Corrected(square) => vec![square.to_string(), square.number().to_string()],
            Status::Clean => vec!["none".into()],
            _ => vec!["two".into()],
        }
    }

    fn touch(&self, _: &Ui, _: Scene, rng: &mut Rng) -> Option<Command> {
        let action = match self {
            Self::Correct(delivery) => Action::Tap(delivery.shape().seeded_square(rng.u64(..))),
            Self::Hide(_) => Action::Lay(Shape::CHESS.patterns().nth(rng.usize(..6))?),
        };
        Some(action.into())
    }
}

fn hamming(attributes: &str) -> Reader<Hamming> {
    Reader::of(attributes)
}

fn tap(name: &str) -> Action {
    Action::Tap(Shape::CHESS.parse_square(name).unwrap())
}

/// Each line of the message, with its marked letters and its tag.
fn lines(reader: &Reader<Hamming>) -> Vec<String> {
    let lines = reader.picture::<Picture>().lines.clone().into_iter().map(|line| {
        let marked = Vec::from_iter(line.letters.iter().copied().filter(|it| it.is_marked));
        let tag = line.tag.map(|(_, words)| words.to_string()).unwrap_or_default();
        format!("{}|{}|{tag}", text_of(&line.letters), text_of(&marked))
    });
    lines.collect()
}

#[test]
fn one_scratch_is_found_two_are_noticed_and_three_fool_it() {
    let mut reader = hamming("");
    assert_eq!(lines(&reader), ["Meet me||", "Meat me|a|", "Meet me||mended"]);
    assert!(reader.narration().contains("name d5, so the scratch is found"));

    assert_eq!(lines(reader.send(tap("g2")))[2], "||damage noticed");
    assert_eq!((reader.result().status, reader.result().data), (Some("double"), None));

    let result = reader.send(tap("c7")).result();
    assert_eq!((result.square, result.fooled), (Some(27 ^ 54 ^ 10), Some(true)));
    assert!(lines(&reader)[2].ends_with("|fooled!"));
    assert_ne!(result.message.unwrap(), "Meet me");

    assert!(reader.send(tap("h4")).narration().contains("4 scratches cancel out"));
    assert_eq!(lines(reader.press("Clear"))[2], "Meet me||intact");
}

#[test]
fn every_single_scratch_gives_the_message_back() {
    for (message, size) in [
        ("A", 16),
        ("Zoë", 64),
        ("Hi", 32),
        ("Good morning!", 128),
        ("🙂 to you, and many more, Jo", 256),
    ] {
        for square in 0..size {
            let result = hamming(&format!("message={message}; errors={square}")).result();
            assert_eq!(result.bits.unwrap().len(), size);
            assert_eq!((result.square, result.message.as_deref()), (Some(square), Some(message)));
        }
    }
}

#[test]
fn the_counts_halve_the_board_and_the_last_step_mends_it() {
    let mut reader = hamming("data=1011; errors=5");
    let said = Vec::from_iter((1..=5).map(|step| reader.go(step).narration()));
    assert!(
        said[0].starts_with("Pattern 1 has 4 ones on X. That is even")
            && said[0].ends_with("4 squares.")
    );
    assert!(said[1].starts_with("Pattern 2 has 3 ones on X. That is odd"));
    assert!(said[2].ends_with("Only b1 is left.") && said[3].contains("5 ones. That is odd"));
    let grid = reader.picture::<Picture>().grid.clone().unwrap();
    let bit = |face: &Face| if matches!(face, Face::Bit { is_set: true, .. }) { '1' } else { '0' };
    assert_eq!(String::from_iter(grid.faces.iter().map(bit)), "00110011");
    assert!(grid.scratches.is_empty());
}

#[test]
fn a_scratch_that_breaks_a_letter_or_lands_in_the_filling_is_shown() {
    assert_eq!(lines(&hamming("message=é; errors=3"))[1], "C�|C�|");
    assert_eq!(lines(&hamming("message=Hi; errors=23"))[1], "Hi@|@|");
}

#[test]
fn options_are_read_as_people_write_them() {
    let options = |given| hamming(given).options();
    assert_eq!(options("data=1 0 1 1; errors=B1, 2"), options("data=1011; errors=c2 5"));
    assert_eq!(hamming("mode=hide; message=one\n   two\tthree").option("message"), "one two three");
    assert_eq!(hamming("data=1011").result().status, Some("clean"));
    assert_eq!(hamming("seed=3; errors=NONE").result().status, Some("clean"));
    for (given, words) in [
        (format!("message={}", "a".repeat(31)), "31 characters, and there is room for 30"),
        (format!("mode=hide; message={}", "é".repeat(71)), "142 bytes, and there is room for 140"),
        (format!("data={}", "1".repeat(502)), "247 bits"),
        ("errors=d6 19".into(), "errors: d6 is given twice"),
        ("data=1011; errors=8".into(), "errors: "),
        ("message=a\u{7}b".into(), "control character"),
    ] {
        assert!(hamming(&given).error().contains(words), "{}", hamming(&given).error());
    }
}

#[test]
fn each_slip_has_its_own_hint() {
    for (errors, guess, words) in [
        ("5", "a1", "Count pattern 2 again. A scratch on a1 would be on its o"),
        ("5", "two", "leave the total even"),
        ("5", "none", "every count would be even"),
        ("1 4", "b1", "The patterns do name b1"),
        ("none", "two", "at least one pattern odd"),
        ("none", "None", "Right"),
        ("1 4", "two", "Right"),
        ("0", "a2", "Right"),
    ] {
        let remark = hamming(&format!("data=1011; errors={errors}; answer=ask")).guess(guess);
        assert!(remark.contains(words), "{remark}");
    }
}

#[test]
fn each_tab_keeps_its_own_message() {
    let mut reader = hamming("");
    reader.enter("Your message", "Hello").press("Hide").enter("Your message", "A longer secret");
    assert_eq!(reader.press("Correct").option("message"), "Hello");
    assert_eq!(reader.press("Hide").option("message"), "A longer secret");
    assert_eq!(hamming("data=1011; message=Psst").press("Hide").option("message"), "Psst");
}

#[test]
fn the_blocks_on_show_name_the_bits_of_the_message() {
    let mut reader = hamming("mode=hide; message=Hi!");
    let mut bits = String::new();
    for step in 1..=4 {
        let grid = reader.go(step).picture::<Picture>().grid.clone().unwrap();
        let is_odd = |at: &usize| matches!(grid.faces[*at], Face::Value(blue) if blue % 2 == 1);
        let named = (0..64).filter(is_odd).fold(0, |named, at| named ^ at);
        assert_eq!(grid.named.unwrap().number(), named);
        bits += &format!("{:06b}", named ^ grid.flip.map_or(0, |it| it.number()));
    }
    assert_eq!(bits, format!("{:08b}{:08b}{:08b}", b'H', b'i', b'!'));
    assert_eq!([lines(reader.go(2)), lines(reader.go(5))].concat(), ["Hi!■|Hi|", "Hi!■|■|"]);
}

#[test]
fn the_longest_message_takes_every_block() {
    let reader = hamming(&format!("mode=hide; step=end; message={}", "z".repeat(140)));
    let (result, photo) = (reader.result(), reader.picture::<Picture>().photo.clone().unwrap());
    assert_eq!((result.blocks, result.changed), (Some(192), Some(photo.changes.len())));
    assert!(result.plain.unwrap() > 2 * photo.changes.len());
}
