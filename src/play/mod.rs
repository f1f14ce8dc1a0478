//! A running level: the rules, the camera and its effects, tied together once for play, replays,
//! ghosts and benchmarks.

mod camera_choice;
mod delve;
mod ghost;
mod jolts;
mod operator;
mod stage;
mod strides;
#[cfg(test)]
mod tests;

use std::ops::Add;
use std::sync::Arc;

use glam::Vec2;

pub use camera_choice::CameraChoice;
pub use delve::{Delve, DelveOptions, Resolution};
pub use ghost::Ghost;
pub use operator::Operator;

use crate::camera::{Comfort, Disturbance, Effects, Pane, Settings, Stage};
use crate::input::{Input, TICK};
use crate::level::Level;
use crate::platformer::{Course, Event, State};
use strides::{Strides, arrived};

/// The size of the screen, in level pixels.
pub const VIEW: Vec2 = Vec2::new(320.0, 180.0);

pub struct Play {
    pub course: Arc<Course>,
    pub stage: Stage,
    pub state: State,
    pub camera: Operator,
    /// More cameras on the same game, to compare with.
    pub rivals: Vec<Operator>,
    /// An earlier run, to race.
    pub ghost: Option<Ghost>,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// By player, so that a blow shakes only its own pane.
    effects: Vec<Effects>,
    strides: Strides,
}

impl Play {
    pub fn new(level: Arc<Level>, players: usize, camera: Settings) -> Self {
        let course = Arc::new(Course::new(level));
        let state = State::new(&course, players);
        Self::resume(course, state, camera)
    }

    /// Goes on from `state`, which was made on `course`.
    pub fn resume(course: Arc<Course>, state: State, camera: Settings) -> Self {
        let stage = stage::stage(&course);
        let camera = Operator::new(camera, &course, &stage, &state);
        let (rivals, events, effects, strides) = Default::default();
        Self { course, stage, state, camera, rivals, ghost: None, events, effects, strides }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.course.level
    }

    /// One tick, with an entry in `inputs` for each player.
    pub fn step(&mut self, inputs: &[Input]) {
        self.strides.step(&mut self.state, &self.course, inputs, &mut self.events);
        self.ghost.iter_mut().for_each(|ghost| ghost.step(&self.course));

        self.follow(None);
        self.effects.resize_with(self.state.players.len(), Effects::default);
        self.effects.iter_mut().for_each(|effects| effects.step(TICK));
        for event in &self.events {
            jolts::react(&mut self.effects[event.player], event.what);
        }
    }

    /// Whether the player came from somewhere else in the last tick.
    pub fn has_arrived(&self, player: usize) -> bool {
        arrived(&self.events, player)
    }

    /// Steps every camera, with a cut to whoever has just arrived or been `moved`.
    fn follow(&mut self, moved: Option<usize>) {
        let arrived = |player| moved == Some(player) || arrived(&self.events, player);
        for camera in std::iter::once(&mut self.camera).chain(&mut self.rivals) {
            camera.step(&self.course, &self.stage, &self.state, arrived);
        }
    }

    /// Puts one more camera on the game, framed where the players are now.
    pub fn add_rival(&mut self, camera: Settings) {
        self.rivals.push(Operator::new(camera, &self.course, &self.stage, &self.state));
    }

    /// The middle of a player's feet, `share` of the way from the last tick to this one.
    pub fn feet(&self, player: usize, share: f32) -> Vec2 {
        self.strides.feet(&self.state, player, share)
    }

    /// What to draw, `share` of the way from the last tick to this one, with its effects.
    pub fn panes(&self, share: f32, comfort: Comfort) -> impl Iterator<Item = Pane> {
        self.camera.panes(share).map(move |mut pane| {
            let own = self.effects.iter().enumerate().filter(|&(player, _)| pane.shows(player));
            let disturbances = own.map(|(_, effects)| effects.disturbance(comfort));
            let sum = disturbances.fold(Disturbance::default(), Add::add);
            let zoomed = pane.view.grown(pane.view.size() * ((1.0 + sum.zoom).recip() - 1.0) / 2.0);
            pane.view = zoomed.translated(sum.offset.truncate());
            pane
        })
    }

    /// Moves a player to `feet`, or the nearest room for them, and cuts there.
    pub fn teleport(&mut self, player: usize, feet: Vec2) {
        self.state.place(&self.course, player, feet);
        self.strides = Strides::default();
        self.follow(Some(player));
    }

    /// Swaps in an edited level. The players stay where they are, or in the nearest room.
    pub fn reload(&mut self, level: Arc<Level>) {
        self.course = Arc::new(Course::new(level));
        self.stage = stage::stage(&self.course);
        for camera in std::iter::once(&mut self.camera).chain(&mut self.rivals) {
            camera.director.index(&self.stage);
        }
        self.state.adapt(&self.course);
        self.events.clear();
        self.follow(None);
    }
}
