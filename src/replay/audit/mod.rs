//! Asks whether a level, and a route through it, are fair to a person.

mod timing;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use glam::Vec2;
use rayon::prelude::*;

pub use timing::timing;

use super::Replay;
use super::solver::{Hands, MOST_STATES, Survey};
use crate::camera::Preset;
use crate::input::{TICK, ticks};
use crate::level::{Kind, Level};
use crate::platformer::{Course, Happening, State};
use crate::play::Play;

/// Seconds that a landing must be in view for, unless it was at take-off.
const WARNING: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub fault: Fault,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Unfinished,
    Death { tick: u32 },
    BlindLanding { tick: u32, seen_for: f32 },
    TightPress { tick: u32 },
    UnsafeCheckpoint,
    DeadEnd,
    OutOfReach,
    TooLarge,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unfinished => write!(f, "the replay ends here, short of the exit"),
            Self::Death { tick } => write!(f, "the player dies at tick {tick}"),
            Self::BlindLanding { tick, seen_for } => {
                write!(
                    f,
                    "the landing at tick {tick} is in view for only {seen_for:.2} s, not {WARNING}"
                )
            }
            Self::TightPress { tick } => {
                write!(f, "the buttons at tick {tick} must be timed closer than 0.1 s")
            }
            Self::UnsafeCheckpoint => {
                write!(f, "a player who starts here and waits is hurt, or does not stay")
            }
            Self::DeadEnd => write!(f, "no way was found from here to the exit"),
            Self::TooLarge => write!(f, "there is too much to reach from here to search it all"),
            Self::OutOfReach => write!(f, "no way was found to this collectible"),
        }
    }
}

/// The faults along the first player's route, but for its timing.
pub fn route(level: Arc<Level>, replay: &Replay) -> Vec<Finding> {
    let mut play = Play::new(level, 1, Preset::default().settings());
    let (mut flight, mut findings) = (Vec::new(), Vec::new());
    for inputs in replay.inputs() {
        flight.extend(play.camera.director.panes().first().map(|pane| pane.view));
        play.step(&inputs[..1]);
        let tick = play.state.tick;
        for event in &play.events {
            use Happening::*;
            if matches!(event.what, Landed { .. } | Slammed | Bounced(_) | HitFoe(_)) {
                let seen = flight.iter().rev().take_while(|view| view.contains(event.at)).count();
                if seen < ticks(WARNING) as usize
                    && !flight.first().is_none_or(|view| view.contains(event.at))
                {
                    let fault = Fault::BlindLanding { tick, seen_for: seen as f32 * TICK };
                    findings.push(Finding { fault, at: event.at });
                }
                flight.clear();
            } else if matches!(event.what, Died { .. }) {
                findings.push(Finding { fault: Fault::Death { tick }, at: event.at });
            }
        }
        if play.state.players[0].body.floor().is_some() {
            flight.clear();
        }
        if play.state.finished.is_some() {
            break;
        }
    }
    if play.state.finished.is_none() {
        findings.push(Finding { fault: Fault::Unfinished, at: feet(&play.state) });
    }
    findings
}

/// The faults of a level, whatever the route. It takes seconds, since it goes everywhere.
pub fn level(course: &Course) -> Vec<Finding> {
    let checkpoints = course.things().filter(|(_, kind)| **kind == Kind::Checkpoint);
    let checkpoints: Vec<_> = checkpoints.map(|(id, _)| course.home(id).foot()).collect();
    let unsafe_ones = checkpoints.into_par_iter().filter(|&feet| !is_safe(course, feet));
    let mut findings: Vec<_> =
        unsafe_ones.map(|at| Finding { fault: Fault::UnsafeCheckpoint, at }).collect();
    if let Some(survey) = Survey::of(course, Hands::BOLD, budget(MOST_STATES)) {
        findings.extend(
            survey
                .out_of_reach()
                .map(|id| Finding { fault: Fault::OutOfReach, at: course.home(id).centre() }),
        );
        for at in survey.dead_ends() {
            let is_reported =
                |known: &Finding| known.fault == Fault::DeadEnd && known.at.distance(at) < 320.0;
            if !findings.iter().any(is_reported) {
                findings.push(Finding { fault: Fault::DeadEnd, at });
            }
        }
    } else {
        findings.push(Finding { fault: Fault::TooLarge, at: course.spawn });
    }
    findings
}

fn is_safe(course: &Course, checkpoint: Vec2) -> bool {
    let mut state = State::new(course, 1);
    state.place(course, 0, checkpoint);
    (0..ticks(30.0)).for_each(|_| state.step(course, &[], &mut Vec::new()));
    state.players[0].deaths == 0 && feet(&state).distance(checkpoint) < 32.0
}

/// Calls a search off after so many states.
fn budget(states: u64) -> impl FnMut(&State) -> ControlFlow<()> {
    let mut left = 0..states;
    move |_| left.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
}

fn feet(state: &State) -> Vec2 {
    state.players[0].body.feet
}
