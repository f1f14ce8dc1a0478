//! The renderer of play. It keeps uprights upright: pitch slides the horizon, and roll is left to
//! whoever shows the picture.
//!
//! So a row of pixels meets the floor at one depth, and a column meets each card at one depth, and
//! along such a line the texels go by at a steady rate. A band of the picture is drawn in two
//! passes: the floor and ceiling by rows, and then all that is upright by columns.

mod column;
mod faces;
mod flat;
mod frame;
mod glow;
mod marks;
mod places;
mod strips;

use std::ops::Range;

use rayon::prelude::*;

use super::lanes::LANES;
use super::{Shot, World};
use crate::picture::Picture;
use column::Column;
use flat::{Line, Scratch};
use frame::Frame;
use glow::Glow;
use strips::Strips;

/// The bytes of four pixels side by side.
type Group = [u8; 4 * LANES];

/// The columns, and the groups, in a stretch. A row is always drawn in whole stretches.
const STRETCH: usize = 16;
const GROUPS: usize = STRETCH / LANES;
/// The most in a band, which is one thread's share. Each band takes up every column anew.
const BAND_PIXELS: usize = 1 << 18;
/// Down more rows than this, the rounding of a column's step would show.
const BAND_ROWS: usize = 256;

/// Fills `picture`, at the size that it has.
pub fn draw(world: &World, shot: &Shot, picture: &mut Picture) {
    if picture.is_empty() {
        return;
    }
    let frame = Frame::new(world, shot, picture);
    let strips = Strips::new(&frame, &shot.cards);
    let nearest = frame.flats[0].depth.min(frame.flats[frame.height].depth);
    let glow = Glow::new(&frame, nearest, strips.furthest_wall());

    let bands = frame.height.div_ceil(BAND_PIXELS.div_ceil(frame.width).min(BAND_ROWS));
    let (stride, rows) = (4 * frame.width, frame.height.div_ceil(bands));
    picture.par_chunks_mut(stride * rows).enumerate().for_each(|(number, bytes)| {
        let rows = number * rows..number * rows + bytes.len() / stride;
        let mut band = Band { bytes, stride, rows };
        let has_gaps = band.draw_flats(&frame, &glow, &strips);
        band.draw_uprights(&frame, &strips, has_gaps);
    });
}

/// Some whole rows of the picture.
struct Band<'a> {
    bytes: &'a mut [u8],
    /// Bytes in a row.
    stride: usize,
    rows: Range<usize>,
}

impl Band<'_> {
    /// Whether it left any pixel clear.
    fn draw_flats(&mut self, frame: &Frame, glow: &Glow, strips: &Strips) -> bool {
        // A pass of their own lets the processor work on several rows' divisions together.
        let mut lines = Vec::with_capacity(self.rows.len());
        for y in self.rows.clone() {
            let flat = frame.flats[y];
            if let Some(stretches) = strips.open_part(flat.depth) {
                lines.push((y, Line::new(frame, glow, flat, stretches)));
            }
        }
        let (mut scratch, groups) = (Scratch::new(frame), frame.stretches() * GROUPS);
        for (y, line) in &lines {
            let bytes = &mut self.bytes[(y - self.rows.start) * self.stride..];
            // What runs over is covered by the next row, if there is one.
            if let Some(pixels) = bytes.as_chunks_mut().0.get_mut(..groups) {
                line.draw(frame, &mut scratch, pixels);
            } else {
                let mut spare = vec![[0; _]; groups];
                line.draw(frame, &mut scratch, &mut spare);
                bytes[..self.stride].copy_from_slice(&spare.as_flattened()[..self.stride]);
            }
        }
        scratch.met_gap
    }

    fn draw_uprights(&mut self, frame: &Frame, strips: &Strips, has_gaps: bool) {
        let mut depths = Vec::new();
        let mut draw = |bytes: &mut [u8], stride, stack| {
            Column { frame, bytes, stride, rows: self.rows.clone() }.draw(
                stack,
                has_gaps,
                &mut depths,
            )
        };
        for (at, stack) in (0..).step_by(size_of::<Group>()).zip(strips.stacks()) {
            let left = self.stride - at;
            if left >= size_of::<Group>() {
                draw(&mut self.bytes[at..], self.stride, stack);
                continue;
            }
            // The picture ends within this group, which is drawn apart.
            let mut spare: Vec<Group> = vec![[0; _]; self.rows.len()];
            let rows = self.bytes.chunks_mut(self.stride).map(|row| &mut row[at..]);
            let mut ends: Vec<_> = rows.collect();
            spare.iter_mut().zip(&ends).for_each(|(it, end)| it[..left].copy_from_slice(end));
            draw(spare.as_flattened_mut(), size_of::<Group>(), stack);
            spare.iter().zip(&mut ends).for_each(|(it, end)| end.copy_from_slice(&it[..left]));
        }
    }
}
