//! The sound device, through miniaudio, which finds the system's sound library at run time.

use std::io::Read;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use kira::backend::Renderer;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::SAMPLE_RATE;

/// Long enough to ride out a busy moment, and short enough that a jump sounds at once.
const PERIOD_MILLISECONDS: u32 = 15;

/// Keeps the device playing until it is dropped.
pub struct Device {
    close: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Device {
    pub fn open(renderer: Renderer) -> Self {
        let (close, closed) = mpsc::channel();
        let thread = thread::spawn(move || match without_alsa_chatter(|| start(renderer)) {
            Ok(_playing) => _ = closed.recv(),
            Err(_) => eprintln!("No sound device could be opened, so the game is silent."),
        });
        Self { close, thread: Some(thread) }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // Waiting lets the thread hand back standard error, and whatever was written to it.
        _ = self.close.send(());
        _ = self.thread.take().map(JoinHandle::join);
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
