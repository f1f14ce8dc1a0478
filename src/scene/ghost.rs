//! The pale figure of an earlier run.

use std::sync::LazyLock;

use glam::{BVec2, Vec2};

use super::art::{self, Sprite};
use super::hero::Hero;
use super::{Moment, Pen};
use crate::input::{MOST_PLAYERS, TICK};
use crate::physics::SKIN;
use crate::picture::{Cutout, rgb};
use crate::platformer::Life;
use crate::play::Ghost;

/// The hero in three pale shades, so that it is never taken for a player.
static SHEET: LazyLock<Cutout> = LazyLock::new(|| {
    art::recoloured(Sprite::HeroIdle.still(), |pixel| match pixel.0 {
        [.., 0] => pixel,
        [red, green, ..] => match red.max(green) {
            0..80 => rgb(0x1a2447),
            80..190 => rgb(0xb9b1c2),
            _ => rgb(0xfffbe8),
        },
    })
});

#[derive(Default)]
pub struct Ghosts([Hero; MOST_PLAYERS]);

impl Ghosts {
    /// Call it once a tick.
    pub fn observe(&mut self, Ghost { state, events, .. }: &Ghost) {
        for (number, (hero, player)) in self.0.iter_mut().zip(&state.players).enumerate() {
            let own = events.iter().filter(|event| event.player == number);
            hero.observe(player, own.map(|event| event.what), state.finished.is_some());
        }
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
