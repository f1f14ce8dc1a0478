//! The sound effects, and how one playing of an effect differs from the last.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::{Performance, Score, packed_score};

/// Seeds taken within this time of each other make a run.
const RUN_GAP: Duration = Duration::from_millis(1500);
/// A run climbs D major's pentatonic scale, whose notes are in every tune's mode.
const RUN_SEMITONES: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0];
/// A run too long for the scale circles this many of its top notes.
const RUN_CIRCLE: usize = 3;

/// A sound effect, from the score of the same name in `art/sound/cues/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Step,
    Jump,
    Land,
    HardLand,
    GlideOpen,
    Updraft,
    Dive,
    DiveImpact,
    Bounce,
    FoeHit,
    CrumbleStart,
    CrumbleBreak,
    FloorBreak,
    Seed,
    Firefly,
    Key,
    GateOpen,
    Checkpoint,
    Sign,
    Death,
    Respawn,
    Exit,
    Door,
    Join,
    MenuMove,
    MenuConfirm,
    MenuBack,
    MenuDenied,
    StoneStep,
    SlidingDoor,
    Hurt,
    Wisp,
    Shoo,
    Relic,
}

impl Cue {
    pub(super) fn score(self) -> Arc<Score> {
        packed_score(&format!("cues/{self}"))
    }

    /// An effect is not started again within this time: it would only pile up on itself.
    fn shortest_gap(self) -> Duration {
        // A glider bobs in and out of an updraft's top, and a wisp may be near for a long while.
        Duration::from_millis(if matches!(self, Self::Updraft | Self::Wisp) { 900 } else { 30 })
    }
}

/// Makes a performance of each effect as it is called for.
pub struct Effects {
    played: HashMap<Cue, Played>,
    rng: Rng,
}

struct Played {
    score: Arc<Score>,
    last: Option<Duration>,
    /// How many playings led up to the last one without a break.
    run: usize,
}

impl Default for Effects {
    fn default() -> Self {
        Self { played: HashMap::new(), rng: Rng::with_seed(0) }
    }
}

impl Effects {
    /// `now` may count from any moment. There is nothing to play if `cue` has only just begun.
    pub fn perform(&mut self, cue: Cue, now: Duration) -> Option<Performance> {
        let unplayed = || Played { score: cue.score(), last: None, run: 0 };
        let played = self.played.entry(cue).or_insert_with(unplayed);
        let gap = played.last.map_or(Duration::MAX, |last| now.saturating_sub(last));
        if gap < cue.shortest_gap() {
            return None;
        }
        played.last = Some(now);
        played.run = if gap < RUN_GAP { played.run + 1 } else { 0 };

        let climb = if cue == Cue::Seed { climb(played.run) } else { 0.0 };
        let stray = played.score.vary_semitones * (2.0 * self.rng.f32() - 1.0);
        Some(Performance::of(played.score.clone()).varied(climb + stray, self.rng.fork()))
    }
}

fn climb(run: usize) -> f32 {
    let circle = RUN_SEMITONES.len() - RUN_CIRCLE;
    RUN_SEMITONES[if run < circle { run } else { circle + (run - circle) % RUN_CIRCLE }]
}
