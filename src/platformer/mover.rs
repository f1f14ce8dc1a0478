//! Moves a box through the level, one axis at a time, over slopes and round corners.

use glam::Vec2;

use super::MOVES;
use crate::camera::Rect;
use crate::physics::{Contact, Space};

/// The upward part of the normal of a 50° slope. Anything steeper is a wall.
const STEEPEST_FLOOR: f32 = 0.64;
/// How far over and under a 45° slope a stride reaches.
const STEP_UP: f32 = 0.25;
const STEP_DOWN: f32 = 1.25;

#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub hitbox: Rect,
    pub space: Space<'a>,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub floor: Option<Contact>,
    pub hit_wall: bool,
    pub hit_ceiling: bool,
}

impl Mover<'_> {
    /// Up, across and down again, which follows any floor without slowing or leaving it.
    pub fn walk(&mut self, across: f32) -> Outcome {
        let start = *self;
        let mut outcome = self.stride(across, across.abs() + STEP_UP);
        if outcome.floor.is_some_and(is_steep) && self.hitbox.min.y < start.hitbox.min.y {
            *self = start;
            outcome = self.stride(across, 0.0);
        }
        if outcome.floor.is_some_and(is_steep) {
            outcome.floor = self.descend(STEP_DOWN);
        }
        outcome
    }

    /// Across, then up or down.
    pub fn fly(&mut self, motion: Vec2) -> Outcome {
        let hit_wall = !self.slip_past(Vec2::X * motion.x, &[Vec2::NEG_Y]);
        if motion.y >= 0.0 {
            return Outcome { floor: self.descend(motion.y), hit_wall, hit_ceiling: false };
        }
        // Never nudge against the way that the player is going.
        let sides: &[Vec2] = match motion.x {
            0.0 => &[Vec2::X, Vec2::NEG_X],
            across => &[Vec2::X * across.signum()],
        };
        Outcome { floor: None, hit_wall, hit_ceiling: !self.slip_past(Vec2::Y * motion.y, sides) }
    }

    /// Goes as far as it can, and tells what stopped it.
    pub fn shift(&mut self, motion: Vec2) -> Option<Contact> {
        let sweep = self.space.sweep(self.hitbox, motion);
        self.hitbox = self.hitbox.translated(sweep.moved);
        sweep.contact
    }

    fn stride(&mut self, across: f32, rise: f32) -> Outcome {
        let level = self.hitbox.min.y;
        if across != 0.0 {
            self.shift(Vec2::NEG_Y * rise);
        }
        let hit_wall = self.shift(Vec2::X * across).is_some();
        let (raised, risen) = (*self, level - self.hitbox.min.y);
        let floor = self.shift(Vec2::Y * (risen + across.abs() + STEP_DOWN));
        if floor.is_none() {
            self.hitbox = raised.hitbox.translated(Vec2::Y * risen);
        }
        Outcome { floor, hit_wall, hit_ceiling: false }
    }

    /// Falls, and slides down what is too steep to stand on, unless wedged there.
    fn descend(&mut self, distance: f32) -> Option<Contact> {
        let contact = self.shift(Vec2::Y * distance)?;
        if !is_steep(contact) {
            return Some(contact);
        }
        let (normal, stopped) = (contact.normal, *self);
        let away = (distance * normal.y.abs() / normal.x).clamp(-distance, distance);
        if self.shift(Vec2::X * away).is_some() {
            *self = stopped;
            return Some(contact);
        }
        self.shift(Vec2::Y * distance).filter(|&below| !is_steep(below))
    }

    /// Corner correction: makes `motion`, with the least nudge to one of `sides` that frees it.
    fn slip_past(&mut self, motion: Vec2, sides: &[Vec2]) -> bool {
        let start = *self;
        let Some(contact) = self.shift(motion) else { return true };
        // Nudge upon nudge would climb a slope that is too steep to walk.
        if is_steep(contact) && contact.normal.y < -0.05 {
            return false;
        }
        for pixels in 1..=MOVES.forgiveness.corner {
            for &side in sides {
                let mut nudged = start;
                let nudge = side * (f32::from(pixels) + crate::physics::SKIN);
                if nudged.shift(nudge).is_none() && nudged.shift(motion).is_none() {
                    *self = nudged;
                    return true;
                }
            }
        }
        false
    }
}

fn is_steep(contact: Contact) -> bool {
    -contact.normal.y < STEEPEST_FLOOR
}
