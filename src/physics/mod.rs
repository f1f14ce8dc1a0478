//! Colliders, sweeps and rays. This is the only user of `rapier2d`.
//!
//! Nothing is simulated: rapier only answers questions about where a box can go.

mod index;
mod piece;
mod space;
#[cfg(test)]
mod tests;
mod vector;

use glam::Vec2;
use rayon::prelude::*;

pub use index::Index;
pub use space::{Block, Contact, SKIN, Space, Sweep};

use crate::camera::Rect;
use crate::level::{Collider, Surface};
use piece::Piece;

/// The geometry that never moves or breaks.
pub struct Terrain {
    pieces: Vec<Piece>,
    index: Index,
}

impl Terrain {
    pub fn new(colliders: &[Collider]) -> Self {
        let pieces: Vec<_> = colliders.par_iter().flat_map_iter(Piece::split).collect();
        Self { index: Index::new(pieces.iter().map(|piece| piece.bounds)), pieces }
    }

    pub fn overlaps(&self, area: Rect, surface: Surface) -> bool {
        self.near(area).any(|piece| piece.surface == surface && piece.overlaps(area))
    }

    /// Whether `area` stands on one level floor from end to end, and nothing else is in it.
    pub fn is_level_under(&self, area: Rect) -> bool {
        let mut near = self.near(Rect { max: area.max + Vec2::Y * 2.0 * SKIN, ..area });
        let is_floor = |piece: &Piece| {
            let Rect { min, max } = piece.bounds;
            let is_under = min.x <= area.min.x && area.max.x <= max.x && area.max.y <= min.y;
            is_under && piece.is_upright() && piece.surface != Surface::Hazard
        };
        near.next().is_some_and(is_floor) && near.next().is_none()
    }

    /// The corners of each convex piece near `area`, for the overlay.
    pub fn outlines(&self, area: Rect) -> impl Iterator<Item = (Surface, Vec<Vec2>)> {
        self.near(area).map(|piece| (piece.surface, piece.corners()))
    }

    /// The box around each convex piece.
    pub fn boxes(&self) -> impl Iterator<Item = (Surface, Rect)> {
        self.pieces.iter().map(|piece| (piece.surface, piece.bounds))
    }

    fn near(&self, area: Rect) -> impl Iterator<Item = &Piece> {
        self.index.touching(area).map(|at| &self.pieces[at])
    }
}
