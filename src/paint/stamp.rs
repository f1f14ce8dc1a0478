//! Paints a cutout: each pixel takes the art pixel under its middle.

use std::ops::Range;

use glam::{DMat2, DVec2, I64Vec2, UVec2, dvec2};

use super::blend::{Cover, Pixel};
use super::{Area, Band, Stamp};
use crate::picture::Sheet;

/// A pixel's middle that falls just between two pixels of art takes the first, as in Tiled.
const TIE_BREAK: f64 = 1.0 / 65_536.0;
/// How many pixels of art are judged clear, opaque or neither at a time.
const RUN: usize = 16;
/// A pixel of art is spread this many pixels at a stroke. The next covers what runs over.
const STROKE: usize = 4;
/// One pixel of art in fixed point, and the most pixels that leave room to add to.
const ONE: i64 = 1 << 32;
const FAR: DVec2 = DVec2::splat(1e9);

/// Memory that one stamp leaves for the next.
#[derive(Default)]
pub struct Scratch {
    columns: Steps,
    rows: Steps,
    art: Vec<Pixel>,
    spread: Vec<Pixel>,
}

impl Stamp {
    pub(super) fn paint(&self, sheet: &Sheet, band: &mut Band, area: Area, scratch: &mut Scratch) {
        let inverse = self.manner.placement.matrix2.inverse();
        if !inverse.is_finite() {
            return;
        }
        let (origin, size) = (self.manner.placement.translation, self.size);
        let strides = sheet.strides();
        let across = Axis::new(origin.x, inverse.x_axis, size, strides, self.manner.repeat.x);
        let down = Axis::new(origin.y, inverse.y_axis, size, strides, self.manner.repeat.y);
        if let (Some(across), Some(down)) = (across, down) {
            across.divide(area.columns(), &mut scratch.columns);
            down.divide(area.rows(), &mut scratch.rows);
            self.paint_upright(sheet, band, scratch);
        } else {
            self.paint_turned(sheet, inverse, band, area, &mut scratch.art);
        }
    }

    /// Flips, quarter turns and any scale leave columns and rows apart. So each row of art is
    /// read and spread out once, and then laid on all the rows of the picture that it covers.
    fn paint_upright(
        &self,
        sheet: &Sheet,
        band: &mut Band,
        Scratch { columns, rows, art, spread }: &mut Scratch,
    ) {
        let corner = self.corner.dot(sheet.strides());
        art.resize(columns.addresses.len(), [0; 4]);
        for (row, &[top, bottom]) in rows.addresses.iter().zip(rows.edges.array_windows()) {
            sheet.gather(columns.addresses.iter().map(|column| corner + row + column), art);
            for (run, first) in art.chunks_mut(RUN).zip((0..).step_by(RUN)) {
                let cover = Cover::prepare(run, self.manner.tint);
                if cover != Cover::Clear {
                    let edges = &columns.edges[first..=first + run.len()];
                    let span = edges[0]..edges[run.len()];
                    let run = if span.len() == run.len() { run } else { widen(run, edges, spread) };
                    (top..bottom).for_each(|y| cover.lay(run, band.span(y, span.clone())));
                }
            }
        }
    }

    /// Walks through the art along each row of the picture, in fixed point. A slight turn, as of a
    /// dungeon's view, stays on one row of art for many pixels, and that makes it quick.
    fn paint_turned(
        &self,
        sheet: &Sheet,
        inverse: DMat2,
        band: &mut Band,
        area: Area,
        row: &mut Vec<Pixel>,
    ) {
        let fixed = |point: DVec2| (point.clamp(-FAR, FAR) * ONE as f64).as_i64vec2();
        let (step, strides) = (fixed(inverse.x_axis), sheet.strides());
        for y in area.rows() {
            let middle = dvec2(area.min.x.into(), y.into()) + 0.5;
            let first = fixed(inverse * (middle - self.manner.placement.translation) - TIE_BREAK);
            let under = |x: i32| {
                first.saturating_add(step.saturating_mul(I64Vec2::splat((x - area.min.x).into())))
            };
            let is_inside = |&x: &i32| {
                under(x).min_element() >= 0 && (under(x) / ONE).cmplt(self.size.into()).all()
            };
            let (Some(left), Some(right)) =
                (area.columns().find(is_inside), area.columns().rfind(is_inside))
            else {
                continue;
            };
            row.resize((left..=right).count(), [0; 4]);
            let (mut rest, mut at) = (&mut row[..], under(left));
            while !rest.is_empty() {
                let to_edge = if step.y > 0 { ONE - 1 - at.y % ONE } else { at.y % ONE };
                let count = to_edge
                    .checked_div(step.y.abs())
                    .map_or(rest.len(), |it| rest.len().min(it as usize + 1));
                let start = self.corner.dot(strides) + (at.y / ONE) as u32 * strides.y;
                let columns =
                    (0..count as i64).map(|x| ((at.x + step.x * x) >> ONE.ilog2()) as u32);
                let run;
                (run, rest) = rest.split_at_mut(count);
                sheet.gather(columns.map(|column| start + column * strides.x), run);
                at += step * count as i64;
            }
            Cover::prepare(row, self.manner.tint).lay(row, band.span(y, left..right + 1));
        }
    }
}

/// Each pixel of `run`, repeated from its edge to the next.
fn widen<'a>(run: &[Pixel], edges: &[i32], room: &'a mut Vec<Pixel>) -> &'a mut [Pixel] {
    let width = (edges[run.len()] - edges[0]) as usize;
    room.resize(room.len().max(width + STROKE), [0; 4]);
    for (&pixel, &[left, right]) in run.iter().zip(edges.array_windows()) {
        let mut at = left;
        while at < right {
            room[(at - edges[0]) as usize..][..STROKE].copy_from_slice(&[pixel; STROKE]);
            at += STROKE as i32;
        }
    }
    &mut room[..width]
}

/// Columns or rows of the picture, in groups that each show one column or row of art.
#[derive(Default)]
struct Steps {
    /// Where each group starts, and then where the last one ends.
    edges: Vec<i32>,
    /// Of each group's art, from the cutout's corner.
    addresses: Vec<u32>,
}

/// An axis of the picture that runs along an axis of the art.
struct Axis {
    origin: f64,
    /// Art pixels for each of the picture's.
    step: f64,
    length: i64,
    stride: u32,
    repeats: bool,
}

impl Axis {
    fn new(origin: f64, step: DVec2, size: UVec2, strides: UVec2, repeats: bool) -> Option<Self> {
        let along = (0..2).find(|along| step[1 - along] == 0.0)?;
        let (step, length, stride) = (step[along], size[along].into(), strides[along]);
        Some(Self { origin, step, length, stride, repeats })
    }

    fn divide(&self, pixels: Range<i32>, Steps { edges, addresses }: &mut Steps) {
        edges.clear();
        addresses.clear();
        let mut last = None;
        for pixel in pixels.clone() {
            let at = (f64::from(pixel) + 0.5 - self.origin) * self.step - TIE_BREAK;
            let at = (at as i64).saturating_sub((at < 0.0).into());
            if last.replace(at) != Some(at) {
                let at = if self.repeats { at.rem_euclid(self.length) } else { at };
                edges.push(pixel);
                addresses.push(at.clamp(0, self.length - 1) as u32 * self.stride);
            }
        }
        edges.push(pixels.end);
    }
}
