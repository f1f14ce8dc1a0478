//! What the rules report, for sound, the scene and camera effects to react to.

use glam::Vec2;

use crate::level::{KeyColour, ThingId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Stepped,
    Jumped,
    /// In cells a second.
    Landed {
        speed: f32,
    },
    /// The player went down a drop, and is now back above its edge.
    Fell,
    /// A heart was lost. `blow` is a unit vector away from what took it, or zero for a fall.
    Hurt {
        blow: Vec2,
    },
    /// The last heart was lost, and the player is now back at the spawn.
    Fainted,
    Flared,
    /// A wisp began to chase the player.
    Noticed(ThingId),
    Shooed(ThingId),
    TookKey(KeyColour),
    TookRelic,
    OpenedDoor(ThingId),
    /// The player came to a door without the key of this colour.
    MetLock(KeyColour),
    ChangedView,
    Finished,
}
