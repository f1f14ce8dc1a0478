//! The grid walk: the cells that a ray enters, in order.

use std::mem::replace;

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

impl Crossing {
    /// Whether both enter one cell by one side.
    pub fn is_same_side(self, other: Self) -> bool {
        (self.cell, self.inward) == (other.cell, other.inward)
    }
}

/// It never ends.
pub struct Walk {
    /// The one that it is in.
    pub cell: IVec2,
    /// 1 or -1 on each axis.
    heading: IVec2,
    /// The depths at which it next crosses a line of each axis, and from one such line to the next.
    next: Vec2,
    spacing: Vec2,
}

impl Walk {
    #[inline]
    pub fn new(from: Vec2, ray: Vec2) -> Self {
        let (cell, is_back) = (cell_of(from), ray.cmplt(Vec2::ZERO));
        let (within, spacing) = (from - cell.as_vec2(), ray.abs().max(Vec2::splat(1e-20)).recip());
        let heading = IVec2::select(is_back, IVec2::NEG_ONE, IVec2::ONE);
        Self { cell, heading, next: Vec2::select(is_back, within, 1.0 - within) * spacing, spacing }
    }

    #[inline]
    pub fn step(&mut self) -> Crossing {
        let (inward, depth) = if self.next.x < self.next.y {
            let after = self.next.x + self.spacing.x;
            (self.heading.with_y(0), replace(&mut self.next.x, after))
        } else {
            let after = self.next.y + self.spacing.y;
            (self.heading.with_x(0), replace(&mut self.next.y, after))
        };
        self.cell = self.cell.wrapping_add(inward);
        Crossing { cell: self.cell, inward, depth }
    }
}

impl Iterator for Walk {
    type Item = Crossing;

    #[inline]
    fn next(&mut self) -> Option<Crossing> {
        Some(self.step())
    }
}
