use plainsight_core::board::{Sides, rule::Rule};

use super::board;
use crate::{
    frame::{Command, testing::Reader},
    widgets::board::{Board, invent::Action::Paint},
};

/// b2 and b1 both read X o.
const NEARLY: &str = "mode=invent; rule=oXoX,ooXo; coins=HTTH; magic=b1";
const WORKING: &str = "mode=invent; rule=XooX,XXoo; coins=THHH; magic=a2";

impl Reader<Board> {
    #[track_caller]
    fn paint(&mut self, pattern: usize, name: &str) -> &mut Self {
        let square = self.state().shape().parse_square(name).unwrap();
        self.send(Paint(pattern - 1, square))
    }

    fn said_at(&mut self, step: u64) -> String {
        self.go(step).narration().replace('\u{a0}', " ")
    }

    fn hint(&mut self) -> String {
        self.press("Hint").remark().replace('\u{a0}', " ")
    }
}

#[test]
fn the_jailer_answers_each_stroke_until_he_gives_in() {
    let mut reader = board("mode=invent");
    assert_eq!(reader.option("rule"), "oo/oo oo/oo");
    for (pattern, square) in [(1, "b2"), (1, "b1"), (2, "a1")] {
        let result = reader.go(3).paint(pattern, square).result();
        assert_eq!((result.works, result.flip), (Some(false), None));
        assert_eq!(result.beaten_by.flatten().unwrap().coins, result.coins);
        assert!(reader.narration().starts_with("The jailer beats this rule"));
    }
    assert_eq!(reader.option("rule"), "oX/oX oo/Xo");
    let result = reader.paint(2, "b1").result();
    assert_eq!((result.works, result.beaten_by), (Some(true), Some(None)));
    assert_eq!(reader.option("rule"), "oX/oX oo/XX");
    assert!(!reader.offers("Hint"));
    assert_eq!(reader.press("Now try 2×4").option("cols"), "4");
}

#[test]
fn the_steps_try_every_flip() {
    let mut reader = board(NEARLY);
    let said: Vec<_> = (2..=6).map(|step| reader.said_at(step)).collect();
    assert_eq!(
        said,
        [
            "If she flips a2, the counts pick X o. That fits the star, but it fits b2 just as well.",
            "If she flips b2, the counts pick o o. That names a2, the wrong square.",
            "If she flips a1, the counts pick X X. No square reads that, so none is named.",
            "If she flips b1, the counts pick o o. That names a2, the wrong square.",
            "The arrows show what each flip names. None names b1: if she flips a2, her partner may just as well pick b2.",
        ]
    );
    let result = reader.tap("b2").result();
    assert_eq!((result.coins.as_str(), result.named), ("HHTH", Some(0)));
    assert_eq!(reader.tap("b2").result().coins, "HTTH");
}

#[test]
fn a_rule_that_works_ends_on_its_right_flip() {
    let mut reader = board(WORKING);
    assert!(reader.said_at(6).ends_with("she flips a1 to name a2."));
    assert_eq!((reader.result().named, reader.result().flip), (Some(0), Some(2)));
}

#[test]
fn a_star_that_no_counts_can_reach_is_explained() {
    let mut reader = board("mode=invent; rule=~oo; magic=a1");
    assert!(reader.said_at(4).ends_with("the counts never pick o."));
}

#[test]
fn only_the_four_sizes_are_accepted() {
    let shape = |more: &str| board(&format!("mode=invent; {more}")).state().shape().to_string();
    let given = ["rows=1", "rows=2", "cols=4", "rows=4", "coins=HTHHHTTT", "rule=Xo"];
    assert_eq!(given.map(shape), ["1×2", "2×2", "2×4", "4×4", "2×4", "1×2"]);
    let long = format!("rule={}", "Xo".repeat(128));
    for more in ["rows=8; cols=8", "rows=1; cols=4", "rows=3", "coins=H/T", "rule=X/o", &long] {
        let error = board(&format!("mode=invent; {more}")).error();
        assert!(error.starts_with("mode: ") && error.contains("1×2, 2×2, 2×4 or 4×4"), "{error}");
    }
    assert!(board("mode=invent; rule=XoX?").error().starts_with("rule: "));
}

#[test]
fn hints_fit_the_painting_and_keep_the_secret_until_last() {
    assert!(board("mode=invent; rule=XXoo").hint().starts_with("Pattern 2 is all o"));
    assert!(board("mode=invent; rule=XXoo,ooXX").hint().starts_with("Patterns 1 and 2 divide"));
    let mut reader = board(NEARLY);
    let hints: Vec<_> = (0..6).map(|_| reader.hint()).collect();
    assert!(hints[0].starts_with("When pattern 2 picks o, it leaves 3 of the 4 squares."));
    assert!(hints[1].starts_with("The jailer did not choose b1 by chance."));
    assert!(hints[2].starts_with("b1 and b2 both read X o."));
    assert!(hints[3].ends_with("use only 3 of those ways."));
    assert_eq!(
        hints[4],
        "Every square needs its own mix of X and o. None reads X X yet, so give that to b1: tap it in pattern 2."
    );
    assert_eq!(hints[5], hints[4]);
}

#[test]
fn doing_as_the_last_hint_says_leads_to_a_rule_that_works() {
    for size in ["rows=1", "rows=2", "cols=4", "rows=4"] {
        let mut reader = board(&format!("mode=invent; {size}"));
        for _ in 0..24 {
            if !reader.offers("Hint") {
                break;
            }
            let hint = reader.hint();
            let Some((_, advice)) = hint.split_once("give that to ") else { continue };
            let (square, patterns) = advice.split_once(':').unwrap();
            for pattern in patterns.chars().filter_map(|it| it.to_digit(10)) {
                reader.paint(pattern as usize, square);
            }
        }
        assert!(Rule::parse(&reader.option("rule"), Sides::any()).is_ok(), "{size}");
    }
}

#[test]
fn a_rule_that_works_goes_into_the_other_modes_and_back() {
    let start = board(&format!("{WORKING}; controls=steps"));
    for (button, mode) in
        [("Encode with it", "encode"), ("Decode with it", "decode"), ("Play with it", "play")]
    {
        let mut reader = start.clone();
        assert_eq!(
            [reader.press(button).option("mode"), reader.option("rule")],
            [mode, "Xo/oX XX/oo"]
        );
        assert_eq!(reader.press("Back to my rule").options(), start.options());
    }
    let mut reader = start.clone();
    assert!(reader.press("Decode with it").said_at(2).ends_with("names a2, the magic square."));
    let mut reader = start.clone();
    assert!(
        reader
            .press("Play with it")
            .tap("a1")
            .press("The page")
            .narration()
            .ends_with("both free!")
    );
}

#[test]
fn each_size_keeps_its_painting_and_the_chessboard_waits() {
    let mut reader = board("");
    let chessboard = reader.tap("c3").options();
    let small = reader.press("Invent").paint(1, "a1").option("rule");
    let large = reader.press("2×4").paint(3, "d2").option("rule");
    assert_eq!(reader.press("Explore").options(), chessboard);
    assert_eq!(reader.press("Invent").option("rule"), large);
    assert_eq!(reader.press("2×2").option("rule"), small);
    assert_eq!(reader.press("Clear").option("rule"), "oo/oo oo/oo");
    assert_eq!(reader.send(Command::Undo).option("rule"), small);
}

#[test]
fn a_boards_own_rule_is_there_to_be_repainted() {
    assert_eq!(board("rule=~XoXo,XooX").press("Invent").option("rule"), "~Xo/Xo Xo/oX");
}

#[test]
fn printing_is_fetched_only_for_a_reader_who_has_a_rule_and_has_acted() {
    const EXTRA: &str = "kind=\"print\"";
    let mut reader = board(WORKING);
    assert!(!reader.html().contains(EXTRA));
    let html = reader.press("Put it on paper").html();
    assert!(html.contains(EXTRA) && html.contains("rows=2&amp;cols=2&amp;rule=Xo%2FoX+XX%2Foo\""));
    assert!(!reader.paint(1, "a1").html().contains(EXTRA));
    assert!(reader.paint(1, "a1").html().contains(EXTRA));
}
