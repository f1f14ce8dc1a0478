//! Finds a way through a level by playing it: a search over the rules' real `step`.

mod compass;
mod ladder;
mod moves;
mod pilot;
mod search;
mod survey;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::Arc;

use glam::Vec2;

pub use compass::ticks_between;
pub use moves::{Hands, Spot};
pub use search::{Goal, Search};
pub use survey::Survey;

use super::Replay;
use crate::dungeon::Dungeon;
use crate::level::{Level, Mode};
use crate::platformer::Course;

/// Keeps a search to about a gibibyte, however long it is given.
pub const MOST_STATES: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The exit, by the kindest route that is found.
    Exit,
    /// The exit, only by a route that leaves room for a person's timing.
    ExitFairly,
    /// The exit, with every seed, firefly and relic.
    Everything,
}

pub struct Solution {
    pub replay: Replay,
    /// How finely it had to be played. Nothing in a dungeon is timed.
    pub hands: Option<Hands>,
}

/// How far the search has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub states: u64,
    /// The state that came nearest to the goal.
    pub best: Option<Approach>,
}

#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub feet: Vec2,
    pub tick: u32,
    /// Collectibles still wanted.
    pub missing: usize,
    /// Pixels from an exit, in a straight line.
    pub distance: f32,
    /// A better guess than the distance, where there is one.
    ticks_to_go: u32,
}

/// `watch` hears of progress, and can call the search off.
///
/// The search treats states that are alike as one, so finding nothing proves nothing.
pub fn solve(
    level: Arc<Level>,
    aim: Aim,
    mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Option<Solution> {
    let mut progress = Progress::default();
    let on_state = |approach: Approach| {
        let key = |it: Approach| (it.missing, it.ticks_to_go, it.distance);
        progress.states += 1;
        if progress.best.is_none_or(|best| key(approach) < key(best)) {
            progress.best = Some(approach);
        }
        watch(&progress)
    };
    match level.about.mode {
        Mode::Platformer => ladder::climb(&Course::new(level), aim, on_state),
        Mode::Dungeon => pilot::find_route(&Dungeon::new(level), aim, on_state),
    }
}
