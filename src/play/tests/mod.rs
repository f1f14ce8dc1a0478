//! The camera, tested on the real rules.

mod deadzone;
mod default_camera;
mod faults;
mod group;
mod stage;

use std::sync::Arc;

use glam::Vec2;

use super::Play;
use crate::camera::{Preset, Rect, Settings};
use crate::level::Level;
use crate::platformer::tests::script;

/// The first player and their view, after a tick.
#[derive(Clone, Copy, Debug)]
struct Frame {
    hitbox: Rect,
    grounded: bool,
    view: Rect,
    offset: Vec2,
}

impl Frame {
    /// The player's feet, measured from the view's top left.
    fn on_screen(&self) -> Vec2 {
        self.hitbox.foot() - self.view.min
    }
}

fn start(level: Level, camera: Settings) -> Play {
    Play::new(Arc::new(level), 1, camera)
}

fn fernfall() -> Settings {
    Preset::Fernfall.settings()
}

fn frame(play: &Play) -> Frame {
    let (body, director) = (play.state.players[0].body, &play.camera.director);
    let (view, offset) = (director.panes()[0].view, director.camera_of(0).unwrap().offset());
    Frame { hitbox: body.hitbox(), grounded: body.floor().is_some(), view, offset }
}

/// The frame before `buttons`, and after each of their ticks.
fn film(play: &mut Play, buttons: &str) -> Vec<Frame> {
    let mut frames = vec![frame(play)];
    for inputs in script(buttons).inputs() {
        play.step(inputs);
        frames.push(frame(play));
    }
    frames
}

/// How far the view moves in each tick.
fn steps(frames: &[Frame]) -> impl Iterator<Item = Vec2> {
    frames.windows(2).map(|pair| pair[1].view.centre() - pair[0].view.centre())
}

/// The size of the box that the view's centre stays in.
fn wander(frames: &[Frame]) -> Vec2 {
    Rect::around(frames.iter().map(|frame| frame.view.centre())).unwrap().size()
}

/// Pixels that the view travels upward.
fn upward_travel(frames: &[Frame]) -> f32 {
    steps(frames).map(|step| (-step.y).max(0.0)).sum()
}

fn last(frames: &[Frame]) -> Frame {
    frames[frames.len() - 1]
}

/// Twelve steps down, of one tile and of two.
fn stairs() -> Level {
    crate::platformer::tests::sketch::terraces(
        &(0..12).map(|step| (4, step * 3 / 2)).collect::<Vec<_>>(),
    )
}
