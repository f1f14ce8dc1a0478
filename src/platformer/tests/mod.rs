//! Tests of the rules, and the sketches of levels that they and the camera's tests are set in.

mod moves;
mod properties;
pub mod sketch;
mod things;

use std::path::Path;
use std::sync::Arc;

use super::{Body, Course, Happening, State};
use crate::input::Input;
use crate::level::Level;
use crate::replay::Replay;

/// The buttons of a replay written on one line, with `;` between its lines.
pub fn script(text: &str) -> Replay {
    Replay::parse(&text.replace(';', "\n"), Path::new("script")).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2027);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 32,
        ..Default::default()
    }
}

/// The rules alone, with one player.
struct Game {
    course: Course,
    state: State,
    happenings: Vec<Happening>,
}

impl Game {
    fn new(level: Level) -> Self {
        let course = Course::new(Arc::new(level));
        Self { state: State::new(&course, 1), course, happenings: Vec::new() }
    }

    fn step(&mut self, inputs: &[Input]) -> Body {
        let mut events = Vec::new();
        self.state.step(&self.course, inputs, &mut events);
        self.happenings.extend(events.iter().map(|event| event.what));
        self.body()
    }

    /// The body after each tick of `buttons`.
    fn play(&mut self, buttons: &str) -> Vec<Body> {
        script(buttons).inputs().map(|inputs| self.step(inputs)).collect()
    }

    fn body(&self) -> Body {
        self.state.players[0].body
    }

    fn deaths(&self) -> u32 {
        self.state.players[0].deaths
    }

    /// How far over its start the body gets during `buttons`.
    fn rise(&mut self, buttons: &str) -> f32 {
        let start = self.body().feet.y;
        self.play(buttons).iter().fold(0.0, |rise, body| rise.max(start - body.feet.y))
    }
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!(
        (value - expected).abs() <= tolerance,
        "{value} is not within {tolerance} of {expected}"
    );
}
