//! Where a body in the air is likely to go, found by moving a copy of it with the rules' own code.

use std::collections::VecDeque;

use enumset::EnumSet;
use glam::Vec2;

use super::surroundings::Surroundings;
use super::touch::Touch;
use super::{Body, Course, Happening, State};
use crate::camera::Forecast;
use crate::input::{Button, Input, ticks};

/// Pixels below the last ground within which a landing still counts as staying up.
const ABOUT_LEVEL: f32 = 48.0;
/// Seconds that a jump and a glide together can stay up for.
const LONGEST_SAVE: f32 = 2.6;

#[derive(Clone, Debug, Default)]
pub struct Forecaster {
    /// With the same buttons held.
    flight: Flight,
    /// Nothing that was tried could keep that flight up, so it need not be tried again.
    is_committed: bool,
    /// The height of the last ground.
    ledge: f32,
    arc: Vec<Vec2>,
    lands: bool,
}

/// Kept from tick to tick: while the body does as foretold, each adds only one step.
#[derive(Clone, Debug, Default)]
struct Flight {
    /// The body on this tick and those to come.
    bodies: VecDeque<Body>,
    has_ended: bool,
}

impl Forecaster {
    /// Looks `seconds` ahead of `body`. Call it once a tick.
    pub fn update(&mut self, body: &Body, state: &State, course: &Course, seconds: f32) {
        if body.floor().is_some() || body.velocity.y < 0.0 && body.feet.y > self.ledge {
            self.ledge = body.feet.y;
        }
        self.flight.bodies.pop_front();
        if self.flight.bodies.front() != Some(body) || self.flight.bodies.len() == 1 {
            (self.flight, self.is_committed) = (Flight::from(body), false);
        }
        self.flight.fly(body.input, state, course, seconds, f32::INFINITY);

        // A player heading into a gap that a late jump or a glide would clear most likely clears it.
        let lowest = self.ledge + ABOUT_LEVEL;
        let is_in_doubt = !self.is_committed && seconds > 0.0 && self.flight.end().feet.y > lowest;
        let save = is_in_doubt.then(|| save(body, state, course, lowest)).flatten();
        self.is_committed |= is_in_doubt && save.is_none();

        let likely = save.as_ref().unwrap_or(&self.flight);
        self.arc.clear();
        self.arc.extend(likely.bodies.iter().map(|body| body.feet));
        self.lands = likely.has_ended;
    }

    /// `None` on the ground.
    pub fn forecast(&self) -> Option<Forecast<'_>> {
        (self.arc.len() > 1).then_some(Forecast { arc: &self.arc, lands: self.lands })
    }
}

/// A flight that ends on the ground no lower than `lowest`, by adding a button to those held.
fn save(body: &Body, state: &State, course: &Course, lowest: f32) -> Option<Flight> {
    let late_jump = if body.may_still_jump() { Button::Jump.into() } else { EnumSet::empty() };
    let tries =
        [late_jump, late_jump | Button::Glide].into_iter().filter(|added| !added.is_empty());
    let mut flights = tries.map(|added| {
        let mut flight = Flight::from(body);
        flight.bodies[0].input.held -= late_jump;
        flight.fly((body.input.held | added).into(), state, course, LONGEST_SAVE, lowest);
        flight
    });
    flights.find(|flight| flight.end().floor().is_some() && flight.end().feet.y <= lowest)
}

impl Flight {
    fn from(body: &Body) -> Self {
        Self { bodies: [*body].into(), has_ended: body.floor().is_some() }
    }

    fn end(&self) -> &Body {
        &self.bodies[self.bodies.len() - 1]
    }

    /// Goes on until it ends, is `seconds` long, or sinks past `lowest`.
    fn fly(&mut self, input: Input, state: &State, course: &Course, seconds: f32, lowest: f32) {
        while !self.has_ended
            && self.bodies.len() <= ticks(seconds) as usize
            && self.end().feet.y <= lowest
        {
            let (changes, tick) = (&state.changes, state.tick + self.bodies.len() as u32);
            let mut body = *self.end();
            body.step(input, &Surroundings::of(&body, course, changes, tick), |_| {});
            let ends_flight = |what| {
                matches!(
                    what,
                    Happening::Bounced(_) | Happening::HitFoe(_) | Happening::Died { .. }
                )
            };
            let touch = Touch { course, changes, tick, before: self.end(), body: &body };
            self.has_ended = body.floor().is_some() || touch.happenings().any(ends_flight);
            self.bodies.push_back(body);
        }
    }
}
