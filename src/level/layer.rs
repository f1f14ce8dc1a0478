//! What a level looks like.

use glam::{Affine2, BVec2, Vec2};

use super::{Grid, ThingId};
use crate::picture::{Colour, Cutout};

#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    pub visible: bool,
    pub parallax: Vec2,
    /// Multiplies every pixel. Its alpha includes the layer's opacity.
    pub tint: Colour,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Tiles(Grid),
    Image {
        cutout: Cutout,
        corner: Vec2,
        repeat: BVec2,
    },
    /// The visible tile objects, back to front.
    Objects(Vec<TileObject>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileId(pub u32);

#[derive(Clone, Debug)]
pub struct Tile {
    pub cutout: Cutout,
    /// Empty unless the tile is animated.
    pub frames: Vec<Frame>,
    /// Its `clip` property, by which the game finds its own sprites.
    pub clip: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub tile: TileId,
    pub milliseconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileObject {
    pub tile: TileId,
    /// From the tile's own pixels to the level's: flips, scale, rotation and every offset.
    pub placement: Affine2,
    pub opacity: f32,
    /// The thing that this is the editor's picture of.
    pub thing: Option<ThingId>,
}
