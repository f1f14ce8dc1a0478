//! The command line, with a file for each command.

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
enum Command {}

impl Command {
    fn run(self) -> Result<(), Problems> {
        match self {}
    }
}

/// Runs the command that the process was started with.
#[allow(unreachable_code)]
pub fn run() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
    }
}
