//! The column of an upright picture that a ray meets, at whatever slope.

use std::array::from_fn;
use std::f32::consts::TAU;

use bytemuck::cast;
use wide::{f32x4, i32x4, u8x16, u32x4};

use super::brightness::{Brightness, NEUTRAL, Shares, keeping_alpha, lit_packed};
use super::card::{Lighting, Meeting};
use super::lanes::{LANES, Points, each};
use super::light::SAMPLES;
use super::shade::{SLANT, Shader};
use super::texture::{Atlas, Texel, Window, columns, details};

/// Faces that run north and south are this much darker, so that a corner shows in flat light.
const SIDE_SHADE: f32 = 0.18;
/// Texels by which a sliver overhangs at each end, so that rounding opens no crack along a wall.
const OVERHANG: f32 = 0.004;
/// A place down a sliver is counted in these parts of a texel.
const PARTS: f32 = 65536.0;

/// One for each lane.
#[derive(Clone, Copy, Default)]
pub struct Slivers {
    pub depth: f32x4,
    /// Which of the atlas's columns it is, and where there its top texel is.
    column: i32x4,
    start: i32x4,
    /// In parts: how long it is, how far down it a level ray is, and how much higher one of slope 1.
    length: f32x4,
    level: f32x4,
    rise: f32x4,
    brightness: Brightness,
    haze: u8x16,
}

impl Slivers {
    #[inline]
    pub fn of_cards(shader: &Shader, meeting: &Meeting) -> Self {
        let &Meeting { cards, rays, along, across, .. } = meeting;
        let (depth, facing) = (meeting.depth.fast_max(f32x4::splat(1e-4)), rays.perp_dot(along));
        let top = each(|lane| cards[lane].top);
        let height = top - each(|lane| cards[lane].bottom);
        // Lanes differ only among walls, which are all lit alike.
        let lighting = cards[0].lighting;

        let slant = if lighting == Lighting::Face { SLANT } else { 1.0 };
        let footprint =
            Points { x: slant / facing.abs(), y: 1.0 / height } * (depth * shader.pixel);
        let (wide, tall) = (details(footprint.x), details(footprint.y));
        let mip = |lane: usize| shader.texture(cards[lane].look).mip(wide[lane], tall[lane]);
        let (column, start, length) = columns([mip(0), mip(1), mip(2), mip(3)], across);

        let (fog, point) = (shader.fog(depth), Points::splat(shader.from) + rays * depth);
        let (lights, strength) = match lighting {
            Lighting::Face => {
                let out = Points { x: -along.y, y: along.x }
                    * f32x4::splat(1.0 / SAMPLES as f32).copysign(facing);
                (shader.lights(point + out), fog.clear * (1.0 - SIDE_SHADE * along.y.abs()))
            }
            Lighting::Billboard => (shader.lights(point + along * (0.5 - across)), fog.clear),
            Lighting::Glow => (NEUTRAL, fog.clear),
        };
        let scale = (length - 2.0 * OVERHANG) * PARTS / height;
        Self {
            depth,
            column,
            start,
            length: length * PARTS,
            level: (top - shader.height) * scale + OVERHANG * PARTS,
            rise: depth * scale,
            brightness: keeping_alpha(Shares::new(strength).of(lights)),
            haze: fog.haze,
        }
    }

    /// The sky's picture goes once round the horizon, and stands on it.
    pub fn of_sky(shader: &Shader, rays: Points) -> Option<Self> {
        let [across, ..] = details(f32x4::splat(shader.pixel / TAU));
        let mip = shader.world.sky.as_ref()?.mip(across, i32::MAX);
        let turn = rays.y.atan2(rays.x) / TAU;
        let (column, start, length) = columns([mip; LANES], turn - turn.floor());
        Some(Self {
            depth: f32x4::INFINITY,
            column,
            start,
            length: length * PARTS,
            level: (length - OVERHANG) * PARTS,
            rise: f32::from(mip.size[0]) * PARTS / TAU / rays.length_squared().sqrt(),
            brightness: NEUTRAL,
            haze: u8x16::ZERO,
        })
    }

    /// With nothing in the other lanes.
    #[inline]
    pub fn only(self, lanes: f32x4) -> Self {
        Self { length: self.length & lanes, ..self }
    }

    /// In parts: the top and the bottom of each.
    #[inline]
    pub fn ends(&self) -> [f32x4; 2] {
        [f32x4::ZERO, self.length]
    }

    /// Without the clear ends of each, which a card's texture need not have.
    #[inline]
    pub fn trimmed(self, atlas: &Atlas) -> Self {
        let parts = cast::<_, [u32; LANES]>(self.column).map(|column| atlas.solid_part(column));
        let rows: i32x4 = cast(parts.map(|part| part.rows));
        let [top, bottom] = [rows & 0xffff, rows >> 16_i32].map(|row| row.round_float() * PARTS);
        let start = cast(parts.map(|part| part.start));
        Self { start, length: bottom - top, level: self.level - top, ..self }
    }

    /// Of the rays that meet them so many parts `down`.
    #[inline]
    pub fn slopes(&self, down: f32x4) -> f32x4 {
        (self.level - down) * (1.0 / self.rise)
    }

    /// It starts with rays of `slopes`, and each of its steps lowers them by `fall`.
    #[inline]
    pub fn descent<'a>(&self, atlas: &'a Atlas, slopes: f32x4, fall: f32) -> Descent<'a> {
        let start: [u32; LANES] = cast(self.start);
        let column = |lane: usize| atlas.window(start[lane]);
        Descent {
            columns: [column(0), column(1), column(2), column(3)],
            down: cast((self.level - self.rise * slopes).fast_trunc_int()),
            step: cast((self.rise * fall).fast_round_int()),
            length: cast(self.length.fast_trunc_int()),
            brightness: self.brightness,
            haze: self.haze,
        }
    }
}

/// Four rays on their way down four slivers.
pub struct Descent<'a> {
    columns: [&'a Window<Texel>; LANES],
    /// In parts. Above a sliver's top it wraps round, to far below its end.
    down: u32x4,
    step: u32x4,
    length: u32x4,
    brightness: Brightness,
    haze: u8x16,
}

impl Descent<'_> {
    /// The lanes whose rays pass neither over nor under.
    #[inline]
    pub fn spans(&self) -> u32x4 {
        self.down.simd_lt(self.length)
    }

    /// What the rays find, in the lanes that it [spans](Self::spans).
    #[inline]
    pub fn pixels(&self) -> u32x4 {
        // The upper half of each place is its whole texels.
        let down: [[u16; 2]; LANES] = cast(self.down);
        let texels = from_fn(|lane| self.columns[lane][usize::from(down[lane][1])]);
        cast(lit_packed(texels, self.brightness).saturating_add(self.haze))
    }

    #[inline]
    pub fn step(&mut self) {
        self.down += self.step;
    }
}
