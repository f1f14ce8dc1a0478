//! Tiles, made ready to be sampled at any distance.

use std::collections::HashMap;

use glam::{IVec2, UVec2};
use image::imageops::thumbnail;

use crate::dungeon::Finish;
use crate::level::{Tile, TileId};
use crate::picture::{Colour, Cutout, Picture, rgb};

/// Red, green, blue and alpha in sixteen bits each, so that lighting it is one multiplication.
pub type Texel = u64;
/// A texel's parts are those of a pixel, shifted left by this much.
pub const TEXEL_BITS: u32 = 4;

const LONGEST_SIDE: u32 = 2048;
/// The least alpha that counts as there. Under a half, so that thin bars last into the distance.
const COVERED: u8 = 100;
const BARE: Colour = rgb(0x8d82a0);

/// A texture at one size. Its texels go column by column.
#[derive(Clone, Copy, Debug)]
pub struct Mip {
    /// In the atlas.
    pub start: u32,
    /// Width and height.
    pub size: [u16; 2],
}

/// A picture at its own size, then half of it, and so on down to one texel.
#[derive(Clone, Debug)]
pub struct Texture {
    /// In the atlas. Its mips follow one another.
    pub start: u32,
    /// The halvings that take its width and its height to one texel.
    halvings: IVec2,
    mips: Vec<Mip>,
}

/// How many times a picture's side must be halved to be the width of a pixel.
#[inline]
pub fn detail(share_of_side: f32) -> i32 {
    // A float's exponent is the whole part of its logarithm.
    127 - ((share_of_side * std::f32::consts::SQRT_2).abs().to_bits() >> 23) as i32
}

impl Texture {
    /// The largest copy that does not shimmer, given the [`detail`] across it and down it.
    #[inline]
    pub fn mip(&self, detail: IVec2) -> Mip {
        let too_fine = (self.halvings - detail).max_element().max(0);
        self.mips[(too_fine as usize).min(self.mips.len() - 1)]
    }
}

/// A texture in an [`Atlas`], which may be animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(pub u32);

/// Every texel of a dungeon, in one list.
#[derive(Default)]
pub struct Atlas {
    pub texels: Vec<Texel>,
    /// By [`Look`]: the tile that times its frames, if it is animated, and the frames.
    looks: Vec<(Option<Tile>, Vec<Texture>)>,
    finishes: HashMap<Finish, Look>,
}

impl Atlas {
    /// The look of one of the map's `tiles`, which is added only once.
    pub fn finish(&mut self, tiles: &[Tile], finish: Finish) -> Look {
        let known = self.finishes.get(&finish).copied();
        let look = known.unwrap_or_else(|| self.add(tiles, finish, |_| {}));
        *self.finishes.entry(finish).or_insert(look)
    }

    /// Adds each frame of `finish`, after `retouch` has been at it.
    pub fn add(&mut self, tiles: &[Tile], finish: Finish, retouch: impl Fn(&mut Picture)) -> Look {
        let (timing, pictures) = match finish {
            Finish::Bare => (None, vec![Picture::from_pixel(1, 16, BARE)]),
            Finish::Tile { tile, axes } => {
                let timing = &tiles[tile.0 as usize];
                let frames = timing.frames.iter().map(|frame| frame.tile);
                let picture = |TileId(index)| turned(&tiles[index as usize].cutout, axes);
                (Some(timing.clone()), [tile].into_iter().chain(frames).map(picture).collect())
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
                mips.push(Mip {
                    start: self.texels.len() as u32,
                    size: size.as_u16vec2().to_array(),
                });
                let columns = (0..size.x).flat_map(|x| (0..size.y).map(move |y| (x, y)));
                self.texels.extend(columns.map(|place| texel(picture[place])));
            }
            if size == UVec2::ONE {
                return Texture {
                    start: mips[0].start,
                    halvings: mips[0].size.map(|side| f32::from(side).log2().round() as i32).into(),
                    mips,
                };
            }
            picture = thumbnail(&picture, size.x.div_ceil(2), size.y.div_ceil(2));
        }
    }

    /// Each look's texture, when animations have played for `seconds`.
    pub fn frames(&self, seconds: f64) -> Vec<&Texture> {
        let frames = self.looks.iter().map(|(timing, frames)| {
            let frame = timing.as_ref().and_then(|tile| tile.frame_at(seconds));
            &frames[frame.map_or(0, |frame| frame + 1)]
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
pub fn texel(colour: Colour) -> Texel {
    let whole = |part: u8| (u16::from(part) * 255 / u16::from(colour[3])).min(255) << TEXEL_BITS;
    if colour[3] < COVERED { 0 } else { bytemuck::cast(colour.0.map(whole)) }
}
