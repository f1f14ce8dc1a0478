//! Tests of the `fernfall` binary, as people call it. One crate, so that it links once.
#![cfg(feature = "game")]

mod art;
mod campaign;
mod check;
mod dungeon;
mod pictures;
mod replay;
mod tiled;
mod wav;
mod window;

use std::ffi::OsStr;
use std::process::{Command, Output};

/// The game, ready to be given arguments.
pub fn command() -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_fernfall"));
    // Away from the saves and settings of whoever runs the tests.
    game.env("FERNFALL_HOME", env!("CARGO_TARGET_TMPDIR"));
    game
}

/// Runs the game to its end, with no display.
pub fn run<T: AsRef<OsStr>>(arguments: impl IntoIterator<Item = T>) -> Output {
    let mut game = command();
    game.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

#[test]
fn a_usage_error_exits_2() {
    assert_eq!(run(["--no-such-flag"]).status.code(), Some(2));
}
