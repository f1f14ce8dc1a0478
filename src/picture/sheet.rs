//! Art as it is kept while the game runs.

use std::io::Cursor;
use std::sync::Arc;

use glam::UVec2;
use image::{ImageResult, Rgba};

use super::{Colour, Picture};

/// A picture to draw from. Pixel art has few colours, and stays as small as its file's rows are:
/// a level's backdrops take a sixth of what they would in full colour.
#[derive(Clone, Debug)]
pub enum Sheet {
    Full(Picture),
    Indexed(Indexed),
}

#[derive(Clone, Debug)]
pub struct Indexed {
    size: UVec2,
    /// For each pixel: 1, 2, 4 or 8. A byte's highest bits are its first pixel.
    bits: u32,
    /// Shared with every recoloured copy.
    bytes: Arc<Vec<u8>>,
    palette: Box<[Colour; 256]>,
}

impl Sheet {
    /// From the contents of an image file.
    pub fn decode(file: &[u8]) -> ImageResult<Self> {
        match Indexed::decode(file) {
            Some(indexed) => Ok(Self::Indexed(indexed)),
            None => Ok(Self::Full(image::load_from_memory(file)?.into_rgba8())),
        }
    }

    pub fn size(&self) -> UVec2 {
        match self {
            Self::Full(picture) => picture.dimensions().into(),
            Self::Indexed(indexed) => indexed.size,
        }
    }

    /// How far apart the addresses of two columns are, and of two rows.
    pub fn strides(&self) -> UVec2 {
        match *self {
            Self::Full(ref picture) => UVec2::new(1, picture.width()),
            Self::Indexed(Indexed { size, bits, .. }) => {
                UVec2::new(bits, (size.x * bits).next_multiple_of(u8::BITS))
            }
        }
    }

    /// Fills `pixels` from `addresses`.
    #[inline]
    pub fn gather(&self, addresses: impl Iterator<Item = u32>, pixels: &mut [[u8; 4]]) {
        let pairs = pixels.iter_mut().zip(addresses);
        match self {
            Self::Full(picture) => {
                let all = picture.as_raw().as_chunks().0;
                pairs.for_each(|(pixel, at)| *pixel = all[at as usize]);
            }
            &Self::Indexed(Indexed { bits, ref bytes, ref palette, .. }) => {
                let (bytes, palette) = (&bytes[..], &**palette);
                let entry = |at: u32| bytes[at as usize / 8] << (at % 8) >> (8 - bits);
                pairs.for_each(|(pixel, at)| *pixel = palette[usize::from(entry(at))].0);
            }
        }
    }

    pub fn pixel(&self, at: UVec2) -> Colour {
        let mut pixel = [[0; 4]];
        self.gather(std::iter::once(at.dot(self.strides())), &mut pixel);
        Rgba(pixel[0])
    }

    /// Puts every pixel through `change`.
    pub fn recolour(&mut self, change: impl Fn(Colour) -> Colour) {
        let change = |colour: &mut Colour| *colour = change(*colour);
        match self {
            Self::Full(picture) => picture.pixels_mut().for_each(change),
            Self::Indexed(indexed) => indexed.palette.iter_mut().for_each(change),
        }
    }
}

impl From<Picture> for Sheet {
    fn from(picture: Picture) -> Self {
        Self::Full(picture)
    }
}

impl Indexed {
    /// `None` unless `file` is a sound PNG with a palette.
    fn decode(file: &[u8]) -> Option<Self> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
        let about = reader.info();
        let colours =
            about.palette.as_ref().filter(|_| about.color_type == png::ColorType::Indexed)?;
        let alphas = about.trns.iter().flat_map(|alphas| alphas.iter().copied());
        let colours = colours.as_chunks().0.iter().zip(alphas.chain(std::iter::repeat(255)));
        let mut palette = Box::new([super::rgb(0); 256]);
        for (entry, (&[red, green, blue], alpha)) in palette.iter_mut().zip(colours) {
            *entry = Rgba([red, green, blue, alpha]);
        }
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let (size, bits) = (UVec2::new(frame.width, frame.height), frame.bit_depth as u32);
        Some(Self { size, bits, bytes: bytes.into(), palette })
    }
}
