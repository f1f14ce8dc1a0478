//! A level's camera objects in the camera's own terms.

use glam::{BVec2, Vec2};

use crate::camera::{Bounds, Rect, Region, Stage, Zone};
use crate::level::{Kind, Level, Thing};

pub fn stage(level: &Level) -> Stage {
    let mut stage = Stage::new(level.bounds);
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
