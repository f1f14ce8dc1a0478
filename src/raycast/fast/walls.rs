//! The wall at the end of each column's ray.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::cast;
use glam::UVec2;
use wide::{f32x4, u32x4};

use super::strip::Strip;
use super::{Frame, GROUPS, Group, Row};
use crate::raycast::card::{Card, Meeting};
use crate::raycast::lanes::LANES;
use crate::raycast::slivers::Slivers;
use crate::raycast::texture::Texel;

/// Groups that are passed over together, in a row that none of their walls reach.
const BLOCK: usize = 2;

pub struct Walls {
    pub strip: Strip,
    /// By block: the least depth of its columns.
    nearest: Vec<f32>,
    /// By stretch: the greatest.
    furthest: Vec<f32>,
}

impl Walls {
    pub fn new(frame: &Frame) -> Self {
        let shader = &frame.shader;
        let faces = faces(frame);
        let mut shown = faces.iter();
        let mut face = shown.next().expect("a picture has a column");
        // Two short passes are quicker than one long one, whose every step waits for the last.
        let mut meetings = Vec::with_capacity(frame.groups());
        for group in 0..frame.groups() {
            let cards = from_fn(|lane| {
                if face.0 == group * LANES + lane {
                    face = shown.next().unwrap_or(face);
                }
                &face.1
            });
            meetings.push(Meeting::new(cards, shader.from, frame.group(group)));
        }
        let strip =
            Strip::new(0, meetings.iter().map(|it| Slivers::of_cards(shader, it)).collect());
        let least = |block: &[Slivers]| {
            block.iter().fold(f32x4::INFINITY, |least, it| least.fast_min(it.depth))
        };
        let nearest =
            strip.groups.chunks(BLOCK).map(|block| least(block).fast_reduce_min()).collect();
        let most = |stretch: &[Slivers]| {
            stretch.iter().fold(f32x4::ZERO, |most, it| most.fast_max(it.depth))
        };
        let furthest =
            strip.groups.chunks(GROUPS).map(|stretch| most(stretch).fast_reduce_max()).collect();
        Self { strip, nearest, furthest }
    }

    pub fn furthest(&self) -> f32 {
        self.furthest.iter().copied().fold(0.0, f32::max)
    }

    /// From the first stretch to the last in which something at `depth` can be seen.
    #[inline]
    pub fn open_part(&self, depth: f32) -> Option<Range<usize>> {
        let is_open = |&wall: &f32| wall >= depth;
        Some(self.furthest.iter().position(is_open)?..self.furthest.iter().rposition(is_open)? + 1)
    }

    /// Draws them wherever they are nearer than the floor or ceiling at `depth`. Their clear texels
    /// show the sky.
    #[inline(never)]
    pub fn draw(
        &self,
        atlas: &[Texel],
        slope: f32,
        depth: f32,
        row: &mut Row,
        pixels: &mut [Group],
    ) {
        let void = u32x4::splat(row.void);
        let targets =
            pixels.as_chunks_mut::<BLOCK>().0.iter_mut().zip(row.depths.as_chunks_mut::<BLOCK>().0);
        let blocks =
            self.strip.groups.as_chunks::<BLOCK>().0.iter().zip(targets).zip(&self.nearest);
        for ((groups, (pixels, depths)), _) in blocks.filter(|&(_, &wall)| wall < depth) {
            for (group, (pixels, depths)) in groups.iter().zip(pixels.iter_mut().zip(depths)) {
                let (is_met, (colours, is_solid)) =
                    (group.depth.simd_lt(depth), group.pixels(atlas, slope));
                let (mut colours, mut shown) = (colours, group.depth);
                if !is_solid.all() {
                    std::hint::cold_path();
                    colours = cast::<_, u32x4>(is_solid).bitselect(colours, void);
                    shown = is_solid.bitselect(shown, f32x4::INFINITY);
                }
                *pixels = cast(cast::<_, u32x4>(is_met).bitselect(colours, cast(*pixels)));
                *depths = is_met.bitselect(shown, *depths);
            }
        }
    }
}

/// The faces in view from left to right, each with the column at which it ends.
///
/// Few rays find them. No wall is thin enough to stand between two rays that end on the same face,
/// so one ray finds a face and, unless something cuts it short, one at its far end settles it.
fn faces(frame: &Frame) -> Vec<(usize, Card)> {
    let (world, from, width) = (frame.shader.world, frame.shader.from, frame.groups() * LANES);
    let cast = |column: usize| world.first_wall(from, frame.ray(column));
    let (mut faces, mut first) = (Vec::with_capacity(64), 0);
    while first < width {
        let side @ (index, inward) = cast(first);
        let across = world.dungeon.plan.size.x as u32;
        let cell = UVec2::new(index % across, index / across).as_ivec2();
        let face = world.face(cell, inward).expect("a cast ends at a wall");
        let shows = |column| cast(column) == side;
        let far_end = frame.seen(face.ends[1]);
        let mut end = if far_end.x > 0.0 { (frame.column(far_end) + 0.5) as usize } else { width }
            .clamp(first + 1, width);
        if end > first + 1 && !shows(end - 1) {
            let mut shown = first;
            end -= 1;
            while shown + 1 < end {
                let middle = shown.midpoint(end);
                *(if shows(middle) { &mut shown } else { &mut end }) = middle;
            }
        }
        faces.push((end, face));
        first = end;
    }
    faces
}
