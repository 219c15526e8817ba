//! Draws the row, the working, the days that are left, the ring, and the buttons for moves.

use std::{ops::Range, rc::Rc};

use plainsight_core::board::Coin;
use plainsight_words::{Text, t};
use yew::prelude::*;

use super::{
    options::{Game, HEADS},
    picture::{
        Bar, Branch, CHARTED_DAYS, DAYS, Days, LINE, MARK, MOVE, MoveButton, PIECE, Picture, Ring,
        TILE, Table, Tape, Working,
    },
    state::Action,
    words,
};
use crate::{
    frame::{Sender, View},
    parts::{
        coin, die,
        geometry::{arrowhead, polar, translate},
        marks::star_shape,
        memo,
        numbers::grouped,
        path, sentence,
    },
    widgets::windows::{
        ring::{self, Tiles},
        tiles::{self, MARGIN},
    },
};

/// A row of more pieces than this would be specks on a phone, and so is wrapped.
const MOST_IN_LINE: usize = 12;

impl View for Picture {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        html! {
            <div class="pair">
                <div class="game">
                    if let Some(rules) = &self.rules { <p class="caption">{sentence(rules)}</p> }
                    {self.table.clone().map(|data| memo(data, table))}
                    if let Some(data) = &self.working { {memo(data.clone(), working)} }
                    {self.days.clone().map(|data| memo(data, days))}
                </div>
                {self.ring.clone().map(|data| memo(data, wheel))}
                {self.tape.clone().map(|data| memo(data, tape))}
            </div>
        }
    }
}

impl View for MoveButton {
    fn view(self: &Rc<Self>, send: &Sender) -> Html {
        let put = self.piece;
        html! {
            <button type="button" aria-label={&self.label} onclick={send.reform(move |_| Action::Move(put).into())}>
                <svg viewBox="-42 -42 84 84" aria-hidden="true">{piece(self.game, put)}</svg>
                if self.game == Game::Coins { {sentence(&self.label)} }
            </button>
        }
    }
}

fn piece(game: Game, piece: u8) -> Html {
    match game {
        Game::Dice => die::die(u32::from(piece) + 1, 6),
        Game::Coins if piece == HEADS => coin::coin(Coin::Heads, None),
        Game::Coins => coin::coin(Coin::Tails, None),
    }
}

fn table(table: &Table) -> Html {
    if table.pieces.len() > MOST_IN_LINE { wrapped(table) } else { line(table) }
}

/// A long row runs on from line to line, like words.
fn wrapped(&Table { game, ref pieces, ref label, is_free, .. }: &Table) -> Html {
    let place = |(at, &it): (usize, &u8)| {
        let backdrop =
            if is_free { Some("freed") } else { (at + 1 == pieces.len()).then_some("due") };
        html! {
            <svg viewBox="-48 -48 96 96" data-target={PIECE.named(at)}>
                if at == 0 && game == Game::Coins { {memo((), |()| coin::faces())} }
                if let Some(class) = backdrop { <rect {class} x="-48" y="-48" width="96" height="96" rx="20" /> }
                {piece(game, it)}
            </svg>
        }
    };
    html! { <div class="wrapped" role="img" aria-label={label}>{for pieces.iter().enumerate().map(place)}</div> }
}

/// On a new day the row shifts along by one, and the last piece flies to the front.
fn line(&Table { game, ref pieces, ref label, day, is_free }: &Table) -> Html {
    let n = pieces.len() as i32;
    let place = |(at, &it): (i32, &u8)| {
        html! {
            <g transform={translate((100 * at + 50, 110))} data-target={PIECE.named(at)}>
                <g class={if at == 0 { "flyer" } else { "shifted" }}>{piece(game, it)}</g>
            </g>
        }
    };
    let (last, head) = (100 * n - 50, arrowhead((62, 30), (50, 62), 14));
    // A new key makes new elements, which starts their animation again.
    let today = html! { <g key={day} class={(day > 0).then_some("moved")}>{for (0..).zip(pieces).map(place)}</g> };
    html! {
        <svg class="row" viewBox={format!("0 0 {} 160", 100 * n)} width={(78 * n).to_string()} role="img"
            aria-label={label} translate="no">
            if game == Game::Coins { {memo((), |()| coin::faces())} }
            if is_free {
                <rect class="freed" x="2" y="62" width={(100 * n - 4).to_string()} height="96" rx="20" />
            } else {
                <rect class="due" x={(100 * n - 98).to_string()} y="62" width="96" height="96" rx="20" />
                if n > 1 { {path("flight", format!("M{last} 62C{last} 0 50 0 50 62{head}"))} }
            }
            <g>{[today].into_iter().collect::<Html>()}</g>
        </svg>
    }
}

fn working(working: &Working) -> Html {
    let alphabet = Game::Coins.letters();
    // The coins in `changed` are underlined.
    let word = |coins: &[u8], changed: Range<usize>| {
        let class = |at| changed.contains(&at).then_some("changed");
        tiles::row(coins.iter().enumerate().map(|(at, &it)| tiles::tile(&alphabet, it, class(at))))
    };
    let branch = |(name, it): (&str, &Branch)| {
        html! {
            <p class={it.is_best.then_some("picked")} data-target={MOVE.named(name)}>
                {sentence(&it.label)}{word(&it.coins, 0..1)}<b>{sentence(&t!(lasts, days = it.days))}</b>
            </p>
        }
    };
    let line = |number: u8, label: Text, word: Html| {
        html! { <p data-target={LINE.named(number)}>{sentence(&label)}{word}</p> }
    };
    match working {
        Working::Choices(both) => html! {
            <div class="fork of-coins">{for ["keep", "flip"].into_iter().zip(both).map(branch)}</div>
        },
        Working::Test(test, moved) => {
            let n = test.word.len();
            html! {
                <div class="test of-coins">
                    {line(1, t!(line_pretended), word(&test.pretended, n - 1..n))}
                    {line(2, t!(line_moved), word(&test.word, n - moved..n))}
                    {line(3, t!(line_least), word(&test.least, 0..0))}
                </div>
            }
        }
    }
}

fn days(&Days { left, ref bars }: &Days) -> Html {
    let tallest = bars.iter().map(|&(_, days)| days).max().unwrap_or(0).max(1);
    // Days are counted in a larger unit, so that multiplying them cannot overflow.
    let unit = tallest / 1000 + 1;
    let outline = |kind: Bar| {
        let bar = |(at, &(_, days)): (usize, &(Bar, u128))| {
            format!("M{} 100v-{}", 10 * at + 5, (days / unit * 100 / (tallest / unit)).max(1))
        };
        bars.iter().enumerate().filter(|(_, bar)| bar.0 == kind).map(bar).collect::<String>()
    };
    html! {
        <div class="days">
            <p data-target={DAYS.named("count")}>
                <b translate="no">{sentence(&Text::verbatim(grouped(left)))}</b>{sentence(&t!(days_left, days = left))}
            </p>
            <svg viewBox={format!("0 0 {} 100", 10 * CHARTED_DAYS)} preserveAspectRatio="none" aria-hidden="true" data-target={DAYS.named("chart")}>
                {path("ahead", outline(Bar::Ahead))}{path("served", outline(Bar::Served))}{path("slip", outline(Bar::Mistake))}
            </svg>
        </div>
    }
}

/// An arrow inside the ring, which runs anticlockwise for so many places. It ends at `to`, which
/// counts half places.
fn way(to: usize, places: usize, length: usize) -> String {
    const RADIUS: i32 = 630;
    let at = |half| polar(RADIUS, to + half * places, 2 * length);
    // It is two arcs, so that neither is more than half a turn.
    let arc = |(x, y)| format!("A{RADIUS} {RADIUS} 0 0 0 {x} {y}");
    let ((x, y), behind) = (at(2), polar(RADIUS, 32 * to + length, 64 * length));
    format!("M{x} {y}{}{}{}", arc(at(1)), arc(at(0)), arrowhead(behind, at(0), 80))
}

fn wheel(&Ring { game, ref symbols, ref row, star, days }: &Ring) -> Html {
    let (alphabet, length, n) = (game.letters(), symbols.len(), row.len());
    let middle = 2 * star + n;
    let star_place = format!("{} scale(1.7)", translate(polar(1145, middle, 2 * length)));
    html! {
        <div class={classes!("wheel", colouring(game), (length > 36).then_some("crowded"))}>
            <svg viewBox="-1220 -1220 2440 2440" role="img" aria-label={t!(ring)} translate="no">
                <path class="goal" data-target={MARK.named("goal")} d={ring::sector([710, 1080], star, n, length)} />
                <Tiles symbols={Vec::from_iter(symbols.iter().copied().map(Some))} alphabet={alphabet.clone()} target={TILE} />
                if days > 0 { <path class="way" data-target={MARK.named("arc")} d={way(middle, days, length)} /> }
                <g transform={star_place} data-target={MARK.named("star")}>{star_shape()}</g>
                <g data-target={MARK.named("window")}>{ring::window((star + days) as u64, n, length)}</g>
            </svg>
            <div class="hub">{tiles::word(&alphabet, row)}<p class="caption">{sentence(&t!(from_the_star, days))}</p></div>
        </div>
    }
}

fn tape(&Tape { game, ref symbols, length }: &Tape) -> Html {
    html! {
        <div class={classes!("reel", colouring(game))}>
            {tiles::tape(&game.letters(), symbols, MARGIN..symbols.len() - MARGIN, |_| None)}
            <p class="caption">{sentence(&t!(tape, length))}</p>
        </div>
    }
}

/// The class that gives tiles the colours of coins.
fn colouring(game: Game) -> Option<&'static str> {
    (game == Game::Coins).then_some("of-coins")
}
