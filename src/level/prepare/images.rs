//! Decodes a map's images, within the limits.

use std::io::Cursor;

use image::{ImageError, ImageReader};

use super::pass::Failure;
use crate::level::limits;
use crate::picture::{Colour, Sheet};

/// The picture in `bytes`, with its `clear` colour made transparent. Adds its size to `map_pixels`.
pub fn decode(bytes: &[u8], clear: Option<Colour>, map_pixels: &mut u64) -> Result<Sheet, Failure> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let broken = |cause: ImageError| {
        (format!("cannot be decoded: {cause}"), "Save it again as a PNG, JPEG, GIF or BMP")
    };
    let size = reader.map_err(ImageError::from).and_then(ImageReader::into_dimensions);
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

    let mut sheet = Sheet::decode(bytes).map_err(broken)?;
    if let Some(clear) = clear {
        sheet.recolour(|colour| if colour == clear { [0; 4].into() } else { colour });
    }
    Ok(sheet)
}
