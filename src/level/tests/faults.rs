//! Maps that cannot be loaded, and what is said of them.

use super::formats::{packed, zlib};
use super::*;

fn sound() -> String {
    tmx(
        "",
        &[tileset(""), layer("ground", "", &FLOOR), group_of(&object(1, "spawn", &[]))].join("\n"),
    )
}

fn changed(from: &str, to: &str) -> Map {
    assert!(sound().contains(from));
    Map::of_text(sound().replacen(from, to, 1))
}

#[test]
fn a_file_that_is_no_map_is_refused() {
    Map::of_text(" \n").assert_refused(&["level.tmx", "empty"]);
    Map::of_text("hello").assert_refused(&["not a Tiled map"]);
    Map::of_text(b"<map \xff").assert_refused(&["line 1", "UTF-8"]);
    Map::of_text(tileset("")).assert_refused(&["a tileset, not a map"]);
    Map::of_text(r#"{"type": "tileset"}"#).assert_refused(&["a tileset, not a map"]);
}

#[test]
fn a_map_cut_anywhere_is_said_to_be_cut_short() {
    let map = Map::new("");
    for text in [sound(), r#"{"layers": [{"name": "a", "data": [1, 2]}]}"#.to_owned()] {
        for end in 1..text.trim_end().len() {
            fs::write(map.location().path, &text[..end]).unwrap();
            map.assert_refused(&["cut short"]);
        }
    }
}

#[test]
fn bad_syntax_is_placed_by_line() {
    changed("</layer>", "</lair>").assert_refused(&["line 4", "lair"]);
    Map::of_text("{\n\"a\": 1\n\"b\": 2}").assert_refused(&["line 3", "JSON"]);
    Map::of_text("{\"layers\":\n[7]}").assert_refused(&["line 2", "7"]);
}

#[test]
fn a_merge_conflict_is_named() {
    changed("<layer", "<<<<<<< HEAD\n<layer").assert_refused(&["line 4", "merge conflict"]);
}

#[test]
fn other_orientations_are_refused_by_name() {
    for name in ["isometric", "staggered", "hexagonal", "oblique"] {
        changed("orthogonal", name).assert_refused(&[name]);
    }
}

#[test]
fn numbers_that_cannot_be_are_refused() {
    changed(r#"tilewidth="16""#, r#"tilewidth="0""#).assert_refused(&["line 2", "tilewidth"]);
    changed(r#""1" tilewidth="16""#, r#""1" tilewidth="0""#)
        .assert_refused(&["line 3", "tilewidth"]);
    changed(r#"width="4""#, r#"width="-4""#).assert_refused(&["width", "-4"]);
    for number in ["NaN", "inf", "1e30", "4,5"] {
        changed(r#"x="40""#, &format!(r#"x="{number}""#)).assert_refused(&["line 5", number]);
    }
    Map::with_objects(r#"<object><polygon points="0,0 1,nan"/></object>"#)
        .assert_refused(&["points"]);
}

#[test]
fn a_layer_must_have_as_many_cells_as_its_size() {
    changed("0,0,0,", "").assert_refused(&["line 4", "ground", "13", "16"]);
    changed("0,", "0,0,").assert_refused(&["ground", "too many"]);
    changed("0,", "x,").assert_refused(&["ground", "\"x\""]);
}

#[test]
fn packed_cells_that_are_damaged_or_inflate_without_bound_are_refused() {
    let with = |data: String| Map::new(&format!(r#"<layer name="ground">{data}</layer>"#));
    with(packed("zlib", &zlib(&vec![0; 1 << 22]))).assert_refused(&["ground", "too many"]);
    with(packed("gzip", b"not gzip at all")).assert_refused(&["ground", "unpacked"]);
    with(packed("lzma", b"")).assert_refused(&["lzma"]);
}

#[test]
fn every_missing_or_broken_file_is_reported_at_once() {
    let body = [
        r#"<tileset firstgid="1" source="gone.tsx"/>"#,
        r#"<tileset firstgid="9" source="cut.tsx"/>"#,
        r#"<imagelayer><image source="gone.png"/></imagelayer>"#,
        r#"<imagelayer><image source="text.png"/></imagelayer>"#,
        &group_of(
            r#"<object template="gone.tx"/><object template="gone.tx"/><object template="."/>"#,
        ),
    ];
    let map = Map::new(&body.join("\n")).beside("cut.tsx", "\n<tileset>").beside("text.png", "hi");
    map.assert_refused(&[
        "gone.tsx",
        "cut.tsx, line 2",
        "gone.png",
        "text.png",
        "line 7",
        "gone.tx\"",
    ]);
    assert_eq!(map.load().unwrap_err().0.len(), 6);
}

#[test]
fn a_template_that_leads_back_to_itself_is_refused() {
    let map = Map::with_objects(r#"<object template="a.tx"/>"#)
        .beside("a.tx", r#"<template><object template="sub/b.tx"/></template>"#)
        .beside("sub/b.tx", r#"<template><object template="../a.tx"/></template>"#);
    map.assert_refused(&["a.tx", "back to itself"]);
}

#[test]
fn groups_nest_up_to_their_limit() {
    let nested = |depth: usize| {
        Map::new(&("<group>".repeat(depth) + &layer("a", "", &[]) + &"</group>".repeat(depth)))
    };
    assert_eq!(nested(limits::GROUP_DEPTH).level().layers.len(), 1);
    nested(limits::GROUP_DEPTH + 1).assert_refused(&["nested", "64"]);
    nested(20_000).assert_refused(&["nested", "64"]);
    let json = |depth| {
        let groups = r#"{"type":"group","layers":["#.repeat(depth) + &"]}".repeat(depth);
        let grid = r#""width":1,"height":1,"tilewidth":8,"tileheight":8"#;
        Map::of_text(format!(r#"{{{grid},"layers":[{groups}]}}"#))
    };
    assert!(json(limits::GROUP_DEPTH).load().is_ok());
    json(20_000).assert_refused(&["nested", "64"]);
}

#[test]
fn a_fault_in_a_json_object_is_placed_at_its_opening_brace() {
    let map = |object: &str| {
        let head = r#"{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"objects":["#;
        Map::of_text(format!("{head}\n{object}],\"type\":\"objectgroup\"}}]}}"))
    };
    map("{\n\"x\": \"left\"}").assert_refused(&["line 2", "\"x\" of this object"]);
    map("\n7").assert_refused(&["line 3", "not what Tiled writes"]);
}

#[test]
fn a_cell_that_is_no_tile_id_is_quoted() {
    for cell in ["1 2", "-1", "4294967296", "é"] {
        let cells = format!("0,0,\r\n {cell} ,{}", ["0"; 13].join(","));
        let map = Map::new(&format!(r#"<layer><data encoding="csv">{cells}</data></layer>"#));
        map.assert_refused(&[&format!("has \"{cell}\" for a tile id")]);
    }
}

#[test]
fn sizes_past_the_limits_are_refused_before_they_are_read() {
    changed(r#"width="4""#, r#"width="5000000""#).assert_refused(&["too large", "16777216"]);
    changed("<layer", r#"<layer width="999999999" height="999999999""#).assert_refused(&["limit"]);
    Map::of_text(sound()).picture("tiles.png", 16_385, 1).assert_refused(&["tiles.png", "16384"]);
    let data = packed("zstd", &zstd::encode_all(&*vec![0; 4 << 24], 1).unwrap());
    let layers = format!(r#"<layer width="4096" height="4096">{data}</layer>"#).repeat(4);
    Map::new(&layers).assert_refused(&["limit of 50000000 cells in all"]);
    let specks = tileset("").replace("\"16\"", "\"1\"");
    Map::new(&specks).picture("tiles.png", 1001, 1000).assert_refused(&["too many tiles"]);

    let map = Map::new("");
    fs::File::create(map.location().path).unwrap().set_len(limits::BYTES + 1).unwrap();
    map.assert_refused(&["too large"]);
}

#[test]
fn a_shape_repeated_past_the_limit_is_refused() {
    let points: String = (0..9000).map(|n| format!("{n},{} ", n % 2)).collect();
    let shape =
        format!(r#"<objectgroup><object><polyline points="{points}"/></object></objectgroup>"#);
    let objects = group_of(&r#"<object gid="1"/>"#.repeat(1000));
    let map = Map::new(&(tileset(&format!(r#"<tile id="0">{shape}</tile>"#)) + &objects));
    map.assert_refused(&["too many corners"]);
}

#[test]
fn a_tile_that_no_tileset_has_is_an_empty_cell_and_one_warning() {
    let map = Map::new(&(tileset("") + &layer("walls", "", &[1, 99, 98 | FLIP_X])));
    let level = map.assert_warns(&["walls", "cell 1,0", "99", "2 such"]);
    assert_eq!(level.colliders, [solid(rect(0.0, 0.0, 16.0, 16.0))]);
    Map::with_objects(r#"<object id="3" gid="50"/>"#).assert_warns(&["object 3", "no tile 49"]);
}
