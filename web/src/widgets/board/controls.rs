//! The board's tabs, choices and tools.

use plainsight_words::{Text, notation, t};

use super::{
    action::{Action, Ui},
    game::{Game, Turn},
    options::{Method, Side, TOP_LEVEL},
    practice::Practice,
    state::{Board, Mode},
    words,
    working::Phase,
};
use crate::{
    frame::{Button, Control, Drawer, Field, Press, Scene, common, controls},
    parts::Icon,
};

/// Another mode would show the star, which may be the very answer that is held back.
fn must_stay(board: &Board, scene: Scene) -> bool {
    scene.is_concealed() && board.mode == Mode::Decode
}

fn has_secret(board: &Board, scene: Scene) -> bool {
    Game::at(board, scene.step).is_some_and(Game::has_secret)
}

pub fn bar(board: &Board, ui: &Ui, scene: Scene) -> Vec<Control> {
    if scene.controls.is_full() {
        vec![modes(board, scene), methods(board)]
    } else {
        Vec::from_iter(back_to_rule(board, ui, scene))
    }
}

/// The bar of the game and of Practice.
pub fn bar_for_turns(board: &Board, ui: &Ui, scene: Scene) -> Vec<Control> {
    let mut bar = if scene.controls.has_stepper() { sides(board, scene) } else { Vec::new() };
    bar.extend(back_to_rule(board, ui, scene));
    bar
}

/// Without the Invent tab, a reader who is trying out their own rule needs another way back.
fn back_to_rule(board: &Board, ui: &Ui, scene: Scene) -> Option<Control> {
    let may_leave = !must_stay(board, scene) && !has_secret(board, scene);
    let back = || Button::new(t!(back_to_rule), Action::Invent).enabled(may_leave);
    ui.invent.is_in_use.then(|| Control::chips(None, [back()]))
}

pub fn modes(board: &Board, scene: Scene) -> Control {
    let mode = |(label, mode)| {
        let is_chosen = board.mode == mode;
        Button::tab(label, is_chosen, Action::SetMode(mode))
            .enabled(is_chosen || !must_stay(board, scene))
    };
    let modes =
        [(t!(explore), Mode::Explore), (t!(encode), Mode::Encode), (t!(decode), Mode::Decode)];
    let invent = Button::tab(t!(invent), board.draft().is_some(), Action::Invent);
    let invent = invent.enabled(!must_stay(board, scene));
    Control::tabs(t!(common::mode), modes.map(mode).into_iter().chain([invent]))
}

fn methods(board: &Board) -> Control {
    let method =
        |(label, method)| Button::tab(label, board.method == method, Action::SetMethod(method));
    let methods = [(t!(patterns), Method::Patterns), (t!(xor), Method::Xor)];
    Control::tabs(t!(common::view), methods.map(method))
}

fn sides(board: &Board, scene: Scene) -> Vec<Control> {
    let first = Press::seeded(|seed| Action::SetSide(Side::First, seed));
    let second = Press::seeded(|seed| Action::SetSide(Side::Second, seed));
    if let Mode::Practice { level } = board.mode {
        let tabs = [
            Button::tab(t!(decoding), !board.is_sending(), second),
            Button::tab(t!(encoding), board.is_sending(), first),
        ];
        let level = level.map(|level| Control::Note(t!(level, level, most = TOP_LEVEL)));
        return controls![Control::tabs(t!(your_part), tabs), level];
    }
    // Once the star is hidden, the reader is the second prisoner, and stays so until the verdict.
    let is_handed_over = has_secret(board, scene);
    let chosen = if is_handed_over { Side::Second } else { board.side };
    let tab = |(label, side, press)| {
        Button::tab(label, side == chosen, press).enabled(side == chosen || !is_handed_over)
    };
    let tabs = [
        (t!(jailer), Side::Jailer, Press::seeded(|seed| Action::SetSide(Side::Jailer, seed))),
        (t!(first_prisoner), Side::First, first),
        (t!(second_prisoner), Side::Second, second),
    ];
    vec![Control::tabs(t!(your_part), tabs.map(tab))]
}

/// What the reader can do next in a game or in Practice.
pub fn choices(board: &Board, ui: &Ui, scene: Scene) -> Vec<Control> {
    if let Some(game) = Game::at(board, scene.step) {
        return game_choices(game, board.side, ui);
    }
    match Practice::at(board, scene.step) {
        Some(it) if it.is_done() => {
            controls![Button::new(t!(next_problem), Press::seeded(Action::Again)).primary()]
        }
        Some(it) if it.asked().is_some() => {
            controls![
                Field::new(t!(heads_on_x), t!(common::check), Action::Count)
                    .for_question(scene.step)
            ]
        }
        _ => Vec::new(),
    }
}

fn game_choices(game: Game, side: Side, ui: &Ui) -> Vec<Control> {
    let go = |label, turn: Turn| Button::new(label, Action::Proceed(turn as u64)).primary();
    match (game.turn, side == Side::Jailer) {
        (Turn::Laying, is_jailer) => controls![
            go(t!(send_in_first), if is_jailer { Turn::Flipped } else { Turn::Flipping }),
            Button::new(t!(pick_square), Action::ToggleStar).pressed(ui.is_holding_star),
        ],
        (Turn::Flipping, true) => controls![go(t!(let_her_flip), Turn::Flipped)],
        (Turn::Flipped, true) => controls![go(t!(send_in_second), Turn::Reading)],
        (Turn::Flipped, false) => controls![
            go(t!(the_page), Turn::Verdict),
            Button::new(t!(friend_here), Action::HandOver { is_remote: false }),
            Button::new(t!(friend_elsewhere), Action::HandOver { is_remote: true }),
        ],
        (Turn::HandOver, _) if ui.is_friend_remote => controls![
            go(t!(friend_answered), Turn::Reading),
            Control::Extra { kind: "invite", query: game.invitation().query("board") },
        ],
        (Turn::HandOver, _) => controls![go(t!(i_am_second), Turn::Reading)],
        (Turn::Reading, true) => controls![go(t!(hear_answer), Turn::Verdict)],
        (Turn::Flipping | Turn::Reading, false) => Vec::new(),
        (Turn::Verdict, _) => {
            controls![Button::new(t!(play_again), Press::seeded(Action::Again)).primary()]
        }
    }
}

pub fn offer(board: &Board, scene: Scene) -> Option<Button> {
    Some(match (board.mode, board.phase(scene.step)) {
        (Mode::Encode, Phase::Flipped) if scene.controls.has_stepper() && !scene.is_concealed() => {
            Button::new(t!(decode_it), Action::SetMode(Mode::Decode))
        }
        (Mode::Challenge, Phase::Start) => Button::new(t!(pick_one), Action::PutStar(board.magic)),
        (Mode::Challenge, Phase::Pointing) => {
            Button::new(t!(flip_it, square = board.flip()), Action::Tap(board.flip()))
        }
        (Mode::Challenge, _) => Button::new(t!(try_another), Press::seeded(Action::Again)),
        _ => return None,
    })
}

pub fn tools(board: &Board, ui: &Ui, scene: Scene) -> Vec<Control> {
    // Every one of these would bring the star back.
    if has_secret(board, scene) {
        return Vec::new();
    }
    let activity = |icon, label, is_on, toggle: fn(u64) -> Action| {
        Button::tool(icon, label, Press::seeded(toggle))
            .pressed(is_on)
            .enabled(!must_stay(board, scene))
    };
    let is_practice = matches!(board.mode, Mode::Practice { .. });
    let move_star = Button::tool(Icon::Star, t!(common::move_star), Action::ToggleStar);
    let coins = Field::new(t!(your_coins), t!(use_this_board), Action::Paste)
        .placeholder(Text::verbatim(notation::coins("HTTH\nTTHT\nHHTT\nTHTH")))
        .multiline();
    controls![
        activity(Icon::People, t!(game), matches!(board.mode, Mode::Play(_)), Action::ToggleGame),
        activity(Icon::Pencil, t!(practice), is_practice, Action::TogglePractice),
        (!board.has_turns() && board.mode != Mode::Decode)
            .then(|| move_star.pressed(ui.is_holding_star)),
        Button::shuffle(Action::Shuffle),
        Button::tool(Icon::Clear, t!(clear), Action::Clear),
        Drawer::tool(Icon::Paste, t!(paste), controls![coins]).closing_when_used(),
    ]
}
