//! What the things of a dungeon look like.

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::Vec2;

use super::resample::UPRIGHT;
use super::texture::{Atlas, Keep, Look};
use crate::camera::Rect;
use crate::dungeon::{Dungeon, Finish};
use crate::files::Location;
use crate::level::{self, Content, KeyColour, Kind, ThingId, Tile, TileId, TileObject};
use crate::physics::Index;

/// Pixels of the game's own sheet in the side of a cell.
const SHEET_CELL: f32 = 32.0;

/// A clip of `art/dungeon/things.tsx`, by the name in its `clip` property.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Clip {
    Door, DoorAmber, DoorTeal, DoorRose, Grate, KeyAmber, KeyTeal, KeyRose, Relic, Lookout, Exit,
    Sign, Wisp, WispAngry, WispShooed,
    KeeperBack, KeeperBackWalk, KeeperSide, KeeperSideWalk, KeeperFront, KeeperFrontWalk,
}

static SHEET: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    level::load_tileset(&Location::packed("art/dungeon/things.tsx")).expect("a packed sheet")
});

/// A picture, and its size in cells.
#[derive(Clone, Copy)]
pub struct Figure {
    pub look: Look,
    pub size: Vec2,
}

pub struct Figures {
    clips: HashMap<Clip, Figure>,
    /// By thing: the tile that it was placed as.
    own: HashMap<ThingId, Figure>,
    /// The tile objects that have no class, with where they stand.
    scenery: Vec<(Vec2, Figure)>,
    scenery_index: Index,
    /// In cells: half the width of the widest of them all.
    pub reach: f32,
}

impl Figures {
    pub fn new(dungeon: &Dungeon, atlas: &mut Atlas) -> Self {
        let clips = (0..).map(TileId).zip(&*SHEET).filter_map(|(id, tile)| {
            let clip = tile.clip.as_ref()?.parse().ok()?;
            let finish = Finish::Tile { tile: id, axes: UPRIGHT };
            let look = atlas.add(&SHEET, finish, Keep::SolidPart, |_| {});
            Some((clip, Figure { look, size: tile.cutout.size.as_vec2() / SHEET_CELL }))
        });
        let (clips, mut own, mut scenery) = (HashMap::from_iter(clips), HashMap::new(), Vec::new());
        let level = &dungeon.level;
        for layer in level.layers.iter().filter(|layer| layer.visible) {
            let Content::Objects(objects) = &layer.content else { continue };
            for &TileObject { tile, placement, thing, .. } in objects {
                let (pixels, matrix) =
                    (level.tiles[tile.0 as usize].cutout.size.as_vec2(), placement.matrix2);
                let look = atlas.finish(&level.tiles, Finish::of(tile, matrix), Keep::SolidPart);
                let scale = Vec2::new(matrix.x_axis.length(), matrix.y_axis.length());
                let figure = Figure { look, size: pixels * scale / level.cell_size.x };
                let spot = dungeon.plan.point(placement.transform_point2(pixels / 2.0));
                match thing {
                    Some(thing) => _ = own.insert(thing, figure),
                    None => scenery.push((spot, figure)),
                }
            }
        }
        let all = clips.values().chain(own.values()).chain(scenery.iter().map(|(_, it)| it));
        let reach = all.map(|figure| figure.size.x / 2.0).fold(0.0, f32::max);
        let scenery_index =
            Index::new(scenery.iter().map(|&(spot, _)| Rect::new(spot, Vec2::ZERO)));
        Self { clips, own, scenery, scenery_index, reach }
    }

    pub fn scenery_in(&self, area: Rect) -> impl Iterator<Item = (Vec2, Figure)> {
        self.scenery_index.touching(area).map(|at| self.scenery[at])
    }

    pub fn clip(&self, clip: Clip) -> Figure {
        self.clips[&clip]
    }

    /// A thing's own tile, or else the game's picture of its class.
    pub fn of(&self, id: ThingId, kind: &Kind) -> Option<Figure> {
        let coloured = |colour, clips: [Clip; 3]| match colour {
            KeyColour::Amber => clips[0],
            KeyColour::Teal => clips[1],
            KeyColour::Rose => clips[2],
        };
        let clip = match kind {
            Kind::Door(door) => door.key.colour().map_or(Clip::Door, |colour| {
                coloured(colour, [Clip::DoorAmber, Clip::DoorTeal, Clip::DoorRose])
            }),
            Kind::Key(lock) => {
                coloured(lock.colour, [Clip::KeyAmber, Clip::KeyTeal, Clip::KeyRose])
            }
            Kind::Grate(_) => Clip::Grate,
            Kind::Relic => Clip::Relic,
            Kind::Lookout(_) => Clip::Lookout,
            Kind::Exit => Clip::Exit,
            Kind::Sign(_) => Clip::Sign,
            Kind::Spawn | Kind::Wisp(_) => return None,
            _ => return self.own.get(&id).copied(),
        };
        Some(*self.own.get(&id).unwrap_or(&self.clips[&clip]))
    }
}
