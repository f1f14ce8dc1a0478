//! Lays runs of pixels over one another. The loops are branch-free, so that they vectorise.

use bytemuck::cast;
use wide::{u8x16, u16x8};

use crate::picture::{Colour, Picture, WHITE};

pub type Pixel = [u8; 4];

const ALPHA: u32 = 0xff00_0000;

/// The least work that lays a run of pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    Clear,
    Opaque,
    /// Each pixel is either clear or opaque.
    Stencil,
    Translucent,
}

impl Cover {
    /// Tints `run`, makes it ready to be laid, and says how.
    #[inline]
    pub fn prepare(run: &mut [Pixel], tint: Colour) -> Self {
        let (mut all, mut any, mut partial) = (ALPHA, 0, 0);
        for pixel in run.iter().copied().map(u32::from_le_bytes) {
            all &= pixel;
            any |= pixel;
            partial |= pixel ^ stencil(pixel);
        }
        if any & ALPHA == 0 {
            return Self::Clear;
        }
        if tint != WHITE {
            change(run, |pixel| tinted(pixel, tint));
        }
        if partial & ALPHA != 0 || tint[3] != u8::MAX {
            change(run, premultiplied);
            Self::Translucent
        } else if all == ALPHA {
            Self::Opaque
        } else {
            Self::Stencil
        }
    }

    #[inline]
    pub fn lay(self, run: &[Pixel], onto: &mut [Pixel]) {
        match self {
            Self::Clear => {}
            Self::Opaque => combine(run, onto, |top, _| top),
            Self::Stencil => {
                combine(run, onto, |top, under| top & stencil(top) | under & !stencil(top));
            }
            Self::Translucent => combine(run, onto, over),
        }
    }
}

pub fn fill(onto: &mut [Pixel], colour: Colour) {
    if colour[3] == u8::MAX {
        return onto.fill(colour.0);
    }
    let top = premultiplied(u32::from_le_bytes(colour.0));
    // A wash may cover the whole picture. With one share for all, sixteen bytes go at a stroke.
    // They are vectors outright, since the compiler takes such a loop apart byte by byte.
    let (tops, share): (u8x16, _) =
        (cast([top.to_le_bytes(); 4]), u16x8::splat((255 - colour[3]).into()));
    let (fours, rest) = onto.as_chunks_mut::<4>();
    for four in fours {
        let under = cast(*four);
        let [front, back] = [u16x8::from_u8x16_low(under), u16x8::from_u8x16_high(under)]
            .map(|half| (half * share + 0x80).mul_keep_high(u16x8::splat(0x101)).cast_signed());
        *four = cast(tops + u8x16::narrow_i16x8(front, back));
    }
    change(rest, |under| over(top, under));
}

/// Turns premultiplied alpha into straight.
pub fn straighten(picture: &mut Picture) {
    for image::Rgba([colour @ .., alpha]) in picture.pixels_mut() {
        if let alpha @ 1..255 = u32::from(*alpha) {
            *colour = colour.map(|part| ((u32::from(part) * 255 + alpha / 2) / alpha) as u8);
        }
    }
}

fn change(run: &mut [Pixel], to: impl Fn(u32) -> u32) {
    run.iter_mut().for_each(|pixel| *pixel = to(u32::from_le_bytes(*pixel)).to_le_bytes());
}

fn combine(run: &[Pixel], onto: &mut [Pixel], mix: impl Fn(u32, u32) -> u32) {
    for (&top, under) in run.iter().zip(onto) {
        *under = mix(u32::from_le_bytes(top), u32::from_le_bytes(*under)).to_le_bytes();
    }
}

/// All ones if the pixel is more opaque than not, else all zeros.
fn stencil(pixel: u32) -> u32 {
    (pixel.cast_signed() >> 31).cast_unsigned()
}

fn over(top: u32, under: u32) -> u32 {
    top + faded(under, 255 - (top >> 24))
}

fn premultiplied(pixel: u32) -> u32 {
    faded(pixel | ALPHA, pixel >> 24)
}

fn tinted(pixel: u32, tint: Colour) -> u32 {
    let part = |at: usize| ((pixel >> (8 * at) & 0xff) * u32::from(tint[at]) / 255) << (8 * at);
    part(0) | part(1) | part(2) | part(3)
}

/// Every channel times `share / 255`, rounded. One multiplication serves two channels.
fn faded(pixel: u32, share: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let pair = |channels: u32| {
        let product = (channels & EVEN) * share + 0x0080_0080;
        (product + (product >> 8 & EVEN)) >> 8 & EVEN
    };
    pair(pixel) | pair(pixel >> 8) << 8
}
