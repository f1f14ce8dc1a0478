//! The game's own pictures, read from the packed files when first needed.
//!
//! They are checked by the tests, so a fault in one is a bug and not a user's mistake.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use glam::{Affine2, Vec2};

use super::Pen;
use super::layers::frame;
use crate::files::Location;
use crate::level::{self, Tile, TileId};
use crate::picture::{Colour, Cutout, rgb};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sprite {
    HeroIdle, HeroRun, HeroRise, HeroApex, HeroFall, HeroGlide, HeroDive, HeroLand, HeroJump,
    HeroSkid, HeroLookUp, HeroLookDown, HeroDeath, HeroAppear, HeroCheer,

    Seed, Firefly, Checkpoint, CheckpointLit, Sign, KeyAmber, KeyTeal, KeyRose, Mushroom,
    MushroomBounce, Beetle, Moth, Burr, BurrHop, BeetleHit, MothHit, BurrHit, Exit, Door, DoorDone,

    LiftLeft, LiftMiddle, LiftRight, LiftTrack, Crumble, CrumbleShaking, CrumbleGone, Cracked,
    CrackedB, GateAmber, GateTeal, GateRose, LockAmber, LockTeal, LockRose, Updraft,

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

static CLIPS: LazyLock<HashMap<Sprite, (&[Tile], TileId)>> = LazyLock::new(|| {
    let clips = SHEETS.iter().flat_map(|sheet| {
        (0..).map(TileId).zip(sheet).filter_map(|(id, tile)| {
            Some((tile.clip.as_ref()?.parse().ok()?, (sheet.as_slice(), id)))
        })
    });
    clips.collect()
});

impl Sprite {
    /// The frame that shows after looping for `seconds`.
    pub fn looped(self, seconds: f32) -> &'static Cutout {
        let (sheet, first) = CLIPS[&self];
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
        let (sheet, first) = CLIPS[&self];
        sheet[first.0 as usize].milliseconds() as f32 / 1000.0
    }
}

/// The picture at `path` within `art/`.
pub fn picture(path: &str) -> Cutout {
    let bytes = Location::packed(format!("art/{path}")).read().expect("a packed picture");
    Cutout::whole(Arc::new(image::load_from_memory(&bytes).expect("a PNG file").into_rgba8()))
}

/// `cutout` on a copy of its picture, in which each pixel has been through `change`.
pub fn recoloured(cutout: &Cutout, change: impl Fn(Colour) -> Colour) -> Cutout {
    let mut copy = cutout.clone();
    Arc::make_mut(&mut copy.picture).pixels_mut().for_each(|pixel| *pixel = change(*pixel));
    copy
}

impl Pen<'_> {
    /// Draws an actor with the middle of its bottom edge at `foot`, mirrored if `facing` is -1.
    pub fn stand(&mut self, cutout: &Cutout, foot: Vec2, facing: f32) {
        self.anchor(cutout, Vec2::new(0.5, 1.0), foot, facing);
    }

    /// Draws `cutout` with its middle at `centre`, mirrored if `facing` is -1.
    pub fn centre(&mut self, cutout: &Cutout, centre: Vec2, facing: f32) {
        self.anchor(cutout, Vec2::splat(0.5), centre, facing);
    }

    fn anchor(&mut self, cutout: &Cutout, share: Vec2, point: Vec2, facing: f32) {
        let mirror = Vec2::new(facing, 1.0);
        let corner = point - (cutout.size.as_vec2() * share).floor() * mirror;
        self.stamp(cutout, Affine2::from_translation(corner) * Affine2::from_scale(mirror));
    }
}
