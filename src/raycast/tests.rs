use std::sync::Arc;

use glam::{Vec2, vec3};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::camera::{Angles, Eye};
use crate::dungeon::tests::sketch::{any_rows, drawn, seeded};
use crate::dungeon::{Dungeon, State};
use crate::level::Level;
use crate::picture::{Colour, Picture, WHITE, rgb};

type Renderer = fn(&World, &Shot, &mut Picture);

const RENDERERS: [Renderer; 2] = [fast::draw, exact::draw];

fn world(level: Level) -> World {
    World::new(Arc::new(Dungeon::new(Arc::new(level))))
}

/// In white light and black fog, so that a wall is pure red, a floor green and a ceiling blue.
fn plain_world(rows: &[&str]) -> World {
    let mut level = drawn(rows);
    (level.about.ambient, level.about.fog, level.about.fog_distance) = (WHITE, rgb(0), 1000.0);
    world(level)
}

/// At a column and row of the sketch.
fn eye(column: f32, row: f32, yaw: f32) -> Eye {
    let rotation = Angles { yaw, ..Angles::default() }.rotation();
    Eye { position: vec3(column + 1.0, 0.5, row + 1.0), rotation, field_of_view: 90.0 }
}

fn seen(world: &World, eye: Eye, (width, height): (u32, u32), draw: Renderer) -> Picture {
    let state = State::new(&world.dungeon);
    let mut picture = Picture::new(width, height);
    draw(world, &world.shot(&state, &state.body, eye, 1.0), &mut picture);
    picture
}

fn is_wall(colour: &Colour) -> bool {
    colour[0] > 0 && colour.0[1..3] == [0, 0]
}

fn gap(a: &Colour, b: &Colour) -> u8 {
    (0..4).map(|part| a[part].abs_diff(b[part])).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Light is blended along a stretch rather than looked up for each pixel, and a pixel on the very
    /// edge of a texel may take its neighbour.
    #[test]
    fn the_fast_renderer_agrees_with_the_plain_one(
        rows in any_rows(),
        (at, yaw, height) in ([0f32..9.0, 0.0..9.0], 0f32..360.0, 0.15f32..0.85),
        (field_of_view, width) in (55f32..110.0, prop_oneof![310..330_u32, 640..660_u32]),
    ) {
        let world = world(drawn(&rows));
        let spot = State::new(&world.dungeon).around(&world.dungeon).room_near(Vec2::from(at) + 1.0);
        let eye = Eye { position: vec3(spot.x + 0.1, height, spot.y + 0.07), field_of_view, ..eye(0.0, 0.0, yaw) };
        let [fast, exact] = RENDERERS.map(|draw| seen(&world, eye, (width, width * 9 / 16), draw));
        let gaps: Vec<_> = fast.pixels().zip(exact.pixels()).map(|(a, b)| f32::from(gap(a, b))).collect();
        let mean = gaps.iter().sum::<f32>() / gaps.len() as f32;
        let far_off = gaps.iter().filter(|&&gap| gap > 16.0).count() as f32 / gaps.len() as f32;
        prop_assert!(mean < 1.0 && far_off < 0.01, "mean {mean}, far off {far_off}");
    }

    #[test]
    fn any_pose_fills_a_picture_of_any_size(
        rows in any_rows(),
        // On a coarse lattice, so that the eye is often just on a wall, a door or a billboard.
        place in [-4..24, -2..6, -4..24],
        turn in [0..8, -2..3, 0..4],
        size in (1..40_u32, 1..20_u32),
    ) {
        let [yaw, pitch, roll] = turn.map(|eighths: i32| eighths as f32 * 45.0);
        let position = glam::IVec3::from(place).as_vec3() / 2.0;
        let eye = Eye { position, rotation: Angles { yaw, pitch, roll }.rotation(), field_of_view: 90.0 };
        let world = world(drawn(&rows));
        for draw in RENDERERS {
            prop_assert!(seen(&world, eye, size, draw).pixels().all(|pixel| pixel[3] == 255));
        }
    }
}

#[test]
fn a_flat_wall_has_a_straight_top_edge() {
    let world = plain_world(&["...#"; 41]);
    for yaw in [0.0, 20.0] {
        let picture = seen(&world, eye(0.5, 20.5, yaw), (320, 180), fast::draw);
        let top = |x| (0..180).position(|y| is_wall(&picture[(x, y)])).unwrap() as f32;
        for x in 0..320 {
            let on_line = top(0) + (top(319) - top(0)) * x as f32 / 319.0;
            assert!((top(x) - on_line).abs() <= if yaw == 0.0 { 0.0 } else { 1.0 }, "column {x}");
        }
        // Half a cell above the eye and 2.5 away, at 160 pixels to the unit.
        assert!(yaw != 0.0 || top(160) == 90.0 - 32.0);
    }
}

#[test]
fn a_billboard_behind_a_corner_is_cut_at_the_corner() {
    // The wall's near corner is straight ahead, and so is the middle of the exit.
    let from = eye(0.3, 0.9, (1.0_f32 / 7.0).atan().to_degrees());
    let columns = |rows: [&str; 3]| {
        let without = rows.map(|row| row.replace('E', "."));
        let worlds = [plain_world(&rows), plain_world(&without.each_ref().map(String::as_str))];
        let [with, without] = worlds.map(|world| seen(&world, from, (320, 180), fast::draw));
        let shows = |&x: &u32| (0..180).any(|y| with[(x, y)] != without[(x, y)]);
        let columns: Vec<_> = (0..320).filter(shows).collect();
        (columns[0], columns[columns.len() - 1])
    };
    let [whole, cut] = [".....#", ".#...#"].map(|top| columns([top, "....E#", ".....#"]));
    assert!(whole.0 < 155, "{whole:?}");
    assert_eq!(cut, (160, whole.1));
}

#[test]
fn walls_and_doors_block_light_and_a_grate_does_not() {
    let light_beyond = |row: &str| {
        let light = world(drawn(&[row])).lightmap.at(lanes::Points::splat(Vec2::new(4.5, 1.5)));
        f32::from(light[0].as_array()[0]) / f32::from(brightness::FULL)
    };
    let dark = light_beyond(".....");
    assert_eq!([light_beyond("*.#.."), light_beyond("*.D..")], [dark; 2]);
    assert!(light_beyond("*.G..") > dark + 0.2);
}

#[test]
fn a_distant_wall_does_not_shimmer() {
    let world = plain_world(&[format!("{}#", ".".repeat(30)).as_str(); 9]);
    let middle = |row: f32| seen(&world, eye(0.5, row, 0.0), (160, 90), fast::draw)[(80, 45)];
    let worst = (0..50).map(|step| gap(&middle(4.5), &middle(4.0 + step as f32 / 50.0))).max();
    assert!(worst < Some(35), "its texels differ by 120, and the picture by {worst:?}");
}

#[test]
fn no_pixel_is_left_from_the_picture_before() {
    let world = world(drawn(&["..#.,,", ". .o,#", "G. .D.", "#..*.."]));
    let state = State::new(&world.dungeon);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let angles =
            Angles { yaw: random.f32() * 360.0, pitch: random.f32() * 120.0 - 60.0, roll: 0.0 };
        let eye =
            Eye { rotation: angles.rotation(), ..eye(3.0 + random.f32(), 2.0 + random.f32(), 0.0) };
        let (width, height) = (random.u32(1..700), random.u32(1..600));
        let [over_clear, over_white] = [Colour::from([0; 4]), WHITE].map(|before| {
            let mut picture = Picture::from_pixel(width, height, before);
            fast::draw(&world, &world.shot(&state, &state.body, eye, 1.0), &mut picture);
            picture
        });
        assert!(over_clear == over_white, "{eye:?} at {width}x{height}");
    }
}

#[test]
fn a_floor_does_not_drift_along_a_very_wide_row() {
    let world = plain_world(&["........."; 9]);
    let eye = Eye { position: vec3(5.3, 0.15, 5.6), ..eye(0.0, 0.0, 33.0) };
    let [fast, exact] = RENDERERS.map(|draw| seen(&world, eye, (8000, 1200), draw));
    let astray = (0..8000).filter(|&x| gap(&fast[(x, 1199)], &exact[(x, 1199)]) > 16).count();
    assert!(astray < 8, "{astray}");
}

#[test]
fn a_level_ray_along_the_edge_of_the_plan_ends() {
    let eye = Eye { position: vec3(2.0, 2.0, 0.0), ..eye(0.0, 0.0, 0.0) };
    assert_eq!(seen(&plain_world(&["..."]), eye, (1, 1), exact::draw)[(0, 0)], rgb(0));
}

#[test]
fn halving_a_picture_of_any_width_loses_no_column() {
    for (width, line) in (1..12).flat_map(|width| (0..width).map(move |line| (width, line))) {
        let picture = Picture::from_fn(width, 3, |x, _| if x == line { WHITE } else { rgb(0) });
        let half = resample::halved(&picture);
        assert_eq!(half.dimensions(), (width.div_ceil(2), 2));
        assert!(half.pixels().any(|pixel| pixel[0] >= 128), "column {line} of {width}");
    }
}

#[test]
fn the_sheet_has_every_clip() {
    let world = plain_world(&["P"]);
    assert!(figures::Clip::iter().all(|clip| world.figures.clip(clip).size.min_element() > 0.0));
}

#[test]
fn floors_too_large_for_the_quick_window_draw_the_same() {
    let mut level = drawn(&["....", "....", "...."]);
    let small = seen(&world(level.clone()), eye(0.5, 0.5, 30.0), (64, 36), fast::draw);
    for tile in &mut level.tiles[1..] {
        tile.cutout = tile.cutout.picture(glam::UVec2::splat(256)).into();
    }
    let world = world(level);
    let large = seen(&world, eye(0.5, 0.5, 30.0), (64, 36), fast::draw);
    assert!(!world.atlas.has_few_flats());
    assert!(small.pixels().zip(large.pixels()).all(|(a, b)| gap(a, b) <= 2));
}
