//! Replays, which are the buttons of a run as text, and what is made from them.

pub mod audit;
pub mod figures;
mod format;
mod playback;
pub mod solver;
mod storage;
#[cfg(test)]
mod tests;
mod trace;

pub use playback::Playback;
pub use storage::main_route;

use crate::input::{Button, Input, MOST_PLAYERS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// A shipped level's name, or a path.
    pub level: Option<String>,
    players: usize,
    spans: Vec<Span>,
}

/// One line of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    /// The ticks of the replay, as far as the end of this line.
    end: u32,
    /// By player.
    inputs: [Input; MOST_PLAYERS],
}

impl Default for Replay {
    fn default() -> Self {
        Self { level: None, players: 1, spans: Vec::new() }
    }
}

impl Replay {
    pub fn of_level(self, level: impl Into<String>) -> Self {
        Self { level: Some(level.into()), ..self }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn ticks(&self) -> u32 {
        self.spans.last().map_or(0, |span| span.end)
    }

    /// Every player's input once `tick` ticks are done, unless those are all that there are.
    pub fn after(&self, tick: u32) -> Option<&[Input]> {
        let span = self.spans.get(self.spans.partition_point(|span| span.end <= tick))?;
        Some(&span.inputs[..self.players])
    }

    /// Every player's input, tick by tick.
    pub fn inputs(&self) -> impl Iterator<Item = &[Input]> + Clone {
        self.lines().flat_map(|(ticks, inputs)| std::iter::repeat_n(inputs, ticks as usize))
    }

    /// Adds a tick. A player who joins now is written as away until now.
    pub fn record(&mut self, inputs: &[Input]) {
        if inputs.len() > self.players {
            let joining = self.players..inputs.len();
            self.spans
                .iter_mut()
                .for_each(|it| it.inputs[joining.clone()].fill(Button::Away.into()));
        }
        self.add_line(1, inputs);
        if let [.., before, last] = &mut self.spans[..]
            && before.inputs == last.inputs
        {
            before.end += 1;
            self.spans.pop();
        }
    }

    /// Forgets every tick.
    pub fn clear(&mut self) {
        *self = Self { level: self.level.take(), ..Self::default() };
    }

    fn add_line(&mut self, ticks: u32, inputs: &[Input]) {
        self.players = self.players.max(inputs.len());
        let inputs = std::array::from_fn(|player| inputs.get(player).copied().unwrap_or_default());
        self.spans.push(Span { end: self.ticks() + ticks, inputs });
    }

    /// The ticks of each line, and what is held during them.
    fn lines(&self) -> impl Iterator<Item = (u32, &[Input])> + Clone {
        let starts = std::iter::once(0).chain(self.spans.iter().map(|span| span.end));
        starts.zip(&self.spans).map(|(start, it)| (it.end - start, &it.inputs[..self.players]))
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
