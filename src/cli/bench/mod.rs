//! `fernfall bench`, with a file for each thing that it measures.

mod camera;

use crate::problem::Problems;

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Score each camera preset on some replays, and time its step
    Camera(camera::Camera),
}

impl Bench {
    pub fn run(self) -> Result<(), Problems> {
        match self {
            Self::Camera(camera) => camera.run(),
        }
    }
}
