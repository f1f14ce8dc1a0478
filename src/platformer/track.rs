//! Where a lift or a foe is at any moment. Nothing steers them, so they need no state.

use glam::Vec2;

use super::MOVES;
use crate::camera::Rect;
use crate::level::{Burr, Route, Travel};

/// Seconds that it takes to set off from, and to stop at, the end of an open route.
const EASE: f32 = 0.3;

#[derive(Clone, Debug)]
pub enum Track {
    Still,
    Along(Journey),
    Hopping(Burr),
}

impl Track {
    /// How far the thing is from where it was placed.
    pub fn offset(&self, seconds: f64) -> Vec2 {
        match self {
            Self::Still => Vec2::ZERO,
            Self::Along(journey) => journey.offset(seconds),
            Self::Hopping(burr) => {
                // Half gravity makes a hop slow enough to run under.
                let flight = 2.0 * (burr.height / MOVES.fall.gravity).sqrt() * 2.0;
                let time = within_cycle(seconds, burr.pause + flight, burr.phase) - burr.pause;
                let share = (time / flight).max(0.0);
                Vec2::NEG_Y * 4.0 * burr.height * share * (1.0 - share)
            }
        }
    }

    /// The box around every offset.
    pub fn extent(&self) -> Rect {
        match self {
            Self::Still => None,
            Self::Along(journey) => Rect::around(journey.stops.iter().map(|stop| stop.offset)),
            Self::Hopping(burr) => Rect::around([Vec2::ZERO, Vec2::NEG_Y * burr.height]),
        }
        .unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub struct Journey {
    stops: Vec<Stop>,
    closed: bool,
    travel: Travel,
}

#[derive(Clone, Copy, Debug)]
struct Stop {
    offset: Vec2,
    distance: f32,
}

impl Journey {
    /// Follows the shape of `route`, with offsets measured from `origin`.
    pub fn track(route: &Route, origin: Vec2, travel: Travel) -> Track {
        let mut stops: Vec<Stop> = Vec::new();
        for &point in route.points.iter().chain(route.points.first().filter(|_| route.closed)) {
            let offset = point - origin;
            match stops.last() {
                Some(last) if last.offset == offset => {}
                Some(last) => {
                    stops.push(Stop {
                        offset,
                        distance: last.distance + last.offset.distance(offset),
                    });
                }
                None => stops.push(Stop { offset, distance: 0.0 }),
            }
        }
        if stops.len() < 2 || travel.speed <= 0.0 {
            return Track::Still;
        }
        Track::Along(Self { stops, closed: route.closed, travel })
    }

    /// The corners of the route, as offsets.
    pub fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.stops.iter().map(|stop| stop.offset)
    }

    fn offset(&self, seconds: f64) -> Vec2 {
        let distance = self.distance(seconds);
        let next = self.stops.partition_point(|stop| stop.distance <= distance);
        let next = next.clamp(1, self.stops.len() - 1);
        let (from, to) = (self.stops[next - 1], self.stops[next]);
        from.offset.move_towards(to.offset, distance - from.distance)
    }

    fn distance(&self, seconds: f64) -> f32 {
        let Travel { speed, pause, phase } = self.travel;
        let length = self.stops[self.stops.len() - 1].distance;
        let crossing = length / speed;
        if self.closed {
            return speed * within_cycle(seconds, crossing, phase);
        }
        let leg = pause + crossing;
        let time = within_cycle(seconds, 2.0 * leg, phase);
        let done = |time: f32| length * eased((time - pause).max(0.0), crossing);
        if time < leg { done(time) } else { length - done(time - leg) }
    }
}

/// The share of a crossing that is done at `time`: steady, but for a ramp at each end.
fn eased(time: f32, crossing: f32) -> f32 {
    let ramp = EASE.min(crossing / 2.0);
    let from_rest = |time: f32| time.min(ramp).powi(2) / (2.0 * ramp) + (time - ramp).max(0.0);
    (from_rest(time) - from_rest((time - (crossing - ramp)).max(0.0))) / (crossing - ramp)
}

fn within_cycle(seconds: f64, cycle: f32, phase: f32) -> f32 {
    let cycles = seconds / f64::from(cycle) + f64::from(phase);
    (cycles - cycles.floor()) as f32 * cycle
}
