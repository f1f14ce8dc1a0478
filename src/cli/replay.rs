//! `fernfall replay`

use std::path::PathBuf;
use std::sync::Arc;

use anstream::println;

use super::shot::{self, Shot};
use crate::files::Location;
use crate::input::TICK;
use crate::level::{self, Mode};
use crate::platform;
use crate::play::{CameraChoice, Delve, Play};
use crate::problem::Problems;
use crate::replay::{Replay, Trace};
use crate::screens::{Command, Driver, Game};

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
        let camera = self.camera.settings()?;
        let mut trace = self.trace.as_deref().map(Trace::create).transpose()?;
        let outcome = if level.about.mode == Mode::Dungeon {
            let mut delve = Delve::new(level.clone());
            for inputs in replay.inputs() {
                delve.step(inputs[0]);
                trace.iter_mut().try_for_each(|trace| trace.add_delve(&delve))?;
            }
            dungeon_outcome(&delve)
        } else {
            let mut play = Play::new(level.clone(), replay.players(), camera);
            for inputs in replay.inputs() {
                play.step(inputs);
                trace.iter_mut().try_for_each(|trace| trace.add(&play))?;
            }
            outcome(&play)
        };
        trace.map(Trace::finish).transpose()?;
        println!("{outcome}");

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

fn outcome(play: &Play) -> String {
    let state = &play.state;
    let deaths = state.deaths();
    let haul = play.course.haul(&state.changes);
    format!(
        "{}; deaths {deaths}, seeds {} of {}, fireflies {} of {}",
        ending(state.finished, state.tick),
        haul.seeds.found,
        haul.seeds.of,
        haul.fireflies.found,
        haul.fireflies.of
    )
}

fn dungeon_outcome(Delve { dungeon, state, .. }: &Delve) -> String {
    let (ending, relics) = (ending(state.finished, state.tick), state.relics(dungeon));
    format!(
        "{ending}; deaths {}, hearts {}, relics {relics} of {}",
        state.deaths,
        state.hearts,
        dungeon.relics()
    )
}

fn ending(finished: Option<u32>, last: u32) -> String {
    let (how, tick) = finished.map_or(("not finished after", last), |tick| ("finished in", tick));
    format!("{how} {tick} ticks ({:.2} s)", tick as f32 * TICK)
}
