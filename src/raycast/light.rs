//! The light that never moves, on a grid over the whole plan.

use bytemuck::cast;
use glam::{IVec2, Vec2, Vec3A};
use wide::f32x4;

use super::brightness::{Brightness, Shares, Tint};
use super::lanes::{LANES, Points};
use crate::picture::Colour;

/// Samples along the side of a cell. They lie on its edges too, so none is shared through a wall.
pub const SAMPLES: i32 = 4;

pub struct Lightmap {
    /// In samples.
    width: u32,
    /// Just short of the last sample, so that there is always one more to blend with.
    last: Vec2,
    /// Row by row.
    samples: Vec<Tint>,
}

impl Lightmap {
    /// `samples` go row by row, over a grid of `size`.
    pub fn new(size: IVec2, samples: Vec<Tint>) -> Self {
        Self { width: size.x as u32, last: size.as_vec2() - 1.01, samples }
    }

    /// Each blended from the four samples around it.
    #[inline(always)]
    pub fn at(&self, points: Points) -> Brightness {
        let split = |along: f32x4, last: f32| {
            let place = (along * SAMPLES as f32).fast_max(f32x4::ZERO).fast_min(f32x4::splat(last));
            let sample = place.fast_trunc_int();
            (cast::<_, [u32; LANES]>(sample), Shares::new(place - sample.round_float()))
        };
        let ((x, across), (y, down)) = (split(points.x, self.last.x), split(points.y, self.last.y));
        let width = self.width as usize;
        let near = |lane: usize| {
            let first = (y[lane] * self.width + x[lane]) as usize;
            &self.samples[first..first + width + 2]
        };
        let [a, b, c, d] = [near(0), near(1), near(2), near(3)];
        let corner = |at: usize| cast([a[at], b[at], c[at], d[at]]);
        down.blend(
            across.blend(corner(0), corner(1)),
            across.blend(corner(width), corner(width + 1)),
        )
    }
}

/// From 1 at a light to 0 at `radius` from it.
#[inline]
pub fn falloff(distance_squared: f32x4, radius: f32) -> f32x4 {
    let left = (1.0 - distance_squared * radius.powi(-2)).fast_max(f32x4::ZERO);
    left * left * left
}

/// Red, green and blue, from 0 to 1.
pub fn shares(colour: Colour) -> Vec3A {
    Vec3A::from_slice(&colour.0.map(f32::from)) / 255.0
}
