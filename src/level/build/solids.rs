//! Gathers colliders, and merges boxes that make up a larger one.

use glam::{Affine2, Vec2};

use super::classes::Class;
use super::{Builder, Excess, outline};
use crate::camera::Rect;
use crate::level::{Collider, Route, Shape, Surface, limits};
use crate::problem::Place;

const ACROSS: usize = 0;
const DOWN: usize = 1;

#[derive(Default)]
pub struct Solids {
    boxes: Vec<(Surface, Rect)>,
    others: Vec<Collider>,
    corners: usize,
}

impl Solids {
    pub fn add(&mut self, collider: Collider) -> Result<(), Excess> {
        // Cells come a row at a time, each with a few boxes, so most join one that came just before.
        const RECENT: usize = 4;
        match &collider.shape {
            &Shape::Box(rect) => {
                let next = (collider.surface, rect);
                if self.boxes.iter_mut().rev().take(RECENT).any(|last| join(last, next, ACROSS)) {
                    return Ok(());
                }
                self.boxes.push(next);
                self.corners += 4;
            }
            Shape::Polygon(points) | Shape::Polyline(points) => {
                self.corners += points.len();
                self.others.push(collider);
            }
        }
        Excess::check(self.corners, limits::CORNERS, "corners of collision shapes")
    }

    pub fn merged(mut self) -> Vec<Collider> {
        for along in [ACROSS, DOWN] {
            let side = 1 - along;
            let lane = |(surface, rect): &(Surface, Rect)| {
                (*surface, rect.min[side].to_bits(), rect.max[side].to_bits())
            };
            self.boxes.sort_unstable_by(|a, b| {
                lane(a).cmp(&lane(b)).then(a.1.min[along].total_cmp(&b.1.min[along]))
            });
            self.boxes.dedup_by(|next, last| join(last, *next, along));
        }
        let boxes = self.boxes.into_iter();
        let boxes = boxes.map(|(surface, rect)| Collider { surface, shape: Shape::Box(rect) });
        boxes.chain(self.others).collect()
    }
}

/// Stretches `last` over `next` if they touch `along` an axis and line up on the other.
fn join(last: &mut (Surface, Rect), (surface, next): (Surface, Rect), along: usize) -> bool {
    // A fractional offset leaves rounding errors between cells.
    const GAP: f32 = 0.01;
    let (rect, side) = (last.1, 1 - along);
    let joins = last.0 == surface
        // Each platform of a stack keeps its own top to stand on.
        && (surface, along) != (Surface::OneWay, DOWN)
        && (rect.min[side], rect.max[side]) == (next.min[side], next.max[side])
        && next.min[along] <= rect.max[along] + GAP
        && rect.min[along] <= next.max[along] + GAP;
    if joins {
        last.1 = rect.union(next);
    }
    joins
}

pub fn collider(surface: Surface, outline: Route) -> Option<Collider> {
    outline.into_shape().map(|shape| Collider { surface, shape })
}

impl Builder<'_> {
    /// The colliders of a tile of `size` and `class`: its shapes, or else its whole area if it has
    /// a class. A shape's own class comes before the tile's.
    pub(super) fn tile_colliders(
        &mut self,
        tile: Option<&tiled::TileData>,
        size: Vec2,
        placement: Affine2,
        class: Option<Surface>,
        place: &Place,
    ) -> Vec<Collider> {
        let shapes = tile.and_then(|tile| tile.collision.as_ref()).map(|group| group.object_data());
        let shapes = shapes.unwrap_or_default().iter().filter_map(|shape| {
            let surface = match self.class(&shape.user_type, place) {
                Class::Surface(own) => own,
                _ => class.unwrap_or(Surface::Solid),
            };
            collider(surface, outline::of_object(shape, placement))
        });
        let mut colliders: Vec<_> = shapes.collect();
        if colliders.is_empty() {
            colliders
                .extend(class.and_then(|class| collider(class, outline::of_box(size, placement))));
        }
        colliders
    }
}
