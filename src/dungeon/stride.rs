//! The grid view's way of moving: a cell or a quarter turn at a time.

use glam::Vec2;

use super::body::pace;
use super::{Body, MOVES, Surroundings, cell_of, heading, middle};
use crate::camera::shortest_turn;
use crate::input::{Button, Input, TICK};

/// Degrees that a mouse or a stick must go to ask for a quarter turn.
const FLICK: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    to: Vec2,
    yaw: f32,
    /// Degrees that the mouse has gone since the last turn.
    swing: f32,
}

impl Body {
    /// Goes on with a stride, or starts the next. The first lines the player up with the grid.
    pub(super) fn stride(&mut self, input: Input, around: Surroundings) {
        let square = (self.yaw / 90.0).round() * 90.0;
        let mut stride = self.stride.unwrap_or(Stride {
            to: middle(cell_of(self.position)),
            yaw: square,
            swing: 0.0,
        });
        if self.position.abs_diff_eq(stride.to, 1e-3)
            && shortest_turn(self.yaw, stride.yaw).abs() < 1e-3
        {
            stride = self.next(stride, input, around);
        }
        let most = MOVES.walk.grid_turning * TICK;
        self.yaw =
            (self.yaw + shortest_turn(self.yaw, stride.yaw).clamp(-most, most)).rem_euclid(360.0);
        let motion = (stride.to - self.position).clamp_length_max(MOVES.walk.speed * TICK);
        if around.slide(self.position, MOVES.walk.radius, motion).length() < motion.length() / 2.0 {
            stride.to = self.position;
        }
        (self.velocity, self.stride) = (motion / TICK, Some(stride));
    }

    fn next(&self, last: Stride, input: Input, around: Surroundings) -> Stride {
        let swing = last.swing
            + input.look.degrees().x
            + FLICK * 2.0 * input.axis(Button::TurnLeft, Button::TurnRight);
        if swing.abs() >= FLICK {
            return Stride { yaw: last.yaw + 90.0_f32.copysign(swing), swing: 0.0, ..last };
        }
        let pace = pace(input);
        let step =
            heading(last.yaw).rotate(if pace.x == 0.0 { pace } else { pace.with_y(0.0) }).round();
        let next = middle(cell_of(self.position)) + step;
        // A drop takes a jump, which clears it in one stride. Nobody walks into one by a slip.
        let is_drop = around.dungeon.plan.is_drop(cell_of(next));
        let to = if is_drop && self.rise == MOVES.jump.speed { next + step } else { next };
        let is_clear = around
            .sweep(self.position, MOVES.walk.radius, to - self.position)
            .abs_diff_eq(to - self.position, 1e-3);
        let goes = step != Vec2::ZERO && is_clear && around.holds_up(to);
        Stride { to: if goes { to } else { last.to }, swing, ..last }
    }
}
