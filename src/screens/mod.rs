//! The game as a state machine of screens. It takes plain [`Input`] and the passing of time, and
//! gives a list of things to draw and [`Request`]s, so all of it runs in a test with no window.

mod controls;
mod flow;
mod gameplay;
mod level_map;
mod menu;
mod milestones;
mod options;
mod profile;
mod routing;
mod story;
#[cfg(test)]
mod tests;
mod toast;
mod tools;

pub use controls::{
    Action, Bindings, Command, Control, Input, Key, Pad, PadButton, Scheme, Stick, Switch,
};
pub use gameplay::{Driver, Gameplay, Recorder};
pub use options::Options;

use std::sync::Arc;

use crate::files::Location;
use crate::level::{Level, Mode};
use crate::paint::DrawList;
use crate::play::CameraChoice;
use crate::problem::{Problem, Problems};
use crate::saves::Folders;
use crate::scene::menus::Backdrop;
use crate::scene::{self, FrameTime, SCREEN};
use crate::sound::{Cue, Tune};
use controls::{Controls, Seats};
use level_map::LevelMap;
use menu::{Menu, Page};
use profile::Profile;
use story::Story;
use toast::Toast;

/// Seconds that a screen takes to open from black, and to close.
const OPENING: f32 = 0.6;
const CLOSING: f32 = 0.35;
/// After this many seconds without a touch, a menu over a level holds still, and costs nothing.
const WAKEFUL: f32 = 2.0;
/// The most time that a frame can be worth to an animation, so that loading skips none of it.
const LONGEST_STEP: f32 = 0.05;

/// What the game asks of the platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Quit,
    FullScreen(bool),
    Sound(Cue),
}

/// What fills the window, under any menus.
enum Screen {
    Title,
    Story(Story),
    Map(LevelMap),
    Level(Box<Gameplay>),
}

/// What happens once a screen has closed.
type Sequel = Box<dyn FnOnce(&mut Game)>;

pub struct Game {
    pub options: Options,
    profile: Profile,
    controls: Controls,
    screen: Screen,
    /// Seconds since the screen opened.
    age: f32,
    /// What is to come, and the seconds that this screen has been closing for.
    next: Option<(Sequel, f32)>,
    /// The last is the one in use.
    menus: Vec<Menu>,
    toast: Option<Toast>,
    /// False for a single level from the command line.
    has_title: bool,
    is_focused: bool,
    /// Seconds since anyone did anything.
    untouched: f32,
    requests: Vec<Request>,
}

impl Game {
    /// The whole game, at its title.
    pub fn start(folders: Result<Folders, Problem>) -> Self {
        let (profile, options) = Profile::settings_in(folders);
        // So that there is a file to edit.
        profile.keep_options(&options);
        Self::with(Screen::Title, profile.with_save(), options)
    }

    /// One level, with the player's settings but not their save.
    pub fn alone(gameplay: Gameplay, folders: Result<Folders, Problem>) -> Self {
        let (profile, options) = Profile::settings_in(folders);
        Self::with(Screen::Level(gameplay.into()), profile, options)
    }

    /// One level, with none of the player's files.
    pub fn new(level: Arc<Level>, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        Gameplay::new(level, camera, driver).map(Self::from)
    }

    /// The same, but it reloads `map` when its files change.
    pub fn open(map: Location, camera: CameraChoice, driver: Driver) -> Result<Self, Problems> {
        Gameplay::open(map, camera, driver).map(Self::from)
    }

    fn with(screen: Screen, profile: Profile, options: Options) -> Self {
        let mut game = Self {
            requests: options
                .full_screen
                .then_some(Request::FullScreen(true))
                .into_iter()
                .collect(),
            has_title: matches!(screen, Screen::Title),
            controls: Controls::default(),
            screen: Screen::Title,
            menus: Vec::new(),
            options,
            profile,
            age: 0.0,
            next: None,
            toast: None,
            is_focused: true,
            untouched: 0.0,
        };
        game.arrive(screen);
        let players = game.gameplay().map_or(1, |gameplay| gameplay.platformer.driver.players());
        game.controls.seats = Seats::for_players(players);
        let news = std::mem::take(&mut game.profile.news);
        game.menus.extend(news.into_iter().map(|problem| Menu::new(Page::Problem(problem))));
        game
    }

    /// Lets `seconds` of real time pass.
    pub fn update(&mut self, seconds: f64) {
        let step = if self.is_dozing() { 0.0 } else { (seconds as f32).min(LONGEST_STEP) };
        (self.age, self.untouched) = (self.age + step, self.untouched + seconds as f32);
        for problem in self.profile.failures() {
            self.say(format!("{} Play goes on.", menu::in_brief(&problem)));
        }
        self.toast = self.toast.take().and_then(|toast| toast.after(step));
        if let Some((_, closing)) = &mut self.next {
            *closing += step;
            if let Some((sequel, _)) = self.next.take_if(|(_, closing)| *closing >= CLOSING) {
                sequel(self);
            }
            return;
        }
        self.controls.repeated(step).into_iter().for_each(|nav| self.navigate(nav));
        self.update_menu(step);
        match &mut self.screen {
            Screen::Title => {}
            Screen::Story(story) => story.update(step),
            Screen::Map(level_map) => level_map.update(step),
            Screen::Level(_) => self.update_level(seconds),
        }
    }

    /// The whole screen, with `scale` pixels for each pixel of art.
    pub fn draw(&self, scale: u32) -> DrawList {
        let prompts = |name: &str| self.controls.prompt(name, &self.options.bindings, self.mode());
        scene::screen(scale, |pen| {
            match &self.screen {
                Screen::Title => Backdrop::Title.draw(pen, self.age),
                Screen::Story(story) => story.draw(pen, self.age, &prompts),
                Screen::Map(level_map) => {
                    level_map.chart(&self.profile.progress, self.age).draw(pen, &prompts)
                }
                Screen::Level(gameplay) => gameplay.draw(pen, &self.options, &prompts),
            }
            scene::iris(pen, SCREEN / 2.0, self.age / OPENING);
            self.draw_menu(pen, &prompts);
            self.gameplay().inspect(|gameplay| gameplay.tools.draw_notices(pen));
            if let Some((_, closing)) = self.next {
                scene::iris(pen, SCREEN / 2.0, 1.0 - closing / CLOSING);
            }
            self.toast.iter().for_each(|toast| toast.draw(pen, &prompts));
        })
    }

    /// The screen once a replay has reached `tick`, with no transition over it.
    pub fn draw_at(&mut self, tick: u32, scale: u32) -> DrawList {
        self.in_level(|gameplay| gameplay.skip_to(tick));
        self.age = OPENING;
        self.draw(scale)
    }

    /// The music that should be playing. None in a pause, so that a game left alone is idle.
    pub fn tune(&self) -> Option<Tune> {
        let is_paused = matches!(&self.menus[..], [Menu { page: Page::Pause, .. }]);
        match &self.screen {
            _ if is_paused || self.is_dozing() && !self.is_running() => None,
            Screen::Title | Screen::Map(_) => Some(Tune::Title),
            Screen::Story(story) => Some(story.tune()),
            Screen::Level(gameplay) => Some(gameplay.tune()),
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn note_frame(&mut self, time: FrameTime) {
        if !self.is_resting() {
            self.in_level(|gameplay| gameplay.tools.note_frame(time));
        }
    }

    /// Whether nothing will happen until someone does something, so that frames can be few.
    pub fn is_resting(&self) -> bool {
        match self.gameplay() {
            Some(gameplay) => !self.is_running() || gameplay.tools.speed() == 0.0,
            None => self.is_dozing(),
        }
    }

    /// Whether the mouse turns the view, and so must be hidden and kept in the window.
    pub fn wants_mouse(&self) -> bool {
        let is_live = self.gameplay().is_some_and(|gameplay| !gameplay.is_replay());
        is_live && self.is_playing() && self.is_focused && self.mode() == Mode::Dungeon
    }

    /// Whether to paint one pixel for each pixel of art. A zoom and the overlay need more.
    pub fn is_pixel_locked(&self) -> bool {
        self.options.pixel_locked && self.gameplay().is_none_or(|it| it.is_unzoomed(&self.options))
    }

    /// Saves, and waits for all that is being written.
    pub fn close(mut self) -> Result<(), Problems> {
        self.note_progress();
        let mut failures = self.profile.close();
        if let Screen::Level(gameplay) = self.screen {
            failures.extend(gameplay.close().err().into_iter().flat_map(|problems| problems.0));
        }
        if failures.is_empty() { Ok(()) } else { Err(Problems(failures)) }
    }

    /// The level that is being played, if one is.
    pub fn gameplay(&self) -> Option<&Gameplay> {
        match &self.screen {
            Screen::Level(gameplay) => Some(gameplay),
            _ => None,
        }
    }

    fn in_level(&mut self, act: impl FnOnce(&mut Gameplay)) {
        if let Screen::Level(gameplay) = &mut self.screen {
            act(gameplay);
        }
    }

    fn mode(&self) -> Mode {
        self.gameplay().map_or(Mode::Platformer, Gameplay::mode)
    }

    /// Whether the buttons go to the heroes.
    fn is_playing(&self) -> bool {
        self.gameplay().is_some() && self.menus.is_empty() && self.next.is_none()
    }

    /// Whether time passes in the level. The heroes go on cheering behind the results.
    fn is_running(&self) -> bool {
        let is_cheering = matches!(&self.menus[..], [Menu { page: Page::Results, .. }]);
        self.is_playing() || is_cheering && self.is_focused
    }

    /// Whether the menus have stopped moving, since no one is looking.
    fn is_dozing(&self) -> bool {
        let is_unwatched = !self.is_focused || self.gameplay().is_some();
        let is_busy = self.is_running() || self.next.is_some() || self.toast.is_some();
        is_unwatched && !is_busy && self.untouched > WAKEFUL
    }

    fn say(&mut self, text: String) {
        self.toast = Some(Toast::new(text));
    }

    fn sound(&mut self, cue: Cue) {
        self.requests.push(Request::Sound(cue));
    }
}

impl From<Gameplay> for Game {
    fn from(gameplay: Gameplay) -> Self {
        Self::with(Screen::Level(gameplay.into()), Profile::default(), Options::default())
    }
}
