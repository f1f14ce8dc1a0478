//! What a designer has over a running level: the overlay, control of time, and live reload.

use std::sync::Arc;

use glam::Vec2;

use super::clock::Clock;
use super::descent::Descent;
use super::notice::Notices;
use super::workshop::Workshop;
use super::{Action, Command, Options, Session};
use crate::camera::{Preset, Settings};
use crate::level::Level;
use crate::platformer::HITBOX;
use crate::play::{CameraChoice, Play};
use crate::problem::Problem;
use crate::scene::{FrameTime, Overlay, Pen};

const SPEEDS: [(f64, &str); 4] =
    [(1.0, "slow"), (0.5, "1/2 speed"), (0.25, "1/4 speed"), (0.1, "1/10 speed")];

pub struct Tools {
    /// The cameras that there are to choose from. The first is in use.
    cameras: Vec<(CameraChoice, Settings)>,
    overlay: Option<Overlay>,
    pub frozen: bool,
    /// Into [`SPEEDS`].
    slowness: usize,
    pub workshop: Option<Workshop>,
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
        let (overlay, workshop, notices, unwritten) = Default::default();
        Self { cameras, overlay, frozen: false, slowness: 0, workshop, notices, unwritten }
    }

    pub fn obey(&mut self, command: Command, session: &mut Session) {
        match (command, self.overlay.is_some()) {
            (Command::Overlay, false) => {
                self.overlay = Some(Overlay::open(&mut session.play, &self.cameras[0].0))
            }
            (Command::Overlay, true) => {
                (self.overlay, self.frozen, self.slowness) = (None, false, 0);
                session.play.rivals.clear();
            }
            (Command::NextCamera, _) => {
                self.use_camera(1, session);
                self.notices.say(format!("Camera: {}", self.cameras[0].0.name()));
            }
            (Command::Freeze, true) => {
                (self.frozen, session.clock) = (!self.frozen, Clock::default())
            }
            (Command::StepOneTick, true) => {
                (self.frozen, session.clock) = (true, Clock::default());
                if session.tick() {
                    self.observe(&session.play);
                }
            }
            (Command::SlowTime, true) => self.slowness = (self.slowness + 1) % SPEEDS.len(),
            _ => {}
        }
    }

    pub fn choose(&mut self, preset: Preset, session: &mut Session) {
        let found = self.cameras.iter().position(|(it, _)| *it == CameraChoice::Preset(preset));
        self.use_camera(found.unwrap_or(0), session);
    }

    pub fn warn_of(&mut self, level: &Level) {
        self.notices.warn(&level.warnings);
    }

    /// With the overlay on, moves the first player of the pane under `point` there.
    pub fn click(&mut self, point: Vec2, session: &mut Session, options: &Options) {
        let Some((place, pane)) = session.moment(options).under(point) else { return };
        let player = (0..session.play.state.players.len()).find(|&player| pane.shows(player));
        if let Some(player) = player.filter(|_| self.overlay.is_some()) {
            session.play.teleport(player, place + Vec2::Y * HITBOX.y / 2.0);
            self.stop_recording(session);
        }
    }

    /// Takes in any files that have been saved. Call it each frame, paused or not. Gives the
    /// map, if it is new.
    pub fn update(&mut self, seconds: f64, session: &mut Session) -> Option<Arc<Level>> {
        self.notices.pass(seconds as f32);
        let workshop = self.workshop.as_mut()?;
        let (level, camera) = (workshop.new_level(), workshop.new_camera());
        if let Some(settings) = camera {
            let files = self
                .cameras
                .iter_mut()
                .filter(|(choice, _)| matches!(choice, CameraChoice::File(_)));
            files.for_each(|(_, old)| *old = settings);
            session.play.camera.director.settings = self.cameras[0].1;
            self.notices.say("Camera reloaded".into());
        }
        self.warn_of(level.as_ref()?);
        self.notices.say("Level reloaded".into());
        level
    }

    pub fn reload(&mut self, level: Arc<Level>, session: &mut Session) {
        session.reload(level);
        self.refresh(&mut session.play);
        self.stop_recording(session);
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

    pub fn draw(
        &self,
        pen: &mut Pen,
        session: &Session,
        descent: Option<&Descent>,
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
            match descent {
                // A click flares the ember there.
                Some(it) => {
                    overlay.draw_dungeon(pen, &it.scene, &it.delve, &keys[..keys.len() - 1])
                }
                None => overlay.draw(pen, session.moment(options), &keys),
            }
        }
        self.notices.draw(pen, self.workshop.iter().flat_map(Workshop::problems));
    }

    fn use_camera(&mut self, number: usize, session: &mut Session) {
        self.cameras.rotate_left(number);
        session.play.camera.director.settings = self.cameras[0].1;
        self.refresh(&mut session.play);
    }

    /// Buttons alone could not repeat what comes next.
    fn stop_recording(&mut self, session: &mut Session) {
        if let Some(recorder) = session.recorder.take() {
            self.unwritten = recorder.finish().err();
            self.notices.say("The recording ends here".into());
        }
    }
}
