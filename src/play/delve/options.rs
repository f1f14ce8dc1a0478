//! What a player can choose about dungeons.

use std::ops::RangeInclusive;

use glam::Vec2;

/// Degrees for a pixel of the mouse, at a sensitivity of 1.
const MOUSE: f32 = 0.12;
/// Degrees a second for a stick that is pushed all the way, across and up.
const STICK: Vec2 = Vec2::new(200.0, 110.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DelveOptions {
    /// Degrees across the screen, within [`Self::FIELDS_OF_VIEW`].
    pub field_of_view: f32,
    /// Multiplies the mouse and the stick, within [`Self::SENSITIVITIES`].
    pub sensitivity: f32,
    /// Pushing forward looks down.
    pub invert: bool,
    /// The middle of the screen stays on its target through a shake.
    pub aim_retention: bool,
    pub resolution: Resolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Resolution {
    #[strum(serialize = "320x180")]
    Low,
    #[strum(serialize = "640x360")]
    Medium,
    #[strum(serialize = "1280x720")]
    High,
    #[strum(serialize = "window")]
    Window,
}

impl Default for DelveOptions {
    fn default() -> Self {
        Self {
            field_of_view: 90.0,
            sensitivity: 1.0,
            invert: false,
            aim_retention: true,
            resolution: Resolution::Medium,
        }
    }
}

impl DelveOptions {
    pub const FIELDS_OF_VIEW: RangeInclusive<f32> = 55.0..=110.0;
    pub const SENSITIVITIES: RangeInclusive<f32> = 0.1..=4.0;

    /// The degrees right and up for a mouse that has moved `pixels` right and down.
    pub fn mouse(self, pixels: Vec2) -> Vec2 {
        self.scaled(pixels * MOUSE)
    }

    /// The degrees right and up for a stick that is pushed right and down for `seconds`.
    pub fn stick(self, push: Vec2, seconds: f32) -> Vec2 {
        // Squared, so that a small push aims finely.
        self.scaled(push * push.length() * STICK * seconds)
    }

    fn scaled(self, right_and_down: Vec2) -> Vec2 {
        right_and_down * Vec2::new(1.0, if self.invert { 1.0 } else { -1.0 }) * self.sensitivity
    }
}

impl Resolution {
    /// Pixels for each pixel of art, in a window that has `most`.
    pub fn scale(self, most: f32) -> f32 {
        match self {
            Self::Low => 1.0,
            Self::Medium => most.min(2.0),
            Self::High => most.min(4.0),
            Self::Window => most,
        }
    }
}
