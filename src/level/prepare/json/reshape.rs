//! Moves what JSON keeps in one place to where TMX keeps it.

use std::collections::BTreeMap;

use crate::level::prepare::element::Element;

pub fn as_tmx(element: &mut Element) {
    match &*element.tag {
        "layer" => finish_layer(element),
        "tileset" => gather_old_tile_properties(element),
        "object" => drop_defaults(element),
        _ => {}
    }
    if let Some(source) = element.take("image") {
        let mut image = Element::new("image", element.offset);
        image.set("source", source);
        image.set("trans", element.take("transparentcolor").unwrap_or_default());
        element.children.push(image);
    }
}

/// JSON spells out what TMX leaves unsaid, which for thousands of objects is slow to pass on.
/// With a template, even a default overrides something.
fn drop_defaults(object: &mut Element) {
    if object.get("template").is_none() {
        object.attributes.retain(|(name, value)| {
            !matches!(
                (&**name, &**value),
                ("rotation" | "width" | "height", "0") | ("visible", "true")
            )
        });
    }
}

/// Gives a layer the tag of its type, and moves its cells and their encoding into `<data>`.
fn finish_layer(layer: &mut Element) {
    if let Some(tag) = layer.take("type").filter(|tag| tag != "tilelayer") {
        layer.tag = tag;
        return;
    }
    let mut data = layer.children.extract_if(.., |child| child.tag == "data").last();
    for mut chunk in layer.children.extract_if(.., |child| child.tag == "chunk") {
        chunk.text = chunk.children.pop().unwrap_or_default().text;
        data.get_or_insert_with(|| Element::new("data", chunk.offset)).children.push(chunk);
    }
    if let Some(mut data) = data {
        for name in ["encoding", "compression"] {
            data.set(name, layer.take(name).unwrap_or_default());
        }
        layer.children.push(data);
    }
}

/// Moves each `<properties id>` into the tile of that id.
fn gather_old_tile_properties(tileset: &mut Element) {
    let id = |child: &Element| child.parsed::<u32>("id");
    let is_old = |child: &mut Element| child.tag == "properties" && id(child).is_some();
    let mut old: BTreeMap<_, _> =
        tileset.children.extract_if(.., is_old).map(|child| (id(&child), child)).collect();
    for tile in &mut tileset.children {
        tile.children.extend(old.remove(&id(tile)));
    }
    tileset.children.extend(old.into_values().map(|properties| {
        let attributes = properties.attributes.clone();
        let tile = Element::new("tile", properties.offset);
        Element { attributes, children: vec![properties], ..tile }
    }));
}
