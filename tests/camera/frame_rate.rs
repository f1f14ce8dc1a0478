use fernfall::camera::{FollowCamera, Forecast, Preset, Rect, Stage, Subject};
use glam::{Vec2, vec2};

const LEDGE: f32 = 2.0;
const DEPTH: f32 = 400.0;

/// The feet of a player who runs, jumps, falls off a ledge, turns back and stops.
fn feet(time: f32) -> Vec2 {
    let sway = |time: f32| 110.0 * (time * 1.2).sin() / 1.2;
    let x = 110.0 * time.min(4.0) + sway((time - 4.0).clamp(0.0, 3.927));
    let hop = (time - 0.8).clamp(0.0, 0.68);
    let fall = (time - LEDGE).max(0.0);
    let fallen = 450.0 * fall.min(0.266).powi(2) + 240.0 * (fall - 0.266).max(0.0);
    vec2(x, 450.0 * hop * (hop - 0.68) + fallen.min(DEPTH))
}

fn is_grounded(time: f32) -> bool {
    feet(time).y == 0.0 || feet(time).y == DEPTH
}

fn stage() -> Stage {
    Stage::new(Rect::centred(Vec2::ZERO, Vec2::splat(9000.0)))
}

fn ground(from: Vec2, reach: f32) -> Option<f32> {
    let floor = if from.x <= 110.0 * LEDGE { 0.0 } else { DEPTH };
    Some(floor - from.y).filter(|&drop| drop <= reach)
}

/// The view's corner six times a second.
fn path(preset: Preset, rate: u32, forecasts: bool) -> Vec<Vec2> {
    let mut camera = FollowCamera::new(preset.settings(), vec2(320.0, 180.0));
    let views = (0..9 * rate).map(|frame| {
        let time = frame as f32 / rate as f32;
        let ahead = (0..=76).map(|step| time + step as f32 / 100.0);
        let run_up = if (LEDGE - 0.6..LEDGE).contains(&time) { LEDGE - time } else { 0.0 };
        let landing =
            ahead.clone().position(|then| then > time + run_up + 0.005 && is_grounded(then));
        let flies = run_up > 0.0 || time == LEDGE || !is_grounded(time);
        let arc: Vec<_> = ahead.take(landing.map_or(77, |at| at + 1)).map(feet).collect();
        let velocity = (feet(time + 0.004) - feet(time)) / 0.004;
        let subject = Subject {
            velocity: if is_grounded(time) { velocity.with_y(0.0) } else { velocity },
            grounded: is_grounded(time),
            forecast: (forecasts && flies).then_some(Forecast {
                arc: &arc,
                lands: landing.is_some(),
                run_up,
            }),
            ..Subject::standing(Rect::standing(feet(time), vec2(15.0, 20.0)))
        };
        camera.step(&subject, &stage(), &ground, 1.0 / rate as f32);
        assert!(camera.view().encloses(subject.hitbox));
        camera.view().min
    });
    views.collect::<Vec<_>>().into_iter().step_by(rate as usize / 6).collect()
}

#[test]
fn paths_at_30_60_and_144_hz_agree_within_2_px() {
    for (preset, forecasts) in
        Preset::ALL.into_iter().flat_map(|preset| [(preset, true), (preset, false)])
    {
        let usual = path(preset, 60, forecasts);
        for rate in [30, 144] {
            let apart = usual.iter().zip(path(preset, rate, forecasts)).map(|(a, b)| a.distance(b));
            let furthest = apart.fold(0.0, f32::max);
            assert!(
                furthest <= 2.0,
                "{preset:?} at {rate} Hz, forecasts {forecasts}: {furthest} px"
            );
        }
    }
}

#[test]
fn without_a_forecast_a_jump_still_moves_nothing_and_a_fall_still_pans() {
    let path = path(Preset::Fernfall, 60, false);
    assert!(path[..12].iter().all(|corner| (corner.y - path[0].y).abs() < 0.01));
    assert!(path[20].y + 180.0 > DEPTH, "the floor shows half a second before the landing");
}

#[test]
fn a_step_of_two_seconds_does_not_overshoot() {
    let standing = |feet| Subject::standing(Rect::standing(feet, vec2(15.0, 20.0)));
    let mut camera = FollowCamera::new(Preset::Fernfall.settings(), vec2(320.0, 180.0));
    camera.step(&standing(Vec2::ZERO), &stage(), &ground, 0.0);
    let views = [(); 4].map(|()| {
        camera.step(&standing(vec2(100.0, 50.0)), &stage(), &ground, 2.0);
        camera.view().min
    });
    assert!(views.is_sorted_by(|a, b| a.cmple(*b + 0.01).all()), "{views:?}");
    assert!(views[0].distance(views[3]) < 25.0);
}
