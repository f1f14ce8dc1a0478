//! The renderer of play. It keeps uprights upright: pitch slides the horizon, and roll is left to
//! whoever shows the picture.
//!
//! So a column of pixels meets each card at one depth, and a row meets the floor at one depth.
//! Each column's walls and cards are looked up once. The picture is then drawn a row at a time,
//! several pixels to an instruction, with one row of depths to settle what is in front.

mod flat;
mod strip;

use bytemuck::{cast_slice, cast_slice_mut};
use glam::{Vec2, Vec3Swizzles};
use rayon::prelude::*;
use wide::{f32x4, u32x4};

use super::shade::{Pixel, Shader};
use super::{Shot, World};
use crate::picture::Picture;
use strip::{LANES, Strip};

/// Fewer pixels than this are drawn sooner than another thread wakes.
const BAND_PIXELS: usize = 1 << 16;
/// How near the eye may come to the floor, the ceiling or the plan's edge.
const MARGIN: f32 = 0.01;

/// Fills `picture`, at the size that it has.
pub fn draw(world: &World, shot: &Shot, picture: &mut Picture) {
    let frame = Frame::new(world, shot, picture);
    let walls = Strip::walls(&frame);
    let cards = shot.cards.iter().filter_map(|card| Strip::card(&frame, card, &walls));
    let others: Vec<_> = cards.chain(Strip::sky(&frame)).collect();

    let band_rows = BAND_PIXELS.div_ceil(frame.width);
    let bands = picture.par_chunks_mut(4 * frame.width * band_rows);
    bands.enumerate().for_each(|(number, band)| {
        let mut row = Row::new(frame.width);
        for (y, bytes) in (number * band_rows..).zip(band.chunks_mut(4 * frame.width)) {
            let slope = (frame.horizon - y as f32 - 0.5) * frame.shader.pixel;
            row.void = frame.shader.void(slope);
            flat::draw(&frame, slope, &walls, &mut row);
            walls.draw(slope, &mut row);
            others.iter().for_each(|strip| strip.draw(slope, &mut row));
            bytes.copy_from_slice(&cast_slice(&row.pixels)[..bytes.len()]);
        }
    });
}

/// How the pixels of the picture become rays.
struct Frame<'a> {
    shader: Shader<'a>,
    width: usize,
    /// The unit vector across the plan that the eye faces. A depth is measured along it.
    forward: Vec2,
    /// Rows from the top of the picture.
    horizon: f32,
}

impl<'a> Frame<'a> {
    fn new(world: &'a World, shot: &Shot, picture: &Picture) -> Self {
        let mut shader = Shader::new(world, shot, picture.width());
        let inside = world.dungeon.plan.size.as_vec2() - 1.0 - MARGIN;
        shader.from = shader.from.clamp(Vec2::splat(1.0 + MARGIN), inside);
        shader.height = shader.height.clamp(MARGIN, world.height - MARGIN);
        let (forward, run) = shot.eye.forward().xz().normalize_and_length();
        let horizon =
            picture.height() as f32 / 2.0 + shot.eye.forward().y / run.max(MARGIN) / shader.pixel;
        Self { shader, width: picture.width().max(1) as usize, forward, horizon }
    }

    /// From one column's ray to the next.
    #[inline]
    fn stride(&self) -> Vec2 {
        self.forward.perp() * self.shader.pixel
    }

    #[inline]
    fn ray(&self, column: usize) -> Vec2 {
        self.forward + self.stride() * (column as f32 + 0.5 - self.width as f32 / 2.0)
    }

    /// How many groups of [`LANES`] columns cover the picture.
    fn groups(&self) -> usize {
        self.width.div_ceil(LANES)
    }
}

/// The row that is being drawn, in groups of [`LANES`] columns.
struct Row {
    /// With some to spare, so that the last batch of a span need not be cut short.
    pixels: Vec<u32x4>,
    /// Of what each pixel shows so far.
    depths: Vec<f32x4>,
    /// What shows where there is nothing.
    void: Pixel,
}

impl Row {
    fn new(width: usize) -> Self {
        let groups = width.div_ceil(LANES);
        Self {
            pixels: vec![u32x4::ZERO; groups + flat::BATCH / LANES],
            depths: vec![f32x4::ZERO; groups],
            void: 0,
        }
    }

    fn by_column(&mut self) -> (&mut [u32], &mut [f32]) {
        (cast_slice_mut(&mut self.pixels), cast_slice_mut(&mut self.depths))
    }
}
