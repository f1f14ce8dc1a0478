//! `fernfall bench frames`

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anstream::println;

use crate::files::Location;
use crate::level;
use crate::platform::{self, Pace};
use crate::play::CameraChoice;
use crate::problem::{Problem, Problems};
use crate::replay::Replay;
use crate::scene::FrameTime;
use crate::screens::{Command, Driver, Game};

/// In these the driver is still compiling its shaders.
const WARM_UP_FRAMES: usize = 3;

#[derive(clap::Args)]
pub struct Frames {
    replay: PathBuf,
    /// A map file or a shipped level's name, in place of the one that the replay names
    #[arg(long)]
    level: Option<PathBuf>,
    /// Turn the camera's overlay on
    #[arg(long)]
    debug: bool,
    /// Scroll by whole pixels of art
    #[arg(long)]
    pixel_locked: bool,
}

impl Frames {
    pub fn run(self) -> Result<(), Problems> {
        let (replay, map) = Replay::open(&Location::disk(&self.replay), self.level.as_deref())?;
        let level = Arc::new(level::load(&map)?);
        let mut game = Game::new(level, CameraChoice::default(), Driver::Replay(replay))?;
        game.options.pixel_locked = self.pixel_locked;
        if self.debug {
            game.obey(Command::Overlay);
        }
        let (sender, times) = mpsc::channel();
        platform::open(Pace::FlatOut, async move |window| {
            while let Some(time) = window.frame(&mut game).await {
                _ = sender.send(time);
            }
            Ok(())
        })?;
        let times: Vec<FrameTime> = times.try_iter().skip(WARM_UP_FRAMES).collect();
        if times.is_empty() {
            return Err(
                Problem::error(self.replay, "is too short to time", "Use a longer replay").into()
            );
        }
        let total: Duration = times.iter().map(|time| time.whole).sum();
        println!(
            "{} frames, {:.0} a second",
            times.len(),
            times.len() as f64 / total.as_secs_f64()
        );
        println!("{:<16}{:>8}{:>8}{:>8}{:>8}", "milliseconds", "median", "90%", "99%", "worst");
        print_row("rules and paint", times.iter().map(|time| time.painting).collect());
        print_row("whole frame", times.iter().map(|time| time.whole).collect());
        Ok(())
    }
}

fn print_row(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at =
        |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    println!("{name:<16}{:>8.1}{:>8.1}{:>8.1}{:>8.1}", at(50), at(90), at(99), at(100));
}
