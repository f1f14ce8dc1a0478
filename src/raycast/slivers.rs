//! The column of an upright picture that a ray meets, at whatever slope.

use std::array::from_fn;
use std::f32::consts::TAU;

use bytemuck::cast;
use glam::IVec2;
use wide::{f32x4, i32x4, u8x16, u32x4};

use super::brightness::{Brightness, NEUTRAL, Shares, keeping_alpha, lit};
use super::card::{Lighting, Meeting};
use super::lanes::{LANES, Points, each};
use super::light::SAMPLES;
use super::shade::{SLANT, Shader};
use super::texture::{Mip, Texel, detail};

/// Further than any wall.
const SKY_DEPTH: f32 = 1e6;
/// Faces that run north and south are this much darker, so that a corner shows in flat light.
const SIDE_SHADE: f32 = 0.18;
/// Texels by which a sliver overhangs at each end, so that rounding opens no crack along a wall.
const OVERHANG: f32 = 0.01;

/// One for each lane.
#[derive(Clone, Copy, Default)]
pub struct Slivers {
    pub depth: f32x4,
    /// Where in the atlas the top texel is, and how far down from there the last is.
    start: i32x4,
    last: f32x4,
    /// How many texels down a level ray is.
    level: f32x4,
    /// How many texels higher a ray of slope 1 is.
    rise: f32x4,
    brightness: Brightness,
    haze: u8x16,
}

impl Slivers {
    #[inline]
    pub fn of_cards(shader: &Shader, meeting: &Meeting) -> Self {
        let &Meeting { cards, rays, along, across, .. } = meeting;
        let (depth, facing) = (meeting.depth.fast_max(f32x4::splat(1e-4)), rays.perp_dot(along));
        let top = each(|lane| cards[lane].top);
        let height = top - each(|lane| cards[lane].bottom);
        // Lanes differ only among walls, which are all lit alike.
        let lighting = cards[0].lighting;

        let slant = if lighting == Lighting::Face { SLANT } else { 1.0 };
        let footprint =
            Points { x: slant / facing.abs(), y: 1.0 / height } * (depth * shader.pixel);
        let details = [footprint.x, footprint.y].map(|axis| axis.to_array().map(detail));
        let mip = |lane: usize| {
            shader.texture(cards[lane].look).mip(IVec2::new(details[0][lane], details[1][lane]))
        };
        let (start, length) = columns([mip(0), mip(1), mip(2), mip(3)], across);

        let (fog, point) = (shader.fog(depth), Points::splat(shader.from) + rays * depth);
        let (lights, strength) = match lighting {
            Lighting::Face => {
                let out = Points { x: -along.y, y: along.x }
                    * f32x4::splat(1.0 / SAMPLES as f32).copysign(facing);
                (shader.lights(point + out), fog.clear * (1.0 - SIDE_SHADE * along.y.abs()))
            }
            Lighting::Billboard => (shader.lights(point + along * (0.5 - across)), fog.clear),
            Lighting::Glow => (NEUTRAL, fog.clear),
        };
        let (level, rise) = ((top - shader.height) * length / height, depth * length / height);
        Self {
            depth,
            start,
            last: length - 1.0,
            level,
            rise,
            brightness: keeping_alpha(Shares::new(strength).of(lights)),
            haze: fog.haze,
        }
    }

    /// The sky's picture goes once round the horizon, and stands on it.
    pub fn of_sky(shader: &Shader, rays: Points) -> Option<Self> {
        let mip = shader.world.sky.as_ref()?.mip([shader.pixel / TAU, 0.0].map(detail).into());
        let turn = rays.y.atan2(rays.x) / TAU;
        let (start, length) = columns([mip; LANES], turn - turn.floor());
        Some(Self {
            depth: f32x4::splat(SKY_DEPTH),
            start,
            last: length - 1.0,
            level: length,
            rise: f32::from(mip.size[0]) / TAU / rays.length_squared().sqrt(),
            brightness: NEUTRAL,
            haze: u8x16::ZERO,
        })
    }

    /// The slopes of the rays that just pass under and over them.
    #[inline]
    pub fn slopes(&self) -> [f32x4; 2] {
        [(self.level - self.last - 1.0 - OVERHANG) / self.rise, (self.level + OVERHANG) / self.rise]
    }

    /// The lanes in which a ray of `slope` passes neither over nor under.
    #[inline]
    pub fn spans(&self, slope: f32) -> f32x4 {
        let down = self.level - self.rise * slope;
        down.simd_gt(-OVERHANG) & down.simd_lt(self.last + (1.0 + OVERHANG))
    }

    /// What a ray of `slope` finds, and the lanes in which that is not clear.
    #[inline]
    pub fn pixels(&self, atlas: &[Texel], slope: f32) -> (u32x4, f32x4) {
        let down = (self.level - self.rise * slope).fast_max(f32x4::ZERO).fast_min(self.last);
        let places: [u32; LANES] = cast(self.start + down.fast_trunc_int());
        let lit = lit(from_fn(|lane| atlas[places[lane] as usize]), self.brightness);
        // Alpha is a pixel's last byte, and so its sign.
        (cast(lit.saturating_add(self.haze)), cast(cast::<_, i32x4>(lit).is_negative()))
    }
}

/// Where in the atlas the column that is `across` each mip begins, and how long it is.
#[inline]
pub fn columns(mips: [Mip; LANES], across: f32x4) -> (i32x4, f32x4) {
    let [width, height] = [0, 1].map(|axis| each(|lane| mips[lane].size[axis].into()));
    let column = (across * width).fast_max(f32x4::ZERO).fast_min(width - 1.0).fast_trunc_int();
    let starts: i32x4 = cast(mips.map(|mip| mip.start));
    (starts + (column.round_float() * height).fast_trunc_int(), height)
}
