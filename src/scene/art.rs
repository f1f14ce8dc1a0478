//! The game's own pictures, read from the packed files when first needed.
//!
//! They are checked by the tests, so a fault in one is a bug and not a user's mistake.

use std::sync::{Arc, LazyLock};

use strum::IntoEnumIterator;

use super::layers::frame;
use crate::files::Location;
use crate::level::{self, Tile, TileId};
use crate::picture::{Colour, Cutout, Sheet, rgb};

pub const INK: Colour = rgb(0x140f1f);
pub const DUSK: Colour = rgb(0x33284a);
pub const SLATE: Colour = rgb(0x4a3d63);
pub const GREY: Colour = rgb(0x8d82a0);
pub const MIST: Colour = rgb(0xb9b1c2);
pub const CREAM: Colour = rgb(0xfffbe8);
pub const GOLD: Colour = rgb(0xffe66e);
pub const AMBER: Colour = rgb(0xfcb43f);
pub const LEAF: Colour = rgb(0x8fc24a);
pub const CRIMSON: Colour = rgb(0xd6453a);

/// A clip of one of the sheets in `art/`, by the name in its `clip` property.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sprite {
    HeroIdle, HeroRun, HeroRise, HeroApex, HeroFall, HeroGlide, HeroDive, HeroLand, HeroJump,
    HeroSkid, HeroLookUp, HeroLookDown, HeroDeath, HeroAppear, HeroCheer,

    Seed, Firefly, Checkpoint, CheckpointLit, Sign, KeyAmber, KeyTeal, KeyRose, Mushroom,
    MushroomBounce, Beetle, Moth, Burr, BurrHop, BeetleHit, MothHit, BurrHit, Exit, Door, DoorDone,

    LiftLeft, LiftMiddle, LiftRight, LiftTrack, Crumble, CrumbleShaking, CrumbleGone, Cracked,
    GateAmber, GateTeal, GateRose, LockAmber, LockTeal, LockRose,

    DustRun, DustJump, DustLand, Shockwave, Sparkle, Burst, Puff, Debris, LeafA, LeafB, Spore, Mote,
    Ember, Drip, Bird, Butterfly, Bat,

    IconSeed, IconFirefly, IconFireflyEmpty, IconKeyAmber, IconKeyTeal, IconKeyRose,
    IconClock, IconSkull, IconGhost, IconRelic, Cursor, ArrowLeft, ArrowRight, ArrowDown,
    SliderFull, SliderEmpty, NodeLocked, NodeOpen, NodeDone, NodePerfect, NodeDungeon,
    IconHeart, IconHeartEmpty, HeldLantern, HeldFlare,
    #[strum(serialize = "mark_1")] Mark1,
    #[strum(serialize = "mark_2")] Mark2,
    #[strum(serialize = "mark_3")] Mark3,
    #[strum(serialize = "mark_4")] Mark4,
}

static SHEETS: LazyLock<[Vec<Tile>; 7]> = LazyLock::new(|| {
    ["hero", "things", "portals", "blocks", "fx", "ui", "dungeon/held"].map(|name| {
        level::load_tileset(&Location::packed(format!("art/{name}.tsx"))).expect("a packed sheet")
    })
});

/// Each sprite's sheet and first tile, in the sprites' order.
static CLIPS: LazyLock<Vec<(&[Tile], TileId)>> = LazyLock::new(|| {
    let mut clips = vec![(&[][..], TileId(0)); Sprite::iter().len()];
    for sheet in &*SHEETS {
        for (id, tile) in (0..).map(TileId).zip(sheet) {
            if let Some(Ok(sprite)) = tile.clip.as_deref().map(str::parse::<Sprite>) {
                clips[sprite as usize] = (sheet, id);
            }
        }
    }
    clips
});

impl Sprite {
    /// The frame that shows after looping for `seconds`.
    pub fn looped(self, seconds: f32) -> &'static Cutout {
        let (sheet, first) = CLIPS[self as usize];
        frame(sheet, first, seconds.into())
    }

    /// The frame that shows `seconds` in, until the clip has played once.
    pub fn once(self, seconds: f32) -> Option<&'static Cutout> {
        (seconds < self.seconds()).then(|| self.looped(seconds))
    }

    pub fn still(self) -> &'static Cutout {
        self.looped(0.0)
    }

    pub fn seconds(self) -> f32 {
        let (sheet, first) = CLIPS[self as usize];
        sheet[first.0 as usize].milliseconds() as f32 / 1000.0
    }
}

/// The picture at `path` within `art/`.
pub fn picture(path: &str) -> Cutout {
    let bytes = Location::packed(format!("art/{path}")).read().expect("a packed picture");
    Cutout::whole(Arc::new(Sheet::decode(&bytes).expect("a PNG file")))
}
