//! The plain renderer: a ray for each pixel, at any orientation and from anywhere.
//!
//! It draws the fly view, and the tests hold [`fast`](super::fast) to it. It shares the shading,
//! and so traces four neighbouring rays together.

use std::array::from_fn;

use bytemuck::{bytes_of, cast};
use glam::{Vec2, Vec3, ivec2};
use rayon::prelude::*;
use wide::{f32x4, u32x4};

use super::brightness::{Shares, keeping_alpha, lit_packed};
use super::card::{Card, Meeting};
use super::lanes::{LANES, Points, each, mask};
use super::shade::{Shader, is_solid};
use super::slivers::Slivers;
use super::walk::Walk;
use super::{Shot, World};
use crate::camera::Eye;
use crate::picture::Picture;

/// The side of a square of pixels that share one short list of cards.
const BLOCK: usize = 16;

/// Fills `picture`, at the size that it has.
pub fn draw(world: &World, shot: &Shot, picture: &mut Picture) {
    let (width, height) = (picture.width().max(1) as usize, picture.height());
    let shader = Shader::new(world, shot, width as u32);
    let up = |y: usize| (height as f32 / 2.0 - y as f32 - 0.5) * shader.pixel;
    let right = |x: usize| (x as f32 + 0.5 - width as f32 / 2.0) * shader.pixel;
    let rights: Vec<_> = (0..width).step_by(LANES).map(|x| each(|lane| right(x + lane))).collect();
    let axes = Vec3::AXES.map(|axis| shot.eye.rotation * axis);
    let bands = picture.par_chunks_mut(4 * width * BLOCK);
    bands.enumerate().for_each(|(band, bytes)| {
        let top = band * BLOCK;
        let in_band = between(&shot.cards, shot.eye, Vec3::Y, [up(top + BLOCK), up(top)]);
        let blocks = (0..width).step_by(BLOCK).map(|left| {
            between(in_band.iter().copied(), shot.eye, Vec3::Z, [right(left), right(left + BLOCK)])
        });
        let blocks: Vec<_> = blocks.collect();
        for (y, row) in (top..).zip(bytes.chunks_mut(4 * width)) {
            for (x, group) in (0..).step_by(LANES).zip(row.chunks_mut(4 * LANES)) {
                let (middle, rights) = (axes[0] + axes[1] * up(y), rights[x / LANES]);
                let rays = from_fn(|part| middle[part] + axes[2][part] * rights);
                let pixels = Rays::new(&shader, rays).trace(&blocks[x / BLOCK]);
                group.copy_from_slice(&bytes_of(&pixels)[..group.len()]);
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

/// Each rises by its `slope` for each `across` that it goes over the plan.
struct Rays<'a> {
    shader: &'a Shader<'a>,
    across: Points,
    slopes: f32x4,
    /// Of the nearest thing that each has met so far.
    depths: f32x4,
    pixels: u32x4,
}

impl<'a> Rays<'a> {
    fn new(shader: &'a Shader, [x, slopes, y]: [f32x4; 3]) -> Self {
        let across = Points { x, y };
        Self { shader, across, slopes, depths: f32x4::INFINITY, pixels: u32x4::ZERO }
    }

    fn trace(mut self, cards: &[&Card]) -> u32x4 {
        self.meet_flats(false);
        self.meet_flats(true);
        self.meet_walls();
        for &card in cards {
            let meeting = Meeting::new([card; LANES], self.shader.from, self.across);
            // A hole in a wall shows only the sky, and what stands tall against it.
            let is_open = cast::<_, f32x4>(!is_solid(self.pixels))
                & mask(|_| card.top > self.shader.world.height);
            let is_met = meeting.hits(0.0) & (meeting.depth.simd_lt(self.depths) | is_open);
            if is_met.any() {
                let slivers = Slivers::of_cards(self.shader, &meeting);
                let pixels = self.upright(slivers.trimmed(&self.shader.world.atlas));
                self.keep(is_met & cast::<_, f32x4>(is_solid(pixels)), meeting.depth, pixels);
            }
        }
        if is_solid(self.pixels).all() {
            return self.pixels;
        }
        let sky = self.upright(Slivers::of_sky(self.shader, self.across).unwrap_or_default());
        let beyond = is_solid(sky).bitselect(sky, self.shader.void(self.slopes));
        is_solid(self.pixels).bitselect(self.pixels, beyond)
    }

    fn keep(&mut self, lanes: f32x4, depths: f32x4, pixels: u32x4) {
        self.depths = lanes.bitselect(depths, self.depths);
        self.pixels = cast::<_, u32x4>(lanes).bitselect(pixels, self.pixels);
    }

    /// Clear where a ray passes over or under.
    fn upright(&self, slivers: Slivers) -> u32x4 {
        let descent = slivers.descent(&self.shader.world.atlas, self.slopes, 0.0);
        descent.pixels() & descent.spans()
    }

    fn meet_flats(&mut self, is_ceiling: bool) {
        let (shader, height) = (self.shader, self.shader.world.height * f32::from(is_ceiling));
        let depths = (height - shader.height) / self.slopes;
        let is_met = depths.simd_ge(0.0) & depths.simd_lt(self.depths.fast_min(f32x4::splat(1e6)));
        if is_met.any() {
            let depths = depths & is_met;
            let (points, fog) =
                (Points::splat(shader.from) + self.across * depths, shader.fog(depths));
            let (world, details) = (shader.world, shader.flat_details(depths, self.slopes));
            let ([columns, rows], places) = points.in_cells();
            let mips = from_fn(|lane| {
                let cell = ivec2(columns.as_array()[lane], rows.as_array()[lane]);
                shader.texture(world.flat(cell, is_ceiling)).mip(details[lane], details[lane])
            });
            let texels = world.atlas.texels(mips, places);
            let light = keeping_alpha(Shares::new(fog.clear).of(shader.lights(points)));
            let pixels = cast(lit_packed(texels, light).saturating_add(fog.haze));
            self.keep(is_met & cast::<_, f32x4>(is_solid(pixels)), depths, pixels);
        }
    }

    fn meet_walls(&mut self) {
        let faces: [_; LANES] = from_fn(|lane| self.face(lane));
        let Some(any) = faces.iter().flatten().next() else { return };
        let cards = faces.each_ref().map(|face| face.as_ref().unwrap_or(any));
        let meeting = Meeting::new(cards, self.shader.from, self.across);
        let is_met = mask(|lane| faces[lane].is_some());
        self.keep(is_met, meeting.depth, self.upright(Slivers::of_cards(self.shader, &meeting)));
    }

    /// The wall that a lane's ray meets before all else so far.
    fn face(&self, lane: usize) -> Option<Card> {
        let &Shader { world, from, height, .. } = self.shader;
        let (across, slope) = (self.across.lane(lane), self.slopes.as_array()[lane]);
        // Past these depths the ray has left the plan, or the height of its walls.
        let far_corner =
            Vec2::select(across.cmpgt(Vec2::ZERO), world.dungeon.plan.size.as_vec2(), Vec2::ZERO);
        let to_edges = ((far_corner - from) / across).abs();
        // Along an edge one of these is not a number, which `min` passes over.
        let leaves_plan = to_edges.x.min(to_edges.y);
        let leaves_height = ((if slope > 0.0 { world.height } else { 0.0 } - height) / slope).abs();
        let furthest = leaves_plan.min(leaves_height).min(self.depths.as_array()[lane]);
        Walk::new(from, across)
            .take_while(|crossing| crossing.depth < furthest)
            .filter(|crossing| (0.0..world.height).contains(&(height + slope * crossing.depth)))
            .find_map(|crossing| world.face(crossing.cell, crossing.inward))
    }
}
