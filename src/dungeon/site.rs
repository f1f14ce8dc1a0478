//! A level made ready for the rules: everything about a dungeon that never changes in play.

use std::collections::HashSet;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Finish, Plan, Square, cell_of, middle, surroundings};
use crate::camera::Rect;
use crate::level::{Kind, Level, Thing, ThingId};
use crate::physics::{Index, Terrain};

pub struct Dungeon {
    pub level: Arc<Level>,
    pub plan: Plan,
    pub(super) terrain: Terrain,
    /// Over where each thing stands.
    index: Index,
    /// The cells that hold a door or a grate.
    panels: HashSet<IVec2>,
}

impl Dungeon {
    pub fn new(level: Arc<Level>) -> Self {
        let mut plan = Plan::new(&level);
        if !plan.cells().any(|cell| plan.is_floor(cell)) {
            let room = Square { floor: Some(Finish::Bare), ..Square::default() };
            plan.change(IVec2::ONE, |square| *square = room);
        }
        let index =
            Index::new(level.things.iter().map(|thing| Rect::new(spot(&plan, thing), Vec2::ZERO)));
        let panels = level
            .things
            .iter()
            .filter(|thing| matches!(thing.kind, Kind::Door(_) | Kind::Grate(_)));
        let panels = panels.map(|thing| cell_of(spot(&plan, thing))).collect();
        Self { terrain: surroundings::terrain(&plan), level, plan, index, panels }
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Kind)> {
        (0..).map(ThingId).zip(self.level.things.iter().map(|thing| &thing.kind))
    }

    /// The things that were placed within `reach` of `point`.
    pub fn things_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = (ThingId, &Kind)> {
        let near = self.index.touching(Rect::centred(point, Vec2::splat(2.0 * reach)));
        let ids = near
            .map(|at| ThingId(at as u32))
            .filter(move |&id| self.spot(id).distance(point) <= reach);
        ids.map(|id| (id, self.kind(id)))
    }

    pub fn kind(&self, id: ThingId) -> &Kind {
        &self.level.things[id.0 as usize].kind
    }

    pub fn spot(&self, id: ThingId) -> Vec2 {
        spot(&self.plan, &self.level.things[id.0 as usize])
    }

    /// Of the object in Tiled.
    pub fn width(&self, id: ThingId) -> f32 {
        self.level.things[id.0 as usize].area.size().x / self.level.cell_size.x
    }

    pub fn relics(&self) -> usize {
        self.things().filter(|(_, kind)| **kind == Kind::Relic).count()
    }

    /// Where the map asks for the player to start, which may have no room for them.
    pub fn spawn(&self) -> Option<Vec2> {
        self.things().find(|(_, kind)| **kind == Kind::Spawn).map(|(id, _)| self.spot(id))
    }

    /// The ends of a door or a grate. It spans the middle of its cell, between its neighbours.
    pub fn panel(&self, id: ThingId) -> [Vec2; 2] {
        let cell = cell_of(self.spot(id));
        let along =
            if self.jambs(cell, IVec2::Y) > self.jambs(cell, IVec2::X) { Vec2::Y } else { Vec2::X };
        [-0.5, 0.5].map(|end| middle(cell) + along * end)
    }

    /// How many of the two cells beside `cell` along `axis` hold a wall, a door or a grate.
    pub fn jambs(&self, cell: IVec2, axis: IVec2) -> usize {
        let sides = [cell - axis, cell + axis].into_iter();
        sides.filter(|side| self.plan.is_wall(*side) || self.panels.contains(side)).count()
    }

    /// The corners that a wisp goes round, again and again. Never empty.
    pub fn circuit(&self, id: ThingId) -> Vec<Vec2> {
        let thing = &self.level.things[id.0 as usize];
        let Some(route) = thing.target.as_ref().or(thing.outline.as_ref()) else {
            return vec![self.spot(id)];
        };
        let back = route.points.iter().skip(1).rev().skip(1).filter(|_| !route.closed);
        route.points.iter().chain(back).map(|&pixel| self.plan.point(pixel)).collect()
    }
}

/// A thing stands in the middle of its object in Tiled.
fn spot(plan: &Plan, thing: &Thing) -> Vec2 {
    plan.point(thing.area.centre())
}
