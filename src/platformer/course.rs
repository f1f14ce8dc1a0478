//! A level made ready for the rules: everything about it that never changes in play.

use std::sync::Arc;

use glam::Vec2;
use rayon::prelude::*;

use super::haul::Collectibles;
use super::placing::{Placed, place};
use super::{Changes, Haul, Track, footing};
use crate::camera::Rect;
use crate::input::TICKS_PER_SECOND;
use crate::level::{Kind, Level, ThingId};
use crate::physics::{Index, Terrain};

pub struct Course {
    pub level: Arc<Level>,
    pub terrain: Terrain,
    /// Where the middle of the players' feet starts.
    pub spawn: Vec2,
    /// Indexed by [`ThingId`].
    placed: Vec<Placed>,
    /// Over everywhere that each thing can be.
    index: Index,
    collectibles: Collectibles,
}

impl Course {
    pub fn new(level: Arc<Level>) -> Self {
        let terrain = Terrain::new(&level.colliders);
        let placed: Vec<_> = level.things.par_iter().map(|thing| place(thing, &terrain)).collect();
        let index = Index::new(placed.iter().map(Placed::range));
        let mut collectibles = Collectibles::default();
        level.things.iter().for_each(|thing| collectibles.count(&thing.kind));
        let mut course = Self { level, terrain, spawn: Vec2::ZERO, placed, index, collectibles };
        course.spawn = footing::spawn(&course);
        course
    }

    pub fn kind(&self, id: ThingId) -> &Kind {
        &self.level.things[id.0 as usize].kind
    }

    pub fn track(&self, id: ThingId) -> &Track {
        &self.placed[id.0 as usize].track
    }

    /// Where the thing was placed, at the size that it has in play.
    pub fn home(&self, id: ThingId) -> Rect {
        self.placed[id.0 as usize].area
    }

    /// The box around everywhere that the thing goes.
    pub fn range(&self, id: ThingId) -> Rect {
        self.placed[id.0 as usize].range()
    }

    /// The thing's hitbox at `tick`, which may lie between two.
    pub fn area(&self, id: ThingId, tick: impl Into<f64>) -> Rect {
        self.home(id).translated(self.track(id).offset(tick.into() / f64::from(TICKS_PER_SECOND)))
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Kind)> {
        (0..).map(ThingId).zip(self.level.things.iter().map(|thing| &thing.kind))
    }

    /// The things that can ever touch `area`.
    pub fn things_near(&self, area: Rect) -> impl Iterator<Item = (ThingId, &Kind)> {
        self.index.touching(area).map(|at| (ThingId(at as u32), &self.level.things[at].kind))
    }

    /// How many of the collectibles have been found.
    pub fn haul(&self, changes: &Changes) -> Haul {
        changes.found.out_of(self.collectibles)
    }

    pub fn has_fallen_out(&self, hitbox: Rect) -> bool {
        hitbox.min.y > self.level.bounds.max.y
    }
}
