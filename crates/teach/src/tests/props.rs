//! What is on the pages of props.

use maud::Markup;

use super::SIZES;
use crate::props::{invented, usual};

fn joined(pages: Vec<Markup>) -> String {
    pages.into_iter().map(String::from).collect()
}

#[test]
fn every_size_gets_enough_coins_and_whole_sets_of_overlays() {
    for (patterns, size) in (1..).zip(SIZES) {
        let coins = joined(usual("coins", size).unwrap());
        assert!(coins.matches(r#"<circle class="head""#).count() >= 1 << patterns);
        let overlays = joined(usual("overlays", size).unwrap());
        let copies = |number| overlays.matches(&format!("Pattern {number} of {patterns}")).count();
        assert!(copies(1) > 0 && (1..=patterns).all(|number| copies(number) == copies(1)));
    }
}

#[test]
fn an_invented_rule_is_printed_with_its_own_patterns_and_parities() {
    let html = joined(invented("~XooX XXoo", "2", "2").unwrap());
    for words in [
        "My own rule for 2×2",
        "X is a2 b1.",
        "X is row 2.",
        "Pattern 1 of 2</b>Even: keep X.",
        "Pattern 2 of 2</b>Odd: keep X.",
        "matches the word under it",
    ] {
        assert!(html.contains(words), "{words}");
    }
    assert!(joined(invented("XooX XXoo", "1", "").unwrap()).contains("My own rule for 1×4"));
}

#[test]
fn a_rule_that_cannot_be_printed_is_refused_with_the_cause() {
    let long = "ooooooooXXXXXXXX ooooXXXXooooXXXX ooXXooXXooXXooXX oXoXoXoXoXoXoXoX";
    for (rule, rows, cause) in [("XXoo XXoo", "2", "a2"), (long, "1", "1×16"), ("Xo", "one", "one")]
    {
        let why = invented(rule, rows, "").unwrap_err().to_string();
        assert!(why.contains(cause), "{why}");
    }
}
