//! Tiles, made ready to be sampled at any distance.

use std::collections::HashMap;
use std::iter::repeat_n;

use bytemuck::cast;
use glam::IVec2;
use wide::{f32x4, i32x4};

use super::lanes::{LANES, Points, each};
use super::resample::{halved, turned};
use crate::dungeon::Finish;
use crate::level::{Tile, TileId};
use crate::picture::{Colour, Picture, rgb};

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
    /// In the atlas. It tells where each column is only if they are kept whole.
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

/// Of the column that is `across` each mip: its number in the atlas, its start there, and its length.
#[inline]
pub fn columns(mips: [Mip; LANES], across: f32x4) -> (i32x4, i32x4, f32x4) {
    let [width, height] = [0, 1].map(|axis| each(|lane| mips[lane].size[axis].into()));
    let column = part_at(across, width);
    let (firsts, starts): (i32x4, i32x4) =
        (cast(mips.map(|mip| mip.first_column)), cast(mips.map(|mip| mip.start)));
    (firsts + column, starts + (column.round_float() * height).fast_trunc_int(), height)
}

/// Which of so many `parts` is `share` of the way along.
#[inline]
fn part_at(share: f32x4, parts: f32x4) -> i32x4 {
    (share * parts).fast_max(f32x4::ZERO).fast_min(parts - 1.0).fast_trunc_int()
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

/// How much of each column of a texture is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Keep {
    Whole,
    /// Enough for a card, on which nothing clear is drawn. A third of a prop is clear.
    SolidPart,
}

/// Of a column: from its first texel that is not clear to just past its last.
#[derive(Clone, Copy)]
pub struct SolidPart {
    pub rows: [u16; 2],
    /// In the atlas.
    pub start: u32,
}

/// Every texel of a dungeon, in one list.
#[derive(Default)]
pub struct Atlas {
    texels: Vec<Texel>,
    /// The first of them again: those of the floors and ceilings.
    flats: Vec<Spread>,
    /// By column.
    solid_parts: Vec<SolidPart>,
    /// By [`Look`]: the tile that times its frames, if it is animated, and the frames.
    looks: Vec<(Option<Tile>, Vec<Texture>)>,
    finishes: HashMap<(Finish, Keep), Look>,
}

impl Atlas {
    /// The look of one of the map's `tiles`, which is added only once.
    pub fn finish(&mut self, tiles: &[Tile], finish: Finish, keep: Keep) -> Look {
        let known = self.finishes.get(&(finish, keep)).copied();
        let look = known.unwrap_or_else(|| self.add(tiles, finish, keep, |_| {}));
        *self.finishes.entry((finish, keep)).or_insert(look)
    }

    /// Adds each frame of `finish`, after `retouch` has been at it.
    pub fn add(
        &mut self,
        tiles: &[Tile],
        finish: Finish,
        keep: Keep,
        retouch: impl Fn(&mut Picture),
    ) -> Look {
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
            self.texture(picture, keep)
        });
        let frames = frames.collect();
        self.looks.push((timing, frames));
        Look(self.looks.len() as u32 - 1)
    }

    pub fn texture(&mut self, picture: Picture, keep: Keep) -> Texture {
        // On its side, so that each column is in one piece. Clear pixels bring no colour to a mean.
        let mut lying = Picture::from_fn(picture.height(), picture.width(), |y, x| {
            let [red, green, blue, alpha] = picture[(x, y)].0;
            if alpha < COVERED { [0; 4] } else { [red, green, blue, 255] }.into()
        });
        let mut mips = Vec::new();
        loop {
            let longest = lying.width().max(lying.height());
            if longest <= LONGEST_SIDE {
                mips.push(self.mip(&lying, keep));
            }
            if longest == 1 {
                return Texture {
                    halvings: mips[0].size.map(|side| f32::from(side).log2().round() as i32).into(),
                    mips,
                };
            }
            lying = halved(&lying);
        }
    }

    fn mip(&mut self, lying: &Picture, keep: Keep) -> Mip {
        let ((height, width), pixels) = (lying.dimensions(), lying.as_chunks().0);
        let (start, first_column) = (self.texels.len() as u32, self.solid_parts.len() as u32);
        for column in pixels.chunks(height as usize) {
            let is_solid = |pixel: &[u8; 4]| pixel[3] >= COVERED;
            let ends = column.iter().position(is_solid).zip(column.iter().rposition(is_solid));
            let solid = ends.map_or(0..0, |(top, bottom)| top..bottom + 1);
            let kept = if keep == Keep::Whole { 0..column.len() } else { solid.clone() };
            self.solid_parts.push(SolidPart {
                rows: [solid.start as u16, solid.end as u16],
                start: (self.texels.len() + solid.start - kept.start) as u32,
            });
            self.texels.extend(column[kept].iter().copied().map(texel));
        }
        Mip { start, first_column, size: [width as u16, height as u16] }
    }

    #[inline]
    pub fn solid_part(&self, column: u32) -> SolidPart {
        self.solid_parts[column as usize]
    }

    /// Once the floors and ceilings are added, and nothing else yet.
    pub fn close_flats(&mut self) {
        self.flats = vec![0.0; self.texels.len() + WINDOW];
        self.flats.iter_mut().zip(&self.texels).for_each(|(flat, &texel)| *flat = spread(texel));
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

    /// Of each lane's mip, the texel at its place, from 0 to 1 across and down.
    #[inline]
    pub fn texels(&self, mips: [Mip; LANES], places: Points) -> [Texel; LANES] {
        let (_, start, height) = columns(mips, places.x);
        let addresses: [u32; LANES] = cast(start + part_at(places.y, height));
        addresses.map(|address| self.texels[address as usize])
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

/// `colour` has been multiplied by its alpha.
fn texel(colour: [u8; 4]) -> Texel {
    let whole = |part: u8| (u16::from(part) * 255 / u16::from(colour[3])).min(255) as u8;
    cast(match colour[3] {
        ..COVERED => [0; 4],
        u8::MAX => colour,
        _ => colour.map(whole),
    })
}

#[inline]
fn spread(texel: Texel) -> Spread {
    cast(cast::<_, [u8; 4]>(texel).map(|part| u16::from(part) << SPREAD_BITS))
}

/// It adds `colour` to a pixel, and leaves that as clear or as solid as it was.
pub fn glaze(colour: Colour) -> Spread {
    spread(cast([colour[0], colour[1], colour[2], 0]))
}
