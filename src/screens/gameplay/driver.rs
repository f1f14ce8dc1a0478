//! Where the buttons come from: people, or a replay.

use super::hands::Hands;
use crate::input::Input;
use crate::replay::Replay;

pub enum Driver {
    /// By player.
    People(Vec<Hands>),
    Replay(Replay),
}

impl Driver {
    pub fn people(players: usize) -> Self {
        Self::People(vec![Hands::default(); players])
    }

    pub fn players(&self) -> usize {
        match self {
            Self::People(hands) => hands.len(),
            Self::Replay(replay) => replay.players(),
        }
    }

    pub(super) fn hands(&mut self) -> &mut [Hands] {
        match self {
            Self::People(hands) => hands,
            Self::Replay(_) => &mut [],
        }
    }

    pub(super) fn has_run_out(&self, tick: u32) -> bool {
        matches!(self, Self::Replay(replay) if tick >= replay.ticks())
    }

    /// The buttons for the tick after `tick`. `None` once a replay has run out.
    pub(super) fn inputs(&mut self, tick: u32) -> Option<Vec<Input>> {
        match self {
            Self::People(hands) => Some(hands.iter_mut().map(Hands::next_tick).collect()),
            Self::Replay(replay) => replay.after(tick).map(<[_]>::to_vec),
        }
    }
}
