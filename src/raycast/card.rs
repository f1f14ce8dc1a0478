//! Everything upright is a card: a wall's face, a door, a billboard, the side of a drop.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3A};

use super::light::SAMPLES;
use super::shade::{Brightness, Pixel, SLANT, Shader, brightness};
use super::texture::{Look, Texel};

/// Further than any wall.
const SKY_DEPTH: f32 = 1e6;
/// Faces that run north and south are this much darker, so that a corner shows in flat light.
const SIDE_SHADE: f32 = 0.18;

/// An upright rectangle with a picture on both sides.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    /// Under the picture's left and right edges.
    pub ends: [Vec2; 2],
    pub bottom: f32,
    pub top: f32,
    pub look: Look,
    pub lighting: Lighting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lighting {
    /// By the light just in front of each part of it, and by which way it faces.
    Face,
    /// All of it by the light at its foot.
    Billboard,
    /// It keeps its own colours.
    Glow,
}

/// The column of a picture that a ray meets, at whatever slope.
#[derive(Clone, Copy)]
pub struct Sliver<'a> {
    pub depth: f32,
    /// From the top down. Never empty.
    pub texels: &'a [Texel],
    /// How far down `texels` a level ray is.
    pub level: f32,
    /// How many texels higher a ray of slope 1 is.
    pub rise: f32,
    pub brightness: Brightness,
    pub haze: Pixel,
}

impl Card {
    /// How deep a ray meets the card's plane, and how far across the card that is, from 0 to 1.
    #[inline]
    pub fn meet(&self, from: Vec2, ray: Vec2) -> (f32, f32) {
        let (offset, along) = (self.ends[0] - from, self.ends[1] - self.ends[0]);
        let per_turn = ray.perp_dot(along).recip();
        (offset.perp_dot(along) * per_turn, offset.perp_dot(ray) * per_turn)
    }
}

impl<'a> Shader<'a> {
    /// The sliver of `card` along a ray that is known to meet it.
    #[inline]
    pub fn sliver(&self, card: &Card, ray: Vec2) -> Sliver<'a> {
        let (depth, across) = card.meet(self.from, ray);
        let (depth, along) = (depth.max(1e-4), card.ends[1] - card.ends[0]);
        let (facing, height) = (ray.perp_dot(along), card.top - card.bottom);
        let slant = if card.lighting == Lighting::Face { SLANT } else { 1.0 };
        let footprint = depth * self.pixel / Vec2::new(facing.abs() / slant, height);
        let mip = self.texture(card.look).mip(footprint);
        let column = ((across * mip.size.x as f32) as u32).min(mip.size.x - 1);
        let light = match card.lighting {
            Lighting::Face => {
                let out = along.perp() * facing.signum() / SAMPLES as f32;
                self.light(self.from + ray * depth + out) * (1.0 - SIDE_SHADE * along.y.abs())
            }
            Lighting::Billboard => self.light(card.ends[0].midpoint(card.ends[1])),
            Lighting::Glow => Vec3A::ONE,
        };
        let (fog, density) = (self.fog(depth), mip.size.y as f32 / height);
        Sliver {
            depth,
            texels: self.world.atlas.column(mip, column),
            level: (card.top - self.height) * density,
            rise: depth * density,
            brightness: brightness(light * fog.clear),
            haze: fog.haze,
        }
    }

    /// The sky's picture goes once round the horizon, and stands on it.
    pub fn sky(&self, ray: Vec2) -> Option<Sliver<'a>> {
        let sky = self.world.sky.as_ref()?;
        let mip = sky.mip(Vec2::new(self.pixel / TAU, 0.0));
        let (size, turn) = (mip.size.as_vec2(), (ray.to_angle() / TAU).rem_euclid(1.0));
        Some(Sliver {
            depth: SKY_DEPTH,
            texels: self.world.atlas.column(mip, (turn * size.x) as u32 % mip.size.x),
            level: size.y,
            rise: size.x / TAU / ray.length(),
            brightness: brightness(Vec3A::ONE),
            haze: 0,
        })
    }
}
