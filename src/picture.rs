//! Colours and pictures in memory.

use std::sync::Arc;

use glam::UVec2;

/// Red, green, blue and straight alpha.
pub type Colour = image::Rgba<u8>;

pub type Picture = image::RgbaImage;

/// The opaque colour `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    image::Rgba([red, green, blue, 255])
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
}
