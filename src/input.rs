//! What one player asks for in one tick. The rules see nothing else of the outside world.

use enumset::{EnumSet, EnumSetType};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const MOST_PLAYERS: usize = 4;

#[derive(Debug, Hash, EnumSetType, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Glide,
    /// Held for a player who has left the game, or has not joined it yet.
    Away,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub held: EnumSet<Button>,
}

impl Input {
    pub fn holds(self, button: Button) -> bool {
        self.held.contains(button)
    }

    /// Whether `button` has gone down since `before`.
    pub fn presses(self, button: Button, before: Self) -> bool {
        self.holds(button) && !before.holds(button)
    }

    /// -1, 0 or 1.
    pub fn axis(self, negative: Button, positive: Button) -> f32 {
        f32::from(self.holds(positive)) - f32::from(self.holds(negative))
    }
}

impl From<EnumSet<Button>> for Input {
    fn from(held: EnumSet<Button>) -> Self {
        Self { held }
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        EnumSet::only(button).into()
    }
}

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}
