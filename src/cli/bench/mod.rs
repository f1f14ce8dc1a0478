//! `fernfall bench`, with a file for each thing that it measures.

mod camera;
mod dungeon;
mod everything;
mod frames;
mod maps;
mod stroll;
mod trial;

use crate::problem::{Problem, Problems};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Bench {
    #[command(subcommand)]
    only: Option<Only>,
    #[command(flatten)]
    everything: everything::Everything,
}

#[derive(clap::Subcommand)]
enum Only {
    /// Time the raycaster in a dungeon, with no display
    Dungeon(dungeon::Raycaster),
    /// Score each camera preset on some replays, and time its step
    Camera(camera::Camera),
    /// Time the window's frames, flat out: in every screen and mode, or in one replay
    Frames(frames::Frames),
}

impl Bench {
    pub fn run(self) -> Result<(), Problems> {
        match self.only {
            None => self.everything.run(),
            Some(Only::Dungeon(dungeon)) => dungeon.run(),
            Some(Only::Camera(camera)) => camera.run(),
            Some(Only::Frames(frames)) => frames.run(),
        }
    }
}

/// A folder that goes when it is dropped.
fn scratch() -> Result<tempfile::TempDir, Problem> {
    tempfile::tempdir().map_err(|cause| Problem::unwritable(std::env::temp_dir(), cause))
}
