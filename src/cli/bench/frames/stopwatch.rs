//! Shows frames, keeps their times under the names of their parts, and prints the table.

use std::time::{Duration, Instant};

use anstream::println;

use crate::input::TICKS_PER_SECOND;
use crate::platform::Window;
use crate::problem::Problem;
use crate::scene::FrameTime;
use crate::screens::{Control, Game, Input, Key};

/// In these the driver is still compiling its shaders.
const WARM_UP_FRAMES: usize = 3;

pub struct Stopwatch<'a> {
    window: &'a mut Window,
    /// Parts without this in their name pass unseen.
    only: String,
    parts: Vec<Part>,
    frames: usize,
    /// What keys have cost since the last frame. In play, a frame includes that.
    owed: Duration,
}

struct Part {
    name: String,
    times: Vec<Milliseconds>,
    /// Of the whole run, as far as this part's last frame.
    peak_megabytes: Option<u32>,
}

/// A [`FrameTime`] in a quarter of the room, since the list of them counts toward the peak.
#[derive(Clone, Copy)]
struct Milliseconds {
    scene: f32,
    painting: f32,
    whole: f32,
}

impl<'a> Stopwatch<'a> {
    pub fn new(window: &'a mut Window, only: String) -> Self {
        Self { window, only, parts: Vec::new(), frames: 0, owed: Duration::ZERO }
    }

    pub fn wants(&self, name: &str) -> bool {
        name.contains(&self.only)
    }

    pub fn tap(&mut self, game: &mut Game, key: Key) {
        let start = Instant::now();
        game.handle(Input::Press(Control::Key(key)));
        game.handle(Input::Release(Control::Key(key)));
        self.owed += start.elapsed();
    }

    /// Lets a frame's time pass unseen.
    pub fn skip(&mut self, game: &mut Game) {
        game.update(f64::from(TICKS_PER_SECOND).recip());
        game.take_requests();
        self.owed = Duration::ZERO;
    }

    pub async fn show(&mut self, name: &str, game: &mut Game, frames: u32) -> Result<(), Problem> {
        for _ in 0..frames {
            if !self.wants(name) {
                self.skip(game);
                continue;
            }
            let closed = || Problem::error(name, "was cut short", "Leave the window alone");
            let time = self.window.frame(game).await.ok_or_else(closed)?;
            self.keep(name, time);
        }
        Ok(())
    }

    /// Shows the last of each `stride` frames, so that a long route is quickly seen from end to end.
    pub async fn skim(
        &mut self,
        name: &str,
        game: &mut Game,
        frames: u32,
        stride: u32,
    ) -> Result<(), Problem> {
        for _ in 0..frames / stride {
            (1..stride).for_each(|_| self.skip(game));
            self.show(name, game, 1).await?;
        }
        Ok(())
    }

    fn keep(&mut self, name: &str, time: FrameTime) {
        let owed = std::mem::take(&mut self.owed);
        self.frames += 1;
        if self.frames <= WARM_UP_FRAMES {
            return;
        }
        let found = self.parts.iter().position(|part| part.name == name).unwrap_or_else(|| {
            self.parts.push(Part { name: name.into(), times: Vec::new(), peak_megabytes: None });
            self.parts.len() - 1
        });
        let [scene, painting, whole] = [time.scene, time.painting + owed, time.whole + owed]
            .map(|it| it.as_secs_f32() * 1000.0);
        self.parts[found].times.push(Milliseconds { scene, painting, whole });
        self.parts[found].peak_megabytes = peak_megabytes();
    }

    /// `None` if nothing was timed.
    pub fn print(self) -> Option<()> {
        let last = self.parts.last()?;
        let times = self.parts.iter().flat_map(|part| part.times.iter().copied()).collect();
        let all = Part { name: "all".into(), times, peak_megabytes: last.peak_megabytes };
        println!("{:<48}{:^24}{:^16}{:>8}", "", "whole frame, ms", "median, ms", "peak MB");
        let heads = ["frames", "a second", "median", "99%", "worst", "scene", "painted", "so far"];
        print_row("", heads.map(String::from));
        self.parts.iter().chain((self.parts.len() > 1).then_some(&all)).for_each(Part::print);
        Some(())
    }
}

impl Part {
    fn print(&self) {
        let at = |percent: usize, of: fn(&Milliseconds) -> f32| {
            let mut times: Vec<_> = self.times.iter().map(of).collect();
            let rank = (times.len() * percent).div_ceil(100) - 1;
            *times.select_nth_unstable_by(rank, f32::total_cmp).1
        };
        let whole = |percent| format!("{:.1}", at(percent, |time| time.whole));
        let total: f32 = self.times.iter().map(|time| time.whole).sum();
        let cells = [
            self.times.len().to_string(),
            format!("{:.0}", 1000.0 * self.times.len() as f32 / total),
            whole(50),
            whole(99),
            whole(100),
            format!("{:.3}", at(50, |time| time.scene)),
            format!("{:.1}", at(50, |time| time.painting)),
            self.peak_megabytes.map_or("-".into(), |peak| peak.to_string()),
        ];
        print_row(&self.name, cells);
    }
}

fn print_row(name: &str, [frames, rate, rest @ ..]: [String; 8]) {
    println!("{name:<30}{frames:>8}{rate:>10}{}", rest.map(|cell| format!("{cell:>8}")).concat());
}

/// The most memory that has been resident, where the system is one that says.
fn peak_megabytes() -> Option<u32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u32>().ok()?.div_ceil(1024))
}
