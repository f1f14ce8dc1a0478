//! Tiled files become one well-formed, plain [`Level`]. This is the only user of `tiled`.

mod build;
mod collider;
mod grid;
mod layer;
mod limits;
mod load;
mod prepare;
mod property;
mod thing;

use glam::Vec2;

pub use collider::{Collider, Shape, Surface};
pub use grid::{Cell, Grid, Stamp};
pub use layer::{Content, Frame, Layer, Tile, TileId, TileObject};
pub use load::{load, load_tileset, load_with_sources, locate, shipped};
use property::{choice, properties};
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

properties! {
    /// The map's own properties.
    pub struct About {
        /// The name that players see.
        title: String = String::new();
        /// Chooses the music, and the life that drifts through the level.
        region: Region = Region::Canopy;
    }
}

choice! {
    pub enum Region { Canopy, Trunk, Roots }
}

/// The bits of a gid that number its tile. The rest flip it.
const GID_BITS: u32 = 0x0fff_ffff;

/// The form in which the names of classes, layers and properties are compared.
fn plain_name(name: &str) -> String {
    name.trim().to_lowercase()
}

fn colour(tiled::Color { red, green, blue, alpha }: tiled::Color) -> Colour {
    [red, green, blue, alpha].into()
}
