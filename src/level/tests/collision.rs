//! What is solid, and where.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Tile 1 has a box in its top left, 8 wide and 4 high. Tile 2 is a platform, and tile 3 a hazard.
const TILES: &str = r#"
    <tile id="0"><objectgroup><object width="8" height="4"/></objectgroup></tile>
    <tile id="1" type="oneway"><objectgroup><object width="16" height="3"/></objectgroup></tile>
    <tile id="2" class="Hazard"/>"#;

fn colliders(layers: &str) -> Vec<Collider> {
    Map::new(&(tileset(TILES) + layers)).level().colliders
}

fn cell() -> Rect {
    rect(0.0, 0.0, 16.0, 16.0)
}

#[test]
fn a_tiles_shape_follows_each_of_its_eight_flips() {
    for (flips, expected) in [
        (0, rect(0.0, 0.0, 8.0, 4.0)),
        (FLIP_X, rect(8.0, 0.0, 8.0, 4.0)),
        (FLIP_Y, rect(0.0, 12.0, 8.0, 4.0)),
        (FLIP_X | FLIP_Y, rect(8.0, 12.0, 8.0, 4.0)),
        (DIAGONAL, rect(0.0, 0.0, 4.0, 8.0)),
        (DIAGONAL | FLIP_X, rect(12.0, 0.0, 4.0, 8.0)),
        (DIAGONAL | FLIP_Y, rect(0.0, 8.0, 4.0, 8.0)),
        (DIAGONAL | FLIP_X | FLIP_Y, rect(12.0, 8.0, 4.0, 8.0)),
    ] {
        assert_eq!(colliders(&layer("a", "", &[1 | flips])), [solid(expected)], "{flips:x}");
    }
}

#[test]
fn the_hexagonal_rotation_bit_is_ignored() {
    assert_eq!(colliders(&layer("walls", "", &[4 | 1 << 28])), [solid(cell())]);
}

#[test]
fn a_plain_tile_is_solid_only_in_a_solid_layer() {
    let (yes, no) = (properties(&[(" Solid", "true")]), properties(&[("solid", "false")]));
    let hidden = layer(" Collision ", "", &[4]).replace("<layer", r#"<layer visible="0""#);
    for layers in
        [layer("a", &yes, &[4]), hidden, format!("<group>{yes}{}</group>", layer("a", "", &[4]))]
    {
        assert_eq!(colliders(&layers), [solid(cell())]);
    }
    assert_eq!(colliders(&layer("a", "", &[4])), []);
    assert_eq!(colliders(&format!("<group>{yes}{}</group>", layer("walls", &no, &[4]))), []);
}

#[test]
fn nothing_collides_with_parallax_or_with_solid_false() {
    let all = layer("walls", "", &[1, 2, 3, 4]) + &group_of(r#"<object gid="1"/>"#);
    assert_eq!(colliders(&format!(r#"<group parallaxx="0.5">{all}</group>"#)), []);
    assert_eq!(
        colliders(&format!("<group>{}{all}</group>", properties(&[("solid", "false")]))),
        []
    );
}

#[test]
fn a_misspelt_or_unreadable_solid_is_a_warning() {
    let map = |name, value| Map::new(&layer("ground", &properties(&[(name, value)]), &[]));
    map("soild", "true").assert_warns(&["ground", "soild", "\"solid\""]);
    map("solid", "maybe").assert_warns(&["ground", "maybe", "true or false"]);
}

#[test]
fn the_offsets_of_groups_layers_and_tilesets_add_up() {
    let tileset = tileset(&format!(r#"<tileoffset x="1" y="2"/>{TILES}"#));
    let layer = layer("a", "", &[1 | FLIP_X]).replace("<layer", r#"<layer offsetx="10""#);
    let map = Map::new(&format!(
        r#"{tileset}<group offsety="20"><group offsety="0.5">{layer}</group></group>"#
    ));
    assert_eq!(map.level().colliders, [solid(rect(19.0, 22.5, 8.0, 4.0))]);
}

#[test]
fn a_row_of_platforms_is_one_box_but_a_stack_keeps_each_top() {
    let platform = |rect| Collider { surface: Surface::OneWay, shape: Shape::Box(rect) };
    assert_eq!(
        colliders(&layer("walls", "", &[2, 2, 2 | FLIP_X])),
        [platform(rect(0.0, 0.0, 48.0, 3.0))]
    );
    let stack = r#"<object type="oneway" width="8" height="8"/><object type="oneway" y="8" width="8" height="8"/>"#;
    assert_eq!(colliders(&group_of(stack)).len(), 2);
}

#[test]
fn a_block_of_cells_is_one_box_even_across_layers() {
    let layers = layer("walls", "", &[4, 0, 0, 0, 4, 4]) + &layer("solid", "", &[0, 4]);
    assert_eq!(colliders(&layers), [solid(rect(0.0, 0.0, 32.0, 32.0))]);
}

#[test]
fn a_class_covers_a_tile_that_has_no_shapes() {
    let hazard = [Collider { surface: Surface::Hazard, shape: Shape::Box(cell()) }];
    assert_eq!(colliders(&layer("walls", "", &[3])), hazard);
    assert_eq!(colliders(&group_of(r#"<object gid="3" y="16"/>"#)), hazard);
    assert_eq!(colliders(&group_of(r#"<object gid="3" y="16" type="solid"/>"#)), [solid(cell())]);
}

#[test]
fn a_shapes_own_class_comes_before_its_tiles() {
    let shapes =
        r#"<object type="hazard" width="16" height="4"/><object y="4" width="16" height="12"/>"#;
    let tileset = tileset(&format!(r#"<tile id="0"><objectgroup>{shapes}</objectgroup></tile>"#));
    let level = Map::new(&(tileset + &layer("a", "", &[1]))).level();
    let surfaces: Vec<_> = level.colliders.iter().map(|collider| collider.surface).collect();
    assert_eq!(surfaces, [Surface::Solid, Surface::Hazard]);
}

#[test]
fn a_tile_objects_shapes_are_scaled_and_turned_with_it() {
    let object = r#"<object gid="1" x="10" y="20" width="32" height="48" rotation="90"/>"#;
    assert_eq!(colliders(&group_of(object)), [solid(rect(46.0, 20.0, 12.0, 16.0))]);
}

#[test]
fn ellipses_capsules_and_turned_boxes_are_polygons() {
    let area = |end: &str| {
        let object = format!(r#"<object type="solid" width="40" height="20" {end}</object>"#);
        let Shape::Polygon(points) = colliders(&group_of(&object)).remove(0).shape else {
            panic!()
        };
        points
            .iter()
            .zip(points.iter().cycle().skip(1))
            .map(|(a, b)| a.perp_dot(*b) / 2.0)
            .sum::<f32>()
    };
    for (end, exact) in
        [("><ellipse/>", 628.3), ("><capsule/>", 714.2), ("rotation=\"30\">", 800.0)]
    {
        assert!((area(end) / exact - 1.0).abs() < 0.01, "{end}");
    }
}

#[test]
fn plain_shapes_are_solid_only_in_a_collision_layer() {
    let objects = group_of(r#"<object width="16" height="16"/><object x="40"><point/></object>"#);
    assert_eq!(colliders(&objects), []);
    assert_eq!(
        colliders(&format!("<group>{}{objects}</group>", properties(&[("solid", "true")]))),
        []
    );
    assert_eq!(colliders(&objects.replace("things", "Collisions")), [solid(cell())]);
}

#[test]
fn a_solid_point_is_a_warning() {
    Map::with_objects(r#"<object id="2" type="solid"/>"#).assert_warns(&["object 2", "no size"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn merged_boxes_cover_exactly_the_cells_that_were_painted(
        gids in prop::array::uniform16(prop::sample::select(&[0, 3, 4, 4])),
    ) {
        let colliders = colliders(&layer("walls", "", &gids));
        for (index, gid) in gids.into_iter().enumerate() {
            let middle = vec2((index % 4) as f32, (index / 4) as f32) * 16.0 + 8.0;
            let over = colliders.iter().filter(|it| matches!(it.shape, Shape::Box(area) if area.contains(middle)));
            let expected = (gid != 0).then_some(if gid == 3 { Surface::Hazard } else { Surface::Solid });
            prop_assert_eq!(over.map(|it| it.surface).collect::<Vec<_>>(), Vec::from_iter(expected));
        }
    }
}
