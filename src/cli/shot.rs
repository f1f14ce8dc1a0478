//! `fernfall replay --shot`: pictures of a replay, painted with no display.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::problem::Problem;
use crate::replay::Replay;
use crate::screens::Game;
use crate::{paint, picture};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shot {
    tick: u32,
    file: PathBuf,
}

impl FromStr for Shot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('=').filter(|(_, file)| !file.is_empty());
        let shot = parts.and_then(|(tick, file)| {
            Some(Self { tick: tick.trim().parse().ok()?, file: file.into() })
        });
        shot.ok_or("give a tick and a file, such as 120=fall.png")
    }
}

impl Shot {
    /// Refuses a tick that `replay`, read from `source`, never reaches.
    pub fn check(&self, replay: &Replay, source: &Path) -> Result<(), Problem> {
        let (tick, last) = (self.tick, replay.ticks());
        if tick <= last {
            return Ok(());
        }
        let remedy = format!("Choose a tick from 0 to {last}, or add ticks to the replay");
        Err(Problem::error(source, format!("ends before the shot at tick {tick}"), remedy))
    }
}

pub fn take(shots: &[Shot], mut game: Game, scale: u32) -> Result<(), Problem> {
    let mut shots = shots.to_vec();
    shots.sort();
    shots.iter().try_for_each(|shot| {
        picture::save(&paint::picture(&game.draw_at(shot.tick, scale)), &shot.file)
    })
}
