//! What one player asks for in one tick. The rules see nothing else of the outside world.

use enumset::{EnumSet, EnumSetType};
use glam::{I16Vec2, Vec2};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const MOST_PLAYERS: usize = crate::camera::Director::MOST_PLAYERS;

#[derive(Debug, Hash, EnumSetType, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Glide,
    // A dungeon's own. There, the first four walk and strafe.
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    LeanLeft,
    LeanRight,
    Flare,
    View,
    Map,
    /// Gives up, and goes back to the checkpoint.
    Retry,
    /// Held for a player who has left the game, or has not joined it yet.
    Away,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub held: EnumSet<Button>,
    pub look: Look,
}

/// How far a mouse or a stick turned in one tick, in whole hundredths of a degree so that a replay
/// holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look(I16Vec2);

impl Look {
    /// The most degrees on each axis.
    pub const MOST: f32 = 180.0;

    /// As near as can be to `degrees` right and up.
    pub fn of(degrees: Vec2) -> Self {
        Self(
            (degrees.clamp(Vec2::splat(-Self::MOST), Vec2::splat(Self::MOST)) * 100.0)
                .round()
                .as_i16vec2(),
        )
    }

    pub fn degrees(self) -> Vec2 {
        self.0.as_vec2() / 100.0
    }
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
        Self { held, look: Look::default() }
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
