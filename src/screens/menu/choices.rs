//! What choosing a row does.

use std::path::PathBuf;

use super::browser::Listing;
use super::{LISTENING, Menu, Page};
use crate::campaign::Bookmark;
use crate::files::Location;
use crate::screens::level_map::LevelMap;
use crate::screens::options::Knob;
use crate::screens::story::{Kind, Story};
use crate::screens::{Action, Bindings, Game, Gameplay, Options, Request, Scheme, Screen, Switch};
use crate::sound::Cue;

pub enum Choice {
    Open(Page),
    Back,
    Begin,
    CarryOn,
    ShowMap,
    ShowLevels,
    ShowCredits,
    PlayStop(usize, Option<Bookmark>),
    PlayFile(Location),
    Browse(PathBuf),
    Retry,
    Surface,
    Restart,
    Leave,
    Turn(&'static Knob),
    Rebind(Action),
    Reset(Scheme),
    Quit,
}

impl Game {
    pub(super) fn act(&mut self, choice: Choice) {
        self.sound(if matches!(choice, Choice::Back) { Cue::MenuBack } else { Cue::MenuConfirm });
        match choice {
            Choice::Open(page) => self.menus.push(Menu::new(page)),
            Choice::Back => self.close_menu(),
            Choice::Begin => self.begin(),
            Choice::CarryOn => self.carry_on(),
            Choice::ShowMap => self.go(Screen::Map(LevelMap::new(self.profile.progress.current()))),
            Choice::ShowLevels => {
                let folder = self.profile.folders.as_ref().map(|folders| folders.levels());
                self.menus.push(Menu::new(Page::Levels(Listing::of(folder.unwrap_or_default()))));
            }
            Choice::ShowCredits => self.go(Screen::Story(Story::new(Kind::Credits))),
            Choice::PlayStop(stop, from) => self.play_stop(stop, from),
            Choice::PlayFile(map) => self.open_level(map),
            Choice::Browse(folder) => {
                let left = self.menus.pop_if(|menu| matches!(menu.page, Page::Folder(_)));
                let age = left.map_or(0.0, |menu| menu.age);
                self.menus.push(Menu { age, ..Menu::new(Page::Folder(Listing::of(folder))) });
            }
            Choice::Retry => {
                self.in_level(Gameplay::retry);
                self.close_menu();
            }
            Choice::Surface => {
                self.close_menu();
                self.in_level(Gameplay::surface);
            }
            Choice::Restart => self.restart(),
            Choice::Leave => self.leave(),
            Choice::Turn(knob) => self.turn(knob, 1),
            Choice::Rebind(action) => self
                .menus
                .last_mut()
                .into_iter()
                .for_each(|it| it.listening = Some((action, LISTENING))),
            Choice::Reset(scheme) => self.change_bindings(|bindings| bindings.reset(scheme)),
            Choice::Quit => self.requests.push(Request::Quit),
        }
    }

    pub(super) fn turn(&mut self, knob: &Knob, notches: isize) {
        let before = self.options.clone();
        self.change_options(|options| (knob.dial)(options).turn(notches));
        if self.options != before {
            self.sound(Cue::MenuMove);
        }
    }

    /// Makes a change take effect, and saves it.
    pub(in crate::screens) fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        let before = self.options.clone();
        change(&mut self.options);
        let Options { full_screen, camera, ghost, .. } = self.options;
        if full_screen != before.full_screen {
            self.requests.push(Request::FullScreen(full_screen));
        }
        if camera != before.camera {
            self.in_level(|gameplay| gameplay.use_camera(camera));
        }
        if !ghost {
            self.in_level(|gameplay| gameplay.platformer.play.ghost = None);
        }
        if self.options != before {
            self.profile.keep_options(&self.options);
        }
    }

    /// Gives `switch` to a rebinding, if one is waiting. False if none is.
    pub(in crate::screens) fn rebind(&mut self, switch: Switch) -> bool {
        let Some(Menu { page: Page::Bindings(scheme), listening, .. }) = self.menus.last_mut()
        else {
            return false;
        };
        let (scheme, Some((action, _))) = (*scheme, listening.take()) else { return false };
        if scheme.switches().contains(&switch) {
            self.sound(Cue::MenuConfirm);
            self.change_bindings(|bindings| bindings.toggle(scheme, action, switch));
        } else {
            self.sound(Cue::MenuBack);
        }
        true
    }

    /// Refuses a change that would leave an action out of reach.
    fn change_bindings(&mut self, change: impl FnOnce(&mut Bindings)) {
        let mut bindings = self.options.bindings.clone();
        change(&mut bindings);
        match bindings.fault() {
            None => self.change_options(|options| options.bindings = bindings),
            Some((_, refusal)) => {
                self.sound(Cue::MenuDenied);
                self.say(refusal);
            }
        }
    }

    fn close_menu(&mut self) {
        self.menus.pop();
        if self.is_playing() {
            self.take_up_controls();
        }
    }
}
