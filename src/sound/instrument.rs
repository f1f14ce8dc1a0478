//! What a note sounds like: a few sine waves and a band of noise, each dying away at its own rate.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::files::Location;
use crate::problem::{Place, Problem};

pub const MOST_PARTIALS: usize = 8;

/// The instruments that a score may name.
#[derive(Debug, Deserialize)]
pub struct Instruments(pub(super) BTreeMap<String, Instrument>);

impl Instruments {
    /// The game's own instruments.
    pub fn packed() -> Self {
        Self::load(&Location::packed("art/sound/instruments.toml"))
            .unwrap_or_else(|problem| panic!("{problem}"))
    }

    pub fn load(file: &Location) -> Result<Self, Problem> {
        let text = file.read_text()?;
        let problem = |cause: &str| Problem::error(&file.path, cause, "See docs/sound.md");
        let Self(written) = toml::from_str(&text).map_err(|cause| {
            let place = cause.span().map(|span| Place::of_byte(text.as_bytes(), span.start));
            problem(cause.message()).at(place.unwrap_or(Place::Whole))
        })?;
        let checked = written.into_iter().map(|(name, instrument)| match instrument.check() {
            Ok(()) => Ok((name.to_lowercase(), instrument)),
            Err(cause) => Err(problem(&format!("in [{name}], {cause}"))),
        });
        checked.collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    /// Seconds to swell to full strength.
    pub attack: f32,
    /// Seconds to die away once the note is over.
    pub release: f32,
    #[serde(default)]
    pub partials: Vec<Partial>,
    pub noise: Option<Noise>,
    pub vibrato: Option<Vibrato>,
    pub bend: Option<Bend>,
}

/// A sine wave at `ratio` times the note's frequency, which dies away in `ring` seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partial {
    pub ratio: f32,
    pub level: f32,
    pub ring: f32,
}

/// Breath, rustle or the knock of a mallet: noise around `ratio` times the note's frequency.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    pub ratio: f32,
    pub level: f32,
    pub ring: f32,
    /// The band's frequency over its width: 1 hisses, 20 whistles.
    pub focus: f32,
}

/// A waver that grows over the first `onset` seconds of a note, as a player's does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    pub hertz: f32,
    pub semitones: f32,
    pub onset: f32,
}

/// A note starts this far off its pitch and settles, as a drum's skin does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    pub semitones: f32,
    pub seconds: f32,
}

impl Instrument {
    fn check(&self) -> Result<(), String> {
        const SECONDS: RangeInclusive<f32> = 0.001..=60.0;
        const SEMITONES: RangeInclusive<f32> = -48.0..=48.0;
        let within = |name: &str, value: f32, range: RangeInclusive<f32>| {
            let (least, most) = (range.start(), range.end());
            let cause = || format!("{name} is {value}, and must be from {least} to {most}");
            range.contains(&value).ok_or_else(cause)
        };
        let source = |ratio, level, ring| {
            within("ratio", ratio, 0.1..=64.0)?;
            within("level", level, 0.0..=4.0)?;
            within("ring", ring, SECONDS)
        };
        within("attack", self.attack, SECONDS)?;
        within("release", self.release, SECONDS)?;
        within("the number of partials", self.partials.len() as f32, 0.0..=MOST_PARTIALS as f32)?;
        for &Partial { ratio, level, ring } in &self.partials {
            source(ratio, level, ring)?;
        }
        if let Some(Noise { ratio, level, ring, focus }) = self.noise {
            source(ratio, level, ring)?;
            within("focus", focus, 0.5..=100.0)?;
        }
        if let Some(Vibrato { hertz, semitones, onset }) = self.vibrato {
            within("hertz", hertz, 0.0..=100.0)?;
            within("semitones", semitones, SEMITONES)?;
            within("onset", onset, SECONDS)?;
        }
        if let Some(Bend { semitones, seconds }) = self.bend {
            within("semitones", semitones, SEMITONES)?;
            within("seconds", seconds, SECONDS)?;
        }
        Ok(())
    }
}
