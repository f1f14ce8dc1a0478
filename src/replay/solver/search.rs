//! A best-first search through the states of one player's game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::moves::{Hands, Move, Phase, Spot};
use crate::input::Input;
use crate::platformer::{Course, State};
use crate::replay::Replay;

/// Unrelated lifts and foes never repeat together, so a spot is tried at only so many moments.
const MOST_PHASES: usize = 40;

pub trait Goal {
    /// How many of the states that wait are played on together, on every core. More than one pays
    /// only if all are sure to get their turn, and never changes the result.
    const BATCH: usize = 1;

    fn is_reached(&self, state: &State) -> bool;

    /// Ticks that may be left to go. `None` gives the state up.
    fn estimate(&self, state: &State, spot: Spot) -> Option<u32>;

    /// States at different stages are never counted as the same.
    fn stage(&self, _state: &State) -> u64 {
        0
    }

    /// Hears of every move that is tried, fatal ones too.
    fn witness(&self, _from: Spot, _tried: &Move) {}
}

pub struct Search<'a> {
    pub course: &'a Course,
    pub hands: Hands,
}

struct Node {
    parent: usize,
    input: Input,
    ticks: u32,
    effort: u32,
    /// Dropped once the node is expanded or bettered, to save memory.
    state: Option<State>,
}

impl Search<'_> {
    /// The buttons that lead from `start` to `goal`. `watch` sees each state, and can call
    /// the search off, which gives a `Break`.
    pub fn run<G: Goal>(
        &self,
        start: State,
        goal: &G,
        mut watch: impl FnMut(&State) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Replay>> {
        let input = start.players[0].body.input;
        let mut nodes = vec![Node { parent: 0, input, ticks: 0, effort: 0, state: Some(start) }];
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        let mut seen: HashMap<(Spot, u64), Vec<(Phase, usize)>> = HashMap::new();
        let mut played = HashMap::new();

        while let Some(Reverse((_, parent))) = queue.pop() {
            if !played.contains_key(&parent) && nodes[parent].state.is_some() {
                // The front of a heap is close to being what it gives next.
                let soon = queue.iter().map(|&Reverse((_, node))| node);
                let batch = [parent].into_iter().chain(soon).take(G::BATCH);
                let batch: Vec<_> = batch.filter(|node| !played.contains_key(node)).collect();
                played.extend(self.play(&nodes, batch));
            }
            let (Some(moves), Some(from)) = (played.remove(&parent), nodes[parent].state.take())
            else {
                continue;
            };
            watch(&from)?;
            for next in moves {
                goal.witness(self.hands.spot(&from), &next);
                if next.is_fatal() {
                    continue;
                }
                let effort = nodes[parent].effort + next.effort(nodes[parent].input);
                let Move { input, ticks, state, spot, phase, .. } = next;
                if goal.is_reached(&state) {
                    nodes.push(Node { parent, input, ticks, effort, state: None });
                    return ControlFlow::Continue(Some(route(&nodes)));
                }
                let estimate = state.finished.is_none().then(|| goal.estimate(&state, spot));
                let Some(estimate) = estimate.flatten() else { continue };
                let phases = seen.entry((spot, goal.stage(&state))).or_default();
                let is_full = phases.len() == MOST_PHASES;
                match phases.iter_mut().find(|(known, _)| *known == phase) {
                    Some((_, rival))
                        if nodes[*rival].state.is_some() && nodes[*rival].effort > effort =>
                    {
                        nodes[*rival].state = None;
                        *rival = nodes.len();
                    }
                    None if !is_full => phases.push((phase, nodes.len())),
                    _ => continue,
                }
                queue.push(Reverse((u64::from(effort) + u64::from(estimate), nodes.len())));
                nodes.push(Node { parent, input, ticks, effort, state: Some(state) });
            }
        }
        ControlFlow::Continue(None)
    }

    /// The moves from each node of `batch` that still has a state.
    fn play(&self, nodes: &[Node], batch: Vec<usize>) -> Vec<(usize, Vec<Move>)> {
        let moves = |node: usize| {
            Some((node, self.hands.moves(self.course, nodes[node].state.as_ref()?).collect()))
        };
        match batch[..] {
            [only] => moves(only).into_iter().collect(),
            _ => batch.into_par_iter().filter_map(moves).collect(),
        }
    }
}

/// The way to the last of `nodes`.
fn route(nodes: &[Node]) -> Replay {
    let back = std::iter::successors(Some(nodes.len() - 1), |&at| Some(nodes[at].parent));
    let steps: Vec<_> = back.take_while(|&at| at != 0).map(|at| &nodes[at]).collect();
    steps.iter().rev().flat_map(|it| std::iter::repeat_n([it.input], it.ticks as usize)).collect()
}
