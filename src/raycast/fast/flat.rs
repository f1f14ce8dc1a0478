//! The floor and the ceiling. A row of pixels is a straight line across one of them, drawn in
//! spans that each keep to one cell, with light looked up only at their ends.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::cast;
use glam::{Vec2, Vec3A};
use wide::{f32x4, i16x8, u8x16, u16x8};

use super::strip::{LANES, Strip};
use super::{Frame, Row};
use crate::dungeon::cell_of;
use crate::raycast::light::SAMPLES;
use crate::raycast::shade::{Fog, Pixel, Shader, brightnesses, lit};
use crate::raycast::texture::{Mip, Window};

/// Pixels that are drawn together.
pub const BATCH: usize = 8;

/// Draws the row whose rays rise by `slope`, but for the parts that `walls` will cover.
pub fn draw(frame: &Frame, slope: f32, walls: &Strip, row: &mut Row) {
    let line = Line::new(frame, slope);
    row.depths.fill(f32x4::splat(line.depth));
    if !walls.reaches(slope) {
        return line.draw(0..frame.groups() * LANES, row);
    }
    let mut start = None;
    for (group, is_open) in walls.leaves_open(line.depth).chain([false]).enumerate() {
        match start {
            None if is_open => start = Some(group),
            Some(first) if !is_open => {
                line.draw(first * LANES..group * LANES, row);
                start = None;
            }
            _ => {}
        }
    }
}

struct Line<'a> {
    shader: &'a Shader<'a>,
    slope: f32,
    depth: f32,
    fog: Fog,
    footprint: f32,
    /// Under the row's first pixel.
    start: Vec2,
    /// From one pixel to the next.
    step: Vec2,
    /// The most pixels over which light is taken to change evenly.
    longest_span: usize,
}

impl<'a> Line<'a> {
    fn new(frame: &'a Frame, slope: f32) -> Self {
        let shader = &frame.shader;
        let gap = if slope > 0.0 { shader.world.height - shader.height } else { shader.height };
        let depth = gap / slope.abs();
        let between_samples = (SAMPLES as f32 * depth * shader.pixel).recip() as usize;
        Self {
            shader,
            slope,
            depth,
            fog: shader.fog(depth),
            footprint: shader.footprint(depth, slope),
            start: shader.from + frame.ray(0) * depth,
            step: frame.stride() * depth,
            longest_span: between_samples.clamp(2 * BATCH, 8 * BATCH).next_multiple_of(BATCH),
        }
    }

    fn draw(&self, columns: Range<usize>, row: &mut Row) {
        let (void, (pixels, depths)) = (row.void, row.by_column());
        let point = |column: usize| self.start + self.step * column as f32;
        let light = |column| self.shader.light(point(column)) * self.fog.clear;
        let (far_side, per_cell) = (self.step.signum().max(Vec2::ZERO), self.step.recip());
        let (mut column, mut light_here) = (columns.start, light(columns.start));
        while column < columns.end {
            let (from, cell) = (point(column), cell_of(point(column)));
            let in_cell =
                ((cell.as_vec2() + far_side - from) * per_cell).abs().min_element() as usize;
            let length = in_cell.saturating_add(1).min(self.longest_span).min(columns.end - column);
            let lights = [light_here, light(column + length)];
            let looks = self.shader.world.looks(cell);
            if let Some(look) = if self.slope > 0.0 { looks.ceiling } else { looks.floor } {
                let mip = self.shader.flat(look, self.footprint);
                let span = Span { from, step: self.step, length, lights, haze: self.fog.haze };
                span.draw(self.shader.world.atlas.window(mip), mip, &mut pixels[column..]);
            } else {
                pixels[column..][..length].fill(void);
                depths[column..][..length].fill(f32::INFINITY);
            }
            (column, light_here) = (column + length, lights[1]);
        }
    }
}

/// Pixels of one row that show one tile.
struct Span {
    from: Vec2,
    step: Vec2,
    length: usize,
    /// At its first pixel, and at the one after its last.
    lights: [Vec3A; 2],
    haze: Pixel,
}

impl Span {
    /// Draws whole batches. What runs over is covered by the next span, or by a wall.
    #[inline]
    fn draw(&self, texels: &Window, mip: Mip, pixels: &mut [Pixel]) {
        // Places within the cell, in 65536ths, so that they wrap round by themselves.
        let fraction = |cells: f32| u16x8::splat((cells * 65536.0) as i32 as u16);
        let lanes = u16x8::from_array(from_fn(|lane| lane as u16));
        let mut across = fraction(self.from.x) + fraction(self.step.x) * lanes;
        let mut down = fraction(self.from.y) + fraction(self.step.y) * lanes;
        let stride = self.step * BATCH as f32;
        let (stride_across, stride_down) = (fraction(stride.x), fraction(stride.y));
        let (width, height) = (u16x8::splat(mip.size.x as u16), u16x8::splat(mip.size.y as u16));

        let change = (self.lights[1] - self.lights[0]) / self.length as f32;
        let mut light = brightnesses([self.lights[0], self.lights[0] + change]);
        let change: i16x8 = brightnesses([change * 2.0; 2]);
        let haze: u8x16 = cast([self.haze; 4]);

        for batch in &mut pixels.as_chunks_mut::<BATCH>().0[..self.length.div_ceil(BATCH)] {
            let offsets =
                (across.mul_keep_high(width) * height + down.mul_keep_high(height)).to_array();
            let mut four = |first: usize| {
                let lights = [light, light + change];
                light = lights[1] + change;
                lit(from_fn(|lane| texels[offsets[first + lane] as usize]), lights)
                    .saturating_add(haze)
            };
            *batch = cast([four(0), four(4)]);
            (across, down) = (across + stride_across, down + stride_down);
        }
    }
}
