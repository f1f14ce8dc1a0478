//! A dungeon made ready to be drawn: its textures, its light and all in it that never moves.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use image::imageops::{FilterType, resize};

use super::card::{Card, Lighting};
use super::figures::Figures;
use super::light::Lightmap;
use super::resample::{UPRIGHT, turned};
use super::survey;
use super::texture::{Atlas, COVERED, Keep, Look, Spread, Texture, glaze};
use super::walk::{Crossing, Walk};
use crate::camera::Rect;
use crate::dungeon::{Dungeon, Finish, Plan, Square, middle};
use crate::level::Content;
use crate::physics::Index;
use crate::picture::{Picture, rgb};

/// Texels along the side of a floor or ceiling in a map that has no tile for either.
const BARE_SIDE: u32 = 16;
/// And at most, so that one fits in a [`Window`](super::texture::Window).
const LARGEST_FLAT: u32 = 256;

/// A floor or ceiling that is not there. It is clear, and first in the atlas.
pub const GAP: Look = Look(0);

pub struct World {
    pub dungeon: Arc<Dungeon>,
    /// Of the ceiling and the walls, and the depth of a drop.
    pub(super) height: f32,
    pub(super) fog: Spread,
    pub(super) fog_distance: f32,
    pub(super) sky: Option<Texture>,
    pub(super) atlas: Atlas,
    pub(super) lightmap: Lightmap,
    /// The sides of the drops.
    pub(super) cliffs: Vec<Card>,
    /// Over where each of them stands.
    pub(super) cliff_index: Index,
    pub(super) figures: Figures,
    /// The floors and then the ceilings, each in the plan's order.
    pub(super) flat_looks: [Vec<Look>; 2],
    wall_looks: Vec<Option<Look>>,
}

impl World {
    pub fn new(dungeon: Arc<Dungeon>) -> Self {
        let (level, about) = (&dungeon.level, &dungeon.level.about);
        let mut atlas = Atlas::default();
        let flat_looks = flats(&dungeon, &mut atlas);
        atlas.close_flats();
        let walls = dungeon
            .plan
            .squares
            .iter()
            .map(|it| Some(atlas.finish(&level.tiles, it.wall?, Keep::Whole)));
        let wall_looks = walls.collect();
        let sky = level.layers.iter().find_map(|layer| match &layer.content {
            Content::Image { cutout, .. } if layer.is_named("sky") => Some(turned(cutout, UPRIGHT)),
            _ => None,
        });
        let sky = sky.map(|picture| atlas.texture(picture, Keep::Whole));
        let (cliffs, figures) = (cliffs(&dungeon, &mut atlas), Figures::new(&dungeon, &mut atlas));
        atlas.close();
        Self {
            height: about.wall_height,
            fog: glaze(about.fog),
            fog_distance: about.fog_distance,
            sky,
            lightmap: survey::lightmap(&dungeon),
            cliff_index: Index::new(cliffs.iter().filter_map(|cliff| Rect::around(cliff.ends))),
            cliffs,
            figures,
            atlas,
            flat_looks,
            wall_looks,
            dungeon,
        }
    }

    /// What is seen from above or below of `cell`'s ceiling, or of its floor.
    pub(super) fn flat(&self, cell: IVec2, is_ceiling: bool) -> Look {
        let flat = |index| self.flat_looks[usize::from(is_ceiling)][index];
        self.dungeon.plan.index(cell).map_or(GAP, |at| self.wall_looks[at].unwrap_or(flat(at)))
    }

    /// Where a level ray first enters a wall, or is outside the plan.
    pub fn cast(&self, from: Vec2, ray: Vec2) -> Crossing {
        let plan = &self.dungeon.plan;
        Walk::new(from, ray)
            .find(|crossing| plan.is_wall(crossing.cell))
            .expect("a walk never ends")
    }

    /// The index of the wall that a ray from within the plan's ring of walls first enters, and the
    /// step that enters it.
    #[inline]
    pub(super) fn first_wall(&self, from: Vec2, ray: Vec2) -> (u32, IVec2) {
        let mut walk = Walk::new(from, ray).by_index(self.dungeon.plan.size.x);
        let step = loop {
            let step = walk.step();
            if self.wall_looks[walk.cell as usize].is_some() {
                break step as i32;
            }
        };
        (walk.cell as u32, if step.abs() == 1 { IVec2::X } else { IVec2::Y } * step.signum())
    }

    /// The face by which a step `inward` enters `cell`, if that is a wall.
    #[inline]
    pub(super) fn face(&self, cell: IVec2, inward: IVec2) -> Option<Card> {
        let look = self.wall_looks[self.dungeon.plan.index(cell)?]?;
        Some(Card {
            ends: side(cell, inward),
            bottom: 0.0,
            top: self.height,
            look,
            lighting: Lighting::Face,
        })
    }
}

/// Each cell's floor and ceiling. All are made the size of the usual floor, and solid.
fn flats(Dungeon { level, plan, .. }: &Dungeon, atlas: &mut Atlas) -> [Vec<Look>; 2] {
    let usual = commonest(plan, |square| square.floor.or(square.ceiling));
    let side = match usual {
        Finish::Tile { tile, .. } => level.tiles[tile.0 as usize].cutout.size.max_element(),
        Finish::Bare => BARE_SIDE,
    };
    let side = side.min(LARGEST_FLAT);
    atlas.add(&level.tiles, Finish::Bare, Keep::Whole, |gap| *gap = Picture::new(side, side));
    let mut flats = HashMap::new();
    let mut flat = |finish| {
        let fit = |picture: &mut Picture| {
            *picture = resize(picture, side, side, FilterType::Nearest);
            picture.pixels_mut().filter(|it| it[3] < COVERED).for_each(|it| *it = rgb(0));
        };
        *flats.entry(finish).or_insert_with(|| atlas.add(&level.tiles, finish, Keep::Whole, fit))
    };
    // Under a wall any tile will do, and is quicker to draw than a gap.
    let mut all = |part: fn(&Square) -> Option<Finish>| {
        plan.squares
            .iter()
            .map(|it| part(it).or(it.wall.and(Some(usual))).map_or(GAP, &mut flat))
            .collect()
    };
    [all(|it| it.floor), all(|it| it.ceiling)]
}

/// The left and right ends of the side by which a step `inward` enters `cell`.
#[inline]
fn side(cell: IVec2, inward: IVec2) -> [Vec2; 2] {
    let (half, middle) = (inward.as_vec2() / 2.0, middle(cell));
    [middle - half - half.perp(), middle - half + half.perp()]
}

/// Unless the map says otherwise, a drop's sides are its usual wall, going down into the dark.
fn cliffs(dungeon: &Dungeon, atlas: &mut Atlas) -> Vec<Card> {
    let (plan, level) = (&dungeon.plan, &dungeon.level);
    let (usual, bottom) = (
        atlas.add(&level.tiles, commonest(plan, |square| square.wall), Keep::Whole, fade),
        -level.about.wall_height,
    );
    let mut cliffs = Vec::new();
    for drop in plan.cells().filter(|&cell| plan.is_drop(cell)) {
        let look = plan
            .square(drop)
            .cliff
            .map_or(usual, |finish| atlas.finish(&level.tiles, finish, Keep::Whole));
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            if !plan.is_drop(drop + step) {
                cliffs.push(Card {
                    ends: side(drop + step, step),
                    bottom,
                    top: 0.0,
                    look,
                    lighting: Lighting::Face,
                });
            }
        }
    }
    cliffs
}

fn commonest(plan: &Plan, part: fn(&Square) -> Option<Finish>) -> Finish {
    let tiles = || plan.squares.iter().filter_map(part).filter(|&finish| finish != Finish::Bare);
    let mut counts = HashMap::<_, u32>::new();
    tiles().for_each(|tile| *counts.entry(tile).or_default() += 1);
    tiles().max_by_key(|tile| counts[tile]).unwrap_or(Finish::Bare)
}

fn fade(picture: &mut Picture) {
    let height = picture.height() as f32;
    for (_, y, pixel) in picture.enumerate_pixels_mut() {
        let left = 0.8 * (1.0 - (y + 1) as f32 / height).powi(3);
        pixel.0[..3].iter_mut().for_each(|part| *part = (f32::from(*part) * left) as u8);
    }
}
