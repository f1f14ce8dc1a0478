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

use glam::{IVec2, Vec2, Vec3Swizzles};
use rayon::prelude::*;
use wide::{f32x4, i32x4};

use super::brightness::Brightness;
use super::lanes::{LANES, Points, each};
use super::shade::{Pixel, Shader};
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
    let [top, bottom] = [0, picture.height() as usize].map(|y| frame.sight(y).depth);
    let glow = Glow::new(&frame, top.min(bottom), walls.furthest());
    let layers = Layers { frame: &frame, glow, walls, others };

    let band_rows = BAND_PIXELS.div_ceil(frame.width);
    let bands = picture.par_chunks_mut(4 * frame.width * band_rows);
    bands.enumerate().for_each(|(number, band)| {
        let (mut row, mut spare) = (Row::new(&frame), vec![[0; _]; frame.groups()]);
        let first = number * band_rows;
        let rows = first..first + band.len() / (4 * frame.width);
        // Short passes let the processor work on several rows' divisions together.
        let sights: Vec<_> = rows.map(|y| frame.sight(y)).collect();
        let lines: Vec<_> = sights.iter().map(|sight| layers.line(sight)).collect();
        for (y, (sight, line)) in sights.iter().zip(&lines).enumerate() {
            let start = y * 4 * frame.width;
            // What runs over is covered by the next row, if there is one.
            if let Some(pixels) = band[start..].as_chunks_mut().0.get_mut(..frame.groups()) {
                layers.draw_row(sight, line.as_ref(), &mut row, pixels);
            } else {
                layers.draw_row(sight, line.as_ref(), &mut row, &mut spare);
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
    #[inline]
    fn line(&self, sight: &Sight) -> Option<Line<'_>> {
        Some(Line::new(self.frame, &self.glow, sight, self.walls.open_part(sight.depth)?))
    }

    fn draw_row(&self, sight: &Sight, line: Option<&Line>, row: &mut Row, pixels: &mut [Group]) {
        let (Self { frame, walls, others, .. }, &Sight { slope, depth, .. }) = (self, sight);
        let atlas = &frame.shader.world.atlas.texels;
        let first_other = others.iter().position(|strip| strip.reaches(slope));
        row.void = frame.shader.void(slope);
        if first_other.is_some() {
            row.depths.fill(f32x4::splat(depth));
        }
        if let Some(line) = line {
            line.draw(row, pixels);
        }
        if walls.strip.reaches(slope) {
            walls.draw(atlas, slope, depth, row, pixels);
        }
        for strip in &others[first_other.unwrap_or(others.len())..] {
            if strip.reaches(slope) {
                strip.draw(atlas, slope, row, pixels);
            }
        }
    }
}

/// How the pixels of the picture become rays.
struct Frame<'a> {
    shader: Shader<'a>,
    width: usize,
    /// The unit vector across the plan that the eye faces. A depth is measured along it.
    forward: Vec2,
    /// From one column's ray to the next.
    stride: Vec2,
    /// Columns from the left of the picture.
    middle: f32,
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
        let (width, stride) = (picture.width().max(1), forward.perp() * shader.pixel);
        Self { shader, width: width as usize, forward, stride, middle: width as f32 / 2.0, horizon }
    }

    #[inline]
    fn rays(&self, columns: f32x4) -> Points {
        Points::splat(self.forward) + Points::splat(self.stride) * (columns + (0.5 - self.middle))
    }

    #[inline]
    fn ray(&self, column: usize) -> Vec2 {
        self.rays(f32x4::splat(column as i32 as f32)).lane(0)
    }

    /// The rays of a group's columns.
    #[inline]
    fn group(&self, group: usize) -> Points {
        self.rays(each(|lane| lane as f32) + (group * LANES) as i32 as f32)
    }

    /// `point` as the eye sees it: x is its depth, and y is how far to the right it is.
    #[inline]
    fn seen(&self, point: Vec2) -> Vec2 {
        self.forward.with_y(-self.forward.y).rotate(point - self.shader.from)
    }

    /// How far across the picture a point that is [seen](Self::seen) in front of the eye is.
    #[inline]
    fn column(&self, seen: Vec2) -> f32 {
        self.middle + seen.y / seen.x / self.shader.pixel
    }

    #[inline]
    fn sight(&self, y: usize) -> Sight {
        let slope = (self.horizon - y as i32 as f32 - 0.5) * self.shader.pixel;
        let (eye, ceiling) = (self.shader.height, self.shader.world.height);
        let depth = (if slope > 0.0 { ceiling - eye } else { eye }) / slope.abs();
        Sight { slope, depth, detail: self.shader.flat_detail(depth, slope) }
    }

    /// How many groups cover the picture.
    #[inline]
    fn groups(&self) -> usize {
        self.width.div_ceil(STRETCH) * GROUPS
    }

    /// There is a knot of light at each end of each stretch.
    fn fours_of_knots(&self) -> usize {
        (self.groups() / GROUPS + 1).div_ceil(LANES)
    }
}

/// The rays of one row.
struct Sight {
    /// How steeply they rise.
    slope: f32,
    /// Where they meet the floor or the ceiling, and how finely they see it.
    depth: f32,
    detail: IVec2,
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
    fn new(frame: &Frame) -> Self {
        let (groups, knots) = (frame.groups(), vec![Brightness::default(); frame.fours_of_knots()]);
        let (depths, texels) =
            (vec![f32x4::ZERO; groups], vec![[i32x4::ZERO; _]; groups / GROUPS + 1]);
        Self { depths, texels, knots, ..Self::default() }
    }
}
