//! Which tile each pixel of a row of floor or ceiling shows, with one write for each cell.
//!
//! A mark on the first four pixels of a cell has its tile's place in its lower half. In its upper
//! half is a rank, greater than any before. So in each lane the greatest mark so far is that of the
//! pixel's own cell, and neither the rest of the cell nor what an old row left needs any writing.

use std::ops::Range;

use bytemuck::cast_slice_mut;
use wide::f32x4;

use super::{GROUPS, STRETCH};
use crate::raycast::lanes::LANES;
use crate::raycast::texture::Look;
use crate::raycast::walk::Walk;

/// The upper halves of the floats that are positive and finite, and so in the order of their bits.
const RANKS: Range<u32> = 0x0080..0x7f80;

pub struct Marks {
    /// As floats, since the plainest x86-64 can find the greater of those in one instruction.
    pub stretches: Vec<[f32x4; GROUPS]>,
    /// Of this row's first column.
    rank: u32,
}

impl Marks {
    pub fn new(stretches: usize) -> Self {
        Self { stretches: vec![[f32x4::ZERO; _]; stretches], rank: RANKS.start }
    }

    /// Marks a new row's `columns`, over which the depths of `walk` count pixels. `place` makes
    /// the lower half of a mark from its column and its cell's look.
    // Apart from its caller, so that its loop has all the registers.
    #[inline(never)]
    pub fn write(
        &mut self,
        columns: Range<usize>,
        mut walk: Walk<isize>,
        looks: &[Look],
        mut place: impl FnMut(usize, Look) -> u32,
    ) {
        let width = (self.stretches.len() * STRETCH) as u32;
        self.rank += width;
        if self.rank + width >= RANKS.end {
            *self = Self::new(self.stretches.len());
        }
        let Some(last) = looks.len().checked_sub(1) else { return };
        let (rank, mut column) = (self.rank, columns.start);
        let marks: &mut [u32] = &mut cast_slice_mut(&mut self.stretches)[..columns.end + LANES];
        while let Some(four) = marks.get_mut(column..column + LANES) {
            // Past the plan's edge any cell will do, since a wall hides it.
            let look = looks[last.min(walk.cell as usize)];
            four.fill((rank + column as u32) << 16 | place(column, look));
            column = columns.start + walk.whole_lengths() + 1;
            walk.step();
        }
    }

    /// The column at which `mark` was written.
    #[inline]
    pub fn column(&self, mark: u32) -> usize {
        ((mark >> 16) - self.rank) as usize
    }
}
