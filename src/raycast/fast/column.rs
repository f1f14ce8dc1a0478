//! Draws what is upright, four columns at a time, over a floor and ceiling that are already there.
//!
//! A pixel that shows nothing so far, in a gap or through a hole in a wall, is a clear one.

use std::ops::Range;

use bytemuck::{cast, pod_read_unaligned};
use wide::{f32x4, u32x4};

use super::strips::{Stack, Strip};
use super::{Frame, Group};
use crate::raycast::shade::is_solid;
use crate::raycast::slivers::Slivers;

/// A group's pixels within one band.
pub struct Column<'a> {
    pub frame: &'a Frame<'a>,
    /// From its first pixel on.
    pub bytes: &'a mut [u8],
    /// Bytes from each row to the next.
    pub stride: usize,
    pub rows: Range<usize>,
}

impl Column<'_> {
    /// `depths` is room to work in.
    #[inline]
    pub fn draw(mut self, stack: Stack, has_gaps: bool, depths: &mut Vec<f32x4>) {
        let is_open = self.draw_wall(stack.wall) | has_gaps;
        if !stack.cards.is_empty() {
            self.draw_cards(&stack, is_open, depths);
        }
        if is_open {
            self.draw_sky(stack.sky.unwrap_or(&Slivers::default()));
        }
    }

    /// Whether it left any pixel clear.
    #[inline]
    fn draw_wall(&mut self, wall: &Strip) -> bool {
        let mut all = u32x4::MAX;
        self.paint(&wall.slivers, self.within(&wall.rows), |_, old, new, spans| {
            let pixels = spans.bitselect(new, old);
            all &= pixels;
            pixels
        });
        !is_solid(all).all()
    }

    #[inline(never)]
    fn draw_cards(&mut self, stack: &Stack, is_open: bool, depths: &mut Vec<f32x4>) {
        let all = stack.cards.iter().map(|(_, card)| card.rows.clone());
        let all = all.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
        let (all, wall) = (self.within(&all), stack.wall.slivers.depth);
        let Some(flats) = self.frame.flats.get(all.clone()) else { return };
        depths.clear();
        depths.extend(flats.iter().map(|flat| wall.fast_min(f32x4::splat(flat.depth))));
        if is_open {
            for (y, depth) in all.clone().zip(&mut *depths) {
                let is_solid: f32x4 = cast(is_solid(self.pixels(y)));
                *depth = is_solid.bitselect(*depth, f32x4::INFINITY);
            }
        }
        for (_, Strip { slivers, rows }) in stack.cards {
            let (rows, depth) = (self.within(rows), slivers.depth);
            if rows.is_empty() {
                continue;
            }
            let depths = &mut depths[rows.start - all.start..][..rows.len()];
            self.paint(slivers, rows, |row, old, new, spans| {
                let is_met = spans & is_solid(new) & cast::<_, u32x4>(depth.simd_lt(depths[row]));
                depths[row] = cast::<_, f32x4>(is_met).bitselect(depth, depths[row]);
                is_met.bitselect(new, old)
            });
        }
    }

    #[inline(never)]
    fn draw_sky(&mut self, sky: &Slivers) {
        let (frame, Range { start: mut y, end }) = (self.frame, self.rows.clone());
        while let Some(first) = (y..end).find(|&y| !is_solid(self.pixels(y)).all()) {
            y = (first..end).find(|&y| is_solid(self.pixels(y)).all()).unwrap_or(end);
            self.paint(sky, first..y, |row, old, new, spans| {
                let void = frame.shader.void(f32x4::splat(frame.slope(first + row)));
                is_solid(old).bitselect(old, (spans & is_solid(new)).bitselect(new, void))
            });
        }
    }

    /// Goes down `rows`. `mix` makes each one's pixels from how far down it is, those that are
    /// there, those of the slivers, and the lanes in which it is neither over nor under them.
    #[inline(always)]
    fn paint(
        &mut self,
        slivers: &Slivers,
        rows: Range<usize>,
        mut mix: impl FnMut(usize, u32x4, u32x4, u32x4) -> u32x4,
    ) {
        if rows.is_empty() {
            return;
        }
        let (shader, slope) = (&self.frame.shader, f32x4::splat(self.frame.slope(rows.start)));
        let mut descent = slivers.descent(&shader.world.atlas, slope, shader.pixel);
        let mut at = (rows.start - self.rows.start) * self.stride;
        let last = self.bytes.len().checked_sub(size_of::<Group>()).expect("it has a row");
        for row in 0..rows.len() {
            assert!(at <= last, "one check spares the two below");
            let pixels: &mut Group = self.bytes[at..].first_chunk_mut().expect("it is whole");
            *pixels = cast(mix(row, cast(*pixels), descent.pixels(), descent.spans()));
            descent.step();
            at += self.stride;
        }
    }

    #[inline]
    fn pixels(&self, y: usize) -> u32x4 {
        let at = (y - self.rows.start) * self.stride;
        pod_read_unaligned(&self.bytes[at..at + size_of::<Group>()])
    }

    #[inline]
    fn within(&self, rows: &Range<usize>) -> Range<usize> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }
}
