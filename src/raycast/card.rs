//! Everything upright is a card: a wall's face, a door, a billboard, the side of a drop.

use glam::Vec2;
use wide::f32x4;

use super::lanes::{LANES, Points};
use super::texture::Look;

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

/// Where each lane's ray meets the plane of that lane's card.
pub struct Meeting<'a> {
    pub cards: [&'a Card; LANES],
    pub rays: Points,
    /// From each card's left edge to its right.
    pub along: Points,
    /// In lengths of the ray.
    pub depth: f32x4,
    /// From 0 at the card's left edge to 1 at its right.
    pub across: f32x4,
}

impl<'a> Meeting<'a> {
    #[inline]
    pub fn new(cards: [&'a Card; LANES], from: Vec2, rays: Points) -> Self {
        let [start, end] = [0, 1].map(|end| Points::each(|lane| cards[lane].ends[end]));
        let (offset, along) = (start - Points::splat(from), end - start);
        let facing = rays.perp_dot(along);
        let (depth, across) = (offset.perp_dot(along) / facing, offset.perp_dot(rays) / facing);
        Self { cards, rays, along, depth, across }
    }

    /// The lanes whose rays meet the card itself, beyond `near`.
    #[inline]
    pub fn hits(&self, near: f32) -> f32x4 {
        self.depth.simd_gt(near) & self.across.simd_ge(0.0) & self.across.simd_lt(1.0)
    }
}
