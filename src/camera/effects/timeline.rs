//! An event, as data: which behaviours play, and when.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Behaviour;
use crate::camera::SettingsError;

/// A camera event, such as a hit or a hard landing.
///
/// ```
/// let lean: fernfall::camera::Timeline = r#"
///     hold_at = 0.75
///     cues = [
///         { behaviour = "displacement", duration = 1.5, amount = 8 },
///         { behaviour = "zoom", start = 0.25, duration = 1, amount = 0.05 },
///     ]
/// "#.parse().unwrap();
/// assert_eq!(lean.length(), 1.5);
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    /// Starts again at its end, until it is released.
    #[serde(default)]
    pub looping: bool,
    /// Waits at this many seconds in, until it is released.
    #[serde(default, deserialize_with = "some_finite")]
    pub hold_at: Option<f32>,
    /// In any order; they may overlap.
    pub cues: Vec<Cue>,
}

/// One behaviour on a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    /// What it does.
    pub behaviour: Behaviour,
    /// Seconds into the event; 0 if left out.
    #[serde(default, deserialize_with = "finite")]
    pub start: f32,
    /// Seconds.
    #[serde(deserialize_with = "finite")]
    pub duration: f32,
    /// How far it goes at a strength of 1.
    #[serde(deserialize_with = "finite")]
    pub amount: f32,
    /// The share of its duration at which it is furthest out; half if left out. Not for shakes.
    #[serde(default = "half", deserialize_with = "finite")]
    pub peak: f32,
    /// A shake's swings a second; 14 if left out.
    #[serde(default = "tremor", deserialize_with = "finite")]
    pub frequency: f32,
    /// How much of a shake lies along the event's direction, from 0 (if left out) to 1.
    #[serde(default, deserialize_with = "finite")]
    pub along: f32,
}

/// TOML has `nan` and `inf`, which would spread to the view or never end.
fn finite<'de, D: Deserializer<'de>>(file: D) -> Result<f32, D::Error> {
    let number = Some(f32::deserialize(file)?).filter(|number| number.is_finite());
    number.ok_or_else(|| D::Error::custom("this number must be finite"))
}

fn some_finite<'de, D: Deserializer<'de>>(file: D) -> Result<Option<f32>, D::Error> {
    finite(file).map(Some)
}

fn half() -> f32 {
    0.5
}

fn tremor() -> f32 {
    14.0
}

impl Timeline {
    /// Seconds until its last behaviour ends.
    pub fn length(&self) -> f32 {
        self.cues.iter().fold(0.0, |end, cue| end.max(cue.start + cue.duration))
    }

    /// `time`, held or looped.
    pub(super) fn sustain(&self, time: f32) -> f32 {
        let time = time.min(self.hold_at.unwrap_or(time));
        if self.looping { time % self.length() } else { time }
    }

    /// The cues that are under way at `time`, each with its progress from 0 to 1.
    pub(super) fn cues_at(&self, time: f32) -> impl Iterator<Item = (&Cue, f32)> {
        let all = self.cues.iter().map(move |cue| (cue, (time - cue.start) / cue.duration));
        all.filter(|(_, progress)| (0.0..1.0).contains(progress))
    }
}

impl FromStr for Timeline {
    type Err = SettingsError;

    fn from_str(file: &str) -> Result<Self, SettingsError> {
        let remedy = "List `cues`, each with a `behaviour`, a `duration` and an `amount`";
        toml::from_str(file).map_err(|fault| SettingsError::syntax(file, &fault, remedy))
    }
}
