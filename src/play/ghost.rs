//! An earlier run, played beside this one by the same rules, in a state of its own.

use glam::Vec2;

use super::strides::Strides;
use crate::input::Input;
use crate::platformer::{Course, Event, Harm, State};

#[derive(Clone)]
pub struct Ghost {
    pub state: State,
    /// What happened to it in the last tick.
    pub events: Vec<Event>,
    /// By tick, then by player.
    inputs: Vec<Input>,
    strides: Strides,
}

impl Ghost {
    /// From every player's input, tick by tick. `None` unless those reach the exit, as they may
    /// not in a level that has changed.
    pub fn new<'a>(
        course: &Course,
        ticks: impl Iterator<Item = &'a [Input]> + Clone,
    ) -> Option<Self> {
        let players = ticks.clone().next()?.len();
        let starts = [Harm::Deadly, Harm::Harmless]
            .map(|harm| State { harm, ..State::new(course, players) });
        let state = starts.into_iter().find(|start| {
            let mut state = start.clone();
            ticks.clone().for_each(|inputs| state.step(course, inputs, &mut Vec::new()));
            state.finished.is_some()
        })?;
        let inputs = ticks.flatten().copied().collect();
        Some(Self { state, events: Vec::new(), inputs, strides: Strides::default() })
    }

    pub(super) fn step(&mut self, course: &Course) {
        let inputs = self.inputs.chunks(self.state.players.len()).nth(self.state.tick as usize);
        self.strides.step(&mut self.state, course, inputs.unwrap_or_default(), &mut self.events);
    }

    /// The middle of a player's feet, `share` of the way from the last tick to this one.
    pub fn feet(&self, player: usize, share: f32) -> Vec2 {
        self.strides.feet(&self.state, player, share)
    }
}
