//! One visit to a level: the running level, a designer's tools, and the run that the save counts.

use std::sync::Arc;

use enumset::EnumSet;
use glam::Vec2;

use super::tools::Tools;
use super::workshop::Workshop;
use super::{Command, Control, Driver, Options, Recorder, Request, Seats, Session};
use crate::camera::Preset;
use crate::campaign::Run;
use crate::files::Location;
use crate::input::{Button, ticks};
use crate::level::{Level, Mode};
use crate::platformer::{Happening, Harm};
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::scene::{Pen, Prompts, menus};
use crate::sound::{self, Tune};

/// Seconds of cheering at the exit before the results show.
const CHEERING: f32 = 1.2;

pub struct Outing {
    pub session: Session,
    pub(super) tools: Tools,
    /// `None` outside the campaign.
    pub(super) run: Option<Run>,
}

/// Something in the level that the rest of the game acts on.
#[derive(Debug, enumset::EnumSetType)]
pub enum Milestone {
    Checkpoint,
    Exit,
    /// It is time for the results.
    Cheered,
    /// A replay has been shown to its end.
    RanOut,
}

impl Outing {
    pub fn new(level: Arc<Level>, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let settings = camera.settings()?;
        let session = Session::new(level, settings, driver);
        Ok(Self { session, tools: Tools::new(camera, settings), run: None })
    }

    /// Plays `map`, and reloads it when its files change.
    pub fn open(map: Location, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let (workshop, level) = Workshop::open(map, &camera)?;
        let mut outing = Self::new(level, camera, driver)?;
        outing.tools.workshop = Some(workshop);
        Ok(outing)
    }

    /// Which bindings are in force.
    pub(super) fn mode(&self) -> Mode {
        Mode::Platformer
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self.session.driver, Driver::Replay(_))
    }

    pub(super) fn press(&mut self, player: usize, control: Control, button: Button) {
        self.session.press(player, control, button);
    }

    pub(super) fn release(&mut self, control: Control) {
        self.session.release(control);
    }

    pub(super) fn release_all(&mut self) {
        self.session.release_all();
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.tools.obey(command, &mut self.session);
    }

    pub(super) fn click(&mut self, point: Vec2, options: &Options) {
        if !self.is_replay() {
            self.tools.click(point, &mut self.session, options);
        }
    }

    /// Sends everyone back to the checkpoint.
    pub(super) fn retry(&mut self) {
        self.session.tap(Button::Retry);
    }

    pub(super) fn restart(&mut self) {
        self.session.restart();
        self.tools.refresh(&mut self.session.play);
    }

    pub(super) fn use_camera(&mut self, preset: Preset) {
        self.tools.choose(preset, &mut self.session);
    }

    /// Brings the level into line with who is playing, and with the assists.
    pub(super) fn attend(&mut self, seats: &Seats, options: &Options) {
        self.session.seat(seats);
        let state = &mut self.session.play.state;
        state.harm = if options.no_damage { Harm::Harmless } else { Harm::Deadly };
        if let Some(run) = self.run.as_mut().filter(|_| state.finished.is_none()) {
            // The overlay can slow time and move the player.
            let has_help = options.is_assisted() || self.tools.is_showing();
            run.category = run.category.with(seats.in_use() > 1, has_help);
        }
    }

    /// Takes in any files that have been saved. Call it each frame, paused or not.
    pub(super) fn watch_files(&mut self, seconds: f64) {
        self.tools.update(seconds, &mut self.session);
    }

    /// Lets `seconds` of real time pass in the level.
    pub(super) fn update(
        &mut self,
        seconds: f64,
        options: &Options,
        requests: &mut Vec<Request>,
    ) -> EnumSet<Milestone> {
        let (speed, mut reached) = (f64::from(options.speed) * self.tools.speed(), EnumSet::new());
        self.session.advance(seconds, speed, |play| {
            self.tools.observe(play);
            requests.extend(sound::cues(&play.state, &play.events).map(Request::Sound));
            reached.extend(play.events.iter().filter_map(|event| match event.what {
                Happening::ReachedCheckpoint(_) => Some(Milestone::Checkpoint),
                Happening::Finished => Some(Milestone::Exit),
                _ => None,
            }));
        });
        let state = &self.session.play.state;
        if self.session.has_run_out() && speed > 0.0 {
            reached |= Milestone::RanOut;
        } else if !self.is_replay() && state.tick - state.time() >= ticks(CHEERING) {
            reached |= Milestone::Cheered;
        }
        reached
    }

    /// Runs a replay on to `tick`.
    pub(super) fn skip_to(&mut self, tick: u32) {
        while self.session.play.state.tick < tick && self.session.tick() {
            self.tools.observe(&self.session.play);
        }
    }

    /// With any time from before the run was resumed.
    pub(super) fn ticks(&self) -> u32 {
        let play = &self.session.play;
        self.run.as_ref().map_or(play.state.time(), |run| run.ticks(play))
    }

    pub(super) fn deaths(&self) -> u32 {
        let play = &self.session.play;
        self.run.as_ref().map_or(play.state.deaths(), |run| run.deaths(play))
    }

    pub(super) fn draw(&self, pen: &mut Pen, options: &Options, prompts: Prompts) {
        self.session.draw(pen, options, prompts);
        if options.timer {
            menus::timer(pen, self.ticks());
        }
    }

    /// What goes over everything else.
    pub(super) fn draw_tools(&self, pen: &mut Pen, options: &Options) {
        self.tools.draw(pen, &self.session, options);
    }

    pub(super) fn tune(&self) -> Tune {
        self.session.play.level().about.region.into()
    }

    /// Whether every pixel of art is the size that it was drawn at, with nothing finer over it.
    pub(super) fn is_unzoomed(&self, options: &Options) -> bool {
        !self.tools.is_showing() && self.session.moment(options).is_unzoomed()
    }

    /// Finishes writing any recording.
    pub(super) fn close(self) -> Result<(), Problems> {
        self.session.recorder.map(Recorder::finish).transpose()?;
        self.tools.unwritten.map_or(Ok(()), |problem| Err(problem.into()))
    }
}
