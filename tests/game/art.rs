//! The build script's check of the art, on small projects of its own.

#[expect(dead_code, reason = "only cargo calls its `main`")]
#[path = "../../build.rs"]
mod build;

use image::{Rgba, RgbaImage};

const GREEN: [u8; 4] = [0x8f, 0xc2, 0x4a, 255];

/// Packs a project whose palette is `colours` greens, and whose one picture is green then `pixel`.
fn pack(colours: u32, pixel: [u8; 4]) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path();
    for folder in build::assets::FOLDERS {
        std::fs::create_dir_all(project.join(folder)).unwrap();
    }
    RgbaImage::from_pixel(colours, 1, Rgba(GREEN)).save(project.join("art/palette.png")).unwrap();
    let leaf = RgbaImage::from_fn(2, 1, |x, _| Rgba([GREEN, pixel][x as usize]));
    leaf.save(project.join("art/leaf.png")).unwrap();
    build::assets::pack(project, project).map_err(|fault| fault.to_string().replace('\\', "/"))
}

#[test]
fn art_in_the_palette_is_packed_whatever_its_clear_pixels_hold() {
    assert_eq!([pack(48, GREEN), pack(1, [1, 2, 3, 0])], [Ok(()), Ok(())]);
}

#[test]
fn a_stray_colour_a_soft_edge_or_a_larger_palette_stops_the_build() {
    assert_eq!(
        [pack(1, [0x8f, 0xc2, 0x4b, 255]), pack(1, [0x8f, 0xc2, 0x4a, 128]), pack(49, GREEN)]
            .map(Result::unwrap_err),
        [
            "art/leaf.png, pixel 1,0: #8fc24b is not a colour of art/palette.png",
            "art/leaf.png, pixel 1,0: alpha is 128; art is either opaque or clear",
            "art/palette.png has more than 48 colours",
        ]
    );
}
