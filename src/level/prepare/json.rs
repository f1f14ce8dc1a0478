//! Reads Tiled's JSON into the tree that the same map has as TMX.
//!
//! Values stay unparsed slices of the text until they are needed. That gives each its line, and
//! lets an array of cells be read as the CSV that it nearly is.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::{Element, Fault, RESAVE, Tally};

type Members<'a> = BTreeMap<String, &'a RawValue>;

/// Parses a file that should be an `expected`: a map, a tileset or a template.
pub fn parse(text: &str, expected: &str) -> Result<Element, Fault> {
    let root: &RawValue = serde_json::from_str(text).map_err(|cause| {
        if cause.is_eof() {
            return Fault::cut_short(text.len());
        }
        let lines_before = text.split_inclusive('\n').take(cause.line().saturating_sub(1));
        Fault::new(lines_before.map(str::len).sum(), format!("not valid JSON: {cause}"), RESAVE)
    })?;
    let mut root = Converter { text, tally: Tally::default() }.element(expected, root, 0)?;
    root.tag = root.take("type").unwrap_or(root.tag);
    Ok(root)
}

struct Converter<'a> {
    text: &'a str,
    tally: Tally,
}

impl<'a> Converter<'a> {
    fn element(&mut self, tag: &str, value: &'a RawValue, depth: usize) -> Result<Element, Fault> {
        let mut element = Element::new(tag, self.offset(value));
        self.tally.count(depth, element.offset)?;
        for (key, value) in self.read::<Members>(value)? {
            self.tally.count(depth, element.offset)?;
            self.add_member(&mut element, key, value, depth + 1)?;
        }
        match tag {
            "layer" => finish_layer(&mut element),
            "tileset" => gather_old_tile_properties(&mut element),
            _ => {}
        }
        if let Some(source) = element.take("image") {
            let mut image = Element::new("image", element.offset);
            image.set("source", source);
            image.set("trans", element.take("transparentcolor").unwrap_or_default());
            element.children.push(image);
        }
        Ok(element)
    }

    fn add_member(
        &mut self,
        parent: &mut Element,
        key: String,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<(), Fault> {
        let mut child = Element::new(&key, self.offset(value));
        match (key.as_str(), value.get().as_bytes()[0]) {
            (_, b'n') => {}
            ("value", b'{' | b'[') => parent.set("type", "class"),
            ("value", _) => parent.set("value", self.text_of(value)?),
            ("data", _) => {
                child.text = self.text_of(value)?.trim_matches(['[', ']']).to_owned();
                parent.children.push(child);
            }
            ("layers" | "tilesets" | "objects" | "chunks" | "tiles", b'[') => {
                parent.children.extend(self.list(key.trim_end_matches('s'), value, depth)?);
            }
            ("properties" | "animation", b'[') => {
                let tag = if key == "animation" { "frame" } else { "property" };
                child.children = self.list(tag, value, depth)?;
                parent.children.push(child);
            }
            ("polygon" | "polyline", b'[') => {
                let points = self.read::<Vec<Point>>(value)?;
                let points = points.iter().map(|Point { x, y }| format!("{x},{y} "));
                child.set("points", points.collect::<String>());
                parent.children.push(child);
            }
            ("point" | "ellipse" | "capsule", b't') | ("text", b'{') => parent.children.push(child),
            ("object" | "objectgroup" | "tileset" | "tileoffset", b'{') => {
                parent.children.push(self.element(&key, value, depth)?);
            }
            // Before Tiled 1.2, tiles and properties were members of an object, not items of a list.
            ("properties", b'{') => parent.children.push(self.old_properties(value, depth)?),
            ("tiles" | "tileproperties", b'{') => {
                for (id, value) in self.read::<Members>(value)? {
                    let mut tile = match key.as_str() {
                        "tiles" => self.element("tile", value, depth)?,
                        _ => self.old_properties(value, depth)?,
                    };
                    tile.set("id", id);
                    parent.children.push(tile);
                }
            }
            (_, b'{' | b'[') => {}
            _ => parent.attributes.push((key, self.text_of(value)?)),
        }
        Ok(())
    }

    fn list(&mut self, tag: &str, list: &'a RawValue, depth: usize) -> Result<Vec<Element>, Fault> {
        let items = self.read::<Vec<&RawValue>>(list)?;
        items.into_iter().map(|item| self.element(tag, item, depth)).collect()
    }

    fn old_properties(&mut self, object: &'a RawValue, depth: usize) -> Result<Element, Fault> {
        let mut properties = Element::new("properties", self.offset(object));
        for (name, value) in self.read::<Members>(object)? {
            let mut property = Element::new("property", self.offset(value));
            self.tally.count(depth, property.offset)?;
            property.set("name", name);
            property.set("value", self.text_of(value)?);
            properties.children.push(property);
        }
        Ok(properties)
    }

    fn text_of(&self, value: &'a RawValue) -> Result<String, Fault> {
        if value.get().starts_with('"') { self.read(value) } else { Ok(value.get().to_owned()) }
    }

    fn read<T: Deserialize<'a>>(&self, value: &'a RawValue) -> Result<T, Fault> {
        serde_json::from_str(value.get()).map_err(|_| {
            let cause = format!("{:.40} is not what Tiled writes here", value.get());
            Fault::new(self.offset(value), cause.replace(['\r', '\n'], " "), RESAVE)
        })
    }

    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }
}

#[derive(Deserialize)]
struct Point {
    x: f64,
    y: f64,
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
