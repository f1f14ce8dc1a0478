//! The dungeon's rules: [`State::step`] turns a tick's input into the next state and events.
//!
//! They are deterministic, and know nothing of clocks, files, windows or sound. Distances are in
//! cells. On the plan x is east and y is south, and angles are degrees clockwise from east.

mod body;
mod event;
mod moves;
mod plan;
mod site;
mod state;
mod stride;
mod surroundings;
#[cfg(test)]
pub mod tests;
mod wisp;

use glam::Vec2;

pub use body::Body;
pub use event::Happening;
pub use moves::{MOVES, turn};
pub use plan::{Finish, Plan, Square, cell_of, cells, middle};
pub use site::Dungeon;
pub use state::{State, View};
pub use surroundings::Surroundings;
pub use wisp::{Mood, Wisp};

/// The unit vector that points `yaw` degrees clockwise from east.
pub fn heading(yaw: f32) -> Vec2 {
    Vec2::from_angle(yaw.to_radians())
}
