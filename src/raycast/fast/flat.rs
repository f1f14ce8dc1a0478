//! The floor and the ceiling. A row of pixels is a straight line across one of them.
//!
//! It is drawn in two passes: which tile each pixel shows, and then which of its texels, in what
//! light. Every such tile has one size, so only the first pass knows of cells.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::{cast, cast_ref, cast_slice, cast_slice_mut};
use glam::Vec2;
use wide::{f32x4, f32x8, i16x8, i32x4, u8x16, u16x8};

use super::glow::{Between, Glow, ramp};
use super::{Frame, GROUPS, Group, Row, STRETCH, Sight};
use crate::raycast::brightness::lit;
use crate::raycast::lanes::LANES;
use crate::raycast::shade::Shader;
use crate::raycast::texture::{Look, Mip, Texel};
use crate::raycast::walk::Walk;

/// Groups that are given a tile at once.
const BATCH: usize = 4;
/// A place within a cell is counted in these parts, so that sixteen bits wrap round by themselves.
const PARTS: f32 = 65536.0;

/// The part of a row in which the floor or the ceiling can be seen.
pub struct Line<'a> {
    shader: &'a Shader<'a>,
    is_ceiling: bool,
    light: Between<'a>,
    haze: u8x16,
    stretches: Range<usize>,
    /// With a pixel's step for its ray, so that its depths are counts of pixels.
    walk: Walk<isize>,
    /// How far into each tile's texture the mip is.
    mip: u32,
    /// Each of these holds an x and a y for four pixels: the mip's size, how far apart its texels
    /// are in the atlas, the first group's places in their cells, and the step to the next group's.
    size: u16x8,
    strides: i16x8,
    places: u16x8,
    step: u16x8,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn new(frame: &'a Frame, glow: &'a Glow, sight: &Sight, stretches: Range<usize>) -> Self {
        let (shader, &Sight { slope, depth, detail, .. }) = (&frame.shader, sight);
        let from = shader.from + frame.ray(stretches.start * STRETCH) * depth;
        let step = frame.stride * depth;
        // The same mip of every tile is as far into its texture as this one is into its own.
        let model = shader.texture(shader.world.usual_floor);
        let Mip { start, size } = model.mip(detail);

        let pairs = |Vec2 { x, y }| f32x8::from_array([x, y, x, y, x, y, x, y]);
        let parts = |cells: f32x8| {
            i16x8::from_i32x8_truncate((cells * PARTS).fast_round_int()).cast_unsigned()
        };
        let lanes = f32x8::from_array(from_fn(|at| (at / 2) as f32));
        Self {
            shader,
            is_ceiling: slope > 0.0,
            light: glow.at(depth),
            haze: shader.fog(f32x4::splat(depth)).haze,
            stretches,
            walk: Walk::new(from, step).by_index(shader.world.dungeon.plan.size.x),
            mip: start - model.start,
            size: cast([size; LANES]),
            strides: cast([[size[1], 1]; LANES]),
            places: parts(pairs(from) + pairs(step) * lanes),
            step: parts(pairs(step) * LANES as f32),
        }
    }

    #[inline]
    pub fn draw(&self, row: &mut Row, pixels: &mut [Group]) {
        let world = self.shader.world;
        self.find_tiles(row.texels.as_flattened_mut(), &mut row.gaps);
        self.light.blend(&mut row.knots);
        match world.flats() {
            Some(flats) => self.light(row, pixels, |at| flats[usize::from(at as u16)]),
            None => self.light(row, pixels, |at| world.atlas.texels[at as usize]),
        }
        while let Some(gap) = row.gaps.pop() {
            cast_slice_mut::<_, [u8; 4]>(pixels)[gap.clone()].fill(cast(row.void));
            cast_slice_mut(&mut row.depths)[gap].fill(f32::INFINITY);
        }
    }

    /// Apart from its caller, so that its loop has all the registers.
    #[inline(never)]
    fn find_tiles(&self, tiles: &mut [i32x4], gaps: &mut Vec<Range<usize>>) {
        let looks = &self.shader.world.flat_looks[usize::from(self.is_ceiling)][..];
        let (left, right) = (self.stretches.start * STRETCH, self.stretches.end * STRETCH);
        let (starts, mut walk, mut first) = (&self.shader.starts[..], self.walk.clone(), left);
        while first < right {
            let end = usize::min(left + walk.whole_lengths() + 1, right);
            // Past the plan's edge any cell will do, since a wall hides it.
            let tile = if let Some(&Some(Look(look))) = looks.get(walk.cell as usize) {
                i32x4::splat((starts[look as usize] + self.mip) as i32)
            } else {
                add_gap(gaps, first..end);
                i32x4::ZERO
            };
            // What runs over is covered by the next cell's.
            cast_slice_mut(tiles)[first..first + LANES].copy_from_slice(tile.as_array());
            let mut group = first / LANES + 1;
            while group * LANES < end {
                tiles[group..group + BATCH].fill(tile);
                group += BATCH;
            }
            walk.step();
            first = end;
        }
    }

    #[inline]
    fn light(&self, row: &mut Row, pixels: &mut [Group], texel: impl Fn(u32) -> Texel) {
        let Self { haze, size, strides, mut places, step, .. } = *self;
        let mut move_into_tile = |group: &mut i32x4| {
            *group += places.mul_keep_high(size).cast_signed().dot(strides);
            places += step;
        };
        let knots = cast_slice(&row.knots)[self.stretches.start..].array_windows();
        let pixels = &mut pixels.as_chunks_mut::<GROUPS>().0[self.stretches.clone()];
        let [now, later @ ..] = &mut row.texels[self.stretches.start..] else { return };
        let mut now = now;
        now.iter_mut().for_each(&mut move_into_tile);
        // The next stretch's texels are found while this one's are being fetched.
        for ((pixels, next), &knots) in pixels.iter_mut().zip(later).zip(knots) {
            let (mut brightness, change) = ramp(knots);
            for group in 0..GROUPS {
                let found: &[u32; LANES] = cast_ref(&now[group]);
                pixels[group] =
                    cast(lit(from_fn(|lane| texel(found[lane])), brightness).saturating_add(haze));
                brightness = [brightness[0] + change, brightness[1] + change];
                move_into_tile(&mut next[group]);
            }
            now = next;
        }
    }
}

#[cold]
#[inline(never)]
fn add_gap(gaps: &mut Vec<Range<usize>>, gap: Range<usize>) {
    match gaps.last_mut() {
        Some(last) if last.end == gap.start => last.end = gap.end,
        _ => gaps.push(gap),
    }
}
