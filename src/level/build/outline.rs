//! The shapes of Tiled's objects, as corners.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Mat2, Vec2};
use tiled::{ObjectData, ObjectShape};

use crate::camera::Rect;
use crate::level::{Route, Shape};

/// From an object's own pixels to those of its layer or tile.
pub fn frame(object: &ObjectData) -> Affine2 {
    let turn = Vec2::from_angle((object.rotation % 360.0).to_radians());
    // Quarter turns are made exact, so that a turned box is still a box.
    let turn = if object.rotation % 90.0 == 0.0 { turn.round() } else { turn };
    Affine2::from_mat2_translation(
        Mat2::from_cols(turn, turn.perp()),
        Vec2::new(object.x, object.y),
    )
}

/// The object's shape, taken on from its layer or tile by `placement`.
pub fn of_object(object: &ObjectData, placement: Affine2) -> Route {
    let corners = |points: &[(f32, f32)]| points.iter().copied().map(Vec2::from).collect();
    let (points, closed) = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            return of_box(Vec2::new(width, height), placement * frame(object));
        }
        ObjectShape::Ellipse { width, height } => {
            (rounded(Vec2::new(width, height), Vec2::new(width, height) / 2.0), true)
        }
        ObjectShape::Capsule { width, height } => {
            (rounded(Vec2::new(width, height), Vec2::splat(width.min(height) / 2.0)), true)
        }
        ObjectShape::Polygon { ref points } => (corners(points), true),
        ObjectShape::Polyline { ref points } => (corners(points), false),
        ObjectShape::Point(..) => (vec![Vec2::ZERO], false),
    };
    placed(points, closed, placement * frame(object))
}

pub fn of_box(size: Vec2, placement: Affine2) -> Route {
    placed(Rect::new(Vec2::ZERO, size).corners().to_vec(), true, placement)
}

/// With no corner twice in a row, and open if too few are left to go round.
fn placed(mut points: Vec<Vec2>, closed: bool, placement: Affine2) -> Route {
    points.iter_mut().for_each(|point| *point = placement.transform_point2(*point));
    points.dedup_by(|next, last| next.abs_diff_eq(*last, 1e-3));
    if closed && points.len() > 1 && points[0].abs_diff_eq(points[points.len() - 1], 1e-3) {
        points.pop();
    }
    Route { closed: closed && points.len() > 2, points }
}

/// A box of `size` whose corners are quarter ellipses of `radius`, clockwise from its right.
fn rounded(size: Vec2, radius: Vec2) -> Vec<Vec2> {
    const STEPS: u8 = 8;
    let arc = |quarter: Vec2| {
        let centre = size / 2.0 + (quarter + quarter.perp()) * (size / 2.0 - radius);
        let angles = (0..=STEPS).map(|step| FRAC_PI_2 * f32::from(step) / f32::from(STEPS));
        angles.map(move |angle| centre + quarter.rotate(Vec2::from_angle(angle)) * radius)
    };
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().flat_map(arc).collect()
}

impl Route {
    pub(super) fn area(&self) -> Rect {
        Rect::around(self.points.iter().copied()).unwrap_or_default()
    }

    /// Whether it is an upright rectangle, however it was drawn.
    pub(super) fn is_box(&self) -> bool {
        let &[a, b, c, d] = self.points.as_slice() else { return false };
        let is_upright = |edge: Vec2| edge.abs().min_element() < 1e-3;
        let is_slanted = |diagonal: Vec2| !is_upright(diagonal);
        self.closed
            && [b - a, c - b, d - c, a - d].into_iter().all(is_upright)
            && [c - a, d - b].into_iter().all(is_slanted)
    }

    /// Nothing, if it is a single point.
    pub(super) fn into_shape(self) -> Option<Shape> {
        match self.points.len() {
            ..2 => None,
            _ if self.is_box() => Some(Shape::Box(self.area())),
            _ if self.closed => Some(Shape::Polygon(self.points)),
            _ => Some(Shape::Polyline(self.points)),
        }
    }
}
