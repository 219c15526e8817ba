use super::board;
use crate::widgets::board::picture::Picture;

const MIRRORED: &str = "rule=~XoXo,~XXoo; coins=HTHH; magic=a1";

#[test]
fn the_steps_follow_the_rule() {
    let mut reader = board(&format!("{MIRRORED}; mode=encode"));
    assert_eq!((reader.result().named, reader.result().flip), (Some(2), Some(3)));
    assert_eq!(
        reader.go(1).narration(),
        "With a1 as if turned, pattern 1 has 1 head on X, an odd number, so keep o: 2 squares are left."
    );
    assert!(
        reader
            .go(3)
            .narration()
            .starts_with("The board named a1 already, so the coin to flip is b1")
    );
    assert_eq!((reader.result().coins, reader.result().named), ("HTHT".into(), Some(2)));
}

#[test]
fn a_rule_gives_the_board_its_shape_and_is_saved_only_if_it_is_unusual() {
    assert_eq!([board("rule=Xo").option("cols"), board("rule=Xo").option("rule")], ["2", "Xo"]);
    assert_eq!([board("rule=o/X").option("rows"), board("rule=o/X").option("rule")], ["2", ""]);
}

#[test]
fn a_rule_that_cannot_work_or_does_not_fit_is_refused() {
    assert!(board("rule=XXoo,XXoo").error().contains("marks a2 and b2 alike"));
    assert!(board("rule=Xo; coins=HTHH").error().starts_with("rule: The length of pattern 1 is 2"));
}

#[test]
fn a_pattern_that_is_not_stripes_is_described_by_its_squares() {
    let mut reader = board("rule=~XooX,XXoo; answer=hidden");
    assert_eq!(
        reader.go(1).narration(),
        "Pattern 1 marks squares a2 and b1 with X. An even count picks its X."
    );
}

#[test]
fn the_sum_comes_to_the_named_square() {
    for rule in ["Xo", "~Xo", "~XoXo,~XXoo", "XooX,~XXoo"] {
        for seed in 0..8 {
            let reader = board(&format!("rule={rule}; seed={seed}; view=xor"));
            let (sum, state) = (reader.picture::<Picture>().sum.clone().unwrap(), reader.state());
            let total = sum.blocks.last().unwrap().total;
            assert_eq!(state.rule.square(total), state.named(), "{rule} {seed}");
        }
    }
}

#[test]
fn practice_keeps_the_rule_and_names_a_forgotten_tilde() {
    let mut reader = board(&format!("{MIRRORED}; mode=practice"));
    reader.enter("Heads on X", "2").enter("Heads on X", "1");
    assert!(reader.tap("b2").remark().contains("some patterns pick X with an even count"));
    assert!(reader.tap("a1").narration().starts_with("Well done"));
    assert_eq!(reader.press("Next problem").option("rule"), "~Xo/Xo ~XX/oo");
}

#[test]
fn a_friend_on_another_device_is_given_the_rule() {
    let mut reader = board(&format!("{MIRRORED}; mode=play; side=first"));
    reader.tap("b1").press("A friend, on another");
    assert!(reader.html().contains("rule=%7EXo%2FXo+%7EXX%2Foo"));
}
