//! The modes in which the page does the working.

use super::board;
use crate::{
    frame::{
        Command, Move, Widget,
        testing::{Reader, options},
    },
    widgets::board::{
        Board,
        cast::Person,
        picture::Picture,
        state::turned,
        sum::{Column, Source},
    },
};

/// One of the stored examples: it names f1, and flipping c1 makes it name h1.
const ROW: &str = "rows=1; coins=HTHHHTTT; magic=h1";

fn row(more: &str) -> Reader<Board> {
    board(&format!("{ROW}; {more}"))
}

fn steps(mut reader: Reader<Board>) -> Vec<Reader<Board>> {
    (0..=reader.state().last_step().unwrap()).map(|step| reader.go(step).clone()).collect()
}

fn story(reader: Reader<Board>) -> Vec<String> {
    steps(reader).iter().map(Reader::narration).collect()
}

#[test]
fn decoding_is_told_step_by_step() {
    assert_eq!(
        story(row("mode=decode")),
        [
            "Before any counting, the coins could be naming any of the 8 squares.",
            "Pattern 1 has 1 head on X, an odd number, so keep X: 4 squares are left.",
            "Pattern 2 has 2 heads on X, an even number, so keep o: 2 squares are left.",
            "Pattern 3 has 1 head on X, an odd number, so keep X: the board names f1.",
        ]
    );
}

#[test]
fn encoding_is_told_step_by_step() {
    assert_eq!(
        story(row("mode=encode"))[1..],
        [
            "With h1 as if turned, pattern 1 has 2 heads on X, an even number, so keep o: 4 squares are left.",
            "With h1 as if turned, pattern 2 has 3 heads on X, an odd number, so keep X: 2 squares are left.",
            "With h1 as if turned, pattern 3 has 2 heads on X, an even number, so keep o: the coin to flip is c1.",
            "With c1 flipped, the board names h1, the magic square.",
        ]
    );
}

#[test]
fn plurals_are_right_at_0_1_and_2() {
    let start = |coins| board(&format!("coins={coins}; answer=hidden")).narration();
    assert_eq!(
        ["TT", "HT", "HH"].map(start),
        [
            "0 of the 2 coins show heads.",
            "1 of the 2 coins shows heads.",
            "2 of the 2 coins show heads."
        ]
    );
    assert_eq!(
        ["a1", "b1", "d1"].map(|square| row("").tap(square).remark()),
        [
            "a1 is now tails, which toggles no pattern.",
            "b1 is now heads, which toggles pattern 3.",
            "d1 is now tails, which toggles patterns 2 and 3."
        ]
    );
}

#[test]
fn the_spare_corner_is_pointed_out() {
    for mode in ["mode=encode; magic=f1", "mode=challenge; magic=f1"] {
        assert!(story(row(mode)).pop().unwrap().contains("a1: it is on no X"));
    }
}

#[test]
fn steps_follow_the_chosen_patterns() {
    let told = story(board("mode=decode; patterns=5, 2"));
    assert_eq!(told.len(), 3);
    assert!(told[1].starts_with("Pattern 5 ") && told[2].starts_with("Pattern 2 "));
    assert_eq!(
        board("patterns=columns").narration(),
        "The counts put the named square in column g."
    );
    assert_eq!(["patterns=2", "coins=HT"].map(|it| board(it).scene().step), [1, 0]);
}

#[test]
fn each_pattern_can_be_said_in_a_sentence() {
    assert_eq!(
        story(board("answer=hidden"))[1..],
        [
            "Pattern 1 marks columns e to h with X.",
            "Pattern 2 marks columns c, d, g and h with X.",
            "Pattern 3 marks columns b, d, f and h with X.",
            "Pattern 4 marks rows 1 to 4 with X.",
            "Pattern 5 marks rows 1, 2, 5 and 6 with X.",
            "Pattern 6 marks rows 1, 3, 5 and 7 with X.",
        ]
    );
    let wide = story(board("rows=1; cols=32; answer=hidden"));
    assert_eq!(wide[5], "Pattern 5 marks columns b, d, f and so on to af with X.");
}

#[test]
fn bad_options_are_blamed_by_name() {
    for (given, option, words) in [
        ("rows=6", "rows", "6 is not a power of two"),
        ("rows=6; coins=HTHTHT", "rows", "6 is not a power of two"),
        ("rows=1; cols=1", "rows", "The smallest is 1×2"),
        ("rows=32; cols=64", "cols", "limit of 1,024 squares"),
        ("rows=8; cols=8; coins=HT", "coins", "needs 64 coins, not 2"),
        ("coins=HTHT; magic=c5", "magic", "from a1 to b2"),
        ("patterns=7", "patterns", "from 1 to 6"),
        ("patterns=1 1", "patterns", "“1” is given twice"),
        ("rows=1; patterns=rows", "patterns", "picks no pattern on 1×8"),
    ] {
        let error = board(given).error();
        assert!(error.starts_with(option) && error.contains(words), "{given}: {error}");
    }
}

/// Pages that give no options, or only a seed, must go on showing these boards.
#[test]
fn the_example_and_seeds_keep_their_meaning() {
    let saved = |given| board(given).options().filtered(&|name| name == "coins" || name == "magic");
    assert_eq!(
        saved(""),
        options("coins=THTHHTHTTHHHHTHTHTTHHTTTHHTHHTTHHTTHTTTHTHTTHHTTTTTTTTTTHTHHTTTH; magic=e4")
    );
    assert_eq!(saved("seed=7; rows=2; cols=4"), options("coins=THHTTTTT; magic=d1"));
    assert_eq!(saved("seed=7; coins=HHHHHHHH").get("magic"), Some("d1"));
}

#[test]
fn the_result_has_the_coins_as_shown_and_the_options_as_they_began() {
    let reader = row("mode=encode; step=end");
    assert_eq!(
        serde_json::to_value(reader.result()).unwrap(),
        serde_json::json!({ "coins": "HTTHHTTT", "named": 7, "magic": 7, "flip": 2 })
    );
    assert_eq!(reader.option("coins"), "HTHHHTTT");
}

#[test]
fn an_edit_after_the_flip_starts_from_the_coins_on_show() {
    let end = row("mode=encode; step=end");
    let saved = |reader: &Reader<Board>| [reader.option("coins"), reader.option("step")];
    assert_eq!(saved(end.clone().press("Decode")), ["HTTHHTTT", "0"]);
    assert_eq!(saved(end.clone().tap("a1")), ["TTTHHTTT", "0"]);
}

#[test]
fn tapping_the_ringed_coin_takes_the_last_step() {
    for (more, last) in [("mode=encode; step=3", "4"), ("mode=challenge; step=1", "2")] {
        let mut reader = row(more);
        assert_eq!([reader.tap("c1").option("step"), reader.option("coins")], [last, "HTHHHTTT"]);
    }
}

#[test]
fn shuffling_moves_the_star_only_when_encoding() {
    for (mode, magic) in [("mode=explore", "e4"), ("mode=encode", "h6")] {
        assert_eq!(board(mode).press("Shuffle").option("magic"), magic);
    }
}

#[test]
fn stepping_puts_the_star_down() {
    let mut reader = board("mode=decode");
    reader.press("Encode").press("Move star").send(Command::Go(Move::Next));
    assert!(reader.narration().starts_with("With e4 as if turned"));
}

#[test]
fn a_bare_figure_ends_on_its_answer_alone() {
    let picture = row("mode=decode; step=end; show=board; controls=none").picture::<Picture>();
    let grid = picture.grid.as_ref().unwrap();
    assert_eq!((grid.pattern.clone(), grid.named.unwrap().to_string()), (None, "f1".into()));
}

#[test]
fn a_win_is_told_whichever_pattern_is_pinned() {
    assert!(story(row("magic=f1")).iter().all(|it| it.ends_with("names f1, the magic square.")));
}

#[test]
fn a_pasted_board_keeps_the_star_where_it_can() {
    let field = "Your coins, as H and T or 1 and 0, a row to a line";
    let mut reader = board("magic=b2; patterns=6");
    assert_eq!(
        [reader.enter(field, "HT/TH").option("magic"), reader.option("patterns")],
        ["b2", "all"]
    );
    assert!(["a1", "b1"].contains(&&*reader.enter(field, "HT").option("magic")));
}

#[test]
fn a_wrong_guess_is_sent_back_to_the_first_pattern_that_it_breaks() {
    let mut reader = row("mode=encode; answer=ask");
    assert_eq!(
        reader.guess("a1"),
        "Not a1. Count the heads on pattern 2’s X again, with h1 as if turned."
    );
    assert!(reader.guess("z9").contains("from a1 to h1"));
    assert_eq!(reader.guess(" C1"), "Right: c1 is the coin to flip.");
}

#[test]
fn a_board_that_is_being_decoded_keeps_its_star_out_of_links_and_other_modes() {
    let reader = row("mode=decode; magic=f1; seed=3; answer=ask");
    assert_eq!((reader.link().get("magic"), reader.link().get("seed")), (None, None));
    assert!(
        !["Explore", "Encode", "Game", "Practice", "Move star"].iter().any(|it| reader.offers(it))
    );
}

#[test]
fn a_preview_names_what_the_flip_would() {
    let reader = board("");
    let (picture, coins) = (reader.picture::<Picture>(), &reader.state().coins);
    for coin in coins.shape().squares() {
        assert_eq!(picture.preview(coin).unwrap().would_name, turned(coins, coin).named());
    }
}

/// Every mode, view and step of a few boards.
fn every_step(more: &str) -> Vec<Reader<Board>> {
    let mut readers = Vec::new();
    for start in ["", ROW, "coins=H/T", "rows=32; cols=32", "patterns=rows", "patterns=6 1"] {
        for mode in ["explore", "encode", "decode", "challenge"] {
            for view in ["patterns", "xor"] {
                readers.extend(steps(board(&format!("{start}; mode={mode}; view={view}; {more}"))));
            }
        }
    }
    readers
}

#[test]
fn a_held_back_answer_has_no_working() {
    for reader in every_step("answer=hidden").iter().filter(|it| it.scene().is_concealed()) {
        let picture = reader.picture::<Picture>();
        let grid = picture.grid.as_ref().unwrap();
        assert_eq!(
            (grid.left.clone(), grid.flip, grid.pretend, picture.previewed_from),
            (None, None, None, None)
        );
        assert!(grid.pairing.is_none() && grid.ruled_out.is_empty());
        let mut cards = picture.cards.iter().flat_map(|it| &it.cards);
        assert!(cards.all(|it| it.heads.is_none() && !it.picks_x));
        assert!(picture.sum.iter().flat_map(|sum| &sum.blocks).all(|it| it.total == 0));
        assert_eq!(picture.cast.as_ref().unwrap().tally, None);
        assert_eq!(grid.coins, reader.state().coins);
        assert!(reader.option("mode") != "decode" || grid.star.is_none());
    }
}

#[test]
fn each_column_of_the_sum_comes_out_as_its_pattern_does() {
    for reader in every_step("").iter().filter(|it| it.option("view") == "xor") {
        let picture = reader.picture::<Picture>();
        let (sum, grid) = (picture.sum.as_ref().unwrap(), picture.grid.as_ref().unwrap());
        let counted = grid.pretend.map_or(grid.coins.clone(), |it| turned(&grid.coins, it));
        let total = sum.blocks.last().unwrap().total;
        for Column { pattern, is_added, .. } in &sum.columns {
            let is_odd = pattern.count(&counted) % 2 == 1;
            assert_eq!(total & pattern.weight() != 0, *is_added && is_odd);
        }
        let lines = sum.blocks.iter().flat_map(|it| &it.lines);
        let heads = lines.filter(|it| it.source == Source::Head).map(|it| it.number);
        assert!(heads.eq(grid.coins.heads().map(|it| it.number())));
    }
}

#[test]
fn each_step_has_its_actor_and_a_count_has_its_tally() {
    use Person::{First, Jailer, Second};
    let casts = |more| steps(row(more)).into_iter().map(|it| it.picture::<Picture>().cast.clone());
    let actors = |more| Vec::from_iter(casts(more).map(|it| it.unwrap().actor.unwrap()));
    assert_eq!(actors("mode=encode"), [Jailer, First, First, First, First]);
    assert_eq!(actors("mode=decode"), [Second; 4]);
    assert_eq!(actors("mode=challenge"), [Jailer, First, Second]);
    let tallies = casts("mode=encode").filter_map(|it| it.unwrap().tally);
    assert_eq!(
        Vec::from_iter(tallies.map(|it| (it.pairs, it.has_spare))),
        [(1, false), (1, true), (1, false)]
    );
}

#[test]
fn every_sentence_fits_three_lines_of_a_phone() {
    for sentence in every_step("").iter().map(Reader::narration) {
        assert!(sentence.chars().count() <= 112, "{sentence}");
    }
}
