//! `fernfall play`

use std::path::PathBuf;

use anstream::eprintln;
use clap::value_parser;

use crate::input::MOST_PLAYERS;
use crate::level;
use crate::platform;
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::replay::Replay;
use crate::saves::Folders;
use crate::screens::{Command, Driver, Game, Gameplay, Recorder};

#[derive(clap::Args)]
pub struct PlayLevel {
    /// A map file, or the name of a shipped level
    level: PathBuf,
    /// fernfall, release, jam or a TOML file
    #[arg(long, default_value = "fernfall")]
    camera: CameraChoice,
    /// Start with the camera's overlay on
    #[arg(long)]
    debug: bool,
    /// How many play. The second has W, A, S, D, F and G, and a pad takes any free place
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MOST_PLAYERS as i64))]
    players: u8,
    /// Write the buttons to this file, as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl PlayLevel {
    pub fn run(self) -> Result<(), Problems> {
        let map = level::locate(&self.level)?;
        let recorder =
            self.record.map(|file| Recorder::new(file.clone(), Replay::name_of(&map, &file)));
        let mut gameplay = Gameplay::open(map, self.camera, Driver::people(self.players.into()))?;
        gameplay.platformer.recorder = recorder.transpose()?;
        gameplay.platformer.play.level().warnings.iter().for_each(|warning| eprintln!("{warning}"));
        let mut game = Game::alone(gameplay, Folders::usual());
        if self.debug {
            game.obey(Command::Overlay);
        }
        platform::run(game)
    }
}
