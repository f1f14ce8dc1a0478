use glam::{Vec2, Vec3, vec2, vec3};
use proptest::prelude::*;

use super::*;
use crate::camera::{Comfort, Disturbance, Effects, Timeline};

const DT: f32 = 1.0 / 60.0;

fn open(_: Vec3, motion: Vec3) -> Vec3 {
    motion
}

/// A round room of radius 3 about the origin.
fn round_room(from: Vec3, motion: Vec3) -> Vec3 {
    let shares = (0..=200).map(|part| part as f32 / 200.0);
    motion * shares.take_while(|&share| (from + motion * share).length() < 3.0).last().unwrap()
}

fn blow() -> Timeline {
    let cues = r#"cues = [
        { behaviour = "displacement", duration = 1, amount = 0.3 },
        { behaviour = "shake", duration = 0.75, amount = 0.2 },
        { behaviour = "tilt", duration = 1, amount = 9 },
        { behaviour = "zoom", duration = 1, amount = 0.1 },
    ]"#;
    cues.parse().unwrap()
}

/// `rig` on each frame of a blow along `direction`, and for a while after.
fn struck(rig: Rig, direction: Vec3, comfort: Comfort) -> Vec<Rig> {
    let mut effects = Effects::default();
    effects.play(&blow(), direction, 1.0);
    let frame = |_| {
        effects.step(DT);
        rig.disturbed(effects.disturbance(comfort), &open)
    };
    (0..70).map(frame).collect()
}

fn any_rig() -> impl Strategy<Value = Rig> {
    (-720f32..720.0, -80f32..80.0, prop::option::of(2f32..20.0)).prop_map(|(yaw, pitch, aim)| Rig {
        root: Root { position: vec3(4.0, 0.0, -7.0), yaw },
        head: Head { pitch, ..Head::default() },
        lens: Lens { aim, ..Lens::default() },
        noise: Vec3::ZERO,
    })
}

fn any_direction() -> impl Strategy<Value = Vec3> {
    [-1f32..1.0, -1.0..1.0, -1.0..1.0].prop_map(|parts| Vec3::from(parts).normalize_or(Vec3::X))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn the_root_never_leans_and_the_head_never_shakes(rig in any_rig(), along in any_direction()) {
        for shaken in struck(rig, along, Comfort::default()) {
            let [root, head, noise, _] = shaken.transforms();
            prop_assert!(root.transform_vector3(Vec3::Y).abs_diff_eq(Vec3::Y, 1e-6));
            prop_assert_eq!(head, rig.transforms()[1]);
            prop_assert_eq!(noise.matrix3, head.matrix3);
        }
    }

    #[test]
    fn aim_retention_keeps_the_target_in_the_middle(mut rig in any_rig(), along in any_direction()) {
        rig.lens.aim = Some(4.0);
        for eye in struck(rig, along, Comfort::default()).into_iter().map(Rig::eye) {
            let to_target = (rig.aim_point(4.0) - eye.position).normalize();
            prop_assert!(eye.forward().abs_diff_eq(to_target, 1e-4));
        }
    }

    #[test]
    fn with_no_tilt_the_horizon_stays_level(rig in any_rig(), along in any_direction()) {
        for shaken in struck(rig, along, Comfort { tilt: 0.0, ..Comfort::default() }) {
            prop_assert!((shaken.eye().rotation * Vec3::Z).y.abs() < 1e-6);
        }
    }

    #[test]
    fn a_blow_ends_exactly_where_it_began(rig in any_rig(), along in any_direction()) {
        let frames = struck(rig, along, Comfort::default());
        prop_assert_ne!(frames[20].eye(), rig.eye());
        prop_assert_eq!(frames[69].eye(), rig.eye());
    }

    #[test]
    fn angles_survive_becoming_a_rotation(yaw in -179f32..179.0, pitch in -80f32..80.0, roll in -179f32..179.0) {
        let rotation = Angles { yaw, pitch, roll }.rotation();
        let back = Eye { rotation, ..Rig::default().eye() }.angles();
        prop_assert!(vec3(back.yaw, back.pitch, back.roll).abs_diff_eq(vec3(yaw, pitch, roll), 0.01));
    }

    #[test]
    fn the_chase_camera_never_enters_a_wall(turns in prop::collection::vec(-180f32..180.0, 8)) {
        let mut quarry = walker(0.0);
        let mut chase = Chase::new(2.0, 0.5, 0.4, quarry);
        for facing in turns.into_iter().flat_map(|facing| [facing; 40]) {
            quarry = Quarry { position: quarry.position, ..walker(facing) };
            quarry.position += round_room(quarry.position, quarry.velocity * DT);
            chase.step(quarry, &round_room, DT);
            prop_assert!(chase.position().length() < 3.0);
        }
    }
}

fn walker(facing: f32) -> Quarry {
    let velocity = Angles { yaw: facing, ..Angles::default() }.rotation() * Vec3::X * 3.0;
    Quarry { position: Vec3::ZERO, velocity, facing }
}

#[test]
fn without_aim_retention_a_shake_does_not_turn_the_view() {
    let rig = Rig::default();
    let shaken = struck(rig, Vec3::Z, Comfort::default())[20].eye();
    assert!(shaken.position.distance(rig.eye().position) > 0.1);
    assert!(shaken.forward().abs_diff_eq(Vec3::X, 1e-6));
}

#[test]
fn sliders_at_zero_leave_the_view_exactly_alone() {
    let none = Comfort { shake: 0.0, displacement: 0.0, tilt: 0.0, zoom: 0.0 };
    assert!(struck(Rig::default(), Vec3::Z, none).iter().all(|&rig| rig == Rig::default()));
}

#[test]
fn pitch_stops_at_its_limits_and_comes_straight_back() {
    let mut head = Head { pitch_limit: 35.0, ..Head::default() };
    let mut after = |degrees| {
        head.nod(degrees);
        head.pitch
    };
    assert_eq!([after(500.0), after(-5.0), after(-500.0)], [35.0, 30.0, -35.0]);
}

#[test]
fn a_displacement_stops_at_a_wall() {
    let rig = Rig { head: Head { height: 0.0, ..Head::default() }, ..Rig::default() };
    let lean = Disturbance { offset: Vec3::Z * 5.0, ..Disturbance::default() };
    let across = rig.disturbed(lean, &round_room).eye().position.z;
    assert!((2.9..3.0).contains(&across), "{across}");
}

#[test]
fn the_chase_camera_turns_more_slowly_than_a_rigid_one_and_ends_behind_the_velocity() {
    let mut chase = Chase::new(2.0, 0.5, 0.4, walker(0.0));
    let strafing = Quarry { facing: 0.0, ..walker(90.0) };
    for _ in 0..300 {
        let before = chase.angles().yaw;
        chase.step(strafing, &open, DT);
        assert!(chase.angles().yaw - before < 4.0, "a rigid one would turn 90° in one frame");
        let looks_along = chase.angles().rotation() * Vec3::X;
        assert!(looks_along.abs_diff_eq(-chase.position().normalize(), 1e-4));
    }
    assert!(chase.position().abs_diff_eq(vec3(0.0, 0.5, -2.0), 0.01), "{}", chase.position());
}

#[test]
fn the_chase_camera_goes_behind_the_facing_of_a_player_who_stands_still() {
    let still = Quarry { velocity: Vec3::ZERO, ..walker(180.0) };
    let mut chase = Chase::new(2.0, 0.5, 0.4, walker(10.0));
    (0..300).for_each(|_| chase.step(still, &open, DT));
    assert!(chase.position().abs_diff_eq(vec3(2.0, 0.5, 0.0), 0.01), "{}", chase.position());
}

#[test]
fn a_spyglass_has_45_degrees_of_yaw_and_of_pitch_in_all() {
    let mut spyglass = Spyglass::new(90.0);
    let mut after = |turn: Vec2| {
        spyglass.turn(turn);
        vec2(spyglass.angles().yaw, spyglass.angles().pitch)
    };
    assert_eq!(
        [after(Vec2::splat(99.0)), after(Vec2::splat(-99.0))],
        [vec2(112.5, 22.5), vec2(67.5, -22.5)]
    );
}

#[test]
fn a_flyer_loops_the_loop_and_yaws_about_its_own_up() {
    let mut flyer = Flyer(Rig::default().eye());
    (0..180).for_each(|_| flyer.turn(Angles { pitch: 1.0, ..Angles::default() }));
    assert!((flyer.0.rotation * Vec3::Y).abs_diff_eq(Vec3::NEG_Y, 1e-4));

    let mut flyer = Flyer(Rig::default().eye());
    flyer.turn(Angles { roll: 90.0, ..Angles::default() });
    flyer.turn(Angles { yaw: 90.0, ..Angles::default() });
    flyer.travel(Vec3::X * 1.6);
    assert!(flyer.0.position.abs_diff_eq(Vec3::ZERO, 1e-5), "{}", flyer.0.position);
}
