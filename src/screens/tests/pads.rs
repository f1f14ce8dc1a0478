//! Pads and drop-in play, through the same layer as real devices.

use super::*;
use crate::platformer::Life;
use crate::platformer::Stance;

impl Game {
    fn pad_press(&mut self, pad: usize, button: PadButton) {
        self.handle(Input::Press(Control::Pad(Pad(pad), button)));
    }

    fn pad_tap(&mut self, pad: usize, button: PadButton) {
        self.pad_press(pad, button);
        self.handle(Input::Release(Control::Pad(Pad(pad), button)));
    }

    fn tilt(&mut self, pad: usize, x: f32, y: f32) {
        self.handle(Input::Tilt(Pad(pad), Stick::Left, Vec2::new(x, y)));
    }

    /// Which way each player is moving, or `None` for one who is away.
    fn headings(&mut self) -> Vec<Option<i32>> {
        self.run(30);
        let heading = |it: &crate::platformer::Player| (it.body.velocity.x / 100.0) as i32;
        self.state().players.iter().map(|it| (it.life != Life::Away).then(|| heading(it))).collect()
    }

    fn prompt(&self, name: &str) -> String {
        self.controls.prompt(name, &self.options.bindings, self.mode()).unwrap()
    }
}

fn field(players: usize) -> Game {
    let row = format!("{0}P{0}", " ".repeat(40));
    game_on(sketch::drawn(&["", "", "", "", "", &row, &"#".repeat(81)]), Driver::people(players))
}

#[test]
fn a_pad_alone_gets_from_the_title_into_the_first_level() {
    let (_home, mut game) = fresh();
    for _ in 0..30 {
        if game.gameplay().is_none() {
            game.pad_tap(0, PadButton::A);
            game.run(5);
        }
    }
    game.pad_tap(0, PadButton::Start);
    assert_eq!(game.page(), Some(&Page::Pause));
    game.tilt(0, 0.1, 0.9);
    assert_eq!(game.card().unwrap().cursor, 1);
    game.pad_tap(0, PadButton::Start);
    assert!(game.is_playing());
}

#[test]
fn only_a_straight_push_down_dives() {
    let dives = [(0.7, 0.7), (0.0, 1.0)].map(|(x, y)| {
        let mut game = field(1);
        game.pad_press(0, PadButton::A);
        game.run(15);
        game.tilt(0, x, y);
        game.run(2);
        matches!(game.state().players[0].body.stance, Stance::Diving { .. })
    });
    assert_eq!(dives, [false, true]);
}

#[test]
fn prompts_follow_the_last_device_and_the_binding() {
    let mut game = field(1);
    game.pad_tap(0, PadButton::Left);
    assert_eq!([game.prompt("jump"), game.prompt("back")], ["A", "B"]);
    game.tap(Key::Escape);
    assert_eq!([game.prompt("jump"), game.prompt("back")], ["Space", "Esc"]);
    ["Options", "Controls", "Keyboard", "Jump"].into_iter().for_each(|row| game.choose(row));
    game.tap(Key::K);
    assert_eq!(game.prompt("jump"), "K");
}

#[test]
fn unplugging_pauses_only_if_the_pad_was_in_use() {
    let mut game = field(1);
    game.tilt(0, 1.0, 0.0);
    game.handle(Input::Unplugged(Pad(1)));
    assert_eq!((game.headings(), game.page()), (vec![Some(1)], None));
    game.handle(Input::Unplugged(Pad(0)));
    assert_eq!(game.page(), Some(&Page::Pause));
    game.tap(Key::Enter);
    assert_eq!(game.headings(), [Some(0)]);
}

#[test]
fn a_pad_is_not_heard_behind_another_window() {
    let mut game = field(1);
    game.handle(Input::FocusLost);
    game.pad_tap(0, PadButton::A);
    assert_eq!(game.page(), Some(&Page::Pause));
    game.handle(Input::FocusGained);
    game.pad_tap(0, PadButton::A);
    assert_eq!(game.page(), None);
}

#[test]
fn players_join_and_leave_in_the_middle_of_a_level() {
    let mut game = field(1);
    game.tap(Key::J);
    game.pad_tap(7, PadButton::Select);
    game.run(2);
    game.press(Key::A);
    game.tilt(7, 1.0, 0.0);
    assert_eq!(game.headings(), [Some(0), Some(-1), Some(1)]);

    game.handle(Input::Release(Control::Key(Key::A)));
    game.tap(Key::J);
    game.press(Key::D);
    assert_eq!(game.headings(), [Some(1), None, Some(1)]);
}

#[test]
fn a_pad_that_is_plugged_in_again_gets_its_player_back() {
    let mut game = field(1);
    game.pad_tap(0, PadButton::Select);
    game.run(2);
    game.handle(Input::Unplugged(Pad(0)));
    game.tap(Key::Escape);
    assert_eq!(game.headings(), [Some(0), None]);
    game.handle(Input::Plugged(Pad(0)));
    game.pad_press(0, PadButton::Left);
    assert_eq!(game.headings(), [Some(0), Some(-1)]);
}

#[test]
fn with_players_waiting_each_new_pad_takes_the_next() {
    let mut game = field(3);
    game.tilt(0, 1.0, 0.0);
    game.tilt(1, -1.0, 0.0);
    assert_eq!(game.headings(), [Some(1), Some(-1), Some(0)]);
    game.press(Key::D);
    assert_eq!(game.headings(), [Some(1), Some(-1), Some(1)]);
}

#[test]
fn in_a_dungeon_only_the_one_who_opened_the_door_plays() {
    use crate::level::{Door, Kind};
    let mut level = sketch::drawn(&["", "", " P ", "###"]);
    let door = Kind::Door(Door { level: "canopy-dungeon".into(), ..Door::default() });
    level.things.push(crate::level::Thing { kind: door, ..level.things[0].clone() });
    let mut game = game_on(level, Driver::people(1));
    game.pad_tap(0, PadButton::Select);
    game.run(5);
    game.pad_tap(0, PadButton::Up);
    game.run(60);
    let body = |game: &Game| game.gameplay().unwrap().dungeon.as_ref().unwrap().delve.state.body;
    let entered = body(&game);
    game.press(Key::W);
    game.handle(Input::Nudge(Vec2::X * 50.0));
    game.handle(Input::Tilt(Pad(1), Stick::Right, Vec2::X));
    game.run(20);
    assert_eq!(body(&game), entered);
    game.tilt(0, 0.0, -1.0);
    game.run(20);
    assert_ne!(body(&game), entered);
}
