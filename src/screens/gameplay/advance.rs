//! Lets time pass in a level or its dungeon, and tells what was reached.

use enumset::EnumSet;

use super::Gameplay;
use crate::input::ticks;
use crate::platformer::Happening;
use crate::screens::{CLOSING, Options, Request};
use crate::{dungeon, sound};

/// Seconds of cheering at the exit before the results show.
const CHEERING: f32 = 1.2;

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

impl Gameplay {
    /// Lets `seconds` of real time pass in the level.
    pub(in crate::screens) fn update(
        &mut self,
        seconds: f64,
        options: &Options,
        requests: &mut Vec<Request>,
    ) -> EnumSet<Milestone> {
        let (speed, mut reached) = (f64::from(options.speed) * self.tools.speed(), EnumSet::new());
        if self.dungeon.is_some() {
            return self.update_dungeon(seconds, speed, requests);
        }
        let opens_doors = !self.is_replay();
        self.platformer.advance(seconds, speed, |play| {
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
        let state = &self.platformer.play.state;
        if self.platformer.has_run_out() && speed > 0.0 {
            reached |= Milestone::RanOut;
        } else if !self.is_replay() && state.tick - state.time() >= ticks(CHEERING) {
            reached |= Milestone::Cheered;
        }
        reached
    }

    /// Runs a replay on to `tick`.
    pub(in crate::screens) fn skip_to(&mut self, tick: u32) {
        if let Some(dungeon) = &mut self.dungeon {
            while dungeon.delve.state.tick < tick && dungeon.tick(None) {}
            return;
        }
        while self.platformer.play.state.tick < tick && self.platformer.tick() {
            self.tools.observe(&self.platformer.play);
        }
    }

    /// Lets `seconds` of real time pass in the dungeon, at `speed`.
    fn update_dungeon(
        &mut self,
        seconds: f64,
        speed: f64,
        requests: &mut Vec<Request>,
    ) -> EnumSet<Milestone> {
        let mut reached = EnumSet::new();
        self.dungeon.iter_mut().for_each(|dungeon| dungeon.clock.pass(seconds, speed));
        while self.dungeon.as_mut().is_some_and(|dungeon| dungeon.clock.take_tick())
            && let Some(events) = self.tick_dungeon()
        {
            requests.extend(sound::dungeon_cues(events).map(Request::Sound));
            reached.extend(
                events.contains(&dungeon::Happening::TookRelic).then_some(Milestone::Relic),
            );
        }
        let Some(dungeon) = &self.dungeon else { return reached };
        let is_over = dungeon.since_exit().is_some_and(|seconds| seconds >= CLOSING);
        reached.extend(match self.doorway {
            _ if self.is_replay() => {
                (dungeon.has_run_out() && speed > 0.0).then_some(Milestone::RanOut)
            }
            Some(_) => is_over.then_some(Milestone::Surfaced),
            None => is_over.then_some(Milestone::Cheered),
        });
        reached
    }

    /// One tick, and what happened in it. A level's recording leaves out what its doors lead to.
    pub(super) fn tick_dungeon(&mut self) -> Option<&[dungeon::Happening]> {
        let recorder = self.platformer.recorder.as_ref().filter(|_| self.doorway.is_none());
        let dungeon = self.dungeon.as_mut()?;
        dungeon.tick(recorder).then_some(&dungeon.delve.events)
    }
}
