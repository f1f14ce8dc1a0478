//! A camera on a stand.

use glam::Vec2;

use super::Angles;

/// Turns a little each way from the direction that it was set up in, and zooms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spyglass {
    facing: f32,
    /// Yaw from its facing, and pitch.
    swivel: Vec2,
    magnification: f32,
}

impl Spyglass {
    /// Degrees of yaw that it has in all, and of pitch.
    pub const SWEEP: f32 = 45.0;
    /// The most that it magnifies.
    pub const POWER: f32 = 4.0;

    /// Level, and looking along the yaw `facing`.
    pub fn new(facing: f32) -> Self {
        Self { facing, swivel: Vec2::ZERO, magnification: 1.0 }
    }

    /// Turns right and up. The more it magnifies, the less it turns, so it feels the same.
    pub fn turn(&mut self, degrees: Vec2) {
        let limit = Vec2::splat(Self::SWEEP / 2.0);
        self.swivel = (self.swivel + degrees / self.magnification).clamp(-limit, limit);
    }

    /// Magnifies `factor` times as much, within its power.
    pub fn zoom(&mut self, factor: f32) {
        self.magnification = (self.magnification * factor).clamp(1.0, Self::POWER);
    }

    /// From 1 to [`Self::POWER`].
    pub fn magnification(&self) -> f32 {
        self.magnification
    }

    /// The way that it looks.
    pub fn angles(&self) -> Angles {
        Angles { yaw: self.facing + self.swivel.x, pitch: self.swivel.y, roll: 0.0 }
    }
}
