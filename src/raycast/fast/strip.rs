//! Upright things: their slivers side by side, drawn a row at a time.

use std::ops::Range;

use bytemuck::cast;
use wide::{f32x4, u32x4};

use super::walls::Walls;
use super::{Frame, Group, Row};
use crate::raycast::card::{Card, Meeting};
use crate::raycast::lanes::LANES;
use crate::raycast::slivers::Slivers;
use crate::raycast::texture::Texel;

/// Nothing is drawn nearer than this.
const NEAR: f32 = 0.02;

pub struct Strip {
    /// Which of the picture's groups its own begin at.
    first: usize,
    /// A column in which there is nothing to draw has no end to its depth.
    pub groups: Vec<Slivers>,
    /// Of the rays that can meet it.
    slopes: Range<f32>,
}

impl Strip {
    pub fn new(first: usize, groups: Vec<Slivers>) -> Self {
        let (mut lowest, mut highest) = (f32x4::splat(f32::MAX), f32x4::splat(f32::MIN));
        for group in &groups {
            let (shows, [under, over]) = (group.depth.is_finite(), group.slopes());
            lowest = shows.select(lowest.fast_min(under), lowest);
            highest = shows.select(highest.fast_max(over), highest);
        }
        Self { first, groups, slopes: lowest.reduce_min()..highest.reduce_max() }
    }

    pub fn sky(frame: &Frame) -> Option<Self> {
        let groups =
            (0..frame.groups()).map(|group| Slivers::of_sky(&frame.shader, frame.group(group)));
        Some(Self::new(0, groups.collect::<Option<_>>()?))
    }

    /// `None` if none of it can be seen.
    pub fn card(frame: &Frame, card: &Card, walls: &Walls) -> Option<Self> {
        let shader = &frame.shader;
        // The side of a drop may lie just under a wall, and a tall picture rises over walls.
        let leeway = if card.top > shader.world.height { f32::INFINITY } else { NEAR };
        let meet = |group: usize| {
            let meeting = Meeting::new([card; LANES], shader.from, frame.group(group));
            (
                meeting.hits(NEAR)
                    & meeting.depth.simd_lt(walls.strip.groups[group].depth + leeway),
                meeting,
            )
        };
        let columns = columns(frame, card)?;
        let mut shown = (columns.start / LANES..columns.end.div_ceil(LANES))
            .filter(|&group| meet(group).0.any());
        let first = shown.next()?;
        let groups =
            (first..=shown.next_back().unwrap_or(first)).map(meet).map(|(shows, meeting)| {
                let mut slivers = Slivers::of_cards(shader, &meeting);
                slivers.depth = shows.select(slivers.depth, f32x4::INFINITY);
                slivers
            });
        Some(Self::new(first, groups.collect()))
    }

    #[inline]
    pub fn reaches(&self, slope: f32) -> bool {
        self.slopes.contains(&slope)
    }

    /// Draws its part of the row whose rays rise by `slope`, wherever nothing is in front.
    pub fn draw(&self, atlas: &[Texel], slope: f32, row: &mut Row, pixels: &mut [Group]) {
        let targets = pixels[self.first..].iter_mut().zip(&mut row.depths[self.first..]);
        for (group, (pixels, depths)) in self.groups.iter().zip(targets) {
            let is_met = group.depth.simd_lt(*depths) & group.spans(slope);
            if is_met.any() {
                let (colours, is_solid) = group.pixels(atlas, slope);
                *pixels =
                    cast(cast::<_, u32x4>(is_met & is_solid).bitselect(colours, cast(*pixels)));
                *depths = (is_met & is_solid).bitselect(group.depth, *depths);
            }
        }
    }
}

/// The columns of the picture that `card` may cover.
fn columns(frame: &Frame, card: &Card) -> Option<Range<usize>> {
    let [start, end] = card.ends.map(|end| frame.seen(end));
    if start.x.max(end.x) < NEAR || start.x.min(end.x) > frame.shader.world.fog_distance {
        return None;
    }
    let at_near = start.lerp(end, (NEAR - start.x) / (end.x - start.x));
    let [start, end] =
        [start, end].map(|end| frame.column(if end.x < NEAR { at_near } else { end }));
    Some(start.min(end) as usize..((start.max(end) + 1.0) as usize).min(frame.width))
}
