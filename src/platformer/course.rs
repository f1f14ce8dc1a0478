//! A level made ready for the rules: everything about it that never changes in play.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::mover::Mover;
use super::track::{Journey, Track};
use super::{Changes, HITBOX, footing};
use crate::camera::Rect;
use crate::input::TICKS_PER_SECOND;
use crate::level::{Beetle, Kind, Level, Route, Surface, Thing, ThingId, Travel};
use crate::physics::{Index, SKIN, Space, Terrain};

/// The size of a lift that is drawn as a bare polyline.
const LIFT: Vec2 = vec2(48.0, 6.0);

pub struct Course {
    pub level: Arc<Level>,
    pub terrain: Terrain,
    /// Where the middle of the players' feet starts.
    pub spawn: Vec2,
    /// Indexed by [`ThingId`].
    placed: Vec<Placed>,
    /// Over everywhere that each thing can be.
    index: Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub seeds: Tally,
    pub fireflies: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    pub of: usize,
}

struct Placed {
    area: Rect,
    track: Track,
}

impl Haul {
    pub fn missing(self) -> usize {
        self.seeds.of - self.seeds.found + self.fireflies.of - self.fireflies.found
    }
}

impl Placed {
    fn range(&self) -> Rect {
        let extent = self.track.extent();
        Rect { min: self.area.min + extent.min, max: self.area.max + extent.max }
    }
}

impl Course {
    pub fn new(level: Arc<Level>) -> Self {
        let terrain = Terrain::new(&level.colliders);
        let placed: Vec<_> = level.things.iter().map(|thing| place(thing, &terrain)).collect();
        let index = Index::new(placed.iter().map(Placed::range));
        let mut course = Self { level, terrain, spawn: Vec2::ZERO, placed, index };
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
        let tally = |wanted: Kind| Tally {
            found: changes.gone().filter(|&id| *self.kind(id) == wanted).count(),
            of: self.things().filter(|(_, kind)| **kind == wanted).count(),
        };
        Haul { seeds: tally(Kind::Seed), fireflies: tally(Kind::Firefly) }
    }

    pub fn has_fallen_out(&self, hitbox: Rect) -> bool {
        hitbox.min.y > self.level.bounds.max.y
    }
}

fn place(thing: &Thing, terrain: &Terrain) -> Placed {
    let own_route = thing.outline.as_ref().filter(|_| thing.target.is_none());
    let sized = |size| Rect::standing(thing.area.foot(), size);
    let area = match (&thing.kind, own_route) {
        (Kind::Lift(_), Some(route)) => Rect::new(route.points[0] - LIFT * vec2(0.5, 0.0), LIFT),
        (Kind::Lift(_), None) if thing.area.size().x == 0.0 => sized(LIFT),
        (Kind::Moth(_), Some(route)) => Rect::centred(route.points[0], vec2(14.0, 12.0)),
        (Kind::Moth(_), None) => sized(vec2(14.0, 12.0)),
        (Kind::Beetle(_), _) => sized(vec2(16.0, 12.0)),
        (Kind::Burr(_), _) => sized(vec2(14.0, 14.0)),
        (Kind::Mushroom(_), _) => sized(vec2(24.0, 14.0)),
        (Kind::Seed | Kind::Firefly | Kind::Key(_), _) => sized(vec2(16.0, 18.0)),
        (Kind::Sign(_), _) => sized(vec2(32.0, 24.0)),
        (Kind::Door(_), _) => sized(vec2(20.0, 32.0)),
        // Taller than a jump, so that no one misses it by accident.
        (Kind::Checkpoint, _) => sized(thing.area.size().max(vec2(24.0, 64.0))),
        (Kind::Exit, _) if thing.area.size() == Vec2::ZERO => sized(vec2(16.0, 32.0)),
        _ => thing.area,
    };
    let track = match (&thing.kind, thing.target.as_ref().or(own_route)) {
        (Kind::Lift(travel) | Kind::Moth(travel), Some(route)) => {
            Journey::track(route, route.points[0], *travel)
        }
        (Kind::Beetle(beetle), _) => patrol(area, beetle, terrain),
        (Kind::Burr(burr), _) if burr.height > 0.0 => Track::Hopping(*burr),
        _ => Track::Still,
    };
    Placed { area, track }
}

/// Walks a beetle each way, with the player's own mover, until a wall, an edge or thorns turn it.
fn patrol(area: Rect, beetle: &Beetle, terrain: &Terrain) -> Track {
    const STRIDE: f32 = 4.0;
    let space = Space { terrain, blocks: &[] };
    let mut start = Mover { hitbox: area.translated(Vec2::NEG_Y * (area.size().y / 2.0)), space };
    if start.shift(Vec2::Y * 2.0 * HITBOX.y).is_none() {
        return Track::Still;
    }
    let walk = |way: f32| {
        let mut mover = start;
        let strides = std::iter::from_fn(move || {
            let outcome = mover.walk(way * STRIDE);
            let nose = mover.hitbox.foot() + vec2(way * area.size().x / 2.0, -SKIN);
            let goes_on = outcome.floor.is_some()
                && !outcome.hit_wall
                && space.ray(nose, Vec2::Y, area.size().x + 1.0).is_some()
                && space.ray(mover.hitbox.foot(), Vec2::Y, area.size().x / 2.0 + 1.0).is_some()
                && !terrain.overlaps(mover.hitbox, Surface::Hazard);
            goes_on.then_some(mover.hitbox.foot())
        });
        strides.take((beetle.range / STRIDE) as usize)
    };
    let mut points: Vec<_> = walk(-1.0).collect();
    points.reverse();
    let to_start = points.len() as f32;
    points.push(start.hitbox.foot());
    points.extend(walk(1.0));
    let phase = to_start / points.len() as f32 / 2.0;
    let travel = Travel { speed: beetle.speed, pause: 0.25, phase };
    Journey::track(&Route { points, closed: false }, area.foot(), travel)
}
