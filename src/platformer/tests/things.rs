use glam::vec2;

use super::sketch::{drawn, lift};
use super::{Game, Happening, assert_near};
use crate::level::ThingId;
use crate::platformer::{Harm, Life};

#[test]
fn thorns_kill_and_control_is_back_at_the_checkpoint_within_a_second() {
    let mut game = Game::new(drawn(&["          ", " P  C   ^ ", "##########"]));
    while game.deaths() == 0 {
        game.play("1 right");
    }
    game.play("59");
    assert_eq!(game.state.players[0].life, Life::Alive);
    assert_eq!(game.body().feet.x, 72.0);
}

#[test]
fn falling_out_of_the_level_ends_a_life_even_when_nothing_else_can() {
    let mut game = Game::new(drawn(&["       ", " P ^   ", "#####  "]));
    game.state.harm = Harm::Harmless;
    game.play("30 right");
    assert_eq!(game.deaths(), 0);
    game.play("50 right");
    assert_eq!(game.deaths(), 1);
}

#[test]
fn a_gate_stops_the_player_until_they_bring_its_key() {
    let mut game = Game::new(drawn(&["     G   ", "k  P G oE", "#########"]));
    game.play("60 right");
    assert_eq!(game.happenings, []);
    game.play("60 left; 90 right");
    let [key, lower_gate, seed] = [1, 3, 4].map(ThingId);
    assert_eq!(game.happenings[0], Happening::TookKey(key));
    assert!(game.happenings.contains(&Happening::OpenedGate(lower_gate)));
    assert_eq!(game.happenings[3..], [Happening::TookSeed(seed), Happening::Finished]);
}

#[test]
fn a_crumbling_block_gives_way_and_comes_back() {
    let mut game = Game::new(drawn(&["   ", " P ", " ~ ", "   ", "   ", "###"]));
    assert_near(game.play("30")[29].feet.y, 32.0, 0.2);
    assert_near(game.play("60")[59].feet.y, 80.0, 0.2);
    game.play("120");
    assert_near(game.rise("30 jump"), 12.0, 0.5);
}

#[test]
fn only_a_dive_breaks_a_cracked_floor() {
    let mut game = Game::new(drawn(&["   ", " P ", "#x#", "   ", "   ", "###"]));
    assert_near(game.play("20 jump; 60")[79].feet.y, 32.0, 0.2);
    assert_near(game.play("20 jump; 60 down")[79].feet.y, 80.0, 0.2);
    assert!(game.happenings.ends_with(&[Happening::BrokeFloor(ThingId(1)), Happening::Slammed]));
}

#[test]
fn a_mushroom_bounces_its_height_and_a_dive_more() {
    for (buttons, height) in [("60", 72.0), ("1; 1 down; 60", 115.2)] {
        let bodies = Game::new(drawn(&[" P ", "   ", "   ", " M ", "###"])).play(buttons);
        let highest = bodies.iter().fold(f32::MAX, |highest, body| highest.min(body.feet.y));
        assert_near(50.0 - highest, height, 1.0);
    }
}

#[test]
fn an_updraft_lifts_only_a_glider() {
    let level = drawn(&[" | "; 8].into_iter().chain([" P ", "###"]).collect::<Vec<_>>());
    assert_eq!(Game::new(level.clone()).rise("60"), 0.0);
    assert!(Game::new(level).rise("60 glide") > 90.0);
}

#[test]
fn a_foe_hurts_from_the_side_and_is_beaten_from_above_but_a_burr_only_by_a_dive() {
    for (rows, buttons, deaths) in [
        (["    ", "    ", "P m ", "####"], "20 right", 1),
        ([" P  ", "    ", " m  ", "####"], "20", 0),
        ([" P  ", "    ", " *  ", "####"], "20", 1),
        ([" P  ", "    ", " *  ", "####"], "1; 20 down", 0),
    ] {
        let mut game = Game::new(drawn(&rows));
        game.play(buttons);
        assert_eq!(game.deaths(), deaths, "{rows:?}");
        assert_eq!(game.happenings.contains(&Happening::HitFoe(ThingId(1))), deaths == 0);
    }
}

#[test]
fn a_beetle_turns_at_walls_and_edges() {
    let game = Game::new(drawn(&["P#  b    ", "######   "]));
    let walked =
        (0..1200).map(|tick| game.course.area(ThingId(1), tick)).reduce(crate::camera::Rect::union);
    assert_near(walked.unwrap().min.x, 34.0, 2.1);
    assert_near(walked.unwrap().max.x, 94.0, 2.1);
}

#[test]
fn a_rising_lift_catches_a_player_who_falls_onto_it() {
    let mut game = Game::new(lift(vec![vec2(0.0, 0.0), vec2(0.0, -2000.0)], 200.0));
    game.play("60; 10 jump; 60");
    assert_eq!(game.body().floor().unwrap().thing, Some(ThingId(0)));
}
