use super::{Cyclic, picture::Picture};
use crate::frame::{
    Command, Scene,
    testing::{Reader, Rng, Sample},
};

impl Sample for Cyclic {
    /// A pattern of small letters would be taken for English.
    const PROBLEMS: &[&str] = &[
        "alphabet=A-Z; seed=1",
        "alphabet=A-Z; seed=2",
        "alphabet=A-Z; seed=3",
        "alphabet=A-Z; seed=4",
        "alphabet=A-Z; seed=5",
    ];
    const TYPED: &[&str] = &["GAAA", "0x41414147", "0x4141414841414147", "eip 0x41414242"];

    fn answers(&self, _: Scene) -> Vec<String> {
        Vec::from_iter(self.offset().map(|it| it.to_string()))
    }

    fn touch(&self, (): &(), _: Scene, _: &mut Rng) -> Option<Command> {
        None
    }
}

const FIELD: &str = "What the debugger printed";

/// A figure at its last step.
fn of(attributes: &str) -> Reader<Cyclic> {
    Reader::of(&format!("{attributes}; step=end"))
}

fn offset(reader: &Reader<Cyclic>) -> String {
    reader.result().offset.unwrap()
}

#[test]
fn every_place_in_a_small_pattern_is_found_and_marked_in_either_order() {
    let text = of("alphabet=a-d").state().pattern.text(256).unwrap();
    for (at, bytes) in text.as_bytes().windows(4).enumerate() {
        let bytes: [u8; 4] = bytes.try_into().unwrap();
        for (endian, value) in
            [("little", u32::from_le_bytes(bytes)), ("big", u32::from_be_bytes(bytes))]
        {
            let reader = of(&format!("alphabet=a-d; endian={endian}; value={value:#x}"));
            assert_eq!(offset(&reader), at.to_string());
            let picture = reader.picture::<Picture>();
            let excerpt = picture.excerpt.as_ref().unwrap();
            let (start, width) = excerpt.found.unwrap();
            assert_eq!(excerpt.first as usize + start, at);
            assert_eq!(excerpt.letters[start..start + width], bytes.map(char::from));
            let number = picture.bytes.as_ref().unwrap().number.as_ref().unwrap();
            assert_eq!(number.printed, value.to_be_bytes());
            assert_eq!(number.in_memory.as_deref(), Some(&bytes[..]));
        }
    }
}

#[test]
fn a_value_is_taken_as_it_was_printed() {
    let mut reader = of("seed=1");
    for text in ["0x61616167 in ?? ()", "eip  0x61616167  0x61616167", "eip=61616167", "gaaa"] {
        assert_eq!(offset(reader.enter(FIELD, text)), "24", "{text}");
    }
    assert_eq!(offset(&of("n=8; value=waagxaag")), "625375044");
}

#[test]
fn a_value_that_is_not_found_is_drawn_and_explained() {
    let reader = of("value=0x61616100");
    assert_eq!(reader.narration(), "The value is not in the pattern: 0x00 is none of its letters.");
    let letters = reader.picture::<Picture>().bytes.as_ref().unwrap().letters.clone().unwrap();
    assert_eq!(letters[..2], [('·', false), ('a', true)]);
    assert_eq!(reader.result().offset, None);
    assert!(of("value=zzaa").narration().contains("only if its end were joined"));
}

#[test]
fn a_value_of_the_wrong_width_can_be_mended_in_two_ways() {
    let wide = of("value=0x6161616861616167");
    assert!(wide.narration().starts_with("The value is 8 bytes wide, but n is 4."));
    assert_eq!(offset(wide.clone().press("Find its first 4 bytes")), "24");
    assert_eq!(offset(of("value=0x6161616161616164").press("Use n = 8")), "24");
    let narrow = of("n=8; value=0x61616167");
    assert!(narrow.offers("Use n = 4") && !narrow.offers("Find its first 8 bytes"));
}

#[test]
fn the_pattern_is_copied_up_to_its_end() {
    assert!(of("").enter("Letters to copy", "14").html().contains("aaaabaaacaaada<"));
    let html = of("alphabet=ab; n=3").html();
    assert!(html.contains("first 8 letters") && html.contains("aaababbb<"));
}

#[test]
fn every_size_has_an_example_that_is_found() {
    for n in 1..=16 {
        for more in ["alphabet=01", "alphabet=!-~; seed=3", "endian=big; length=1; seed=9"] {
            assert!(of(&format!("n={n}; {more}")).result().offset.is_some(), "{n} {more}");
        }
    }
}

#[test]
fn each_slip_has_its_hint() {
    let mut reader = of("answer=ask");
    for (guess, hint) in [
        ("21", "“aaag”, which is back to front"),
        ("25", "Count from 0"),
        ("4", "“baaa”"),
        ("999999", "ends before"),
        ("-1", "not an offset"),
        ("24", "Right."),
    ] {
        assert!(reader.guess(guess).contains(hint), "{guess}: {}", reader.remark());
    }
}

#[test]
fn bad_options_name_their_cause() {
    for (attributes, error) in [
        ("n=17", "n: “17” is not a whole number from 1 to 16."),
        ("alphabet=a", "alphabet: With one letter"),
        ("alphabet=αβ", "alphabet: Each letter must be one byte"),
        ("value=??", "value: “??” holds no value."),
        ("value=aaaabaaacaaadaaaeaaa", "value: The value is 20 bytes wide"),
    ] {
        assert!(of(attributes).error().starts_with(error), "{}", of(attributes).error());
    }
}
