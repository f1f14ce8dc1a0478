//! A dungeon made ready to be drawn: its textures, its light and all in it that never moves.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3A};

use super::card::{Card, Lighting};
use super::figures::Figures;
use super::light::{Lightmap, shares};
use super::texture::{Atlas, Look, Texture, UPRIGHT, turned};
use super::walk::{Crossing, walk};
use crate::dungeon::{Dungeon, Finish, Plan, middle};
use crate::level::Content;
use crate::picture::Picture;

/// The looks of one cell's surfaces.
#[derive(Clone, Copy, Default)]
pub(super) struct Looks {
    pub wall: Option<Look>,
    pub floor: Option<Look>,
    pub ceiling: Option<Look>,
}

pub struct World {
    pub dungeon: Arc<Dungeon>,
    /// Of the ceiling and the walls, and the depth of a drop.
    pub(super) height: f32,
    pub(super) fog: Vec3A,
    pub(super) fog_distance: f32,
    /// The colour above the sky's picture.
    pub(super) zenith: Vec3A,
    pub(super) sky: Option<Texture>,
    pub(super) atlas: Atlas,
    pub(super) lightmap: Lightmap,
    /// The sides of the drops.
    pub(super) cliffs: Vec<Card>,
    pub(super) figures: Figures,
    /// In the plan's order.
    looks: Vec<Looks>,
}

impl World {
    pub fn new(dungeon: Arc<Dungeon>) -> Self {
        let (level, plan, about) = (&dungeon.level, &dungeon.plan, &dungeon.level.about);
        let mut atlas = Atlas::default();
        let mut look = |finish: Option<Finish>| Some(atlas.finish(&level.tiles, finish?));
        let looks = plan.squares.iter().map(|square| Looks {
            wall: look(square.wall),
            floor: look(square.floor),
            ceiling: look(square.ceiling),
        });
        let looks = looks.collect();
        let sky = level.layers.iter().find_map(|layer| match &layer.content {
            Content::Image { cutout, .. } if layer.is_named("sky") => Some(turned(cutout, UPRIGHT)),
            _ => None,
        });
        let mut world = Self {
            height: about.wall_height,
            fog: shares(about.fog),
            fog_distance: about.fog_distance,
            zenith: shares(level.background.unwrap_or(about.fog)),
            sky: sky.map(|picture| atlas.texture(picture)),
            lightmap: Lightmap::new(&dungeon),
            cliffs: cliffs(&dungeon, &mut atlas),
            figures: Figures::new(&dungeon, &mut atlas),
            atlas,
            looks,
            dungeon,
        };
        world.atlas.close();
        world
    }

    /// Outside the plan there is nothing.
    #[inline]
    pub(super) fn looks(&self, cell: IVec2) -> Looks {
        self.dungeon.plan.index(cell).map_or_else(Looks::default, |index| self.looks[index])
    }

    /// Where a level ray from inside the plan first enters a wall.
    #[inline]
    pub fn cast(&self, from: Vec2, ray: Vec2) -> Crossing {
        let plan = &self.dungeon.plan;
        let stops = |cell| plan.index(cell).is_none_or(|index| self.looks[index].wall.is_some());
        walk(from, ray).find(|crossing| stops(crossing.cell)).expect("a walk never ends")
    }

    /// The face of the wall that `crossing` enters, if it enters one.
    #[inline]
    pub(super) fn face(&self, Crossing { cell, inward, .. }: Crossing) -> Option<Card> {
        let look = self.looks(cell).wall?;
        Some(Card {
            ends: side(cell, inward),
            bottom: 0.0,
            top: self.height,
            look,
            lighting: Lighting::Face,
        })
    }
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
    let (usual, bottom) =
        (atlas.add(&level.tiles, usual_wall(plan), fade), -level.about.wall_height);
    let mut cliffs = Vec::new();
    for drop in plan.cells().filter(|&cell| plan.is_drop(cell)) {
        let look =
            plan.square(drop).cliff.map_or(usual, |finish| atlas.finish(&level.tiles, finish));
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

fn usual_wall(plan: &Plan) -> Finish {
    let walls = || {
        plan.squares.iter().filter_map(|square| square.wall).filter(|&wall| wall != Finish::Bare)
    };
    let mut counts = HashMap::<_, u32>::new();
    walls().for_each(|wall| *counts.entry(wall).or_default() += 1);
    walls().max_by_key(|wall| counts[wall]).unwrap_or(Finish::Bare)
}

fn fade(picture: &mut Picture) {
    let height = picture.height() as f32;
    for (_, y, pixel) in picture.enumerate_pixels_mut() {
        let left = 0.8 * (1.0 - (y + 1) as f32 / height).powi(3);
        pixel.0[..3].iter_mut().for_each(|part| *part = (f32::from(*part) * left) as u8);
    }
}
