//! Colours and pictures in memory.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use glam::UVec2;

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

/// A picture of `size` in the memory of `old`, for someone who will cover every pixel of it.
pub fn reusing(old: Picture, size: UVec2) -> Picture {
    let mut bytes = old.into_raw();
    bytes.resize(4 * size.x as usize * size.y as usize, 0);
    Picture::from_raw(size.x, size.y, bytes).expect("it has room")
}

/// Writes `picture` as a PNG file.
pub fn save(picture: &Picture, path: &Path) -> Result<(), Problem> {
    let mut bytes = Cursor::new(Vec::new());
    let encoded = picture.write_to(&mut bytes, image::ImageFormat::Png);
    encoded.map_err(|cause| Problem::unwritable(path, cause))?;
    files::write(path, bytes.get_ref())
}

/// A rectangle of a shared picture.
#[derive(Clone, Debug)]
pub struct Cutout {
    pub picture: Arc<Picture>,
    pub corner: UVec2,
    pub size: UVec2,
}

impl Cutout {
    pub fn whole(picture: Arc<Picture>) -> Self {
        Self { corner: UVec2::ZERO, size: picture.dimensions().into(), picture }
    }

    /// The rectangle of `size` at `corner` within this one.
    pub fn part(&self, corner: UVec2, size: UVec2) -> Self {
        Self { picture: self.picture.clone(), corner: self.corner + corner, size }
    }
}

/// The same part of the same picture; no pixels are compared.
impl PartialEq for Cutout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.picture, &other.picture)
            && (self.corner, self.size) == (other.corner, other.size)
    }
}
