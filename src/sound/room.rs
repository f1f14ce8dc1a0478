//! Reverberation: eight echoes that feed one another, and lose their treble as they go.

use std::array;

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

#[derive(Clone, Copy, Default)]
struct Moment {
    paths: [Vec4; 2],
    blurs: [f32; 3],
}

pub struct Room {
    past: Vec<Moment>,
    now: usize,
    kept: [Vec4; 2],
    dulled: [Vec4; 2],
}

impl Room {
    /// A room in which a sound dies away in `seconds`.
    pub fn new(seconds: f32) -> Self {
        // Mixing eight echoes makes them √8 times as strong.
        let kept = |frames| left_after(frames as f32 / SAMPLE_RATE as f32, seconds) / 8_f32.sqrt();
        Self {
            past: vec![Moment::default(); MEMORY],
            now: 0,
            kept: PATHS.map(|paths| Vec4::from_array(paths.map(kept))),
            dulled: [Vec4::ZERO; 2],
        }
    }

    /// Takes a sample, and returns the echoes of those before it.
    pub fn echo(&mut self, sample: f32) -> Frame {
        self.now = (self.now + 1) % MEMORY;
        let ago = |frames: usize| &self.past[(self.now + MEMORY - frames) % MEMORY];

        let mut blurred = sample + HUM;
        let blurs = array::from_fn(|blur| {
            let delayed = ago(BLURS[blur]).blurs[blur];
            let fed = blurred + 0.6 * delayed;
            blurred = delayed - 0.6 * fed;
            fed
        });

        for (side, [a, b, c, d]) in PATHS.into_iter().enumerate() {
            let path = |frames| ago(frames).paths[side];
            let arrived = Vec4::new(path(a).x, path(b).y, path(c).z, path(d).w);
            self.dulled[side] += (arrived - self.dulled[side]) * BRIGHTNESS;
        }
        let (left, right) = (self.dulled[0] * self.kept[0], self.dulled[1] * self.kept[1]);
        let paths = [mix(left + right) + blurred, mix(left - right) + blurred];
        self.past[self.now] = Moment { paths, blurs };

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
