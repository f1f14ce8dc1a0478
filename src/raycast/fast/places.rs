//! Where in their cells a row's pixels are, a group at a time.

use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i16x8, i32x4, u16x8};

use super::STRETCH;
use crate::raycast::lanes::LANES;

const HALF: i32 = 1 << 15;

/// An x and a y for each of four pixels, in 65,536ths of a cell, so that they wrap round by
/// themselves. Along a wide row so coarse a step would drift, so each stretch starts afresh from
/// an anchor with twice the bits.
#[derive(Clone, Copy)]
pub struct Places {
    group: u16x8,
    /// From one group to the next.
    step: u16x8,
    /// From a group's first pixel to each of its own.
    offsets: u16x8,
    /// The x and y of the stretch's first pixel, twice over, and their step to the next stretch's.
    anchor: i32x4,
    stride: i32x4,
}

impl Places {
    /// `step` is from one pixel to the next.
    #[inline]
    pub fn new(from: Vec2, step: Vec2) -> Self {
        let [from, step] = [from, step].map(|Vec2 { x, y }| f32x4::from_array([x, y, x, y]));
        // Taking upper halves rounds down, which adding a half to each makes fair.
        let (anchor, pixel) = (fraction(from) + 2 * HALF, fraction(step));
        let first_two = pixel & i32x4::from_array([0, 0, -1, -1]);
        let offsets = upper_halves(first_two, first_two + pixel + pixel);
        let group = (pixel << LANES.ilog2()) + HALF;
        Self {
            group: upper_halves(anchor, anchor) + offsets,
            step: upper_halves(group, group),
            offsets,
            anchor,
            stride: pixel << STRETCH.ilog2(),
        }
    }

    #[inline]
    pub fn next_group(&mut self) -> u16x8 {
        let group = self.group;
        self.group += self.step;
        group
    }

    #[inline]
    pub fn next_stretch(&mut self) {
        self.anchor += self.stride;
        self.group = upper_halves(self.anchor, self.anchor) + self.offsets;
    }
}

/// What is over from whole cells, in 32 bits that wrap round.
#[inline]
fn fraction(cells: f32x4) -> i32x4 {
    let over = cells - cells.fast_round_int().round_float();
    (over * 2_f32.powi(31)).fast_round_int() << 1_u32
}

#[inline]
fn upper_halves(first: i32x4, second: i32x4) -> u16x8 {
    i16x8::from_i32x8_saturate(cast([first >> 16_u32, second >> 16_u32])).cast_unsigned()
}
