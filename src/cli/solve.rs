//! `fernfall solve`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anstream::println;
use indicatif::ProgressBar;

use crate::dungeon::Dungeon;
use crate::input::TICK;
use crate::level::{self, Kind, Mode};
use crate::platformer::Course;
use crate::problem::{Problem, Problems};
use crate::replay::solver::{Aim, MOST_STATES, Progress, solve};
use crate::replay::{Replay, pilot};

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
        let location = level::locate(&self.level)?;
        let course = Course::new(Arc::new(level::load(&location)?));
        if course.things().all(|(_, kind)| *kind != Kind::Exit) {
            return Err(Problem::error(
                &location.path,
                "has no exit to find",
                "Place an object of class `exit`",
            )
            .into());
        }
        if course.level.about.mode == Mode::Dungeon {
            return Ok(self.solve_dungeon(&Dungeon::new(course.level))?);
        }
        let aim = match self {
            Self { all: true, .. } => Aim::Everything,
            Self { fair: true, .. } => Aim::ExitFairly,
            _ => Aim::Exit,
        };
        let (start, limit, spinner) =
            (Instant::now(), Duration::from_secs(self.time_limit), ProgressBar::new_spinner());
        let mut last = Progress::default();
        let found = solve(&course, aim, |progress| {
            last = *progress;
            if progress.states % 4096 == 0 {
                spinner.set_message(describe(progress));
            }
            let gives_up = start.elapsed() > limit || progress.states > MOST_STATES;
            if gives_up { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        spinner.finish_and_clear();

        let searched = start.elapsed().as_secs_f32();
        let (spans, hands) = found.ok_or_else(|| {
            let cause = format!("no route was found in {searched:.1} s: {}", describe(&last));
            let more_time = if start.elapsed() > limit { ", or raise --time-limit" } else { "" };
            let remedy =
                format!("There may still be one. Look at that place in the level{more_time}");
            Problem::error(&location.path, cause, remedy)
        })?;
        let replay = Replay { spans, ..Replay::on(&location, &self.out) };
        replay.write(&self.out)?;
        let timing = match hands.beat {
            _ if hands.careful => "clear of hazards, with presses 0.1 s apart".into(),
            beat => format!("with close calls, and presses {:.2} s apart", beat as f32 * TICK),
        };
        let length = replay.ticks() as f32 * TICK;
        println!(
            "{}: a route of {length:.1} s, {timing} (found in {searched:.1} s)",
            self.out.display()
        );
        Ok(())
    }

    fn solve_dungeon(&self, dungeon: &Dungeon) -> Result<(), Problem> {
        let (start, limit) = (Instant::now(), Duration::from_secs(self.time_limit));
        let spans = pilot::find_route(dungeon, self.all, || start.elapsed() <= limit).ok_or_else(|| {
            let cause = format!("no route was found in {:.1} s", start.elapsed().as_secs_f32());
            let remedy = "Look for a key behind its own door or a drop over one cell wide, or raise --time-limit";
            Problem::error(&dungeon.level.source.path, cause, remedy)
        })?;
        let replay = Replay { spans, ..Replay::on(&dungeon.level.source, &self.out) };
        replay.write(&self.out)?;
        println!("{}: a route of {:.1} s", self.out.display(), replay.ticks() as f32 * TICK);
        Ok(())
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
