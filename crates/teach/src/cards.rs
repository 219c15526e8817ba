//! The card trick.

use maud::html;
use plainsight_core::{
    Error,
    cards::{Card, Deck},
    debruijn::{Method, Reason},
};
use plainsight_words::{Text, t};

use crate::{
    bits::{cells, empty_cells, spell},
    problem::{Exercise, Layout, Problem, Topic, gap, sentences},
    words,
};

fn name(card: Card) -> String {
    format!("{}{}\u{fe0e}", &card.to_string()[..1], card.suit().sign())
}

/// The word that is tested to find the card after this one, and whether it is a necklace.
fn test_after(deck: &Deck, card: Card) -> Option<(String, bool)> {
    match deck.sequence().reason(&card.bits()) {
        Ok(Reason::Necklace { word, passes }) => Some((spell(&word), passes)),
        _ => None,
    }
}

/// How the second of two neighbours follows from the first.
fn forwards(deck: &Deck, pair: &[Card]) -> Option<Text> {
    let ((word, is_necklace), bits) = (test_after(deck, pair[0])?, pair[1].bits());
    let (bit, card) = (bits[4], name(pair[1]));
    Some(t!(necklace_working, is_necklace, word, bit, bits = spell(&bits), card))
}

/// How the first of two neighbours follows from the second.
fn backwards(deck: &Deck, pair: &[Card]) -> Option<Text> {
    let ((word, is_necklace), bits) = (test_after(deck, pair[0])?, pair[0].bits());
    let (bit, card) = (bits[0], name(pair[0]));
    Some(t!(necklace_back_working, is_necklace, word, bit, bits = spell(&bits), card))
}

fn exercise(deck: &Deck, seed: u64) -> Exercise {
    let cut = Deck::seeded_cut(seed);
    let (hand, colours) = (deck.hand(cut), deck.colours(cut).bits());
    let caption = |at: usize| match at.checked_sub(1).and_then(|it| test_after(deck, hand[it])) {
        Some((word, is_necklace)) => {
            t!(necklace_caption, is_necklace, word, bit = hand[at].bits()[4])
        }
        None => t!(colours_caption),
    };
    let colour = |&bit: &u8| if bit == 1 { t!(red) } else { t!(black) };
    let aloud: Vec<_> = colours.iter().map(|bit| colour(bit).to_string()).collect();
    let first = t!(colours_working, bits = spell(&colours), card = name(hand[0]));
    let later = hand.windows(2).filter_map(|pair| forwards(deck, pair));
    Exercise {
        query: vec![("widget", "cards".into()), ("colours", spell(&colours))],
        is_good_example: hand.windows(2).any(|pair| pair[0].bits()[0] != pair[1].bits()[4]),
        drawn: html! {
            ol.lines {
                @for (at, &card) in hand.iter().enumerate() {
                    li { span { (caption(at)) } (cells(&card.bits(), |it| at > 0 && it == 4)) b { (name(card)) } }
                }
            }
        },
        scaffold: html! {
            ol.lines.cards {
                @for place in 1..=hand.len() {
                    li {
                        @if place > 1 { (t!(is_it_a_necklace)) (gap(&t!(necklace_label, place))) }
                        (empty_cells(5, &t!(card_bits_label, place), |_| false))
                        (gap(&t!(card_label, place)))
                    }
                }
            }
        },
        problem: Problem {
            picture: html! {
                span.backs role="img" aria-label=(aloud.join(", ")) {
                    @for bit in &colours { span.one[*bit == 1] { (colour(bit)) } }
                }
            },
            question: t!(cards_question),
            answer: Text::verbatim(hand.map(name).join(" ")),
            working: sentences([first].into_iter().chain(later)),
        },
    }
}

/// Shows one card of a hand, at this index, and asks for them all.
fn one_face_up(deck: &Deck, shown: usize, seed: u64) -> Problem {
    let hand = deck.hand(Deck::seeded_cut(seed));
    let (card, bits) = (name(hand[shown]), spell(&hand[shown].bits()));
    let later = hand[shown..].windows(2).filter_map(|pair| forwards(deck, pair));
    let earlier = hand[..=shown].windows(2).rev().filter_map(|pair| backwards(deck, pair));
    Problem {
        picture: html! {
            span.backs.faces aria-hidden="true" {
                @for at in 0..hand.len() { @if at == shown { span { (card) } } @else { span.covered { "?" } } }
            }
        },
        question: t!(face_up_question, place = shown + 1, card = &card),
        answer: Text::verbatim(hand.map(name).join(" ")),
        working: sentences([t!(card_is, card, bits)].into_iter().chain(later).chain(earlier)),
    }
}

pub fn topic() -> Result<Topic, Error> {
    let deck = Deck::new(Method::Pcr3)?;
    Ok(Topic {
        title: t!(cards_title),
        rules: t!(cards_rules),
        guidance: t!(cards_guidance),
        tip: t!(cards_tip),
        legend: None,
        why: [t!(cards_why), t!(cards_because)],
        support: Layout { count: 4, across: 2 },
        core: Layout { count: 6, across: 3 },
        stretch: Layout { count: 6, across: 3 },
        exercise: Box::new(move |seed| exercise(&deck, seed)),
        puzzle: Box::new(move |place, seed| Some(one_face_up(&deck, 1 + place % 4, seed))),
    })
}
