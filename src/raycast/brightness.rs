//! Light in sixteen-bit fixed point, in which one instruction does all the parts of two pixels.

use std::array::from_fn;

use bytemuck::cast;
use glam::Vec3A;
use wide::{f32x4, f64x2, i16x8, u8x16, u16x8};

use super::lanes::LANES;
use super::texture::{SPREAD_BITS, Spread, Texel};

/// What the red, green and blue of a [`Texel`] are multiplied by.
pub type Tint = u64;
/// A [`Tint`] for each lane.
pub type Brightness = [u16x8; 2];

/// The part of a tint that leaves a texel as it is.
pub const FULL: u16 = 1 << (16 - SPREAD_BITS);

/// In it a texel keeps its colours and its alpha.
pub const NEUTRAL: Brightness = [u16x8::from_array([FULL; 8]); 2];

/// 1 shows a picture in its own colours, and 8 is the most.
#[inline]
pub fn tint(light: Vec3A) -> Tint {
    let parts = (light * f32::from(FULL)).extend(0.0).to_array();
    cast(parts.map(|part| (part + 0.5) as i16))
}

/// For each lane, a number from 0 to 1.
#[derive(Clone, Copy)]
pub struct Shares([u16x8; 2]);

impl Shares {
    #[inline]
    pub fn new(shares: f32x4) -> Self {
        let shares = (shares * f32::from(u16::MAX)).fast_trunc_int();
        let pairs: [u32; LANES] = cast(shares | shares << 16);
        Self(cast(from_fn::<_, LANES, _>(|lane| [pairs[lane]; 2])))
    }

    #[inline]
    pub fn of(self, whole: Brightness) -> Brightness {
        from_fn(|half| whole[half].mul_keep_high(self.0[half]))
    }

    /// That much of the way from one to the other.
    #[inline]
    pub fn blend(self, from: Brightness, to: Brightness) -> Brightness {
        let (lost, gained) = (self.of(from), self.of(to));
        from_fn(|half| from[half] - lost[half] + gained[half])
    }
}

/// `light`, in which a solid texel also stays solid.
#[inline]
pub fn keeping_alpha(light: Brightness) -> Brightness {
    light.map(|half| half | cast::<_, u16x8>([[0, 0, 0, FULL]; 2]))
}

/// The texel of each lane, in its own light. From an array they would load less quickly.
#[inline(always)]
pub fn lit(texel: impl Fn(usize) -> Spread, brightness: Brightness) -> u8x16 {
    let two = |first: usize| cast::<_, i16x8>(f64x2::from_array([texel(first), texel(first + 1)]));
    let (front, back) = (two(0), two(2));
    let by: [i16x8; 2] = cast(brightness);
    u8x16::narrow_i16x8(front.mul_keep_high(by[0]), back.mul_keep_high(by[1]))
}

/// The same for texels that are not spread out. The light loses its finest bits.
#[inline]
pub fn lit_packed(texels: [Texel; LANES], brightness: Brightness) -> u8x16 {
    let bytes = cast(f32x4::from_array(texels));
    let halves =
        [u8x16::interleave_low(u8x16::ZERO, bytes), u8x16::interleave_high(u8x16::ZERO, bytes)];
    let [front, back] = from_fn(|half| {
        let by = brightness[half] >> (u8::BITS - SPREAD_BITS);
        cast::<_, u16x8>(halves[half]).mul_keep_high(by).cast_signed()
    });
    u8x16::narrow_i16x8(front, back)
}
