//! Works out a dungeon's [`Lightmap`]: daylight, lamps and the shadows at the feet of walls.

use std::array::from_fn;

use bytemuck::cast;
use glam::{IVec2, Vec2};
use wide::f32x4;

use super::brightness::{Tint, tint};
use super::light::{Lightmap, SAMPLES, falloff, shares};
use super::walk::Walk;
use crate::dungeon::{Dungeon, Plan, cell_of, cells};
use crate::level::{Kind, Light};

/// What is left of the light at the foot of a wall, and in a corner what is left of that.
const CONTACT_SHADOW: f32 = 0.68;

pub fn lightmap(dungeon: &Dungeon) -> Lightmap {
    let plan = &dungeon.plan;
    let size = plan.size * SAMPLES + 1;
    let mut survey = Survey { plan, size, samples: natural_light(dungeon, size) };

    let mut doors = vec![None; plan.squares.len()];
    for (id, _) in dungeon.things().filter(|(_, kind)| matches!(kind, Kind::Door(_))) {
        if let Some(index) = plan.index(cell_of(dungeon.spot(id))) {
            doors[index] = Some(dungeon.panel(id));
        }
    }
    for (id, kind) in dungeon.things() {
        if let Kind::Light(light) = kind {
            survey.shine(light, dungeon.spot(id), Obstacles { plan, doors: &doors });
        }
    }
    survey.shade_contacts();
    survey.soak_walls();
    Lightmap::new(size, survey.samples)
}

/// The ambient light, and daylight by how much of the ceiling within a cell's width is sky.
fn natural_light(Dungeon { plan, level, .. }: &Dungeon, size: IVec2) -> Vec<Tint> {
    let (ambient, daylight) = (shares(level.about.ambient), shares(level.about.daylight));
    // Of the four cells at a corner: x counts those under the sky, and y those that are no wall.
    // Between corners, the areas of each that are within reach go evenly from one to the next.
    let counts = |corner: IVec2| -> Vec2 {
        let open = cells(corner - 1, corner).map(|cell| plan.square(cell));
        let open = open.filter(|square| square.wall.is_none());
        open.map(|square| Vec2::new(square.ceiling.is_none().into(), 1.0)).sum()
    };
    let corners: Vec<_> = cells(IVec2::ZERO, plan.size + 1).map(counts).collect();
    let corners: Vec<_> = corners.chunks(plan.size.x as usize + 2).collect();
    let split =
        |sample: i32| ((sample / SAMPLES) as usize, (sample % SAMPLES) as f32 / SAMPLES as f32);
    let mut samples = Vec::with_capacity(size.element_product() as usize);
    for (row, down) in (0..size.y).map(split) {
        let at = |column: usize| corners[row][column].lerp(corners[row + 1][column], down);
        samples.extend((0..size.x).map(split).map(|(column, across)| {
            let Vec2 { x: sky, y: open } = at(column).lerp(at(column + 1), across);
            tint(ambient + daylight * (sky / open.max(f32::MIN_POSITIVE)))
        }));
    }
    samples
}

/// A lightmap while its light is being added up.
struct Survey<'a> {
    plan: &'a Plan,
    /// In samples.
    size: IVec2,
    /// Row by row.
    samples: Vec<Tint>,
}

impl Survey<'_> {
    fn shine(&mut self, light: &Light, from: Vec2, obstacles: Obstacles) {
        let [first, last] =
            [-light.radius, light.radius].map(|reach| cell_of((from + reach) * SAMPLES as f32));
        for sample in cells(first.max(IVec2::ZERO), last.min(self.size - 1)) {
            let point = sample.as_vec2() / SAMPLES as f32;
            let distance = f32x4::splat(point.distance_squared(from));
            let strength = light.strength * falloff(distance, light.radius).as_array()[0];
            if strength > 0.0 && !obstacles.block(from, point) {
                let more: [i16; 4] = cast(tint(shares(light.colour) * strength));
                self.change(sample, |part, light| light.saturating_add(more[part]));
            }
        }
    }

    /// Darkens the samples that lie on a wall's faces, by how many walls they touch.
    fn shade_contacts(&mut self) {
        let shadows = [0.0, 0.5, 1.0, 2.0, 1.0].map(|depth| CONTACT_SHADOW.powf(depth));
        for cell in cells(IVec2::ZERO, self.plan.size) {
            let [corner, above, left, own] =
                [IVec2::ONE, IVec2::Y, IVec2::X, IVec2::ZERO].map(|back| {
                    usize::from(
                        self.plan.index(cell - back).is_some() && self.plan.is_wall(cell - back),
                    )
                });
            let mut shade = |offset: IVec2, walls: usize| {
                let sample = cell * SAMPLES + offset;
                if walls > 0 && sample.cmplt(self.size).all() {
                    self.change(sample, |_, light| (f32::from(light) * shadows[walls]) as i16);
                }
            };
            shade(IVec2::ZERO, corner + above + left + own);
            for along in 1..SAMPLES {
                shade(IVec2::X * along, above + own);
                shade(IVec2::Y * along, left + own);
            }
        }
    }

    /// Carries the light on a wall's faces into it, where a stretch of floor may end.
    fn soak_walls(&mut self) {
        let plan = self.plan;
        for wall in plan.cells().filter(|&cell| plan.is_wall(cell)) {
            let is_open = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X, IVec2::Y]
                .map(|out| !plan.is_wall(wall + out));
            for inner in cells(IVec2::ONE, IVec2::splat(SAMPLES - 1)) {
                let faces = [
                    inner.with_x(0),
                    inner.with_y(0),
                    inner.with_x(SAMPLES),
                    inner.with_y(SAMPLES),
                ];
                let open =
                    faces.into_iter().zip(is_open).filter_map(|(face, is)| is.then_some(face));
                if let Some(face) = open.min_by_key(|face| face.distance_squared(inner)) {
                    *self.sample(wall * SAMPLES + inner) = *self.sample(wall * SAMPLES + face);
                }
            }
        }
    }

    /// `change` is given the number of a part, red first, and its light.
    fn change(&mut self, sample: IVec2, change: impl Fn(usize, i16) -> i16) {
        let light = self.sample(sample);
        let parts: [i16; 4] = cast(*light);
        *light = cast(from_fn::<_, 4, _>(|part| change(part, parts[part])));
    }

    fn sample(&mut self, sample: IVec2) -> &mut Tint {
        &mut self.samples[(sample.y * self.size.x + sample.x) as usize]
    }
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
