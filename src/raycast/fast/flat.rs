//! The floor and the ceiling. A row of pixels is a straight line across one of them.
//!
//! It is drawn in three short passes: which tile each pixel shows, which of its texels, and then
//! that texel in its light. Every such tile has one size, so only the first pass knows of cells.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::{cast, cast_ref, cast_slice, cast_slice_mut};
use glam::{IVec2, Vec2};
use wide::{f32x4, f32x8, i16x8, i32x4, u16x8};

use super::glow::{Glow, ramp};
use super::{Frame, GROUPS, Group, Row, STRETCH};
use crate::raycast::lanes::LANES;
use crate::raycast::shade::{Shader, lit};
use crate::raycast::texture::{Mip, Texel};
use crate::raycast::walk::Walk;

/// Columns that are given a tile at once.
const BATCH: usize = 16;
/// A place within a cell is counted in these parts, so that sixteen bits wrap round by themselves.
const PARTS: f32 = 65536.0;

pub struct Line<'a> {
    shader: &'a Shader<'a>,
    is_ceiling: bool,
    pub depth: f32,
    detail: IVec2,
    /// Under the row's first pixel.
    start: Vec2,
    /// From one pixel to the next.
    step: Vec2,
}

impl<'a> Line<'a> {
    /// Of the row whose rays rise by `slope`.
    #[inline]
    pub fn new(frame: &'a Frame, slope: f32) -> Self {
        let (shader, depth) = (&frame.shader, frame.depth(slope));
        Self {
            shader,
            is_ceiling: slope > 0.0,
            depth,
            detail: shader.flat_detail(depth, slope),
            start: shader.from + frame.group(0).lane(0) * depth,
            step: frame.stride() * depth,
        }
    }

    pub fn draw(&self, stretches: Range<usize>, glow: &Glow, row: &mut Row, pixels: &mut [Group]) {
        let (world, columns) =
            (self.shader.world, stretches.start * STRETCH..stretches.end * STRETCH);
        let from = self.start + self.step * columns.start as f32;
        // The same mip of every tile is as far into its texture as this one is into its own.
        let model = self.shader.texture(world.usual_floor);
        let Mip { start, size } = model.mip(self.detail);
        glow.blend(self.depth, &mut row.knots);
        self.find_tiles(from, columns, start - model.start, row);
        self.find_texels(from, size, &mut row.texels[stretches.clone()]);
        match world.flats() {
            Some(flats) => self.light(stretches, row, pixels, |at| flats[usize::from(at as u16)]),
            None => self.light(stretches, row, pixels, |at| world.atlas.texels[at as usize]),
        }
        for gap in row.gaps.drain(..) {
            cast_slice_mut::<_, [u8; 4]>(pixels)[gap.clone()].fill(cast(row.void));
            cast_slice_mut(&mut row.depths)[gap].fill(f32::INFINITY);
        }
    }

    fn find_tiles(&self, from: Vec2, columns: Range<usize>, mip: u32, row: &mut Row) {
        let tiles: &mut [u32] = &mut cast_slice_mut(&mut row.texels)[columns.start..];
        let (world, part) = (self.shader.world, usize::from(self.is_ceiling));
        let (looks, size) = (&world.flat_looks[part][..], world.dungeon.plan.size);
        // With a pixel's step for its ray, a walk's depths are counts of pixels.
        let (mut walk, mut first, length) = (Walk::new(from, self.step), 0, columns.len());
        while first < length {
            // Past the plan's edge any cell will do, since a wall hides it.
            let cell = walk.cell.y.wrapping_mul(size.x).wrapping_add(walk.cell.x) as usize;
            let end = usize::min(walk.step().depth as u16 as usize + 1, length);
            let Some(&Some(look)) = looks.get(cell) else {
                row.gaps.push(columns.start + first..columns.start + end);
                tiles[first..end].fill(0);
                first = end;
                continue;
            };
            // What runs over is covered by the next cell's.
            let tile = self.shader.texture(look).start + mip;
            while first < end {
                tiles[first..][..BATCH].fill(tile);
                first += BATCH;
            }
            first = end;
        }
    }

    /// Moves each of `texels` on from the start of its tile's mip, which is of `size`.
    fn find_texels(&self, from: Vec2, size: [u16; 2], texels: &mut [[i32x4; GROUPS]]) {
        // Each of these vectors holds the x and y of four pixels.
        let pairs = |pair: Vec2| cast::<_, f32x8>([pair.to_array(); LANES]);
        let parts = |cells: f32x8| {
            i16x8::from_i32x8_truncate((cells * PARTS).fast_round_int()).cast_unsigned()
        };
        let lanes = f32x8::from_array(from_fn(|at| (at / 2) as f32));
        let mut places = parts(pairs(from) + pairs(self.step) * lanes);
        let step = parts(pairs(self.step * LANES as f32));
        let (strides, size): (i16x8, u16x8) = (cast([[size[1], 1]; LANES]), cast([size; LANES]));
        for stretch in texels {
            for group in stretch {
                *group += places.mul_keep_high(size).cast_signed().dot(strides);
                places += step;
            }
        }
    }

    #[inline]
    fn light(
        &self,
        stretches: Range<usize>,
        row: &Row,
        pixels: &mut [Group],
        texel: impl Fn(u32) -> Texel,
    ) {
        let haze = self.shader.fog(f32x4::splat(self.depth)).haze;
        let knots = cast_slice(&row.knots)[stretches.start..].array_windows();
        let pixels = &mut pixels.as_chunks_mut::<GROUPS>().0[stretches.clone()];
        for ((pixels, places), &knots) in pixels.iter_mut().zip(&row.texels[stretches]).zip(knots) {
            let (mut brightness, change) = ramp(knots);
            for (pixels, places) in pixels.iter_mut().zip(places) {
                let places: &[u32; LANES] = cast_ref(places);
                *pixels =
                    cast(lit(from_fn(|lane| texel(places[lane])), brightness).saturating_add(haze));
                brightness = [brightness[0] + change, brightness[1] + change];
            }
        }
    }
}
