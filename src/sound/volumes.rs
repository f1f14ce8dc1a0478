//! The player's volume settings.

/// Positions of sliders, from 0 for silence to 1 for full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    /// The music sits a little under the effects, which tell the player what is happening.
    fn default() -> Self {
        Self { music: 0.8, ..Self::FULL }
    }
}

impl Volumes {
    pub const FULL: Self = Self { master: 1.0, music: 1.0, effects: 1.0 };

    pub fn music_decibels(self) -> f32 {
        decibels(self.master) + decibels(self.music)
    }

    pub fn effects_decibels(self) -> f32 {
        decibels(self.master) + decibels(self.effects)
    }
}

/// Half way is 9 dB down, which is heard as about half as loud.
fn decibels(slider: f32) -> f32 {
    if slider > 0.0 { 30.0 * slider.min(1.0).log10() } else { -120.0 }
}
