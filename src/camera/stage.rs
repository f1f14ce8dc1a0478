//! What a level's designer tells the camera.

use glam::Vec2;

use super::{Patch, Rect, Region};

/// The level, as the camera sees it.
#[derive(Clone, Debug)]
pub struct Stage {
    /// The whole level. It bounds the view wherever nothing in `bounds` does.
    pub extent: Rect,
    /// While the player is in one of these, so is the view.
    pub bounds: Vec<Bounds>,
    /// While the player is in one of these, the camera behaves differently.
    pub zones: Vec<Zone>,
}

impl Stage {
    /// A level with no bounds but its edges, and no zones.
    pub fn new(extent: Rect) -> Self {
        Self { extent, bounds: Vec::new(), zones: Vec::new() }
    }
}

/// A room that the view stays inside.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// The room.
    pub region: Region,
    /// Pixels that the view may show beyond it.
    pub margin: f32,
}

/// A place where the camera behaves differently.
#[derive(Clone, Debug)]
pub struct Zone {
    /// The place.
    pub region: Region,
    /// Where zones overlap, the highest wins.
    pub priority: i32,
    /// Seconds that it takes to come and to go.
    pub blend: f32,
    /// The point that the view is drawn to.
    pub focus: Vec2,
    /// How far it is drawn there on each axis: 0 not at all, and 1 locks the axis.
    pub pull: Vec2,
    /// Below 1 shows more.
    pub zoom: f32,
    /// The settings that it overrides.
    pub settings: Patch,
}

impl Zone {
    /// A zone that changes nothing yet, focused on its own centre.
    pub fn new(region: impl Into<Region>) -> Self {
        let region = region.into();
        let focus = region.extent().centre();
        Self {
            region,
            priority: 0,
            blend: 1.0,
            focus,
            pull: Vec2::ZERO,
            zoom: 1.0,
            settings: Patch::default(),
        }
    }
}
