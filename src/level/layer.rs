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

impl Layer {
    /// Whether this is its name, in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        super::plain_name(&self.name) == name
    }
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

impl Tile {
    /// How long one loop of its animation takes.
    pub fn milliseconds(&self) -> u64 {
        self.frames.iter().map(|frame| u64::from(frame.milliseconds)).sum()
    }

    /// Which of its frames shows when its animation has looped for `seconds`.
    pub fn frame_at(&self, seconds: f64) -> Option<usize> {
        let mut left = ((seconds * 1000.0) as u64).checked_rem(self.milliseconds());
        self.frames.iter().position(|frame| {
            left = left.and_then(|left| left.checked_sub(frame.milliseconds.into()));
            left.is_none()
        })
    }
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
