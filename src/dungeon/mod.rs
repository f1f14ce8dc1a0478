//! The dungeon's rules: [`State::step`] turns a tick's input into the next state and events.
//!
//! They are deterministic, and know nothing of clocks, files, windows or sound. Distances are in
//! cells. On the plan x is east and y is south, and angles are degrees clockwise from east.

mod plan;
mod site;

pub use plan::{Finish, Plan, Square, cell_of, cells, middle};
pub use site::Dungeon;

/// The unit vector that points `yaw` degrees clockwise from east.
pub fn heading(yaw: f32) -> glam::Vec2 {
    glam::Vec2::from_angle(yaw.to_radians())
}
