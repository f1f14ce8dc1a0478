//! Bounds and zones.

use glam::vec2;

use super::*;
use crate::level::{CameraBounds, CameraZone, Kind, Route, Thing};
use crate::platformer::tests::assert_near;
use crate::platformer::tests::sketch::{drawn, flat, terraces, thing};

const ZONE: Rect = Rect { min: vec2(200.0, -160.0), max: vec2(400.0, 40.0) };

fn with_zones(zones: impl IntoIterator<Item = CameraZone>) -> Play {
    let mut level = flat();
    level.things.extend(zones.into_iter().map(|zone| thing(Kind::CameraZone(zone), ZONE)));
    start(level, fernfall())
}

fn with_bounds(mut level: Level, corners: &[(f32, f32)], margin: f32) -> Play {
    let points: Vec<_> = corners.iter().copied().map(Vec2::from).collect();
    let area = Rect::around(points.iter().copied()).unwrap();
    let outline = (points.len() > 2).then_some(Route { points, closed: true });
    level
        .things
        .push(Thing { outline, ..thing(Kind::CameraBounds(CameraBounds { margin }), area) });
    start(level, fernfall())
}

#[test]
fn a_level_smaller_than_the_view_is_centred_and_still() {
    let mut play =
        start(drawn(&["        ", "        ", "        ", " P      ", "########"]), fernfall());
    let frames = film(&mut play, "60 right jump; 60 left; 60 down");
    assert_eq!(
        (frames[0].view.centre(), wander(&frames)),
        (play.level().bounds.centre(), Vec2::ZERO)
    );
}

#[test]
fn the_view_eases_to_a_stop_at_the_bounds_and_their_margin() {
    let frames =
        film(&mut with_bounds(flat(), &[(-300.0, -300.0), (600.0, 300.0)], 16.0), "300 right");
    assert_near(last(&frames).view.max.x, 616.0, 0.01);
    let speeds: Vec<_> = steps(&frames).map(|step| step.x * 60.0).collect();
    assert!(speeds.windows(2).all(|pair| (pair[0] - pair[1]) * 60.0 < 400.0));
}

#[test]
fn the_view_goes_round_the_corner_of_a_polygon_without_leaving_it() {
    // A corridor, then a shaft down from its right end.
    let corners = [
        (-400.0, -160.0),
        (700.0, -160.0),
        (700.0, 900.0),
        (340.0, 900.0),
        (340.0, 40.0),
        (-400.0, 40.0),
    ];
    let frames = film(
        &mut with_bounds(terraces(&[(32, 0), (8, 50), (9, 0)]), &corners, 0.0),
        "280 right; 300",
    );
    let outside = Rect { min: vec2(-400.0, 40.1), max: vec2(339.9, 900.0) };
    for frame in &frames {
        assert!(
            !frame.view.overlaps(outside) && frame.view.min.y > -160.1 && frame.view.max.x < 700.1,
            "{frame:?}"
        );
        assert!(frame.view.encloses(frame.hitbox));
    }
    assert!(last(&frames).view.max.y > 800.0 && steps(&frames).all(|step| step.length() < 8.0));
}

#[test]
fn the_view_slides_along_a_sloped_bound_and_is_centred_where_it_is_too_tall() {
    let frames = film(
        &mut with_bounds(
            flat(),
            &[(-400.0, -500.0), (900.0, -50.0), (900.0, 200.0), (-400.0, 200.0)],
            0.0,
        ),
        "440 right",
    );
    let ceiling = |x: f32| -500.0 + (x + 400.0) * 450.0 / 1300.0;
    assert!(frames.iter().all(|frame| frame.view.min.y > ceiling(frame.view.max.x) - 0.1));
    assert!(last(&frames).view.min.y > -70.0);

    let corridor = [
        (-400.0, -100.0),
        (900.0, -100.0),
        (900.0, 500.0),
        (500.0, 500.0),
        (500.0, 20.0),
        (-400.0, 20.0),
    ];
    let frames = film(&mut with_bounds(flat(), &corridor, 0.0), "60 right jump");
    assert!(frames.iter().all(|frame| (frame.view.centre().y + 40.0).abs() < 0.1));
}

#[test]
fn a_zone_locks_an_axis_and_lets_it_go_again_without_a_jump() {
    let mut play = with_zones([CameraZone { lock_y: true, ..CameraZone::default() }]);
    let frames = film(&mut play, "140 right; 200; 300 right");
    assert_near(frames[340].view.centre().y, ZONE.centre().y, 0.1);
    assert_near(last(&frames).view.min.y, frames[0].view.min.y, 0.1);
    assert!(steps(&frames).all(|step| step.y.abs() < 2.0));
}

#[test]
fn a_zone_draws_the_view_toward_its_focus_and_zooms() {
    let settled = |zone| last(&film(&mut with_zones(zone), "140 right; 300")).view;
    let (free, drawn) = (
        settled(None),
        settled(Some(CameraZone { pull: 0.5, zoom: 0.5, ..CameraZone::default() })),
    );
    assert_near(drawn.centre().y, free.centre().y.midpoint(ZONE.centre().y), 0.1);
    assert_eq!(drawn.size().round(), vec2(640.0, 360.0));
}

#[test]
fn the_zone_of_highest_priority_overrides_a_setting() {
    let zone = |priority, below| CameraZone {
        priority,
        settings: format!("deadzone.below_centre = {below}"),
        ..CameraZone::default()
    };
    let frames = film(&mut with_zones([zone(2, -30), zone(1, 30)]), "140 right; 300");
    assert_near(last(&frames).on_screen().y, 90.0 - 30.0 + fernfall().deadzone.height / 2.0, 0.1);
}

#[test]
fn no_zone_takes_the_player_out_of_view() {
    let mut play =
        with_zones([CameraZone { pull: 1.0, zoom: 2.0, blend: 0.0, ..CameraZone::default() }]);
    assert!(
        film(&mut play, "300 right")
            .iter()
            .all(|frame| frame.view.grown(Vec2::splat(0.01)).encloses(frame.hitbox))
    );
}
