//! One level, as `play` and `replay` show it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use glam::vec2;

use super::*;
use crate::camera::Preset;
use crate::paint;
use crate::picture::rgb;
use crate::platformer::tests::script;
use crate::replay::Replay;

#[test]
fn a_tap_within_one_frame_jumps_at_any_frame_rate() {
    for hz in [20.0, 60.0, 240.0, 1000.0] {
        let mut game = solo();
        let ground = game.feet().y;
        game.tap(Key::Space);
        (0..hz as u32 / 10).for_each(|_| game.update(1.0 / hz));
        assert!(game.feet().y < ground - 5.0, "at {hz} Hz");
    }
}

#[test]
fn a_replay_ends_the_same_at_any_frame_rate_and_speed() {
    let level = sketch::drawn(&[
        "                ",
        "                ",
        "P  o  M   b  ^^^",
        "################",
    ]);
    let replay = script("25 right; 20 right jump; 30 right glide; 9 down; 140 right");
    let mut plain = crate::play::Play::new(Arc::new(level.clone()), 1, Preset::Fernfall.settings());
    replay.inputs().for_each(|inputs| plain.step(inputs));
    assert!(plain.state.players[0].deaths > 0, "a freeze is part of the test");

    for (hz, speed) in
        [(30.0, 1.0), (60.0, 1.0), (144.0, 1.0), (240.0, 1.0), (60.0, 0.5), (144.0, 0.7)]
    {
        let mut game = game_on(level.clone(), Driver::Replay(replay.clone()));
        game.options.speed = speed;
        while !game.take_requests().contains(&Request::Quit) {
            game.update(1.0 / hz);
            game.draw(1);
        }
        assert_eq!(*game.state(), plain.state, "at {hz} Hz and speed {speed}");
        assert_eq!(game.play().camera.director.panes(), plain.camera.director.panes());
    }
}

#[test]
fn a_second_holds_sixty_ticks_and_a_stall_is_not_made_up() {
    let mut game = solo();
    (0..144).for_each(|_| game.update(1.0 / 144.0));
    assert_eq!(game.state().tick, 60);
    game.update(5.0);
    assert_eq!(game.state().tick, 75);
}

#[test]
fn a_death_holds_the_picture_for_a_moment() {
    let mut game = game_on(sketch::drawn(&["    ", "P ^ ", "####"]), Driver::people(1));
    game.press(Key::Right);
    game.run(30);
    assert_eq!((game.state().players[0].deaths, game.state().tick), (1, 25));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut game = solo();
    let start = game.feet();
    game.press(Key::Right);
    game.handle(Input::FocusLost);
    game.run(10);
    assert_eq!((game.page(), game.state().tick), (Some(&Page::Pause), 0));
    game.tap(Key::Escape);
    game.run(10);
    assert_eq!((game.feet(), game.state().tick), (start, 10));
}

#[test]
fn the_exit_leads_to_the_results_and_from_there_to_a_fresh_start() {
    let mut game = game_on(sketch::drawn(&["    ", "P  E", "####"]), Driver::people(1));
    game.press(Key::D);
    game.run(120);
    assert_eq!(game.page(), Some(&Page::Results));
    game.run(30);
    game.choose("Play again");
    assert_eq!((game.page(), game.state().finished), (None, None));
}

#[test]
fn a_second_player_takes_the_left_of_the_keyboard() {
    let mut game = game_on(sketch::flat(), Driver::people(2));
    game.press(Key::Right);
    game.press(Key::A);
    game.run(10);
    assert_eq!(
        game.state().players.iter().map(|player| player.body.facing).collect::<Vec<_>>(),
        [1.0, -1.0]
    );
}

#[test]
fn f1_shows_and_hides_the_deadzone_and_the_hitbox() {
    let mut game = solo();
    game.run(60);
    let mut toggled = || {
        game.tap(Key::F1);
        let picture = paint::picture(&game.draw(2));
        let middle = || (240..400).flat_map(|x| (100..260).map(move |y| (x, y)));
        [0x2060ff, 0xff9ec8].map(|colour| middle().any(|at| picture[at] == rgb(colour)))
    };
    assert_eq!([toggled(), toggled()], [[true; 2], [false; 2]]);
}

#[test]
fn f2_goes_through_the_presets_with_the_others_as_rivals() {
    let mut game = solo();
    game.tap(Key::F1);
    game.tap(Key::F2);
    let play = game.play();
    let cameras =
        std::iter::once(&play.camera).chain(&play.rivals).map(|camera| camera.director.settings);
    assert!(cameras.eq([Preset::Release, Preset::Fernfall, Preset::Jam].map(Preset::settings)));
}

#[test]
fn the_overlay_pauses_steps_and_slows_time() {
    let mut game = solo();
    let ticks = [Key::F1, Key::F3, Key::F4, Key::F3, Key::F5, Key::F1].map(|key| {
        let before = game.state().tick;
        game.tap(key);
        game.run(10);
        game.state().tick - before
    });
    assert_eq!(ticks, [10, 0, 1, 10, 5, 10]);
}

#[test]
fn a_click_moves_the_player_only_with_the_overlay_on() {
    let mut game = solo();
    let (start, point) = (game.feet(), vec2(250.0, 30.0));
    game.handle(Input::Click(point));
    assert_eq!(game.feet(), start);
    game.tap(Key::F1);
    let clicked = game.play().camera.director.panes()[0].view.min + point;
    game.handle(Input::Click(point));
    assert!(game.state().players[0].body.hitbox().centre().distance(clicked) < 0.5);
}

#[test]
fn a_recording_replays_to_the_same_state() {
    let folder = tempfile::tempdir().unwrap();
    let (mut game, file) = (solo(), folder.path().join("run.replay"));
    let recorder = Recorder::new(file.clone(), "flat".into()).unwrap();
    game.in_level(|gameplay| gameplay.platformer.recorder = Some(recorder));
    for key in [Key::Right, Key::C, Key::X] {
        game.press(key);
        game.run(17);
    }
    let end = game.state().clone();
    game.close().unwrap();
    let mut again = game_on(sketch::flat(), Driver::Replay(Replay::read(&file).unwrap()));
    again.run(99);
    assert_eq!(*again.state(), end);
}

/// As many editors save: a new file takes the old one's place.
fn save(path: &Path, text: &str) {
    crate::files::write(path, text.as_bytes()).unwrap();
}

#[test]
fn a_saved_template_shows_and_a_broken_one_leaves_the_last_level_playing() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("parts")).unwrap();
    let (map, floor) = (folder.path().join("map.tmx"), folder.path().join("parts/floor.tx"));
    let floor_of = |width| {
        format!(r#"<template><object type="solid" width="{width}" height="16"/></template>"#)
    };
    save(&floor, &floor_of(300));
    let text = r#"<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16">
        <objectgroup id="1" name="things"><object id="1" template="parts/floor.tx" x="0" y="200"/>
        <object id="2" type="spawn" x="50" y="200"/></objectgroup></map>"#;
    save(&map, text);
    let mut game =
        Game::open(Location::disk(&map), CameraChoice::default(), Driver::people(1)).unwrap();
    game.tap(Key::Right);
    game.run(30);
    let (stood, first) = (game.feet(), game.play().level().colliders.clone());

    save(&floor, "<template><obj");
    game.until(|game| game.problems() > 0);
    assert_eq!(game.play().level().colliders, first);

    save(&floor, &floor_of(500));
    game.until(|game| game.play().level().colliders != first);
    assert_eq!(game.problems(), 0);
    assert!(game.feet().distance(stood) < 0.01);
}

#[test]
fn a_saved_camera_file_takes_effect_and_a_bad_one_keeps_the_last_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (map, camera) = (folder.path().join("map.tmx"), folder.path().join("camera.toml"));
    save(
        &map,
        r#"<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16"/>"#,
    );
    save(&camera, "[ray]\nlength = 10");
    let mut game =
        Game::open(Location::disk(map), CameraChoice::File(camera.clone()), Driver::people(1))
            .unwrap();
    let length = |game: &Game| game.play().camera.director.settings.ray.length;

    fs::write(&camera, "[ray]\nlength = 20").unwrap();
    game.until(|game| length(game) == 20.0);
    save(&camera, "[ray]\nlenght = 30");
    game.until(|game| game.problems() > 0);
    assert_eq!(length(&game), 20.0);
}

#[test]
fn a_jump_asks_for_its_sounds() {
    let mut game = solo();
    game.press(Key::C);
    game.run(60);
    assert_eq!(game.take_requests(), [Cue::Jump, Cue::Land].map(Request::Sound));
}
