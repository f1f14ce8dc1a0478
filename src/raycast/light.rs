//! The light that never moves, worked out once for the whole plan.

use bytemuck::cast;
use glam::{IVec2, Vec2, Vec3A};
use wide::f32x4;

use super::brightness::{Brightness, Shares, Tint, tint};
use super::lanes::{LANES, Points};
use super::walk::Walk;
use crate::dungeon::{Dungeon, Plan, cell_of, cells};
use crate::level::{Kind, Light};
use crate::picture::Colour;

/// Samples along the side of a cell. They lie on its edges too, so none is shared through a wall.
pub const SAMPLES: i32 = 4;
/// How far daylight spills under a ceiling, in cells.
const SPILL: f32 = 1.0;
/// What is left of the light at the foot of a wall, and in a corner what is left of that.
const CONTACT_SHADOW: f32 = 0.68;

pub struct Lightmap {
    /// In samples.
    width: u32,
    /// Just short of the last sample, so that there is always one more to blend with.
    last: Vec2,
    /// Row by row.
    samples: Vec<Tint>,
}

impl Lightmap {
    pub fn new(dungeon: &Dungeon) -> Self {
        let Survey { size, samples } = Survey::new(dungeon);
        let samples = samples.into_iter().map(tint).collect();
        Self { width: size.x as u32, last: size.as_vec2() - 1.01, samples }
    }

    /// Each blended from the four samples around it.
    #[inline(always)]
    pub fn at(&self, points: Points) -> Brightness {
        let split = |along: f32x4, last: f32| {
            let place = (along * SAMPLES as f32).fast_max(f32x4::ZERO).fast_min(f32x4::splat(last));
            let sample = place.fast_trunc_int();
            (cast::<_, [u32; LANES]>(sample), Shares::new(place - sample.round_float()))
        };
        let ((x, across), (y, down)) = (split(points.x, self.last.x), split(points.y, self.last.y));
        let width = self.width as usize;
        let near = |lane: usize| {
            let first = (y[lane] * self.width + x[lane]) as usize;
            &self.samples[first..first + width + 2]
        };
        let [a, b, c, d] = [near(0), near(1), near(2), near(3)];
        let corner = |at: usize| cast([a[at], b[at], c[at], d[at]]);
        down.blend(
            across.blend(corner(0), corner(1)),
            across.blend(corner(width), corner(width + 1)),
        )
    }
}

/// A lightmap while its light is being added up.
struct Survey {
    /// In samples.
    size: IVec2,
    /// Row by row. 1 shows a picture in its own colours.
    samples: Vec<Vec3A>,
}

impl Survey {
    fn new(dungeon: &Dungeon) -> Self {
        let (plan, about) = (&dungeon.plan, &dungeon.level.about);
        let size = plan.size * SAMPLES + 1;
        let natural = cells(IVec2::ZERO, size - 1).map(|sample| {
            shares(about.ambient) + shares(about.daylight) * openness(plan, point(sample))
        });
        let mut map = Self { size, samples: natural.collect() };

        let mut doors = vec![None; plan.squares.len()];
        for (id, _) in dungeon.things().filter(|(_, kind)| matches!(kind, Kind::Door(_))) {
            if let Some(index) = plan.index(cell_of(dungeon.spot(id))) {
                doors[index] = Some(dungeon.panel(id));
            }
        }
        for (id, kind) in dungeon.things() {
            if let Kind::Light(light) = kind {
                map.shine(light, dungeon.spot(id), Obstacles { plan, doors: &doors });
            }
        }
        for (sample, light) in cells(IVec2::ZERO, size - 1).zip(&mut map.samples) {
            let walls = plan.cells_near(point(sample), 0.01).filter(|&cell| plan.is_wall(cell));
            *light *= [
                1.0,
                CONTACT_SHADOW.sqrt(),
                CONTACT_SHADOW,
                CONTACT_SHADOW.powi(2),
                CONTACT_SHADOW,
            ][walls.count()];
        }
        map.soak_walls(plan);
        map
    }

    fn shine(&mut self, light: &Light, from: Vec2, obstacles: Obstacles) {
        let [first, last] =
            [-light.radius, light.radius].map(|reach| cell_of((from + reach) * SAMPLES as f32));
        for sample in cells(first.max(IVec2::ZERO), last.min(self.size - 1)) {
            let distance = f32x4::splat(point(sample).distance_squared(from));
            let strength = light.strength * falloff(distance, light.radius).as_array()[0];
            if strength > 0.0 && !obstacles.block(from, point(sample)) {
                *self.sample(sample) += shares(light.colour) * strength;
            }
        }
    }

    /// Carries the light on a wall's faces into it, where a stretch of floor may end.
    fn soak_walls(&mut self, plan: &Plan) {
        for wall in plan.cells().filter(|&cell| plan.is_wall(cell)) {
            for inner in cells(IVec2::ONE, IVec2::splat(SAMPLES - 1)) {
                let faces = [
                    inner.with_x(0),
                    inner.with_y(0),
                    inner.with_x(SAMPLES),
                    inner.with_y(SAMPLES),
                ];
                let open =
                    faces.into_iter().filter(|&face| !plan.is_wall(wall + (face - inner).signum()));
                if let Some(face) = open.min_by_key(|face| face.distance_squared(inner)) {
                    *self.sample(wall * SAMPLES + inner) = *self.sample(wall * SAMPLES + face);
                }
            }
        }
    }

    fn sample(&mut self, sample: IVec2) -> &mut Vec3A {
        &mut self.samples[(sample.y * self.size.x + sample.x) as usize]
    }
}

/// From 1 at a light to 0 at `radius` from it.
#[inline]
pub fn falloff(distance_squared: f32x4, radius: f32) -> f32x4 {
    let left = (1.0 - distance_squared * radius.powi(-2)).fast_max(f32x4::ZERO);
    left * left * left
}

/// Red, green and blue, from 0 to 1.
pub fn shares(colour: Colour) -> Vec3A {
    Vec3A::from_slice(&colour.0.map(f32::from)) / 255.0
}

fn point(sample: IVec2) -> Vec2 {
    sample.as_vec2() / SAMPLES as f32
}

/// How much of what is overhead near `point` is sky, from 0 to 1.
fn openness(plan: &Plan, point: Vec2) -> f32 {
    let (mut sky, mut all) = (0.0, f32::MIN_POSITIVE);
    for cell in plan.cells_near(point, SPILL).filter(|&cell| !plan.is_wall(cell)) {
        let overlap = (cell.as_vec2() + 1.0).min(point + SPILL) - cell.as_vec2().max(point - SPILL);
        all += overlap.element_product();
        sky += overlap.element_product() * f32::from(plan.square(cell).ceiling.is_none());
    }
    sky / all
}

#[derive(Clone, Copy)]
struct Obstacles<'a> {
    plan: &'a Plan,
    /// By cell. They are taken to be shut.
    doors: &'a [Option<[Vec2; 2]>],
}

impl Obstacles<'_> {
    fn block(self, from: Vec2, to: Vec2) -> bool {
        let ray = to - from;
        let entered = Walk::new(from, ray).take_while(|crossing| crossing.depth < 0.999);
        entered.map(|crossing| crossing.cell).any(|cell| {
            let door = self.plan.index(cell).and_then(|index| self.doors[index]);
            let lies_between = |[start, end]: [Vec2; 2]| {
                (end - start).perp_dot(from - start) * (end - start).perp_dot(to - start) < 0.0
            };
            self.plan.is_wall(cell) || door.is_some_and(lies_between)
        })
    }
}
