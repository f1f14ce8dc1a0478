//! The platformer's rules: [`State::step`] turns a tick's buttons into the next state and events.
//!
//! They are deterministic, and know nothing of clocks, files, windows or sound.

mod body;
mod changes;
mod course;
mod event;
mod footing;
mod forecast;
mod haul;
mod mover;
mod moves;
mod placing;
mod state;
mod surroundings;
#[cfg(test)]
pub mod tests;
mod touch;
mod track;

pub use body::{Body, Stance};
pub use changes::Changes;
pub use course::Course;
pub use event::{Event, Happening};
pub use forecast::Forecaster;
pub use haul::{Haul, Tally};
pub use moves::MOVES;
pub use state::{Harm, Life, Player, State};
pub use surroundings::{blocks, ground};
pub use track::Track;

pub const HITBOX: glam::Vec2 = glam::vec2(15.0, 20.0);
