//! Reads Tiled's JSON into the tree that the same map has as TMX.
//!
//! The lists that make a map large are read as they pass. Other values stay unparsed slices of the
//! text until they are needed, which gives each its line, and lets an array of cells be read as the
//! CSV that it nearly is.

mod reshape;
mod stream;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::{Element, Fault, RESAVE, Tally};
use stream::{List, Tag};

type Members<'a> = BTreeMap<String, &'a RawValue>;

/// Parses a file that should be an `expected`: a map, a tileset or a template.
pub fn parse<'a>(text: &'a str, expected: &'static str) -> Result<Element<'a>, Fault> {
    let mut converter = Converter { text, tally: Tally::default(), fault: None };
    let root =
        stream::read(text, Tag { converter: &mut converter, tag: expected, depth: 0, near: 0 });
    let mut root =
        root.map_err(|cause| converter.fault.unwrap_or_else(|| invalid(text, &cause)))?;
    root.tag = root.take("type").unwrap_or(root.tag);
    Ok(root)
}

fn invalid(text: &str, cause: &serde_json::Error) -> Fault {
    if cause.is_eof() {
        return Fault::cut_short(text.len());
    }
    let what = if cause.is_data() { "not what Tiled writes" } else { "not valid JSON" };
    let lines_before = text.split_inclusive('\n').take(cause.line().saturating_sub(1));
    let cause = format!("{what}: {:.200}", cause.to_string());
    Fault::new(lines_before.map(str::len).sum(), cause, RESAVE)
}

struct Converter<'a> {
    text: &'a str,
    tally: Tally,
    /// What stopped the stream, whose own errors cannot carry it.
    fault: Option<Fault>,
}

#[derive(Deserialize)]
struct Point {
    x: f64,
    y: f64,
}

impl<'a> Converter<'a> {
    fn add_member(
        &mut self,
        parent: &mut Element<'a>,
        key: Cow<'a, str>,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<(), Fault> {
        let offset = self.offset(value);
        let mut add = |child| parent.children.push(child);
        match (&*key, value.get().as_bytes()[0]) {
            (_, b'n') => {}
            ("value", b'{' | b'[') => parent.set("type", "class"),
            ("data", _) => add(Element { text: self.text_of(value)?, ..Element::new(key, offset) }),
            ("tilesets", b'[') => parent.children.extend(self.list("tileset", value, depth)?),
            ("tiles", b'[') => parent.children.extend(self.list("tile", value, depth)?),
            ("properties" | "animation", b'[') => {
                let tag = if key == "animation" { "frame" } else { "property" };
                let children = self.list(tag, value, depth)?;
                add(Element { children, ..Element::new(key, offset) });
            }
            ("polygon" | "polyline", b'[') => {
                let points = self.read::<Vec<Point>>(value)?;
                let points = points.iter().map(|Point { x, y }| format!("{x},{y} "));
                let mut shape = Element::new(key, offset);
                shape.set("points", points.collect::<String>());
                add(shape);
            }
            ("point" | "ellipse" | "capsule", b't') | ("text", b'{') => {
                add(Element::new(key, offset))
            }
            ("object", b'{') => add(self.element("object", value, depth)?),
            ("objectgroup", b'{') => add(self.element("objectgroup", value, depth)?),
            ("tileset", b'{') => add(self.element("tileset", value, depth)?),
            ("tileoffset", b'{') => add(self.element("tileoffset", value, depth)?),
            // Before Tiled 1.2, tiles and properties were members of an object, not items of a list.
            ("properties", b'{') => add(self.old_properties(value, depth)?),
            ("tiles" | "tileproperties", b'{') => {
                for (id, value) in self.read::<Members>(value)? {
                    let mut tile = match &*key {
                        "tiles" => self.element("tile", value, depth)?,
                        _ => self.old_properties(value, depth)?,
                    };
                    tile.set("id", id);
                    add(tile);
                }
            }
            (_, b'{' | b'[') => {}
            _ => parent.attributes.push((key, self.text_of(value)?)),
        }
        Ok(())
    }

    /// The value of `key` as CSV, if it is an array.
    fn cells_after(&self, key: &RawValue) -> Option<Element<'a>> {
        let after = &self.text[self.offset(key) + key.get().len()..];
        let array = after.trim_start().strip_prefix(':')?.trim_start();
        let (cells, _) = array.strip_prefix('[')?.split_once(']')?;
        Some(Element { text: cells.into(), ..Element::new("data", self.text.len() - array.len()) })
    }

    fn element(
        &mut self,
        tag: &'static str,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<Element<'a>, Fault> {
        let near = self.offset(value);
        let read = stream::read(value.get(), Tag { converter: self, tag, depth, near });
        read.map_err(|_| self.fault.take().unwrap_or_else(|| self.strange(value)))
    }

    fn list(
        &mut self,
        tag: &'static str,
        list: &'a RawValue,
        depth: usize,
    ) -> Result<Vec<Element<'a>>, Fault> {
        let near = self.offset(list);
        let read = stream::read(list.get(), List(Tag { converter: self, tag, depth, near }));
        read.map_err(|_| self.fault.take().unwrap_or_else(|| self.strange(list)))
    }

    fn old_properties(&mut self, object: &'a RawValue, depth: usize) -> Result<Element<'a>, Fault> {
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

    fn text_of(&self, value: &'a RawValue) -> Result<Cow<'a, str>, Fault> {
        match value.get().strip_circumfix('"', '"') {
            Some(text) if text.bytes().any(|byte| byte == b'\\') => {
                self.read(value).map(Cow::Owned)
            }
            text => Ok(text.unwrap_or(value.get()).into()),
        }
    }

    fn read<T: Deserialize<'a>>(&self, value: &'a RawValue) -> Result<T, Fault> {
        serde_json::from_str(value.get()).map_err(|_| self.strange(value))
    }

    fn strange(&self, value: &RawValue) -> Fault {
        let cause = format!("{:.40} is not what Tiled writes here", value.get());
        Fault::new(self.offset(value), cause.replace(['\r', '\n'], " "), RESAVE)
    }

    fn offset(&self, value: &RawValue) -> usize {
        self.text.substr_range(value.get()).map_or(0, |range| range.start)
    }
}
