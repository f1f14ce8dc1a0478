//! `fernfall bench frames`: times frames in the real window.

mod campaign;
mod modes;
mod stopwatch;

use std::path::PathBuf;
use std::sync::Arc;

use crate::files::Location;
use crate::level;
use crate::platform::{self, Pace};
use crate::play::CameraChoice;
use crate::problem::{Problem, Problems};
use crate::replay::Replay;
use crate::screens::{Command, Driver, Game};
use stopwatch::Stopwatch;

#[derive(clap::Args)]
pub struct Frames {
    /// Without one, it tours every screen and mode, which takes a minute or more
    replay: Option<PathBuf>,
    /// A map file or a shipped level's name, in place of the one that the replay names
    #[arg(long, requires = "replay")]
    level: Option<PathBuf>,
    /// Turn the camera's overlay on
    #[arg(long, requires = "replay")]
    debug: bool,
    /// Scroll by whole pixels of art
    #[arg(long, requires = "replay")]
    pixel_locked: bool,
    /// Show only the parts of the tour with this in their name
    #[arg(long, value_name = "WORDS", conflicts_with = "replay", default_value = "")]
    #[arg(hide_default_value = true)]
    only: String,
}

impl Frames {
    pub fn run(self) -> Result<(), Problems> {
        let Some(file) = self.replay else { return tour(self.only) };
        let (replay, map) = Replay::open(&Location::disk(&file), self.level.as_deref())?;
        let level = Arc::new(level::load(&map)?);
        let mut game = Game::new(level, CameraChoice::default(), Driver::Replay(replay))?;
        game.options.pixel_locked = self.pixel_locked;
        if self.debug {
            game.obey(Command::Overlay);
        }
        platform::open(Pace::FlatOut, async move |window| {
            let mut stopwatch = Stopwatch::new(window, String::new());
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            while stopwatch.show(&name, &mut game, 1).await.is_ok() {}
            let too_short = || Problem::error(&file, "is too short to time", "Use a longer replay");
            Ok(stopwatch.print().ok_or_else(too_short)?)
        })
    }
}

fn tour(only: String) -> Result<(), Problems> {
    let scratch = super::scratch()?;
    platform::open(Pace::FlatOut, async move |window| {
        let mut stopwatch = Stopwatch::new(window, only.to_lowercase());
        campaign::tour(&mut stopwatch, scratch.path()).await?;
        modes::tour(&mut stopwatch, scratch.path()).await?;
        let unknown = || Problem::error("--only", "names no part of the tour", "Leave it out");
        Ok(stopwatch.print().ok_or_else(unknown)?)
    })
}

/// The shipped replay called `name`, and its level.
fn route(name: &str) -> Result<(Replay, Location), Problem> {
    Replay::open(&Location::packed(format!("tests/replays/{name}.replay")), None)
}
