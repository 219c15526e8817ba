//! The performer's pocket card, which has a rule's patterns and how to use them.

use maud::{Markup, html};
use plainsight_core::board::rule::Rule;
use plainsight_words::{Text, t};

use crate::{
    board::drawing::{describe, mini},
    words,
};

/// Only the first copy is read aloud.
pub fn cards(rule: &Rule, title: &Text, copies: usize) -> Markup {
    let has_inverted = rule.offset() > 0;
    let card = html! {
        h3 { (title) }
        ol.patterns {
            @for pattern in rule.patterns() {
                li {
                    span role="img" aria-label=(describe(pattern)) { (mini(pattern, None, None)) }
                    @if has_inverted { (t!(pocket_parity, is_inverted = pattern.is_inverted())) }
                }
            }
        }
        p { b { (t!(pocket_read_heading)) } " " (t!(pocket_read, has_inverted)) }
        p { b { (t!(pocket_send_heading)) } " " (t!(pocket_send)) }
        p { (t!(pocket_advice)) }
    };
    html! {
        div.pockets {
            @for copy in 0..copies { div.pocket aria-hidden=[(copy > 0).then_some("true")] { (card) } }
        }
    }
}
