use glam::vec2;

use super::sketch::{add_box, drawn, flat, terraces};
use super::{Game, Happening, assert_near};
use crate::camera::Rect;
use crate::level::{Collider, Shape, Surface};

#[test]
fn a_run_reaches_110_px_a_second_in_a_tenth_of_one() {
    let bodies = Game::new(flat()).play("60 right");
    assert!(bodies[3].velocity.x < 100.0);
    assert_near(bodies[5].velocity.x, 110.0, 0.01);
    assert_near(bodies[59].feet.x - bodies[29].feet.x, 55.0, 0.01);
}

#[test]
fn a_jump_rises_52_px_held_and_12_tapped_and_never_less_for_a_longer_hold() {
    let rises: Vec<_> =
        (1..40).map(|held| Game::new(flat()).rise(&format!("{held} jump; 60"))).collect();
    assert_near(rises[0], 12.0, 1.0);
    assert_near(rises[38], 52.0, 0.5);
    assert!(rises.is_sorted(), "{rises:?}");
}

#[test]
fn falls_top_out_at_240_glides_at_45_and_dives_at_330() {
    for (buttons, speed) in
        [("60", 240.0), ("60 glide", 45.0), ("1 down; 30", 330.0), ("1 down; 20; 40 glide", 45.0)]
    {
        let mut game = Game::new(terraces(&[(3, 0), (40, 60)]));
        game.play("30 right");
        assert_eq!(game.play(buttons).last().unwrap().velocity.y, speed, "{buttons}");
    }
}

#[test]
fn a_jump_still_works_for_a_tenth_of_a_second_after_a_ledge() {
    for (late, jumps) in [(6, true), (7, false)] {
        let mut game = Game::new(terraces(&[(3, 0), (40, 60)]));
        while game.play("1 right")[0].floor().is_some() {}
        game.play(&format!("{}; 1 jump", late - 1));
        assert_eq!(game.happenings.contains(&Happening::Jumped), jumps, "{late}");
    }
}

#[test]
fn a_jump_pressed_a_tenth_of_a_second_before_landing_is_kept() {
    let flight = Game::new(flat())
        .play("20 jump; 60")
        .iter()
        .position(|body| body.floor().is_some())
        .unwrap();
    for (early, jumps) in [(6, 2), (7, 1)] {
        let mut game = Game::new(flat());
        game.play(&format!("20 jump; {}; 20 jump", flight + 1 - 20 - early));
        assert_eq!(
            game.happenings.iter().filter(|&&what| what == Happening::Jumped).count(),
            jumps
        );
    }
}

#[test]
fn a_head_that_clips_a_corner_by_4_px_slips_past_it() {
    for (overlap, rise) in [(4.0, 52.0), (5.0, 10.0)] {
        let mut level = flat();
        add_box(
            &mut level,
            Surface::Solid,
            Rect::new(vec2(39.5 - overlap, -46.0), vec2(32.0, 16.0)),
        );
        assert_near(Game::new(level).rise("40 jump"), rise, 0.5);
    }
}

#[test]
fn slopes_are_run_at_full_speed_both_ways_without_leaving_the_ground() {
    let mut game = Game::new(drawn(&[
        r"                   ",
        r"                   ",
        r"        /##\       ",
        r"  P    /####\      ",
        r"###################",
    ]));
    for buttons in ["130 right", "130 left"] {
        for pair in game.play(buttons)[12..].windows(2) {
            assert!(pair[1].floor().is_some());
            assert_near((pair[1].feet.x - pair[0].feet.x).abs(), 110.0 / 60.0, 0.01);
        }
    }
}

#[test]
fn a_steep_slope_cannot_be_walked_up_or_stood_on() {
    let mut game = with_slope(Surface::Solid, vec2(40.0, 120.0));
    assert!(game.rise("120 right") < 1.0);
    game.play("20 right jump; 90");
    assert_near(game.body().feet.y, 0.0, 0.2);
}

#[test]
fn a_one_way_platform_is_jumped_through_stood_on_and_dropped_from() {
    let mut game = Game::new(drawn(&["   ", "   ", "   ", "===", " P ", "###"]));
    game.play("60 jump; 5");
    assert_near(game.body().feet.y, 48.0, 0.2);
    game.play("3 down jump; 40");
    assert_near(game.body().feet.y, 80.0, 0.2);
}

#[test]
fn the_sides_of_the_level_are_walls() {
    let mut game = Game::new(drawn(&["    ", " P  ", "####"]));
    game.play("60 left");
    assert_eq!((game.body().hitbox().min.x, game.deaths()), (0.0, 0));
}

#[test]
fn a_spawn_in_a_wall_or_none_at_all_still_gives_a_place_to_stand() {
    let mut buried = drawn(&["      ", "      ", "      ", "  P   ", "######"]);
    add_box(&mut buried, Surface::Solid, Rect::new(vec2(0.0, 48.0), vec2(96.0, 16.0)));
    assert_near(Game::new(buried).body().feet.y, 48.0, 0.2);

    let feet = Game::new(drawn(&["#      ", "#      ", "#^     ", "#######"])).body().feet;
    assert_near(feet.y, 48.0, 0.2);
    assert_near(feet.x, 40.0, 2.5);
}

fn with_slope(surface: Surface, size: glam::Vec2) -> Game {
    let mut level = flat();
    let shape = Shape::Polygon(vec![
        vec2(60.0, 0.0),
        vec2(60.0 + size.x, -size.y),
        vec2(60.0 + size.x, 0.0),
    ]);
    level.colliders.push(Collider { surface, shape });
    Game::new(level)
}

#[test]
fn a_one_way_slope_holds_a_player_who_jumps_along_it() {
    for held in 1..20 {
        let mut game = with_slope(Surface::OneWay, vec2(300.0, 300.0));
        game.play(&format!("40 right; {held} right jump; 60 right"));
        assert!(game.body().feet.y < -100.0, "{held}");
    }
}

#[test]
fn a_steep_slope_cannot_be_glided_up() {
    assert!(
        with_slope(Surface::Solid, vec2(230.0, 400.0))
            .rise("10 right; 20 right jump; 400 right glide")
            < 60.0
    );
}
