//! `fernfall replay`

use std::path::PathBuf;
use std::sync::Arc;

use anstream::println;

use super::shot::{self, Shot};
use crate::files::Location;
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::replay::{Playback, Replay};
use crate::screens::{Command, Driver, Game};
use crate::{level, platform};

#[derive(clap::Args)]
pub struct RunReplay {
    file: PathBuf,
    /// A map file or a shipped level's name, in place of the one that the replay names
    #[arg(long)]
    level: Option<PathBuf>,
    /// fernfall, release, jam or a TOML file
    #[arg(long, default_value = "fernfall")]
    camera: CameraChoice,
    /// Write the players and the camera on every tick to this file
    #[arg(long, value_name = "CSV")]
    trace: Option<PathBuf>,
    /// Show it in a window
    #[arg(long)]
    watch: bool,
    /// Write a picture of the screen at a tick, or with FIRST..LAST=GIF an animation; may be
    /// given many times
    #[arg(long = "shot", value_name = "TICK=PNG")]
    shots: Vec<Shot>,
    /// Pixels of a shot for each pixel of art
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: u32,
    /// Turn the camera's overlay on, for --watch and --shot
    #[arg(long)]
    debug: bool,
}

impl RunReplay {
    pub fn run(self) -> Result<(), Problems> {
        let (replay, location) = Replay::open(&Location::disk(&self.file), self.level.as_deref())?;
        self.shots.iter().try_for_each(|shot| shot.check(&replay, &self.file))?;
        let level = Arc::new(level::load(&location)?);
        let mut playback = Playback::new(level.clone(), replay.players(), self.camera.settings()?);
        playback.run(&replay, self.trace.as_deref())?;
        println!("{playback}");

        let prepared = |mut game: Game| {
            if self.debug {
                game.obey(Command::Overlay);
            }
            game
        };
        let unwatched = || {
            Ok(prepared(Game::new(
                level.clone(),
                self.camera.clone(),
                Driver::Replay(replay.clone()),
            )?))
        };
        shot::take(&self.shots, unwatched, self.scale)?;
        if self.watch {
            let game = Game::open(location, self.camera.clone(), Driver::Replay(replay))?;
            platform::run(prepared(game))?;
        }
        Ok(())
    }
}
