mod own;
mod scan;

use plainsight_core::debruijn::Method;

use super::{
    Debruijn,
    action::{Action, Ui},
    options::{Mode, Panel},
    picture::{Picture, Shape, Walk},
};
use crate::frame::{
    Command, Move, Scene,
    testing::{Reader, Rng, Sample},
};

impl Sample for Debruijn {
    /// Most methods are binary and open too few of these to be searched for leaks, which keeps that
    /// search quick. What is held back does not depend on the method.
    const PROBLEMS: &[&str] = &[
        "k=3; window=00",
        "k=3; window=21",
        "k=3; window=12",
        "k=3; window=01",
        "window=011",
        "window=101",
        "window=1111",
    ];
    const TYPED: &[&str] = &["0110", "011", "A B", "7", "00011011", "0x0450FBAF"];
    const UNTRANSLATED: &[&str] =
        &["granddaddy", "prefer", "largest", "smallest", "same", "opposite", "lfsr"];

    fn answers(&self, scene: Scene) -> Vec<String> {
        vec![match self.mode {
            Mode::Find if self.is_by_position => self.alphabet.write(&self.first),
            Mode::Find => self.start.to_string(),
            _ => self.alphabet.write(&[self.coming(scene.step)]),
        }]
    }

    fn touch(&self, _: &Ui, _: Scene, rng: &mut Rng) -> Option<Command> {
        let action = match self.mode {
            Mode::Scan => Action::Flip(rng.u32(..self.width()?)),
            _ if self.flawed().is_some() => return None,
            // A short wander would seldom come upon the tab that shows the words.
            Mode::Walk | Mode::Build if rng.bool() => Action::Show(Panel::Words),
            Mode::Build => Action::Add(rng.u8(..self.k() as u8)),
            Mode::Compare if rng.bool() => Action::SetMethod(*rng.choice(Method::ALL)?),
            _ => Action::Start(rng.u128(..self.reel.length)),
        };
        Some(action.into())
    }

    fn obey(&self, _: &Ui, scene: Scene) -> Option<Command> {
        let is_new = |&symbol: &u8| self.mode == Mode::Build && self.attempt(scene.step, symbol).1;
        Some(Action::Add((0..self.k() as u8).rfind(is_new)?).into())
    }
}

fn of(attributes: &str) -> Reader<Debruijn> {
    Reader::of(attributes)
}

fn place(reader: &Reader<Debruijn>) -> String {
    let report = reader.result();
    format!("{} at {}", report.window, report.position)
}

#[test]
fn every_method_walks_through_every_word_once() {
    for &method in Method::ALL {
        let mut reader = of("n=5");
        reader.send(Action::SetMethod(method));
        let mut words: Vec<_> = (0..32).map(|step| reader.go(step).result().window).collect();
        words.sort();
        assert_eq!(
            words,
            (0..32).map(|word| format!("{word:05b}")).collect::<Vec<_>>(),
            "{method}"
        );
        assert!(reader.narration().contains("the last of the 32 words"));
    }
}

#[test]
fn windows_and_positions_find_each_other() {
    assert_eq!(place(&of("alphabet=a-z; window=waagxaag")), "waagxaag at 625375044");
    assert_eq!(place(&of("alphabet=a-z; n=8; position=625,375,044")), "waagxaag at 625375044");
    assert_eq!(place(&of("window=1100")), "1100 at 14");
    assert_eq!(
        place(of("method=pcr3; n=5; mode=find").send(Action::Find("1 0110".into()))),
        "10110 at 21"
    );
    assert_eq!(place(of("mode=find").send(Action::Read("6".into()))), "0110 at 6");
}

#[test]
fn the_working_names_the_block_and_the_shift() {
    let mut reader = of("window=0110; mode=find");
    assert!(reader.go(1).narration().contains("necklace of 0110 is 0011"));
    assert!(reader.go(2).narration().ends_with("without a list: 5."));
    assert!(reader.go(3).narration().starts_with("The window starts 1 place into that block."));
    assert!(of("window=1001; mode=find").narration().contains("1 place before"));
}

#[test]
fn an_endless_walk_goes_back_round_the_end() {
    let mut reader = of("n=64");
    reader.send(Command::Go(Move::Back));
    assert_eq!(place(&reader), format!("1{} at {}", "0".repeat(63), u64::MAX));
    assert_eq!(reader.go(1).result().position, "0");
}

#[test]
fn a_builder_can_get_stuck_and_can_finish() {
    let mut reader = of("n=3; mode=build");
    assert_eq!(reader.send(Action::Add(0)).remark(), "That would make 000 a second time.");
    for symbol in [1, 0, 0] {
        reader.send(Action::Add(symbol));
    }
    assert!(reader.narration().starts_with("Stuck: whatever follows 100"));
    reader.go(1);
    for symbol in [1, 1, 0, 1, 0, 0] {
        reader.send(Action::Add(symbol));
    }
    assert_eq!(reader.option("built"), "1110100");
    assert!(reader.narration().starts_with("You did it: all 8 words"));
    reader.send(Action::SetMode(Mode::Walk)).send(Action::SetMode(Mode::Build));
    assert_eq!(reader.option("built"), "1110100");
}

#[test]
fn the_smallest_sequences_work() {
    assert_eq!(place(&of("k=1; n=3; step=end")), "000 at 0");
    assert_eq!(place(&of("k=5; n=1; step=end")), "4 at 4");
    assert!(of("k=1; n=1; mode=build").narration().starts_with("You did it"));
}

#[test]
fn bad_options_name_their_cause() {
    for (attributes, error) in [
        ("n=0", "n: A window must be at least 1 symbol long."),
        ("k=37", "k: 37 is past the limit of 36 symbols."),
        ("alphabet=abca", "alphabet: “a” is repeated. Give each letter once."),
        ("window=012", "window: “2” is outside the alphabet “01”."),
        ("n=3; window=01", "window: A window here has 3 symbols, and this has 2."),
        ("k=3; n=81", "n: 3^81 symbols are past the limit of 2^127 for positions."),
        ("method=pcr3; n=21", "n: 2^21 is past the limit of 2^20 symbols for pcr3"),
        ("k=3; method=lfsr", "method: lfsr needs 2 symbols."),
        ("position=16", "position: “16” is out of range. Give a number from 0 to 15."),
        ("k=3; alphabet=ab", "k: It is 3, but the alphabet has 2 letters."),
        ("n=7; mode=build", "mode: Building by hand stops at 64 words."),
        ("built=0", "built: That would make 0000 a second time."),
    ] {
        assert!(of(attributes).error().starts_with(error), "{}", of(attributes).error());
    }
}

#[test]
fn a_guess_is_judged_by_the_mode() {
    let mut reader = of("answer=ask");
    assert!(reader.guess("0").starts_with("Not that."));
    assert_eq!(reader.guess("1"), "Right.");
    let mut reader = of("answer=ask; mode=find; window=0110");
    assert_eq!(reader.narration(), "Where does 0110 start?");
    assert_eq!(reader.guess("6"), "Right.");
}

#[test]
fn a_window_that_is_held_back_is_in_no_field_remark_or_tab() {
    let mut reader = of("mode=find; position=9; answer=ask");
    let window = reader.result().window;
    assert!(!reader.html().contains(&window) && !reader.offers("Walk") && !reader.offers("Build"));
    let window = reader.press("pcr3").result().window;
    assert_eq!(reader.option("position"), "9");
    assert!(!reader.html().contains(&window), "{}", reader.remark());
    assert_eq!(reader.guess(&window), "Right.");
    assert!(reader.offers("Walk"));
    let window = reader.enter("A position", "7").result().window;
    assert!(reader.scene().is_concealed() && !reader.html().contains(&window));
}

#[test]
fn no_tab_gives_away_a_position_or_the_next_symbol() {
    let reader = of("mode=find; window=0100; answer=ask");
    assert_eq!(["Walk", "Build", "Compare"].map(|tab| reader.offers(tab)), [false; 3]);
    let reader = of("window=0100; answer=ask");
    assert_eq!(["Find", "Compare"].map(|tab| reader.offers(tab)), [false, true]);
}

#[test]
fn building_is_its_own_task() {
    let mut reader = of("n=3; mode=build; answer=ask");
    assert!(!reader.scene().is_concealed());
    assert_eq!(reader.send(Action::Add(1)).narration(), "001 is new. 6 words to go.");
}

#[test]
fn the_necklace_that_is_named_is_the_one_that_is_ringed() {
    for (method, window, necklace) in
        [("prefer-largest", "1001", "1100"), ("granddaddy", "0110", "0011")]
    {
        let reader =
            of(&format!("method={method}; mode=find; window={window}; step=1; show=working"));
        assert!(reader.narration().contains(&format!("The necklace of {window} is {necklace},")));
        let html = reader.html();
        let ringed = html.split("line best").nth(1).unwrap().split("<small>").next().unwrap();
        let letters =
            ringed.split("</i>").filter_map(|it| it.chars().last().filter(char::is_ascii_digit));
        assert_eq!(letters.collect::<String>(), necklace);
    }
}

#[test]
fn the_two_ways_with_three_symbols_differ_as_is_said() {
    let reader = of("k=3; n=2; mode=compare");
    assert!(reader.narration().ends_with("the alphabet reversed, so that 0 and 2 change places."));
    let cards = reader.picture::<Picture>().comparison.clone().unwrap().cards;
    let reversed: Vec<_> = cards[0].swatch.symbols.iter().map(|symbol| 2 - symbol).collect();
    assert_eq!((cards.len(), &reversed), (2, &cards[1].swatch.symbols));
}

#[test]
fn one_word_is_singular() {
    for mode in ["walk", "build", "compare"] {
        let html = of(&format!("k=1; n=2; mode={mode}")).html();
        assert!(html.contains("only one word") && !html.contains("1 words"), "{mode}");
    }
}

#[test]
fn an_endless_walk_counts_each_word_once() {
    let narration = of("n=21; step=2097160").narration();
    assert!(narration.ends_with("All 2,097,152 words have come, and the ring has begun again."));
}

#[test]
fn a_stuck_build_is_copied_whole_and_a_finished_one_as_a_ring() {
    let stuck = of("n=3; mode=build; built=101100");
    assert!(stuck.narration().starts_with("Stuck") && stuck.html().contains("000101100"));
    let finished = of("n=3; mode=build; built=1011100").html();
    assert!(finished.contains("00010111") && !finished.contains("000101110"));
}

#[test]
fn the_ring_shows_the_window_of_a_build_that_laps_its_start() {
    let reader = of("window=100; mode=build; built=010110");
    let place = reader.picture::<Picture>().stage.as_ref().unwrap().place.clone().unwrap();
    let Shape::Ring { symbols, frame: Some(6) } = place.shape else { panic!("{place:?}") };
    assert_eq!([6, 7, 0].map(|at| symbols[at].unwrap()), place.window.unwrap()[..]);
}

#[test]
fn a_build_outlasts_methods_tabs_and_its_own_size() {
    let mut reader = of("n=3; mode=build; built=101");
    let build = |reader: &Reader<Debruijn>| ["window", "built", "step"].map(|it| reader.option(it));
    assert_eq!(build(reader.press("granddaddy")), ["000", "101", "3"]);
    assert_eq!(build(reader.press("prefer-same")), ["000", "101", "3"]);
    assert_eq!(build(reader.enter("Window length, n", "3")), ["000", "101", "3"]);
    reader.press("Walk").go(2).press("Find").press("Build");
    assert_eq!(build(&reader), ["000", "101", "3"]);
}

#[test]
fn a_space_can_be_a_symbol_at_either_end() {
    let mut reader = of("alphabet=a bc; n=2; mode=build");
    assert_eq!(reader.send(Action::Add(1)).option("built"), " ");
    assert_eq!(reader.press("Find").enter("A window", " b").option("window"), " b");
}

#[test]
fn every_method_accepts_the_symbol_that_it_then_shows() {
    for method in Method::NAMES {
        let mut reader = of(&format!("method={method}; position=9; answer=ask"));
        let next = of(&format!("method={method}; position=10")).result().window;
        assert_eq!(reader.guess(&next[3..]), "Right.", "{method}");
    }
}

#[test]
fn a_stuck_build_shows_its_spare_loop_and_splices_it_in() {
    let mut reader = of("n=3; mode=build; built=11100");
    let picture = reader.picture::<Picture>();
    assert_eq!(picture.stage.as_ref().unwrap().graph.as_ref().unwrap().spare, [0b010, 0b101]);
    assert_eq!(picture.splice.as_ref().unwrap().added, 4..6);
    assert_eq!(reader.press("Splice in the loop").option("built"), "1011100");
    assert!(reader.narration().starts_with("You did it") && reader.offers("Start again"));

    let plain = of("n=3; mode=build; built=11100; show=graph");
    let picture = plain.picture::<Picture>();
    assert!(picture.stage.as_ref().unwrap().graph.as_ref().unwrap().spare.is_empty());
    assert!(picture.splice.is_none() && plain.offers("Start again"));
}

#[test]
fn a_full_figure_has_one_panel_beside_the_ring() {
    let drawn = |reader: &Reader<Debruijn>| {
        let picture = reader.picture::<Picture>();
        let stage = picture.stage.as_ref().unwrap();
        assert!(reader.moment().appendix.is_none());
        [stage.graph.is_some(), stage.checklist.is_some(), stage.reason.is_some()]
    };
    let mut reader = of("step=5");
    assert!(reader.picture::<Walk>().graph.is_some());
    assert_eq!(drawn(reader.press("Rule")), [false, false, true]);
    assert_eq!(reader.option("step"), "5");
    assert_eq!(drawn(reader.press("Build")), [true, false, false]);
    assert_eq!(drawn(&of("n=8")), [false, true, false]);
    assert_eq!(drawn(&of("controls=steps")), [true; 3]);
}

#[test]
fn each_slip_in_finding_has_its_own_hint() {
    let mut reader = of("alphabet=ABC; window=BCB; mode=find; answer=ask");
    for (guess, hint) in [
        ("22", "Count from 0"),
        ("23", "last symbol"),
        ("25", "every necklace in full"),
        ("20", "where the right block starts"),
        ("10", "Position 10 shows ABC."),
        ("21", "Right."),
    ] {
        assert!(reader.guess(guess).contains(hint), "{guess}: {}", reader.remark());
    }
    let mut reader = of("position=6; mode=find; answer=ask");
    assert!(reader.guess("0011").contains("Count from 0"));
    assert!(reader.guess("1111").contains("Position 12 shows 1111."));
}

#[test]
fn blanks_keep_the_sequence_back_until_the_answer() {
    let filled = |reader: &Reader<Debruijn>| {
        let place = reader.picture::<Picture>().stage.as_ref().unwrap().place.clone().unwrap();
        let Shape::Ring { symbols, .. } = place.shape else { panic!("{place:?}") };
        symbols.iter().flatten().count()
    };
    let mut reader = of("alphabet=ACGT; window=GC; mode=find; answer=ask; show=blanks");
    assert_eq!(filled(&reader), 0);
    assert_eq!(reader.guess("9"), "Right.");
    assert_eq!(filled(&reader), 16);
}
