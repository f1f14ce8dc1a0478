//! Finds a way through a dungeon: the quickest chain of short walks, each played on the real rules.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::ControlFlow;

use glam::{IVec2, Vec2};

use super::{Aim, Approach, Solution};
use crate::camera::shortest_turn;
use crate::dungeon::{Dungeon, Happening, MOVES, Mood, State, cell_of, cells, heading, middle};
use crate::input::{Button, Input, Look, ticks};
use crate::level::Kind;
use crate::replay::Replay;

/// A walk to the next cell that takes longer than this many seconds has met something.
const PATIENCE: f32 = 2.0;
/// Degrees turned in a tick. One speed, so that the replay has few lines.
const TURN: f32 = 5.0;
/// Cells from its goal at which a walk is over.
const ARRIVAL: f32 = 0.25;

/// Where one walk ended.
struct Stop {
    /// Dropped once every walk from it has been tried.
    state: Option<State>,
    from: usize,
    inputs: Vec<Input>,
}

/// A run that reaches the exit without losing a heart.
pub fn find_route(
    dungeon: &Dungeon,
    aim: Aim,
    mut watch: impl FnMut(Approach) -> ControlFlow<()>,
) -> Option<Solution> {
    let relics = if aim == Aim::Everything { dungeon.relics() } else { 0 };
    let exits = dungeon.things().filter(|(_, kind)| **kind == Kind::Exit);
    let exits: Vec<_> = exits.map(|(id, _)| dungeon.plan.pixel(dungeon.spot(id))).collect();
    let mut stops = vec![Stop { state: Some(State::new(dungeon)), from: 0, inputs: Vec::new() }];
    let (mut queue, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
    while let Some(Reverse((_, at))) = queue.pop() {
        let state = stops[at].state.take()?;
        let cell = cell_of(state.body.position);
        let missing = relics.saturating_sub(state.relics(dungeon));
        if state.finished.is_some() && missing == 0 {
            return Some(Solution { replay: route(&stops, at), hands: None });
        } else if state.finished.is_some() || !seen.insert((cell, state.taken.clone())) {
            continue;
        }
        let feet = dungeon.plan.pixel(state.body.position);
        let distance = exits.iter().map(|exit| exit.distance(feet)).fold(f32::INFINITY, f32::min);
        watch(Approach { feet, tick: state.tick, missing, distance, ticks_to_go: 0 })
            .continue_value()?;
        for next in
            neighbours(dungeon, cell).filter(|&next| !seen.contains(&(next, state.taken.clone())))
        {
            if let Some((state, inputs)) = walk(dungeon, state.clone(), goal_in(dungeon, next)) {
                queue.push(Reverse((state.tick, stops.len())));
                stops.push(Stop { state: Some(state), from: at, inputs });
            }
        }
    }
    None
}

/// The cells around `cell`, and those across a drop from it.
fn neighbours(dungeon: &Dungeon, cell: IVec2) -> impl Iterator<Item = IVec2> {
    let plan = &dungeon.plan;
    let steps = cells(IVec2::NEG_ONE, IVec2::ONE).filter(move |step| {
        [step.with_x(0), step.with_y(0)]
            .iter()
            .all(|&side| step.length_squared() < 2 || plan.is_floor(cell + side))
    });
    let leaps = move |step: IVec2| step.length_squared() == 1 && plan.is_drop(cell + step);
    steps
        .map(move |step| cell + if leaps(step) { 2 * step } else { step })
        .filter(|&next| plan.is_floor(next))
}

/// What there is to touch in `cell`, or else its middle.
fn goal_in(dungeon: &Dungeon, cell: IVec2) -> Vec2 {
    let wanted = dungeon
        .things_near(middle(cell), 1.0)
        .filter(|(_, kind)| matches!(kind, Kind::Key(_) | Kind::Relic | Kind::Exit));
    let spot = wanted.map(|(id, _)| dungeon.spot(id)).find(|&spot| cell_of(spot) == cell);
    spot.map_or(middle(cell), |spot| middle(cell).move_towards(spot, 0.35))
}

fn walk(dungeon: &Dungeon, mut state: State, goal: Vec2) -> Option<(State, Vec<Input>)> {
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    while inputs.len() < ticks(PATIENCE) as usize {
        let input = steer(dungeon, &state, goal);
        state.step(dungeon, input, &mut events);
        inputs.push(input);
        if events.drain(..).any(|event| matches!(event, Happening::Hurt { .. })) {
            break;
        }
        let has_arrived = state.body.is_grounded() && state.body.position.distance(goal) < ARRIVAL;
        if has_arrived || state.finished.is_some() {
            return Some((state, inputs));
        }
    }
    None
}

/// Turns to `goal` and walks, jumping at a drop and flaring at a wisp that comes close.
fn steer(dungeon: &Dungeon, state: &State, goal: Vec2) -> Input {
    let (position, yaw) = (state.body.position, state.body.yaw);
    let error = shortest_turn(yaw, (goal - position).to_angle().to_degrees());
    let drop_at = |ahead: Vec2| dungeon.plan.is_drop(cell_of(position + ahead));
    let must_leap = drop_at((goal - position) / 2.0);
    let is_threatened = state.wisps.iter().any(|wisp| {
        !matches!(wisp.mood, Mood::Shooed { .. })
            && state.around(dungeon).is_in_sight(wisp.position, position, 0.6 * MOVES.flare.reach)
    });
    let wishes = [
        (Button::Up, error.abs() < if must_leap { 2.0 * TURN } else { 50.0 }),
        (Button::Jump, must_leap && drop_at(heading(yaw) * 0.15)),
        (
            Button::Flare,
            is_threatened
                && !state.input.holds(Button::Flare)
                && state.since(state.flared) >= MOVES.flare.rest,
        ),
    ];
    let held = wishes.into_iter().filter_map(|(button, is_wanted)| is_wanted.then_some(button));
    let turn = if error.abs() > TURN { TURN.copysign(error) } else { 0.0 };
    Input { held: held.collect(), look: Look::of(Vec2::X * turn) }
}

fn route(stops: &[Stop], last: usize) -> Replay {
    let chain: Vec<_> =
        std::iter::successors(Some(last), |&at| (at > 0).then(|| stops[at].from)).collect();
    chain.iter().rev().flat_map(|&at| &stops[at].inputs).map(|&input| [input]).collect()
}
