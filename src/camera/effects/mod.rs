//! Shakes, displacements, tilts and zooms, which add up and retire when they end.
//!
//! They are added to a view after it is framed, so bounds never swallow one and none leaves drift.

mod behaviour;
mod timeline;

use glam::Vec3;

pub use behaviour::{Behaviour, Comfort, Disturbance};
pub use timeline::{Cue, Timeline};

/// The events that are playing on one camera.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    running: Vec<Running>,
    started: u32,
}

/// Names an event that was started, so that it can be released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playing(u32);

#[derive(Clone, Debug)]
struct Running {
    id: Playing,
    timeline: Timeline,
    direction: Vec3,
    strength: f32,
    time: f32,
    /// Never held or looped, so that a shake goes on shaking.
    age: f32,
    released: bool,
}

impl Effects {
    /// Starts an event along `direction`, which for a flat game has a z of 0.
    pub fn play(&mut self, timeline: &Timeline, direction: Vec3, strength: f32) -> Playing {
        self.started = self.started.wrapping_add(1);
        let (id, timeline) = (Playing(self.started), timeline.clone());
        self.running.push(Running {
            id,
            timeline,
            direction,
            strength,
            time: 0.0,
            age: 0.0,
            released: false,
        });
        id
    }

    /// Lets an event that loops or holds play on to its end.
    pub fn release(&mut self, event: Playing) {
        self.running.iter_mut().for_each(|running| running.released |= running.id == event);
    }

    /// Advances every event by `dt` seconds.
    pub fn step(&mut self, dt: f32) {
        self.running.retain_mut(|running| {
            running.age += dt;
            running.time += dt;
            if !running.released {
                running.time = running.timeline.sustain(running.time);
            }
            running.time < running.timeline.length()
        });
    }

    /// The sum of every behaviour. With nothing playing it is exactly zero.
    pub fn disturbance(&self, comfort: Comfort) -> Disturbance {
        let each = self.running.iter().flat_map(|running| {
            // Each event shakes to its own stretch of the noise.
            let clock = running.age + (running.id.0 % 64) as f32 * 7.3;
            running.timeline.cues_at(running.time).map(move |(cue, progress)| {
                let amount = cue.amount * running.strength * comfort.of(cue.behaviour);
                cue.disturbance(amount, running.direction, progress, clock)
            })
        });
        each.fold(Disturbance::default(), std::ops::Add::add)
    }

    /// The behaviours that are under way, each with its progress from 0 to 1.
    pub fn behaviours(&self) -> impl Iterator<Item = (Behaviour, f32)> {
        let cues = self.running.iter().flat_map(|running| running.timeline.cues_at(running.time));
        cues.map(|(cue, progress)| (cue.behaviour, progress))
    }
}
