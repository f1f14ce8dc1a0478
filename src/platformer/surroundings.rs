//! What is near one body on one tick: all that its motion depends on.

use glam::Vec2;

use super::mover::Mover;
use super::{Body, Changes, Course, State};
use crate::camera::{Rect, Terrain};
use crate::input::TICK;
use crate::level::{Kind, Surface, ThingId};
use crate::physics::{Block, SKIN, Space};

/// Further than a jump, a nudge or a lift can move a body in a tick.
const REACH: f32 = 24.0;

pub struct Surroundings<'a> {
    course: &'a Course,
    tick: u32,
    blocks: Vec<Block>,
    /// How fast a glider would rise here.
    pub updraft: Option<f32>,
}

impl<'a> Surroundings<'a> {
    pub fn of(body: &Body, course: &'a Course, changes: &Changes, tick: u32) -> Self {
        let hitbox = body.hitbox();
        let mut around = Self { course, tick, blocks: Vec::new(), updraft: None };
        let near = hitbox.grown(REACH + body.velocity.abs() * TICK);
        for (id, kind) in course.things_near(near) {
            match kind {
                Kind::Updraft(wind) if course.home(id).overlaps(hitbox) => {
                    around.updraft = Some(wind.speed);
                }
                Kind::Cracked if body.is_diving() => {}
                _ => around.blocks.extend(
                    block(course, changes, id, tick).filter(|block| block.area.overlaps(near)),
                ),
            }
        }
        around
    }

    pub fn space(&self) -> Space<'_> {
        Space { terrain: &self.course.terrain, blocks: &self.blocks }
    }

    /// As much of the motion `across` as the level's sides allow.
    pub fn within_level(&self, hitbox: Rect, across: f32) -> f32 {
        let bounds = self.course.level.bounds;
        across.clamp((bounds.min.x - hitbox.min.x).min(0.0), (bounds.max.x - hitbox.max.x).max(0.0))
    }

    /// Where the body's feet are once the lift under them, or one rising into them, has moved.
    pub fn carry(&self, body: &Body) -> Vec2 {
        let hitbox = body.hitbox();
        let ridden = body.floor().and_then(|floor| floor.thing);
        let lifts = self.blocks.iter().filter(|block| block.surface == Surface::OneWay);
        let pushes = lifts.filter_map(|&Block { thing, area, .. }| {
            let before = self.course.area(thing, self.tick.saturating_sub(1));
            let rise = area.min.y - SKIN - body.feet.y;
            let scoops = body.feet.y <= before.min.y && rise < 0.0 && spans(area, hitbox);
            match ridden == Some(thing) {
                true => Some((thing, Vec2::new(area.min.x - before.min.x, rise))),
                false => scoops.then_some((thing, Vec2::Y * rise)),
            }
        });
        let Some((lift, push)) = pushes.min_by(|a, b| a.1.y.total_cmp(&b.1.y)) else {
            return body.feet;
        };
        let others: Vec<_> =
            self.blocks.iter().copied().filter(|block| block.thing != lift).collect();
        let mut rider = Mover { hitbox, space: Space { blocks: &others, ..self.space() } };
        rider.shift(Vec2::Y * push.y);
        rider.shift(Vec2::X * self.within_level(hitbox, push.x));
        body.feet + (rider.hitbox.min - hitbox.min)
    }
}

/// The lifts, gates and breakable blocks that may touch `area` on `tick`.
pub fn blocks(
    course: &Course,
    changes: &Changes,
    area: Rect,
    tick: u32,
) -> impl Iterator<Item = Block> {
    course.things_near(area).filter_map(move |(id, _)| block(course, changes, id, tick))
}

/// Rays through the fixed geometry, and through lifts and blocks as they are now.
pub fn ground(course: &Course, state: &State) -> impl Terrain {
    |from: Vec2, reach: f32| {
        let path = Rect::new(from, Vec2::Y * reach);
        let blocks: Vec<_> = blocks(course, &state.changes, path, state.tick).collect();
        Space { terrain: &course.terrain, blocks: &blocks }.ray(from, Vec2::Y, reach)
    }
}

fn block(course: &Course, changes: &Changes, thing: ThingId, tick: u32) -> Option<Block> {
    let surface = match course.kind(thing) {
        // One-way, so that nobody is ever crushed.
        Kind::Lift(_) => Surface::OneWay,
        Kind::Gate(_) | Kind::Cracked if !changes.is_gone(thing) => Surface::Solid,
        Kind::Crumble if !changes.has_crumbled(thing, tick) => Surface::Solid,
        _ => return None,
    };
    Some(Block { thing, area: course.area(thing, tick), surface })
}

fn spans(a: Rect, b: Rect) -> bool {
    a.min.x < b.max.x && b.min.x < a.max.x
}
