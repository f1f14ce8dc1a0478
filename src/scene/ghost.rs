//! The pale figure of an earlier run.

use std::sync::LazyLock;

use glam::{BVec2, Vec2};

use super::art::{CREAM, MIST, Sprite};
use super::hero::{self, Hero};
use super::{Moment, Pen};
use crate::input::{MOST_PLAYERS, TICK};
use crate::physics::SKIN;
use crate::picture::{Cutout, rgb};
use crate::platformer::Life;
use crate::play::Ghost;

/// The hero in three pale shades, so that it is never taken for a player.
static SHEET: LazyLock<Cutout> = LazyLock::new(|| {
    Sprite::HeroIdle.still().recoloured(|pixel| match pixel.0 {
        [.., 0] => pixel,
        [red, green, ..] => match red.max(green) {
            0..80 => rgb(0x1a2447),
            80..190 => MIST,
            _ => CREAM,
        },
    })
});

#[derive(Default)]
pub struct Ghosts([Hero; MOST_PLAYERS]);

impl Ghosts {
    /// Call it once a tick.
    pub fn observe(&mut self, Ghost { state, events, .. }: &Ghost) {
        hero::observe(&mut self.0, state, events);
    }

    pub fn draw(&self, pen: &mut Pen, moment: Moment) {
        let Some(ghost) = &moment.play.ghost else { return };
        let since_exit = (ghost.state.tick - ghost.state.time()) as f32 * TICK;
        let opacity = 0.65 * (2.0 - since_exit).clamp(0.0, 1.0);
        for (number, (hero, player)) in self.0.iter().zip(&ghost.state.players).enumerate() {
            if player.life == Life::Alive && opacity > 0.0 {
                let feet = ghost.feet(number, moment.blend) + Vec2::Y * SKIN;
                let frame = hero.sprite.looped(hero.seconds);
                let mut pen = pen.fork().drifting(feet, BVec2::TRUE).faded(opacity);
                pen.stand(&SHEET.part(frame.corner, frame.size), Vec2::ZERO, player.body.facing);
            }
        }
    }
}
