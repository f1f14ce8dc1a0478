//! Decodes a map's images, within the limits.

use std::io::Cursor;

use image::{ImageError, ImageReader};

use super::pass::Failure;
use crate::level::limits;
use crate::picture::{Colour, Picture};

/// The picture in `bytes`, with its `clear` colour made transparent. Adds its size to `map_pixels`.
pub fn decode(
    bytes: &[u8],
    clear: Option<Colour>,
    map_pixels: &mut u64,
) -> Result<Picture, Failure> {
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let broken = |cause: ImageError| {
        (format!("cannot be decoded: {cause}"), "Save it again as a PNG, JPEG, GIF or BMP")
    };
    let size = reader().map_err(ImageError::from).and_then(ImageReader::into_dimensions);
    let (width, height) = size.map_err(broken)?;
    let pixels = *map_pixels + u64::from(width) * u64::from(height);
    if width.max(height) > limits::SIDE || pixels > limits::PIXELS {
        let (side, all) = (limits::SIDE, limits::PIXELS);
        let cause = format!(
            "is too large at {width}x{height}: the limit is {side} pixels a side and {all} in a map"
        );
        return Err((cause, "Use smaller images"));
    }
    *map_pixels = pixels;

    let picture = reader().map_err(ImageError::from).and_then(ImageReader::decode);
    let mut picture = picture.map_err(broken)?.into_rgba8();
    if let Some(clear) = clear {
        picture.pixels_mut().filter(|pixel| **pixel == clear).for_each(|pixel| pixel.0 = [0; 4]);
    }
    Ok(picture)
}
