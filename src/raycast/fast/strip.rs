//! Upright things: their slivers side by side, laid out to be drawn a row at a time.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u8x16, u32x4};

use super::{Frame, Row};
use crate::raycast::card::{Card, Sliver};
use crate::raycast::shade::lit;
use crate::raycast::texture::Texel;

/// Columns that are drawn together.
pub const LANES: usize = 4;
/// Nothing is drawn nearer than this.
const NEAR: f32 = 0.02;
/// Texels by which a sliver overhangs at each end, so that rounding opens no crack along a wall.
const OVERHANG: f32 = 0.01;

/// For a column in which there is nothing to draw.
const NOTHING: Sliver =
    Sliver { depth: f32::INFINITY, texels: &[0], level: 0.0, rise: 1.0, brightness: 0, haze: 0 };

pub struct Strip<'a> {
    /// Which of the picture's groups its own begin at.
    first: usize,
    groups: Vec<Group<'a>>,
    /// Of the rays that can meet it.
    slopes: Range<f32>,
    /// Nothing is drawn behind a wall, so its clear texels show the sky.
    is_wall: bool,
}

/// [`LANES`] slivers, field by field.
struct Group<'a> {
    depth: f32x4,
    level: f32x4,
    rise: f32x4,
    length: f32x4,
    brightness: [i16x8; 2],
    haze: u8x16,
    texels: [&'a [Texel]; LANES],
}

impl<'a> Strip<'a> {
    pub fn walls(frame: &Frame<'a>) -> Self {
        let (shader, world) = (&frame.shader, frame.shader.world);
        let wall = |column| {
            let ray = frame.ray(column);
            Some(shader.sliver(&world.face(world.cast(shader.from, ray))?, ray))
        };
        Self { is_wall: true, ..Self::new(0..frame.groups(), wall) }
    }

    pub fn sky(frame: &Frame<'a>) -> Option<Self> {
        let sky = |column| frame.shader.sky(frame.ray(column));
        frame.shader.world.sky.is_some().then(|| Self::new(0..frame.groups(), sky))
    }

    /// `None` if none of it can be seen.
    pub fn card(frame: &Frame<'a>, card: &Card, walls: &Self) -> Option<Self> {
        let shader = &frame.shader;
        let shows = |column: usize| {
            let (depth, across) = card.meet(shader.from, frame.ray(column));
            let wall = walls.groups[column / LANES].depth.as_array()[column % LANES];
            // The side of a drop may lie just under a wall, and a tall picture rises over walls.
            let is_hidden = depth > wall + NEAR && card.top <= shader.world.height;
            depth > NEAR && (0.0..1.0).contains(&across) && !is_hidden
        };
        let mut columns = columns(frame, card)?.filter(|&column| shows(column));
        let first = columns.next()?;
        let groups = first / LANES..columns.next_back().unwrap_or(first) / LANES + 1;
        Some(Self::new(groups, |column| {
            shows(column).then(|| shader.sliver(card, frame.ray(column)))
        }))
    }

    fn new(groups: Range<usize>, sliver: impl Fn(usize) -> Option<Sliver<'a>>) -> Self {
        let first = groups.start;
        let groups: Vec<_> = groups
            .map(|group| {
                Group::new(from_fn(|lane| sliver(group * LANES + lane).unwrap_or(NOTHING)))
            })
            .collect();
        let (mut lowest, mut highest) = (f32x4::ZERO + f32::MAX, f32x4::ZERO + f32::MIN);
        for Group { depth, level, rise, length, .. } in &groups {
            let shows = depth.is_finite();
            lowest = shows.select(lowest.min((*level - *length - OVERHANG) / *rise), lowest);
            highest = shows.select(highest.max((*level + OVERHANG) / *rise), highest);
        }
        Self { first, groups, slopes: lowest.reduce_min()..highest.reduce_max(), is_wall: false }
    }

    /// Whether, for each group, there is a column in which `depth` is in front of the strip.
    pub fn leaves_open(&self, depth: f32) -> impl Iterator<Item = bool> {
        self.groups.iter().map(move |group| group.depth.simd_ge(depth).any())
    }

    pub fn reaches(&self, slope: f32) -> bool {
        self.slopes.contains(&slope)
    }

    pub fn draw(&self, slope: f32, row: &mut Row) {
        if !self.reaches(slope) {
            return;
        }
        let targets = row.pixels[self.first..].iter_mut().zip(&mut row.depths[self.first..]);
        for (group, (pixels, depths)) in self.groups.iter().zip(targets) {
            let down = group.level - group.rise * slope;
            let is_within = down.simd_gt(-OVERHANG) & down.simd_lt(group.length + OVERHANG);
            let is_met = group.depth.simd_lt(*depths) & is_within;
            if is_met.none() {
                continue;
            }
            let lit = group.lit(down);
            let colours: u32x4 = cast(lit.saturating_add(group.haze));
            // Alpha is a pixel's last byte, and so its sign.
            let shows = is_met & cast::<_, f32x4>(cast::<_, i32x4>(lit).is_negative());
            if shows.all() {
                (*pixels, *depths) = (colours, group.depth);
                continue;
            }
            if self.is_wall {
                *pixels = cast::<_, u32x4>(is_met).bitselect(u32x4::splat(row.void), *pixels);
                *depths = is_met.bitselect(f32x4::INFINITY, *depths);
            }
            *pixels = cast::<_, u32x4>(shows).bitselect(colours, *pixels);
            *depths = shows.bitselect(group.depth, *depths);
        }
    }
}

impl<'a> Group<'a> {
    #[inline]
    fn new(slivers: [Sliver<'a>; LANES]) -> Self {
        Self {
            depth: slivers.map(|sliver| sliver.depth).into(),
            level: slivers.map(|sliver| sliver.level).into(),
            rise: slivers.map(|sliver| sliver.rise).into(),
            length: slivers.map(|sliver| sliver.texels.len() as f32).into(),
            brightness: cast(slivers.map(|sliver| sliver.brightness)),
            haze: cast(slivers.map(|sliver| sliver.haze)),
            texels: slivers.map(|sliver| sliver.texels),
        }
    }

    /// The texels that are `down` each sliver, in its light.
    #[inline]
    fn lit(&self, down: f32x4) -> u8x16 {
        let rows =
            down.fast_max(f32x4::ZERO).fast_min(self.length - 1.0).fast_trunc_int().to_array();
        lit(from_fn(|lane| self.texels[lane][rows[lane] as usize]), self.brightness)
    }
}

/// The columns of the picture that `card` may cover.
fn columns(frame: &Frame, card: &Card) -> Option<Range<usize>> {
    // As seen from the eye: x is depth, and y is to the right.
    let to_eye = frame.forward.with_y(-frame.forward.y);
    let [start, end] = card.ends.map(|end| to_eye.rotate(end - frame.shader.from));
    if start.x.max(end.x) < NEAR || start.x.min(end.x) > frame.shader.world.fog_distance {
        return None;
    }
    let at_near = start.lerp(end, (NEAR - start.x) / (end.x - start.x));
    let [start, end] = [start, end].map(|end| {
        let end = if end.x < NEAR { at_near } else { end };
        frame.width as f32 / 2.0 + end.y / end.x / frame.shader.pixel
    });
    Some(start.min(end) as usize..((start.max(end) + 1.0) as usize).min(frame.width))
}
