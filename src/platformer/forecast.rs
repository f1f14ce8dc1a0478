//! Where a body in the air will go if the same buttons stay held, found by moving a copy of it.

use std::collections::VecDeque;

use glam::Vec2;

use super::surroundings::Surroundings;
use super::touch::Touch;
use super::{Body, Course, Happening, State};
use crate::camera::Forecast;
use crate::input::ticks;

/// Keeps its last answer: while the body does as foretold, each tick adds only one step.
#[derive(Clone, Debug, Default)]
pub struct Forecaster {
    /// The body on this tick and those to come.
    bodies: VecDeque<Body>,
    landed: bool,
    arc: Vec<Vec2>,
}

impl Forecaster {
    /// Looks up to `seconds` ahead of `body`. Call it once a tick.
    pub fn update(&mut self, body: &Body, state: &State, course: &Course, seconds: f32) {
        self.bodies.pop_front();
        if self.bodies.front() != Some(body) || self.bodies.len() == 1 {
            self.bodies.clear();
            self.bodies.push_back(*body);
            self.landed = body.floor().is_some();
        }
        while !self.landed && self.bodies.len() <= ticks(seconds) as usize {
            self.extend(state, course);
        }
        self.arc.clear();
        self.arc.extend(self.bodies.iter().map(|body| body.feet));
    }

    /// `None` on the ground.
    pub fn forecast(&self) -> Option<Forecast<'_>> {
        (self.arc.len() > 1).then_some(Forecast { arc: &self.arc, lands: self.landed })
    }

    fn extend(&mut self, state: &State, course: &Course) {
        let (changes, tick) = (&state.changes, state.tick + self.bodies.len() as u32);
        let before = self.bodies[self.bodies.len() - 1];
        let mut body = before;
        body.step(body.input, &Surroundings::of(&body, course, changes, tick), |_| {});
        let ends_flight = |what| {
            matches!(what, Happening::Bounced(_) | Happening::HitFoe(_) | Happening::Died { .. })
        };
        let touch = Touch { course, changes, tick, before: &before, body: &body };
        self.landed = body.floor().is_some() || touch.happenings().any(ends_flight);
        self.bodies.push_back(body);
    }
}
