use plainsight_core::lfsr::Polynomial;

use super::{
    Lfsr, controls::presets, conventions::Alternatives, narration, picture::Picture,
    spellings::Spellings, state::Action,
};
use crate::frame::{
    Command, Scene,
    testing::{Reader, Rng, Sample},
};

impl Sample for Lfsr {
    const TYPED: &[&str] = &[
        "4,2",
        "6,5",
        "0b101",
        "-5",
        "0000 1001 0110",
        "0 011011011",
        "0x171",
        "1 3 7 14 13 11 6 12",
    ];

    fn answers(&self, scene: Scene) -> Vec<String> {
        let answer = self.at(scene.asked_step());
        vec![narration::binary(answer), narration::hex(answer), answer.state().to_string()]
    }

    fn touch(&self, _: &Alternatives, _: Scene, rng: &mut Rng) -> Option<Command> {
        let width = self.start.polynomial().width();
        let actions = [Action::Flip(rng.u32(1..=width)), Action::Tap(rng.u32(1..width))];
        rng.choice(actions).map(Command::from)
    }
}

fn lfsr(attributes: &str) -> Reader<Lfsr> {
    Reader::of(attributes)
}

fn narration(attributes: &str) -> String {
    lfsr(attributes).narration()
}

/// The polynomial, the starting state and the step after an action.
fn after(attributes: &str, action: Action) -> String {
    let mut reader = lfsr(attributes);
    reader.send(action);
    ["polynomial", "state", "step"].map(|name| reader.option(name)).join(" ")
}

#[test]
fn steps_are_told_in_each_form() {
    assert_eq!(
        narration("state=9"),
        "It holds 1001. Cells 4 and 3 give 1 ⊕ 0 = 1, so a 1 comes in next."
    );
    assert!(narration("step=30").starts_with("After 30 steps it is back at 0001"));
    assert!(narration("form=galois; state=8").contains("a 1 falls out"));
    assert!(narration("form=galois-right; state=8").contains("a 0 falls out"));
    assert!(narration("polynomial=x^4+1; state=8").ends_with("the 1 in cell 4 goes round."));
    assert!(narration("polynomial=x^4+1; form=galois; state=8").ends_with("out, and goes round."));
    assert!(narration("polynomial=x^4+1; state=15").contains("so it never leaves"));
    assert!(narration("polynomial=6,5,4,3,2").contains("The XOR of the 5 taps is 0,"));
    assert!(narration("state=0").starts_with("Every cell is 0"));
}

#[test]
fn the_convention_is_written_out() {
    let rule = |given| lfsr(given).picture::<Picture>().rule.clone().unwrap().text.to_string();
    assert!(rule("").ends_with("s[i] = s[i−4] ⊕ s[i−3]."));
    assert!(rule("polynomial=16,5,4,3; form=galois").contains("XOR with 0x39"));
    assert!(rule("polynomial=8,6,5,4; form=galois-right").contains("XOR with 0xB8"));
}

#[test]
fn edits_start_from_the_state_on_show() {
    assert_eq!(after("step=2", Action::Flip(1)), "x^4+x^3+1 5 0");
    assert_eq!(after("step=2", Action::Tap(1)), "x^4+x^3+x+1 4 0");
    assert_eq!(after("", Action::Tap(3)), "x^4+1 1 0");
    assert_eq!(after("", Action::Reciprocal), "x^4+x+1 1 0");
    assert_eq!(after("", Action::Resize(5)), "x^5+x^3+1 1 0");
    assert_eq!(after("state=8", Action::Resize(3)), "x^3+1 1 0");
}

#[test]
fn any_number_of_steps_can_be_jumped() {
    assert_eq!(after("step=2", Action::Jump("1,000".into())), "x^4+x^3+1 1 1002");
    assert_eq!(after("step=100", Action::Jump("-5".into())), "x^4+x^3+1 1 95");
    assert_eq!(after("step=2", Action::Jump("−3".into())), "x^4+x^3+1 8 0");
    // 10^99 leaves 10 when divided by the period, 15.
    assert_eq!(after("", Action::Jump(format!("1{}", "0".repeat(99)))), "x^4+x^3+1 7 0");
}

#[test]
fn questions_get_an_answer_or_a_reason() {
    for (given, action, words) in [
        ("", Action::Find("8".into()), "it reaches 1000 in 14 steps"),
        ("polynomial=4,2", Action::Find("3".into()), "never reaches 0011"),
        ("polynomial=33,20", Action::Find("3".into()), "limited to a width of 32"),
        ("", Action::SetState("101".into()), "0b before binary digits"),
        ("", Action::SetPolynomial("65,18".into()), "here 65. A figure's limit is 2 to 64"),
        ("", Action::SetPolynomial("x+1".into()), "here 1."),
        ("", Action::Recover("0000 1001 0110".into()), "is x⁵ + x³ + 1."),
        ("", Action::Recover("0001 001".into()), "it takes 8 bits to be sure"),
        ("", Action::Recover("1 011011011".into()), "x² + x + 1."),
        ("", Action::Recover("0 011011011".into()), "all but the first bit."),
        ("", Action::Recover("0000".into()), "nothing but zeros"),
    ] {
        let said = lfsr(given).send(action).remark();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn presets_are_primitive_unless_they_say_not() {
    for (label, taps) in presets() {
        let is_broken = label.to_string().contains("broken");
        assert_eq!(taps.parse::<Polynomial>().unwrap().is_primitive(), !is_broken);
    }
}

#[test]
fn a_held_back_state_is_asked_for() {
    let mut reader = lfsr("state=9; step=2; answer=ask");
    assert_eq!(reader.narration(), "It holds 1001. Work out what it holds after 2 steps.");
    for (guess, hint) in [
        ("0011", "That is the row after 1 step"),
        ("0111", "the new bit of step 2 is wrong"),
        ("1110", "They should move to the left."),
        ("1111", "Not that. At each step, first XOR the taps (4 and 3,"),
    ] {
        assert!(reader.guess(guess).contains(hint), "{}", reader.remark());
    }
    assert_eq!(reader.guess("0110"), "Right: it holds 0110.");
}

#[test]
fn nothing_works_out_a_held_back_state() {
    let reader = lfsr("step=3; answer=ask");
    let (picture, html) = (reader.picture::<Picture>(), reader.html());
    let bench = picture.bench.as_ref().unwrap();
    assert!(bench.tape.is_none() && bench.period.is_none() && bench.rings.is_none());
    // The answer is 1001, and the output that leads to it is 0001 0011.
    for leak in ["1001", "0011", "in 0", "How many steps"] {
        assert!(!html.contains(leak) && lfsr("").html().contains(leak), "{leak}");
    }
    assert!(html.contains("in ?"));
}

#[test]
fn an_exercise_that_draws_no_taps_says_what_they_are() {
    assert!(
        narration("show=tape narration; answer=ask").contains("s[i−4] ⊕ s[i−3]. It holds 0001.")
    );
}

#[test]
fn a_bad_tap_breaks_the_ring_and_the_factors_are_given() {
    let said = |reader: &Reader<Lfsr>| {
        let picture = reader.picture::<Picture>();
        let bench = picture.bench.as_ref().unwrap();
        let (rings, period) = (bench.rings.clone().unwrap(), bench.period.clone().unwrap());
        format!("{} {}", rings.label, period.verdict).replace('\u{a0}', " ")
    };
    let mut reader = lfsr("show=period cycles");
    assert!(said(&reader).contains("2 rings, of 15 and 1. The polynomial is primitive"));
    let broken = said(reader.send(Action::Tap(3)).send(Action::Tap(2)));
    assert!(broken.contains("4 rings, of 6, 6, 3 and 1.") && broken.contains("as (x² + x + 1)²"));
    assert!(
        said(&lfsr("polynomial=4,3,2,1; show=period cycles"))
            .contains("has no factors, and yet is not primitive")
    );
}

#[test]
fn panels_take_turns_only_where_there_are_tabs() {
    let drawn = |given| {
        let picture = lfsr(given).picture::<Picture>();
        picture.bench.as_ref().map(|it| [it.tape.is_some(), it.rings.is_some()]).unwrap()
    };
    assert_eq!(["", "view=rings"].map(drawn), [[true, false], [false, true]]);
    assert_eq!(["controls=static", "show=tape cycles"].map(drawn), [[true, true]; 2]);
    assert_eq!(drawn("view=rings; polynomial=9,5"), [true, false]);
}

#[test]
fn registers_from_other_sources_are_taken_as_they_come() {
    for (given, states) in [
        ("polynomial=16,14,13,11; form=fibonacci-right; state=0xACE1", [22128, 43832, 21916]),
        ("mask=0xB400; form=galois-right; state=0xACE1", [57968, 28984, 14492]),
        ("polynomial=4,3; feedback=xnor; state=0", [1, 3, 7]),
        ("polynomial=5,3,1; feedback=xnor; state=0", [1, 2, 5]),
        ("polynomial=PRBS-7; state=127", [126, 124, 120]),
        ("polynomial=x4+x+1", [3, 7, 15]),
    ] {
        let state = |step| lfsr(&format!("{given}; step={step}")).result().state;
        assert_eq!([1, 2, 3].map(state), states.map(|it: u32| it.to_string()), "{given}");
    }
}

#[test]
fn xnor_is_told_and_so_is_the_state_that_never_leaves() {
    assert!(
        narration("feedback=xnor; state=0").contains("0 ⊕ 0 = 0, which XNOR turns over, so a 1")
    );
    assert!(narration("feedback=xnor; state=15").contains("never leaves"));
    assert!(narration("form=fibonacci-right").contains("Cells 4 and 3 give 1 ⊕ 0 = 1"));
    let stuck = |given| {
        let picture = lfsr(given).picture::<Picture>();
        picture.bench.as_ref().unwrap().period.clone().unwrap().stuck.to_string()
    };
    assert_eq!(stuck("feedback=xnor"), "The state 1111 is stuck.");
    assert_eq!(stuck("polynomial=5,3,1"), "The states 00000 and 11111 are stuck.");
    assert_eq!(stuck("polynomial=5,3,1; feedback=xnor"), "No state is stuck.");
}

#[test]
fn the_other_reading_of_a_typed_value_is_one_press_away() {
    let mut reader = lfsr("");
    reader.send(Action::SetMask("0x171".into()));
    assert_eq!(reader.option("polynomial"), "x^9+x^7+x^6+x^5+x+1");
    assert!(reader.offers("Bit t − 1 is tap t: x⁹ + x⁷ + x⁶ + x⁵ + x + 1"));
    reader.press("A bit for every term: x⁸ + x⁶ + x⁵ + x⁴ + 1");
    assert_eq!(reader.option("polynomial"), "x^8+x^6+x^5+x^4+1");

    reader.send(Action::SetState("00000011".into())).press("Binary, lowest bit first: 11000000");
    assert_eq!(reader.option("state"), "192");
    assert!(!reader.send(Action::Flip(1)).offers("Binary, lowest bit first: 11000000"));
}

#[test]
fn states_name_their_convention_or_are_too_few() {
    let mut reader = lfsr("");
    let said = reader.send(Action::Identify("0000 0001 0011 0111 1110 1101 1011".into())).remark();
    assert_eq!(said, "They come from Fibonacci, left, XNOR, with taps 4, 3.");
    assert_eq!(["feedback", "state"].map(|name| reader.option(name)), ["xnor", "0"]);

    for (states, words) in [("0001 0010", "too few states"), ("1 9 200 3 77", "No shift register")]
    {
        let said = reader.send(Action::Identify(states.into())).remark();
        assert!(said.contains(words), "{said}");
        assert_eq!(reader.option("feedback"), "xnor");
    }

    let bits = "0000 1110 1100 1010 0001 1101";
    reader.send(Action::Recover(bits.into())).press("Fibonacci, right, XNOR: taps 4, 3, from 0000");
    assert_eq!(reader.option("form"), "fibonacci-right");
}

#[test]
fn every_form_among_the_spellings_gives_the_same_output() {
    let tape = |given: &str| lfsr(given).picture::<Picture>().bench.as_ref().unwrap().tape.clone();
    for given in ["polynomial=8,6,5,4; state=0xC4", "polynomial=5,3,1; feedback=xnor; state=6"] {
        let spellings = Spellings::of(lfsr(given).state().start);
        let forms = ["fibonacci", "fibonacci-right", "galois", "galois-right"];
        for (row, form) in spellings.forms.iter().zip(forms) {
            let feedback = if row.form.to_string().contains("XNOR") { "xnor" } else { "xor" };
            let (taps, start) = (&row.taps, &row.start);
            let other =
                format!("polynomial={taps}; form={form}; feedback={feedback}; state={start}");
            assert_eq!(tape(&other), tape(given), "{other}");
        }
    }
}

/// Saved links hold seeds, so this value may never change.
#[test]
fn seeds_keep_their_meaning() {
    assert_eq!(lfsr("seed=7; polynomial=64,63,61,60").result().state, "7500778973487330292");
}
