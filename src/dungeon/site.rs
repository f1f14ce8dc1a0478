//! A level made ready for the rules: everything about a dungeon that never changes in play.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Finish, Plan, Square, cell_of, middle};
use crate::level::{Kind, Level, ThingId};

pub struct Dungeon {
    pub level: Arc<Level>,
    pub plan: Plan,
    pub spawn: Vec2,
}

impl Dungeon {
    pub fn new(level: Arc<Level>) -> Self {
        let mut dungeon = Self { plan: Plan::new(&level), level, spawn: Vec2::ZERO };
        if !dungeon.plan.cells().any(|cell| dungeon.plan.is_floor(cell)) {
            let room = Square { floor: Some(Finish::Bare), ..Square::default() };
            dungeon.plan.change(IVec2::ONE, |square| *square = room);
        }
        let placed = dungeon.things().find(|(_, kind)| matches!(kind, Kind::Spawn));
        dungeon.spawn = dungeon.room_near(placed.map_or(Vec2::ZERO, |(id, _)| dungeon.spot(id)));
        dungeon
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Kind)> {
        (0..).map(ThingId).zip(self.level.things.iter().map(|thing| &thing.kind))
    }

    pub fn kind(&self, id: ThingId) -> &Kind {
        &self.level.things[id.0 as usize].kind
    }

    /// Where a thing stands: in the middle of the object in Tiled.
    pub fn spot(&self, id: ThingId) -> Vec2 {
        self.plan.point(self.level.things[id.0 as usize].area.centre())
    }

    /// The ends of a door or a grate. It spans the middle of its cell, from wall to wall.
    pub fn panel(&self, id: ThingId) -> [Vec2; 2] {
        let cell = cell_of(self.spot(id));
        let closed = |axis: IVec2| {
            let sides = [cell.saturating_sub(axis), cell.saturating_add(axis)];
            sides.into_iter().filter(|&side| self.plan.is_wall(side)).count()
        };
        let along = if closed(IVec2::Y) > closed(IVec2::X) { Vec2::Y } else { Vec2::X };
        [-0.5, 0.5].map(|end| middle(cell) + along * end)
    }

    /// `point` if the player fits there, or else the middle of the nearest cell in which they do.
    pub fn room_near(&self, point: Vec2) -> Vec2 {
        let middles = self.plan.cells().filter(|&cell| self.plan.is_floor(cell)).map(middle);
        let by_distance = |a: &Vec2, b: &Vec2| a.distance(point).total_cmp(&b.distance(point));
        middles.min_by(by_distance).unwrap_or(point)
    }
}
