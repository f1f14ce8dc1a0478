//! Reverberation: eight echoes that feed one another, and lose their treble as they go.

use glam::{Vec4, Vec4Swizzles};

use super::{Frame, SAMPLE_RATE, left_after};

/// Frames from wall to wall. They are primes, so that no two echoes keep step.
const PATHS: [[usize; 4]; 2] = [[1087, 1523, 2053, 2741], [1289, 1777, 2377, 3163]];
/// Frames round the short loops that blur a sound before it reaches the walls.
const BLURS: [usize; 3] = [113, 337, 557];
/// No echo comes later than this many frames after its sound.
pub const MEMORY: usize = 4096;
/// How much of each change an echo keeps: less is duller.
const BRIGHTNESS: f32 = 0.55;
/// Keeps a silent room clear of subnormal numbers, which are very slow.
const HUM: f32 = 1e-18;

/// Gives back each sample as many frames later as it is long.
struct Delay {
    samples: Vec<f32>,
    oldest: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames], oldest: 0 }
    }

    fn arriving(&self) -> f32 {
        self.samples[self.oldest]
    }

    fn send(&mut self, sample: f32) {
        self.samples[self.oldest] = sample;
        self.oldest = if self.oldest + 1 < self.samples.len() { self.oldest + 1 } else { 0 };
    }
}

pub struct Room {
    paths: [[Delay; 4]; 2],
    blurs: [Delay; 3],
    kept: [Vec4; 2],
    dulled: [Vec4; 2],
}

impl Room {
    /// A room in which a sound dies away in `seconds`.
    pub fn new(seconds: f32) -> Self {
        // Mixing eight echoes makes them √8 times as strong.
        let kept = |frames| left_after(frames as f32 / SAMPLE_RATE as f32, seconds) / 8_f32.sqrt();
        Self {
            paths: PATHS.map(|paths| paths.map(Delay::new)),
            blurs: BLURS.map(Delay::new),
            kept: PATHS.map(|paths| Vec4::from_array(paths.map(kept))),
            dulled: [Vec4::ZERO; 2],
        }
    }

    /// Takes a sample, and returns the echoes of those before it.
    pub fn echo(&mut self, sample: f32) -> Frame {
        let mut blurred = sample + HUM;
        for blur in &mut self.blurs {
            let fed = blurred + 0.6 * blur.arriving();
            blurred = blur.arriving() - 0.6 * fed;
            blur.send(fed);
        }

        for (dulled, paths) in self.dulled.iter_mut().zip(&self.paths) {
            *dulled += (Vec4::from(paths.each_ref().map(Delay::arriving)) - *dulled) * BRIGHTNESS;
        }
        let (left, right) = (self.dulled[0] * self.kept[0], self.dulled[1] * self.kept[1]);
        for (paths, echoes) in self.paths.iter_mut().zip([left + right, left - right]) {
            let echoes = (mix(echoes) + blurred).to_array();
            paths.iter_mut().zip(echoes).for_each(|(path, echo)| path.send(echo));
        }

        let ear = Vec4::new(0.3, -0.3, 0.3, -0.3);
        Frame::new(self.dulled[0].dot(ear), self.dulled[1].dot(ear))
    }
}

/// The Hadamard transform, which shares each echo among all four and loses nothing.
#[inline(always)]
fn mix(echoes: Vec4) -> Vec4 {
    let pairs = echoes.xxzz() + echoes.yyww() * Vec4::new(1.0, -1.0, 1.0, -1.0);
    pairs.xyxy() + pairs.zwzw() * Vec4::new(1.0, 1.0, -1.0, -1.0)
}
