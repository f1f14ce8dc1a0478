//! Which sounds a level, and what happens in it, call for.

use super::{Cue, Tune};
use crate::dungeon;
use crate::level::Region;
use crate::platformer::{Event, Happening, Life, MOVES, Player, State};

/// Half of the run's animation, so that there is a sound for each foot.
const STRIDE_TICKS: u32 = 14;
/// A drop of fewer pixels than this is only a step down.
const SOFT_FALL: f32 = 8.0;

/// The effects for the tick that led to `state` and yielded `events`.
pub fn cues(state: &State, events: &[Event]) -> impl Iterator<Item = Cue> {
    let steps = state.tick.is_multiple_of(STRIDE_TICKS) && state.players.iter().any(is_running);
    events.iter().map(|event| Cue::from(event.what)).chain(steps.then_some(Cue::Step))
}

fn is_running(Player { body, life, .. }: &Player) -> bool {
    *life == Life::Alive && body.floor().is_some() && body.velocity.x.abs() > MOVES.run.speed / 3.0
}

impl From<Happening> for Cue {
    fn from(happening: Happening) -> Self {
        match happening {
            Happening::Jumped => Self::Jump,
            Happening::DroppedThrough => Self::Step,
            Happening::Landed { fall, .. } if fall < SOFT_FALL => Self::Step,
            what @ Happening::Landed { .. } if !what.is_hard_landing() => Self::Land,
            Happening::Landed { speed, .. } if speed <= MOVES.glide.fall_speed => Self::Land,
            Happening::Landed { .. } => Self::HardLand,
            Happening::OpenedFrond => Self::GlideOpen,
            Happening::CaughtUpdraft => Self::Updraft,
            Happening::Dived => Self::Dive,
            Happening::Slammed => Self::DiveImpact,
            Happening::Bounced(_) => Self::Bounce,
            Happening::HitFoe(_) => Self::FoeHit,
            Happening::Loosened(_) => Self::CrumbleStart,
            Happening::Crumbled(_) => Self::CrumbleBreak,
            Happening::BrokeFloor(_) => Self::FloorBreak,
            Happening::TookSeed(_) => Self::Seed,
            Happening::TookFirefly(_) => Self::Firefly,
            Happening::TookKey(_) => Self::Key,
            Happening::OpenedGate(_) => Self::GateOpen,
            Happening::ReachedCheckpoint(_) => Self::Checkpoint,
            Happening::ReachedSign(_) => Self::Sign,
            Happening::EnteredDoor(_) => Self::Door,
            Happening::Died { .. } => Self::Death,
            Happening::Respawned => Self::Respawn,
            Happening::Joined => Self::Join,
            Happening::Left => Self::MenuBack,
            Happening::Finished => Self::Exit,
        }
    }
}

/// The effects for a tick of a dungeon.
pub fn dungeon_cues(events: &[dungeon::Happening]) -> impl Iterator<Item = Cue> {
    use dungeon::Happening::*;
    events.iter().map(|event| match event {
        Stepped => Cue::StoneStep,
        Jumped => Cue::Jump,
        Landed { .. } => Cue::Land,
        Fell => Cue::Respawn,
        Hurt { .. } => Cue::Hurt,
        Fainted => Cue::Death,
        Flared => Cue::Shoo,
        Noticed(_) => Cue::Wisp,
        Shooed(_) => Cue::FoeHit,
        TookKey(_) => Cue::Key,
        TookRelic => Cue::Relic,
        OpenedDoor(_) => Cue::SlidingDoor,
        MetLock(_) => Cue::MenuDenied,
        ChangedView => Cue::MenuMove,
        Finished => Cue::Exit,
    })
}

impl From<Region> for Tune {
    fn from(region: Region) -> Self {
        match region {
            Region::Canopy => Self::Canopy,
            Region::Trunk => Self::Trunk,
            Region::Roots => Self::Roots,
        }
    }
}
