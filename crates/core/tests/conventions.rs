//! Registers in every convention, against a simulation that moves one bit at a time.

use plainsight_core::{
    Cause, Integer,
    lfsr::{
        Bits, Convention, Feedback, Layout, Obstacle, Polynomial, ShiftRegister, States, Verdict,
        Wiring,
    },
};
use proptest::prelude::*;

fn wirings(mask: u128) -> impl Iterator<Item = Wiring> {
    let polynomial = Polynomial::from_mask(mask).unwrap();
    let all =
        move |&layout| Feedback::ALL.iter().map(move |&it| Wiring::new(polynomial, layout, it));
    Layout::ALL.iter().flat_map(all).flatten()
}

fn registers(widest: u32) -> impl Iterator<Item = ShiftRegister> {
    let states = |it: Wiring| (0..1 << it.width()).map(move |s| ShiftRegister::wrapping(it, s));
    (1..1 << widest).flat_map(wirings).flat_map(states)
}

fn register(taps: &str, form: &str, feedback: &str, state: u128) -> ShiftRegister {
    let wiring =
        Wiring::new(taps.parse().unwrap(), form.parse().unwrap(), feedback.parse().unwrap());
    ShiftRegister::new(wiring.unwrap(), state).unwrap()
}

fn output(register: ShiftRegister, count: usize) -> Vec<bool> {
    register.walk().map(ShiftRegister::output).take(count).collect()
}

/// The next state, the bit that left and the bit that entered.
fn by_wire(wiring: Wiring, state: u128) -> (u128, bool, bool) {
    let (n, layout) = (wiring.width() as usize, wiring.layout());
    let taps = Vec::from_iter(wiring.polynomial().taps().map(|tap| tap as usize));
    let old = Vec::from_iter((0..n).map(|bit| state >> bit & 1 == 1));
    let is_xnor = wiring.feedback() == Feedback::Xnor;
    let mut bits = old.clone();
    let (left, entered) = match layout {
        Layout::Fibonacci => {
            bits.insert(0, taps.iter().fold(is_xnor, |sum, tap| sum ^ old[tap - 1]));
            (bits.remove(n), bits[0])
        }
        Layout::FibonacciRight => {
            bits.push(taps.iter().fold(is_xnor, |sum, tap| sum ^ old[n - tap]));
            (bits.remove(0), bits[n - 1])
        }
        Layout::Galois => {
            bits.rotate_right(1);
            taps[1..].iter().for_each(|&tap| bits[tap] ^= old[n - 1]);
            (old[n - 1], bits[0])
        }
        _ => {
            bits.rotate_left(1);
            taps[1..].iter().for_each(|&tap| bits[tap - 1] ^= old[0]);
            (old[0], bits[n - 1])
        }
    };
    (bits.iter().rfold(0, |state, &bit| state << 1 | u128::from(bit)), left, entered)
}

fn check_every_state(wiring: Wiring) {
    let (at, size) = (|state| ShiftRegister::new(wiring, state).unwrap(), 1 << wiring.width());
    let cycles = at(0).cycles().unwrap();
    assert_eq!(cycles.concat().len(), size);
    let stuck = cycles.iter().filter(|it| it.len() == 1).map(|it| it[0]);
    assert_eq!(wiring.stuck_states(), Vec::from_iter(stuck), "{wiring:?}");
    for cycle in &cycles {
        let length = cycle.len();
        for (place, &state) in cycle.iter().enumerate() {
            let (here, next) = (at(state), cycle[(place + 1) % length]);
            assert_eq!(by_wire(wiring, state), (next, here.output(), here.input()), "{here:?}");
            assert_eq!((here.step(), at(next).back()), (at(next), here));
            assert_eq!(here.period(), length as u128, "{here:?}");
            for steps in [0, place as i128, -(place as i128), 1_000_003, -1_000_003] {
                let reached = cycle[(place as i128 + steps).rem_euclid(length as i128) as usize];
                assert_eq!(here.jump(&steps.into()), at(reached), "{here:?} {steps}");
            }
            assert_eq!(at(cycle[0]).steps_to(state), Ok(Some(place as u64)), "{here:?}");
            if !cycle.contains(&1) {
                assert_eq!(at(1).steps_to(state), Ok(None), "{here:?}");
            }
        }
    }
    assert_eq!(at(0).steps_to(size as u128), Ok(None));
}

#[test]
fn every_convention_agrees_with_wires_up_to_5_cells() {
    (1..1 << 5).flat_map(wirings).for_each(check_every_state);
}

#[test]
fn every_convention_agrees_with_wires_from_6_to_8_cells() {
    (1 << 5..1 << 8).flat_map(wirings).for_each(check_every_state);
}

#[test]
fn published_registers_give_their_published_states() {
    for (register, next, period) in [
        (register("16,14,13,11", "fibonacci-right", "xor", 0xACE1), [22128, 43832, 21916], 65535),
        (register("16,14,13,11", "galois-right", "xor", 0xACE1), [57968, 28984, 14492], 65535),
        (register("4,3", "fibonacci", "xnor", 0), [1, 3, 7], 15),
        (register("4,3", "fibonacci", "xnor", 15), [15, 15, 15], 1),
        (register("5,3,1", "fibonacci", "xnor", 0), [1, 2, 5], 30),
        (register("PRBS7", "fibonacci", "xor", 127), [126, 124, 120], 127),
        (register("x4+x+1", "fibonacci", "xor", 1), [3, 7, 15], 15),
    ] {
        assert!(register.walk().skip(1).take(3).map(ShiftRegister::state).eq(next), "{register:?}");
        assert_eq!(register.period(), period);
    }
}

#[test]
fn names_and_masks_as_people_type_them() {
    for width in [7, 9, 11, 15, 23, 31] {
        let polynomial: Polynomial = format!("prbs{width}").parse().unwrap();
        assert!(polynomial.is_primitive() && polynomial.is_prbs() && polynomial.width() == width);
        assert_eq!(format!(" PRBS-{width} ").parse(), Ok(polynomial));
    }
    assert_eq!("X16 + X14 + X13 + X11 + 1".parse(), Polynomial::from_mask(0xB400));
    for text in ["0xB400", "0xb400UL;", "$B400", "46080", "16'hB4_00", "0xB400u16", "mask = 0xB400"]
    {
        assert_eq!(Polynomial::parse_mask(text), Polynomial::from_mask(0xB400), "{text}");
    }
    let refusal = |text: &str| Polynomial::parse_mask(text).unwrap_err().reason().clone();
    assert_eq!((refusal("0"), refusal("2^128")), (Cause::EmptyMask, Cause::MaskTooWide));
    assert!(["B400", "-4", ""].iter().all(|it| matches!(refusal(it), Cause::NotAMask { .. })));
    assert!("prbs8".parse::<Polynomial>().unwrap_err().to_string().contains("prbs7, prbs9"));
    let galois = Wiring::new("4,3".parse().unwrap(), Layout::Galois, Feedback::Xnor);
    assert_eq!(galois.unwrap_err().field(), Some("feedback"));
}

#[test]
fn a_mask_from_another_convention_has_the_right_reading_on_offer() {
    let wanted = "8,6,5,4".parse().unwrap();
    for (text, convention) in [
        ("0xB8", Convention::Mask),
        ("0x171", Convention::EveryTerm),
        ("0x71", Convention::WithoutHighestTerm),
        ("0x1D", Convention::MirroredMask),
        ("0x8E", Convention::Reciprocal),
    ] {
        let readings = Polynomial::mask_readings(text).unwrap();
        assert_eq!(readings.iter().find(|it| it.value == wanted).unwrap().convention, convention);
    }
    for text in ["prbs7", "x^2+x+1"] {
        assert_eq!(Polynomial::readings(text).unwrap().len(), 1);
    }
}

fn check_spellings(register: ShiftRegister) {
    let width = register.wiring().width() as usize;
    let (count, is_xnor) = (3 * width + 3, register.wiring().feedback() == Feedback::Xnor);
    let bits = output(register, count);
    for &layout in Layout::ALL {
        match register.in_layout(layout) {
            Ok(other) => {
                assert_eq!((other.wiring().layout(), output(other, count)), (layout, bits.clone()));
            }
            Err(why) => assert_eq!((why, width, is_xnor), (Obstacle::TooWide, 128, true)),
        }
    }
    if let Some(other) = register.complement() {
        assert!(output(other, count).iter().zip(&bits).all(|(a, b)| a != b));
    }
    match register.scipy() {
        Ok(arguments) => {
            let mut made = Vec::from_iter(arguments.state.iter().map(|&bit| bit == 1));
            for at in 0..count - arguments.nbits as usize {
                made.push(
                    arguments.taps.iter().fold(made[at], |sum, &t| sum ^ made[at + t as usize]),
                );
            }
            assert_eq!(made, bits);
        }
        Err(Obstacle::AllZeros) => assert!(!bits.contains(&true)),
        Err(Obstacle::OneTap) => {
            assert_eq!(register.with_xor().unwrap().polynomial().taps().count(), 1);
        }
        Err(_) => assert_eq!(width, 128),
    }
}

#[test]
fn every_spelling_of_a_small_register_gives_the_same_output() {
    registers(5).for_each(check_spellings);
}

#[test]
fn states_fit_exactly_the_registers_that_a_search_finds() {
    let all = Vec::from_iter((8..16).flat_map(wirings));
    for states in (0..1 << 12).map(|it: u128| [it >> 8, it >> 4 & 15, it & 15]) {
        let text = states.map(|it| format!("0b{it:04b}")).join(" ");
        let found = text.parse::<States>().unwrap().identify();
        let gives =
            |it: &&Wiring| states.windows(2).all(|pair| by_wire(**it, pair[0]).0 == pair[1]);
        let searched = Vec::from_iter(all.iter().filter(gives));
        assert_eq!(
            found.fits.iter().map(|it| 1 << it.open_taps).sum::<usize>(),
            searched.len(),
            "{text}"
        );
        assert!(found.fits.iter().all(|it| searched.contains(&&it.register.wiring())));
        assert_eq!(found.verdict == Verdict::NoFit, searched.is_empty());
    }
}

#[test]
fn states_as_people_paste_them() {
    let expected = register("4,3", "fibonacci", "xnor", 0);
    for text in [
        "0 1 3 7 14 13",
        "[0, 1, 3, 7, 14, 13]",
        "0x0 -> 0x1 -> 0x3 -> 0x7 -> 0xE -> 0xD",
        "0\r\n1\r\n3\r\n\r\n7\r\ne\r\nd\r\n",
        "States:\n0000; 0001; 0011; 0111; 1110; 1101",
        "step\tstate\n0\t0000\n1\t0001\n2\t0011\n3\t0111\n4\t1110\n5\t1101",
        "step 1 0 0x0\nstep 2 1 0x1\nstep 3 3 0x3\nstep 4 7 0x7\nstep 5 14 0xE\nstep 6 13 0xD",
        "q = 4'h0\nq = 4'h1\nq = 4'h3\nq = 4'h7\nq = 4'he\nq = 4'hd",
        "q=0 q=1 q=3 q=7 q=14 q=13",
        "[0 0 0 0]\n[0 0 0 1]\n[0 0 1 1]\n[0 1 1 1]\n[1 1 1 0]\n[1 1 0 1]",
        "[[0,0,0,0],[0,0,0,1],[0,0,1,1],[0,1,1,1],[1,1,1,0],[1,1,0,1]]",
    ] {
        let found = text.parse::<States>().unwrap().identify();
        assert_eq!(found.verdict, Verdict::Found, "{text}");
        assert_eq!(Vec::from_iter(found.fits.iter().map(|it| it.register)), [expected], "{text}");
    }
    // These follow from each other both as decimal and as hex, and one more state settles it.
    let bases = |text: &str| {
        Vec::from_iter(text.parse::<States>().unwrap().identify().fits.iter().map(|it| it.radix))
    };
    assert_eq!(bases("10 20 40 80 71"), [Some(10), Some(16)]);
    assert_eq!(bases("10 20 40 80 71 E2"), [Some(16)]);
    let verdict = |text: &str| text.parse::<States>().unwrap().identify().verdict;
    assert_eq!([verdict("0xACE1 0x5670"), verdict("5 9 5 12")], [Verdict::TooFew, Verdict::NoFit]);
    assert_eq!("7".parse::<States>().unwrap_err().reason(), &Cause::TooFewStates);
    let cause = Cause::UnreadableState { position: 3, text: "4z".into() };
    assert_eq!("1 2 4z".parse::<States>().unwrap_err().reason(), &cause);
}

#[test]
fn bits_say_how_sure_they_are() {
    let prbs = register("prbs15", "fibonacci", "xor", 0x1234);
    let identify = |bits: Vec<bool>| Bits::new(bits).unwrap().identify();
    assert_eq!(identify(output(prbs, 31)).verdict, Verdict::Unconfirmed);
    assert_eq!(identify(vec![false, false, false, true]).verdict, Verdict::TooFew);
    assert_eq!(identify(vec![false; 50]).verdict, Verdict::TooFew);
    let inverted = identify(output(prbs, 48).iter().map(|bit| !bit).collect());
    assert_eq!(
        (inverted.verdict, Some(inverted.fits[0].register)),
        (Verdict::Found, prbs.complement())
    );
    let mut rng = fastrand::Rng::with_seed(1);
    assert_eq!(identify((0..1000).map(|_| rng.bool()).collect()).verdict, Verdict::NoFit);
}

fn any_register() -> impl Strategy<Value = ShiftRegister> {
    let width = prop_oneof![1..=128_u32, Just(128)];
    (width, any::<u128>(), 0..6_usize, any::<u128>()).prop_map(|(width, taps, kind, state)| {
        ShiftRegister::wrapping(
            wirings((taps | 1 << 127) >> (128 - width)).nth(kind).unwrap(),
            state,
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn wide_registers_step_jump_and_come_round(register in any_register(), steps in 0..300_i128) {
        let later = (0..steps).fold(register.state(), |it, _| by_wire(register.wiring(), it).0);
        prop_assert_eq!(register.jump(&steps.into()).state(), later);
        prop_assert_eq!(register.jump(&steps.into()).jump(&(-steps).into()), register);
        let period: Integer = register.period().to_string().parse().unwrap();
        prop_assert_eq!(register.jump(&period), register);
        check_spellings(register);
    }

    #[test]
    fn a_register_is_found_from_enough_of_its_states_or_bits(register in any_register()) {
        let states = States::new(register.walk().take(300).map(ShiftRegister::state)).unwrap();
        let wiring = register.wiring();
        let is_kind = |it: Wiring| (it.layout(), it.feedback()) == (wiring.layout(), wiring.feedback());
        let fit = states.identify().fits.into_iter().find(|it| is_kind(it.register.wiring())).unwrap();
        prop_assert!(!fit.is_settled() || fit.register == register);

        let found = Bits::new(output(register, 300)).unwrap().identify();
        prop_assert!(found.verdict == Verdict::Found || !output(register, 300).contains(&true));
        prop_assert!(found.fits.iter().all(|it| output(it.register, 600) == output(register, 600)));
    }

    #[test]
    fn no_text_causes_a_panic(texts in prop::collection::vec("[01xb9f$'h,:=\n \\[\\]é-]{0,24}|\\PC{0,12}", 50)) {
        for text in texts {
            if let Ok(states) = text.parse::<States>() {
                let found = states.identify();
                prop_assert_eq!(found.fits.is_empty(), found.verdict == Verdict::NoFit);
            }
            prop_assert_eq!(Polynomial::mask_readings(&text).map(|it| it[0].value), Polynomial::parse_mask(&text));
            prop_assert_eq!(Polynomial::readings(&text).map(|it| it[0].value), text.parse());
        }
    }
}
