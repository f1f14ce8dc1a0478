//! The grid walk: the cells that a ray enters, in order.

use glam::{IVec2, Vec2};

use crate::dungeon::cell_of;

/// A ray's passing into a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub cell: IVec2,
    /// The step from the cell before.
    pub inward: IVec2,
    /// In lengths of the ray.
    pub depth: f32,
}

/// Never ends.
pub fn walk(from: Vec2, ray: Vec2) -> impl Iterator<Item = Crossing> {
    let mut cell = cell_of(from);
    let step = ray.signum().as_ivec2();
    let spacing = ray.abs().recip().min(Vec2::MAX);
    let mut next =
        ((cell + step.max(IVec2::ZERO)).as_vec2() - from).abs().max(Vec2::splat(1e-9)) * spacing;
    std::iter::repeat_with(move || {
        let (depth, inward) =
            if next.x < next.y { (next.x, step.with_y(0)) } else { (next.y, step.with_x(0)) };
        next += spacing * inward.abs().as_vec2();
        cell += inward;
        Crossing { cell, inward, depth }
    })
}
