//! The ways from screen to screen.

use std::sync::Arc;
use std::{panic, thread};

use thread_priority::ThreadPriority;

use super::level_map::LevelMap;
use super::menu::{Menu, Page};
use super::story::{Kind, Story};
use super::{Driver, Game, Gameplay, Request, Screen};
use crate::campaign::{Bookmark, CAMPAIGN, Run};
use crate::files::{Location, Store};
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::replay::Replay;
use crate::sound::Cue;

/// Out of 99. Software GL needs every core, and a level has the whole closing in which to load.
const LOADING_PRIORITY: u8 = 25;

impl Game {
    /// Closes this screen, and then opens `screen`.
    pub(super) fn go(&mut self, screen: Screen) {
        self.close_then(|game| game.arrive(screen));
    }

    fn close_then(&mut self, sequel: impl FnOnce(&mut Self) + 'static) {
        self.note_progress();
        self.next = Some((Box::new(sequel), 0.0));
    }

    /// Closes this screen while another thread does `load`, so that no frame waits for that.
    pub(super) fn close_during<T: Send + 'static>(
        &mut self,
        load: impl FnOnce() -> Result<T, Problems> + Send + 'static,
        sequel: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let loading = thread::spawn(|| {
            _ = ThreadPriority::try_from(LOADING_PRIORITY).map(ThreadPriority::set_for_current);
            load()
        });
        self.close_then(|game| match loading.join() {
            Ok(Ok(loaded)) => sequel(game, loaded),
            Ok(Err(problems)) => {
                game.age = 0.0;
                game.complain(problems);
            }
            Err(panic) => panic::resume_unwind(panic),
        });
    }

    pub(super) fn arrive(&mut self, screen: Screen) {
        self.menus =
            matches!(screen, Screen::Title).then(|| Menu::new(Page::Title)).into_iter().collect();
        if let Screen::Level(left) = std::mem::replace(&mut self.screen, screen)
            && let Err(problems) = left.close()
        {
            self.complain(problems);
        }
        self.open_from_black();
    }

    pub(super) fn open_from_black(&mut self) {
        self.age = 0.0;
        self.note_progress();
        self.take_up_controls();
        if !self.is_focused {
            self.pause();
        }
    }

    pub(super) fn begin(&mut self) {
        self.profile.progress.start_over();
        self.profile.keep_progress();
        self.go(Screen::Story(Story::new(Kind::Opening)));
    }

    /// Back to the checkpoint where the game was left, or else to the map.
    pub(super) fn carry_on(&mut self) {
        let progress = &self.profile.progress;
        let stop = progress.current();
        match progress.bookmark(&CAMPAIGN.stops[stop]).cloned() {
            None => self.go(Screen::Map(LevelMap::new(stop))),
            bookmark => self.play_stop(stop, bookmark),
        }
    }

    pub(super) fn play_stop(&mut self, stop: usize, from: Option<Bookmark>) {
        let (camera, driver) = (CameraChoice::Preset(self.options.camera), self.driver());
        let load = move || Gameplay::new(Arc::new(CAMPAIGN.stops[stop].load()), camera, driver);
        self.close_during(load, move |game, mut gameplay| {
            start_run(&mut gameplay, stop, from, game);
            game.arrive(Screen::Level(gameplay.into()));
        });
    }

    /// Plays a level that is no part of the campaign.
    pub(super) fn open_level(&mut self, map: Location) {
        let camera = CameraChoice::Preset(self.options.camera);
        match Gameplay::open(map.clone(), camera, self.driver()) {
            Ok(mut gameplay) => {
                if map.store == Store::Disk {
                    self.profile.progress.note_opened(&map.path);
                    self.profile.keep_progress();
                }
                gameplay.tools.warn_of(gameplay.platformer.play.level());
                self.go(Screen::Level(gameplay.into()));
            }
            Err(problems) => self.complain(problems),
        }
    }

    pub(super) fn restart(&mut self) {
        self.note_progress();
        if let Screen::Level(mut gameplay) = std::mem::replace(&mut self.screen, Screen::Title) {
            gameplay.restart();
            if let Some(run) = gameplay.run.take() {
                start_run(&mut gameplay, run.number, None, self);
            }
            self.arrive(Screen::Level(gameplay));
        }
    }

    /// Out of a level, finished or not.
    pub(super) fn leave(&mut self) {
        let Some(gameplay) = self.gameplay() else { return };
        let is_finished = gameplay.platformer.play.state.finished.is_some();
        match gameplay.run.as_ref().map(|run| run.number) {
            None if self.has_title => self.go(Screen::Title),
            None => self.requests.push(Request::Quit),
            Some(stop) if !is_finished => self.go(Screen::Map(LevelMap::new(stop))),
            Some(stop) if stop + 1 == CAMPAIGN.stops.len() => {
                self.go(Screen::Story(Story::new(Kind::Ending)))
            }
            Some(stop) => self.go(Screen::Map(LevelMap::onward(stop))),
        }
    }

    pub(super) fn pause(&mut self) {
        if self.is_playing() {
            self.open_over_level(Page::Pause);
            self.sound(Cue::MenuConfirm);
        }
    }

    pub(super) fn complain(&mut self, problems: Problems) {
        self.pause();
        self.sound(Cue::MenuDenied);
        self.menus.extend(problems.0.into_iter().next().map(|it| Menu::new(Page::Problem(it))));
    }

    fn driver(&self) -> Driver {
        Driver::people(self.controls.seats.in_use())
    }
}

fn start_run(gameplay: &mut Gameplay, stop: usize, from: Option<Bookmark>, game: &Game) {
    // The buttons of a resumed run would not start at the top of the level.
    gameplay.platformer.buttons = from.is_none().then(Replay::default);
    gameplay.run = Some(Run::new(stop, from, &mut gameplay.platformer.play));
    gameplay.platformer.has_relic = game.profile.progress.has_relic(&CAMPAIGN.stops[stop]);
    gameplay.attend(&game.controls.seats, &game.options);
    let raced = gameplay.run.as_ref().filter(|run| game.options.ghost && !run.is_resumed());
    let play = &mut gameplay.platformer.play;
    play.ghost = raced.and_then(|run| game.profile.ghost(run, &play.course));
}
