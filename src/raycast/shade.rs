//! What both renderers ask about a ray: which texel it finds, and in what light.

use std::array::from_fn;

use bytemuck::cast;
use glam::{IVec2, Vec2, Vec3A, Vec3Swizzles};
use wide::{f32x4, i16x8, i32x4, u8x16};

use super::lanes::{LANES, Points};
use super::light::{falloff, shares};
use super::texture::{Look, TEXEL_BITS, Texel, Texture, detail};
use super::{Shot, World};
use crate::picture::{Colour, rgb};

/// Red, green, blue and alpha, in the order of a [`Picture`](crate::picture::Picture)'s bytes.
pub type Pixel = u32;
/// For each lane, what the parts of its [`Texel`] are multiplied by.
pub type Brightness = [i16x8; 2];

const EMBER: Colour = rgb(0xf2b878);
/// A brightness that leaves a texel as it is.
const FULL: f32 = (1 << (16 - TEXEL_BITS)) as f32;
/// A slanting surface is sampled more finely than its slant asks, or it would be a blur.
pub const SLANT: f32 = 0.6;

/// The player's own light.
#[derive(Clone, Copy, Debug)]
pub struct Ember {
    pub position: Vec2,
    pub strength: f32,
    /// In cells.
    pub radius: f32,
}

/// What the air does to what is at each lane's depth.
#[derive(Clone, Copy)]
pub struct Fog {
    /// The share of the light that comes through.
    pub clear: f32x4,
    /// The pixel that is added instead. It is opaque, and so makes every pixel so.
    pub haze: u8x16,
}

/// A world at the moment of a shot.
pub struct Shader<'a> {
    pub world: &'a World,
    /// On the plan.
    pub from: Vec2,
    /// The eye's, above the floor.
    pub height: f32,
    /// The width of a pixel at a depth of 1.
    pub pixel: f32,
    ember: Ember,
    ember_light: Vec3A,
    textures: Vec<&'a Texture>,
}

impl<'a> Shader<'a> {
    pub fn new(world: &'a World, shot: &Shot, width: u32) -> Self {
        Self {
            world,
            from: shot.eye.position.xz(),
            height: shot.eye.position.y,
            pixel: 2.0 * shot.eye.spread() / width as f32,
            ember: shot.ember,
            ember_light: shares(EMBER) * shot.ember.strength,
            textures: world.atlas.frames(shot.seconds),
        }
    }

    #[inline]
    pub fn texture(&self, Look(index): Look) -> &'a Texture {
        self.textures[index as usize]
    }

    #[inline]
    pub fn lights(&self, points: Points) -> [Vec3A; LANES] {
        let distances = (points - Points::splat(self.ember.position)).length_squared();
        let (embers, lights) =
            (falloff(distances, self.ember.radius).to_array(), self.world.lightmap.at(points));
        // The ember fills in what is lacking, and so does not burn out a place that is bright.
        from_fn(|lane| {
            lights[lane] + self.ember_light * embers[lane] * (1.2 - lights[lane]).max(Vec3A::ZERO)
        })
    }

    #[inline]
    pub fn fog(&self, depth: f32x4) -> Fog {
        let left = (1.0 - depth * self.world.fog_distance.recip()).fast_max(f32x4::ZERO);
        let thick: i32x4 = ((1.0 - left * left) * FULL).fast_round_int();
        let pairs = cast::<_, [i32; LANES]>(thick | thick << 16);
        let thickness = cast(from_fn::<_, LANES, _>(|lane| [pairs[lane]; 2]));
        Fog {
            clear: left * left,
            haze: lit([self.world.fog; LANES], thickness)
                | cast::<_, u8x16>([[0u8, 0, 0, 255]; LANES]),
        }
    }

    /// The [`detail`] of a floor or ceiling, along a ray of `slope`.
    pub fn flat_detail(&self, depth: f32, slope: f32) -> IVec2 {
        IVec2::splat(detail(depth * self.pixel * (SLANT / slope.abs()).max(1.0)))
    }

    /// What a ray of `slope` shows if it leaves through a drop, or past the top of the sky.
    pub fn void(&self, slope: f32) -> Pixel {
        let about = &self.world.dungeon.level.about;
        let [red, green, blue, _] =
            self.world.dungeon.level.background.filter(|_| slope > 0.0).unwrap_or(about.fog).0;
        cast([red, green, blue, 255])
    }
}

/// Each lane's light, times its `strength`.
#[inline]
pub fn brightness(lights: [Vec3A; LANES], strength: f32x4) -> Brightness {
    let strength = (strength * FULL).to_array();
    let parts: [i32x4; LANES] = from_fn(|lane| {
        f32x4::from_array((lights[lane] * strength[lane]).extend(FULL).to_array()).fast_round_int()
    });
    [0, 2].map(|first| i16x8::from_i32x8_saturate(cast([parts[first], parts[first + 1]])))
}

/// Four texels, each in its own light. A clear one stays clear.
#[inline]
pub fn lit(texels: [Texel; LANES], brightness: Brightness) -> u8x16 {
    let [front, back]: [i16x8; 2] = cast(texels);
    u8x16::narrow_i16x8(front.mul_keep_high(brightness[0]), back.mul_keep_high(brightness[1]))
}
