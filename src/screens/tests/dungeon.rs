use glam::vec2;

use super::*;
use crate::dungeon::tests::sketch::drawn;
use crate::level::{Door, Kind};
use crate::paint;
use crate::play::{Delve, Resolution};

const HALL: [&str; 3] = [".......", ".P..k.E", "......."];

impl Game {
    fn delve(&self) -> &Delve {
        &self.gameplay().and_then(|it| it.dungeon.as_ref()).expect("a dungeon is open").delve
    }
}

/// A level that starts in the doorway of a shipped dungeon.
fn at_a_door() -> Game {
    at_a_door_to("canopy-dungeon")
}

fn at_a_door_to(name: &str) -> Game {
    let mut level = sketch::drawn(&["  P  ", "#####"]);
    let mut door = level.things[0].clone();
    door.kind = Kind::Door(Door { level: name.into(), ..Door::default() });
    level.things.push(door);
    let mut game = game_on(level, Driver::people(1));
    game.run(10);
    game
}

#[test]
fn the_level_waits_unchanged_while_its_dungeon_is_played() {
    let mut game = at_a_door();
    game.tap(Key::Up);
    game.run(1);
    let above = game.state().clone();
    game.press(Key::W);
    game.run(90);
    assert!(game.delve().state.body.walked > 0.0 && game.tune() == Some(Tune::Dungeon));

    game.in_level(|gameplay| {
        let state = &mut gameplay.dungeon.as_mut().unwrap().delve.state;
        state.finished = Some(state.tick);
    });
    game.until(|game| game.mode() == Mode::Platformer);
    assert!(*game.state() == above && !game.wants_mouse());
}

#[test]
fn a_door_to_a_level_opens_it_and_a_door_to_a_broken_map_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let broken = folder.path().join("broken.tmx");
    std::fs::write(&broken, "<map").unwrap();
    let [onward, stuck] = ["starter", broken.to_str().unwrap()].map(|level| {
        let mut game = at_a_door_to(level);
        game.tap(Key::Up);
        game.run(24);
        game
    });
    assert!(onward.is_playing() && onward.play().level().source.path.ends_with("starter.tmx"));
    std::assert_matches!(stuck.page(), Some(Page::Problem(problem)) if problem.file == broken);
}

#[test]
fn the_pause_menu_leaves_a_dungeon() {
    let mut game = at_a_door();
    game.tap(Key::Up);
    game.run(40);
    game.tap(Key::Escape);
    game.choose("Leave the dungeon");
    assert_eq!(game.mode(), Mode::Platformer);
}

#[test]
fn the_mouse_is_freed_by_a_pause_and_by_losing_focus() {
    for interruption in [Input::Press(Control::Key(Key::Escape)), Input::FocusLost] {
        let mut game = game_on(drawn(&HALL), Driver::people(1));
        assert!(game.wants_mouse());
        game.handle(interruption);
        assert!(!game.wants_mouse());
    }
}

#[test]
fn mouse_look_does_not_depend_on_the_frame_rate() {
    for frames in [30, 60, 144, 1000] {
        let mut game = game_on(drawn(&HALL), Driver::people(1));
        (game.options.dungeon.sensitivity, game.options.dungeon.invert) = (2.0, true);
        game.run(1);
        for _ in 0..frames {
            game.handle(Input::Nudge(vec2(250.0, 50.0) / frames as f32));
            game.update(1.0 / f64::from(frames));
        }
        game.run(2);
        let angles = game.delve().eye(1.0).angles();
        assert!(vec2(angles.yaw, angles.pitch).abs_diff_eq(vec2(60.0, 12.0), 0.02), "{angles:?}");
    }
}

#[test]
fn a_pad_walks_and_looks() {
    let mut game = game_on(drawn(&HALL), Driver::people(1));
    game.handle(Input::Tilt(Pad(0), Stick::Left, Vec2::NEG_Y));
    game.handle(Input::Tilt(Pad(0), Stick::Right, Vec2::X));
    game.run(15);
    let body = game.delve().state.body;
    assert!(body.walked > 0.3 && (body.yaw - 50.0).abs() < 4.0, "{body:?}");
}

#[test]
fn walking_and_standing_draw_the_same_size_and_a_tilt_bares_no_corner() {
    let mut game = game_on(drawn(&HALL), Driver::people(1));
    game.options.dungeon.resolution = Resolution::Low;
    game.run(60);
    let size = |game: &Game| game.draw(2).stamps().next().unwrap().1.size;
    let standing = size(&game);
    game.press(Key::D);
    game.run(15);
    assert!(game.delve().eye(1.0).angles().roll > 1.0 && size(&game) == standing);
    assert!(paint::picture(&game.draw(2)).pixels().all(|pixel| pixel[3] == 255));
}

#[test]
fn a_dungeon_that_is_played_alone_ends_in_the_results() {
    let mut game = game_on(drawn(&HALL), Driver::people(1));
    game.press(Key::W);
    game.run(200);
    assert!(game.page() == Some(&Page::Results) && !game.wants_mouse());
}
