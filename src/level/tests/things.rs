//! Classes and properties.

use super::*;

fn beetle(values: &[(&str, &str)]) -> Map {
    Map::with_objects(&object(5, "beetle", values))
}

#[test]
fn names_match_in_any_case_with_spaces_trimmed() {
    let level = Map::with_objects(&object(1, " KEY ", &[("Colour ", " Rose")])).level();
    assert_eq!(level.things[0].kind, Kind::Key(Lock { colour: KeyColour::Rose }));
    assert_eq!(level.warnings, []);
}

#[test]
fn a_property_comes_from_the_object_then_its_template_then_its_tile_then_the_default() {
    let all = properties(&[("priority", "3"), ("blend", "3"), ("zoom", "3"), ("clip", "any")]);
    let tsx = tileset(&format!(r#"<tile id="0" type="camera_zone">{all}</tile>"#));
    let two = properties(&[("PRIORITY", "2"), ("blend", "2")]);
    let template = format!(
        r#"<template><tileset firstgid="1" source="a.tsx"/><object gid="1">{two}</object></template>"#
    );
    let object =
        format!(r#"<object template="a.tx">{}</object>"#, properties(&[("priority", "1")]));
    let level = Map::with_objects(&object).beside("a.tsx", tsx).beside("a.tx", template).level();
    let zone = CameraZone { priority: 1, blend: 2.0, zoom: 3.0, ..CameraZone::default() };
    assert_eq!(level.things[0].kind, Kind::CameraZone(zone));
    assert_eq!(level.warnings, []);
}

#[test]
fn an_objects_class_and_size_override_its_templates() {
    let map = Map::with_objects(r#"<object template="a.tx" class="cracked" width="40"/>"#);
    let template = r#"<template><object type="crumble" width="8" height="8"/></template>"#;
    let thing = map.beside("a.tx", template).level().things.remove(0);
    assert_eq!((thing.kind, thing.area), (Kind::Cracked, rect(0.0, 0.0, 40.0, 8.0)));
}

#[test]
fn a_file_named_in_a_template_is_found_from_the_templates_folder() {
    let level = r#"<properties><property name="level" type="file" value="cave.tmx"/></properties>"#;
    let map = Map::with_objects(r#"<object template="parts/a.tx"/>"#)
        .beside(
            "parts/a.tx",
            format!(r#"<template><object type="door">{level}</object></template>"#),
        )
        .beside("parts/cave.tmx", "");
    let Kind::Door(door) = map.level().things.remove(0).kind else { panic!() };
    assert_eq!(door.destination(&map.location()), Some(map.location().beside("parts/cave.tmx")));
}

#[test]
fn text_of_several_lines_is_kept() {
    let text =
        "<properties><property name=\"text\">Up &amp; over\r\nthen down</property></properties>";
    let level = Map::with_objects(&format!(r#"<object type="sign">{text}</object>"#)).level();
    assert_eq!(level.things[0].kind, Kind::Sign(Sign { text: "Up & over\nthen down".into() }));
}

#[test]
fn a_misspelt_class_or_property_suggests_the_nearest() {
    let map = Map::with_objects(&object(2, "chekpoint", &[("anything", "1")]));
    assert_eq!(map.assert_warns(&["object 2", "chekpoint", "\"checkpoint\""]).things, []);
    beetle(&[("sped", "3")]).assert_warns(&["object 5", "\"sped\"", "\"speed\""]);
}

#[test]
fn an_unknown_class_of_tile_is_reported_once() {
    let tileset = tileset(r#"<tile id="0" type="hazzard"/>"#);
    Map::new(&(tileset + &layer("a", "", &[0, 1, 1 | FLIP_X])))
        .assert_warns(&["cell 1,0", "\"hazard\""]);
}

#[test]
fn a_value_of_the_wrong_type_or_out_of_range_leaves_the_default() {
    for value in ["fast", "true", "NaN", "-1", "1e9", ""] {
        let level = beetle(&[("speed", value)]).assert_warns(&["speed", value, "0 to 600", "28"]);
        assert_eq!(level.things[0].kind, Kind::Beetle(Beetle::default()));
    }
    Map::with_objects(&object(1, "key", &[("colour", "red")])).assert_warns(&["amber, teal, rose"]);
    Map::with_objects(&object(1, "lift", &[("path", "up")])).assert_warns(&["not an object"]);
}

#[test]
fn the_maps_own_properties_are_read_and_strangers_left_alone() {
    let own = properties(&[("Title", "Down"), ("region", "roots"), ("author", "me")]);
    let level = Map::new(&own).level();
    assert_eq!((level.about.title.as_str(), level.about.region), ("Down", Region::Roots));
    assert_eq!(level.warnings, []);
}

#[test]
fn a_target_is_an_objects_corners_or_else_its_centre() {
    let things = object(1, "lift", &[("path", "3")]) + &object(2, "camera_zone", &[("focus", "1")]);
    let path = r#"<object id="3" x="5"><polyline points="0,0 0,9"/></object>"#;
    let body = format!(r#"{}<objectgroup offsety="1">{path}</objectgroup>"#, group_of(&things));
    let level = Map::new(&body).level();
    let open = |points: &[Vec2]| Some(Route { points: points.to_vec(), closed: false });
    assert_eq!(level.things[0].target, open(&[vec2(5.0, 1.0), vec2(5.0, 10.0)]));
    assert_eq!(level.things[1].target, open(&[vec2(48.0, 16.0)]));
    assert_eq!(level.warnings, []);
}

#[test]
fn a_target_that_was_deleted_is_a_warning() {
    Map::with_objects(&object(1, "moth", &[("path", "9")])).assert_warns(&["path", "object 9"]);
}

#[test]
fn a_hidden_thing_is_still_in_play() {
    let level = Map::with_objects(r#"<object gid="1" type="seed" visible="0"/>"#).level();
    assert_eq!((level.things.len(), tile_objects(&level).len()), (1, 0));
}

#[test]
fn a_thing_may_be_painted_in_a_tile_layer_unless_that_is_scenery() {
    let (tileset, layer) = (tileset(r#"<tile id="0" type="seed"/>"#), layer("walls", "", &[0, 1]));
    let level = Map::new(&format!("{tileset}{layer}")).level();
    assert_eq!(
        (&level.things[0].kind, level.things[0].area),
        (&Kind::Seed, rect(16.0, 0.0, 16.0, 16.0))
    );
    assert_eq!(tile_objects(&level)[0].thing, Some(ThingId(0)));
    assert!(cells(&level).is_empty() && level.colliders.is_empty());

    let level = Map::new(&format!(r#"{tileset}<group parallaxx="2">{layer}</group>"#)).level();
    assert_eq!((level.things.len(), cells(&level).len()), (0, 1));
}

#[test]
fn a_warning_that_is_repeated_does_not_bury_the_rest() {
    let level =
        Map::with_objects(&(object(1, "coin", &[]).repeat(500) + &object(2, "exti", &[]))).level();
    assert_eq!(level.warnings.len(), 11);
    assert_says(&level.warnings[9].cause, &["coin", "490 more"]);
    assert_says(&level.warnings[10].cause, &["exti"]);
}

#[test]
fn a_dungeons_class_is_a_thing_only_in_a_dungeon() {
    let light = object(1, "light", &[]);
    assert_eq!(Map::with_objects(&light).assert_warns(&["light", "\"mode\""]).things, []);
    assert_eq!(Map::dungeon(&light).level().things.len(), 1);
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let typed = r#"<property name="priority" type="int" value="2.0"/>
        <property name="focus" type="object" value="1.0"/>"#;
    let zone =
        format!(r#"<object id="1" type="camera_zone"><properties>{typed}</properties></object>"#);
    let thing = Map::with_objects(&zone).level().things.remove(0);
    assert_eq!(thing.kind, Kind::CameraZone(CameraZone { priority: 2, ..CameraZone::default() }));
    assert!(thing.target.is_some());
}
