use glam::{BVec2, DAffine2, DMat2, DVec2, Vec2, dvec2, uvec2};
use image::Rgba;

use super::*;
use crate::picture::{Cutout, WHITE, rgb};

/// Pixels are told apart by a letter in their red channel; `.` is clear.
fn art(rows: &[&str]) -> Cutout {
    let picture = Picture::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        let letter = rows[y as usize].as_bytes()[x as usize];
        Rgba([letter, 0, 0, if letter == b'.' { 0 } else { 255 }])
    });
    Cutout::from(picture)
}

fn stamp(cutout: Cutout, placement: DAffine2) -> Stamp {
    Stamp { cutout, placement, tint: WHITE, repeat: BVec2::FALSE }
}

fn painted(width: u32, height: u32, marks: impl IntoIterator<Item = Mark>) -> Picture {
    let mut list = DrawList::new(uvec2(width, height));
    marks.into_iter().for_each(|mark| list.push(Area::EVERYWHERE, mark));
    picture(&list)
}

fn letters(width: u32, height: u32, marks: impl IntoIterator<Item = Mark>) -> Vec<String> {
    let letter = |pixel: &Rgba<u8>| if pixel[3] == 0 { '.' } else { pixel[0].into() };
    painted(width, height, marks).rows().map(|row| row.map(letter).collect()).collect()
}

fn scaled(scale: f64, corner: DVec2) -> DAffine2 {
    DAffine2::from_scale_angle_translation(DVec2::splat(scale), 0.0, corner)
}

#[test]
fn a_stamp_is_enlarged_clipped_and_shows_what_is_under_its_holes() {
    let top = stamp(art(&["ab", ".c"]), scaled(2.0, dvec2(-1.0, 1.0)));
    let marks = [Mark::Fill(rgb(0x2d_0000)), Mark::Stamp(top)];
    assert_eq!(letters(4, 4, marks), ["----", "abb-", "abb-", "-cc-"]);
}

#[test]
fn a_stamp_on_a_half_pixel_loses_no_column() {
    let mark = Mark::Stamp(stamp(art(&["abc"]), scaled(1.0, dvec2(0.5, 0.0))));
    assert_eq!(letters(5, 1, [mark]), [".abc."]);
}

#[test]
fn a_quarter_turn_keeps_every_pixel() {
    let clockwise = DMat2::from_cols(DVec2::Y, DVec2::NEG_X);
    let placement = DAffine2::from_mat2_translation(clockwise, dvec2(2.0, 0.0));
    let mark = Mark::Stamp(stamp(art(&["abc", "def"]), placement));
    assert_eq!(letters(2, 3, [mark]), ["da", "eb", "fc"]);
}

#[test]
fn a_stamp_at_any_angle_covers_its_own_area() {
    let placement =
        DAffine2::from_scale_angle_translation(DVec2::splat(20.0), 0.6, dvec2(50.0, 10.0));
    let picture = letters(100, 100, [Mark::Stamp(stamp(art(&["ab", "c."]), placement))]).concat();
    for letter in ['a', 'b', 'c'] {
        assert!(picture.matches(letter).count().abs_diff(400) < 5);
    }
}

#[test]
fn every_pixel_of_a_turned_stamp_is_the_art_under_its_middle() {
    let mut random = fastrand::Rng::with_seed(1);
    let sheet = Cutout::from(Picture::from_fn(30, 30, |x, y| Rgba([x as u8, y as u8, 0, 255])));
    let cutout = sheet.part(uvec2(3, 5), uvec2(20, 12));
    for _ in 0..300 {
        let angle = (random.f64() - 0.5) * [0.05, 7.0][random.usize(..2)];
        let mut pair = || dvec2(random.f64(), random.f64());
        let (scale, corner) = ((pair() - 0.3) * 6.0, pair() * 60.0);
        let placement = DAffine2::from_scale_angle_translation(scale, angle, corner);
        let picture = painted(60, 60, [Mark::Stamp(stamp(cutout.clone(), placement))]);
        for (x, y, &pixel) in picture.enumerate_pixels() {
            let at = placement.inverse().transform_point2(uvec2(x, y).as_dvec2() + 0.5);
            let is_inside = at.min_element() > 0.0 && at.cmplt(cutout.size.as_dvec2()).all();
            let expected = if is_inside { cutout.pixel(at.as_uvec2()) } else { Rgba([0; 4]) };
            let is_a_tie = (at - at.round()).abs().min_element() < 1e-4;
            assert!(pixel == expected || is_a_tie, "at {x},{y} of {placement}");
        }
    }
}

#[test]
fn a_translucent_fill_blends_alike_along_a_row_of_any_length() {
    for width in 1..10 {
        let marks = [Mark::Fill(rgb(0x00c8ff)), Mark::Fill(Rgba([255, 100, 0, 51]))];
        assert!(painted(width, 1, marks).pixels().all(|pixel| pixel.0 == [51, 180, 204, 255]));
    }
}

#[test]
fn rows_that_are_painted_apart_are_those_of_the_whole_picture() {
    let mut list = DrawList::new(uvec2(20, 200));
    let placement = DAffine2::from_scale_angle_translation(dvec2(9.0, 90.0), 0.02, DVec2::ONE);
    list.push(Area::EVERYWHERE, Mark::Stamp(stamp(art(&["ab", "c."]), placement)));
    let mut apart = Picture::new(20, 200);
    for (rows, first) in apart.chunks_mut(4 * 20 * 70).zip((0..).step_by(70)) {
        paint_rows(&list, first, rows);
    }
    assert!(apart == picture(&list) && apart[(2, 150)][0] == b'c');
}

#[test]
fn a_repeating_stamp_runs_both_ways_from_its_corner() {
    let once = stamp(art(&["abc"]), scaled(1.0, dvec2(4.0, 1.0)));
    let mark = Mark::Stamp(Stamp { repeat: BVec2::new(true, false), ..once });
    assert_eq!(letters(8, 2, [mark]), ["........", "cabcabca"]);
}

#[test]
fn a_stamp_with_no_size_or_no_place_paints_nothing() {
    for placement in
        [scaled(0.0, DVec2::ONE), scaled(f64::NAN, DVec2::ONE), scaled(1.0, DVec2::MAX)]
    {
        assert_eq!(letters(2, 1, [Mark::Stamp(stamp(art(&["a"]), placement))]), [".."]);
    }
}

#[test]
fn a_translucent_tint_multiplies_and_then_blends() {
    let white = Cutout::from(Picture::from_pixel(1, 1, WHITE));
    let veil = Stamp { tint: Rgba([255, 100, 0, 51]), ..stamp(white, DAffine2::IDENTITY) };
    let over_blue = painted(1, 1, [Mark::Fill(rgb(0x0000ff)), Mark::Stamp(veil.clone())]);
    assert_eq!(over_blue[(0, 0)], Rgba([51, 20, 204, 255]));

    let alone = painted(1, 1, [Mark::Stamp(veil)]);
    assert_eq!(alone[(0, 0)], Rgba([255, 100, 0, 51]));
}

#[test]
fn lines_are_unbroken_at_any_slope() {
    let line = |from: [f32; 2], to: [f32; 2]| {
        let (from, to) = (Vec2::from(from) + 0.5, Vec2::from(to) + 0.5);
        letters(4, 3, [Mark::Line { from, to, width: 1.0, colour: rgb(0x23_0000) }])
    };
    assert_eq!(line([0.0, 1.0], [2.0, 1.0]), ["....", "###.", "...."]);
    assert_eq!(line([1.0, 9.0], [1.0, 1.0]), ["....", ".#..", ".#.."]);
    assert_eq!(line([0.0, 0.0], [3.0, 1.0]), ["###.", "..##", "...."]);
}
