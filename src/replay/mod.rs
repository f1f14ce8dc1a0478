//! Replays, which are the buttons of a run as text, and what is made from them.

pub mod audit;
pub mod figures;
mod format;
pub mod pilot;
mod playback;
pub mod solver;
#[cfg(test)]
mod tests;
mod trace;

pub use playback::Playback;

use crate::files::{Location, Store};
use crate::input::{Button, Input};

/// The replay of a shipped level's main route.
pub fn main_route(map: &Location) -> Option<Location> {
    let name = map.path.file_stem().filter(|_| map.store == Store::Packed)?;
    Some(Location::packed(format!("tests/replays/{}.replay", name.display())))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// A shipped level's name, or a path.
    pub level: Option<String>,
    pub spans: Vec<Span>,
}

/// One line of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub ticks: u32,
    /// By player. Every span of a replay has the same number.
    pub inputs: Vec<Input>,
}

impl Replay {
    pub fn of_level(level: impl Into<String>) -> Self {
        Self { level: Some(level.into()), spans: Vec::new() }
    }

    pub fn players(&self) -> usize {
        self.spans.first().map_or(1, |span| span.inputs.len())
    }

    pub fn ticks(&self) -> u32 {
        self.spans.iter().map(|span| span.ticks).sum()
    }

    /// Every player's input, tick by tick.
    pub fn inputs(&self) -> impl Iterator<Item = &[Input]> + Clone {
        self.spans
            .iter()
            .flat_map(|span| std::iter::repeat_n(&span.inputs[..], span.ticks as usize))
    }

    /// Adds a tick. A player who joins now is written as away until now.
    pub fn record(&mut self, inputs: &[Input]) {
        let players = self.players().max(inputs.len());
        if players > self.players() {
            self.spans.iter_mut().for_each(|span| span.inputs.resize(players, Button::Away.into()));
        }
        let mut inputs = inputs.to_vec();
        inputs.resize(players, Input::default());
        match self.spans.last_mut() {
            Some(last) if last.inputs == inputs => last.ticks += 1,
            _ => self.spans.push(Span { ticks: 1, inputs }),
        }
    }
}

/// From every player's input, tick by tick.
impl<T: AsRef<[Input]>> FromIterator<T> for Replay {
    fn from_iter<I: IntoIterator<Item = T>>(ticks: I) -> Self {
        let mut replay = Self::default();
        ticks.into_iter().for_each(|inputs| replay.record(inputs.as_ref()));
        replay
    }
}
