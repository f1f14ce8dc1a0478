//! All that is upright in a frame, cut into strips that are four columns wide.

use std::array::from_fn;
use std::ops::Range;

use wide::f32x4;

use super::faces::faces;
use super::{Frame, GROUPS};
use crate::raycast::card::{Card, Meeting};
use crate::raycast::lanes::LANES;
use crate::raycast::slivers::Slivers;

/// No card is drawn nearer than this.
const NEAR: f32 = 0.02;
/// How far behind a wall's face a card still counts as in front of it.
const LEEWAY: f32 = 0.02;

pub struct Strip {
    pub slivers: Slivers,
    /// From the highest of its slivers to the lowest.
    pub rows: Range<usize>,
}

/// All that one group of columns meets.
pub struct Stack<'a> {
    pub wall: &'a Strip,
    /// In any order.
    pub cards: &'a [(usize, Strip)],
    pub sky: Option<&'a Slivers>,
}

pub struct Strips {
    /// By group.
    walls: Vec<Strip>,
    sky: Vec<Slivers>,
    /// With their groups, from left to right.
    cards: Vec<(usize, Strip)>,
    /// By stretch: the depth of its furthest wall.
    furthest: Vec<f32>,
}

impl Strip {
    /// Only in the lanes in which it `shows`.
    #[inline]
    fn new(frame: &Frame, slivers: Slivers, shows: f32x4) -> Self {
        let [top, bottom] = slivers.ends();
        let shows = shows & top.simd_lt(bottom);
        let (slivers, height) = (slivers.only(shows), f32x4::splat(frame.height as i32 as f32));
        let row_after =
            |end| (frame.rows(slivers.slopes(end)) + 1.0).fast_max(f32x4::ZERO).fast_min(height);
        let (tops, bottoms) = (shows.select(row_after(top), height), shows & row_after(bottom));
        let rows = [tops.fast_reduce_min(), bottoms.fast_reduce_max()].map(|y| y as i32 as usize);
        Self { slivers, rows: rows[0]..rows[1] }
    }
}

impl Strips {
    pub fn new(frame: &Frame, cards: &[Card]) -> Self {
        let walls = walls(frame);
        let furthest = walls.chunks(GROUPS).map(|stretch| {
            let depths = stretch.iter().map(|wall| wall.slivers.depth);
            // With some to spare, so that rounding leaves no pixel undrawn at the foot of a wall.
            depths.fold(f32x4::ZERO, f32x4::fast_max).fast_reduce_max() * 1.001
        });
        let sky = (0..frame.groups())
            .map_while(|group| Slivers::of_sky(&frame.shader, frame.group(group)));
        Self {
            furthest: furthest.collect(),
            sky: sky.collect(),
            cards: cut(frame, cards, &walls),
            walls,
        }
    }

    pub fn furthest_wall(&self) -> f32 {
        self.furthest.iter().copied().fold(0.0, f32::max)
    }

    /// From the first stretch to the last in which something at `depth` can be seen.
    #[inline]
    pub fn open_part(&self, depth: f32) -> Option<Range<usize>> {
        let is_open = |&wall: &f32| wall >= depth;
        Some(self.furthest.iter().position(is_open)?..self.furthest.iter().rposition(is_open)? + 1)
    }

    /// From left to right.
    #[inline]
    pub fn stacks(&self) -> impl Iterator<Item = Stack<'_>> {
        let mut later = &self.cards[..];
        self.walls.iter().enumerate().map(move |(group, wall)| {
            let cards;
            (cards, later) = later.split_at(later.iter().take_while(|it| it.0 == group).count());
            Stack { wall, cards, sky: self.sky.get(group) }
        })
    }
}

fn walls(frame: &Frame) -> Vec<Strip> {
    let (shader, faces) = (&frame.shader, faces(frame));
    let mut at = 0;
    // Two short passes are quicker than one long one, whose every step waits for the last.
    let meetings: Vec<_> = (0..frame.groups())
        .map(|group| {
            let cards = from_fn(|lane| {
                at += usize::from(faces[at].0 == group * LANES + lane);
                &faces[at].1
            });
            Meeting::new(cards, shader.from, frame.group(group))
        })
        .collect();
    let strips = meetings
        .iter()
        .map(|meeting| Strip::new(frame, Slivers::of_cards(shader, meeting), !f32x4::ZERO));
    strips.collect()
}

/// The parts of `cards` that no wall hides.
fn cut(frame: &Frame, cards: &[Card], walls: &[Strip]) -> Vec<(usize, Strip)> {
    let shader = &frame.shader;
    let mut shown = Vec::with_capacity(walls.len());
    for card in cards {
        let Some(columns) = columns(frame, card) else { continue };
        // The side of a drop may lie just under a wall, and a tall picture rises over walls.
        let leeway = if card.top > shader.world.height { f32::INFINITY } else { LEEWAY };
        let groups = walls.iter().enumerate().take(columns.end.div_ceil(LANES));
        for (group, wall) in groups.skip(columns.start / LANES) {
            let meeting = Meeting::new([card; LANES], shader.from, frame.group(group));
            let shows = meeting.hits(NEAR) & meeting.depth.simd_lt(wall.slivers.depth + leeway);
            if shows.any() {
                shown.push((group, meeting, shows));
            }
        }
    }
    let mut order: Vec<_> = shown.iter().collect();
    order.sort_by_key(|(group, ..)| group);
    let strips = order.into_iter().map(|(group, meeting, shows)| {
        let slivers = Slivers::of_cards(shader, meeting).trimmed(&shader.world.atlas);
        (*group, Strip::new(frame, slivers, *shows))
    });
    strips.collect()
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
    Some(start.min(end) as usize..((start.max(end) + 1.5) as usize).min(frame.width))
}
