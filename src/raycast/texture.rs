//! Tiles, made ready to be sampled at any distance.

use std::collections::HashMap;
use std::iter::repeat_n;

use bytemuck::cast;
use glam::{IVec2, U16Vec2, UVec2, Vec2};
use image::imageops::thumbnail;
use wide::{f32x4, i32x4};

use super::lanes::LANES;
use crate::dungeon::Finish;
use crate::level::{Tile, TileId};
use crate::picture::{Colour, Cutout, Picture, rgb};

/// The four bytes of a pixel. The type is only a carrier, which loads straight into a vector.
pub type Texel = f32;
/// A texel in sixteen bits a part, which is quicker to light. Only floors and ceilings are worth
/// the room. As an `f64`, x86-64 loads it into half of a vector in one instruction.
pub type Spread = f64;
/// Its parts are those of a pixel, shifted left by this much.
pub const SPREAD_BITS: u32 = 4;

/// As many texels as sixteen bits reach, so that looking one up needs no check.
pub type Window<T> = [T; WINDOW];
const WINDOW: usize = 1 << 16;

const LONGEST_SIDE: u32 = 2048;
/// The least alpha that counts as there. Under a half, so that thin bars last into the distance.
pub const COVERED: u8 = 100;
const BARE: Colour = rgb(0x8d82a0);

/// A texture at one size. Its texels go column by column.
#[derive(Clone, Copy, Debug)]
pub struct Mip {
    /// In the atlas.
    pub start: u32,
    /// Among all the atlas's columns.
    pub first_column: u32,
    /// Width and height.
    pub size: [u16; 2],
}

/// A picture at its own size, then half of it, and so on down to one texel.
#[derive(Clone, Debug)]
pub struct Texture {
    /// The halvings that take its width and its height to one texel.
    halvings: IVec2,
    mips: Vec<Mip>,
}

/// How many times a picture's side must be halved to be the width of a pixel.
#[inline]
pub fn details(shares_of_side: f32x4) -> [i32; LANES] {
    // A float's exponent is the whole part of its logarithm.
    let bits: i32x4 = cast((shares_of_side * std::f32::consts::SQRT_2).abs());
    (i32x4::splat(127) - (bits >> 23_i32)).to_array()
}

impl Texture {
    /// In the atlas. Its mips follow one another.
    pub fn start(&self) -> u32 {
        self.mips[0].start
    }

    /// The largest copy that does not shimmer, given the [`details`] across it and down it.
    #[inline]
    pub fn mip(&self, across: i32, down: i32) -> Mip {
        let too_fine = (self.halvings.x - across).max(self.halvings.y - down).max(0);
        self.mips[(too_fine as usize).min(self.mips.len() - 1)]
    }
}

/// A texture in an [`Atlas`], which may be animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(pub u32);

/// Every texel of a dungeon, in one list.
#[derive(Default)]
pub struct Atlas {
    texels: Vec<Texel>,
    /// The first of them again: those of the floors and ceilings.
    flats: Vec<Spread>,
    /// By column: from its first texel that is not clear to just past its last.
    solid_parts: Vec<[u16; 2]>,
    /// By [`Look`]: the tile that times its frames, if it is animated, and the frames.
    looks: Vec<(Option<Tile>, Vec<Texture>)>,
    finishes: HashMap<Finish, Look>,
}

impl Atlas {
    /// With room for far more than most dungeons have. Pages that are never touched cost nothing,
    /// while a list that grew would leave its smaller copies resident: 20 MB over three dungeons.
    pub fn roomy() -> Self {
        Self { texels: Vec::with_capacity(10 << 20), ..Self::default() }
    }

    /// The look of one of the map's `tiles`, which is added only once.
    pub fn finish(&mut self, tiles: &[Tile], finish: Finish) -> Look {
        let known = self.finishes.get(&finish).copied();
        let look = known.unwrap_or_else(|| self.add(tiles, finish, |_| {}));
        *self.finishes.entry(finish).or_insert(look)
    }

    /// Adds each frame of `finish`, after `retouch` has been at it.
    pub fn add(&mut self, tiles: &[Tile], finish: Finish, retouch: impl Fn(&mut Picture)) -> Look {
        let (timing, pictures) = match finish {
            // With some rows, so that a sliver's overhang is a small share of it.
            Finish::Bare => (None, vec![Picture::from_pixel(1, 16, BARE)]),
            Finish::Tile { tile, axes } => {
                let picture = |TileId(index)| turned(&tiles[index as usize].cutout, axes);
                match &tiles[tile.0 as usize] {
                    still if still.milliseconds() == 0 => (None, vec![picture(tile)]),
                    timing => {
                        let frames = timing.frames.iter().map(|frame| picture(frame.tile));
                        (Some(timing.clone()), frames.collect())
                    }
                }
            }
        };
        let frames = pictures.into_iter().map(|mut picture| {
            retouch(&mut picture);
            self.texture(picture)
        });
        let frames = frames.collect();
        self.looks.push((timing, frames));
        Look(self.looks.len() as u32 - 1)
    }

    pub fn texture(&mut self, mut picture: Picture) -> Texture {
        // Clear pixels must bring no colour to an average.
        picture.pixels_mut().for_each(|pixel| {
            pixel.0 = if pixel[3] < COVERED { [0; 4] } else { [pixel[0], pixel[1], pixel[2], 255] };
        });
        let mut mips = Vec::new();
        loop {
            let size = UVec2::from(picture.dimensions());
            if size.max_element() <= LONGEST_SIDE {
                mips.push(self.mip(&picture));
            }
            if size == UVec2::ONE {
                return Texture {
                    halvings: mips[0].size.map(|side| f32::from(side).log2().round() as i32).into(),
                    mips,
                };
            }
            picture = thumbnail(&picture, size.x.div_ceil(2), size.y.div_ceil(2));
        }
    }

    fn mip(&mut self, picture: &Picture) -> Mip {
        let (width, height) = picture.dimensions();
        let (start, first_column) = (self.texels.len() as u32, self.solid_parts.len() as u32);
        for x in 0..width {
            let column = (0..height).map(|y| picture[(x, y)]);
            self.texels.extend(column.clone().map(texel));
            let is_solid = |pixel: Colour| pixel[3] >= COVERED;
            let ends = column.clone().position(is_solid).zip(column.clone().rposition(is_solid));
            self.solid_parts.push(ends.map_or([0; 2], |(top, end)| [top as u16, end as u16 + 1]));
        }
        Mip { start, first_column, size: [width as u16, height as u16] }
    }

    #[inline]
    pub fn solid_part(&self, column: u32) -> [u16; 2] {
        self.solid_parts[column as usize]
    }

    /// Once the floors and ceilings are added, and nothing else yet.
    pub fn close_flats(&mut self) {
        let spread = self.texels.iter().map(|&texel| spread(texel));
        self.flats = spread.chain(repeat_n(0.0, WINDOW)).collect();
    }

    /// Whether the floors and ceilings all lie within the first window.
    #[inline]
    pub fn has_few_flats(&self) -> bool {
        self.flats.len() <= 2 * WINDOW
    }

    /// Once all is added: leaves room for a window at every texel.
    pub fn close(&mut self) {
        self.texels.extend(repeat_n(0.0, WINDOW));
    }

    #[inline]
    pub fn window(&self, start: u32) -> &Window<Texel> {
        self.texels[start as usize..].first_chunk().expect("the atlas is closed")
    }

    #[inline]
    pub fn flat_window(&self, start: u32) -> &Window<Spread> {
        self.flats[start as usize..].first_chunk().expect("the flats are closed")
    }

    /// The one at `place`, from 0 to 1 across and down.
    #[inline]
    pub fn texel(&self, mip: Mip, place: Vec2) -> Texel {
        let size = U16Vec2::from(mip.size).as_uvec2();
        let UVec2 { x, y } = (place * size.as_vec2()).as_uvec2().min(size - 1);
        self.texels[(mip.start + x * size.y + y) as usize]
    }

    /// Each look's texture, when animations have played for `seconds`.
    pub fn frames(&self, seconds: f64) -> Vec<&Texture> {
        let frames = self.looks.iter().map(|(timing, frames)| {
            let frame = timing.as_ref().and_then(|tile| tile.frame_at(seconds));
            &frames[frame.unwrap_or(0)]
        });
        frames.collect()
    }
}

/// The axes of a picture that is neither flipped nor turned.
pub const UPRIGHT: [IVec2; 2] = IVec2::AXES;

pub fn turned(cutout: &Cutout, [across, down]: [IVec2; 2]) -> Picture {
    // A picture that is turned by some odd angle has no such axes, and stands upright.
    let is_square =
        across.length_squared() == 1 && across.perp_dot(down).abs() == 1 && across.dot(down) == 0;
    let [across, down] = if is_square { [across, down] } else { UPRIGHT };
    let last = cutout.size.as_ivec2() - 1;
    let far_corner = across * last.x + down * last.y;
    let size = far_corner.abs().as_uvec2() + 1;
    Picture::from_fn(size.x, size.y, |x, y| {
        let place = UVec2::new(x, y).as_ivec2() + far_corner.min(IVec2::ZERO);
        let own = IVec2::new(place.dot(across), place.dot(down)).as_uvec2();
        cutout.pixel(own)
    })
}

/// `colour` has been multiplied by its alpha.
fn texel(colour: Colour) -> Texel {
    let whole = |part: u8| (u16::from(part) * 255 / u16::from(colour[3])).min(255) as u8;
    cast(match colour[3] {
        ..COVERED => [0; 4],
        u8::MAX => colour.0,
        _ => colour.0.map(whole),
    })
}

#[inline]
pub fn spread(texel: Texel) -> Spread {
    cast(cast::<_, [u8; 4]>(texel).map(|part| u16::from(part) << SPREAD_BITS))
}

/// It adds `colour` to a pixel, and leaves that as clear or as solid as it was.
pub fn glaze(colour: Colour) -> Spread {
    spread(cast([colour[0], colour[1], colour[2], 0]))
}
