//! The faults that players report of other cameras. Those of drawing are tested with the scene,
//! and those of the frame rate with the camera alone.

use glam::vec2;

use super::*;
use crate::camera::Comfort;
use crate::level::{CameraBounds, Kind, Surface};
use crate::platformer::tests::sketch::{add_box, drawn, flat, lift, terraces, thing};

#[test]
fn at_any_steady_speed_the_players_place_on_screen_settles() {
    let lifts = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(0.6, -0.8)].into_iter();
    let lifts = lifts.flat_map(|way| {
        [7.0, 40.0, 133.0].map(|speed| (lift(vec![Vec2::ZERO, way * 4000.0], speed), "1200"))
    });
    for (level, buttons) in lifts.chain([
        (terraces(&[(200, 0)]), "1200 right"),
        (terraces(&[(3, 0), (3, 400)]), "20 right; 1180"),
    ]) {
        for preset in Preset::ALL {
            let frames = film(&mut start(level.clone(), preset.settings()), buttons);
            let places = Rect::around(frames[1100..].iter().map(Frame::on_screen)).unwrap();
            assert!(places.size().max_element() < 0.02, "{preset:?}: {}", places.size());
        }
    }
}

#[test]
fn when_the_bounds_change_the_view_moves_at_once_at_a_bounded_speed() {
    let mut level = flat();
    for left in [-200.0, 300.0] {
        level.things.push(thing(
            Kind::CameraBounds(CameraBounds::default()),
            Rect::new(vec2(left, -300.0), Vec2::splat(500.0)),
        ));
    }
    for preset in Preset::ALL {
        let frames = film(&mut start(level.clone(), preset.settings()), "300 right");
        let crossing = frames.iter().position(|frame| frame.hitbox.centre().x > 300.0).unwrap();
        assert!(frames[crossing + 3].view.min.x > frames[crossing].view.min.x + 1.0);
        assert!(steps(&frames).all(|step| step.length() * 60.0 < 400.0), "{preset:?}");
        assert!(last(&frames).view.min.x >= 299.99);
    }
}

#[test]
fn a_shake_shows_in_a_corner_and_a_hundred_leave_no_drift() {
    let mut play = start(drawn(&["   ", "   ", "   ", " P ", "###"]), fernfall());
    let shown = |play: &Play| play.panes(1.0, Comfort::default()).next().unwrap().view;
    let before = shown(&play);
    for _ in 0..100 {
        let mut furthest = 0.0_f32;
        for inputs in script("10 jump; 30 down").inputs() {
            play.step(inputs);
            furthest = furthest.max(shown(&play).min.distance(before.min));
            let none = Comfort { shake: 0.0, displacement: 0.0, tilt: 0.0, zoom: 0.0 };
            assert_eq!(play.panes(1.0, none).next().unwrap().view, before);
        }
        assert!(furthest > 3.0);
    }
    film(&mut play, "30");
    assert_eq!(shown(&play), before);
}

#[test]
fn a_running_jump_over_a_deep_gap_moves_the_view_by_8_px_at_most() {
    // From a jump well before the edge to one in the last tick of coyote time, and a glide too.
    let jumps = (70..=82).map(|run| (4, format!("{run} right; 40 right jump; 30 right")));
    for (gap, buttons) in jumps.chain([(9, "74 right; 25 right jump; 90 right glide".into())]) {
        let frames =
            film(&mut start(terraces(&[(10, 0), (gap, 40), (40, 0)]), fernfall()), &buttons);
        assert!(last(&frames).hitbox.max.y < 1.0, "{buttons} does not clear it");
        assert!(wander(&frames).y <= 8.0, "{buttons}: {}", wander(&frames));
    }
}

#[test]
fn a_jump_that_stops_short_over_a_small_platform_does_not_dip_the_view() {
    let level = terraces(&[(10, 0), (2, 40), (1, 0), (40, 40)]);
    let frames = film(&mut start(level, fernfall()), "70 right; 20 right jump; 30 jump");
    assert!(last(&frames).hitbox.max.y < 1.0 && wander(&frames).y <= 8.0, "{}", wander(&frames));
}

#[test]
fn a_ten_screen_fall_past_thin_platforms_has_no_reversal() {
    let mut level = terraces(&[(3, 0), (12, 113), (3, 0)]);
    for (step, left) in (1..18).zip([64.0, 168.0].into_iter().cycle()) {
        add_box(
            &mut level,
            Surface::OneWay,
            Rect::new(vec2(left, 100.0 * step as f32 + 100.0), vec2(32.0, 4.0)),
        );
    }
    // Weaving aims the arc at one platform after another, which may slow the view but not turn it.
    for (weaving, slowest) in [("600", 3.9), (&"16 left; 16 right;".repeat(20), 0.0)] {
        let frames = film(&mut start(level.clone(), fernfall()), &format!("60 right; {weaving}"));
        assert!(last(&frames).hitbox.max.y > 1800.0);
        assert!(steps(&frames).all(|step| step.y > -0.001));
        assert!(steps(&frames[100..400]).all(|step| step.y > slowest));
    }
}
