//! Which of the player's doings move the camera in a dungeon, and how.

use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec3};
use serde::Deserialize;

use crate::camera::{Effects, Playing, Timeline};
use crate::dungeon::{Happening, MOVES, State, View, heading};
use crate::input::{Button, TICK};

static EVENTS: LazyLock<Events> =
    LazyLock::new(|| toml::from_str(include_str!("events.toml")).expect("events.toml is valid"));

#[derive(Deserialize)]
struct Events {
    hit: Timeline,
    landing: Timeline,
    lean: Timeline,
    head_bob: Timeline,
    acceleration_tilt: Timeline,
}

/// The landing after a fall, in cells a second. That after a jump is softer.
const HARD_LANDING: f32 = 3.2;

#[derive(Clone, Default)]
pub struct Sway {
    pub effects: Effects,
    lean: Held,
    bob: Held,
    tilt: Held,
}

/// An event that goes on for as long as something pushes one way or the other.
#[derive(Clone, Default)]
struct Held(Option<(Playing, f32)>);

impl Held {
    /// `side` is -1 or 1, or 0 to let go.
    fn push(&mut self, effects: &mut Effects, side: f32, play: fn(&mut Effects, f32) -> Playing) {
        if let Some((playing, _)) = self.0.take_if(|(_, held)| *held != side) {
            effects.release(playing);
        }
        if self.0.is_none() && side != 0.0 {
            self.0 = Some((play(effects, side), side));
        }
    }
}

impl Sway {
    pub fn step(&mut self, state: &State, events: &[Happening]) {
        let (effects, body, input) = (&mut self.effects, &state.body, state.input);
        effects.step(TICK);
        for event in events {
            let (timeline, direction, strength) = match *event {
                Happening::Hurt { blow } => {
                    let Vec2 { x: forward, y: right } = heading(-body.yaw).rotate(blow);
                    (&EVENTS.hit, vec3(forward, 0.0, right), 1.0)
                }
                Happening::Landed { speed } => {
                    (&EVENTS.landing, Vec3::NEG_Y, (speed / HARD_LANDING).powi(3))
                }
                _ => continue,
            };
            effects.play(timeline, direction, strength);
        }
        let is_in_head =
            matches!(state.view, View::FirstPerson | View::GridStep) && state.finished.is_none();
        let axis = |left, right| input.axis(left, right) * f32::from(is_in_head);
        let is_walking =
            is_in_head && body.is_grounded() && body.velocity.length() > MOVES.walk.speed / 4.0;
        self.lean.push(effects, axis(Button::LeanLeft, Button::LeanRight), |effects, side| {
            effects.play(&EVENTS.lean, Vec3::Z * side, 1.0)
        });
        self.tilt.push(effects, axis(Button::Left, Button::Right), |effects, side| {
            effects.play(&EVENTS.acceleration_tilt, Vec3::ZERO, side)
        });
        self.bob.push(effects, is_walking.into(), |effects, _| {
            effects.play(&EVENTS.head_bob, Vec3::ZERO, 1.0)
        });
    }
}
