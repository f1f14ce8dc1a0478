//! Turns a stick into four buttons.

use glam::Vec2;

use super::PadButton;

pub const DIRECTIONS: [(PadButton, Vec2); 4] = [
    (PadButton::StickLeft, Vec2::NEG_X),
    (PadButton::StickRight, Vec2::X),
    (PadButton::StickUp, Vec2::NEG_Y),
    (PadButton::StickDown, Vec2::Y),
];

/// How a stick's circle is shared out among the directions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gate {
    /// A diagonal only runs. Diving and going through a door take a firm, straight push.
    Platformer,
    /// A diagonal is both of its directions.
    EightWay,
    /// One direction at a time.
    Menu,
}

impl Gate {
    /// Whether `tilt` presses `direction`. One that `was` pressed holds on a little further, so
    /// that a thumb resting on the edge does not chatter.
    pub fn presses(self, tilt: Vec2, direction: Vec2, deadzone: f32, was: bool) -> bool {
        let (degrees, least): (f32, f32) = match self {
            Self::Platformer if direction.x == 0.0 => (22.0, deadzone.max(0.6)),
            Self::Platformer | Self::EightWay => (64.0, deadzone),
            Self::Menu => (38.0, deadzone.max(0.5)),
        };
        let (degrees, least) = if was { (degrees + 6.0, least * 0.8) } else { (degrees, least) };
        tilt.length() > least && tilt.normalize().dot(direction) > degrees.to_radians().cos()
    }
}
