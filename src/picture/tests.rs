use glam::uvec2;

use super::*;
use crate::files::Location;

fn assert_decodes_as_in_full_colour(file: &[u8]) {
    let (sheet, full) = (Sheet::decode(file).unwrap(), image::load_from_memory(file).unwrap());
    let size = sheet.size();
    assert!(Picture::from_fn(size.x, size.y, |x, y| sheet.pixel(uvec2(x, y))) == full.into_rgba8());
}

#[test]
fn a_palette_of_any_depth_gives_the_same_pixels_as_full_colour() {
    use png::BitDepth::*;
    let mut random = fastrand::Rng::with_seed(1);
    for (depth, width) in
        [One, Two, Four, Eight].into_iter().flat_map(|it| [1, 7, 8, 13].map(|width| (it, width)))
    {
        let mut noise = |bytes: u32| (0..bytes).map(|_| random.u8(..)).collect::<Vec<_>>();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, 5);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(depth);
        // Short of one colour, and of most alphas, as the format allows.
        encoder.set_palette(noise(3 * ((1 << depth as u32) - 1)));
        encoder.set_trns(noise(1));
        let rows = noise(5 * (width * depth as u32).div_ceil(8));
        encoder.write_header().unwrap().write_image_data(&rows).unwrap();
        assert!(matches!(Sheet::decode(&file), Ok(Sheet::Indexed(_))));
        assert_decodes_as_in_full_colour(&file);
        assert!(Sheet::decode(&file[..file.len() - 24]).is_err());
    }
}

#[test]
fn all_the_games_own_art_decodes_to_its_true_colours() {
    for path in files::packed().filter(|path| path.extension() == Some("png".as_ref())) {
        assert_decodes_as_in_full_colour(&Location::packed(path).read().unwrap());
    }
}
