//! What a player can choose. One table of knobs makes both the menus and the settings file.

mod dial;
mod file;
mod knobs;
#[cfg(test)]
mod tests;

pub use dial::Dial;
pub use knobs::{Group, Knob};

use super::Bindings;
use crate::camera::{Comfort, Preset};
use crate::play::DelveOptions;
use crate::sound::Volumes;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub volumes: Volumes,
    pub full_screen: bool,
    /// Scroll by whole pixels of art, rather than of the screen.
    pub pixel_locked: bool,
    pub camera: Preset,
    pub timer: bool,
    pub ghost: bool,
    pub comfort: Comfort,
    pub dungeon: DelveOptions,
    /// How fast ticks come. The rules are the same at any speed.
    pub speed: f32,
    pub no_damage: bool,
    /// The share of a stick's travel that does nothing.
    pub deadzone: f32,
    pub bindings: Bindings,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            volumes: Volumes::default(),
            full_screen: false,
            pixel_locked: false,
            camera: Preset::default(),
            timer: false,
            ghost: true,
            comfort: Comfort::default(),
            dungeon: DelveOptions::default(),
            speed: 1.0,
            no_damage: false,
            deadzone: 0.3,
            bindings: Bindings::default(),
        }
    }
}

impl Options {
    pub fn is_assisted(&self) -> bool {
        self.speed < 1.0 || self.no_damage
    }
}
