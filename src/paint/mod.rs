//! Paints a [`DrawList`] into a picture, with no display.
//!
//! On software GL, one screen-sized layer costs as much as six do here. And since the window only
//! shows the result, `render`, screenshots and tests get the very same pixels as a player.

mod blend;
mod list;
mod stamp;
#[cfg(test)]
mod tests;

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2};
use rayon::prelude::*;

use blend::Pixel;
use list::Stamp;
pub use list::{Area, DrawList, Manner, Mark};

use crate::picture::{Cutout, Picture};

/// Few enough rows to stay in the processor's cache while every layer passes over them.
const BAND_ROWS: usize = 45;

/// `list` on a clear background, with the straight alpha that image files hold.
pub fn picture(list: &DrawList) -> Picture {
    let mut picture = Picture::default();
    paint(list, &mut picture);
    blend::straighten(&mut picture);
    picture
}

/// Paints `list` over `picture`, which is first given the list's size. Its alpha is premultiplied.
pub fn paint(list: &DrawList, picture: &mut Picture) {
    let size = list.size();
    if picture.dimensions() != size.into() {
        *picture = Picture::new(size.x, size.y);
    }
    paint_rows(list, 0, picture);
}

/// Paints over `rows`, which are whole rows of `list`'s picture from `first` down.
pub fn paint_rows(list: &DrawList, first: u32, rows: &mut [u8]) {
    let width = list.size().x.max(1) as usize;
    let bands = rows.as_chunks_mut().0.par_chunks_mut(width * BAND_ROWS);
    bands.enumerate().for_each_init(stamp::Scratch::default, |scratch, (number, pixels)| {
        let top = ivec2(0, first as i32 + (number * BAND_ROWS) as i32);
        let rows = Area { min: top, max: top + ivec2(width as i32, (pixels.len() / width) as i32) };
        let mut band = Band { pixels, width, top: top.y };
        let marks = list.marks().iter().map(|(area, mark)| (area.within(rows), mark));
        for (area, mark) in marks.filter(|(area, _)| !area.is_empty()) {
            band.paint(area, mark, &list.sheets, scratch);
        }
    });
}

/// Some whole rows of the picture.
struct Band<'a> {
    pixels: &'a mut [Pixel],
    width: usize,
    top: i32,
}

impl Band<'_> {
    fn span(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        &mut self.pixels[(y - self.top) as usize * self.width + columns.start as usize..]
            [..columns.len()]
    }

    fn paint(&mut self, area: Area, mark: &Mark, sheets: &[Cutout], scratch: &mut stamp::Scratch) {
        match *mark {
            Mark::Stamp(ref stamp) => stamp.paint(&sheets[stamp.sheet].sheet, self, area, scratch),
            Mark::Fill(colour) => {
                area.rows().for_each(|y| blend::fill(self.span(y, area.columns()), colour));
            }
            Mark::Line { from, to, width, colour } => {
                for y in area.rows() {
                    let ends = line_on_row(from, to, width, y)
                        .clamp(IVec2::splat(area.min.x), IVec2::splat(area.max.x));
                    blend::fill(self.span(y, ends.x..ends.y), colour);
                }
            }
        }
    }
}

/// Where a square nib, drawn from `from` to `to`, starts and stops covering row `y`.
fn line_on_row(from: Vec2, to: Vec2, width: f32, y: i32) -> IVec2 {
    let reach = Vec2::new(-width, width) / 2.0;
    let along = match to.y - from.y {
        0.0 => Vec2::Y,
        drop => ((y as f32 + 0.5 + reach - from.y) / drop).clamp(Vec2::ZERO, Vec2::ONE),
    };
    let across = from.x + (to.x - from.x) * along;
    (Vec2::new(across.min_element(), across.max_element()) + reach).round().as_ivec2()
}
