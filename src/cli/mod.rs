//! The command line, with a file for each command.

mod audit;
mod bench;
mod check;
mod examples;
mod new;
mod play;
mod render;
mod replay;
mod settings;
mod shot;
mod solve;
#[cfg(test)]
mod tests;
mod wav;

use std::process::ExitCode;

use anstream::eprintln;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::files::Location;
use crate::level::{self, Level, Mode};
use crate::platform;
use crate::problem::{Problem, Problems};
use crate::saves::Folders;
use crate::screens::Game;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one level, and reload it when its files change
    Play(play::PlayLevel),
    /// Draw a map to a PNG file, as Tiled shows it
    Render(render::Render),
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
    /// Check and print the settings, or where the game keeps its files
    Settings(settings::ShowSettings),
    /// Time every feature that needs no display, on shipped and generated maps
    Bench(bench::Bench),
}

impl Command {
    fn run(self) -> Result<(), Problems> {
        match self {
            Self::Bench(bench) => bench.run(),
            Self::Solve(solve) => solve.run(),
            Self::Audit(audit) => audit.run(),
            Self::Play(play) => play.run(),
            Self::Render(render) => render.run(),
            Self::Replay(replay) => replay.run(),
            Self::Check(check) => check.run(),
            Self::New(new) => new.run(),
            Self::Settings(settings) => settings.run(),
            Self::Wav(wav) => wav.run(),
        }
    }
}

/// For the commands that mean nothing in a dungeon.
fn load_platformer(map: &Location) -> Result<Level, Problems> {
    let level = level::load(map)?;
    if level.about.mode == Mode::Dungeon {
        return Err(
            Problem::error(&map.path, "is a dungeon", "Use this on a platformer level").into()
        );
    }
    Ok(level)
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let whole_game = || platform::run(Game::start(Folders::usual()));
    let matches = examples::added_to(Arguments::command()).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|fault| fault.exit());
    match arguments.command.map_or_else(whole_game, Command::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
    }
}
