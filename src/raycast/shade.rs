//! What both renderers ask about a ray: which texel it finds, and in what light.

use bytemuck::cast;
use glam::{Vec2, Vec3A, Vec3Swizzles, Vec4};
use wide::{f32x4, i16x8, i32x8, u8x16};

use super::light::{falloff, shares};
use super::texture::{Look, Mip, TEXEL_BITS, Texel, Texture};
use super::{Shot, World};
use crate::picture::{Colour, rgb};

/// Red, green, blue and alpha, in the order of a [`Picture`](crate::picture::Picture)'s bytes.
pub type Pixel = u32;
/// What a [`Texel`]'s parts are multiplied by, in sixteen bits each.
pub type Brightness = u64;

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

/// What the air does to all that is at one depth.
#[derive(Clone, Copy)]
pub struct Fog {
    /// The share of the light that comes through.
    pub clear: f32,
    /// What is added instead. It is opaque, and so makes every pixel so.
    pub haze: Pixel,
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
    pub fn light(&self, point: Vec2) -> Vec3A {
        let ember = falloff(point - self.ember.position, self.ember.radius);
        let light = self.world.lightmap.at(point);
        // It fills in what is lacking, and so does not burn out a place that is already bright.
        light + self.ember_light * ember * (1.2 - light).max(Vec3A::ZERO)
    }

    #[inline]
    pub fn fog(&self, depth: f32) -> Fog {
        let clear = (1.0 - depth / self.world.fog_distance).max(0.0).powi(2);
        Fog { clear, haze: pixel(self.world.fog * (1.0 - clear)) }
    }

    /// The share of a cell that a pixel covers on a floor or ceiling, along a ray of `slope`.
    pub fn footprint(&self, depth: f32, slope: f32) -> f32 {
        // No finer than this, so that the mip fits in a `Window`.
        (depth * self.pixel * (SLANT / slope.abs()).max(1.0)).max(1.0 / 128.0)
    }

    #[inline]
    pub fn flat(&self, look: Look, footprint: f32) -> Mip {
        self.texture(look).mip(Vec2::splat(footprint))
    }

    /// What a ray of `slope` shows if it leaves through a drop, or past the top of the sky.
    pub fn void(&self, slope: f32) -> Pixel {
        pixel(if slope > 0.0 { self.world.zenith } else { self.world.fog })
    }
}

/// Two brightnesses, side by side.
#[inline]
pub fn brightnesses(lights: [Vec3A; 2]) -> i16x8 {
    let whole =
        |light: Vec3A| f32x4::from_array((light.extend(1.0) * FULL).to_array()).fast_trunc_int();
    i16x8::from_i32x8_saturate(cast::<_, i32x8>([whole(lights[0]), whole(lights[1])]))
}

#[inline]
pub fn brightness(light: Vec3A) -> Brightness {
    cast::<_, [Brightness; 2]>(brightnesses([light; 2]))[0]
}

/// Four texels, each in its own light. A clear one stays clear.
#[inline]
pub fn lit(texels: [Texel; 4], lights: [i16x8; 2]) -> u8x16 {
    let [left, right]: [i16x8; 2] = cast(texels);
    u8x16::narrow_i16x8(left.mul_keep_high(lights[0]), right.mul_keep_high(lights[1]))
}

#[inline]
fn pixel(colour: Vec3A) -> Pixel {
    let whole =
        f32x4::from_array((colour.extend(1.0) * Vec4::splat(255.0)).to_array()).fast_round_int();
    let halves = i16x8::from_i32x8_saturate(cast([whole; 2]));
    cast::<_, [Pixel; 4]>(u8x16::narrow_i16x8(halves, halves))[0]
}
