//! Works out which slip led to a wrong move or a wrong count of days.

use std::{cmp::Ordering, iter::successors};

use plainsight_core::{debruijn::is_necklace, warden::Row};
use plainsight_words::{Text, t};

use super::{
    options::Game,
    recipe::{Test, from_first_head, leading_tails},
    words,
};
use crate::frame::common;

/// How many days of a game are searched for the one that went wrong.
const SEARCHED_DAYS: u128 = 64;

fn spell(coins: &[u8]) -> String {
    Game::Coins.letters().write(coins)
}

/// What comes of the test on this row of coins.
pub fn verdict(row: &Row) -> Text {
    let test = Test::of(row.pieces());
    t!(verdict, is_necklace = test.passes(), word = spell(&test.word), least = spell(&test.least))
}

/// The hint for the wrong move from this row of coins. It names a step of the test if leaving that
/// step out gives the wrong move.
pub fn move_hint(row: &Row) -> Text {
    let test = Test::of(row.pieces());
    if is_necklace(&from_first_head(row.pieces())) != test.passes() {
        common::then(t!(hint_pretend), verdict(row))
    } else if is_necklace(&test.pretended) != test.passes() {
        common::then(t!(hint_tails), verdict(row))
    } else {
        verdict(row)
    }
}

/// The hint for this count of the days that are left, or nothing if it is right.
pub fn days_hint(game: Game, row: &Row, said: u128) -> Option<Text> {
    let days = row.days();
    let plain = match said.cmp(&days) {
        Ordering::Equal => return None,
        Ordering::Less => t!(too_few),
        Ordering::Greater => t!(too_many),
    };
    let unopposed = row.pieces().len() - leading_tails(row.pieces());
    Some(match game {
        Game::Coins if said == unopposed as u128 => t!(hint_unopposed),
        _ if said == days + 1 => t!(hint_one_over),
        _ if said + 1 == days => t!(hint_one_under),
        Game::Coins => wrong_day(row, said).unwrap_or(plain),
        Game::Dice => plain,
    })
}

/// Points at the first day on which one wrong move would make the game last so many days.
fn wrong_day(start: &Row, said: u128) -> Option<Text> {
    let rows = successors(Some(start.clone()), |row| row.after(row.best()?).ok());
    (1..=SEARCHED_DAYS).zip(rows).find_map(|(day, row)| {
        let astray = row.after(row.best()? ^ 1).ok()?;
        (day + astray.days() == said)
            .then(|| common::then(t!(hint_day, day, row = spell(row.pieces())), move_hint(&row)))
    })
}
