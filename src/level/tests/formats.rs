//! The same small level, saved in each way that Tiled or a person saves it.

use std::io::Write;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::json;

use super::*;

const TSX: &str =
    r#"<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>"#;

#[track_caller]
fn assert_floor(map: Map) {
    let level = map.level();
    assert_eq!((level.colliders.as_slice(), cells(&level).len()), (floor().as_slice(), 4));
    assert_eq!(level.warnings, []);
}

fn with_data(data: &str) -> Map {
    Map::new(&format!(r#"{}<layer name="walls">{data}</layer>"#, tileset("")))
}

fn with_tileset(tileset: &str) -> Map {
    Map::new(&format!("{tileset}{}", layer("walls", "", &FLOOR)))
}

fn floor_bytes() -> Vec<u8> {
    FLOOR.iter().flat_map(|gid| gid.to_le_bytes()).collect()
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn packed(compression: &str, bytes: &[u8]) -> String {
    let text = BASE64_STANDARD.encode(bytes);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {text}\n</data>")
}

fn json_map(tileset: serde_json::Value, layers: serde_json::Value) -> serde_json::Value {
    json!({
        "type": "map", "version": 1.2, "orientation": "orthogonal", "infinite": false,
        "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16,
        "tilesets": [tileset], "layers": layers,
    })
}

fn json_sheet() -> serde_json::Value {
    json!({ "firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png" })
}

#[test]
fn every_encoding_and_compression_gives_the_same_cells() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&floor_bytes()).unwrap();
    let tags = "<tile/>".repeat(12) + &r#"<tile gid="1"></tile>"#.repeat(4);
    for data in [
        packed("", &floor_bytes()),
        packed("zlib", &zlib(&floor_bytes())),
        packed("gzip", &gzip.finish().unwrap()),
        packed("zstd", &zstd::encode_all(floor_bytes().as_slice(), 1).unwrap()),
        format!("<data>{tags}</data>"),
        format!(r#"<data encoding="csv"><![CDATA[{},]]></data>"#, csv(&FLOOR)),
    ] {
        assert_floor(with_data(&data));
    }
}

#[test]
fn a_tag_for_each_cell_may_be_spelt_in_any_mix_of_ways() {
    let empty =
        ["<tile/>", "\r\n <tile/>", "<tile />", r#"<tile gid="0"/>"#, "<!-- <tile/> --><tile/>"];
    let filled = [
        r#"<tile gid="1"/>"#,
        "<tile gid='1'/>",
        r#"<tile gid="1" />"#,
        r#"<tile gid="1"></tile>"#,
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let tags = FLOOR.map(|gid| *random.choice([&empty[..], &filled][gid as usize]).unwrap());
        assert_floor(with_data(&format!("<data>{}</data>", tags.concat())));
    }
}

#[test]
fn a_fault_after_a_tag_for_each_cell_is_on_its_own_line() {
    let data = format!("<data>{}</data>\n</oops>", "<tile/>\n".repeat(16));
    with_data(&data).assert_refused(&["line 20", "oops"]);
}

#[test]
fn a_map_saved_on_windows_loads() {
    let body =
        r#"<tileset firstgid="1" source="sets\a.tsx"/>"#.to_owned() + &layer("walls", "", &FLOOR);
    let text = "\u{feff}".to_owned() + &tmx("", &body).replace(",1", ",\n1").replace('\n', "\r\n");
    assert_floor(
        Map::of_text(text).beside("sets/a.tsx", TSX.replace("tiles.png", r"..\tiles.png")),
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_in_another_letter_case_is_found_with_a_warning() {
    let map = with_tileset(r#"<tileset firstgid="1" source="Sets/A.TSX"/>"#);
    let map = map.beside("sets/a.tsx", TSX).picture("sets/tiles.png", 16, 16);
    let level = map.level();
    assert_eq!(level.colliders, floor());
    assert_says(&level.warnings[0].to_string(), &["line 3", "letter case", "sets/a.tsx"]);
}

#[test]
fn a_tileset_with_an_end_tag_does_not_hide_the_layers() {
    assert_floor(
        with_tileset(r#"<tileset firstgid="1" source="a.tsx"></tileset>"#).beside("a.tsx", TSX),
    );
}

#[test]
fn a_tilesets_own_count_and_columns_are_not_trusted() {
    let tileset = tileset("").replace("firstgid", r#"tilecount="4000000000" columns="0" firstgid"#);
    assert_eq!(with_tileset(&tileset).level().tiles.len(), 4);
}

#[test]
fn tilesets_may_come_in_any_order() {
    let later = tileset(r#"<tile id="0" type="hazard"/>"#).replace(r#"gid="1""#, r#"gid="5""#);
    assert_floor(Map::new(&[layer("walls", "", &FLOOR), later, tileset("")].concat()));
}

#[test]
fn what_the_game_never_reads_cannot_stop_a_map() {
    let own = r##"<properties>
        <property name="glow" type="color" value=""/>
        <property name="count" type="int" value="99999999999"/>
        <property name="loot" type="list"><item type="int" value="1"/></property>
        <property name="body" type="class" propertytype="Body"><properties>
            <property name="mass" type="float" value="heavy"/></properties></property>
        <property name="later" type="quaternion" value="?"/><property name=""/></properties>"##;
    let wang =
        r#"<wangsets><wangset><wangtile tileid="0" wangid="0x10101010"/></wangset></wangsets>"#;
    let extras = r#"<imagelayer name="none yet"><image source=""/></imagelayer><imagelayer/>
        <objectgroup><object><text halign="sideways">Hello &amp; welcome</text></object></objectgroup>"#;
    let tileset = tileset(&format!(r#"{own}<tile id="0">{own}</tile>{wang}"#));
    assert_floor(Map::new(&[own, &tileset, &layer("walls", own, &FLOOR), extras].concat()));
}

#[test]
fn json_cells_may_be_a_list_or_packed_or_in_chunks() {
    let text = BASE64_STANDARD.encode(zlib(&floor_bytes()));
    let chunk = json!({ "x": 0, "y": 0, "width": 4, "height": 4, "data": FLOOR });
    for mut layer in [
        json!({ "data": FLOOR }),
        json!({ "data": text, "encoding": "base64", "compression": "zlib" }),
        json!({ "chunks": [chunk], "compression": "" }),
    ] {
        layer["type"] = "tilelayer".into();
        layer["properties"] = json!([{ "name": "solid", "type": "bool", "value": true }]);
        assert_floor(Map::of_text(format!("{:#}", json_map(json_sheet(), json!([layer])))));
    }
}

#[test]
fn json_from_before_tiled_1_2_has_its_tiles_and_properties() {
    let mut sheet = json_sheet();
    sheet["tiles"] = json!({ "1": { "type": "key" } });
    sheet["tileproperties"] = json!({ "1": { "colour": "rose" }, "2": { "clip": "c" } });
    let layers = json!([
        { "type": "tilelayer", "data": FLOOR, "properties": { "solid": true } },
        { "type": "objectgroup", "objects": [{ "gid": 2, "type": "", "properties": {} }] },
    ]);
    let level = Map::of_text(json_map(sheet, layers).to_string()).level();
    assert_eq!(level.colliders, floor());
    assert_eq!(level.things[0].kind, Kind::Key(Lock { colour: KeyColour::Rose }));
    assert_eq!(level.tiles[2].clip.as_deref(), Some("c"));
}

#[test]
fn an_xml_map_may_use_a_json_template_with_a_json_tileset() {
    let mut sheet = json_sheet();
    sheet["tiles"] = json!([{ "id": 1, "class": "sign" }]);
    let text = json!([{ "name": "text", "type": "string", "value": "\"a\" < b\n&c" }]);
    let template = json!({
        "type": "template", "tileset": { "firstgid": 7, "source": "../a.tsj" },
        "object": { "gid": 8, "properties": text },
    });
    let level = Map::with_objects(r#"<object template="parts/sign.tj" x="8" y="48"/>"#)
        .beside("parts/sign.tj", template.to_string())
        .beside("a.tsj", sheet.to_string())
        .level();
    assert_eq!(level.things[0].kind, Kind::Sign(Sign { text: "\"a\" < b\n&c".into() }));
    assert_eq!(level.things[0].area, rect(8.0, 32.0, 16.0, 16.0));
}

#[test]
fn json_objects_keep_their_shapes() {
    let points = json!([{ "x": 0, "y": 0 }, { "x": 8.5, "y": 0 }, { "x": 0, "y": -8 }]);
    let objects = json!([
        { "type": "solid", "polygon": points, "ellipse": false },
        { "type": "solid", "polyline": points },
    ]);
    let layers =
        json!([{ "type": "group", "layers": [{ "type": "objectgroup", "objects": objects }] }]);
    let level = Map::of_text(json_map(json_sheet(), layers).to_string()).level();
    let points = vec![Vec2::ZERO, vec2(8.5, 0.0), vec2(0.0, -8.0)];
    let shapes: Vec<_> = level.colliders.into_iter().map(|collider| collider.shape).collect();
    assert_eq!(shapes, [Shape::Polygon(points.clone()), Shape::Polyline(points)]);
}

#[test]
fn an_infinite_map_is_bounded_by_the_blocks_that_hold_a_tile() {
    let chunk =
        |x, y, gid| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">0,{gid}</chunk>"#);
    let chunks = [chunk(-18, -1, 1), chunk(1_000_000, 16, 1), chunk(0, 900, 0)].concat();
    let layers =
        format!(r#"<layer><data encoding="csv">{chunks}</data></layer><layer><data/></layer>"#);
    let level = Map::of_text(tmx(r#"infinite="1""#, &(tileset("") + &layers))).level();
    assert_eq!(level.bounds, Rect { min: vec2(-512.0, -256.0), max: vec2(16_000_256.0, 512.0) });
    let places: Vec<_> = cells(&level).iter().map(|cell| (cell.column, cell.row)).collect();
    assert_eq!(places, [(-17, -1), (1_000_001, 16)]);
}

#[test]
fn each_image_format_loads() {
    for name in ["a.jpg", "a.gif", "a.bmp"] {
        assert_floor(with_tileset(&tileset("").replace("tiles.png", name)).picture(name, 16, 16));
    }
}

#[test]
fn an_embedded_image_loads() {
    let png = fs::read(Map::new("").0.path().join("tiles.png")).unwrap();
    let image = format!(r#"<image format="png">{}</image>"#, packed("", &png));
    assert_floor(with_tileset(&tileset("").replace(SHEET, &image)));
}

#[test]
fn sources_include_the_files_that_were_missing() {
    let map =
        with_tileset(r#"<tileset firstgid="1" source="sets/a.tsx"/>"#).beside("sets/a.tsx", TSX);
    let (level, sources) = load_with_sources(&map.location());
    assert!(level.is_err());
    let expected = ["level.tmx", "sets/a.tsx", "sets/tiles.png"];
    assert_eq!(sources, expected.map(|name| map.location().beside(name)));
}

#[test]
fn a_shipped_level_is_found_by_name_and_suggested_for_a_slip() {
    assert_eq!(locate("Starter"), Ok(Location::packed("levels/starter.tmx")));
    assert_says(&locate("statrer").unwrap_err().to_string(), &["statrer", "\"starter\""]);
}
