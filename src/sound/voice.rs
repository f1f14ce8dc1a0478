//! One note while it sounds.

use std::array;
use std::f32::consts::{FRAC_PI_4, PI, TAU};

use fastrand::Rng;
use glam::{FloatExt, Vec4};

use super::instrument::{MOST_PARTIALS, Noise, Partial};
use super::score::Note;
use super::{BLOCK, BLOCK_SECONDS, Frame, SAMPLE_RATE, left_after};

/// Nothing is made above this, so nothing folds back from beyond half the sample rate.
const HIGHEST_HERTZ: f32 = 18_000.0;
/// The amplitude of a loud note at level 0, which leaves room for a band of them.
const FULL: f32 = 0.2;
/// A share of a note's strength that is too little to hear.
const FAINT: f32 = 3e-4;
/// Notes stray this far from their part's pan, which gives chords their width.
const SCATTER: f32 = 0.2;

pub struct Voice {
    note: Note,
    age_blocks: u32,
    envelope: f32,
    placement: Frame,
    partials: [Phasors; MOST_PARTIALS / 4],
    band: Band,
}

impl Voice {
    pub fn new(note: Note, rng: &mut Rng) -> Self {
        let part = &note.part;
        let pan = (part.pan + SCATTER * (2.0 * rng.f32() - 1.0)).clamp(-1.0, 1.0);
        let placement = Frame::from_angle((pan + 1.0) * FRAC_PI_4) * FULL * part.gain * note.force;
        // A soft note is duller as well as quieter.
        let level = |partial: &Partial| partial.level * note.force.powf(partial.ratio.ln() / 3.0);
        let partials = array::from_fn(|four| {
            let levels = lanes(&part.instrument.partials, four, level);
            Phasors { cos: levels, sin: Vec4::ZERO }
        });
        let band = Band { rng: rng.fork(), soft: 0.0, band: 0.0, low: 0.0 };
        Self { note, age_blocks: 0, envelope: 0.0, placement, partials, band }
    }

    /// Adds the next block to what is heard directly and to what is sent round the room, and says
    /// whether there is more to come.
    pub fn play(&mut self, direct: &mut [Frame; BLOCK], sent: &mut [f32; BLOCK]) -> bool {
        self.age_blocks += 1;
        let age = self.age_blocks as f32 * BLOCK_SECONDS;
        let hertz = 440.0 * ((self.pitch(age) - 69.0) / 12.0).exp2();

        let mut wave = [0.0; BLOCK];
        let mut strength = self.ring(hertz, &mut wave);
        if let Some(noise) = self.note.part.instrument.noise {
            strength += self.band.add(noise, hertz, age, &mut wave);
        }

        let goal = self.envelope_at(age);
        let step = (goal - self.envelope) / BLOCK as f32;
        let send = self.note.part.reverb * self.placement.length();
        for ((direct, sent), sample) in direct.iter_mut().zip(sent).zip(wave) {
            self.envelope += step;
            *direct += self.placement * (sample * self.envelope);
            *sent += send * sample * self.envelope;
        }
        age < self.note.part.instrument.attack || strength * goal > FAINT
    }

    /// Writes the partials, and returns the sum of their amplitudes.
    fn ring(&mut self, hertz: f32, wave: &mut [f32; BLOCK]) -> f32 {
        let partials = &self.note.part.instrument.partials;
        if partials.is_empty() {
            return 0.0;
        }
        let [low_turn, high_turn] = array::from_fn(|four| Phasors::turn(partials, four, hertz));
        let [mut low, mut high] = self.partials;
        for sample in wave {
            (low, high) = (low.times(low_turn), high.times(high_turn));
            *sample = (low.sin + high.sin).element_sum();
        }
        self.partials = [low.without_faint(), high.without_faint()];
        (low.amplitudes() + high.amplitudes()).element_sum()
    }

    fn pitch(&self, age: f32) -> f32 {
        let Note { pitch, slide, seconds, ref part, .. } = self.note;
        let waver = part.instrument.vibrato.map_or(0.0, |vibrato| {
            vibrato.semitones * (age / vibrato.onset).min(1.0) * (TAU * vibrato.hertz * age).sin()
        });
        let bend = part.instrument.bend;
        let unsettled = bend.map_or(0.0, |bend| bend.semitones * left_after(age, bend.seconds));
        pitch + slide * (age / seconds).min(1.0) + waver + unsettled
    }

    fn envelope_at(&self, age: f32) -> f32 {
        let instrument = &self.note.part.instrument;
        let swell = (age.min(self.note.seconds) / instrument.attack).min(1.0);
        let over = (age - self.note.seconds).max(0.0);
        swell.lerp(1.0, swell * (1.0 - swell)) * left_after(over, instrument.release)
    }
}

/// Four sine waves as points that circle the origin and spiral in: a sample of all four costs one
/// complex multiplication.
#[derive(Clone, Copy)]
struct Phasors {
    cos: Vec4,
    sin: Vec4,
}

impl Phasors {
    /// What one sample does to four of `partials`.
    fn turn(partials: &[Partial], four: usize, hertz: f32) -> Self {
        let sample = 1.0 / SAMPLE_RATE as f32;
        let shrink = lanes(partials, four, |partial| {
            if partial.ratio * hertz < HIGHEST_HERTZ {
                left_after(sample, partial.ring)
            } else {
                0.0
            }
        });
        let angle = lanes(partials, four, |partial| TAU * partial.ratio * hertz * sample);
        Self { cos: shrink * angle.map(f32::cos), sin: shrink * angle.map(f32::sin) }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self {
            cos: self.cos * other.cos - self.sin * other.sin,
            sin: self.sin * other.cos + self.cos * other.sin,
        }
    }

    fn amplitudes(self) -> Vec4 {
        (self.cos * self.cos + self.sin * self.sin).map(f32::sqrt)
    }

    /// Left to dwindle, they would become subnormal numbers, which are very slow.
    fn without_faint(self) -> Self {
        let heard = self.amplitudes().cmpgt(Vec4::splat(FAINT / 100.0));
        let keep = |lanes| Vec4::select(heard, lanes, Vec4::ZERO);
        Self { cos: keep(self.cos), sin: keep(self.sin) }
    }
}

/// A value for each of the `four`th four partials, or zero where there is none.
fn lanes(partials: &[Partial], four: usize, value: impl Fn(&Partial) -> f32) -> Vec4 {
    Vec4::from_array(array::from_fn(|lane| partials.get(4 * four + lane).map_or(0.0, &value)))
}

/// White noise, softened so that it does not hiss, through a state-variable band-pass filter,
/// which stays stable as it is swept.
struct Band {
    rng: Rng,
    soft: f32,
    band: f32,
    low: f32,
}

impl Band {
    /// Adds the noise to `wave`, and returns its amplitude.
    fn add(&mut self, noise: Noise, hertz: f32, age: f32, wave: &mut [f32; BLOCK]) -> f32 {
        let level = noise.level * left_after(age, noise.ring);
        if level < FAINT {
            return 0.0;
        }
        let tuning = (PI * (noise.ratio * hertz).min(HIGHEST_HERTZ) / SAMPLE_RATE as f32).tan();
        let damping = 1.0 / noise.focus;
        let solved = 1.0 / (1.0 + tuning * (tuning + damping));
        let softening = 1.0 - 1.0 / (1.0 + 2.0 * tuning);
        // About as strong as a partial of the same level, however narrow the band is.
        let gain = level * (3.0 * damping / (tuning * solved)).sqrt();
        for sample in wave {
            let white = 2.0 * self.rng.f32() - 1.0;
            self.soft += softening * (white - self.soft);
            let band = solved * (self.band + tuning * (self.soft - self.low));
            self.band = 2.0 * band - self.band;
            self.low += 2.0 * tuning * band;
            *sample += gain * band;
        }
        level
    }
}
