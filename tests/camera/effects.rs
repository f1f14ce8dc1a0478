use fernfall::camera::{Comfort, Disturbance, Effects, Timeline};
use glam::Vec3;

fn event(before: &str, cues: &str) -> Timeline {
    format!("{before}\ncues = [{cues}]").parse().unwrap()
}

fn after(effects: &mut Effects, seconds: f32) -> Disturbance {
    (0..(seconds * 64.0) as u32).for_each(|_| effects.step(1.0 / 64.0));
    effects.disturbance(Comfort::default())
}

const PUSH: &str = "{ behaviour = 'displacement', duration = 1, amount = 8 }";

#[test]
fn behaviours_add_up_by_direction_and_strength_and_end_at_exactly_zero() {
    let mut effects = Effects::default();
    effects.play(&event("", PUSH), Vec3::X, 1.0);
    effects.play(
        &event(
            "",
            &format!(
                "{PUSH}, {{ behaviour = 'zoom', start = 0.25, duration = 0.5, amount = 0.2 }}"
            ),
        ),
        Vec3::Y,
        0.5,
    );
    assert_eq!(
        after(&mut effects, 0.5),
        Disturbance { offset: Vec3::new(8.0, 4.0, 0.0), tilt: 0.0, zoom: 0.1 }
    );
    assert_eq!(after(&mut effects, 0.5), Disturbance::default());
    assert_eq!(effects.behaviours().count(), 0);
}

#[test]
fn an_event_holds_until_it_is_released() {
    let mut effects = Effects::default();
    let lean = effects.play(&event("hold_at = 0.5", PUSH), Vec3::X, 1.0);
    assert_eq!(after(&mut effects, 10.0).offset.x, 8.0);
    effects.release(lean);
    assert_eq!(after(&mut effects, 0.25).offset.x, 4.0);
    assert_eq!(after(&mut effects, 0.25), Disturbance::default());
}

#[test]
fn a_loop_repeats_and_finishes_its_round_when_released() {
    let mut effects = Effects::default();
    let bob = effects.play(
        &event("looping = true", "{ behaviour = 'tilt', duration = 1, amount = 2 }"),
        Vec3::ZERO,
        1.0,
    );
    assert_eq!(after(&mut effects, 3.25).tilt, 1.0);
    effects.release(bob);
    assert_eq!([0.25, 0.5, 0.5].map(|seconds| after(&mut effects, seconds).tilt), [2.0, 0.0, 0.0]);
}

#[test]
fn a_shake_keeps_to_its_direction_and_fades() {
    let mut effects = Effects::default();
    effects.play(
        &event("", "{ behaviour = 'shake', duration = 1, amount = 4, along = 1 }"),
        Vec3::Y,
        1.0,
    );
    let offsets: Vec<_> = (0..64).map(|_| after(&mut effects, 1.0 / 64.0).offset).collect();
    let reach =
        |offsets: &[Vec3]| offsets.iter().fold(0.0, |most, offset| offset.y.abs().max(most));
    assert!(
        offsets.iter().all(|offset| offset.x == 0.0)
            && offsets.iter().any(|offset| offset.y < -1.0)
    );
    assert!((2.0..=4.0).contains(&reach(&offsets)) && reach(&offsets[48..]) < 0.3);
}

#[test]
fn each_comfort_slider_scales_only_its_own_behaviour() {
    let mut effects = Effects::default();
    effects.play(
        &event("", &format!("{PUSH}, {{ behaviour = 'tilt', duration = 1, amount = 2 }}")),
        Vec3::X,
        1.0,
    );
    effects.step(0.5);
    let comfort = Comfort { tilt: 0.0, displacement: 0.5, ..Comfort::default() };
    assert_eq!(
        effects.disturbance(comfort),
        Disturbance { offset: Vec3::X * 4.0, ..Disturbance::default() }
    );
}

#[test]
fn a_number_that_is_not_finite_is_refused_on_its_line() {
    for line in ["amount = nan", "amount = 1\npeak = inf"] {
        let file = format!("[[cues]]\nbehaviour = 'tilt'\nduration = 1\n{line}");
        let fault = file.parse::<Timeline>().unwrap_err();
        assert_eq!((fault.line, fault.cause.contains("finite")), (file.lines().count(), true));
    }
}
