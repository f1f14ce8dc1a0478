//! A free camera, for debugging.

use glam::Vec3;

use super::{Angles, Eye};

/// Moves and turns about its own axes, with no limits and no up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flyer(pub Eye);

impl Flyer {
    /// Yaws, pitches and rolls from the way that it faces now.
    pub fn turn(&mut self, by: Angles) {
        self.0.rotation = (self.0.rotation * by.rotation()).normalize();
    }

    /// Moves forward, up and right, as it sees them.
    pub fn travel(&mut self, motion: Vec3) {
        self.0.position += self.0.rotation * motion;
    }
}
