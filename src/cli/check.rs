//! `fernfall check`: lists all that is wrong with some levels.

use std::path::{Path, PathBuf};

use anstream::{eprintln, println};

use crate::problem::{Problem, Problems, Severity};
use crate::{level, lint};

#[derive(clap::Args)]
pub struct Check {
    /// Paths of Tiled maps, or names of shipped levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub fn run(self) -> Result<(), Problems> {
        let mut all = Problems::default();
        for level in &self.levels {
            let problems = problems(level);
            println!("{}: {}", level.display(), summary(&problems));
            all.0.extend(problems);
        }
        if all.0.iter().any(|problem| self.strict || problem.severity == Severity::Error) {
            return Err(all);
        }
        all.0.iter().for_each(|warning| eprintln!("{warning}"));
        Ok(())
    }
}

fn problems(name: &Path) -> Vec<Problem> {
    match level::locate(name).map_err(Problems::from).and_then(|map| level::load(&map)) {
        Ok(level) => lint::warnings(level),
        Err(Problems(errors)) => errors,
    }
}

fn summary(problems: &[Problem]) -> String {
    let counts = [Severity::Error, Severity::Warning].into_iter().filter_map(|severity| {
        match problems.iter().filter(|problem| problem.severity == severity).count() {
            0 => None,
            1 => Some(format!("1 {severity}")),
            count => Some(format!("{count} {severity}s")),
        }
    });
    counts.reduce(|errors, warnings| format!("{errors}, {warnings}")).unwrap_or("ok".to_owned())
}
