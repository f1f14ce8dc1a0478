//! Turns a mix down, for a moment, when it would clip.

use super::{Frame, SAMPLE_RATE};

const CEILING: f32 = 0.9;
const RECOVERY_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Limiter {
    pub fn limit(&mut self, frame: Frame) -> Frame {
        let recovered = self.peak * (1.0 - 1.0 / (RECOVERY_SECONDS * SAMPLE_RATE as f32));
        self.peak = recovered.max(frame.abs().max_element()).max(CEILING);
        frame * (CEILING / self.peak)
    }
}
