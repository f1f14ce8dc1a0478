//! A level of either kind, played with no window.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::Replay;
use super::trace::Trace;
use crate::camera::Settings;
use crate::input::{Input, TICK};
use crate::level::{Level, Mode};
use crate::platformer::Haul;
use crate::play::{Delve, Play};
use crate::problem::Problem;

pub enum Playback {
    Platformer(Box<Play>),
    Dungeon(Box<Delve>),
}

impl Playback {
    /// A dungeon has one player, and a camera of its own.
    pub fn new(level: Arc<Level>, players: usize, camera: Settings) -> Self {
        match level.about.mode {
            Mode::Platformer => Self::Platformer(Play::new(level, players, camera).into()),
            Mode::Dungeon => Self::Dungeon(Delve::new(level).into()),
        }
    }

    /// Plays all of `replay`, and writes its trace if there is a file for it.
    pub fn run(&mut self, replay: &Replay, trace: Option<&Path>) -> Result<(), Problem> {
        let mut trace = trace.map(|path| Trace::create(path, self)).transpose()?;
        for inputs in replay.inputs() {
            self.step(inputs);
            trace.iter_mut().try_for_each(|trace| trace.add(self))?;
        }
        trace.map_or(Ok(()), Trace::finish)
    }

    fn step(&mut self, inputs: &[Input]) {
        match self {
            Self::Platformer(play) => play.step(inputs),
            Self::Dungeon(delve) => delve.step(inputs[0]),
        }
    }
}

/// How the run stands, in a line.
impl fmt::Display for Playback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Platformer(play) => {
                let (state, Haul { seeds, fireflies }) =
                    (&play.state, play.course.haul(&play.state.changes));
                write_ending(f, state.finished, state.tick, state.deaths())?;
                write!(f, "seeds {} of {}, ", seeds.found, seeds.of)?;
                write!(f, "fireflies {} of {}", fireflies.found, fireflies.of)
            }
            Self::Dungeon(delve) => {
                let Delve { state, dungeon, .. } = &**delve;
                write_ending(f, state.finished, state.tick, state.deaths)?;
                write!(f, "hearts {}, ", state.hearts)?;
                write!(f, "relics {} of {}", state.relics(dungeon), dungeon.relics())
            }
        }
    }
}

fn write_ending(
    f: &mut fmt::Formatter,
    finished: Option<u32>,
    last: u32,
    deaths: u32,
) -> fmt::Result {
    let (how, tick) = finished.map_or(("not finished after", last), |tick| ("finished in", tick));
    write!(f, "{how} {tick} ticks ({:.2} s); deaths {deaths}, ", tick as f32 * TICK)
}
