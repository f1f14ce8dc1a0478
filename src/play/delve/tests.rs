use std::sync::Arc;

use enumset::EnumSet;
use glam::{Vec2, Vec3, Vec3Swizzles};
use proptest::prelude::*;

use super::*;
use crate::dungeon::cell_of;
use crate::dungeon::tests::inputs;
use crate::dungeon::tests::sketch::{any_rows, drawn, seeded};
use crate::input::Look;

const HALL: [&str; 3] = ["............", ".P..........", "............"];

fn played(rows: &[&str], script: &str) -> Delve {
    let mut delve = Delve::new(Arc::new(drawn(rows)));
    rigs(&mut delve, script);
    delve
}

/// The rig after each tick of `script`.
fn rigs(delve: &mut Delve, script: &str) -> Vec<Rig> {
    let step = |input| {
        delve.step(input);
        delve.rig()
    };
    inputs(script).into_iter().map(step).collect()
}

#[test]
fn a_lean_holds_until_it_is_released_and_then_ends_at_exactly_zero() {
    let mut delve = played(&HALL, "60 lean_right");
    let held = delve.rig();
    assert!(held.noise.z > 0.5 && held.lens.zoom > 0.0);
    assert!(rigs(&mut delve, "300 lean_right").iter().all(|rig| rig.noise == held.noise));
    rigs(&mut delve, "50");
    assert_eq!(
        (delve.rig().noise, delve.rig().lens.zoom, delve.behaviours().count()),
        (Vec3::ZERO, 0.0, 0)
    );
}

#[test]
fn a_lean_stops_short_of_a_wall() {
    let rig = played(&["P.."], "60 lean_left").rig();
    assert!((-0.4..-0.3).contains(&rig.noise.z) && rig.lens.zoom > 0.0, "{rig:?}");
}

#[test]
fn walking_bobs_both_ways_and_strafing_adds_a_tilt() {
    let tilts = |script| {
        rigs(&mut played(&HALL, ""), script)
            .into_iter()
            .map(|rig| rig.lens.tilt)
            .collect::<Vec<_>>()
    };
    let (walking, strafing) = (tilts("70 up"), tilts("20 up right"));
    assert!(walking.iter().any(|&tilt| tilt > 0.3) && walking.iter().any(|&tilt| tilt < -0.3));
    assert!((strafing[19] - walking[19] - 1.2).abs() < 1e-3);
}

#[test]
fn with_the_tilt_slider_at_zero_the_horizon_stays_level() {
    let mut delve = played(&HALL, "");
    delve.comfort.tilt = 0.0;
    let rigs = rigs(&mut delve, "60 up right lean_left pitch=0.4; 1 jump; 60 left");
    assert!(rigs.iter().all(|rig| rig.eye().angles().roll.abs() < 1e-4));
}

#[test]
fn a_sting_pushes_the_view_away_from_the_wisp_and_a_landing_pushes_it_down() {
    let least = |rows: &[&str], script| {
        rigs(&mut played(rows, ""), script)
            .into_iter()
            .fold(Vec3::ZERO, |least, rig| least.min(rig.noise))
    };
    assert!(least(&["...P.w"], "120").x < -0.1);
    let (after_jump, after_fall) = (least(&HALL, "1 jump; 90").y, least(&["P. "], "60 up; 60").y);
    assert!(after_fall < 2.0 * after_jump && after_jump < -0.02, "{after_fall} {after_jump}");
}

#[test]
fn a_lookout_stays_in_place_and_zooms() {
    let mut delve = played(&["PL"], "9 up; 1 flare");
    let start = delve.eye(1.0);
    rigs(&mut delve, "120 up yaw=1");
    assert_eq!(delve.eye(1.0).position, start.position);
    assert!(
        (delve.eye(1.0).angles().yaw - 112.5).abs() < 0.01 && delve.eye(1.0).field_of_view < 30.0
    );
}

#[test]
fn a_reload_keeps_the_place_the_view_and_the_keys() {
    let mut delve = played(&["Pk...."], "60 up; 1 view; 1; 1 view");
    let body = delve.state.body;
    delve.reload(Arc::new(drawn(&["P*..kA"])));
    assert_eq!((delve.state.body.position, delve.state.view), (body.position, View::Chase));
    assert_eq!(delve.state.keys(&delve.dungeon).count(), 1);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_buttons_take_the_eye_into_a_wall(
        rows in any_rows(),
        spans in prop::collection::vec((any::<u64>(), -4f32..4.0, 1..40), 16),
    ) {
        let mut delve = Delve::new(Arc::new(drawn(&rows)));
        for (bits, turn, ticks) in spans {
            let input = Input { held: EnumSet::from_u64_truncated(bits & bits >> 32), look: Look::of(Vec2::splat(turn)) };
            for _ in 0..ticks {
                delve.step(input);
                let eye = delve.eye(1.0).position;
                let is_clear = !delve.dungeon.plan.is_wall(cell_of(eye.xz())) && (0.0..1.0).contains(&eye.y);
                prop_assert!(is_clear || delve.state.view == View::Fly, "{eye} in {:?}", delve.state.view);
            }
        }
    }
}
