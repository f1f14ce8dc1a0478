//! Plays tunes and effects through the sound device, or in silence if there is none.

mod device;
mod mixer;
#[cfg(test)]
mod tests;

use std::time::Instant;

use device::Device;
use mixer::Mixer;

use crate::sound::{Cue, Tune, Volumes};

pub struct Speaker {
    mixer: Mixer,
    opened: Instant,
    _device: Device,
}

impl Speaker {
    /// Returns at once: the device opens on a thread of its own.
    pub fn open() -> Self {
        let (mut mixer, renderer) = Mixer::new();
        mixer.set_volumes(Volumes::default());
        Self { mixer, opened: Instant::now(), _device: Device::open(renderer) }
    }

    pub fn play(&mut self, cue: Cue) {
        self.mixer.play(cue, self.opened.elapsed());
    }

    /// Cross-fades to `tune`, or fades to silence. The tune that is playing plays on.
    pub fn play_tune(&mut self, tune: Option<Tune>) {
        self.mixer.play_tune(tune);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mixer.set_volumes(volumes);
    }
}
