//! A designer's warnings: what loads, but will not play as it was meant to.

mod dungeon;
mod findings;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use glam::Vec2;

use crate::camera::{Patch, Rect};
use crate::level::{KeyColour, Kind, Level, Mode, Surface, Thing, ThingId};
use crate::platformer::{Course, HITBOX};
use crate::problem::Problem;
use findings::{ADD_A_SPAWN, Finding, found, keys, warning};

/// The warnings from loading `level`, then those about how it plays.
pub fn warnings(level: Level) -> Vec<Problem> {
    if level.about.mode == Mode::Dungeon {
        return dungeon::warnings(level);
    }
    let course = Course::new(Arc::new(level));
    let level = &course.level;
    let doors = course.things().filter_map(|(_, kind)| match kind {
        Kind::Door(door) => Some((door.level.as_str(), door)),
        _ => None,
    });
    // Each is looked for once, however many doors lead to it.
    let mut lost_levels: HashMap<_, _> = doors.collect();
    lost_levels.retain(|_, door| door.destination(&level.source).is_none());
    let lint = Lint {
        course: &course,
        spawn: course.things().find(|(_, kind)| **kind == Kind::Spawn).map(|(id, _)| id),
        keys: keys(level),
        lost_levels: lost_levels.into_keys().collect(),
    };

    let mut warnings = level.warnings.clone();
    if lint.spawn.is_none() {
        let cause = "there is no spawn, so the player starts at the leftmost place to stand";
        warnings.push(Problem::warning(&level.source.path, cause, ADD_A_SPAWN));
    }
    for (id, thing) in (0..).map(ThingId).zip(&level.things) {
        let findings = [lint.placing(id, thing), lint.purpose(id, thing)].into_iter().flatten();
        warnings.extend(findings.map(|finding| warning(level, thing, thing.area.foot(), finding)));
    }
    warnings
}

struct Lint<'a> {
    course: &'a Course,
    /// The first, which is the one that counts.
    spawn: Option<ThingId>,
    keys: HashSet<KeyColour>,
    /// The levels that doors name, and that are not there.
    lost_levels: HashSet<&'a str>,
}

impl Lint<'_> {
    /// Whether the thing is somewhere that it can work.
    fn placing(&self, id: ThingId, thing: &Thing) -> Finding {
        let (foot, home) = (thing.area.foot(), self.course.home(id));
        let bounds = self.course.level.bounds;
        let touches = |area, surface| self.course.terrain.overlaps(area, surface);
        let is_buried = |point| touches(Rect::centred(point, Vec2::ONE), Surface::Solid);
        // On a slope, the middle of the feet is on the ground while one corner is in it.
        let knees = Vec2::Y * HITBOX.x / 2.0;
        let body = Rect::standing(foot - knees, HITBOX - knees).grown(Vec2::splat(-0.5));
        match thing.kind {
            Kind::Spawn | Kind::Checkpoint if touches(body, Surface::Solid) => {
                found("is inside a wall", "Move it to where the player has room to stand")
            }
            Kind::Spawn | Kind::Checkpoint
                if touches(Rect::standing(foot, HITBOX), Surface::Hazard) =>
            {
                found("is in a hazard", "Move it to safe ground")
            }
            // Above the map is fine: the player falls in.
            Kind::Spawn | Kind::Checkpoint
                if !bounds.contains(foot.with_y(foot.y.max(bounds.min.y))) =>
            {
                findings::outside()
            }
            Kind::Exit | Kind::Door(_) | Kind::Key(_) | Kind::Seed | Kind::Firefly
                if is_buried(home.centre())
                    && home.grown(-Vec2::ONE).corners().into_iter().all(is_buried) =>
            {
                found("is inside a wall", "Move it to where the player can reach it")
            }
            _ if thing.kind.is_resizable() && home.size().min_element() == 0.0 => {
                found("has no size", "Draw it as a rectangle")
            }
            _ => None,
        }
    }

    /// Whether the thing has what it needs to do its job.
    fn purpose(&self, id: ThingId, thing: &Thing) -> Finding {
        let route = thing.target.as_ref().or(thing.outline.as_ref());
        match &thing.kind {
            Kind::Spawn if self.spawn != Some(id) => findings::spare_spawn(),
            Kind::Lift(_) if route.is_none_or(|route| route.points.len() < 2) => found(
                "has no path, so it stays still",
                "Draw a polyline, and pick it as the lift's \"path\" property",
            ),
            Kind::Gate(lock) => findings::keyless(lock.colour, &self.keys),
            Kind::Door(door) if door.level.trim().is_empty() => {
                found("leads to no level", "Set its \"level\" property")
            }
            Kind::Door(door) if self.lost_levels.contains(door.level.as_str()) => found(
                format!("leads to the level \"{:.300}\", which is missing", door.level),
                "Give the file name of a map beside this one, or the name of a shipped level",
            ),
            Kind::Sign(sign) => findings::silent(sign),
            Kind::CameraZone(zone) => {
                let fault = zone.settings.parse::<Patch>().err()?;
                let line = fault.line;
                found(
                    format!("has bad \"settings\", at their line {line}: {}", fault.cause),
                    fault.remedy,
                )
            }
            _ => None,
        }
    }
}
