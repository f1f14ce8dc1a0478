//! The ways from screen to screen, and what is saved along them.

use std::sync::Arc;

use super::atlas::Atlas;
use super::controls::Nav;
use super::menu::{Menu, Page};
use super::outing::Milestone;
use super::tale::{Kind, Tale};
use super::{Driver, Game, Outing, Request, Screen};
use crate::campaign::{Bookmark, CAMPAIGN, Run};
use crate::files::{Location, Store};
use crate::play::CameraChoice;
use crate::problem::Problems;
use crate::sound::Cue;

impl Game {
    /// Closes this screen, and then opens `screen`.
    pub(super) fn go(&mut self, screen: Screen) {
        self.note_progress();
        self.next = Some((screen, 0.0));
    }

    pub(super) fn arrive(&mut self, screen: Screen) {
        self.menus =
            matches!(screen, Screen::Title).then(|| Menu::new(Page::Title)).into_iter().collect();
        if let Screen::Level(left) = std::mem::replace(&mut self.screen, screen)
            && let Err(problems) = left.close()
        {
            self.complain(problems);
        }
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
        self.go(Screen::Tale(Tale::new(Kind::Opening)));
    }

    /// Back to the checkpoint where the game was left, or else to the map.
    pub(super) fn carry_on(&mut self) {
        let progress = &self.profile.progress;
        let stop = progress.current();
        match progress.bookmark(&CAMPAIGN.stops[stop]).cloned() {
            None => self.go(Screen::Map(Atlas::new(stop))),
            bookmark => self.play_stop(stop, bookmark),
        }
    }

    pub(super) fn play_stop(&mut self, stop: usize, from: Option<Bookmark>) {
        let level = Arc::new(CAMPAIGN.stops[stop].load());
        let camera = CameraChoice::Preset(self.options.camera);
        match Outing::new(level, camera, self.driver()) {
            Ok(mut outing) => {
                start_run(&mut outing, stop, from, self);
                self.go(Screen::Level(outing.into()));
            }
            Err(problems) => self.complain(problems),
        }
    }

    /// Plays a level that is no part of the campaign.
    pub(super) fn open_level(&mut self, map: Location) {
        let camera = CameraChoice::Preset(self.options.camera);
        match Outing::open(map.clone(), camera, self.driver()) {
            Ok(mut outing) => {
                if map.store == Store::Disk {
                    self.profile.progress.note_opened(&map.path);
                    self.profile.keep_progress();
                }
                outing.tools.warn_of(outing.session.play.level());
                self.go(Screen::Level(outing.into()));
            }
            Err(problems) => self.complain(problems),
        }
    }

    pub(super) fn restart(&mut self) {
        self.note_progress();
        if let Screen::Level(mut outing) = std::mem::replace(&mut self.screen, Screen::Title) {
            outing.restart();
            if let Some(run) = outing.run.take() {
                start_run(&mut outing, run.number, None, self);
            }
            self.arrive(Screen::Level(outing));
        }
    }

    /// Out of a level, finished or not.
    pub(super) fn leave(&mut self) {
        let Some(outing) = self.outing() else { return };
        let is_finished = outing.session.play.state.finished.is_some();
        match outing.run.as_ref().map(|run| run.number) {
            None if self.has_title => self.go(Screen::Title),
            None => self.requests.push(Request::Quit),
            Some(stop) if !is_finished => self.go(Screen::Map(Atlas::new(stop))),
            Some(stop) if stop + 1 == CAMPAIGN.stops.len() => {
                self.go(Screen::Tale(Tale::new(Kind::Ending)))
            }
            Some(stop) => self.go(Screen::Map(Atlas::onward(stop))),
        }
    }

    pub(super) fn pause(&mut self) {
        if self.is_playing() {
            self.open_over_level(Page::Pause);
            self.sound(Cue::MenuConfirm);
        }
    }

    pub(super) fn update_level(&mut self, seconds: f64) {
        let is_running = self.is_running();
        let Screen::Level(outing) = &mut self.screen else { return };
        outing.watch_files(seconds);
        outing.descent.iter_mut().for_each(|descent| descent.attend(&self.options));
        if !is_running {
            return;
        }
        outing.attend(&self.controls.seats, &self.options);
        for milestone in outing.update(seconds, &self.options, &mut self.requests) {
            match milestone {
                Milestone::Checkpoint | Milestone::Exit => self.note_progress(),
                Milestone::Cheered if self.menus.is_empty() => self.open_over_level(Page::Results),
                Milestone::Cheered => {}
                Milestone::Door => self.go_through_door(),
                Milestone::Relic => self.note_relic(),
                Milestone::Surfaced => {
                    self.in_level(Outing::surface);
                    self.age = 0.0;
                }
                Milestone::RanOut => self.requests.push(Request::Quit),
            }
        }
    }

    /// Saves how far the run has come, and its ghost if it is a new best.
    pub(super) fn note_progress(&mut self) {
        let Screen::Level(outing) = &mut self.screen else { return };
        let (Some(run), session) = (&mut outing.run, &outing.session) else { return };
        // The buttons of a resumed run do not start at the top of the level.
        if run.note(&session.play, &mut self.profile.progress) && !run.is_resumed() {
            self.profile.keep_ghost(run, &session.buttons);
        }
        self.profile.keep_progress();
    }

    pub(super) fn navigate_map(&mut self, nav: Nav) {
        let Screen::Map(Atlas { stop, .. }) = self.screen else { return };
        match nav {
            Nav::Up | Nav::Left => {
                stop.checked_sub(1).into_iter().for_each(|it| self.pick_stop(it))
            }
            Nav::Down | Nav::Right => self.pick_stop(stop + 1),
            Nav::Choose => self.pick_stop(stop),
            Nav::Back => {
                self.sound(Cue::MenuBack);
                self.go(Screen::Title);
            }
        }
    }

    /// Moves the hero to `stop` on the map, or plays it if they are there already.
    pub(super) fn pick_stop(&mut self, stop: usize) {
        let Screen::Map(atlas) = &mut self.screen else { return };
        if stop > self.profile.progress.frontier() {
            return self.sound(Cue::MenuDenied);
        }
        if stop != atlas.stop {
            atlas.hop_to(stop);
            return self.sound(Cue::MenuMove);
        }
        self.sound(Cue::MenuConfirm);
        match self.profile.progress.bookmark(&CAMPAIGN.stops[stop]) {
            Some(_) => self.menus.push(Menu::new(Page::Resume(stop))),
            None => self.play_stop(stop, None),
        }
    }

    pub(super) fn navigate_tale(&mut self, nav: Nav) {
        let Screen::Tale(tale) = &mut self.screen else { return };
        let is_over = match nav {
            Nav::Choose => !tale.turn_page(),
            Nav::Back => true,
            _ => return,
        };
        match tale.kind {
            _ if !is_over => {}
            Kind::Opening => self.play_stop(0, None),
            Kind::Ending => self.go(Screen::Tale(Tale::last_credits(&self.profile.progress))),
            Kind::Credits | Kind::LastCredits => self.go(Screen::Title),
        }
        self.sound(Cue::MenuMove);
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

fn start_run(outing: &mut Outing, stop: usize, from: Option<Bookmark>, game: &Game) {
    outing.run = Some(Run::new(stop, from, &mut outing.session.play));
    outing.session.has_relic = game.profile.progress.has_relic(&CAMPAIGN.stops[stop]);
    outing.attend(&game.controls.seats, &game.options);
    let raced = outing.run.as_ref().filter(|run| game.options.ghost && !run.is_resumed());
    let play = &mut outing.session.play;
    play.ghost = raced.and_then(|run| game.profile.ghost(run, &play.course));
}
