//! Going down into a dungeon, and coming back up. The level above waits exactly as it was.

use enumset::EnumSet;

use super::descent::Descent;
use super::outing::Milestone;
use super::workshop::Workshop;
use super::{CLOSING, Game, LONGEST_STEP, Outing, Request, Screen};
use crate::dungeon::Happening;
use crate::level::{Kind, Mode};
use crate::play::CameraChoice;
use crate::scene::{self, Pen, SCREEN};
use crate::sound;

/// The door that a dungeon was entered by.
pub struct Doorway {
    /// The level's own, put by while the dungeon's files are watched.
    workshop: Option<Workshop>,
    /// The one player who goes in.
    pub opener: usize,
    /// Seconds since the hero stepped in.
    age: f32,
}

impl Game {
    /// Follows the door that a hero has just stepped into.
    pub(super) fn go_through_door(&mut self) {
        let Screen::Level(outing) = &mut self.screen else { return };
        let (Some((id, opener)), play) = (outing.door.take(), &outing.session.play) else { return };
        let Kind::Door(door) = play.course.kind(id) else { return };
        let Some(map) = door.destination(&play.level().source) else {
            return self.say("This door leads nowhere".into());
        };
        match Workshop::open(map.clone(), &CameraChoice::default()) {
            Ok((workshop, level)) if level.about.mode == Mode::Dungeon => {
                outing.release_all();
                outing.tools.warn_of(&level);
                outing.doorway = Some(Doorway {
                    workshop: outing.tools.workshop.replace(workshop),
                    opener,
                    age: 0.0,
                });
                outing.descent = Some(Descent::new(level, &outing.session.driver));
            }
            Ok(_) => self.open_level(map),
            Err(problems) => self.complain(problems),
        }
    }

    /// Saves that the relic of this dungeon has been found, if the campaign led to it.
    pub(super) fn note_relic(&mut self) {
        let stop = self.outing().and_then(|outing| outing.run.as_ref()).map(|run| run.stop());
        if let Some(dungeon) =
            stop.and_then(|stop| stop.dungeon.as_ref()).map(|it| it.level.clone())
        {
            self.profile.progress.relics.insert(dungeon);
            self.profile.keep_progress();
            self.in_level(|outing| outing.session.has_relic = true);
        }
    }
}

impl Outing {
    /// Back to the level, if a door led out of one.
    pub(super) fn surface(&mut self) {
        if let Some(doorway) = self.doorway.take() {
            (self.tools.workshop, self.descent) = (doorway.workshop, None);
        }
    }

    /// Lets `seconds` of real time pass in the dungeon, at `speed`.
    pub(super) fn update_dungeon(
        &mut self,
        seconds: f64,
        speed: f64,
        requests: &mut Vec<Request>,
    ) -> EnumSet<Milestone> {
        let mut reached = EnumSet::new();
        if let Some(doorway) = &mut self.doorway {
            doorway.age += (seconds as f32).min(LONGEST_STEP);
            if doorway.age < CLOSING {
                return reached;
            }
        }
        self.descent.iter_mut().for_each(|descent| descent.clock.pass(seconds, speed));
        while self.descent.as_mut().is_some_and(|descent| descent.clock.take_tick())
            && let Some(events) = self.tick_dungeon()
        {
            requests.extend(sound::dungeon_cues(events).map(Request::Sound));
            reached.extend(events.contains(&Happening::TookRelic).then_some(Milestone::Relic));
        }
        let Some(descent) = &self.descent else { return reached };
        let is_over = descent.since_exit().is_some_and(|seconds| seconds >= CLOSING);
        reached.extend(match self.doorway {
            _ if self.is_replay() => {
                (descent.has_run_out() && speed > 0.0).then_some(Milestone::RanOut)
            }
            Some(_) => is_over.then_some(Milestone::Surfaced),
            None => is_over.then_some(Milestone::Cheered),
        });
        reached
    }

    /// One tick, and what happened in it. A level's recording leaves out what its doors lead to.
    pub(super) fn tick_dungeon(&mut self) -> Option<&[Happening]> {
        let recorder = self.session.recorder.as_mut().filter(|_| self.doorway.is_none());
        let descent = self.descent.as_mut()?;
        descent.tick(recorder).then_some(&descent.delve.events)
    }

    /// The dungeon, once the picture has closed on the level.
    pub(super) fn dungeon_in_view(&self) -> Option<&Descent> {
        self.descent.as_ref().filter(|_| self.doorway.as_ref().is_none_or(|it| it.age >= CLOSING))
    }

    /// The picture closes on the level and opens on the dungeon, and closes again at its exit.
    pub(super) fn draw_doorway(&self, pen: &mut Pen) {
        let (Some(doorway), Some(descent)) = (&self.doorway, &self.descent) else { return };
        let leaving = descent.since_exit().map_or(1.0, |seconds| 1.0 - seconds / CLOSING);
        scene::iris(pen, SCREEN / 2.0, (doorway.age / CLOSING - 1.0).abs().min(leaving));
    }
}
