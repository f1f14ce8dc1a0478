//! One map and a run through it, and how each feature is timed on them.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::stroll;
use crate::camera::Preset;
use crate::files::Location;
use crate::input::{Input, MOST_PLAYERS, ticks};
use crate::level::{self, Level, Mode};
use crate::lint;
use crate::paint::{self, DrawList};
use crate::picture::Picture;
use crate::platformer::Course;
use crate::play::{CameraChoice, Ghost, Play};
use crate::problem::Problems;
use crate::replay::solver::{self, Aim};
use crate::replay::{Playback, Replay, audit};
use crate::screens::{Command, Driver, Game};

/// How many frames are drawn, evenly spread along the run.
const FRAMES: u32 = 60;
/// Makes the picture 1280x720.
const SCALE: u32 = 4;

type Time = Result<Option<Duration>, Problems>;

pub struct Trial {
    pub level: Arc<Level>,
    pub replay: Replay,
    /// Where a trace may be written.
    trace: PathBuf,
}

impl Trial {
    /// Without a `replay`, the hero goes for a stroll.
    pub fn new(level: Arc<Level>, replay: Option<Replay>, scratch: &Path) -> Self {
        let replay = replay.unwrap_or_else(|| stroll::through(&level));
        Self { level, replay, trace: scratch.join("trace.csv") }
    }

    pub fn name(&self) -> String {
        self.level.source.path.file_stem().unwrap_or_default().display().to_string()
    }

    pub fn cells(&self) -> String {
        let size = self.level.bounds.size() / self.level.cell_size;
        format!("{:.0}x{:.0}", size.x, size.y)
    }

    pub fn load(&self) -> Time {
        best_of(|| level::load(&self.level.source))
    }

    pub fn load_json(&self) -> Time {
        let twin = Location::disk(self.level.source.path.with_extension("tmj"));
        if twin.path.is_file() { best_of(|| level::load(&twin)) } else { Ok(None) }
    }

    pub fn start(&self) -> Time {
        best_of(|| self.game(&self.replay))
    }

    /// All that a level is made ready with is made again, and the old is let go.
    pub fn reload(&self) -> Time {
        let start = || {
            let level = Arc::new(level::load(&self.level.source)?);
            Game::new(level, CameraChoice::default(), Driver::people(1))
        };
        let mut game = start()?;
        best_of(|| start().map(|new| game = new))
    }

    pub fn check(&self) -> Time {
        best_of(|| level::load(&self.level.source).map(lint::warnings))
    }

    pub fn solve(&self) -> Time {
        let watch = |progress: &solver::Progress| match progress.states {
            ..10_000 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        Ok(Some(best(|| solver::solve(self.level.clone(), Aim::Exit, watch))))
    }

    pub fn audit(&self) -> Time {
        let opening: Replay = self.replay.inputs().take(ticks(10.0) as usize).collect();
        Ok(self.course().map(|course| best(|| audit::timing(&course, &opening))))
    }

    pub fn tick(&self) -> Time {
        self.ticks(&self.replay, None, || self.playback(&self.replay))
    }

    pub fn tick_traced(&self) -> Time {
        self.ticks(&self.replay, Some(&self.trace), || self.playback(&self.replay))
    }

    pub fn tick_with_ghost(&self) -> Time {
        let ghost = self.course().and_then(|course| Ghost::new(&course, self.replay.inputs()));
        let Some(ghost) = ghost else { return Ok(None) };
        self.ticks(&self.replay, None, || {
            let camera = Preset::default().settings();
            let mut play = Play::new(self.level.clone(), self.replay.players(), camera);
            play.ghost = Some(ghost.clone());
            Playback::Platformer(play.into())
        })
    }

    pub fn tick_for_four(&self) -> Time {
        self.party().map_or(Ok(None), |party| self.ticks(&party, None, || self.playback(&party)))
    }

    pub fn scene(&self) -> Time {
        Ok(scenes(self.game(&self.replay)?, &self.replay))
    }

    pub fn scene_with_overlay(&self) -> Time {
        let mut game = self.game(&self.replay)?;
        game.obey(Command::Overlay);
        Ok(scenes(game, &self.replay))
    }

    pub fn scene_for_four(&self) -> Time {
        self.party().map_or(Ok(None), |party| Ok(scenes(self.game(&party)?, &party)))
    }

    pub fn paint(&self) -> Time {
        let (mut game, mut picture) = (self.game(&self.replay)?, Picture::default());
        let mut paint = |list: DrawList| timed(|| paint::paint(&list, &mut picture));
        Ok(median(frames(&self.replay).map(|tick| paint(game.draw_at(tick, SCALE)))))
    }

    /// The mean tick of `replay`, in the quickest of some runs.
    fn ticks(&self, replay: &Replay, trace: Option<&Path>, start: impl Fn() -> Playback) -> Time {
        let mut outcome = Ok(());
        let whole = least(|| {
            let mut playback = start();
            timed(|| outcome = playback.run(replay, trace))
        });
        Ok(outcome.map(|()| whole.checked_div(replay.ticks()))?)
    }

    fn playback(&self, replay: &Replay) -> Playback {
        Playback::new(self.level.clone(), replay.players(), Preset::default().settings())
    }

    fn game(&self, replay: &Replay) -> Result<Game, Problems> {
        Game::new(self.level.clone(), CameraChoice::default(), Driver::Replay(replay.clone()))
    }

    /// `None` for a dungeon.
    fn course(&self) -> Option<Course> {
        (self.level.about.mode == Mode::Platformer).then(|| Course::new(self.level.clone()))
    }

    /// The same buttons for four players, who set off two seconds apart and so split the screen.
    fn party(&self) -> Option<Replay> {
        let lead: Vec<_> = self.replay.inputs().map(|inputs| inputs[0]).collect();
        let inputs = |tick: usize| -> [Input; MOST_PLAYERS] {
            std::array::from_fn(|player| {
                let own_tick = tick.checked_sub(player * ticks(2.0) as usize);
                own_tick.map_or_default(|tick| lead[tick])
            })
        };
        (self.level.about.mode == Mode::Platformer).then(|| (0..lead.len()).map(inputs).collect())
    }
}

/// The median time to go on by a tick and list what to draw.
fn scenes(mut game: Game, replay: &Replay) -> Option<Duration> {
    median(frames(replay).map(|tick| {
        game.draw_at(tick - 1, SCALE);
        timed(|| game.draw_at(tick, SCALE))
    }))
}

fn frames(replay: &Replay) -> impl Iterator<Item = u32> {
    (1..=replay.ticks()).step_by((replay.ticks() / FRAMES).max(1) as usize)
}

fn median(times: impl Iterator<Item = Duration>) -> Option<Duration> {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times.get(times.len() / 2).copied()
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _kept_until_timed = black_box(work());
    start.elapsed()
}

/// The quickest of some runs, since noise only ever adds time: as many as start in 0.3 s.
fn least(mut run: impl FnMut() -> Duration) -> Duration {
    let (start, mut least) = (Instant::now(), run());
    while start.elapsed() < Duration::from_millis(300) {
        least = least.min(run());
    }
    least
}

pub fn best<T>(mut work: impl FnMut() -> T) -> Duration {
    least(|| timed(&mut work))
}

fn best_of<T>(mut work: impl FnMut() -> Result<T, Problems>) -> Time {
    let mut outcome = Ok(());
    let time = best(|| work().map_err(|problems| outcome = Err(problems)));
    outcome.map(|()| Some(time))
}
