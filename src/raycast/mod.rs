//! A software raycaster: a dungeon and an eye become pixels.
//!
//! A [`World`] holds what never changes, and a [`Shot`] what one frame adds to it. Both renderers
//! walk the same grid and share all shading: [`fast`] draws play, and [`exact`] any orientation.

mod card;
pub mod exact;
pub mod fast;
mod figures;
mod light;
mod shade;
mod texture;
mod walk;
mod world;

pub use shade::Ember;
pub use world::World;

use crate::camera::Eye;
use card::Card;

/// One frame. The eye's x and z are the plan's x and y, and its y is the height above the floor.
pub struct Shot {
    pub eye: Eye,
    pub ember: Ember,
    /// How long animations have been playing.
    pub seconds: f64,
    /// All that stands in the dungeon but its walls.
    cards: Vec<Card>,
}
