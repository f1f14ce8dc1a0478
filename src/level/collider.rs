//! The shapes that a player meets.

use glam::Vec2;

use crate::camera::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Solid,
    OneWay,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Collider {
    pub surface: Surface,
    pub shape: Shape,
}
