//! One visit to a level: the running level, a designer's tools, and the run that the save counts.

use std::sync::Arc;

use enumset::EnumSet;
use glam::Vec2;

use super::clock::Clock;
use super::descent::Descent;
use super::doorway::Doorway;
use super::tools::Tools;
use super::workshop::Workshop;
use super::{Command, Control, Driver, Options, Recorder, Request, Seats, Session};
use crate::camera::Preset;
use crate::campaign::Run;
use crate::dungeon;
use crate::files::Location;
use crate::input::{Button, ticks};
use crate::level::{Level, Mode, ThingId};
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
    /// The dungeon that is being played, while the session waits. It is the level itself, unless
    /// there is a `doorway`.
    pub(super) descent: Option<Descent>,
    pub(super) doorway: Option<Doorway>,
    /// The door of a [`Milestone::Door`], and who opened it.
    pub(super) door: Option<(ThingId, usize)>,
}

/// Something in the level that the rest of the game acts on.
#[derive(Debug, enumset::EnumSetType)]
pub enum Milestone {
    Checkpoint,
    Exit,
    Door,
    Relic,
    /// It is time to come back out of a door.
    Surfaced,
    /// It is time for the results.
    Cheered,
    /// A replay has been shown to its end.
    RanOut,
}

impl Outing {
    pub fn new(level: Arc<Level>, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let settings = camera.settings()?;
        let session = Session::new(level, settings, driver);
        let (tools, descent) = (Tools::new(camera, settings), Descent::of(&session));
        Ok(Self { session, tools, descent, run: None, doorway: None, door: None })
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
        if self.descent.is_some() { Mode::Dungeon } else { Mode::Platformer }
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self.session.driver, Driver::Replay(_))
    }

    pub(super) fn press(&mut self, player: usize, control: Control, button: Button) {
        match &mut self.descent {
            Some(descent) => descent.hands().into_iter().for_each(|it| it.press(control, button)),
            None => self.session.press(player, control, button),
        }
    }

    pub(super) fn release(&mut self, control: Control) {
        self.session.release(control);
        self.descent.iter_mut().flat_map(Descent::hands).for_each(|it| it.release(control));
    }

    pub(super) fn release_all(&mut self) {
        self.session.release_all();
        self.descent.iter_mut().for_each(Descent::release_all);
    }

    pub(super) fn obey(&mut self, command: Command) {
        match (command, &mut self.descent) {
            (Command::NextCamera, Some(descent)) => descent.tap(Button::View),
            (Command::StepOneTick, Some(descent)) if self.tools.is_showing() => {
                (self.tools.frozen, descent.clock) = (true, Clock::default());
                self.tick_dungeon();
            }
            _ => self.tools.obey(command, &mut self.session),
        }
    }

    pub(super) fn click(&mut self, point: Vec2, options: &Options) {
        if let Some(descent) = &mut self.descent {
            descent.tap(Button::Flare);
        } else if !self.is_replay() {
            self.tools.click(point, &mut self.session, options);
        }
    }

    /// Sends everyone back to the checkpoint.
    pub(super) fn retry(&mut self) {
        self.session.tap(Button::Retry);
    }

    pub(super) fn restart(&mut self) {
        self.surface();
        self.session.restart();
        self.descent = Descent::of(&self.session);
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
        let Some(level) = self.tools.update(seconds, &mut self.session) else { return };
        if self.doorway.is_none() {
            self.tools.reload(level.clone(), &mut self.session);
        }
        match &mut self.descent {
            Some(descent) if self.doorway.is_some() || level.about.mode == Mode::Dungeon => {
                descent.reload(level)
            }
            _ => self.descent = Descent::of(&self.session),
        }
    }

    /// Lets `seconds` of real time pass in the level.
    pub(super) fn update(
        &mut self,
        seconds: f64,
        options: &Options,
        requests: &mut Vec<Request>,
    ) -> EnumSet<Milestone> {
        let (speed, mut reached) = (f64::from(options.speed) * self.tools.speed(), EnumSet::new());
        if self.descent.is_some() {
            return self.update_dungeon(seconds, speed, requests);
        }
        let opens_doors = !self.is_replay();
        self.session.advance(seconds, speed, |play| {
            self.tools.observe(play);
            requests.extend(sound::cues(&play.state, &play.events).map(Request::Sound));
            reached.extend(play.events.iter().filter_map(|event| match event.what {
                Happening::ReachedCheckpoint(_) => Some(Milestone::Checkpoint),
                Happening::EnteredDoor(id) if opens_doors => {
                    self.door = Some((id, event.player));
                    Some(Milestone::Door)
                }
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
        if let Some(descent) = &mut self.descent {
            while descent.delve.state.tick < tick && descent.tick(None) {}
            return;
        }
        while self.session.play.state.tick < tick && self.session.tick() {
            self.tools.observe(&self.session.play);
        }
    }

    /// With any time from before the run was resumed.
    pub(super) fn ticks(&self) -> u32 {
        if let Some(state) = self.own_dungeon() {
            return state.finished.unwrap_or(state.tick);
        }
        let play = &self.session.play;
        self.run.as_ref().map_or(play.state.time(), |run| run.ticks(play))
    }

    pub(super) fn deaths(&self) -> u32 {
        let play = &self.session.play;
        let alone = self.own_dungeon().map_or(play.state.deaths(), |state| state.deaths);
        self.run.as_ref().map_or(alone, |run| run.deaths(play))
    }

    /// The state of the level, if it is itself a dungeon.
    fn own_dungeon(&self) -> Option<&dungeon::State> {
        self.descent.as_ref().filter(|_| self.doorway.is_none()).map(|it| &it.delve.state)
    }

    pub(super) fn draw(&self, pen: &mut Pen, options: &Options, prompts: Prompts) {
        match self.dungeon_in_view() {
            Some(descent) => descent.draw(pen, prompts),
            None => self.session.draw(pen, options, prompts),
        }
        self.draw_doorway(pen);
        if options.timer {
            menus::timer(pen, self.ticks());
        }
    }

    /// What goes over everything else.
    pub(super) fn draw_tools(&self, pen: &mut Pen, options: &Options) {
        self.tools.draw(pen, &self.session, self.dungeon_in_view(), options);
    }

    pub(super) fn tune(&self) -> Tune {
        let region = self.session.play.level().about.region;
        if self.descent.is_some() { Tune::Dungeon } else { region.into() }
    }

    /// Whether every pixel of art is the size that it was drawn at, with nothing finer over it.
    pub(super) fn is_unzoomed(&self, options: &Options) -> bool {
        self.descent.is_none()
            && !self.tools.is_showing()
            && self.session.moment(options).is_unzoomed()
    }

    /// Finishes writing any recording.
    pub(super) fn close(self) -> Result<(), Problems> {
        self.session.recorder.map(Recorder::finish).transpose()?;
        self.tools.unwritten.map_or(Ok(()), |problem| Err(problem.into()))
    }
}
