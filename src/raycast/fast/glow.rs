//! The light on the floor and ceiling in one frame, on a coarse grid over the view.
//!
//! Light changes slowly, and looking it up costs as much as twenty pixels do. So it is looked up
//! at a knot between each two stretches, at some depths, and blended between.

use bytemuck::cast;
use wide::{f32x4, i16x8, u16x8};

use super::{Frame, STRETCH};
use crate::raycast::brightness::{Brightness, Shares, Tint};
use crate::raycast::lanes::{LANES, Points, each};

/// The bits of a float below those that number its slice. So there are eight slices to each
/// doubling of depth, evenly spaced, and these bits say how far it is from one to the next.
const BETWEEN_SLICES: u32 = 20;

pub struct Glow {
    /// The bits of two depths, which are in the same order as the depths.
    nearest: u32,
    furthest: u32,
    fours_a_slice: usize,
    /// Slice by slice, with a knot in each lane. The fog is in them.
    knots: Vec<Brightness>,
}

impl Glow {
    pub fn new(frame: &Frame, nearest: f32, furthest: f32) -> Self {
        let furthest = furthest.min(frame.shader.world.fog_distance);
        let (nearest, fours) = (nearest.min(furthest).to_bits(), frame.fours_of_knots());
        let rays: Vec<_> = (0..fours)
            .map(|four| frame.rays(each(|lane| ((four * LANES + lane) * STRETCH) as f32)))
            .collect();
        let furthest = furthest.to_bits().max(nearest);
        let slices = slice_of(nearest)..slice_of(furthest) + 2;
        let mut knots = vec![Brightness::default(); slices.len() * fours];
        for (slice, knots) in slices.zip(knots.chunks_exact_mut(fours)) {
            let depth = f32x4::splat(f32::from_bits(slice << BETWEEN_SLICES));
            let (from, clear) =
                (Points::splat(frame.shader.from), Shares::new(frame.shader.fog(depth).clear));
            for (knots, &rays) in knots.iter_mut().zip(&rays) {
                *knots = clear.of(frame.shader.lights(from + rays * depth));
            }
        }
        Self { nearest, furthest, fours_a_slice: fours, knots }
    }

    #[inline]
    pub fn at(&self, depth: f32) -> Between<'_> {
        let depth = depth.to_bits().max(self.nearest).min(self.furthest);
        let first = (slice_of(depth) - slice_of(self.nearest)) as usize * self.fours_a_slice;
        let share = Shares::splat((depth >> (BETWEEN_SLICES - 16)) as u16);
        Between { slices: &self.knots[first..], share }
    }
}

/// The light at a depth that is `share` of the way from the first of `slices` to the second.
pub struct Between<'a> {
    slices: &'a [Brightness],
    share: Shares,
}

impl Between<'_> {
    /// Makes `knots`, which are as many as a slice has, those of the row at this depth.
    #[inline]
    pub fn blend(&self, knots: &mut [Brightness]) {
        let (near, far) = self.slices.split_at(knots.len());
        for (knots, (&near, &far)) in knots.iter_mut().zip(near.iter().zip(far)) {
            *knots = self.share.blend(near, far);
        }
    }
}

/// The brightness of the first group between two knots, and what to add for each after it.
#[inline]
pub fn ramp([left, right]: [Tint; 2]) -> (Brightness, u16x8) {
    let (left, right): (i16x8, i16x8) = (cast([left; 2]), cast([right; 2]));
    let change = (right - left + (STRETCH / 2) as i16) >> STRETCH.ilog2();
    let first = left + (change & cast::<_, i16x8>([0, u64::MAX]));
    (cast([first, first + (change << 1)]), cast(change << 2))
}

#[inline]
fn slice_of(depth: u32) -> u32 {
    depth >> BETWEEN_SLICES
}
