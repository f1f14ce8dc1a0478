//! What the default preset adds.

use glam::vec2;
use proptest::prelude::*;

use super::*;
use crate::level::{Kind, Mushroom, Surface, Updraft};
use crate::platformer::Life;
use crate::platformer::tests::sketch::{
    MOVING, add_box, caves, flat, lift, mashing, terraces, thing,
};
use crate::platformer::tests::{assert_near, seeded};
use crate::replay::figures::{Figures, Sample};

fn figures(frames: &[Frame]) -> Figures {
    let sample = |&Frame { hitbox, grounded, view, .. }| Sample { hitbox, grounded, view };
    Figures::of(&[frames.iter().map(sample).collect()])
}

#[test]
fn jumps_on_level_ground_move_nothing() {
    let frames = film(&mut start(flat(), fernfall()), "40 jump; 20; 2 jump; 40; 120 jump glide");
    assert!(wander(&frames).length() < 0.01);
}

#[test]
fn stairs_do_not_bob() {
    assert!(upward_travel(&film(&mut start(stairs(), fernfall()), "480 right")) < 0.1);
}

#[test]
fn a_fall_of_any_depth_shows_its_floor_for_half_a_second_and_never_loses_the_player() {
    for (depth, buttons) in
        [(14, "20 right"), (30, "2 right; 30 right jump"), (300, "40 right; 30 left; 30 right")]
    {
        let frames = film(
            &mut start(terraces(&[(3, 0), (40, depth)]), fernfall()),
            &format!("{buttons}; 200 right; 1200"),
        );
        let figures = figures(&frames);
        assert!(figures.lead.unwrap() >= 0.5 && figures.lost == 0, "{depth}: {figures:?}");
        assert!(upward_travel(&frames) < 0.1);
    }
}

#[test]
fn a_jump_from_the_very_brink_backs_the_pan_up_a_little_and_keeps_the_player_in_view() {
    for run in 45..=64 {
        let buttons = format!("{run} right; 30 right jump; 200 right");
        let frames = film(&mut start(terraces(&[(8, 0), (40, 30)]), fernfall()), &buttons);
        assert!(
            upward_travel(&frames) < 30.0 && figures(&frames).lost == 0,
            "{run}: {}",
            upward_travel(&frames)
        );
    }
}

#[test]
fn a_dive_shows_its_floor_for_0_4_s_and_a_glide_for_2() {
    for (buttons, lead) in [("200 down", 0.4), ("900 glide", 2.0)] {
        let frames = film(
            &mut start(terraces(&[(3, 0), (40, 40)]), fernfall()),
            &format!("20 right; {buttons}"),
        );
        let figures = figures(&frames);
        assert!(figures.lead.unwrap() >= lead && figures.lost == 0, "{buttons}: {figures:?}");
    }
}

#[test]
fn bouncing_on_the_spot_settles_with_the_mushroom_and_the_top_both_in_view() {
    let mut level = flat();
    level
        .things
        .push(thing(Kind::Mushroom(Mushroom::default()), Rect::new(vec2(32.0, 0.0), Vec2::ZERO)));
    let frames = film(&mut start(level, fernfall()), "20 jump; 600");
    assert!(wander(&frames[300..]).y < 1.0, "{}", wander(&frames[300..]));
    assert!(figures(&frames).lost == 0 && last(&frames).view.max.y > 10.0);
}

#[test]
fn an_updraft_shows_more_above_than_below() {
    let mut level = flat();
    level.things.push(thing(
        Kind::Updraft(Updraft::default()),
        Rect::standing(vec2(32.0, 0.0), vec2(48.0, 600.0)),
    ));
    let frames = film(&mut start(level, fernfall()), "200 glide");
    assert!((100.0..150.0).contains(&last(&frames).on_screen().y), "{}", last(&frames).on_screen());
}

#[test]
fn a_lift_shows_where_it_is_going() {
    for (way, on_screen) in [(1.0, 60.0..110.0), (-1.0, 100.0..150.0)] {
        let frames = film(
            &mut start(lift(vec![Vec2::ZERO, vec2(0.0, way * 2000.0)], 100.0), fernfall()),
            "400",
        );
        assert!(on_screen.contains(&last(&frames).on_screen().y), "{}", last(&frames).on_screen());
    }
}

#[test]
fn after_a_turn_the_view_leads_the_new_way_in_about_a_second() {
    let mut play = start(flat(), fernfall());
    assert!(last(&film(&mut play, "300 right")).on_screen().x < 130.0);
    assert!(last(&film(&mut play, "70 left")).on_screen().x > 160.0);
}

#[test]
fn the_view_comes_to_a_full_stop_within_a_second_and_never_backs_up() {
    let frames = film(&mut start(flat(), fernfall()), "200 right; 120");
    assert!(steps(&frames).all(|step| step.x > -0.001));
    assert_eq!(wander(&frames[260..]), Vec2::ZERO);
}

#[test]
fn taps_move_the_view_little() {
    let frames = film(&mut start(flat(), fernfall()), &"4 right; 15; 4 left; 15;".repeat(5));
    assert!(wander(&frames).x < 2.0, "{}", wander(&frames));
}

#[test]
fn holding_up_or_down_peeks_after_a_moment_and_comes_back() {
    for (button, distance) in [("up", -48.0), ("down", 48.0)] {
        let frames = film(&mut start(flat(), fernfall()), &format!("150 {button}; 150"));
        assert!(wander(&frames[..15]).y < 0.01);
        assert_near(frames[150].view.min.y - frames[0].view.min.y, distance, 0.1);
        assert_near(frames[300].view.min.y, frames[0].view.min.y, 0.1);
    }
}

#[test]
fn the_view_holds_through_a_death_and_the_respawn_is_already_framed() {
    let mut level = flat();
    add_box(&mut level, Surface::Hazard, Rect::standing(vec2(500.0, 0.0), Vec2::splat(16.0)));
    let mut play = start(level, fernfall());
    let first = frame(&play);
    while play.state.players[0].life == Life::Alive {
        film(&mut play, "1 right");
    }
    let death = frame(&play);
    while !play.has_arrived(0) {
        assert_eq!(frame(&play).view, death.view);
        film(&mut play, "1");
    }
    assert_eq!(frame(&play).view, first.view);
    assert_eq!(play.camera.panes(0.0).next().unwrap().view, first.view);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_player_is_in_view_and_the_view_in_bounds_whatever_is_pressed(
        level in prop_oneof![
            caves(r"##/\=~xM|||^bm"),
            prop::collection::vec((1..9u32, -3..40i32), 1..12).prop_map(|stretches| terraces(&stretches)),
        ],
        buttons in mashing(1, MOVING),
        preset in prop::sample::select(&Preset::ALL[..]),
    ) {
        let mut play = start(level, preset.settings());
        let bounds = play.level().bounds;
        let allowed = Rect::centred(bounds.centre(), bounds.size().max(crate::play::VIEW) + 0.01);
        for inputs in buttons.inputs() {
            play.step(inputs);
            let Frame { hitbox, view, offset, .. } = frame(&play);
            prop_assert!(view.min.is_finite() && view.max.is_finite() && offset.is_finite());
            prop_assert!(allowed.encloses(view), "{view:?} is outside {bounds:?}");
            let is_alive = play.state.players[0].life == Life::Alive;
            prop_assert!(!is_alive || view.grown(Vec2::splat(0.01)).encloses(hitbox), "{hitbox:?} is outside {view:?}");
        }
    }
}
