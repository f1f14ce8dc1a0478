//! What both renderers ask about a ray: which texel it finds, and in what light.

use std::array::from_fn;

use bytemuck::cast;
use glam::{Vec2, Vec3Swizzles};
use wide::{f32x4, i32x4, u8x16, u16x8, u32x4};

use super::brightness::{Brightness, FULL, Shares, lit, tint};
use super::lanes::{LANES, Points};
use super::light::{falloff, shares};
use super::texture::{Look, Texture, details};
use super::{Shot, World};
use crate::picture::{Colour, rgb};

/// Red, green, blue and alpha, in the order of a [`Picture`](crate::picture::Picture)'s bytes.
pub type Pixel = u32;

const EMBER: Colour = rgb(0xf2b878);
/// The light that the ember makes a place up to.
const AMPLE: u16 = FULL + FULL / 5;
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
    /// The pixel that is added instead. It has no alpha, so a clear texel stays clear.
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
    /// Doubled, since the multiplications in [`Self::lights`] halve it.
    ember_light: Brightness,
    /// The share of the fog's distance in a cell.
    fog_rate: f32,
    /// Below the horizon and above it.
    voids: [Pixel; 2],
    /// By [`Look`]: its texture, and where that starts in the atlas.
    textures: Vec<&'a Texture>,
    pub starts: Vec<u32>,
}

impl<'a> Shader<'a> {
    pub fn new(world: &'a World, shot: &Shot, width: u32) -> Self {
        let textures = world.atlas.frames(shot.seconds);
        let level = &world.dungeon.level;
        let voids = [level.about.fog, level.background.unwrap_or(level.about.fog)];
        Self {
            world,
            from: shot.eye.position.xz(),
            height: shot.eye.position.y,
            pixel: 2.0 * shot.eye.spread() / width as f32,
            ember: shot.ember,
            ember_light: cast([tint(shares(EMBER) * shot.ember.strength * 2.0); LANES]),
            fog_rate: world.fog_distance.recip(),
            voids: voids.map(|void| cast([void[0], void[1], void[2], 255])),
            starts: textures.iter().map(|texture| texture.start()).collect(),
            textures,
        }
    }

    #[inline]
    pub fn texture(&self, Look(index): Look) -> &'a Texture {
        self.textures[index as usize]
    }

    #[inline(always)]
    pub fn lights(&self, points: Points) -> Brightness {
        let distances = (points - Points::splat(self.ember.position)).length_squared();
        let embers = Shares::new(falloff(distances, self.ember.radius)).of(self.ember_light);
        let lights = self.world.lightmap.at(points);
        // The ember fills in what is lacking, and so does not burn out a place that is bright.
        from_fn(|half| {
            let lacking = u16x8::splat(AMPLE).saturating_sub(lights[half]);
            lights[half] + embers[half].mul_keep_high(lacking << 3)
        })
    }

    #[inline]
    pub fn fog(&self, depth: f32x4) -> Fog {
        let left = (1.0 - depth * self.fog_rate).fast_max(f32x4::ZERO);
        let thickness = Shares::new(1.0 - left * left).of([u16x8::splat(FULL + 1); 2]);
        Fog { clear: left * left, haze: lit(|_| self.world.fog, thickness) }
    }

    /// The [`details`] of a floor or ceiling, along rays of `slopes`.
    #[inline]
    pub fn flat_details(&self, depths: f32x4, slopes: f32x4) -> [i32; LANES] {
        details(depths * self.pixel * (SLANT / slopes.abs()).fast_max(f32x4::ONE))
    }

    /// What rays of `slopes` show if they leave through a drop, or past the top of the sky.
    #[inline]
    pub fn void(&self, slopes: f32x4) -> u32x4 {
        let [below, above] = self.voids.map(u32x4::splat);
        cast::<_, u32x4>(slopes.simd_gt(0.0)).bitselect(above, below)
    }
}

/// The lanes whose pixels are not clear. Alpha is a pixel's last byte, and so its sign.
#[inline]
pub fn is_solid(pixels: u32x4) -> u32x4 {
    cast(cast::<_, i32x4>(pixels) >> 31)
}
