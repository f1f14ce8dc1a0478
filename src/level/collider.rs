//! The shapes that a player meets.

use glam::Vec2;
use strum::{EnumIter, EnumMessage, EnumProperty, EnumString, IntoStaticStr};

use crate::camera::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Its variants are classes in Tiled, as those of `Kind` are.
#[derive(EnumIter, EnumMessage, EnumProperty, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Surface {
    /// Stops the player from every side.
    #[strum(props(width = 48, height = 16, colour = "#8d82a0"))]
    Solid,
    /// A platform to jump up through, stand on and drop through.
    #[strum(props(width = 48, height = 4, colour = "#e4dfe0"))]
    OneWay,
    /// Sends the player back to the last checkpoint.
    #[strum(props(width = 48, height = 16, colour = "#d6453a"))]
    Hazard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Neighbouring tiles' boxes are merged into as few as is quick.
    Box(Rect),
    /// Closed, in either winding, and not always convex. Ellipses and turned boxes are these too.
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
}

impl Shape {
    pub(super) fn translated(&self, offset: Vec2) -> Self {
        let moved = |points: &[Vec2]| points.iter().map(|&point| point + offset).collect();
        match self {
            Self::Box(rect) => Self::Box(rect.translated(offset)),
            Self::Polygon(points) => Self::Polygon(moved(points)),
            Self::Polyline(points) => Self::Polyline(moved(points)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Collider {
    pub surface: Surface,
    pub shape: Shape,
}
