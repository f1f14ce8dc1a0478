//! Makes each press of a route early and late, to see whether a person could still get through.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::{Fault, Finding, budget, feet};
use crate::input::{Input, ticks};
use crate::platformer::{Course, Life, State};
use crate::replay::Replay;
use crate::replay::solver::{Goal, Hands, Search, Spot, ticks_between};

/// Half of the 0.1 s within which every press may come.
const SLIP: usize = 3;
/// Seconds of a route whose timing is looked at.
const LONGEST_ROUTE: f32 = 1800.0;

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
