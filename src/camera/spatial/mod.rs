//! Cameras for three dimensions. Y is up, angles are degrees, and lengths are the game's own.

mod chase;
mod eye;
mod flyer;
mod rig;
mod spyglass;
#[cfg(test)]
mod tests;

use glam::Vec3;

pub use chase::{Chase, Quarry};
pub use eye::{Angles, Eye, shortest_turn};
pub use flyer::Flyer;
pub use rig::{Head, Lens, Rig, Root};
pub use spyglass::Spyglass;

/// The one thing that these cameras ask about the world. Any closure of the same shape is one.
pub trait Room {
    /// The part of `motion` that an eye at `from` can make before it comes too near a wall.
    fn free_part(&self, from: Vec3, motion: Vec3) -> Vec3;
}

impl<F: Fn(Vec3, Vec3) -> Vec3> Room for F {
    fn free_part(&self, from: Vec3, motion: Vec3) -> Vec3 {
        self(from, motion)
    }
}
