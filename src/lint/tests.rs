use super::warnings;
use crate::level::tests::{Map, assert_says, object};

const SPAWN: &str = r#"<object id="1" type="spawn" x="24" y="48"/>"#;

/// The warnings for a map whose floor is at y = 48.
fn lint(objects: &str) -> Vec<String> {
    let map = Map::with_objects(objects).beside("cave.tmx", "");
    warnings(map.level()).iter().map(ToString::to_string).collect()
}

fn assert_warns(objects: &str, words: &[&str]) {
    let warnings = lint(&format!("{SPAWN}{objects}"));
    assert_eq!(warnings.len(), 1, "{warnings:#?}");
    assert_says(&warnings[0], words);
}

#[test]
fn a_sound_level_has_no_warnings_even_without_an_exit() {
    let objects = [
        SPAWN,
        &object(2, "gate", &[("colour", "teal")]),
        &object(3, "key", &[("colour", "Teal")]),
        &object(4, "lift", &[("path", "5")]),
        r#"<object id="5"><polyline points="0,0 30,0"/></object>"#,
        r#"<object id="6" type="lift"><polyline points="0,0 30,0"/></object>"#,
        &object(7, "door", &[("level", "cave")]),
        &object(8, "door", &[("level", "starter")]),
        &object(9, "moth", &[]),
    ];
    assert_eq!(lint(&objects.concat()), [""; 0]);
}

#[test]
fn a_missing_spawn_is_found() {
    assert_says(&lint("").concat(), &["level.tmx", "no spawn"]);
}

#[test]
fn a_second_spawn_is_found() {
    assert_warns(r#"<object id="2" type="spawn" x="40" y="48"/>"#, &["object 2", "not used"]);
}

#[test]
fn a_spawn_or_checkpoint_in_a_wall_is_found() {
    let spawn = lint(r#"<object id="1" type="spawn" x="24" y="60"/>"#);
    assert_says(&spawn.concat(), &["object 1", "spawn at 24,60", "inside a wall"]);
    assert_warns(r#"<object id="2" type="checkpoint" x="40" y="64"/>"#, &["inside a wall"]);
}

#[test]
fn a_spawn_on_a_slope_is_not_in_a_wall() {
    let slope = r#"<object type="solid" x="8" y="48"><polygon points="0,0 32,-32 32,0"/></object>"#;
    assert_eq!(lint(&format!(r#"{slope}<object type="spawn" x="24" y="32"/>"#)), [""; 0]);
}

#[test]
fn a_spawn_among_thorns_is_found() {
    assert_warns(r#"<object type="hazard" x="16" y="44" width="16" height="4"/>"#, &["hazard"]);
}

#[test]
fn a_checkpoint_off_the_map_is_found() {
    assert_warns(r#"<object type="checkpoint" x="400" y="48"/>"#, &["outside the map"]);
}

#[test]
fn a_buried_key_is_found() {
    let rock = r#"<object type="solid" x="40" y="0" width="24" height="48"/>"#;
    assert_warns(&format!(r#"{rock}<object type="key" x="52" y="40"/>"#), &["key", "wall"]);
}

#[test]
fn a_lift_without_a_path_is_found() {
    assert_warns(&object(2, "lift", &[]), &["object 2", "lift", "no path"]);
    assert_warns(&object(2, "lift", &[("path", "1")]), &["no path"]);
}

#[test]
fn a_gate_without_a_key_of_its_colour_is_found() {
    let objects = object(2, "gate", &[("colour", "rose")]) + &object(3, "key", &[]);
    assert_warns(&objects, &["object 2", "no key", "rose"]);
}

#[test]
fn a_door_to_a_missing_level_is_found() {
    assert_warns(&object(2, "door", &[("level", "cove.tmx")]), &["cove.tmx", "missing"]);
    assert_warns(&object(2, "door", &[]), &["no level"]);
}

#[test]
fn a_silent_sign_is_found() {
    assert_warns(&object(2, "sign", &[]), &["says nothing"]);
}

#[test]
fn an_updraft_drawn_as_a_point_is_found() {
    assert_warns(r#"<object type="updraft" x="8" y="8"><point/></object>"#, &["no size"]);
}

#[test]
fn bad_settings_of_a_camera_zone_are_found() {
    let zone = object(2, "camera_zone", &[("settings", "[deadzone]&#10;wdth = 3")]);
    assert_warns(&zone, &["object 2", "line 2", "wdth"]);
}
