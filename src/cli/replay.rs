//! `fernfall replay`

use std::path::PathBuf;
use std::sync::Arc;

use crate::input::TICK;
use crate::level;
use crate::play::{CameraChoice, Play};
use crate::problem::Problems;
use crate::replay::{Replay, Trace};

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
}

impl RunReplay {
    pub fn run(self) -> Result<(), Problems> {
        let replay = Replay::read(&self.file)?;
        let location = self.level.map_or_else(|| replay.locate_level(&self.file), level::locate)?;
        let level = Arc::new(level::load(&location)?);
        let mut play = Play::new(level, replay.players(), self.camera.settings()?);
        let mut trace = self.trace.as_deref().map(Trace::create).transpose()?;
        for inputs in replay.inputs() {
            play.step(inputs);
            trace.iter_mut().try_for_each(|trace| trace.add(&play))?;
        }
        trace.map(Trace::finish).transpose()?;
        println!("{}", outcome(&play));
        Ok(())
    }
}

fn outcome(play: &Play) -> String {
    let state = &play.state;
    let (how, tick) =
        state.finished.map_or(("not finished after", state.tick), |tick| ("finished in", tick));
    let deaths: u32 = state.players.iter().map(|player| player.deaths).sum();
    let haul = play.course.haul(&state.changes);
    format!(
        "{how} {tick} ticks ({:.2} s); deaths {deaths}, seeds {} of {}, fireflies {} of {}",
        tick as f32 * TICK,
        haul.seeds.found,
        haul.seeds.of,
        haul.fireflies.found,
        haul.fireflies.of
    )
}
