//! Four of something, side by side, so that one instruction does the work for all of them.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i32x4};

pub const LANES: usize = 4;

#[inline]
pub fn each(number: impl FnMut(usize) -> f32) -> f32x4 {
    f32x4::from_array(from_fn(number))
}

/// The lanes of which something is true.
#[inline]
pub fn mask(is_true: impl Fn(usize) -> bool) -> f32x4 {
    each(|lane| is_true(lane).into()).simd_gt(0.0)
}

/// Points or directions on the plan.
#[derive(Clone, Copy)]
pub struct Points {
    pub x: f32x4,
    pub y: f32x4,
}

impl Points {
    #[inline]
    pub fn each(point: impl Fn(usize) -> Vec2) -> Self {
        Self { x: each(|lane| point(lane).x), y: each(|lane| point(lane).y) }
    }

    #[inline]
    pub fn splat(point: Vec2) -> Self {
        Self::each(|_| point)
    }

    #[inline]
    pub fn lane(self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    /// The columns and the rows of the cells that they are in, and their places within those.
    #[inline]
    pub fn in_cells(self) -> ([i32x4; 2], Self) {
        let [x, y] = [self.x, self.y].map(|at| {
            let toward_zero = at.fast_trunc_int();
            toward_zero + cast::<_, i32x4>(at.simd_lt(toward_zero.round_float()))
        });
        ([x, y], self - Self { x: x.round_float(), y: y.round_float() })
    }

    #[inline]
    pub fn perp_dot(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn length_squared(self) -> f32x4 {
        self.x * self.x + self.y * self.y
    }
}

impl Add for Points {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Points {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32x4) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
