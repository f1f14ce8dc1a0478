//! How the player walks, jumps and falls.

use glam::Vec2;

use super::stride::Stride;
use super::{Happening, MOVES, Surroundings, cell_of, heading, middle, turn};
use crate::input::{Button, Input, TICK};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    /// From 0 to 360.
    pub yaw: f32,
    /// Of the feet, above the floor.
    pub height: f32,
    /// The speed upward.
    pub rise: f32,
    /// How far it has walked in all.
    pub walked: f32,
    /// Where it is put back after a fall.
    pub footing: Vec2,
    /// In the grid view, the step or turn that is under way.
    pub(super) stride: Option<Stride>,
}

impl Body {
    pub fn new(position: Vec2, yaw: f32) -> Self {
        let (velocity, yaw) = (Vec2::ZERO, yaw.rem_euclid(360.0));
        Self {
            position,
            velocity,
            yaw,
            height: 0.0,
            rise: 0.0,
            walked: 0.0,
            footing: position,
            stride: None,
        }
    }

    pub fn is_grounded(&self) -> bool {
        self.height == 0.0 && self.rise == 0.0
    }

    /// Whether it has begun to go down a drop.
    pub fn is_lost(&self) -> bool {
        self.height < 0.0
    }

    /// Forward along the facing and sideways across it, no faster for doing both.
    pub(super) fn walk(&mut self, input: Input) {
        self.yaw = (self.yaw + turn(input).x).rem_euclid(360.0);
        let wish = heading(self.yaw).rotate(pace(input)).normalize_or_zero() * MOVES.walk.speed;
        self.velocity = self.velocity.move_towards(wish, MOVES.walk.acceleration * TICK);
        self.stride = None;
    }

    pub(super) fn jump(&mut self, events: &mut Vec<Happening>) {
        if self.is_grounded() {
            self.rise = MOVES.jump.speed;
            events.push(Happening::Jumped);
        }
    }

    pub(super) fn travel(&mut self, around: Surroundings, events: &mut Vec<Happening>) {
        let motion = if self.is_lost() { Vec2::ZERO } else { self.velocity * TICK };
        let moved = around.slide(self.position, MOVES.walk.radius, motion);
        (self.position, self.velocity) = (self.position + moved, moved / TICK);
        self.fall(around, events);
        if self.is_grounded() {
            let steps = |walked: f32| (walked / MOVES.walk.step) as u32;
            let before = steps(self.walked);
            self.walked += moved.length();
            events.extend((steps(self.walked) > before).then_some(Happening::Stepped));
            let here = middle(cell_of(self.position));
            if here != self.footing && around.has_room(here) {
                self.footing = here;
            }
        }
    }

    fn fall(&mut self, around: Surroundings, events: &mut Vec<Happening>) {
        let (can_land, speed) = (!self.is_lost() && around.holds_up(self.position), -self.rise);
        self.height += (self.rise - MOVES.jump.gravity * TICK / 2.0) * TICK;
        self.rise -= MOVES.jump.gravity * TICK;
        if can_land && self.height <= 0.0 {
            (self.height, self.rise) = (0.0, 0.0);
            events.extend((speed > MOVES.jump.speed / 2.0).then_some(Happening::Landed { speed }));
        }
    }
}

/// What the buttons ask for: x is forward, and y is to the right.
pub(super) fn pace(input: Input) -> Vec2 {
    Vec2::new(input.axis(Button::Down, Button::Up), input.axis(Button::Left, Button::Right))
}
