//! Writes a generated map as Tiled would save it, with its cells as plain numbers.

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::ground::{Ground, Layer};
use super::objects::{Form, Object, Objects};
use super::{CELL, ROWS, TILESETS};

/// Pictures in `art/canopy/`, from the back, each with its parallax.
const BACKDROPS: [(&str, f32); 5] =
    [("sky", 0.0), ("clouds", 0.04), ("treetops", 0.08), ("far_boughs", 0.2), ("near_boughs", 0.4)];

pub fn tmx(ground: &Ground, objects: &Objects) -> String {
    let size = format!(r#"width="{}" height="{ROWS}""#, ground.columns);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<map version="1.8" orientation="orthogonal" {size} tilewidth="{CELL}" tileheight="{CELL}">"#
        ),
    ];
    for (gid, source) in TILESETS {
        lines.push(format!(r#" <tileset firstgid="{gid}" source="{source}"/>"#));
    }
    for (name, parallax) in BACKDROPS {
        lines.push(format!(
            r#" <imagelayer name="{name}" offsetx="-160" offsety="-90" parallaxx="{parallax}" parallaxy="{parallax}" repeatx="1" repeaty="1"><image source="art/canopy/{name}.png"/></imagelayer>"#
        ));
    }
    for (name, gids) in Layer::iter().zip(&ground.layers) {
        lines.push(format!(r#" <layer name="{name}" {size}><data encoding="csv">"#));
        lines.extend([cells(gids, ground.columns), " </data></layer>".into()]);
    }
    for (name, objects) in object_layers(objects) {
        lines.push(format!(r#" <objectgroup name="{name}">"#));
        lines.extend(objects.iter().map(tmx_object).chain([" </objectgroup>".into()]));
    }
    lines.join("\n") + "\n</map>\n"
}

fn tmx_object(Object { id, class, at, form, properties }: &Object) -> String {
    let (attributes, shape) = match form {
        Form::Tile { gid } => (format!(r#" gid="{gid}""#), String::new()),
        Form::Box { size } => (format!(r#" width="{}" height="{}""#, size.x, size.y), "".into()),
        Form::Polyline { to } => {
            ("".into(), format!(r#"<polyline points="0,0 {},{}"/>"#, to.x, to.y))
        }
    };
    let properties = properties.iter().map(|(name, value)| {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        format!(r#"<property name="{name}" type="{}" value="{text}"/>"#, type_name(value))
    });
    let body = match properties.collect::<String>() {
        none if none.is_empty() => shape,
        properties => format!("<properties>{properties}</properties>{shape}"),
    };
    format!(
        r#"  <object id="{id}" type="{class}" x="{}" y="{}"{attributes}>{body}</object>"#,
        at.x, at.y
    )
}

pub fn json(ground: &Ground, objects: &Objects) -> String {
    let size = format!(r#""width":{},"height":{ROWS}"#, ground.columns);
    let images = BACKDROPS.map(|(name, parallax)| {
        format!(
            r#"{{"type":"imagelayer","name":"{name}","image":"art/canopy/{name}.png","offsetx":-160,"offsety":-90,"parallaxx":{parallax},"parallaxy":{parallax},"repeatx":true,"repeaty":true}}"#
        )
    });
    let tiles = Layer::iter().zip(&ground.layers).map(|(name, gids)| {
        let data = cells(gids, ground.columns);
        format!(r#"{{"type":"tilelayer","name":"{name}",{size},"data":[{data}]}}"#)
    });
    let groups = object_layers(objects).map(|(name, objects)| {
        let objects: Vec<_> = objects.iter().map(|it| json_object(it).to_string()).collect();
        format!(r#"{{"type":"objectgroup","name":"{name}","objects":[{}]}}"#, objects.join(",\n"))
    });
    let layers = images.into_iter().chain(tiles).chain(groups).collect::<Vec<_>>().join(",\n");
    let tilesets = json!(TILESETS.map(|(gid, source)| json!({"firstgid": gid, "source": source})));
    format!(
        r#"{{"type":"map","orientation":"orthogonal",{size},"tilewidth":{CELL},"tileheight":{CELL},"tilesets":{tilesets},"layers":[{layers}]}}"#
    )
}

fn json_object(Object { id, class, at, form, properties }: &Object) -> Value {
    let mut object = json!({
        "id": id, "name": "", "type": class, "x": at.x, "y": at.y,
        "width": 0, "height": 0, "rotation": 0, "visible": true,
    });
    match form {
        Form::Tile { gid } => object["gid"] = json!(gid),
        Form::Box { size } => (object["width"], object["height"]) = (json!(size.x), json!(size.y)),
        Form::Polyline { to } => {
            object["polyline"] = json!([{"x": 0, "y": 0}, {"x": to.x, "y": to.y}])
        }
    }
    if !properties.is_empty() {
        let property = |(name, value): &(&str, Value)| json!({"name": name, "type": type_name(value), "value": value});
        object["properties"] = properties.iter().map(property).collect();
    }
    object
}

fn object_layers(objects: &Objects) -> [(&str, &[Object]); 2] {
    [("props", &objects.props), ("things", &objects.things)]
}

fn cells(gids: &[u32], columns: usize) -> String {
    let rows = gids.chunks(columns).map(|row| json!(row).to_string().replace(['[', ']'], ""));
    rows.collect::<Vec<_>>().join(",\n")
}

/// The only whole numbers in these maps name objects.
fn type_name(value: &Value) -> &'static str {
    match value {
        Value::String(_) => "string",
        number if number.is_u64() => "object",
        _ => "float",
    }
}
