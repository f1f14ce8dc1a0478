//! Sweeps and rays through the fixed terrain and the solids that move or break, together.

use glam::Vec2;

use super::Terrain;
use super::piece::Piece;
use crate::camera::Rect;
use crate::level::{Surface, ThingId};

/// The gap that a sweep leaves, so that the next one along the same surface does not touch it.
pub const SKIN: f32 = 0.1;

/// A solid that moves or breaks, as it is at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub thing: ThingId,
    pub area: Rect,
    pub surface: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// Points out of what was hit.
    pub normal: Vec2,
    pub surface: Surface,
    /// `None` for the fixed terrain.
    pub thing: Option<ThingId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// The part of the motion that was free.
    pub moved: Vec2,
    pub contact: Option<Contact>,
}

#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub terrain: &'a Terrain,
    pub blocks: &'a [Block],
}

impl Space<'_> {
    /// Moves `mover` as far as it can go. One-way surfaces stop only what meets their top from outside.
    pub fn sweep(self, mover: Rect, motion: Vec2) -> Sweep {
        let (direction, length) = motion.normalize_and_length();
        if length == 0.0 {
            return Sweep { moved: Vec2::ZERO, contact: None };
        }
        let reach = length + SKIN;
        let swept = mover.union(mover.translated(direction * reach));
        let found = self.nearest(swept, |piece| {
            let stops = match piece.surface {
                Surface::Solid => true,
                Surface::OneWay => {
                    (direction.y > 0.0 || !piece.is_upright()) && !piece.overlaps(mover)
                }
                Surface::Hazard => false,
            };
            let hit = stops.then(|| piece.sweep(mover, direction, reach))??;
            let is_on_top = piece.is_upright() || hit.normal.y < -0.1;
            (piece.surface == Surface::Solid || is_on_top)
                .then_some((hit.distance, (hit.normal, piece.surface)))
        });
        match found {
            Some((distance, (normal, surface), thing)) => Sweep {
                moved: direction * (distance - SKIN).max(0.0),
                contact: Some(Contact { normal, surface, thing }),
            },
            None => Sweep { moved: motion, contact: None },
        }
    }

    /// How far along the unit vector `direction` a ray meets a solid or one-way surface.
    pub fn ray(self, from: Vec2, direction: Vec2, reach: f32) -> Option<f32> {
        let path = Rect::around([from, from + direction * reach])?.grown(Vec2::splat(SKIN));
        let found = self.nearest(path, |piece| {
            let distance = piece.ray(from, direction, reach)?;
            let stops = match piece.surface {
                Surface::Solid => true,
                Surface::OneWay => distance > 0.0,
                Surface::Hazard => false,
            };
            stops.then_some((distance, ()))
        });
        found.map(|(distance, ..)| distance)
    }

    pub fn overlaps(self, area: Rect, surface: Surface) -> bool {
        self.terrain.overlaps(area, surface)
            || self.blocks.iter().any(|block| block.surface == surface && block.area.overlaps(area))
    }

    /// The nearest of the hits that `cast` reports on the pieces in `area`.
    fn nearest<T>(
        self,
        area: Rect,
        cast: impl Fn(&Piece) -> Option<(f32, T)>,
    ) -> Option<(f32, T, Option<ThingId>)> {
        let hit = |piece: &Piece, thing| {
            let (distance, found) = piece.bounds.overlaps(area).then(|| cast(piece))??;
            Some((distance, found, thing))
        };
        let fixed = self.terrain.near(area).filter_map(|piece| hit(piece, None));
        let changing = (self.blocks.iter())
            .filter_map(|block| hit(&Piece::upright(block.surface, block.area), Some(block.thing)));
        fixed.chain(changing).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
