//! Where a body in the air, or about to be, is likely to go,
//! found by moving a copy of it with the rules' own code.

use std::collections::VecDeque;

use glam::Vec2;

use super::surroundings::{Surroundings, ground};
use super::touch::Touch;
use super::{Body, Course, Happening, State};
use crate::camera::settings::Ray;
use crate::camera::{Forecast, Terrain};
use crate::input::{Button, Input, TICK, ticks};

/// Pixels below the last ground within which a landing still counts as staying up.
const ABOUT_LEVEL: f32 = 48.0;
/// Seconds that a jump and a glide together can stay up for.
const LONGEST_SAVE: f32 = 2.6;
/// At a run, less than the narrowest platform.
const TICKS_BETWEEN_RAYS: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Forecaster {
    /// With the same buttons held.
    flight: Flight,
    /// What the player could do instead, to stay up.
    save: Option<Flight>,
    /// Nothing that was tried could keep that flight up, so it need not be tried again.
    is_committed: bool,
    /// The height of the last ground.
    ledge: f32,
    arc: Vec<Vec2>,
    lands: bool,
    run_up: f32,
}

/// Kept from tick to tick: while the body does as foretold, each adds only one step.
#[derive(Clone, Debug, Default)]
struct Flight {
    /// The body on this tick and those to come.
    bodies: VecDeque<Body>,
    has_ended: bool,
}

impl Forecaster {
    /// Looks as far ahead of `body` as `ray` asks. Call it once a tick.
    pub fn update(&mut self, body: &Body, state: &State, course: &Course, ray: &Ray) {
        if body.floor().is_some() || body.velocity.y < 0.0 && body.feet.y > self.ledge {
            self.ledge = body.feet.y;
        }
        self.flight.bodies.pop_front();
        if self.flight.bodies.front() != Some(body) || self.flight.bodies.len() == 1 {
            (self.flight, self.save, self.is_committed) = (Flight::from(body), None, false);
        }
        let run_up = if body.velocity.x == 0.0 { 0.0 } else { ray.run_up };
        while self.flight.goes_on(run_up, ray.arc) {
            self.flight.extend(body.input, state, course);
        }

        // A player heading into a gap that a late jump or a glide would clear most likely clears it.
        let lowest = self.ledge + ABOUT_LEVEL;
        let sinks =
            self.flight.end().feet.y > if self.flight.has_ended { lowest } else { self.ledge };
        let is_in_doubt =
            sinks && !self.is_committed && self.flight.take_off().is_some() && ray.arc > 0.0;
        let is_stale =
            body.floor().is_none() && (state.tick as usize).is_multiple_of(TICKS_BETWEEN_RAYS / 2);
        match &mut self.save {
            _ if !is_in_doubt => self.save = None,
            Some(save) if !is_stale && save.bodies.len() > 2 => _ = save.bodies.pop_front(),
            _ => {
                self.save = self.flight.save(state, course, lowest);
                self.is_committed = self.save.is_none();
            }
        }

        let likely = self.save.as_ref().unwrap_or(&self.flight);
        let take_off = likely.take_off();
        self.arc.clear();
        if take_off.is_some() {
            self.arc.extend(likely.bodies.iter().map(|body| body.feet));
        }
        (self.lands, self.run_up) = (likely.has_ended, take_off.unwrap_or(0) as f32 * TICK);
    }

    /// `None` while the body stays on the ground.
    pub fn forecast(&self) -> Option<Forecast<'_>> {
        (self.arc.len() > 1).then_some(Forecast {
            arc: &self.arc,
            lands: self.lands,
            run_up: self.run_up,
        })
    }
}

impl Flight {
    fn from(body: &Body) -> Self {
        Self { bodies: [*body].into(), has_ended: false }
    }

    fn end(&self) -> &Body {
        &self.bodies[self.bodies.len() - 1]
    }

    /// Ticks until the body is in the air.
    fn take_off(&self) -> Option<usize> {
        self.bodies.iter().position(|body| body.floor().is_none())
    }

    fn goes_on(&self, run_up: f32, seconds: f32) -> bool {
        let seconds = if self.end().floor().is_some() { seconds.min(run_up) } else { seconds };
        !self.has_ended && self.bodies.len() <= ticks(seconds) as usize
    }

    fn extend(&mut self, input: Input, state: &State, course: &Course) {
        let (changes, tick) = (&state.changes, state.tick + self.bodies.len() as u32);
        let (before, mut body) = (self.end(), *self.end());
        body.step(input, &Surroundings::of(&body, course, changes, tick), |_| {});
        let ends_flight = |what| {
            matches!(what, Happening::Bounced(_) | Happening::HitFoe(_) | Happening::Died { .. })
        };
        let touch = Touch { course, changes, tick, before, body: &body };
        self.has_ended = before.floor().is_none() && body.floor().is_some()
            || touch.happenings().any(ends_flight);
        self.bodies.push_back(body);
    }

    /// This flight with a late jump and a glide, if that passes over a gap to ground no lower
    /// than `lowest`, on which it then drops.
    fn save(&self, state: &State, course: &Course, lowest: f32) -> Option<Self> {
        let bodies = self.bodies.range(..=self.take_off()?).copied().collect();
        let mut save = Self { bodies, has_ended: false };
        let start = save.bodies.back_mut()?;
        let input = (start.input.held | Button::Jump | Button::Glide).into();
        start.input.held -= Button::Jump | Button::Glide;

        let (ground, mut has_crossed_gap) = (ground(course, state), false);
        while save.goes_on(0.0, LONGEST_SAVE) && save.end().feet.y < lowest {
            save.extend(input, state, course);
            let end = *save.end();
            if !save.bodies.len().is_multiple_of(TICKS_BETWEEN_RAYS) {
                continue;
            }
            match ground.ground_below(end.feet, (lowest - end.feet.y).max(0.0)) {
                Some(drop) if has_crossed_gap => {
                    save.bodies.back_mut()?.feet.y += drop;
                    return Some(Self { has_ended: true, ..save });
                }
                found => has_crossed_gap = found.is_none(),
            }
        }
        Some(save).filter(|save| has_crossed_gap && save.end().floor().is_some())
    }
}
