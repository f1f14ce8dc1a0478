//! Music and effects: scores kept as text, and a synthesiser that turns them into samples as they
//! play. Nothing here knows of a sound device.

mod cue;
mod cueing;
mod instrument;
mod limiter;
mod performance;
mod room;
mod score;
#[cfg(test)]
mod tests;
mod voice;
mod volumes;

use std::sync::{Arc, LazyLock};

pub use cue::{Cue, Effects};
pub use cueing::{cues, dungeon_cues};
pub use instrument::Instruments;
pub use limiter::Limiter;
pub use performance::Performance;
pub use score::Score;
pub use volumes::Volumes;

use crate::files::Location;

pub const SAMPLE_RATE: u32 = 48_000;

/// One sample for each ear: left in `x`, right in `y`.
pub type Frame = glam::Vec2;

/// Pitches and envelopes move once in this many frames, which is 1.3 ms.
const BLOCK: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE as f32;

/// A piece of music, from the score of the same name in `art/sound/tunes/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Title,
    Canopy,
    Trunk,
    Roots,
    Dungeon,
    Ending,
}

impl Tune {
    /// The tune, round and round without end.
    pub fn perform(self) -> Performance {
        Performance::of(self.score()).times(usize::MAX)
    }

    fn score(self) -> Arc<Score> {
        packed_score(&format!("tunes/{self}"))
    }
}

fn packed_score(name: &str) -> Arc<Score> {
    static INSTRUMENTS: LazyLock<Instruments> = LazyLock::new(Instruments::packed);
    let score = Score::load(&Location::packed(format!("art/sound/{name}.score")), &INSTRUMENTS);
    Arc::new(score.unwrap_or_else(|problem| panic!("{problem}")))
}

fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

/// What is left after `elapsed` seconds of a sound that dies away, by 60 dB, in `ring` seconds.
fn left_after(elapsed: f32, ring: f32) -> f32 {
    amplitude(-60.0 * elapsed / ring)
}
