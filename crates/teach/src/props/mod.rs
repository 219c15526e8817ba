//! Things to cut out and do the trick with, laid out on pages.

mod coins;
mod pieces;
mod pocket;

use maud::{Markup, html};
use plainsight_core::{
    board::{Sides, rule::Rule},
    parse,
};
use plainsight_words::{Text, t};

use crate::{board, words};

/// The room under a page's heading, in millimetres. It is as wide as A4 allows, and as high as Letter does.
const ROOM: [usize; 2] = [186, 228];

/// The same, under a row of pocket cards.
const ROOM_UNDER_CARDS: [usize; 2] = [186, 140];

const CARDS_ON_A_PAGE: usize = 8;

fn page(title: &Text, instructions: &Text, contents: &Markup) -> Markup {
    html! { article.sheet.prop { h3 { (title) } p.rules { (instructions) } (contents) } }
}

/// A page that is filled with one kind of prop, or as many pages as one set of it needs.
pub fn usual(kind: &str, size: &str) -> Result<Vec<Markup>, Text> {
    let shape = board::read_size(size)?;
    let (rule, size) = (Rule::usual(shape), shape.to_string());
    let on_a_page = pieces::how_many_fit(shape, ROOM);
    Ok(match kind {
        "boards" => {
            let boards = pieces::row(&vec![pieces::board(shape); on_a_page]);
            vec![page(&t!(boards_title, size), &t!(boards_instructions), &boards)]
        }
        "coins" => {
            let page = page(&t!(coins_title), &t!(coins_instructions), &coins::strips());
            vec![page; shape.size().div_ceil(coins::ON_A_PAGE)]
        }
        "overlays" => {
            let sets = (on_a_page / rule.patterns().len()).max(1);
            let overlays = vec![pieces::overlays(&rule); sets].concat();
            overlay_pages(&t!(overlays_title, size), &overlays, on_a_page)
        }
        "pocket" => {
            let cards = pocket::cards(&rule, &t!(pocket_title), CARDS_ON_A_PAGE);
            vec![html! { article.sheet.prop { (cards) } }]
        }
        _ => return Err(t!(bad_topic)),
    })
}

fn overlay_pages(title: &Text, overlays: &[Markup], on_a_page: usize) -> Vec<Markup> {
    let page = |overlays| page(title, &t!(overlays_instructions), &pieces::row(overlays));
    overlays.chunks(on_a_page).map(page).collect()
}

/// All that two prisoners need for a rule of their own: a card each, a board, and the overlays.
pub fn invented(rule: &str, rows: &str, cols: &str) -> Result<Vec<Markup>, Text> {
    let side = |text: &str| (!text.is_empty()).then(|| parse::whole(text)).transpose();
    let rule = Rule::parse(rule, Sides::any().rows(side(rows)?).cols(side(cols)?))?;
    let shape = rule.shape();
    if !board::fits_a_page(shape) {
        return Err(t!(too_large_to_print, size = shape.to_string(), most = board::LONGEST_SIDE));
    }
    let title = t!(own_title, size = shape.to_string());
    let all = [vec![pieces::board(shape)], pieces::overlays(&rule)].concat();
    let (first, rest) = all.split_at(pieces::how_many_fit(shape, ROOM_UNDER_CARDS).min(all.len()));
    let first = html! {
        article.sheet.prop {
            div.heading {
                h3 { (title) }
                label { (t!(invented_by)) " " input type="text" autocomplete="off"; }
            }
            p.rules { (t!(own_instructions)) }
            (pocket::cards(&rule, &title, 2))
            (pieces::row(first))
        }
    };
    Ok([vec![first], overlay_pages(&title, rest, pieces::how_many_fit(shape, ROOM))].concat())
}
