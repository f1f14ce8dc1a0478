//! Draws the things that a designer places, and the foes.

use std::collections::HashMap;

use glam::{Vec2, vec2};

use super::art::Sprite;
use super::blocks::{cover, draw_lift, draw_track, draw_updraft, pave};
use super::layers::{self, draw_object};
use super::{Moment, Pen};
use crate::camera::Rect;
use crate::input::TICK;
use crate::level::{KeyColour, Kind, Level, ThingId, TileObject};
use crate::platformer::{MOVES, Track};

/// How far a sprite may reach outside its thing's hitbox.
const OVERHANG: f32 = 48.0;

pub struct Things {
    /// Tile objects that are a designer's own art rather than the editor's picture of our sprite.
    own_art: HashMap<ThingId, TileObject>,
}

impl Things {
    pub fn new(level: &Level) -> Self {
        let objects = level.layers.iter().flat_map(layers::objects);
        let own = objects.filter(|object| level.tiles[object.tile.0 as usize].clip.is_none());
        Self { own_art: own.filter_map(|object| Some((object.thing?, *object))).collect() }
    }

    /// Whether `object` is drawn with its layer, since it never moves or goes.
    pub fn leaves_to_layer(&self, level: &Level, object: &TileObject) -> bool {
        object.thing.is_none_or(|id| {
            self.own_art.contains_key(&id) && is_fixture(&level.things[id.0 as usize].kind)
        })
    }

    /// `pen`, with its origin moved to the middle of the thing's bottom edge.
    pub fn at_foot<'a>(pen: Pen<'a>, id: ThingId, moment: Moment) -> Pen<'a> {
        pen.drifting(
            moment.course.area(id, moment.tick()).foot(),
            motion(id, moment).cmpne(Vec2::ZERO),
        )
    }

    pub fn draw(&self, pen: &mut Pen, moment: Moment) {
        let near = moment.course.things_near(pen.visible().grown(Vec2::splat(OVERHANG)));
        let mut near: Vec<_> = near.filter(|&(id, _)| !moment.state.changes.is_gone(id)).collect();
        near.sort_by_key(|&(id, kind)| (!is_fixture(kind), id));
        for (id, kind) in near {
            match self.own_art.get(&id) {
                Some(_) if is_fixture(kind) => {}
                Some(object) => draw_own(pen, id, kind, object, moment),
                None => draw_ours(pen, id, kind, moment),
            }
        }
    }
}

fn is_fixture(kind: &Kind) -> bool {
    use Kind::*;
    matches!(kind, Spawn | Exit | Checkpoint | Sign(_) | Door(_) | Mushroom(_) | Updraft(_))
}

/// How far the thing goes in the tick being shown.
fn motion(id: ThingId, Moment { course, state, .. }: Moment) -> Vec2 {
    course.area(id, state.tick).min - course.area(id, f64::from(state.tick) - 1.0).min
}

fn draw_own(pen: &mut Pen, id: ThingId, kind: &Kind, object: &TileObject, moment: Moment) {
    let (course, changes, tick) = (moment.course, &moment.state.changes, moment.state.tick);
    let away = match kind {
        Kind::Crumble => changes.has_crumbled(id, tick),
        _ => changes.struck_for(id, tick).is_some(),
    };
    let pen = Things::at_foot(pen.fork(), id, moment).at(-course.home(id).foot());
    let mut pen = pen.faded(if away { 0.2 } else { 1.0 });
    draw_object(&mut pen, &course.level.tiles, object, moment.seconds().into());
}

fn draw_ours(level_pen: &mut Pen, id: ThingId, kind: &Kind, moment: Moment) {
    let (course, changes, now) = (moment.course, &moment.state.changes, moment.seconds());
    let home = course.home(id);
    if let (Kind::Lift(_), Track::Along(journey)) = (kind, course.track(id)) {
        let middle = vec2(home.centre().x, home.min.y + 3.0);
        draw_track(level_pen, &journey.corners().map(|offset| middle + offset).collect::<Vec<_>>());
    }
    let struck = changes.struck_for(id, moment.state.tick).map(|ticks| ticks as f32 * TICK);
    let area = Rect::standing(Vec2::ZERO, home.size());
    // Neighbours bob and flap a little out of step, so that a row of them ripples.
    let own_time = now + (home.min.element_sum() / 150.0).rem_euclid(2.0);
    let mut facing = 1.0;
    let mut foe = |alive: Sprite, hit: Sprite| {
        facing = heading(id, moment);
        struck.map_or(Some(alive.looped(own_time)), |seconds| {
            let until_return = MOVES.things.foe_returns_after - seconds;
            // It flickers before it comes back, as a warning.
            let warns = until_return < 0.6 && (seconds * 8.0).fract() < 0.5;
            hit.once(seconds).or(warns.then(|| hit.still()))
        })
    };
    let pen = &mut Things::at_foot(level_pen.fork(), id, moment);
    let standing = match kind {
        Kind::Spawn | Kind::CameraZone(_) | Kind::CameraBounds(_) => None,
        // These belong in a dungeon, which draws them itself.
        Kind::Light(_)
        | Kind::Prop(_)
        | Kind::Grate(_)
        | Kind::Relic
        | Kind::Wisp(_)
        | Kind::Lookout(_) => None,
        Kind::Exit => Some(Sprite::Exit.looped(now)),
        Kind::Door(_) if moment.has_relic => Some(Sprite::DoorDone.looped(now)),
        Kind::Door(_) => Some(Sprite::Door.looped(now)),
        Kind::Sign(_) => Some(Sprite::Sign.still()),
        Kind::Checkpoint if changes.checkpoint == Some(id) => {
            Some(Sprite::CheckpointLit.looped(now))
        }
        Kind::Checkpoint => Some(Sprite::Checkpoint.still()),
        Kind::Seed => Some(Sprite::Seed.looped(own_time)),
        Kind::Firefly => Some(Sprite::Firefly.looped(own_time)),
        Kind::Key(lock) => Some(LockArt::of(lock.colour).key.looped(now)),
        Kind::Mushroom(_) => {
            let bounce = struck.and_then(|seconds| Sprite::MushroomBounce.once(seconds));
            bounce.or(Some(Sprite::Mushroom.still()))
        }
        Kind::Beetle(_) => foe(Sprite::Beetle, Sprite::BeetleHit),
        Kind::Moth(_) => foe(Sprite::Moth, Sprite::MothHit),
        Kind::Burr(_) if motion(id, moment).y != 0.0 => foe(Sprite::BurrHop, Sprite::BurrHit),
        Kind::Burr(_) => foe(Sprite::Burr, Sprite::BurrHit),
        Kind::Lift(_) => return draw_lift(pen, area, now),
        Kind::Updraft(_) => return draw_updraft(pen, area, home.min, now),
        Kind::Cracked => return pave(pen, area, Sprite::Cracked, home.min),
        Kind::Crumble if struck.is_none() => return pave(pen, area, Sprite::Crumble, home.min),
        Kind::Crumble if changes.has_crumbled(id, moment.state.tick) => {
            return cover(pen, area, Sprite::CrumbleGone, now);
        }
        Kind::Crumble => return cover(pen, area, Sprite::CrumbleShaking, now),
        Kind::Gate(lock) => {
            let art = LockArt::of(lock.colour);
            cover(pen, area, art.gate, now);
            return pen.centre(art.lock.looped(now), area.centre(), 1.0);
        }
    };
    if let Some(cutout) = standing {
        pen.stand(cutout, Vec2::ZERO, facing);
    }
}

/// The way that a foe is going, or last went.
fn heading(id: ThingId, moment: Moment) -> f32 {
    let x = |ticks_ago: f64| moment.course.area(id, moment.tick() - ticks_ago).min.x;
    let gone = [1.0, 20.0, 60.0].map(|ago| x(0.0) - x(ago));
    gone.into_iter().find(|&across| across != 0.0).unwrap_or(-1.0).signum()
}

/// The sprites of one colour of key.
pub struct LockArt {
    key: Sprite,
    gate: Sprite,
    lock: Sprite,
    pub icon: Sprite,
}

impl LockArt {
    pub fn of(colour: KeyColour) -> Self {
        use Sprite::*;
        let [key, gate, lock, icon] = match colour {
            KeyColour::Amber => [KeyAmber, GateAmber, LockAmber, IconKeyAmber],
            KeyColour::Teal => [KeyTeal, GateTeal, LockTeal, IconKeyTeal],
            KeyColour::Rose => [KeyRose, GateRose, LockRose, IconKeyRose],
        };
        Self { key, gate, lock, icon }
    }
}
