use plainsight_core::{
    lfsr::{Feedback, Form, Layout, Polynomial, Register, ShiftRegister, Wiring},
    pitfall::{Level, Object, Room, Route, Scene, Side, Treasure, Tunnel},
};

use crate::Lesson;

fn register(taps: &str, form: Form, state: u128) -> Register {
    Register::new(taps.parse().unwrap(), form, state).unwrap()
}

/// The bits in these cells, with a separator between them.
fn bits(register: Register, cells: impl IntoIterator<Item = u32>, between: &str) -> String {
    let digit = |cell| u8::from(register.cell(cell)).to_string();
    Vec::from_iter(cells.into_iter().map(digit)).join(between)
}

fn row(room: Room) -> String {
    bits(room.register(), (1..=8).rev(), " ")
}

#[test]
fn the_register_of_four_cells() {
    let (lesson, start) = (Lesson::read("pitfall"), register("4,3", Form::Fibonacci, 0b1001));
    let line = |it: Register| {
        let (taps, new) = (bits(it, [4, 3], " ⊕ "), u8::from(it.feedback()));
        format!("{:04b} {taps} = {new} {:04b} ", it.state(), it.step().state())
    };
    lesson.says(String::from_iter(start.walk().take(4).map(line)));
    lesson.says(format!("The other {} states are all on one ring", start.period()));
    let before = register("4,3", Form::Fibonacci, 0b1101).back();
    lesson.says(format!(
        "must be {}. The state was {:04b},",
        bits(before, [4], ""),
        before.state()
    ));

    let broken = register("4,2", Form::Fibonacci, 0b1001);
    let ring = broken.walk().take(broken.period() as usize);
    let ring = String::from_iter(ring.map(|it| format!("{:04b}, ", it.state())));
    lesson.says(format!("{ring}and back to 1001. The period is only {}.", broken.period()));

    let galois = register("4,3", Form::Galois, 0b1001);
    lesson.says(format!("so the new state is {:04b}.", galois.step().state()));
    lesson.says(format!("the period is still {}.", galois.period()));
}

#[test]
fn a_step_right_and_a_step_left() {
    let (lesson, [first, second, third]) = (Lesson::read("pitfall"), [0, 1, 2].map(Room::at));
    let kept = bits(first.register(), (1..=7).rev(), " ");
    lesson.says(format!("before {} shifted {kept} _ after {}", row(first), row(second)));
    lesson.says(format!("now {} shifted _ {kept} earlier {}", row(second), row(first)));
    lesson.says(format!("the room after that is {:08b}.", third.byte()));
    for (room, [a, b, c, d], start) in [
        (first, [8, 6, 5, 4], "The taps"),
        (second, [8, 6, 5, 4], "In 10001001 the taps"),
        (second, [7, 6, 5, 1], "These taps"),
    ] {
        let (some, last) = (bits(room.register(), [a, b, c], ", "), bits(room.register(), [d], ""));
        lesson.says(format!("{start} hold {some} and {last}"));
    }
    let features = (second.trees(), second.scene(), second.object());
    assert_eq!(features, (0b10, Scene::ThreeHoles, Some(Object::CloseRollingLogs)));
}

#[test]
fn the_recipes_work_in_every_room() {
    let lesson = Lesson::read("pitfall");
    for (side, cells) in [(Side::Right, [8, 6, 5, 4]), (Side::Left, [7, 6, 5, 1])] {
        let [a, b, c, d] = cells;
        lesson.says(format!("Count the 1s in cells {a}, {b}, {c} and {d}."));
        for room in Room::all() {
            let new = cells.iter().filter(|&&it| room.register().cell(it)).count() as u8 % 2;
            let byte = room.byte();
            let next = if side == Side::Right { byte << 1 | new } else { new << 7 | byte >> 1 };
            assert_eq!(room.neighbour(Level::Surface, side).byte(), next);
        }
    }
}

#[test]
fn the_key() {
    let lesson = Lesson::read("pitfall");
    let rows = [
        (Scene::Hole, "a hole", Object::RollingLog, "a rolling log"),
        (Scene::ThreeHoles, "three holes", Object::CloseRollingLogs, "two rolling logs, close"),
        (Scene::Tar, "a tar pit and a vine", Object::WideRollingLogs, "two rolling logs, wide"),
        (Scene::Swamp, "a swamp and a vine", Object::ThreeRollingLogs, "three rolling logs"),
        (Scene::Crocodiles, "crocodiles", Object::StillLog, "a still log"),
        (Scene::Treasure, "shifting tar and treasure", Object::ThreeStillLogs, "three still logs"),
        (Scene::ShiftingTar, "shifting tar and a vine", Object::Fire, "a fire"),
        (Scene::ShiftingSwamp, "a shifting swamp", Object::Snake, "a snake"),
    ];
    for (value, (scene, scene_name, object, object_name)) in (0..).zip(rows) {
        assert_eq!(Room::from_byte(value << 3).scene(), scene);
        assert_eq!(Room::from_byte(value).object(), Some(object));
        lesson.says(format!("| {value:03b} | {scene_name} |"));
        lesson.says(format!("| {value:03b} | {object_name} |"));
    }
}

#[test]
fn the_tunnels_and_the_treasures() {
    let lesson = Lesson::read("pitfall");
    let line = |it: Register| {
        let (taps, new) = (bits(it, [8, 6, 5, 4], " "), u8::from(it.feedback()));
        format!("{:08b} {taps} {new} {:08b} ", it.state(), it.step().state())
    };
    lesson.says(String::from_iter(Room::at(15).register().walk().take(3).map(line)));
    let arrival = Room::at(15).beyond(Level::Tunnel, Side::Right).unwrap();
    lesson.says(format!("You arrive under index {}.", arrival.index().unwrap()));
    lesson.says(format!("Only {} tunnels lead from one ladder", Tunnel::all().len()));

    let rich = Vec::from_iter(Room::all().filter(|it| it.treasure().is_some()));
    lesson.says(format!("there are exactly {} treasures.", rich.len()));
    lesson.says(format!("to the right is at index {}.", rich[0].index().unwrap()));
    assert_eq!((rich[0].byte(), rich[0].treasure()), (0b00_101_110, Some(Treasure::Gold)));
    lesson.says("00 101 110 has a gold bar");
    let screens = Route::fewest_screens(Room::START).unwrap().screens();
    lesson.says(format!("it takes only {screens}."));
}

#[test]
fn other_peoples_registers() {
    let (lesson, taps) = (Lesson::read("pitfall"), Polynomial::from_mask(0xB400).unwrap());
    lesson.says(format!("the taps are {}.", crate::listed(taps.taps(), "and")));
    let next = ShiftRegister::wrapping(Wiring::xor(taps, Layout::GaloisRight), 0xACE1).step();
    assert_eq!(next.state(), (0xACE1 >> 1) ^ 0xB400);
    lesson.says(format!("From 0xACE1 it goes to 0x{:X}.", next.state()));

    let wiring = Wiring::new("4,3".parse().unwrap(), Layout::Fibonacci, Feedback::Xnor).unwrap();
    let walk = || ShiftRegister::wrapping(wiring, 0).walk().map(|it| format!("{:04b}", it.state()));
    lesson.says(format!("The states run {}.", crate::joined(walk().take(5), ", ")));
    lesson.says(format!("Try {}.", crate::joined(walk().take(7), " ")));
    assert_eq!(wiring.stuck_states(), [0b1111]);

    let mirrored = Wiring::xor(taps, Layout::FibonacciRight).constant();
    assert_eq!(Wiring::xor(taps.reciprocal(), Layout::Galois).constant(), mirrored);
    assert_eq!(mirrored, u128::from(0xB400_u16.reverse_bits()));
    lesson.says(format!("the other two hold 0x{mirrored:X},"));
}
