//! The floor and the ceiling. A row of pixels is a straight line across one of them.
//!
//! It is drawn in two passes: one marks where each cell begins, and the other finds each pixel's
//! texel and lights it. Every such tile has one size, so only the first pass knows of cells.

use std::ops::Range;

use bytemuck::{cast, cast_ref};
use wide::{f32x4, i16x8, i32x4, u16x8};

use super::frame::Flat;
use super::glow::{Between, Glow};
use super::marks::Marks;
use super::places::Places;
use super::{Frame, GROUPS, Group, STRETCH};
use crate::raycast::brightness::lit;
use crate::raycast::lanes::LANES;
use crate::raycast::texture::{Look, Mip, Spread};
use crate::raycast::walk::Walk;
use crate::raycast::world::GAP;

/// The part of a row in which the floor or the ceiling can be seen.
pub struct Line<'a> {
    flat: Flat,
    light: Between<'a>,
    stretches: Range<usize>,
    /// With a pixel's step for its ray.
    walk: Walk<isize>,
    /// Within each tile's texture.
    mip: Mip,
    places: Places,
}

/// Room to work in, which each row takes over from the last.
pub struct Scratch {
    marks: Marks,
    /// For a stretch and the two after it: each pixel's mark, moved on to its texel.
    found: [[i32x4; GROUPS]; 3],
    /// By column, in a dungeon with many tiles: where the one that is marked there starts.
    tiles: Vec<u32>,
    /// Whether any row has had a cell with no floor or no ceiling.
    pub met_gap: bool,
}

impl Scratch {
    pub fn new(frame: &Frame) -> Self {
        // Two to spare, since texels are found that far ahead.
        Self {
            marks: Marks::new(frame.stretches() + 2),
            found: Default::default(),
            tiles: Vec::new(),
            met_gap: false,
        }
    }
}

impl<'a> Line<'a> {
    #[inline]
    pub fn new(frame: &Frame, glow: &'a Glow, flat: Flat, stretches: Range<usize>) -> Self {
        let from = frame.shader.from + frame.ray(stretches.start * STRETCH) * flat.depth;
        let step = frame.stride * flat.depth;
        Self {
            flat,
            light: glow.at(flat.depth),
            stretches,
            walk: Walk::new(from, step).by_index(frame.shader.world.dungeon.plan.size.x),
            // The gap is first in the atlas, so its mips start where each tile's do in its own.
            mip: frame.shader.texture(GAP).mip(flat.detail, flat.detail),
            places: Places::new(from, step),
        }
    }

    #[inline]
    pub fn draw(&self, frame: &Frame, scratch: &mut Scratch, pixels: &mut [Group]) {
        let (world, starts) = (frame.shader.world, &frame.shader.starts[..]);
        let Scratch { marks, found, tiles, met_gap } = scratch;
        let looks = &world.flat_looks[usize::from(self.flat.is_ceiling)];
        let columns = self.stretches.start * STRETCH..self.stretches.end * STRETCH;
        let mut start = move |look: Look| {
            if look == GAP {
                *met_gap = true;
            }
            starts[look.0 as usize]
        };
        if world.atlas.has_few_flats() {
            marks.write(columns, self.walk.clone(), looks, move |_, look| start(look));
            let texels = world.atlas.flat_window(self.mip.start);
            self.light(marks, found, pixels, |mark| texels[usize::from(mark as u16)]);
        } else {
            // Half a mark cannot say where a tile is, so that is kept beside it.
            tiles.resize(tiles.len().max(columns.end + 1), 0);
            marks.write(columns, self.walk.clone(), looks, |column, look| {
                tiles[column] = start(look) + self.mip.start;
                0
            });
            self.light(marks, found, pixels, |mark| {
                world.atlas.flat_window(tiles[marks.column(mark)])[usize::from(mark as u16)]
            });
        }
    }

    #[inline]
    fn light(
        &self,
        marks: &Marks,
        [now, soon, later]: &mut [[i32x4; GROUPS]; 3],
        pixels: &mut [Group],
        texel: impl Fn(u32) -> Spread,
    ) {
        let Self { flat, mip: Mip { size, .. }, mut places, .. } = *self;
        let (size, strides): (u16x8, i16x8) = (cast([size; LANES]), cast([[size[1], 1]; LANES]));
        let (mut tiles, haze) = (f32x4::ZERO, cast([flat.haze; LANES]));
        let mut find = |marks: f32x4, places: u16x8| {
            tiles = tiles.fast_max(marks);
            let within = places.mul_keep_high(size).cast_signed().dot(strides);
            cast::<_, i32x4>(tiles) + within
        };
        let pixels = &mut pixels.as_chunks_mut::<GROUPS>().0[self.stretches.clone()];
        let first = self.stretches.start;
        let Some((lead, marks)) = marks.stretches[first..].split_first_chunk::<2>() else { return };
        for (found, marks) in [&mut *now, &mut *soon].into_iter().zip(lead) {
            for group in 0..GROUPS {
                found[group] = find(marks[group], places.next_group());
            }
            places.next_stretch();
        }
        // A later stretch's texels are found while this one's are being fetched.
        let (mut now, mut soon, mut later) = (now, soon, later);
        let stretches = pixels.iter_mut().zip(marks).zip(self.light.ramps(first));
        for ((pixels, marks), (mut light, change)) in stretches {
            for group in 0..GROUPS {
                let found: &[u32; LANES] = cast_ref(&now[group]);
                let lit = lit(|lane| texel(found[lane]), [light; 2]);
                pixels[group] = cast(lit.saturating_add(haze));
                light += change;
                later[group] = find(marks[group], places.next_group());
            }
            places.next_stretch();
            (now, soon, later) = (soon, later, now);
        }
    }
}
