//! A camera that trails the player.

use glam::{Vec3, Vec3Swizzles};

use super::{Angles, Room, shortest_turn};
use crate::camera::ease::closing;

/// Slower than this, in distances of the camera a second, the player counts as still.
const STILL: f32 = 0.2;

/// What a [`Chase`] follows.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    /// The point to look at.
    pub position: Vec3,
    /// A second's worth.
    pub velocity: Vec3,
    /// The yaw that it faces.
    pub facing: f32,
}

/// Eases to a place behind the player's velocity, or behind their facing when they are still.
///
/// It goes round the player rather than straight there, and so never passes through them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    /// How far behind its goal is.
    pub distance: f32,
    /// How far above the quarry its goal is.
    pub height: f32,
    /// Seconds in which it makes about two thirds of a turn, or of its way back out from a wall.
    pub lag: f32,
    yaw: f32,
    /// How much of the way out it is.
    reach: f32,
    position: Vec3,
}

impl Chase {
    /// Starts at the quarry, and backs away from it.
    pub fn new(distance: f32, height: f32, lag: f32, quarry: Quarry) -> Self {
        Self { distance, height, lag, yaw: quarry.facing, reach: 0.0, position: quarry.position }
    }

    /// Follows for `dt` seconds. A wall pulls it in at once.
    pub fn step(&mut self, quarry: Quarry, room: &impl Room, dt: f32) {
        let is_still = quarry.velocity.xz().length() < STILL * self.distance;
        let goal = if is_still { quarry.facing } else { Angles::toward(quarry.velocity).yaw };
        self.yaw += shortest_turn(self.yaw, goal) * closing(self.lag, dt);
        self.reach += (1.0 - self.reach) * closing(self.lag, dt);

        let boom = self.angles().rotation() * Vec3::NEG_X * self.distance.hypot(self.height);
        let free = room.free_part(quarry.position, boom * self.reach);
        self.reach = free.length() / boom.length();
        self.position = quarry.position + free;
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// The way that it looks, which is at the quarry.
    pub fn angles(&self) -> Angles {
        Angles { yaw: self.yaw, pitch: -self.height.atan2(self.distance).to_degrees(), roll: 0.0 }
    }
}
