//! A level's camera objects in the camera's own terms.

use glam::{BVec2, Vec2};

use super::VIEW;
use crate::camera::{Bounds, Rect, Region, Stage, Zone};
use crate::level::{Kind, Thing};
use crate::platformer::{Course, HITBOX};

pub fn stage(course: &Course) -> Stage {
    // An infinite map ends at its last tile, which may be the very floor that the player starts on.
    let (level, start) = (&course.level, Rect::standing(course.spawn, HITBOX));
    let sky = if start.min.y < level.bounds.min.y {
        start.min.y - VIEW.y / 2.0
    } else {
        level.bounds.min.y
    };
    let mut stage = Stage::new(Rect { min: level.bounds.min.with_y(sky), ..level.bounds });
    for thing in &level.things {
        match &thing.kind {
            Kind::CameraBounds(bounds) => {
                stage.bounds.push(Bounds { region: region(thing), margin: bounds.margin })
            }
            Kind::CameraZone(zone) => {
                let focus = thing
                    .target
                    .as_ref()
                    .and_then(|focus| Rect::around(focus.points.iter().copied()));
                stage.zones.push(Zone {
                    region: region(thing),
                    priority: zone.priority,
                    blend: zone.blend,
                    focus: focus.unwrap_or(thing.area).centre(),
                    pull: Vec2::select(
                        BVec2::new(zone.lock_x, zone.lock_y),
                        Vec2::ONE,
                        Vec2::splat(zone.pull),
                    ),
                    zoom: zone.zoom,
                    // `check` reports settings that do not parse; the rest of the zone still works.
                    settings: zone.settings.parse().unwrap_or_default(),
                });
            }
            _ => {}
        }
    }
    stage
}

fn region(thing: &Thing) -> Region {
    thing.outline.as_ref().map_or(thing.area.into(), |outline| Region::polygon(&outline.points))
}
