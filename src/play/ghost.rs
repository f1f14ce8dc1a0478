//! An earlier run, played beside this one by the same rules, in a state of its own.

use glam::Vec2;

use crate::input::Input;
use crate::platformer::{Course, Event, Harm, State};

#[derive(Clone)]
pub struct Ghost {
    pub state: State,
    /// What happened to it in the last tick.
    pub events: Vec<Event>,
    /// Each tick's inputs, by player.
    inputs: std::vec::IntoIter<Vec<Input>>,
    feet_before: Vec<Vec2>,
}

impl Ghost {
    /// `None` unless `inputs` reach the exit, as they may not in a level that has changed.
    pub fn new(course: &Course, inputs: Vec<Vec<Input>>) -> Option<Self> {
        let players = inputs.first()?.len();
        let starts = [Harm::Deadly, Harm::Harmless]
            .map(|harm| State { harm, ..State::new(course, players) });
        let state = starts.into_iter().find(|start| {
            let mut state = start.clone();
            inputs.iter().for_each(|inputs| state.step(course, inputs, &mut Vec::new()));
            state.finished.is_some()
        })?;
        Some(Self {
            state,
            events: Vec::new(),
            inputs: inputs.into_iter(),
            feet_before: Vec::new(),
        })
    }

    pub(super) fn step(&mut self, course: &Course) {
        self.events.clear();
        self.feet_before = self.state.players.iter().map(|player| player.body.feet).collect();
        self.state.step(course, &self.inputs.next().unwrap_or_default(), &mut self.events);
    }

    /// The middle of a player's feet, `share` of the way from the last tick to this one.
    pub fn feet(&self, player: usize, share: f32) -> Vec2 {
        let now = self.state.players[player].body.feet;
        let before = self.feet_before.get(player).filter(|_| !super::arrived(&self.events, player));
        before.map_or(now, |before| before.lerp(now, share))
    }
}
