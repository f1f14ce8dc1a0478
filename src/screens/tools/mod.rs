//! What a designer has over a running level: the overlay, control of time, and live reload.

mod live_files;
mod notices;
mod watcher;

pub use live_files::LiveFiles;

use std::sync::Arc;

use glam::Vec2;

use super::gameplay::{Clock, DungeonSession, PlatformerSession};
use super::{Action, Command, Options};
use crate::camera::{Preset, Settings};
use crate::level::Level;
use crate::platformer::HITBOX;
use crate::play::{CameraChoice, Play};
use crate::problem::Problem;
use crate::scene::{FrameTime, Overlay, Pen};
use notices::Notices;

const SPEEDS: [(f64, &str); 4] =
    [(1.0, "slow"), (0.5, "1/2 speed"), (0.25, "1/4 speed"), (0.1, "1/10 speed")];

pub struct Tools {
    /// The cameras that there are to choose from. The first is in use.
    cameras: Vec<(CameraChoice, Settings)>,
    overlay: Option<Overlay>,
    pub frozen: bool,
    /// Into [`SPEEDS`].
    slowness: usize,
    pub files: Option<LiveFiles>,
    notices: Notices,
    /// Why a recording that had to stop could not be written.
    pub unwritten: Option<Problem>,
}

impl Tools {
    /// For a level whose camera is `choice`, which has `settings`.
    pub fn new(choice: CameraChoice, settings: Settings) -> Self {
        let mut cameras =
            Preset::ALL.map(|preset| (CameraChoice::Preset(preset), preset.settings())).to_vec();
        match cameras.iter().position(|(preset, _)| *preset == choice) {
            Some(chosen) => cameras.rotate_left(chosen),
            None => cameras.insert(0, (choice, settings)),
        }
        let (overlay, files, notices, unwritten) = Default::default();
        Self { cameras, overlay, frozen: false, slowness: 0, files, notices, unwritten }
    }

    pub fn obey(&mut self, command: Command, platformer: &mut PlatformerSession) {
        match (command, self.overlay.is_some()) {
            (Command::Overlay, false) => {
                self.overlay = Some(Overlay::open(&mut platformer.play, &self.cameras[0].0))
            }
            (Command::Overlay, true) => {
                (self.overlay, self.frozen, self.slowness) = (None, false, 0);
                platformer.play.rivals.clear();
            }
            (Command::NextCamera, _) => {
                self.use_camera(1, platformer);
                self.notices.say(format!("Camera: {}", self.cameras[0].0.name()));
            }
            (Command::Freeze, true) => {
                (self.frozen, platformer.clock) = (!self.frozen, Clock::default())
            }
            (Command::StepOneTick, true) => {
                (self.frozen, platformer.clock) = (true, Clock::default());
                if platformer.tick() {
                    self.observe(&platformer.play);
                }
            }
            (Command::SlowTime, true) => self.slowness = (self.slowness + 1) % SPEEDS.len(),
            _ => {}
        }
    }

    pub fn choose(&mut self, preset: Preset, platformer: &mut PlatformerSession) {
        let found = self.cameras.iter().position(|(it, _)| *it == CameraChoice::Preset(preset));
        self.use_camera(found.unwrap_or(0), platformer);
    }

    pub fn warn_of(&mut self, level: &Level) {
        self.notices.warn(&level.warnings);
    }

    /// With the overlay on, moves the first player of the pane under `point` there.
    pub fn click(&mut self, point: Vec2, platformer: &mut PlatformerSession, options: &Options) {
        let Some((place, pane)) = platformer.moment(options).under(point) else { return };
        let player = (0..platformer.play.state.players.len()).find(|&player| pane.shows(player));
        if let Some(player) = player.filter(|_| self.overlay.is_some()) {
            platformer.play.teleport(player, place + Vec2::Y * HITBOX.y / 2.0);
            self.stop_recording(platformer);
        }
    }

    /// Takes in any files that have been saved. Call it each frame, paused or not. Gives the
    /// map, if it is new.
    pub fn update(
        &mut self,
        seconds: f64,
        platformer: &mut PlatformerSession,
    ) -> Option<Arc<Level>> {
        self.notices.pass(seconds as f32);
        let files = self.files.as_mut()?;
        let (level, camera) = (files.new_level(), files.new_camera());
        if let Some(settings) = camera {
            let files = self
                .cameras
                .iter_mut()
                .filter(|(choice, _)| matches!(choice, CameraChoice::File(_)));
            files.for_each(|(_, old)| *old = settings);
            platformer.play.camera.director.settings = self.cameras[0].1;
            self.notices.say("Camera reloaded".into());
        }
        self.warn_of(level.as_ref()?);
        self.notices.say("Level reloaded".into());
        level
    }

    pub fn reload(&mut self, level: Arc<Level>, platformer: &mut PlatformerSession) {
        platformer.reload(level);
        self.refresh(&mut platformer.play);
        self.stop_recording(platformer);
    }

    /// Starts the overlay afresh, if it is on, after the level or the camera has been replaced.
    pub fn refresh(&mut self, play: &mut Play) {
        self.overlay
            .iter_mut()
            .for_each(|overlay| *overlay = Overlay::open(play, &self.cameras[0].0));
    }

    pub fn observe(&mut self, play: &Play) {
        self.overlay.iter_mut().for_each(|overlay| overlay.observe(play));
    }

    /// Only while time runs, so that a frozen picture stays the same and costs nothing.
    pub fn note_frame(&mut self, time: FrameTime) {
        self.overlay
            .iter_mut()
            .filter(|_| !self.frozen)
            .for_each(|overlay| overlay.note_frame(time));
    }

    /// What to multiply the passing of time by.
    pub fn speed(&self) -> f64 {
        if self.frozen { 0.0 } else { SPEEDS[self.slowness].0 }
    }

    pub fn is_showing(&self) -> bool {
        self.overlay.is_some()
    }

    pub fn draw_overlay(
        &self,
        pen: &mut Pen,
        platformer: &PlatformerSession,
        dungeon: Option<&DungeonSession>,
        options: &Options,
    ) {
        if let Some(overlay) = &self.overlay {
            let key = |command| options.bindings.label(Action::Command(command)).unwrap_or("-");
            let keys = [
                (key(Command::Overlay), "hide", false),
                (key(Command::NextCamera), "next camera", false),
                (key(Command::Freeze), "pause", self.frozen),
                (key(Command::StepOneTick), "step", false),
                (key(Command::SlowTime), SPEEDS[self.slowness].1, self.slowness > 0),
                ("click", "move there", false),
            ];
            match dungeon {
                // A click flares the ember there.
                Some(it) => {
                    overlay.draw_dungeon(pen, &it.scene, &it.delve, &keys[..keys.len() - 1])
                }
                None => overlay.draw(pen, platformer.moment(options), &keys),
            }
        }
    }

    pub fn draw_notices(&self, pen: &mut Pen) {
        self.notices.draw(pen, self.files.iter().flat_map(LiveFiles::problems));
    }

    fn use_camera(&mut self, number: usize, platformer: &mut PlatformerSession) {
        self.cameras.rotate_left(number);
        platformer.play.camera.director.settings = self.cameras[0].1;
        self.refresh(&mut platformer.play);
    }

    /// Buttons alone could not repeat what comes next.
    fn stop_recording(&mut self, platformer: &mut PlatformerSession) {
        if let Some(recorder) = platformer.recorder.take() {
            self.unwritten = recorder.finish().err();
            self.notices.say("The recording ends here".into());
        }
    }
}
