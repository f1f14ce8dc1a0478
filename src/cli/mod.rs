//! The command line, with a file for each command.

mod audit;
mod check;
mod new;
mod replay;
mod solve;
mod wav;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::problem::Problems;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List every error and warning in some levels
    Check(check::Check),
    /// Write a Tiled project with the game's art, classes, templates and a starter level
    New(new::New),
    /// Render a score to a WAV file
    Wav(wav::Wav),
    /// Run a replay, with no window unless asked
    Replay(replay::RunReplay),
    /// Search for a replay that reaches a level's exit
    Solve(solve::Solve),
    /// Look for blind landings, tight presses and dead ends on a replay's level
    Audit(audit::Audit),
}

impl Command {
    fn run(self) -> Result<(), Problems> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Audit(audit) => audit.run(),
            Self::Replay(replay) => replay.run(),
            Self::Check(check) => check.run(),
            Self::New(new) => new.run(),
            Self::Wav(wav) => wav.run(),
        }
    }
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
    }
}
