//! Turns frames of any length into whole ticks.

use crate::input::TICKS_PER_SECOND;

/// After a longer stall than this, the game slows down rather than leaping ahead.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// How much of the latest tick has been shown. Past 1, another is due.
    shown: f64,
    /// Ticks' worth of time that will pass with the picture held still.
    frozen: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { shown: 1.0, frozen: 0.0 }
    }
}

impl Clock {
    pub fn pass(&mut self, seconds: f64, speed: f64) {
        self.shown += seconds.min(LONGEST_FRAME) * speed * f64::from(TICKS_PER_SECOND);
    }

    /// Whether a tick is due. If so, the caller must run it.
    pub fn take_tick(&mut self) -> bool {
        let skipped = self.frozen.min(self.shown - 1.0).max(0.0);
        (self.shown, self.frozen) = (self.shown - skipped, self.frozen - skipped);
        let due = self.shown > 1.0 + 1e-6;
        self.shown -= f64::from(due);
        due
    }

    /// Holds the picture at the end of this tick, for as long as `ticks` would take.
    pub fn freeze(&mut self, ticks: u32) {
        self.frozen = self.frozen.max(ticks.into());
    }

    /// How far to draw from the tick before to the latest one.
    pub fn blend(self) -> f32 {
        self.shown.min(1.0) as f32
    }
}
