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

fn placed(placement: DAffine2) -> Manner {
    Manner { placement, tint: WHITE, repeat: BVec2::FALSE }
}

/// `marks`, and `stamp` over them.
fn painted(width: u32, height: u32, marks: &[Mark], stamp: Option<(Cutout, Manner)>) -> Picture {
    let mut list = DrawList::new(uvec2(width, height));
    marks.iter().for_each(|mark| list.push(Area::EVERYWHERE, mark.clone()));
    stamp.into_iter().for_each(|(cutout, manner)| list.stamp(Area::EVERYWHERE, &cutout, manner));
    picture(&list)
}

fn letters(picture: Picture) -> Vec<String> {
    let letter = |pixel: &Rgba<u8>| if pixel[3] == 0 { '.' } else { pixel[0].into() };
    picture.rows().map(|row| row.map(letter).collect()).collect()
}

fn stamped(width: u32, height: u32, rows: &[&str], manner: Manner) -> Vec<String> {
    letters(painted(width, height, &[], Some((art(rows), manner))))
}

fn scaled(scale: f64, corner: DVec2) -> DAffine2 {
    DAffine2::from_scale_angle_translation(DVec2::splat(scale), 0.0, corner)
}

#[test]
fn a_stamp_is_enlarged_clipped_and_shows_what_is_under_its_holes() {
    let top = (art(&["ab", ".c"]), placed(scaled(2.0, dvec2(-1.0, 1.0))));
    let picture = painted(4, 4, &[Mark::Fill(rgb(0x2d_0000))], Some(top));
    assert_eq!(letters(picture), ["----", "abb-", "abb-", "-cc-"]);
}

#[test]
fn a_stamp_on_a_half_pixel_loses_no_column() {
    assert_eq!(stamped(5, 1, &["abc"], placed(scaled(1.0, dvec2(0.5, 0.0)))), [".abc."]);
}

#[test]
fn a_quarter_turn_keeps_every_pixel() {
    let clockwise = DMat2::from_cols(DVec2::Y, DVec2::NEG_X);
    let placement = DAffine2::from_mat2_translation(clockwise, dvec2(2.0, 0.0));
    assert_eq!(stamped(2, 3, &["abc", "def"], placed(placement)), ["da", "eb", "fc"]);
}

#[test]
fn a_stamp_at_any_angle_covers_its_own_area() {
    let placement =
        DAffine2::from_scale_angle_translation(DVec2::splat(20.0), 0.6, dvec2(50.0, 10.0));
    let picture = stamped(100, 100, &["ab", "c."], placed(placement)).concat();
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
        let picture = painted(60, 60, &[], Some((cutout.clone(), placed(placement))));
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
        assert!(
            painted(width, 1, &marks, None).pixels().all(|pixel| pixel.0 == [51, 180, 204, 255])
        );
    }
}

#[test]
fn rows_that_are_painted_apart_are_those_of_the_whole_picture() {
    let mut list = DrawList::new(uvec2(20, 200));
    let placement = DAffine2::from_scale_angle_translation(dvec2(9.0, 90.0), 0.02, DVec2::ONE);
    list.stamp(Area::EVERYWHERE, &art(&["ab", "c."]), placed(placement));
    let mut apart = Picture::new(20, 200);
    for (rows, first) in apart.chunks_mut(4 * 20 * 70).zip((0..).step_by(70)) {
        paint_rows(&list, first, rows);
    }
    assert!(apart == picture(&list) && apart[(2, 150)][0] == b'c');
}

#[test]
fn a_repeating_stamp_runs_both_ways_from_its_corner() {
    let once = placed(scaled(1.0, dvec2(4.0, 1.0)));
    let across = Manner { repeat: BVec2::new(true, false), ..once };
    assert_eq!(stamped(8, 2, &["abc"], across), ["........", "cabcabca"]);
}

#[test]
fn a_stamp_with_no_size_or_no_place_paints_nothing() {
    for placement in
        [scaled(0.0, DVec2::ONE), scaled(f64::NAN, DVec2::ONE), scaled(1.0, DVec2::MAX)]
    {
        assert_eq!(stamped(2, 1, &["a"], placed(placement)), [".."]);
    }
}

#[test]
fn a_translucent_tint_multiplies_and_then_blends() {
    let white = Cutout::from(Picture::from_pixel(1, 1, WHITE));
    let veil = (white, Manner { tint: Rgba([255, 100, 0, 51]), ..placed(DAffine2::IDENTITY) });
    let over_blue = painted(1, 1, &[Mark::Fill(rgb(0x0000ff))], Some(veil.clone()));
    assert_eq!(over_blue[(0, 0)], Rgba([51, 20, 204, 255]));

    let alone = painted(1, 1, &[], Some(veil));
    assert_eq!(alone[(0, 0)], Rgba([255, 100, 0, 51]));
}

#[test]
fn lines_are_unbroken_at_any_slope() {
    let line = |from: [f32; 2], to: [f32; 2]| {
        let (from, to) = (Vec2::from(from) + 0.5, Vec2::from(to) + 0.5);
        letters(painted(4, 3, &[Mark::Line { from, to, width: 1.0, colour: rgb(0x23_0000) }], None))
    };
    assert_eq!(line([0.0, 1.0], [2.0, 1.0]), ["....", "###.", "...."]);
    assert_eq!(line([1.0, 9.0], [1.0, 1.0]), ["....", ".#..", ".#.."]);
    assert_eq!(line([0.0, 0.0], [3.0, 1.0]), ["###.", "..##", "...."]);
}
