//! How the pixels of the picture become rays.

use std::array::from_fn;

use bytemuck::cast;
use glam::{Vec2, Vec3Swizzles};
use wide::f32x4;

use super::STRETCH;
use crate::picture::Picture;
use crate::raycast::lanes::{LANES, Points, each};
use crate::raycast::shade::{Pixel, Shader};
use crate::raycast::{Shot, World};

/// How near the eye may come to the floor, the ceiling or the plan's edge.
const MARGIN: f32 = 0.01;

pub struct Frame<'a> {
    pub shader: Shader<'a>,
    pub width: usize,
    pub height: usize,
    /// From one column's ray to the next.
    pub stride: Vec2,
    /// By row, and for one more.
    pub flats: Vec<Flat>,
    /// The unit vector across the plan that the eye faces. A depth is measured along it.
    forward: Vec2,
    /// The column and the row of the pixel whose middle is straight ahead, on the horizon.
    ahead: Vec2,
}

/// How a row's rays meet the floor or the ceiling.
#[derive(Clone, Copy)]
pub struct Flat {
    pub is_ceiling: bool,
    pub depth: f32,
    pub detail: i32,
    pub haze: Pixel,
}

impl<'a> Frame<'a> {
    pub fn new(world: &'a World, shot: &Shot, picture: &Picture) -> Self {
        let (width, height) = picture.dimensions();
        let mut shader = Shader::new(world, shot, width);
        let inside = world.dungeon.plan.size.as_vec2() - 1.0 - MARGIN;
        shader.from = shader.from.clamp(Vec2::splat(1.0 + MARGIN), inside);
        shader.height = shader.height.clamp(MARGIN, world.height - MARGIN);
        let (forward, run) = shot.eye.forward().xz().normalize_and_length();
        let shear = shot.eye.forward().y / run.max(MARGIN) / shader.pixel;
        let mut frame = Self {
            flats: Vec::new(),
            width: width as usize,
            height: height as usize,
            stride: forward.perp() * shader.pixel,
            forward,
            ahead: Vec2::new(width as f32 / 2.0, height as f32 / 2.0 + shear) - 0.5,
            shader,
        };
        frame.flats.reserve(frame.height + LANES);
        for y in (0..=frame.height).step_by(LANES) {
            frame.flats.extend(frame.flats_from(y));
        }
        frame
    }

    /// How many cover a row.
    #[inline]
    pub fn groups(&self) -> usize {
        self.width.div_ceil(LANES)
    }

    #[inline]
    pub fn stretches(&self) -> usize {
        self.width.div_ceil(STRETCH)
    }

    #[inline]
    pub fn rays(&self, columns: f32x4) -> Points {
        Points::splat(self.forward) + Points::splat(self.stride) * (columns - self.ahead.x)
    }

    #[inline]
    pub fn ray(&self, column: usize) -> Vec2 {
        self.forward + self.stride * (float(column) - self.ahead.x)
    }

    /// The rays of a group's columns.
    #[inline]
    pub fn group(&self, group: usize) -> Points {
        self.rays(each(float) + float(group * LANES))
    }

    /// `point` as the eye sees it: x is its depth, and y is how far to the right it is.
    #[inline]
    pub fn seen(&self, point: Vec2) -> Vec2 {
        self.forward.with_y(-self.forward.y).rotate(point - self.shader.from)
    }

    /// The column whose ray meets a point that is [seen](Self::seen) in front of the eye.
    #[inline]
    pub fn column(&self, seen: Vec2) -> f32 {
        self.ahead.x + seen.y / (seen.x * self.shader.pixel)
    }

    /// How steeply the rays of row `y` rise.
    #[inline]
    pub fn slope(&self, y: usize) -> f32 {
        (self.ahead.y - float(y)) * self.shader.pixel
    }

    /// The rows whose rays have these slopes.
    #[inline]
    pub fn rows(&self, slopes: f32x4) -> f32x4 {
        self.ahead.y - slopes * self.shader.pixel.recip()
    }

    fn flats_from(&self, y: usize) -> [Flat; LANES] {
        let (shader, slopes) = (&self.shader, self.slope(y) - each(float) * self.shader.pixel);
        let [floor, ceiling] =
            [0.0, shader.world.height].map(|it| f32x4::splat(it - shader.height));
        let depths = (slopes.simd_gt(0.0).select(ceiling, floor) / slopes).abs();
        let hazes: [Pixel; LANES] = cast(shader.fog(depths).haze);
        let details = shader.flat_details(depths, slopes);
        from_fn(|lane| Flat {
            is_ceiling: slopes.as_array()[lane] > 0.0,
            depth: depths.as_array()[lane],
            detail: details[lane],
            haze: hazes[lane],
        })
    }
}

/// By way of `i32`, which takes one instruction.
#[inline]
fn float(number: usize) -> f32 {
    number as i32 as f32
}
