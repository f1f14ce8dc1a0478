//! The sound device, through miniaudio, which finds the system's sound library at run time.

use std::io::Read;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anstream::eprintln;
use kira::backend::Renderer;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::SAMPLE_RATE;

/// Long enough to ride out a busy moment, and short enough that a jump sounds at once.
const PERIOD_MILLISECONDS: u32 = 15;
/// Closing a device never ends if its sound server has died, and quitting must not wait for that.
const PATIENCE: Duration = Duration::from_millis(500);

/// Keeps the device playing until it is dropped.
pub struct Device {
    close: mpsc::Sender<()>,
    closed: mpsc::Receiver<()>,
}

impl Device {
    pub fn open(renderer: Renderer) -> Self {
        let (close, told_to_close) = mpsc::channel();
        let (has_closed, closed) = mpsc::channel();
        thread::spawn(move || {
            match without_alsa_chatter(|| start(renderer)) {
                Ok(_playing) => _ = told_to_close.recv(),
                Err(_) => eprintln!("No sound device could be opened, so the game is silent."),
            }
            _ = has_closed.send(());
        });
        Self { close, closed }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        _ = self.close.send(());
        // A thread that is still opening the device has yet to pass on standard error.
        _ = self.closed.recv_timeout(PATIENCE);
    }
}

fn start(mut renderer: Renderer) -> MaResult<maudio::device::Device<f32>> {
    // Null would play to nobody. JACK complains at length, and is reached through the others too.
    let backends = Backend::all_supported_on_this_platform()
        .filter(|backend| !matches!(backend, Backend::Null | Backend::Custom | Backend::Jack));
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Custom(SAMPLE_RATE))
        .period_size_millis(PERIOD_MILLISECONDS)
        .with_callback(move |_, samples| {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        })?;
    device.device_start()?;
    Ok(device)
}

/// ALSA writes dozens of lines to standard error as it looks for a card. Anything else that is
/// written there meanwhile is passed on afterwards.
fn without_alsa_chatter<T>(work: impl FnOnce() -> T) -> T {
    let Ok(held) = gag::BufferRedirect::stderr() else { return work() };
    let result = work();
    let mut written = Vec::new();
    _ = held.into_inner().read_to_end(&mut written);
    for line in String::from_utf8_lossy(&written).lines() {
        if !line.starts_with("ALSA lib ") {
            eprintln!("{line}");
        }
    }
    result
}
