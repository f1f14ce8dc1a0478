//! The overlay's scrolling plots: heights, and frame times.

use std::collections::VecDeque;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::*;
use crate::scene::art::GREY;

pub const TICKS: usize = 2 * FRAMES;
pub const FRAMES: usize = 120;
pub const WIDTH: f32 = FRAMES as f32 + 12.0;
pub const HEIGHTS_CARD: f32 = 86.0;
const FRAMES_CARD: f32 = 42.0;
const BUDGET: Duration = Duration::from_micros(16_667);

/// Heights in the level on one tick.
#[derive(Clone, Copy)]
pub struct Sample {
    player: f32,
    view: Rect,
}

impl Sample {
    pub fn of(play: &Play) -> Option<Self> {
        let player = play.state.players.first()?.body.hitbox().centre().y;
        Some(Self { player, view: play.camera.director.camera_of(0)?.view() })
    }
}

/// Draws a card with a title, and gives the area that is left for a plot.
fn titled(pen: &mut Pen, title: &str, height: f32) -> Rect {
    card(pen, vec2(WIDTH, height));
    pen.text(Font::Small, title, Vec2::splat(6.0), MIST);
    Rect { min: vec2(6.0, 15.0), max: vec2(WIDTH, height) - 6.0 }
}

/// The player and the middle of the view, over a band for all that the view shows.
pub fn heights(pen: &mut Pen, samples: &VecDeque<Sample>) {
    let plot = titled(pen, "height, 4 s", HEIGHTS_CARD);
    flush_right(pen, "player", vec2(plot.max.x - 22.0, 6.0), HITBOX);
    flush_right(pen, "view", vec2(plot.max.x, 6.0), CREAM);
    let Some(range) = samples.iter().map(|sample| sample.view).reduce(Rect::union) else { return };
    let point = |number: usize, height: f32| {
        let share = vec2(
            (TICKS - samples.len() + number) as f32 / TICKS as f32,
            (height - range.min.y) / range.size().y,
        );
        plot.min + plot.size() * share
    };
    let mut pen = pen.fork().clipped(plot);
    for (number, Sample { view, .. }) in samples.iter().enumerate() {
        let shown = Rect { min: point(number, view.min.y), max: point(number + 1, view.max.y) };
        pen.fill(shown, translucent(DEADZONE, 70));
    }
    let curve = |height: fn(&Sample) -> f32| {
        samples.iter().map(height).enumerate().map(|(at, y)| point(at, y))
    };
    pen.path(curve(|sample| sample.view.centre().y), 1.0, CREAM);
    pen.path(curve(|sample| sample.player), 1.0, HITBOX);
}

/// A bar for each frame, bright for our own work, under a line at a sixtieth of a second.
pub fn frames(pen: &mut Pen, times: &VecDeque<FrameTime>) {
    let Some(worst) = times.iter().map(|time| time.whole).max() else { return };
    let plot = titled(pen, "frame", FRAMES_CARD);
    let mean = times.iter().map(|time| time.whole).sum::<Duration>() / times.len() as u32;
    let [mean, worst] = [mean, worst].map(|time| time.as_secs_f32() * 1000.0);
    flush_right(pen, &format!("{mean:.1} ms, worst {worst:.1}"), vec2(plot.max.x, 6.0), CREAM);
    let top = |time: Duration| {
        plot.max.y - plot.size().y * (time.div_duration_f32(BUDGET) / 1.5).min(1.0)
    };
    for (age, time) in times.iter().rev().enumerate() {
        let right = plot.max.x - age as f32;
        let bar = |time| Rect { min: vec2(right - 1.0, top(time)), max: plot.max.with_x(right) };
        let colour = if time.whole > BUDGET.mul_f32(1.1) { HAZARD } else { SOLID };
        pen.fill(bar(time.whole), translucent(colour, 100));
        pen.fill(bar(time.painting), colour);
    }
    pen.line(plot.min.with_y(top(BUDGET)), plot.max.with_y(top(BUDGET)), 0.5, GREY);
}
