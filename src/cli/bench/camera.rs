//! `fernfall bench camera`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anstream::println;

use crate::camera::{Preset, Settings};
use crate::campaign::CAMPAIGN;
use crate::files::Location;
use crate::level::{self, Level};
use crate::platformer::Life;
use crate::play::{CameraChoice, Operator, Play};
use crate::problem::Problems;
use crate::replay::figures::{Figures, Sample};
use crate::replay::{self, Replay};

#[derive(clap::Args)]
pub struct Camera {
    /// Scored together. Without any, the main routes of the shipped levels
    replays: Vec<PathBuf>,
    /// A map file or a shipped level's name, in place of those that the replays name
    #[arg(long)]
    level: Option<PathBuf>,
    /// A camera file to score beside the presets; may be given many times
    #[arg(long, value_name = "TOML")]
    camera: Vec<CameraChoice>,
}

impl Camera {
    pub fn run(self) -> Result<(), Problems> {
        let files = match self.replays.is_empty() {
            true => campaign_routes().collect(),
            false => self.replays.iter().map(Location::disk).collect::<Vec<_>>(),
        };
        let mut plays = Vec::new();
        for file in &files {
            let (replay, map) = Replay::open(file, self.level.as_deref())?;
            plays.push((replay, Arc::new(crate::cli::load_platformer(&map)?)));
        }
        let choices = Preset::ALL.map(CameraChoice::Preset).into_iter().chain(self.camera);
        let cameras: Vec<_> = choices
            .map(|choice| Ok((choice.name(), choice.settings()?)))
            .collect::<Result<_, Problems>>()?;

        println!(
            "{:20}{:>7}{:>7}{:>7}{:>7}{:>6}{:>8}{:>7}{:>9}",
            "", "lead", "ahead", "above", "below", "lost", "jolt", "bob", "µs/step"
        );
        for (name, settings) in cameras {
            let (mut runs, mut spent) = (Vec::new(), Duration::ZERO);
            for (replay, level) in &plays {
                spent += film(replay, level.clone(), settings, &mut runs);
            }
            let Figures { lead, ahead, above, below, lost, jolt, bob } = Figures::of(&runs);
            let ticks: f32 = plays.iter().map(|(replay, _)| replay.ticks() as f32).sum();
            let step = (ticks > 0.0).then(|| spent.as_secs_f32() * 1e6 / ticks);
            let shown = |figure: Option<f32>, places| {
                figure.map_or("-".into(), |figure| format!("{figure:.places$}"))
            };
            let [lead, bob, step] = [shown(lead, 3), shown(bob, 1), shown(step, 1)];
            let [ahead, above, below, jolt] =
                [ahead, above, below, jolt].map(|figure| shown(figure, 0));
            println!(
                "{name:20}{lead:>7}{ahead:>7}{above:>7}{below:>7}{lost:>6}{jolt:>8}{bob:>7}{step:>9}"
            );
        }
        Ok(())
    }
}

fn campaign_routes() -> impl Iterator<Item = Location> {
    CAMPAIGN
        .stops
        .iter()
        .filter_map(|stop| replay::main_route(&level::locate_shipped(&stop.level)?))
}

/// Adds a run for each life of the first player, and gives the time spent in the camera, with its
/// rays and its forecast.
fn film(
    replay: &Replay,
    level: Arc<Level>,
    settings: Settings,
    runs: &mut Vec<Vec<Sample>>,
) -> Duration {
    let mut play = Play::new(level, replay.players(), Preset::Jam.settings());
    let mut camera = Operator::new(settings, &play.course, &play.stage, &play.state);
    let (mut run, mut spent) = (Vec::new(), Duration::ZERO);
    for inputs in replay.inputs() {
        play.step(inputs);
        let start = Instant::now();
        camera.step(&play.course, &play.stage, &play.state, |player| play.has_arrived(player));
        spent += start.elapsed();

        let (body, director) = (play.state.players[0].body, &camera.director);
        match director.pane_of(0).filter(|_| play.state.players[0].life == Life::Alive) {
            Some(pane) => run.push(Sample {
                hitbox: body.hitbox(),
                grounded: body.floor().is_some(),
                view: director.panes()[pane].view,
            }),
            None if run.is_empty() => {}
            None => runs.push(std::mem::take(&mut run)),
        }
    }
    runs.push(run);
    spent
}
