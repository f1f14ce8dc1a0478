//! The renderer of play. It keeps uprights upright: pitch slides the horizon, and roll is left to
//! whoever shows the picture.
//!
//! So a column of pixels meets each card at one depth, and a row meets the floor at one depth.
//! Each column's walls and cards are looked up once. The picture is then drawn a row at a time,
//! in groups of four columns, with one row of depths to settle what is in front.

mod flat;
mod glow;
mod strip;
mod walls;

use std::ops::Range;

use glam::{Vec2, Vec3Swizzles};
use rayon::prelude::*;
use wide::{f32x4, i32x4};

use super::lanes::{LANES, Points, each};
use super::shade::{Brightness, Pixel, Shader};
use super::{Shot, World};
use crate::picture::Picture;
use flat::Line;
use glow::Glow;
use strip::Strip;
use walls::Walls;

/// The bytes of four pixels side by side.
type Group = [u8; 4 * LANES];

/// The columns, and the groups, in a stretch. A row is always drawn in whole stretches.
const STRETCH: usize = 32;
const GROUPS: usize = STRETCH / LANES;
/// Fewer pixels than this are drawn sooner than another thread wakes.
const BAND_PIXELS: usize = 1 << 16;
/// How near the eye may come to the floor, the ceiling or the plan's edge.
const MARGIN: f32 = 0.01;

/// Fills `picture`, at the size that it has.
pub fn draw(world: &World, shot: &Shot, picture: &mut Picture) {
    let frame = Frame::new(world, shot, picture);
    let walls = Walls::new(&frame);
    let cards = shot.cards.iter().filter_map(|card| Strip::card(&frame, card, &walls));
    let others: Vec<_> = cards.chain(Strip::sky(&frame)).collect();
    let [top, bottom] = [0, picture.height() as usize].map(|y| frame.depth(frame.slope(y)));
    let glow = Glow::new(&frame, top.min(bottom), walls.furthest());
    let layers = Layers { frame: &frame, glow, walls, others };

    let band_rows = BAND_PIXELS.div_ceil(frame.width);
    let bands = picture.par_chunks_mut(4 * frame.width * band_rows);
    bands.enumerate().for_each(|(number, band)| {
        let (mut row, mut spare) = (Row::new(frame.groups()), vec![[0; _]; frame.groups()]);
        for (y, start) in (number * band_rows..).zip((0..band.len()).step_by(4 * frame.width)) {
            // What runs over is covered by the next row, if there is one.
            if let Some(pixels) = band[start..].as_chunks_mut().0.get_mut(..frame.groups()) {
                layers.draw_row(y, &mut row, pixels);
            } else {
                layers.draw_row(y, &mut row, &mut spare);
                band[start..][..4 * frame.width]
                    .copy_from_slice(&spare.as_flattened()[..4 * frame.width]);
            }
        }
    });
}

/// All that is looked up once for a frame.
struct Layers<'a> {
    frame: &'a Frame<'a>,
    glow: Glow,
    walls: Walls,
    /// The cards and the sky, in any order.
    others: Vec<Strip>,
}

impl Layers<'_> {
    fn draw_row(&self, y: usize, row: &mut Row, pixels: &mut [Group]) {
        let Self { frame, glow, walls, others } = self;
        let (slope, atlas) = (frame.slope(y), &frame.shader.world.atlas.texels);
        let (line, meets_walls) = (Line::new(frame, slope), walls.strip.reaches(slope));
        let mut others = others.iter().filter(|strip| strip.reaches(slope)).peekable();
        row.void = frame.shader.void(slope);
        if others.peek().is_some() {
            row.depths.fill(f32x4::splat(line.depth));
        }
        if let Some(stretches) = walls.open_part(line.depth) {
            line.draw(stretches, glow, row, pixels);
        }
        if meets_walls {
            walls.draw(atlas, slope, line.depth, row, pixels);
        }
        others.for_each(|strip| strip.draw(atlas, slope, row, pixels));
    }
}

/// How the pixels of the picture become rays.
struct Frame<'a> {
    shader: Shader<'a>,
    width: usize,
    /// The unit vector across the plan that the eye faces. A depth is measured along it.
    forward: Vec2,
    /// Rows from the top of the picture.
    horizon: f32,
}

impl<'a> Frame<'a> {
    fn new(world: &'a World, shot: &Shot, picture: &Picture) -> Self {
        let mut shader = Shader::new(world, shot, picture.width());
        let inside = world.dungeon.plan.size.as_vec2() - 1.0 - MARGIN;
        shader.from = shader.from.clamp(Vec2::splat(1.0 + MARGIN), inside);
        shader.height = shader.height.clamp(MARGIN, world.height - MARGIN);
        let (forward, run) = shot.eye.forward().xz().normalize_and_length();
        let horizon =
            picture.height() as f32 / 2.0 + shot.eye.forward().y / run.max(MARGIN) / shader.pixel;
        Self { shader, width: picture.width().max(1) as usize, forward, horizon }
    }

    /// From one column's ray to the next.
    #[inline]
    fn stride(&self) -> Vec2 {
        self.forward.perp() * self.shader.pixel
    }

    #[inline]
    fn rays(&self, columns: f32x4) -> Points {
        Points::splat(self.forward)
            + Points::splat(self.stride()) * (columns + (0.5 - self.width as f32 / 2.0))
    }

    /// The rays of a group's columns.
    #[inline]
    fn group(&self, group: usize) -> Points {
        self.rays(each(|lane| lane as f32) + (group * LANES) as f32)
    }

    /// `point` as the eye sees it: x is its depth, and y is how far to the right it is.
    fn seen(&self, point: Vec2) -> Vec2 {
        self.forward.with_y(-self.forward.y).rotate(point - self.shader.from)
    }

    /// How far across the picture a point that is [seen](Self::seen) in front of the eye is.
    fn column(&self, seen: Vec2) -> f32 {
        self.width as f32 / 2.0 + seen.y / seen.x / self.shader.pixel
    }

    /// How steeply the rays of row `y` rise.
    fn slope(&self, y: usize) -> f32 {
        (self.horizon - y as f32 - 0.5) * self.shader.pixel
    }

    /// Where rays of `slope` meet the floor or the ceiling.
    fn depth(&self, slope: f32) -> f32 {
        let (eye, ceiling) = (self.shader.height, self.shader.world.height);
        (if slope > 0.0 { ceiling - eye } else { eye }) / slope.abs()
    }

    /// How many groups cover the picture.
    fn groups(&self) -> usize {
        self.width.div_ceil(STRETCH) * GROUPS
    }
}

/// What is kept about the row that is being drawn.
#[derive(Default)]
struct Row {
    /// By group: of what each pixel shows so far.
    depths: Vec<f32x4>,
    /// By stretch, with one to spare: where in the atlas the floor's or ceiling's texels are.
    texels: Vec<[i32x4; GROUPS]>,
    /// The light along it.
    knots: Vec<Brightness>,
    /// The columns that have no floor or ceiling.
    gaps: Vec<Range<usize>>,
    /// What shows where there is nothing.
    void: Pixel,
}

impl Row {
    fn new(groups: usize) -> Self {
        let (depths, texels) =
            (vec![f32x4::ZERO; groups], vec![[i32x4::ZERO; _]; groups / GROUPS + 1]);
        Self { depths, texels, ..Self::default() }
    }
}
