//! A software raycaster: a dungeon and an eye become pixels.
//!
//! A [`World`] holds what never changes, and a [`Shot`] what one frame adds to it. Both renderers
//! walk the same grid and share all shading: [`fast`] draws play, and [`exact`] any orientation.

mod brightness;
mod card;
pub mod exact;
pub mod fast;
mod figures;
mod lanes;
mod light;
mod resample;
mod shade;
mod shot;
mod slivers;
mod survey;
#[cfg(test)]
mod tests;
mod texture;
mod walk;
mod world;

pub use shot::Shot;
pub use world::World;
