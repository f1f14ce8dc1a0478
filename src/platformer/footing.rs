//! Finds room for a player: at the spawn, at a checkpoint, or after the level changed around them.

use glam::{Vec2, vec2};

use super::surroundings::blocks;
use super::{Changes, Course, HITBOX};
use crate::camera::Rect;
use crate::level::{Kind, Surface};
use crate::physics::{SKIN, Space};

/// The level's spawn; without one, the leftmost place to stand.
pub fn spawn(course: &Course) -> Vec2 {
    let placed = course.things().find(|(_, kind)| **kind == Kind::Spawn);
    let feet = placed.map(|(id, _)| course.home(id).foot()).or_else(|| leftmost_floor(course));
    feet.unwrap_or(course.level.bounds.centre())
}

/// The nearest place to `feet`, inside the level's sides, where the hitbox is clear of solids.
pub fn nearest_room(course: &Course, changes: &Changes, tick: u32, feet: Vec2) -> Vec2 {
    let inside = course.level.bounds.grown(-HITBOX / 2.0);
    let within_sides = |feet: Vec2| feet.with_x(inside.nearest(feet).x);
    let is_free = |feet: &Vec2| {
        let hitbox = Rect::standing(*feet, HITBOX).grown(Vec2::splat(SKIN / 2.0));
        let blocks: Vec<_> = blocks(course, changes, hitbox, tick).collect();
        !Space { terrain: &course.terrain, blocks: &blocks }.overlaps(hitbox, Surface::Solid)
    };
    // Tiled snaps a spawn to the very top of its floor, which is a touch; lift it clear.
    let feet = within_sides(feet - Vec2::Y * SKIN);
    let ways = [(0, -1), (-1, 0), (1, 0), (-1, -1), (1, -1), (0, 1), (-1, 1), (1, 1)];
    // Pixel by pixel nearby, then in growing strides, so that even a vast solid takes few tries.
    let distances =
        std::iter::successors(Some(0.0_f32), |&far| Some(far + (far / 32.0).floor() + 1.0));
    distances
        .take_while(|far| far.is_finite())
        .flat_map(|far| ways.map(|(x, y)| within_sides(feet + vec2(x as f32, y as f32) * far)))
        .find(is_free)
        .unwrap_or(feet)
}

fn leftmost_floor(course: &Course) -> Option<Vec2> {
    let (terrain, bounds) = (&course.terrain, course.level.bounds);
    let space = Space { terrain, blocks: &[] };
    let stand_on = |floor: Rect| {
        let first = floor.min.x.max(bounds.min.x) + HITBOX.x / 2.0 + SKIN;
        let last = floor.max.x.min(bounds.max.x).max(first);
        let spots = (0..).map(|step| first + step as f32 * 4.0).take_while(|&x| x <= last);
        spots.map(|x| Rect::standing(vec2(x, floor.min.y - SKIN), HITBOX)).find_map(|above| {
            let room = bounds.encloses(above) && !terrain.overlaps(above, Surface::Solid);
            let fall = room.then(|| space.sweep(above, Vec2::Y * (floor.size().y + 1.0)))?;
            let stood = above.translated(fall.moved);
            let safe = fall.contact.is_some() && !terrain.overlaps(stood, Surface::Hazard);
            safe.then_some(stood.foot() + Vec2::Y * SKIN)
        })
    };
    let floors = terrain.boxes().filter(|(surface, _)| *surface != Surface::Hazard);
    floors.fold(None, |best: Option<Vec2>, (_, floor)| match best {
        Some(best) if best.x <= floor.min.x => Some(best),
        _ => best.into_iter().chain(stand_on(floor)).min_by(|a, b| a.x.total_cmp(&b.x)),
    })
}
