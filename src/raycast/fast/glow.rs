//! The light on the floor and ceiling in one frame, on a coarse grid over the view.
//!
//! Light changes slowly, and looking it up costs as much as twenty pixels do. So it is looked up
//! at each end of each stretch, in some slices of depth, and blended between.

use bytemuck::{cast, cast_slice};
use wide::{f32x4, i16x8, u16x8};

use super::{Frame, GROUPS, STRETCH};
use crate::raycast::brightness::{Brightness, Shares, Tint, keeping_alpha};
use crate::raycast::lanes::{LANES, Points, each};

/// To each doubling of depth. A narrow picture has fewer, since its stretches are far apart too.
const MOST_SLICES: usize = 8;

/// Across a stretch: the [`Tint`] of its first group, and what to add for each group after that.
type Ramp = i16x8;

pub struct Glow {
    /// The bits of two depths, which are in the same order as the depths.
    nearest: u32,
    furthest: u32,
    /// How many of a depth's lowest bits say how far it is from one slice to the next. The rest
    /// number its slice, so slices are evenly spaced within each doubling.
    between: u32,
    stretches: usize,
    /// Slice by slice. The fog is in them.
    ramps: Vec<Ramp>,
}

impl Glow {
    pub fn new(frame: &Frame, nearest: f32, furthest: f32) -> Self {
        let (shader, stretches) = (&frame.shader, frame.stretches());
        let furthest = furthest.min(shader.world.fog_distance);
        let (nearest, furthest) = (nearest.min(furthest).to_bits(), furthest.to_bits());
        let ends = (0..=stretches).step_by(LANES);
        let rays = ends.map(|end| frame.rays(each(|lane| ((end + lane) * STRETCH) as f32 - 0.5)));
        let rays: Vec<_> = rays.collect();

        let between = f32::MANTISSA_DIGITS - 1 - (stretches / 2).clamp(1, MOST_SLICES).ilog2();
        let slices = nearest >> between..(furthest >> between) + 2;
        let mut ramps = Vec::with_capacity(slices.len() * stretches);
        let mut lights = vec![Brightness::default(); rays.len()];
        for slice in slices {
            let depth = f32x4::splat(f32::from_bits(slice << between));
            let clear = Shares::new(shader.fog(depth).clear);
            for (lights, &rays) in lights.iter_mut().zip(&rays) {
                let points = Points::splat(shader.from) + rays * depth;
                *lights = keeping_alpha(clear.of(shader.lights(points)));
            }
            ramps.extend(cast_slice(&lights)[..=stretches].array_windows().map(ramp));
        }
        Self { nearest, furthest, between, stretches, ramps }
    }

    #[inline]
    pub fn at(&self, depth: f32) -> Between<'_> {
        let depth = depth.to_bits().max(self.nearest).min(self.furthest);
        let first = (depth >> self.between) - (self.nearest >> self.between);
        let (near, far) = self.ramps[first as usize * self.stretches..].split_at(self.stretches);
        let share = (depth >> (self.between - 15)) as i16 & i16::MAX;
        Between { near, far, share: i16x8::splat(share) }
    }
}

/// The light at a depth that is `share` of the way, in 32,768ths, from one slice to the next.
pub struct Between<'a> {
    near: &'a [Ramp],
    far: &'a [Ramp],
    share: i16x8,
}

impl Between<'_> {
    /// For each stretch from `first` on: the light of its first group, and the step to the next's.
    #[inline]
    pub fn ramps(&self, first: usize) -> impl Iterator<Item = (u16x8, u16x8)> {
        let share = self.share;
        self.near[first..].iter().zip(&self.far[first..]).map(move |(&near, &far)| {
            let change = far - near;
            let ramp = near + change.saturating_add(change).mul_keep_high(share);
            let [light, step]: [Tint; 2] = cast(ramp);
            (cast([light; 2]), cast([step; 2]))
        })
    }
}

#[inline]
fn ramp(&[left, right]: &[Tint; 2]) -> Ramp {
    let (left, right): (i16x8, i16x8) = (cast([left; 2]), cast([right; 2]));
    let step = (right - left + (GROUPS / 2) as i16) >> GROUPS.ilog2();
    let ([first, _], [step, _]): ([Tint; 2], [Tint; 2]) = (cast(left + (step >> 1)), cast(step));
    cast([first, step])
}
