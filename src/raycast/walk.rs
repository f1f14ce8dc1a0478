//! The grid walk: the cells that a ray enters, in order.

use std::hint::select_unpredictable;
use std::ops::AddAssign;

use bytemuck::cast;
use glam::{IVec2, Vec2};
use wide::{f32x4, i32x4};

/// Places and depths are counted in these parts of a cell and of the ray's length, since a walk
/// can choose between whole numbers without a branch.
const PARTS: i32 = 1 << 16;
/// A line that is more lengths away than this is as good as never crossed.
const FURTHEST: f32 = 30_000.0;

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
        let both = |Vec2 { x, y }| f32x4::from_array([x, y, x, y]);
        let (place, ray) = ((both(from) * PARTS as f32).fast_round_int(), both(ray));
        let (is_back, within) = (ray.simd_lt(0.0), (place & (PARTS - 1)).round_float());
        let whole = f32x4::splat(PARTS as f32);
        let ahead = is_back.select(within, whole - within).to_array();
        let parts = f32x4::from_array([ahead[0], ahead[1], PARTS as f32, PARTS as f32]);
        let speed = ray.abs().fast_max(f32x4::splat(1e-9)).fast_min(f32x4::splat(FURTHEST));
        let depths = (parts * (1.0 / speed)).fast_min(whole * FURTHEST);
        let [next_x, next_y, spacing @ ..] = depths.fast_round_int().to_array().map(i64::from);
        let pair = |lanes: i32x4| IVec2::from_slice(lanes.as_array());
        let cell = pair(place >> PARTS.ilog2());
        let heading = pair(cast::<_, i32x4>(is_back) | 1);
        Self {
            cell,
            steps: [heading.with_y(0), heading.with_x(0)],
            next_x,
            lag: next_x - next_y,
            spacing,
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
        (self.exit() as u64 / PARTS as u64) as usize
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
        let (depth, inward) = (self.exit() as f32 / PARTS as f32, self.step());
        Some(Crossing { cell: self.cell, inward, depth })
    }
}
