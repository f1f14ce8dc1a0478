//! Holding up or down while standing looks that way.

use super::ease::{share, smooth};
use super::settings;
use super::target::Target;

/// Seconds that a peek takes to reach its full distance.
const LEANING: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Peek {
    way: f32,
    held_for: f32,
}

impl Peek {
    /// How much further down to look.
    pub fn update(&mut self, target: &Target, settings: &settings::Peek, dt: f32) -> f32 {
        let way = if target.grounded { target.peek } else { 0.0 };
        self.held_for = if way == self.way { self.held_for + dt } else { 0.0 };
        self.way = way;
        way * settings.distance * smooth(share(self.held_for - settings.delay, LEANING))
    }
}
