//! The grid walk: the cells that a ray enters, in order.

use std::hint::select_unpredictable;
use std::ops::AddAssign;

use glam::{IVec2, Vec2};

use crate::dungeon::cell_of;

/// A walk counts depth in whole numbers, which it can choose between without a branch.
const LENGTH: i64 = 1 << 24;

/// A ray's passing into a cell.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub cell: IVec2,
    /// The step from the cell before.
    pub inward: IVec2,
    /// In lengths of the ray.
    pub depth: f32,
}

/// It never ends. It names a cell by its column and row, or else by its index in the plan.
#[derive(Clone)]
pub struct Walk<Cell = IVec2> {
    /// The one that it is in.
    pub cell: Cell,
    /// To the next cell along x, and along y.
    steps: [Cell; 2],
    /// The depth at which it next crosses a line of x, and how much deeper that is than one of y.
    next_x: i64,
    lag: i64,
    /// The depths from one line of x to the next, and of y.
    spacing: [i64; 2],
}

impl Walk {
    #[inline]
    pub fn new(from: Vec2, ray: Vec2) -> Self {
        let (cell, is_back) = (cell_of(from), ray.cmplt(Vec2::ZERO));
        let within = from - cell.as_vec2();
        let spacing = LENGTH as f32 / ray.abs().max(Vec2::splat(1e-9)).min(Vec2::splat(1e6));
        let next = (Vec2::select(is_back, within, 1.0 - within) * spacing).as_i64vec2();
        let heading = IVec2::select(is_back, IVec2::NEG_ONE, IVec2::ONE);
        Self {
            cell,
            steps: [heading.with_y(0), heading.with_x(0)],
            next_x: next.x,
            lag: next.x.wrapping_sub(next.y),
            spacing: spacing.as_i64vec2().to_array(),
        }
    }

    /// The same walk over a plan of `width`, and a quicker one. Past the plan's edge it is lost.
    #[inline]
    pub fn by_index(self, width: i32) -> Walk<isize> {
        let Self { cell, steps, next_x, lag, spacing } = self;
        let index = |cell: IVec2| cell.y as isize * width as isize + cell.x as isize;
        Walk { cell: index(cell), steps: steps.map(index), next_x, lag, spacing }
    }
}

impl<Cell: Copy + AddAssign> Walk<Cell> {
    /// The depth at which it leaves its cell.
    #[inline]
    fn exit(&self) -> i64 {
        self.next_x.wrapping_sub(self.lag.max(0))
    }

    /// How many whole lengths of the ray it goes before it leaves its cell.
    #[inline]
    pub fn whole_lengths(&self) -> usize {
        (self.exit() as u64 / LENGTH as u64) as usize
    }

    /// Goes into the next cell, and gives the step that it took.
    #[inline]
    pub fn step(&mut self) -> Cell {
        let (is_x, [x, y]) = (self.lag < 0, self.spacing);
        let inward = select_unpredictable(is_x, self.steps[0], self.steps[1]);
        self.next_x = self.next_x.wrapping_add(select_unpredictable(is_x, x, 0));
        self.lag = self.lag.wrapping_add(select_unpredictable(is_x, x, -y));
        self.cell += inward;
        inward
    }
}

impl Iterator for Walk {
    type Item = Crossing;

    #[inline]
    fn next(&mut self) -> Option<Crossing> {
        let (depth, inward) = (self.exit() as f32 / LENGTH as f32, self.step());
        Some(Crossing { cell: self.cell, inward, depth })
    }
}
