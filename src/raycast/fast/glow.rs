//! The light on the floor and ceiling in one frame, on a coarse grid over the view.
//!
//! Light changes slowly, and looking it up costs as much as twenty pixels do. So it is looked up
//! at a knot between each two stretches, at some depths, and blended between.

use bytemuck::cast;
use wide::{f32x4, i16x8, u16x8};

use super::{Frame, GROUPS, STRETCH};
use crate::raycast::lanes::{LANES, Points, each};
use crate::raycast::shade::{Brightness, brightness};

/// The bits of a float below those that number its slice. So there are eight slices to each
/// doubling of depth, evenly spaced, and these bits say how far it is from one to the next.
const BETWEEN_SLICES: u32 = 20;

pub struct Glow {
    nearest: f32,
    furthest: f32,
    fours_a_slice: usize,
    /// Slice by slice, with a knot in each lane. The fog is in them.
    knots: Vec<Brightness>,
}

impl Glow {
    pub fn new(frame: &Frame, nearest: f32, furthest: f32) -> Self {
        let furthest = furthest.min(frame.shader.world.fog_distance);
        let (nearest, fours) =
            (nearest.min(furthest), (frame.groups() / GROUPS + 1).div_ceil(LANES));
        let rays: Vec<_> = (0..fours)
            .map(|four| frame.rays(each(|lane| ((four * LANES + lane) * STRETCH) as f32)))
            .collect();
        let mut knots = Vec::new();
        for slice in slice_of(nearest)..=slice_of(furthest) + 1 {
            let depth = f32x4::splat(f32::from_bits(slice << BETWEEN_SLICES));
            let (from, clear) = (Points::splat(frame.shader.from), frame.shader.fog(depth).clear);
            knots.extend(
                rays.iter()
                    .map(|&rays| brightness(frame.shader.lights(from + rays * depth), clear)),
            );
        }
        Self { nearest, furthest, fours_a_slice: fours, knots }
    }

    /// Makes `knots` those of the row that is at `depth`.
    pub fn blend(&self, depth: f32, knots: &mut Vec<Brightness>) {
        let depth = depth.max(self.nearest).min(self.furthest);
        let first = (slice_of(depth) - slice_of(self.nearest)) as usize * self.fours_a_slice;
        let (near, far) = self.knots[first..].split_at(self.fours_a_slice);
        let share = u16x8::splat((depth.to_bits() >> (BETWEEN_SLICES - 16)) as u16);
        let part = |knots: i16x8| knots.cast_unsigned().mul_keep_high(share).cast_signed();
        let blend = |near: i16x8, far: i16x8| near - part(near) + part(far);
        knots.clear();
        knots.extend(
            near.iter()
                .zip(far)
                .map(|(near, far)| [blend(near[0], far[0]), blend(near[1], far[1])]),
        );
    }
}

/// The brightness of the first group between two knots, and what to add for each after it.
#[inline]
pub fn ramp([left, right]: [u64; 2]) -> (Brightness, i16x8) {
    let (left, right): (i16x8, i16x8) = (cast([left; 2]), cast([right; 2]));
    let change = (right - left + (STRETCH / 2) as i16) >> STRETCH.ilog2();
    let first = left + (change & cast::<_, i16x8>([0, u64::MAX]));
    ([first, first + (change << 1)], change << 2)
}

fn slice_of(depth: f32) -> u32 {
    depth.to_bits() >> BETWEEN_SLICES
}
