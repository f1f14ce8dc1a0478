//! Sweeps and rays through a dungeon as it is at one moment, in cells.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Dungeon, MOVES, Plan, State, cell_of, cells};
use crate::camera::{Rect, Room};
use crate::level::{Collider, Kind, Shape, Surface};
use crate::physics::{Block, Space, Terrain};

/// Pixels in a cell, as physics sees it, whatever the size of the map's tiles.
const SCALE: f32 = 32.0;
/// Half the thickness of a door or a grate.
const PANEL: f32 = 0.04;
/// The least half-width of a solid prop. A wide one has a fifth of its width, up to the most.
const PROP: [f32; 2] = [0.18, 1.2];
/// The least room that a camera keeps around itself.
const CLEARANCE: f32 = 0.12;

/// A box for each run of walls along a row.
pub(super) fn terrain(plan: &Plan) -> Terrain {
    let all: Vec<_> = plan.cells().collect();
    let runs = all.chunk_by(|&a, &b| a.y == b.y && plan.is_wall(a) == plan.is_wall(b));
    let walls = runs.filter(|run| plan.is_wall(run[0])).map(|run| {
        let area = Rect::new(run[0].as_vec2(), Vec2::new(run.len() as f32, 1.0));
        Collider { surface: Surface::Solid, shape: Shape::Box(scaled(area)) }
    });
    Terrain::new(&walls.collect::<Vec<_>>())
}

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub dungeon: &'a Dungeon,
    pub state: &'a State,
}

impl Surroundings<'_> {
    /// The part of `motion` that a square of half-width `radius` can make in a straight line.
    pub fn sweep(self, from: Vec2, radius: f32, motion: Vec2) -> Vec2 {
        let blocks = self.blocks(from, radius + motion.length(), true);
        self.space(&blocks).sweep(square(from, radius), motion * SCALE).moved / SCALE
    }

    /// The same, but an axis at a time, so that it slides along walls.
    pub fn slide(self, from: Vec2, radius: f32, motion: Vec2) -> Vec2 {
        let across = self.sweep(from, radius, motion.with_y(0.0));
        across + self.sweep(from + across, radius, motion.with_x(0.0))
    }

    /// How far along the unit vector `direction` there is a wall, a door or a grate.
    pub fn ray(self, from: Vec2, direction: Vec2, reach: f32) -> Option<f32> {
        let blocks = self.blocks(from, reach, false);
        Some(self.space(&blocks).ray(from * SCALE, direction, reach * SCALE)? / SCALE)
    }

    /// Whether two points are within `reach` of each other, with nothing between.
    pub fn is_in_sight(self, from: Vec2, to: Vec2, reach: f32) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        distance <= reach && self.ray(from, direction, distance).is_none()
    }

    /// Whether the player could stand at `point`.
    pub fn has_room(self, point: Vec2) -> bool {
        let blocks = self.blocks(point, MOVES.walk.radius, true);
        self.dungeon.plan.is_floor(cell_of(point))
            && !self.space(&blocks).overlaps(square(point, MOVES.walk.radius), Surface::Solid)
    }

    /// `point` if the player could stand there, or else the middle of the nearest cell that will do.
    pub fn room_near(self, point: Vec2) -> Vec2 {
        if self.has_room(point) {
            return point;
        }
        let plan = &self.dungeon.plan;
        let mut middles: Vec<_> =
            plan.cells().filter(|&cell| plan.is_floor(cell)).map(super::middle).collect();
        middles.sort_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        middles.iter().copied().find(|&middle| self.has_room(middle)).unwrap_or(middles[0])
    }

    /// Whether there is floor under the player's toes.
    pub fn holds_up(self, point: Vec2) -> bool {
        let [first, last] = [-1.0, 1.0].map(|side| cell_of(point + side * MOVES.jump.toehold));
        cells(first, last).any(|cell| self.dungeon.plan.is_floor(cell))
    }

    fn space<'a>(&'a self, blocks: &'a [Block]) -> Space<'a> {
        Space { terrain: &self.dungeon.terrain, blocks }
    }

    /// The things that are in the way now, of those within `reach` of `point`.
    fn blocks(self, point: Vec2, reach: f32, with_props: bool) -> Vec<Block> {
        let blocks =
            self.dungeon.things_near(point, 1.5 * (reach + PROP[1])).filter_map(|(thing, kind)| {
                let panel = || {
                    Some(scaled(Rect::around(self.dungeon.panel(thing))?.grown(Vec2::splat(PANEL))))
                };
                let area = match kind {
                    Kind::Door(_) if self.state.openness(thing, 1.0) < 0.8 => panel()?,
                    Kind::Grate(grate) if grate.solid => panel()?,
                    Kind::Prop(prop) if prop.solid && with_props => square(
                        self.dungeon.spot(thing),
                        (self.dungeon.width(thing) / 5.0).clamp(PROP[0], PROP[1]),
                    ),
                    _ => return None,
                };
                Some(Block { thing, area, surface: Surface::Solid })
            });
        blocks.collect()
    }
}

/// A camera passes over props, and stays between the floor and the ceiling.
impl Room for Surroundings<'_> {
    fn free_part(&self, from: Vec3, motion: Vec3) -> Vec3 {
        let blocks = self.blocks(from.xz(), CLEARANCE + motion.length(), false);
        let across = self.space(&blocks).sweep(square(from.xz(), CLEARANCE), motion.xz() * SCALE);
        let share =
            across.contact.map_or(1.0, |_| across.moved.length() / SCALE / motion.xz().length());
        let headroom = self.dungeon.level.about.wall_height - CLEARANCE / 2.0 - from.y;
        let free = motion * share;
        free.with_y(free.y.min(headroom.max(0.0)).max((CLEARANCE / 2.0 - from.y).min(0.0)))
    }
}

fn square(centre: Vec2, radius: f32) -> Rect {
    scaled(Rect::centred(centre, Vec2::splat(2.0 * radius)))
}

fn scaled(area: Rect) -> Rect {
    Rect { min: area.min * SCALE, max: area.max * SCALE }
}
