//! The screen on which a level is played: the running level, a designer's tools, and the run that the save counts.

mod advance;
mod clock;
mod doorway;
mod driver;
mod dungeon;
mod hands;
mod platformer;
mod recorder;
#[cfg(test)]
mod tests;

pub use advance::Milestone;
pub use clock::Clock;
pub use driver::Driver;
pub use dungeon::DungeonSession;
pub use platformer::PlatformerSession;
pub use recorder::Recorder;

use std::sync::Arc;

use glam::Vec2;

use super::controls::Seats;
use super::tools::{LiveFiles, Tools};
use super::{Command, Control, Options};
use crate::camera::Preset;
use crate::campaign::Run;
use crate::files::Location;
use crate::input::Button;
use crate::level::{Level, Mode, ThingId};
use crate::platformer::Harm;
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::scene::{Pen, Prompts, menus};
use crate::sound::Tune;
use doorway::Doorway;

pub struct Gameplay {
    pub platformer: PlatformerSession,
    pub(super) tools: Tools,
    /// `None` outside the campaign.
    pub(super) run: Option<Run>,
    /// The dungeon that is being played, while the platformer waits. It is the level itself, unless
    /// there is a `doorway`.
    pub(super) dungeon: Option<DungeonSession>,
    pub(super) doorway: Option<Doorway>,
    /// The door of a [`Milestone::Door`], and who opened it.
    pub(super) door: Option<(ThingId, usize)>,
}

impl Gameplay {
    pub fn new(level: Arc<Level>, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let settings = camera.settings()?;
        let platformer = PlatformerSession::new(level, settings, driver);
        let (tools, dungeon) = (Tools::new(camera, settings), DungeonSession::of(&platformer));
        Ok(Self { platformer, tools, dungeon, run: None, doorway: None, door: None })
    }

    /// Plays `map`, and reloads it when its files change.
    pub fn open(map: Location, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let (files, level) = LiveFiles::open(map, &camera)?;
        let mut gameplay = Self::new(level, camera, driver)?;
        gameplay.tools.files = Some(files);
        Ok(gameplay)
    }

    /// Which bindings are in force.
    pub(super) fn mode(&self) -> Mode {
        if self.dungeon.is_some() { Mode::Dungeon } else { Mode::Platformer }
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self.platformer.driver, Driver::Replay(_))
    }

    pub(super) fn press(&mut self, player: usize, control: Control, button: Button) {
        match &mut self.dungeon {
            Some(dungeon) => dungeon.hands().into_iter().for_each(|it| it.press(control, button)),
            None => self.platformer.press(player, control, button),
        }
    }

    pub(super) fn release(&mut self, control: Control) {
        self.platformer.release(control);
        self.dungeon.iter_mut().flat_map(DungeonSession::hands).for_each(|it| it.release(control));
    }

    pub(super) fn release_all(&mut self) {
        self.platformer.release_all();
        self.dungeon.iter_mut().for_each(DungeonSession::release_all);
    }

    pub(super) fn obey(&mut self, command: Command) {
        match (command, &mut self.dungeon) {
            (Command::NextCamera, Some(dungeon)) => dungeon.tap(Button::View),
            (Command::StepOneTick, Some(dungeon)) if self.tools.is_showing() => {
                (self.tools.frozen, dungeon.clock) = (true, Clock::default());
                self.tick_dungeon();
            }
            _ => self.tools.obey(command, &mut self.platformer),
        }
    }

    pub(super) fn click(&mut self, point: Vec2, options: &Options) {
        if let Some(dungeon) = &mut self.dungeon {
            dungeon.tap(Button::Flare);
        } else if !self.is_replay() {
            self.tools.click(point, &mut self.platformer, options);
        }
    }

    /// Sends everyone back to the checkpoint.
    pub(super) fn retry(&mut self) {
        self.platformer.tap(Button::Retry);
    }

    pub(super) fn restart(&mut self) {
        self.surface();
        self.platformer.restart();
        self.dungeon = DungeonSession::of(&self.platformer);
        self.tools.refresh(&mut self.platformer.play);
    }

    pub(super) fn use_camera(&mut self, preset: Preset) {
        self.tools.choose(preset, &mut self.platformer);
    }

    /// Brings the level into line with who is playing, and with the assists.
    pub(super) fn attend(&mut self, seats: &Seats, options: &Options) {
        self.platformer.seat(seats);
        let state = &mut self.platformer.play.state;
        state.harm = if options.no_damage { Harm::Harmless } else { Harm::Deadly };
        if let Some(run) = self.run.as_mut().filter(|_| state.finished.is_none()) {
            // The overlay can slow time and move the player.
            let has_help = options.is_assisted() || self.tools.is_showing();
            run.category = run.category.with(seats.in_use() > 1, has_help);
        }
    }

    /// Takes in any files that have been saved. Call it each frame, paused or not.
    pub(super) fn watch_files(&mut self, seconds: f64) {
        let Some(level) = self.tools.update(seconds, &mut self.platformer) else { return };
        if self.doorway.is_none() {
            self.tools.reload(level.clone(), &mut self.platformer);
        }
        match &mut self.dungeon {
            Some(dungeon) if self.doorway.is_some() || level.about.mode == Mode::Dungeon => {
                dungeon.reload(level)
            }
            _ => self.dungeon = DungeonSession::of(&self.platformer),
        }
    }

    /// With any time from before the run was resumed.
    pub(super) fn ticks(&self) -> u32 {
        if let Some(state) = self.own_dungeon() {
            return state.finished.unwrap_or(state.tick);
        }
        let play = &self.platformer.play;
        self.run.as_ref().map_or(play.state.time(), |run| run.ticks(play))
    }

    pub(super) fn deaths(&self) -> u32 {
        let play = &self.platformer.play;
        let alone = self.own_dungeon().map_or(play.state.deaths(), |state| state.deaths);
        self.run.as_ref().map_or(alone, |run| run.deaths(play))
    }

    /// The state of the level, if it is itself a dungeon.
    fn own_dungeon(&self) -> Option<&crate::dungeon::State> {
        self.dungeon.as_ref().filter(|_| self.doorway.is_none()).map(|it| &it.delve.state)
    }

    pub(super) fn draw(&self, pen: &mut Pen, options: &Options, prompts: Prompts) {
        match &self.dungeon {
            Some(dungeon) => dungeon.draw(pen, prompts),
            None => self.platformer.draw(pen, options, prompts),
        }
        self.draw_doorway(pen);
        if options.timer {
            menus::timer(pen, self.ticks());
        }
        self.tools.draw_overlay(pen, &self.platformer, self.dungeon.as_ref(), options);
    }

    pub(super) fn tune(&self) -> Tune {
        let region = self.platformer.play.level().about.region;
        if self.dungeon.is_some() { Tune::Dungeon } else { region.into() }
    }

    /// Whether every pixel of art is the size that it was drawn at, with nothing finer over it.
    pub(super) fn is_unzoomed(&self, options: &Options) -> bool {
        self.dungeon.is_none()
            && !self.tools.is_showing()
            && self.platformer.moment(options).is_unzoomed()
    }

    /// Finishes writing any recording.
    pub(super) fn close(self) -> Result<(), Problems> {
        self.platformer.recorder.map(Recorder::finish).transpose()?;
        self.tools.unwritten.map_or(Ok(()), |problem| Err(problem.into()))
    }
}
