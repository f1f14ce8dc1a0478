//! `fernfall bench`, with a file for each thing that it measures.

mod camera;
mod dungeon;
mod frames;

use crate::problem::Problems;

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Time the raycaster in a dungeon, with no display
    Dungeon(dungeon::Raycaster),
    /// Score each camera preset on some replays, and time its step
    Camera(camera::Camera),
    /// Play a replay in the window as fast as it will go, and time its frames
    Frames(frames::Frames),
}

impl Bench {
    pub fn run(self) -> Result<(), Problems> {
        match self {
            Self::Dungeon(dungeon) => dungeon.run(),
            Self::Camera(camera) => camera.run(),
            Self::Frames(frames) => frames.run(),
        }
    }
}
