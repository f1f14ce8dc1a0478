//! The size that each thing has in play, and the track that it follows.

use glam::{Vec2, vec2};

use super::HITBOX;
use super::mover::Mover;
use super::track::{Journey, Track};
use crate::camera::Rect;
use crate::level::{Beetle, Kind, Route, Surface, Thing, Travel};
use crate::physics::{SKIN, Space, Terrain};

/// The size of a lift that is drawn as a bare polyline.
const LIFT: Vec2 = vec2(48.0, 6.0);

pub struct Placed {
    pub area: Rect,
    pub track: Track,
}

impl Placed {
    /// The box around everywhere that it goes.
    pub fn range(&self) -> Rect {
        let extent = self.track.extent();
        Rect { min: self.area.min + extent.min, max: self.area.max + extent.max }
    }
}

pub fn place(thing: &Thing, terrain: &Terrain) -> Placed {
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
            // Most strides are on open, level ground, where one look does for six.
            let room = mover.hitbox.grown(Vec2::splat(STRIDE + 1.0));
            if terrain.is_level_under(Rect { max: room.max.with_y(mover.hitbox.max.y), ..room }) {
                mover.hitbox = mover.hitbox.translated(Vec2::X * way * STRIDE);
                return Some(mover.hitbox.foot());
            }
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
