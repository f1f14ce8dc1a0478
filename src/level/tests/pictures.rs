//! What is drawn, and where.

use glam::{Affine2, BVec2, uvec2};

use super::*;

/// A collection with one tile, of 48×32 pixels.
fn with_wide_tile(attributes: &str, layers: &str) -> Level {
    let tile = r#"<tile id="6"><image source="wide.png"/></tile>"#;
    let map = Map::new(&format!(r#"<tileset firstgid="1" {attributes}>{tile}</tileset>{layers}"#));
    map.picture("wide.png", 48, 32).level()
}

fn covered(placement: Affine2) -> Rect {
    Rect::around([Vec2::ZERO, vec2(48.0, 32.0)].map(|at| placement.transform_point2(at))).unwrap()
}

#[test]
fn a_sheet_is_cut_by_margin_and_spacing_from_the_image_as_it_is_now() {
    let tileset = tileset("").replace("firstgid", r#"margin="1" spacing="2" firstgid"#);
    let level = Map::new(&tileset).picture("tiles.png", 53, 35).level();
    let corners: Vec<_> = level.tiles.iter().map(|tile| tile.cutout.corner.to_array()).collect();
    assert_eq!(corners, [[1, 1], [19, 1], [37, 1], [1, 19], [19, 19], [37, 19]]);
}

#[test]
fn the_transparent_colour_is_cleared() {
    let level = Map::new(&tileset("").replace("<image", r#"<image trans="020300""#)).level();
    let alpha = |x, y| level.tiles[0].cutout.pixel(glam::uvec2(x, y))[3];
    assert_eq!((alpha(2, 3), alpha(3, 2)), (0, 255));
}

#[test]
fn a_sub_rectangle_is_kept_inside_its_image() {
    let tile =
        r#"<tile id="0" x="20" y="4" width="20" height="6"><image source="tiles.png"/></tile>"#;
    let level = Map::new(&format!("<tileset>{tile}</tileset>")).level();
    let cutout = &level.tiles[0].cutout;
    assert_eq!((cutout.corner, cutout.size), (uvec2(20, 4), uvec2(12, 6)));
}

#[test]
fn a_large_tile_stands_on_its_cells_bottom_left_even_when_turned() {
    let level = with_wide_tile("", &layer("a", "", &[7, 7 | DIAGONAL]));
    let areas: Vec<_> = cells(&level).iter().map(|cell| covered(cell.placement)).collect();
    assert_eq!(areas, [rect(0.0, -16.0, 48.0, 32.0), rect(16.0, -32.0, 32.0, 48.0)]);
}

#[test]
fn a_large_tile_is_in_view_while_any_of_it_is() {
    let level = with_wide_tile("", &layer("a", "", &[7]));
    let count = |x, y| grid(&level).cells_in(rect(x, y, 4.0, 4.0)).count();
    assert_eq!([count(47.0, -19.0), count(-3.0, 15.0)], [1, 1]);
    assert_eq!([count(49.0, 0.0), count(0.0, -21.0), count(-5.0, 0.0), count(0.0, 17.0)], [0; 4]);
}

#[test]
fn a_tile_drawn_at_grid_size_is_stretched_or_fitted() {
    let area = |fill: &str| {
        let attributes = format!(r#"tilerendersize="grid" fillmode="{fill}""#);
        covered(cells(&with_wide_tile(&attributes, &layer("a", "", &[7])))[0].placement)
    };
    assert_eq!(area("stretch"), rect(0.0, 0.0, 16.0, 16.0));
    let fitted = area("preserve-aspect-fit");
    assert!(fitted.min.abs_diff_eq(vec2(0.0, 8.0 / 3.0), 1e-4) && fitted.max.x == 16.0);
}

#[test]
fn cells_come_in_the_maps_render_order() {
    for (order, expected) in [
        ("right-down", [0, 1, 2, 3]),
        ("right-up", [2, 3, 0, 1]),
        ("left-down", [1, 0, 3, 2]),
        ("left-up", [3, 2, 1, 0]),
    ] {
        let body = tileset("") + &layer("a", "", &[1, 2, 0, 1, 3, 4]);
        let level = Map::of_text(tmx(&format!(r#"renderorder="{order}""#), &body)).level();
        let tiles = grid(&level).cells_in(rect(1.0, 1.0, 30.0, 30.0)).map(|cell| cell.tile.0);
        assert_eq!(tiles.collect::<Vec<_>>(), expected, "{order}");
    }
}

#[test]
fn a_tile_object_hangs_from_its_tilesets_alignment() {
    for (alignment, x, y) in
        [("unspecified", 0.0, -32.0), ("center", -24.0, -16.0), ("topright", -48.0, 0.0)]
    {
        let attributes = format!(r#"objectalignment="{alignment}""#);
        let level = with_wide_tile(&attributes, &group_of(r#"<object gid="7"/>"#));
        assert_eq!(covered(tile_objects(&level)[0].placement), rect(x, y, 48.0, 32.0));
    }
}

#[test]
fn visible_tile_objects_are_drawn_top_down_unless_their_layer_says_otherwise() {
    let objects =
        group_of(r#"<object gid="1" y="9"/><object gid="2"/><object gid="3" visible="0"/>"#);
    let order = |layer: &str| {
        let level = Map::new(&(tileset("") + layer)).level();
        tile_objects(&level).iter().map(|object| object.tile.0).collect::<Vec<_>>()
    };
    assert_eq!(order(&objects), [1, 0]);
    assert_eq!(order(&objects.replace("name", r#"draworder="index" name"#)), [0, 1]);
}

#[test]
fn a_group_hands_down_how_it_is_drawn() {
    let look = r##"offsetx="3" opacity="0.5" parallaxy="0.5" tintcolor="#ff8000""##;
    let image = format!(r#"<imagelayer {look} y="7" repeatx="1">{SHEET}</imagelayer>"#);
    let level = Map::new(&format!(r#"<group {look} visible="0">{image}</group>"#)).level();
    let Layer { visible, parallax, tint, content, .. } = &level.layers[0];
    assert_eq!((*visible, *parallax, tint.0), (false, vec2(1.0, 0.25), [255, 64, 0, 64]));
    let Content::Image { corner, repeat, .. } = content else { panic!() };
    assert_eq!((*corner, *repeat), (vec2(6.0, 7.0), BVec2::new(true, false)));
}

#[test]
fn a_tileset_alone_gives_its_clips_and_the_frames_that_exist() {
    let frames = r#"<frame tileid="3" duration="50"/><frame tileid="9" duration="1"/>"#;
    let tile = format!(
        r#"<tile id="1">{}<animation>{frames}</animation></tile>"#,
        properties(&[("clip", "run")])
    );
    let tiles = load_tileset(&Map::of_text(tileset(&tile)).location()).unwrap();
    assert_eq!(tiles[1].clip.as_deref(), Some("run"));
    assert_eq!(tiles[1].frames, [Frame { tile: TileId(3), milliseconds: 50 }]);
}

#[test]
fn a_tile_object_may_be_flipped_diagonally() {
    let level =
        with_wide_tile("", &group_of(&format!(r#"<object gid="{}"/>"#, 7 | DIAGONAL | 1 << 28)));
    assert_eq!(covered(tile_objects(&level)[0].placement), rect(0.0, -48.0, 32.0, 48.0));
}

#[test]
fn a_tint_without_its_hash_is_no_tint() {
    let level = Map::new(r#"<objectgroup tintcolor="123456"/>"#).level();
    assert_eq!(level.layers[0].tint.0, [255; 4]);
}
