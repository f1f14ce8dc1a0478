//! Where the players' feet were a tick ago, so that they can be drawn between two ticks.

use glam::Vec2;

use crate::input::Input;
use crate::platformer::{Course, Event, Happening, State};

/// By player. There is none for a player who has just come from somewhere else.
#[derive(Clone, Default)]
pub struct Strides(Vec<Option<Vec2>>);

impl Strides {
    /// Steps `state`, and leaves only this tick's in `events`.
    pub fn step(
        &mut self,
        state: &mut State,
        course: &Course,
        inputs: &[Input],
        events: &mut Vec<Event>,
    ) {
        self.0.clear();
        self.0.extend(state.players.iter().map(|player| Some(player.body.feet)));
        events.clear();
        state.step(course, inputs, events);
        for (player, before) in self.0.iter_mut().enumerate() {
            before.take_if(|_| arrived(events, player));
        }
    }

    /// The middle of a player's feet, `share` of the way from the last tick to `state`.
    pub fn feet(&self, state: &State, player: usize, share: f32) -> Vec2 {
        let (before, now) =
            (self.0.get(player).copied().flatten(), state.players[player].body.feet);
        before.map_or(now, |before| before + (now - before) * share)
    }
}

/// Whether `events` brought the player from somewhere else.
pub fn arrived(events: &[Event], player: usize) -> bool {
    let arrives = |event: &Event| matches!(event.what, Happening::Respawned | Happening::Joined);
    events.iter().any(|event| event.player == player && arrives(event))
}
