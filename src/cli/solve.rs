//! `fernfall solve`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anstream::{eprintln, println};
use indicatif::ProgressBar;

use crate::files;
use crate::input::TICK;
use crate::level::{self, Kind, Level, Mode};
use crate::problem::{Problem, Problems};
use crate::replay::Replay;
use crate::replay::solver::{Aim, Hands, MOST_STATES, Progress, Solution, solve};

#[derive(clap::Args)]
pub struct Solve {
    /// A map file or a shipped level's name
    level: PathBuf,
    /// Where to write the replay
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Collect every seed, firefly and relic on the way
    #[arg(long)]
    all: bool,
    /// Take only a route that leaves room for a person's timing
    #[arg(long, conflicts_with = "all")]
    fair: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    time_limit: u64,
}

impl Solve {
    pub fn run(self) -> Result<(), Problems> {
        let level = Arc::new(level::load(&level::locate(&self.level)?)?);
        let map = &level.source;
        if level.things.iter().all(|thing| thing.kind != Kind::Exit) {
            let remedy = "Place an object of class `exit`";
            return Err(Problem::error(&map.path, "has no exit to find", remedy).into());
        }
        if self.fair && level.about.mode == Mode::Dungeon {
            let cause = "is a dungeon, so --fair changes nothing";
            eprintln!("{}", Problem::warning(&map.path, cause, "Leave it out"));
        }
        files::check_writable(&self.out)?;
        let start = Instant::now();
        let Solution { replay, hands } = self.search(&level)?;
        let (length, searched) = (replay.ticks() as f32 * TICK, start.elapsed().as_secs_f32());
        replay.of_level(Replay::name_of(map, &self.out)).write(&self.out)?;
        let (file, timing) = (self.out.display(), hands.map_or_default(timing));
        println!("{file}: a route of {length:.1} s{timing} (found in {searched:.1} s)");
        Ok(())
    }

    fn search(&self, level: &Arc<Level>) -> Result<Solution, Problem> {
        let aim = match self {
            Self { all: true, .. } => Aim::Everything,
            Self { fair: true, .. } => Aim::ExitFairly,
            _ => Aim::Exit,
        };
        let (start, limit) = (Instant::now(), Duration::from_secs(self.time_limit));
        let (spinner, mut last) = (ProgressBar::new_spinner(), Progress::default());
        let found = solve(level.clone(), aim, |progress| {
            last = *progress;
            if progress.states % 256 == 1 {
                spinner.set_message(describe(progress));
            }
            let gives_up = start.elapsed() > limit || progress.states > MOST_STATES;
            if gives_up { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        spinner.finish_and_clear();
        found.ok_or_else(|| {
            let searched = start.elapsed().as_secs_f32();
            let cause = format!("no route was found in {searched:.1} s: {}", describe(&last));
            let suspect = match level.about.mode {
                Mode::Platformer => "Look at that place in the level",
                Mode::Dungeon => "Look for a key behind its own door or a drop over one cell wide",
            };
            let more_time = if start.elapsed() > limit { ", or raise --time-limit" } else { "" };
            let remedy = format!("There may still be one. {suspect}{more_time}");
            Problem::error(&level.source.path, cause, remedy)
        })
    }
}

fn timing(hands: Hands) -> String {
    match hands.careful {
        true => ", clear of hazards, with presses 0.1 s apart".into(),
        false => format!(", with close calls, and presses {:.2} s apart", hands.beat as f32 * TICK),
    }
}

fn describe(progress: &Progress) -> String {
    let tried = format!("{} states tried", progress.states);
    let Some(best) = progress.best else { return tried };
    let missing = if best.missing > 0 {
        format!(", with {} still to collect", best.missing)
    } else {
        String::new()
    };
    let (at, seconds) = (best.feet.round(), best.tick as f32 * TICK);
    format!(
        "{tried}; the best got to {},{} after {seconds:.1} s of play, {:.0} px from the exit{missing}",
        at.x, at.y, best.distance
    )
}
