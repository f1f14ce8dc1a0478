//! What the game does as a level is played: it saves, follows doors and shows the results.

use super::gameplay::{DungeonSession, Milestone};
use super::menu::Page;
use super::tools::LiveFiles;
use super::{CLOSING, Driver, Game, Gameplay, Request, Screen};
use crate::level::{Kind, Mode};
use crate::play::CameraChoice;

impl Game {
    pub(super) fn update_level(&mut self, seconds: f64) {
        let is_running = self.is_running();
        let Screen::Level(gameplay) = &mut self.screen else { return };
        gameplay.watch_files(seconds);
        gameplay.dungeon.iter_mut().for_each(|dungeon| dungeon.attend(&self.options));
        if !is_running {
            return;
        }
        gameplay.attend(&self.controls.seats, &self.options);
        for milestone in gameplay.update(seconds, &self.options, &mut self.requests) {
            match milestone {
                Milestone::Checkpoint | Milestone::Exit => self.note_progress(),
                Milestone::Cheered if self.menus.is_empty() => self.open_over_level(Page::Results),
                Milestone::Cheered => {}
                Milestone::Door => self.go_through_door(),
                Milestone::Relic => self.note_relic(),
                Milestone::Surfaced => {
                    self.in_level(Gameplay::surface);
                    self.age = 0.0;
                }
                Milestone::RanOut => self.requests.push(Request::Quit),
            }
        }
    }

    /// Saves how far the run has come, and its ghost if that is the fastest yet.
    pub(super) fn note_progress(&mut self) {
        let Screen::Level(gameplay) = &mut self.screen else { return };
        let (Some(run), platformer) = (&mut gameplay.run, &mut gameplay.platformer) else { return };
        let is_best = run.note(&platformer.play, &mut self.profile.progress);
        // The best time may be that of a resumed run, which leaves no ghost.
        if let Some(buttons) =
            platformer.buttons.take_if(|_| platformer.play.state.finished.is_some())
            && (is_best
                || self.profile.ghost_run(run).is_none_or(|old| buttons.ticks() < old.ticks()))
        {
            self.profile.keep_ghost(run, buttons);
        }
        self.profile.keep_progress();
    }

    /// Saves that the relic of this dungeon has been found, if the campaign led to it.
    fn note_relic(&mut self) {
        let stop = self.gameplay().and_then(|gameplay| gameplay.run.as_ref()).map(|run| run.stop());
        if let Some(dungeon) = stop.and_then(|stop| stop.dungeon.as_ref()) {
            self.profile.progress.relics.insert(dungeon.level.clone());
            self.profile.keep_progress();
            self.in_level(|gameplay| gameplay.platformer.has_relic = true);
        }
    }

    /// Follows the door that a hero has just stepped into.
    fn go_through_door(&mut self) {
        let Screen::Level(gameplay) = &mut self.screen else { return };
        let (Some((id, opener)), play) = (gameplay.door.take(), &gameplay.platformer.play) else {
            return;
        };
        let Kind::Door(door) = play.course.kind(id) else { return };
        let Some(map) = door.destination(&play.level().source) else {
            return self.say("This door leads nowhere".into());
        };
        gameplay.release_all();
        let elsewhere = map.clone();
        let load = move || {
            let (files, level) = LiveFiles::open(map, &CameraChoice::default())?;
            let is_dungeon = level.about.mode == Mode::Dungeon;
            Ok(is_dungeon.then(|| (DungeonSession::new(level, &Driver::people(1)), files)))
        };
        self.close_during(load, move |game, loaded| {
            match loaded {
                Some((dungeon, files)) => game.in_level(|it| it.descend(dungeon, files, opener)),
                None => game.open_level(elsewhere),
            }
            match &mut game.next {
                Some((_, closing)) => *closing = CLOSING,
                None => game.open_from_black(),
            }
        });
    }
}
