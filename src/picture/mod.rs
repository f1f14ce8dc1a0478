//! Colours and pictures in memory.

mod sheet;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use glam::UVec2;

pub use sheet::Sheet;

use crate::files;
use crate::problem::Problem;

/// Red, green, blue and straight alpha.
pub type Colour = image::Rgba<u8>;

pub type Picture = image::RgbaImage;

/// The opaque colour `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    image::Rgba([red, green, blue, 255])
}

/// As a tint, it changes nothing.
pub const WHITE: Colour = rgb(0xffffff);

/// Writes `picture` as a PNG file.
pub fn save(picture: &Picture, path: &Path) -> Result<(), Problem> {
    save_strips(picture.dimensions().into(), [picture], path)
}

/// Writes a PNG file of `size` from its `strips`, top first, so that it is never whole in memory.
pub fn save_strips(
    size: UVec2,
    strips: impl IntoIterator<Item = impl Borrow<Picture>>,
    path: &Path,
) -> Result<(), Problem> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let encoded = encoder.write_header().and_then(|mut file| {
        let mut rows = file.stream_writer()?;
        strips.into_iter().try_for_each(|strip| rows.write_all(strip.borrow()))?;
        rows.finish()?;
        file.finish()
    });
    encoded.map_err(|cause| Problem::unwritable(path, cause))?;
    files::write(path, &bytes)
}

/// A rectangle of a shared sheet.
#[derive(Clone, Debug)]
pub struct Cutout {
    pub sheet: Arc<Sheet>,
    pub corner: UVec2,
    pub size: UVec2,
}

impl Cutout {
    pub fn whole(sheet: Arc<Sheet>) -> Self {
        Self { corner: UVec2::ZERO, size: sheet.size(), sheet }
    }

    /// The rectangle of `size` at `corner` within this one.
    pub fn part(&self, corner: UVec2, size: UVec2) -> Self {
        Self { sheet: self.sheet.clone(), corner: self.corner + corner, size }
    }

    pub fn pixel(&self, at: UVec2) -> Colour {
        self.sheet.pixel(self.corner + at)
    }

    /// A copy in full colour, stretched to `size`.
    pub fn picture(&self, size: UVec2) -> Picture {
        Picture::from_fn(size.x, size.y, |x, y| self.pixel(UVec2::new(x, y) * self.size / size))
    }

    /// The same rectangle of a copy of the sheet, in which each pixel has been through `change`.
    pub fn recoloured(&self, change: impl Fn(Colour) -> Colour) -> Self {
        let mut copy = self.clone();
        Arc::make_mut(&mut copy.sheet).recolour(change);
        copy
    }
}

impl From<Picture> for Cutout {
    fn from(picture: Picture) -> Self {
        Self::whole(Arc::new(picture.into()))
    }
}

/// The same part of the same sheet; no pixels are compared.
impl PartialEq for Cutout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.sheet, &other.sheet)
            && (self.corner, self.size) == (other.corner, other.size)
    }
}
