//! Tiled files become one well-formed, plain [`Level`]. This is the only user of `tiled`.

mod build;
mod collider;
mod grid;
mod layer;
mod limits;
mod load;
mod prepare;
pub mod project;
mod property;
#[cfg(test)]
pub(crate) mod tests;
mod thing;

use glam::Vec2;

pub use collider::{Collider, Shape, Surface};
pub use grid::{Cell, Grid, Stamp};
pub use layer::{Content, Frame, Layer, Tile, TileId, TileObject};
pub use load::{load, load_tileset, load_with_sources, locate, locate_shipped, shipped};
use property::{choice, properties};
pub use thing::*;

use crate::camera::Rect;
use crate::files::Location;
use crate::picture::{Colour, rgb};
use crate::problem::Problem;

/// All positions are in level pixels, with the offsets of layers and groups already applied.
#[derive(Clone, Debug)]
pub struct Level {
    pub source: Location,
    pub about: About,
    /// The map's grid; for an infinite map, the 16×16-cell blocks that hold a tile.
    pub bounds: Rect,
    pub cell_size: Vec2,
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
            cell_size: Vec2::splat(16.0),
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
        /// A dungeon is seen in first person.
        mode: Mode = Mode::Platformer;
        /// In a dungeon: where the player looks at the start, in degrees clockwise from east.
        facing: f32 = 0.0, -360.0..=360.0;
        /// In a dungeon: cells from the floor to the ceiling.
        wall_height: f32 = 1.0, 1.0..=4.0;
        /// In a dungeon: the light that is everywhere.
        ambient: Colour = rgb(0x675a80);
        /// In a dungeon: the light that is added where there is no ceiling.
        daylight: Colour = rgb(0xb09f8c);
        /// In a dungeon: the colour that things fade to with distance.
        fog: Colour = rgb(0x140f1f);
        /// In a dungeon: cells at which the fog hides everything.
        fog_distance: f32 = 20.0, 2.0..=1000.0;
    }
}

choice! {
    pub enum Region { Canopy, Trunk, Roots }
}

choice! {
    pub enum Mode { Platformer, Dungeon }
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
