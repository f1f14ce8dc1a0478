//! The game as a state machine of screens. It takes plain [`Input`] and the passing of time, and
//! gives a list of things to draw and [`Request`]s, so all of it runs in a test with no window.

mod bindings;
mod cards;
mod clock;
mod hands;
mod input;
mod notice;
mod recorder;
mod session;
#[cfg(test)]
mod tests;
mod tools;
mod watcher;
mod workshop;

pub use bindings::{Action, Binding, Bindings, Command, Seat};
pub use input::{Control, Input, Key};
pub use recorder::Recorder;
pub use session::{Driver, Session};

use std::sync::Arc;

use crate::camera::Comfort;
use crate::files::Location;
use crate::input::ticks;
use crate::level::Level;
use crate::paint::DrawList;
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::scene::{self, FrameTime, SCREEN};
use crate::sound::{self, Cue, Tune, Volumes};
use tools::Tools;
use workshop::Workshop;

/// Seconds that a level takes to open from black.
const OPENING: f32 = 0.6;
/// Seconds of cheering at the exit before the results show.
const CHEERING: f32 = 1.2;

/// What the game asks of the platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Quit,
    FullScreen(bool),
    Sound(Cue),
}

/// What a player can choose.
#[derive(Clone, Debug)]
pub struct Options {
    pub bindings: Bindings,
    pub comfort: Comfort,
    pub volumes: Volumes,
    pub full_screen: bool,
    /// Scroll by whole pixels of art, rather than of the screen.
    pub pixel_locked: bool,
    /// How fast ticks come. The rules are the same at any speed.
    pub speed: f64,
}

impl Default for Options {
    fn default() -> Self {
        let (bindings, comfort, volumes) = Default::default();
        Self { bindings, comfort, volumes, full_screen: false, pixel_locked: false, speed: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Playing,
    Paused,
    Results,
}

pub struct Game {
    pub options: Options,
    pub session: Session,
    screen: Screen,
    tools: Tools,
    /// Seconds since the level started.
    age: f32,
    requests: Vec<Request>,
}

impl Game {
    pub fn new(level: Arc<Level>, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let settings = camera.settings()?;
        let (session, tools) =
            (Session::new(level, settings, driver), Tools::new(camera, settings));
        let (options, requests) = Default::default();
        Ok(Self { options, session, screen: Screen::Playing, tools, age: 0.0, requests })
    }

    /// Plays `map`, and reloads it when its files change.
    pub fn open(map: Location, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        let (workshop, level) = Workshop::open(map, &camera)?;
        let mut game = Self::new(level, camera, driver)?;
        game.tools.workshop = Some(workshop);
        Ok(game)
    }

    pub fn handle(&mut self, input: Input) {
        let is_watching = matches!(self.session.driver, Driver::Replay(_));
        match input {
            Input::Press(control) => {
                match self.options.bindings.action(control, self.session.driver.players()) {
                    Some((player, Action::Play(button))) => {
                        self.session.press(player, control, button);
                        self.change(Screen::Paused, Screen::Playing);
                    }
                    Some((_, Action::Command(command))) => self.obey(command),
                    None => {}
                }
            }
            Input::Release(control) => self.session.release(control),
            Input::Click(_) | Input::FocusLost if is_watching => {}
            Input::Click(point) => self.tools.click(point, &mut self.session, &self.options),
            Input::FocusLost => {
                self.session.release_all();
                self.change(Screen::Playing, Screen::Paused);
            }
        }
    }

    pub fn obey(&mut self, command: Command) {
        match (command, self.screen) {
            (Command::Pause, Screen::Playing) => self.screen = Screen::Paused,
            (Command::Pause, Screen::Paused) => self.screen = Screen::Playing,
            (Command::Restart, Screen::Paused | Screen::Results) => {
                self.session.restart();
                self.tools.refresh(&mut self.session.play);
                (self.screen, self.age) = (Screen::Playing, 0.0);
            }
            (Command::Quit, Screen::Paused | Screen::Results) => self.requests.push(Request::Quit),
            (Command::FullScreen, _) => {
                self.options.full_screen ^= true;
                self.requests.push(Request::FullScreen(self.options.full_screen));
            }
            _ => self.tools.obey(command, &mut self.session),
        }
    }

    /// Lets `seconds` of real time pass.
    pub fn update(&mut self, seconds: f64) {
        self.age += seconds as f32;
        self.tools.update(seconds, &mut self.session);
        if self.screen != Screen::Playing {
            return;
        }
        let speed = self.options.speed * self.tools.speed();
        self.session.advance(seconds, speed, |play| {
            self.tools.observe(play);
            self.requests.extend(sound::cues(&play.state, &play.events).map(Request::Sound));
        });
        let state = &self.session.play.state;
        if self.session.has_run_out() && speed > 0.0 {
            self.requests.push(Request::Quit);
        } else if matches!(self.session.driver, Driver::People(_))
            && state.finished.is_some_and(|tick| state.tick - tick >= ticks(CHEERING))
        {
            self.screen = Screen::Results;
        }
    }

    /// The whole screen, with `scale` pixels for each pixel of art.
    pub fn draw(&self, scale: u32) -> DrawList {
        scene::screen(scale, |pen| {
            self.session.draw(pen, &self.options);
            scene::iris(pen, SCREEN / 2.0, self.age / OPENING);
            self.tools.draw(pen, &self.session, &self.options);
            match self.screen {
                Screen::Playing => {}
                Screen::Paused => cards::pause(pen, &self.options.bindings),
                Screen::Results => cards::results(pen, &self.session.play, &self.options.bindings),
            }
        })
    }

    /// The screen once a replay has reached `tick`, with no transition over it.
    pub fn draw_at(&mut self, tick: u32, scale: u32) -> DrawList {
        while self.session.play.state.tick < tick && self.session.tick() {
            self.tools.observe(&self.session.play);
        }
        self.age = OPENING;
        self.draw(scale)
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The music that should be playing. None in a pause, so that a game left alone is idle.
    pub fn tune(&self) -> Option<Tune> {
        (self.screen != Screen::Paused).then(|| self.session.play.level().about.region.into())
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn note_frame(&mut self, time: FrameTime) {
        if !self.is_resting() {
            self.tools.note_frame(time);
        }
    }

    /// Whether nothing will happen until someone does something, so that frames can be few.
    pub fn is_resting(&self) -> bool {
        self.screen != Screen::Playing || self.tools.speed() == 0.0
    }

    /// Whether to paint one pixel for each pixel of art. A zoom and the overlay need more.
    pub fn is_pixel_locked(&self) -> bool {
        self.options.pixel_locked
            && !self.tools.is_showing()
            && self.session.moment(&self.options).is_unzoomed()
    }

    /// Finishes writing any recording.
    pub fn close(self) -> Result<(), Problems> {
        self.session.recorder.map(Recorder::finish).transpose()?;
        self.tools.unwritten.map_or(Ok(()), |problem| Err(problem.into()))
    }

    fn change(&mut self, from: Screen, to: Screen) {
        if self.screen == from {
            self.screen = to;
        }
    }
}
