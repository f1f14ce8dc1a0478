//! Plain `fernfall bench`: a table with a row for each feature and a column for each map.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anstream::println;
use indicatif::ProgressBar;

use super::maps::{self, Recipe};
use super::trial::{Trial, best};
use crate::files::Location;
use crate::level;
use crate::problem::Problems;
use crate::replay::{self, Replay};
use crate::sound::{SAMPLE_RATE, Tune};

const SHIPPED: [&str; 2] = ["canopy-3", "roots-dungeon"];

/// Gives `None` where the feature does not apply to the map.
type Measure = fn(&Trial) -> Result<Option<Duration>, Problems>;

const ROWS: &[(&str, Unit, Measure)] = &[
    ("load", Unit::Milli, Trial::load),
    ("load from JSON", Unit::Milli, Trial::load_json),
    ("start play", Unit::Milli, Trial::start),
    ("reload, in all", Unit::Milli, Trial::reload),
    ("check, in all", Unit::Milli, Trial::check),
    ("solve 10,000 states", Unit::Milli, Trial::solve),
    ("audit 10 s of route", Unit::Milli, Trial::audit),
    ("tick with camera", Unit::Micro, Trial::tick),
    ("  and a trace", Unit::Micro, Trial::tick_traced),
    ("  and a ghost", Unit::Micro, Trial::tick_with_ghost),
    ("  for four players", Unit::Micro, Trial::tick_for_four),
    ("build a scene", Unit::Micro, Trial::scene),
    ("  with the overlay", Unit::Micro, Trial::scene_with_overlay),
    ("  for four players", Unit::Micro, Trial::scene_for_four),
    ("paint 1280x720", Unit::Milli, Trial::paint),
];

#[derive(Clone, Copy, strum::Display)]
enum Unit {
    #[strum(to_string = "ms")]
    Milli,
    #[strum(to_string = "µs")]
    Micro,
}

#[derive(clap::Args)]
pub struct Everything {
    /// Time only this map file or shipped level
    #[arg(long)]
    level: Option<PathBuf>,
    /// Time only this replay, on its own level or on --level
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write the generated maps and their replays to this folder, and leave them there
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["level", "replay"])]
    keep: Option<PathBuf>,
}

impl Everything {
    pub fn run(self) -> Result<(), Problems> {
        let scratch = super::scratch()?;
        let spinner = ProgressBar::new_spinner().with_message("making maps");
        let trials = self.trials(scratch.path())?;
        spinner.finish_and_clear();

        print_row("", "", trials.iter().map(Trial::name));
        print_row("cells", "", trials.iter().map(Trial::cells));
        print_row("things", "", trials.iter().map(|trial| trial.level.things.len().to_string()));
        print_row("ticks played", "", trials.iter().map(|trial| trial.replay.ticks().to_string()));
        for (name, unit, measure) in ROWS {
            let times: Vec<_> = trials.iter().map(measure).collect::<Result<_, _>>()?;
            print_row(name, unit, times.into_iter().map(|time| unit.show(time)));
        }

        println!();
        let music = || Tune::Canopy.perform().take(10 * SAMPLE_RATE as usize).sum::<glam::Vec2>();
        print_row("make 10 s of music", Unit::Milli, [Unit::Milli.show(Some(best(music)))]);
        Ok(())
    }

    fn trials(&self, scratch: &Path) -> Result<Vec<Trial>, Problems> {
        let trial = |map: Location, replay: Option<Replay>| {
            Ok(Trial::new(Arc::new(level::load(&map)?), replay, scratch))
        };
        let named = |name: &Path| {
            let map = level::locate(name)?;
            let route =
                replay::main_route(&map).map(|file| Replay::open(&file, None)).transpose()?;
            trial(map, route.map(|(replay, _)| replay))
        };
        if let Some(file) = &self.replay {
            let (replay, map) = Replay::open(&Location::disk(file), self.level.as_deref())?;
            return Ok(vec![trial(map, Some(replay))?]);
        } else if let Some(level) = &self.level {
            return Ok(vec![named(level)?]);
        }

        let folder = self.keep.as_deref().unwrap_or(scratch);
        maps::write_art(folder)?;
        let generated = Recipe::ALL.into_iter().map(|recipe| {
            let map = recipe.write(folder)?;
            let (file, trial) = (map.path.with_extension("replay"), trial(map.clone(), None)?);
            let replay = trial.replay.clone().of_level(Replay::name_of(&map, &file));
            maps::add_file(&file, &replay.to_string())?;
            Ok(trial)
        });
        SHIPPED.map(Path::new).into_iter().map(named).chain(generated).collect()
    }
}

impl Unit {
    fn show(self, time: Option<Duration>) -> String {
        let in_a_second = match self {
            Self::Milli => 1e3,
            Self::Micro => 1e6,
        };
        let figure = time.map(|time| time.as_secs_f64() * in_a_second);
        figure.map_or("-".into(), |figure| format!("{figure:.*}", usize::from(figure < 100.0)))
    }
}

fn print_row(name: &str, unit: impl ToString, cells: impl IntoIterator<Item = String>) {
    let cells: String = cells.into_iter().map(|cell| format!(" {cell:>13}")).collect();
    println!("{name:<20}{:>2}{cells}", unit.to_string());
}
