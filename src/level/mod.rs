//! Tiled files become one well-formed, plain [`Level`]. This is the only user of `tiled`.

mod collider;
mod layer;
mod thing;

use glam::Vec2;

pub use collider::{Collider, Shape, Surface};
pub use layer::{Cell, Content, Frame, Grid, Layer, Tile, TileId, TileObject};
pub use thing::*;

use crate::camera::Rect;
use crate::files::Location;
use crate::picture::Colour;
use crate::problem::Problem;

/// All positions are in level pixels, with the offsets of layers and groups already applied.
#[derive(Clone, Debug)]
pub struct Level {
    pub source: Location,
    pub about: About,
    /// The map's grid; for an infinite map, the 16×16-cell blocks that hold a tile.
    pub bounds: Rect,
    pub background: Option<Colour>,
    pub parallax_origin: Vec2,
    /// Back to front, with groups flattened.
    pub layers: Vec<Layer>,
    /// Indexed by [`TileId`].
    pub tiles: Vec<Tile>,
    /// The geometry that never moves or breaks.
    pub colliders: Vec<Collider>,
    /// Indexed by [`ThingId`].
    pub things: Vec<Thing>,
    /// Faults that did not stop the level from loading.
    pub warnings: Vec<Problem>,
}

impl Level {
    /// A level with nothing in it.
    pub fn empty(source: Location, bounds: Rect) -> Self {
        Self {
            source,
            about: About::default(),
            bounds,
            background: None,
            parallax_origin: Vec2::ZERO,
            layers: Vec::new(),
            tiles: Vec::new(),
            colliders: Vec::new(),
            things: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

/// The map's own properties.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub title: String,
    pub region: Region,
}

/// Chooses a level's music and the life that drifts through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Region {
    #[default]
    Canopy,
    Trunk,
    Roots,
}
