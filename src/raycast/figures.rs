//! What the things of a dungeon look like, and where their cards stand in one frame.

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::{Vec2, Vec3Swizzles};

use super::card::{Card, Lighting};
use super::texture::{Atlas, Look, UPRIGHT};
use super::{Ember, Shot, World};
use crate::camera::Eye;
use crate::dungeon::{Dungeon, Finish, heading};
use crate::files::Location;
use crate::level::{self, Content, KeyColour, Kind, ThingId, Tile, TileId, TileObject};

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
struct Figure {
    look: Look,
    size: Vec2,
}

pub struct Figures {
    clips: HashMap<Clip, Figure>,
    /// By thing: the tile that it was placed as.
    own: HashMap<ThingId, Figure>,
    /// The tile objects that have no class, with where they stand.
    scenery: Vec<(Vec2, Figure)>,
}

impl Figures {
    pub fn new(dungeon: &Dungeon, atlas: &mut Atlas) -> Self {
        let clips = (0..).map(TileId).zip(&*SHEET).filter_map(|(id, tile)| {
            let clip = tile.clip.as_ref()?.parse().ok()?;
            let look = atlas.add(&SHEET, Finish::Tile { tile: id, axes: UPRIGHT }, |_| {});
            Some((clip, Figure { look, size: tile.cutout.size.as_vec2() / SHEET_CELL }))
        });
        let mut figures = Self { clips: clips.collect(), own: HashMap::new(), scenery: Vec::new() };
        let level = &dungeon.level;
        for layer in level.layers.iter().filter(|layer| layer.visible) {
            let Content::Objects(objects) = &layer.content else { continue };
            for &TileObject { tile, placement, thing, .. } in objects {
                let (pixels, matrix) =
                    (level.tiles[tile.0 as usize].cutout.size.as_vec2(), placement.matrix2);
                let look = atlas.finish(&level.tiles, Finish::of(tile, matrix));
                let scale = Vec2::new(matrix.x_axis.length(), matrix.y_axis.length());
                let figure = Figure { look, size: pixels * scale / level.cell_size.x };
                let spot = dungeon.plan.point(placement.transform_point2(pixels / 2.0));
                match thing {
                    Some(thing) => _ = figures.own.insert(thing, figure),
                    None => figures.scenery.push((spot, figure)),
                }
            }
        }
        figures
    }

    /// A thing's own tile, or else the game's picture of its class.
    fn of(&self, id: ThingId, kind: &Kind) -> Option<Figure> {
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
            Kind::Grate => Clip::Grate,
            Kind::Relic => Clip::Relic,
            Kind::Lookout(_) => Clip::Lookout,
            Kind::Exit => Clip::Exit,
            Kind::Sign(_) => Clip::Sign,
            Kind::Wisp(_) => Clip::Wisp,
            Kind::Spawn => return None,
            _ => return self.own.get(&id).copied(),
        };
        Some(*self.own.get(&id).unwrap_or(&self.clips[&clip]))
    }
}

impl Figure {
    /// Its card, from left to right along the unit vector `across`.
    fn billboard(self, spot: Vec2, bottom: f32, across: Vec2, lighting: Lighting) -> Card {
        let ends = [-0.5, 0.5].map(|end| spot + across * self.size.x * end);
        Card { ends, bottom, top: bottom + self.size.y, look: self.look, lighting }
    }
}

impl World {
    pub fn shot(&self, eye: Eye, seconds: f64) -> Shot {
        let (dungeon, across) = (&self.dungeon, heading(eye.angles().yaw).perp());
        let scenery = self.figures.scenery.iter();
        let scenery =
            scenery.map(|&(spot, figure)| figure.billboard(spot, 0.0, across, Lighting::Billboard));
        let things = dungeon.things().filter_map(|(id, kind)| {
            let figure = self.figures.of(id, kind)?;
            let (hangs, glows) = match kind {
                Kind::Door(_) | Kind::Grate => {
                    let (look, lighting) = (figure.look, Lighting::Face);
                    return Some(Card {
                        ends: dungeon.panel(id),
                        bottom: 0.0,
                        top: self.height,
                        look,
                        lighting,
                    });
                }
                Kind::Light(light) => (light.hangs, true),
                Kind::Prop(prop) => (prop.hangs, prop.glows),
                Kind::Key(_) | Kind::Relic | Kind::Exit | Kind::Wisp(_) => (false, true),
                _ => (false, false),
            };
            let bottom = if hangs { self.height - figure.size.y } else { 0.0 };
            let lighting = if glows { Lighting::Glow } else { Lighting::Billboard };
            Some(figure.billboard(dungeon.spot(id), bottom, across, lighting))
        });
        let cards = self.cliffs.iter().copied().chain(scenery).chain(things).collect();
        let ember = Ember { position: eye.position.xz(), strength: 0.75, radius: 4.0 };
        Shot { eye, ember, seconds, cards }
    }
}
