//! Paints a cutout: each pixel takes the art pixel under its middle.

use glam::{DMat2, DVec2, UVec2, dvec2};

use super::blend::{Cover, Pixel};
use super::{Area, Band, Stamp};

/// A pixel's middle that falls just between two pixels of art takes the first, as in Tiled.
const TIE_BREAK: f64 = 1.0 / 65_536.0;

/// How many pixels are judged clear, opaque or neither at a time.
const RUN: usize = 64;

/// Memory that one stamp leaves for the next.
#[derive(Default)]
pub struct Scratch {
    columns: Vec<u32>,
    row: Vec<u32>,
}

impl Stamp {
    pub(super) fn paint(&self, band: &mut Band, area: Area, scratch: &mut Scratch) {
        let width = self.cutout.picture.width();
        let strides = UVec2::new(1, width);
        let art = &self.cutout.picture.as_chunks().0[self.cutout.corner.dot(strides) as usize..];
        let inverse = self.placement.matrix2.inverse();
        if !inverse.is_finite() {
            return;
        }
        let (origin, size) = (self.placement.translation, self.cutout.size);
        let across = Axis::new(origin.x, inverse.x_axis, size, strides, self.repeat.x);
        let down = Axis::new(origin.y, inverse.y_axis, size, strides, self.repeat.y);
        if let (Some(across), Some(down)) = (across, down) {
            return self.paint_upright(art, [across, down], band, area, scratch);
        }
        self.paint_turned(art, inverse, band, area, &mut scratch.row);
    }

    /// Walks through the art along each row of the picture, in fixed point.
    fn paint_turned(
        &self,
        art: &[Pixel],
        inverse: DMat2,
        band: &mut Band,
        area: Area,
        row: &mut Vec<u32>,
    ) {
        let fixed = |point: DVec2| (point * f64::from(u32::BITS).exp2()).as_i64vec2();
        let (step, size) = (fixed(inverse.x_axis), self.cutout.size);
        let stride = self.cutout.picture.width() as usize;
        row.resize(area.columns().len(), 0);
        for y in area.rows() {
            let middle = dvec2(area.min.x.into(), y.into()) + 0.5;
            let mut at = fixed(inverse * (middle - self.placement.translation) - TIE_BREAK);
            for pixel in row.iter_mut() {
                let (x, y) = ((at.x >> u32::BITS) as u32, (at.y >> u32::BITS) as u32);
                *pixel = match x < size.x && y < size.y {
                    true => u32::from_le_bytes(art[y as usize * stride + x as usize]),
                    false => 0,
                };
                at = at.wrapping_add(step);
            }
            Cover::prepare(row, self.tint).lay(row, band.span(y, area.columns()));
        }
    }

    /// Flips, quarter turns and any scale leave columns and rows apart. So each row of art is
    /// spread out once, and then laid on all the rows of the picture that it covers.
    fn paint_upright(
        &self,
        art: &[Pixel],
        [across, down]: [Axis; 2],
        band: &mut Band,
        area: Area,
        Scratch { columns, row }: &mut Scratch,
    ) {
        columns.clear();
        columns.extend(area.columns().map(|x| across.offset(x)));
        row.resize(columns.len(), 0);
        let mut top = area.min.y;
        while top < area.max.y {
            let offset = down.offset(top);
            let bottom = (top + 1..area.max.y).find(|&y| down.offset(y) != offset);
            let bottom = bottom.unwrap_or(area.max.y);
            let art = &art[offset as usize..];
            for (pixel, &column) in row.iter_mut().zip(&*columns) {
                *pixel = u32::from_le_bytes(art[column as usize]);
            }
            for (run, left) in row.chunks_mut(RUN).zip(area.columns().step_by(RUN)) {
                let cover = Cover::prepare(run, self.tint);
                if cover != Cover::Clear {
                    let span = left..left + run.len() as i32;
                    (top..bottom).for_each(|y| cover.lay(run, band.span(y, span.clone())));
                }
            }
            top = bottom;
        }
    }
}

/// An axis of the picture that runs along an axis of the art.
struct Axis {
    origin: f64,
    /// Art pixels for each of the picture's.
    step: f64,
    length: u32,
    stride: u32,
    repeats: bool,
}

impl Axis {
    fn new(origin: f64, step: DVec2, size: UVec2, strides: UVec2, repeats: bool) -> Option<Self> {
        let along = (0..2).find(|along| step[1 - along] == 0.0)?;
        Some(Self {
            origin,
            step: step[along],
            length: size[along],
            stride: strides[along],
            repeats,
        })
    }

    /// How far into the art's memory this column or row of the picture reaches.
    fn offset(&self, pixel: i32) -> u32 {
        let at = (f64::from(pixel) + 0.5 - self.origin) * self.step - TIE_BREAK;
        let at = if self.repeats {
            (at as i64 - i64::from(at < 0.0)).rem_euclid(self.length.into()) as u32
        } else {
            (at as u32).min(self.length - 1)
        };
        at * self.stride
    }
}
