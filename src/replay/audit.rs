//! Asks whether a level, and a route through it, are fair to a person.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use glam::Vec2;
use rayon::prelude::*;

use super::Replay;
use super::solver::{Goal, Hands, Search, Spot, Survey, ticks_between};
use crate::camera::Preset;
use crate::input::{Input, TICK, ticks};
use crate::level::{Kind, Level};
use crate::platformer::{Course, Happening, Life, State};
use crate::play::Play;

/// Seconds that a landing must be in view for, unless it was at take-off.
const WARNING: f32 = 0.4;
/// Half of the 0.1 s within which every press may come.
const SLIP: usize = 3;
/// Seconds of a route whose timing is looked at.
const LONGEST_ROUTE: f32 = 1800.0;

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

/// The presses of the first player's route that leave no room for error. It takes seconds.
pub fn timing(course: &Course, replay: &Replay) -> Vec<Finding> {
    let (mut inputs, mut states) = (Vec::new(), vec![State::new(course, 1)]);
    for input in replay.inputs().take(ticks(LONGEST_ROUTE) as usize) {
        let mut state = states[inputs.len()].clone();
        if state.finished.is_some() {
            break;
        }
        state.step(course, &input[..1], &mut Vec::new());
        inputs.push(input[0]);
        states.push(state);
    }
    // A route that breaks off in the air has nowhere to be rejoined after its last ground.
    let is_settled =
        |state: &State| state.finished.is_some() || state.players[0].body.floor().is_some();
    inputs.truncate(states.iter().rposition(is_settled).unwrap_or(0));
    let run = Run { course, inputs: &inputs, states: &states[..=inputs.len()] };
    let presses =
        (1..inputs.len()).into_par_iter().filter(|&tick| inputs[tick] != inputs[tick - 1]);
    let tight = presses.filter(|&tick| !run.has_leeway(tick));
    tight
        .map(|tick| Finding {
            fault: Fault::TightPress { tick: tick as u32 + 1 },
            at: feet(&states[tick]),
        })
        .collect()
}

/// The faults of a level, whatever the route. It takes seconds, since it goes everywhere.
pub fn level(course: &Course) -> Vec<Finding> {
    let checkpoints = course.things().filter(|(_, kind)| **kind == Kind::Checkpoint);
    let unsafe_ones =
        checkpoints.map(|(id, _)| course.home(id).foot()).filter(|&feet| !is_safe(course, feet));
    let mut findings: Vec<_> =
        unsafe_ones.map(|at| Finding { fault: Fault::UnsafeCheckpoint, at }).collect();
    if let Some(survey) = Survey::of(course, Hands::BOLD, budget(super::solver::MOST_STATES)) {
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

/// A route as it was played: `inputs[n]` leads from `states[n]` to the next.
struct Run<'a> {
    course: &'a Course,
    inputs: &'a [Input],
    states: &'a [State],
}

impl Run<'_> {
    /// Whether the change of buttons at `tick` can come anywhere in some 0.1 s around it.
    fn has_leeway(&self, tick: usize) -> bool {
        let survives =
            |slips: isize| self.recovers(tick, tick.saturating_add_signed(slips * SLIP as isize));
        match (survives(-1), survives(1)) {
            (true, true) => true,
            (true, false) => survives(-2),
            (false, true) => survives(2),
            (false, false) => false,
        }
    }

    /// Makes the change that belongs at `tick` at `instead`, then looks for a way back to the
    /// route, as a player would, with no further change for 0.1 s.
    fn recovers(&self, tick: usize, instead: usize) -> bool {
        const MOST_STATES: u64 = 20_000;
        let first = tick.min(instead);
        let mut state = self.states[first].clone();
        for now in first..instead + 2 * SLIP {
            let input = self.inputs[if now < instead { tick - 1 } else { tick }];
            state.step(self.course, &[input], &mut Vec::new());
        }
        let mut later = self.states.iter().skip(tick + ticks(1.0) as usize);
        let rejoin = Rejoin(
            later
                .find(|state| state.players[0].body.floor().is_some())
                .unwrap_or(&self.states[self.inputs.len()]),
        );
        let search = Search { course: self.course, hands: Hands::BOLD };
        state.players[0].life == Life::Alive
            && (rejoin.is_reached(&state)
                || matches!(
                    search.run(state, &rejoin, budget(MOST_STATES)),
                    ControlFlow::Continue(Some(_))
                ))
    }
}

/// Standing where this state of the route stands.
struct Rejoin<'a>(&'a State);

impl Goal for Rejoin<'_> {
    fn is_reached(&self, state: &State) -> bool {
        let floor = |state: &State| state.players[0].body.floor().map(|floor| floor.thing);
        let on_same_thing = floor(state).flatten().is_some() && floor(state) == floor(self.0);
        let there =
            on_same_thing || floor(state).is_some() && feet(state).distance(feet(self.0)) < 16.0;
        state.finished.is_some()
            || there && state.changes.keys().len() >= self.0.changes.keys().len()
    }

    fn estimate(&self, state: &State, _: Spot) -> Option<u32> {
        Some(2 * ticks_between(feet(state), feet(self.0)))
    }
}
