//! The plain renderer: a ray for each pixel, at any orientation and from anywhere.
//!
//! It draws the fly view, and the tests hold [`fast`](super::fast) to it. It shares the shading,
//! which works on several rays at once, and gives every lane the same ray.

use bytemuck::cast;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;
use wide::f32x4;

use super::brightness::{Shares, lit};
use super::card::{Card, Meeting};
use super::lanes::{LANES, Points};
use super::shade::{Pixel, Shader};
use super::slivers::{Slivers, columns};
use super::walk::Walk;
use super::{Shot, World};
use crate::camera::Eye;
use crate::dungeon::cell_of;
use crate::picture::Picture;

/// Pixels of a row that share one short list of cards.
const STRETCH: usize = 16;

/// Fills `picture`, at the size that it has.
pub fn draw(world: &World, shot: &Shot, picture: &mut Picture) {
    let (width, height) = picture.dimensions();
    let shader = Shader::new(world, shot, width);
    let rows = picture.as_chunks_mut::<4>().0.par_chunks_mut(width.max(1) as usize);
    rows.enumerate().for_each(|(y, row)| {
        let up = (height as f32 / 2.0 - y as f32 - 0.5) * shader.pixel;
        let right = |x: usize| (x as f32 + 0.5 - width as f32 / 2.0) * shader.pixel;
        let in_row = between(&shot.cards, shot.eye, Vec3::Y, [up; 2]);
        for (first, pixels) in (0..).step_by(STRETCH).zip(row.chunks_mut(STRETCH)) {
            let sides = [right(first), right(first + STRETCH)];
            let cards = between(in_row.iter().copied(), shot.eye, Vec3::Z, sides);
            for (x, pixel) in (first..).zip(pixels) {
                let ray = shot.eye.rotation * Vec3::new(1.0, up, right(x));
                *pixel =
                    cast(Ray { shader: &shader, across: ray.xz(), slope: ray.y }.trace(&cards));
            }
        }
    });
}

/// The cards that may show between two places on the picture, along the eye's own `axis`.
fn between<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    eye: Eye,
    axis: Vec3,
    [least, most]: [f32; 2],
) -> Vec<&'a Card> {
    let inward = [Vec3::X, axis - Vec3::X * least, Vec3::X * most - axis];
    let inward = inward.map(|normal| eye.rotation * normal);
    let reaches_in = |card: &&Card| {
        let corners =
            card.ends.map(|end| [card.bottom, card.top].map(|y| Vec3::new(end.x, y, end.y)));
        inward.iter().all(|normal| {
            corners.as_flattened().iter().any(|corner| (corner - eye.position).dot(*normal) >= 0.0)
        })
    };
    cards.into_iter().filter(reaches_in).collect()
}

/// It rises by `slope` for each `across` that it goes over the plan.
struct Ray<'a> {
    shader: &'a Shader<'a>,
    across: Vec2,
    slope: f32,
}

/// Something that a ray meets.
struct Hit {
    depth: f32,
    pixel: Pixel,
}

impl Ray<'_> {
    fn trace(&self, cards: &[&Card]) -> Pixel {
        let solids = [self.flat(false), self.flat(true), self.wall()].into_iter().flatten();
        let mut nearest = solids.min_by(|a, b| a.depth.total_cmp(&b.depth));
        for card in cards {
            let (meeting, limit) =
                (self.meet(card), nearest.as_ref().map_or(f32::MAX, |hit| hit.depth));
            if (meeting.hits(0.0) & meeting.depth.simd_lt(limit)).any() {
                nearest = self.upright(Slivers::of_cards(self.shader, &meeting)).or(nearest);
            }
        }
        nearest.map_or_else(|| self.beyond(), |hit| hit.pixel)
    }

    /// The sky, or else nothing.
    fn beyond(&self) -> Pixel {
        let sky = Slivers::of_sky(self.shader, Points::splat(self.across));
        sky.and_then(|sky| self.upright(sky)).map_or(self.shader.void(self.slope), |hit| hit.pixel)
    }

    fn wall(&self) -> Option<Hit> {
        let &Shader { world, from, height, .. } = self.shader;
        // Past this depth the ray has left the plan, or the height of its walls.
        let far_corner = Vec2::select(
            self.across.cmpgt(Vec2::ZERO),
            world.dungeon.plan.size.as_vec2(),
            Vec2::ZERO,
        );
        let leaves_plan = ((far_corner - from) / self.across).abs().min_element();
        let leaves_height =
            ((if self.slope > 0.0 { world.height } else { 0.0 } - height) / self.slope).abs();
        let face = Walk::new(from, self.across)
            .take_while(|crossing| crossing.depth < leaves_plan.min(leaves_height))
            .filter(|crossing| {
                (0.0..world.height).contains(&(height + self.slope * crossing.depth))
            })
            .find_map(|crossing| world.face(crossing.cell, crossing.inward))?;
        let slivers = Slivers::of_cards(self.shader, &self.meet(&face));
        self.upright(slivers)
            .or_else(|| Some(Hit { depth: slivers.depth.as_array()[0], pixel: self.beyond() }))
    }

    fn meet<'a>(&self, card: &'a Card) -> Meeting<'a> {
        Meeting::new([card; LANES], self.shader.from, Points::splat(self.across))
    }

    /// Nothing, if the ray passes over it, under it or through a clear texel.
    fn upright(&self, slivers: Slivers) -> Option<Hit> {
        let (pixels, is_solid) = slivers.pixels(&self.shader.world.atlas.texels, self.slope);
        let hit = Hit { depth: slivers.depth.as_array()[0], pixel: pixels.as_array()[0] };
        (slivers.spans(self.slope) & is_solid).any().then_some(hit)
    }

    fn flat(&self, is_ceiling: bool) -> Option<Hit> {
        let (shader, height) = (self.shader, self.shader.world.height * f32::from(is_ceiling));
        let depth =
            Some((height - shader.height) / self.slope).filter(|it| (0.0..1e6).contains(it))?;
        let point = shader.from + self.across * depth;
        let mip = shader
            .texture(shader.world.flat(cell_of(point), is_ceiling)?)
            .mip(shader.flat_detail(depth, self.slope));
        let (starts, _) = columns([mip; LANES], f32x4::splat(point.fract_gl().x));
        let down = ((point.fract_gl().y * f32::from(mip.size[1])) as u16).min(mip.size[1] - 1);
        let texel = shader.world.atlas.texels[starts.as_array()[0] as usize + usize::from(down)];
        let fog = shader.fog(f32x4::splat(depth));
        let pixels =
            lit([texel; LANES], Shares::new(fog.clear).of(shader.lights(Points::splat(point))));
        Some(Hit { depth, pixel: cast::<_, [Pixel; LANES]>(pixels.saturating_add(fog.haze))[0] })
    }
}
