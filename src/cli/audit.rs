//! `fernfall audit`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anstream::println;
use indicatif::ProgressBar;

use crate::files::Location;
use crate::platformer::Course;
use crate::problem::{Problem, Problems};
use crate::replay::Replay;
use crate::replay::audit::{self, Fault, Finding};

#[derive(clap::Args)]
pub struct Audit {
    /// A replay of the level's main route
    file: PathBuf,
    /// A map file or a shipped level's name, in place of the one that the replay names
    #[arg(long)]
    level: Option<PathBuf>,
    /// Leave out the search for dead ends, which takes seconds
    #[arg(long)]
    route_only: bool,
}

impl Audit {
    pub fn run(self) -> Result<(), Problems> {
        let (replay, location) = Replay::open(&Location::disk(&self.file), self.level.as_deref())?;
        let level = Arc::new(super::load_platformer(&location)?);
        let course = Course::new(level.clone());
        let spinner = ProgressBar::new_spinner().with_message("trying each press early and late");
        spinner.enable_steady_tick(Duration::from_millis(100));
        let mut findings = audit::route(level, &replay);
        findings.extend(audit::timing(&course, &replay));
        if !self.route_only {
            spinner.set_message("searching the whole level, which --route-only leaves out");
            findings.extend(audit::level(&course));
        }
        spinner.finish_and_clear();
        if findings.is_empty() {
            println!("{}: nothing unfair was found", location.path.display());
            return Ok(());
        }
        let problem = |Finding { fault, at }| {
            Problem::warning(
                &location.path,
                format!("at {:.0},{:.0}, {fault}", at.x, at.y),
                remedy(fault),
            )
        };
        Err(Problems(findings.into_iter().map(problem).collect()))
    }
}

fn remedy(fault: Fault) -> &'static str {
    match fault {
        Fault::Unfinished | Fault::Death { .. } => {
            "Make the replay again, with `solve --fair` or `play --record`"
        }
        Fault::BlindLanding { .. } => "Move the landing nearer, or show it with a camera zone",
        Fault::TightPress { .. } => {
            "Widen the landing or the gap between hazards, or record a safer route"
        }
        Fault::UnsafeCheckpoint => "Move the checkpoint onto firm ground, away from foes",
        Fault::DeadEnd => "Add a way out, or a way back to the key",
        Fault::TooLarge => "Use --route-only, or split the level in two",
        Fault::OutOfReach => "Move it, or add a way to it",
    }
}
