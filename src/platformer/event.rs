//! What the rules report, for sound, particles and camera effects to react to.

use glam::Vec2;

use crate::level::ThingId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub player: usize,
    /// The middle of the player's feet.
    pub at: Vec2,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Jumped,
    DroppedThrough,
    /// `fall` is the pixels since the top of the flight.
    Landed {
        speed: f32,
        fall: f32,
    },
    OpenedFrond,
    CaughtUpdraft,
    Dived,
    /// A dive reached the ground.
    Slammed,
    Bounced(ThingId),
    HitFoe(ThingId),
    /// A crumbling block began to shake.
    Loosened(ThingId),
    Crumbled(ThingId),
    BrokeFloor(ThingId),
    TookSeed(ThingId),
    TookFirefly(ThingId),
    TookKey(ThingId),
    OpenedGate(ThingId),
    ReachedCheckpoint(ThingId),
    ReachedSign(ThingId),
    /// Up was pressed at a door. Going through it is for whoever runs the level.
    EnteredDoor(ThingId),
    /// `blow` is a unit vector away from what killed them.
    Died {
        blow: Vec2,
    },
    Respawned,
    Joined,
    Left,
    Finished,
}

impl Happening {
    /// A landing from higher than any jump.
    pub fn is_hard_landing(self) -> bool {
        matches!(self, Self::Landed { fall, .. } if fall >= super::MOVES.fall.hard_landing)
    }
}
