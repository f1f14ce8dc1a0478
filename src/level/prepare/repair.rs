//! Rewrites each tag into the one form that `tiled` reads rightly.

use std::mem;

use super::cells::{self, area};
use super::element::{Element, Fault, RESAVE};
use super::pass::{File, Pass};
use super::{paths, vocabulary};
use crate::level::{limits, plain_name};

impl Pass<'_> {
    pub fn repair(&mut self, file: &File, root: &mut Element) {
        self.check(file, root, 0);
        self.rewrite(file, root);
    }

    /// Leaves only known tags, with valid attributes.
    fn check(&mut self, file: &File, element: &mut Element, groups: usize) {
        let groups = groups + usize::from(element.tag == "group");
        if groups > limits::GROUP_DEPTH {
            element.children.clear();
            return self.fail(file, Fault::too_deep(element.offset));
        }
        for fault in vocabulary::check_attributes(element) {
            self.fail(file, fault);
        }
        element.children.retain(|child| vocabulary::belongs(&element.tag, &child.tag));
        element.children.iter_mut().for_each(|child| self.check(file, child, groups));
    }

    fn rewrite(&mut self, file: &File, element: &mut Element) {
        if let Some(class) = element.take("class") {
            element.set_default("type", class);
        }
        // Tiled ignores these two colours if they lack their "#".
        element.attributes.retain(|(name, value)| {
            !matches!(&**name, "tintcolor" | "backgroundcolor") || value.starts_with('#')
        });
        if let Err(fault) = self.rewrite_tag(file, element) {
            self.fail(file, fault);
        }
        element.children.iter_mut().for_each(|child| self.rewrite(file, child));
        // Tiled writes an image with no file for an image layer that has none yet.
        element.children.retain(|child| child.tag != "image" || child.get("source").is_some());
    }

    fn rewrite_tag(&mut self, file: &File, element: &mut Element) -> Result<(), Fault> {
        match &*element.tag {
            "map" => self.map(element)?,
            "layer" => self.tile_layer(element)?,
            "tileset" => self.tileset(file, element)?,
            "template" => template(element)?,
            "object" => self.object(file, element),
            "image" => self.image(file, element),
            "property" => property(file, element),
            "polygon" | "polyline" => element.set_default("points", "0,0"),
            "tileoffset" => ["x", "y"].into_iter().for_each(|axis| element.set_default(axis, "0")),
            // Older versions of Tiled placed an image layer by `x` and `y`.
            "imagelayer" => {
                for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                    element.take(old).into_iter().for_each(|at| element.set_default(new, at));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn map(&mut self, map: &mut Element) -> Result<(), Fault> {
        map.set("version", "1.0");
        map.set_default("orientation", "orthogonal");
        let size = cells::size(map);
        let infinite = map.get("infinite") == Some("1");
        map.set("width", size.x.to_string());
        map.set("height", size.y.to_string());

        // A gid is looked up among the tilesets that came before it, in their order.
        map.children.sort_by_key(|child| (child.tag != "tileset", child.parsed::<u32>("firstgid")));
        for child in &mut map.children {
            if child.tag == "tileset" {
                child.set_default("firstgid", "1");
                self.prepared.first_gids.extend(child.parsed::<u32>("firstgid"));
            }
        }
        size_layers(map, size.into(), infinite);

        if let Some(other) = map.get("orientation").filter(|&name| name != "orthogonal") {
            let cause = format!("the map is {other:.40}, and only orthogonal maps can be played");
            Err(map.fault(cause, "Set its Orientation to Orthogonal in Map Properties"))
        } else if !infinite && area(size) == 0 {
            Err(map.fault("the map has no cells", "Give it a width and a height of 1 or more"))
        } else if !infinite && area(size) > limits::LAYER_CELLS {
            let (width, height, most) = (size.x, size.y, limits::LAYER_CELLS);
            let cause =
                format!("the map is too large at {width}x{height}: the limit is {most} cells");
            // Each layer would only say the same.
            map.children.clear();
            Err(map.fault(cause, "Split it into smaller levels"))
        } else {
            Ok(())
        }
    }

    fn tile_layer(&mut self, layer: &mut Element) -> Result<(), Fault> {
        let chunks = cells::decode(layer, &mut self.cells);
        layer.children.retain(|child| child.tag != "data");
        layer.set("id", self.prepared.chunks.len().to_string());
        self.prepared.chunks.push(chunks?);
        Ok(())
    }

    fn tileset(&mut self, file: &File, tileset: &mut Element) -> Result<(), Fault> {
        if let Some(source) = tileset.take("source") {
            let index = self.use_document(file, tileset, &source, "tileset");
            tileset.set("source", index.unwrap_or_default().to_string());
            tileset.children.clear();
            return Ok(());
        }
        // Both are worked out later from the image as it is now, as Tiled does.
        tileset.set("tilecount", "0");
        tileset.set("columns", "0");
        for side in ["tilewidth", "tileheight"] {
            tileset.set_default(side, "0");
            if tileset.child("image").is_some() && tileset.get(side) == Some("0") {
                let cause = format!("\"{side}\" of this tileset is 0 or missing");
                return Err(tileset.fault(cause, "Give its tiles a size of 1 pixel or more"));
            }
        }
        Ok(())
    }

    fn object(&mut self, file: &File, object: &mut Element) {
        // `tiled` would read this as part of the tile's number.
        const HEXAGONAL_TURN: u32 = 1 << 28;
        if let Some(gid) = object.parsed::<u32>("gid").filter(|gid| gid & HEXAGONAL_TURN != 0) {
            object.set("gid", (gid & !HEXAGONAL_TURN).to_string());
        }
        if let Some(template) = object.take("template") {
            let index = self.use_document(file, object, &template, "template");
            object.set("template", index.unwrap_or_default().to_string());
        }
    }

    fn image(&mut self, file: &File, image: &mut Element) {
        let index = self.use_picture(file, image);
        *image = Element::new("image", image.offset);
        if let Some(index) = index {
            image.set("source", index.to_string());
            image.set("width", "0");
            image.set("height", "0");
        }
    }
}

/// Gives each tile layer under `parent` a size: the map's, unless it has its own or uses chunks.
fn size_layers(parent: &mut Element, map_size: [u32; 2], infinite: bool) {
    for child in &mut parent.children {
        if child.tag == "group" {
            size_layers(child, map_size, infinite);
        } else if child.tag == "layer" {
            child.set_default("width", map_size[0].to_string());
            child.set_default("height", map_size[1].to_string());
            let is_blank = |data: &Element| data.children.is_empty() && data.text.trim().is_empty();
            child.children.retain(|data| !(infinite && data.tag == "data" && is_blank(data)));
        }
    }
}

fn template(template: &mut Element) -> Result<(), Fault> {
    template.children.sort_by_key(|child| child.tag != "tileset");
    let mut first_gid = 1;
    for child in &mut template.children {
        // `tiled` takes a template's tiles to be numbered from 1.
        if child.tag == "tileset" {
            first_gid = child.parsed("firstgid").unwrap_or(1);
            child.set("firstgid", "1");
        } else if let Some(gid) = child.parsed::<u32>("gid") {
            child.set("gid", gid.saturating_sub(first_gid - 1).to_string());
        }
    }
    let object = template.child("object");
    object.map(|_| ()).ok_or_else(|| template.fault("the template has no object", RESAVE))
}

/// Makes a property text, for the class that reads it to judge: `tiled` would refuse the whole map
/// for one bad value, even of a property that the game never reads.
fn property(file: &File, property: &mut Element) {
    let name = plain_name(&property.take("name").unwrap_or_default());
    let mut value = property.take("value").unwrap_or_else(|| mem::take(&mut property.text));
    let type_name = property.take("type");
    if let (Some("int" | "object"), Ok(number)) = (type_name.as_deref(), value.parse::<f64>()) {
        value = number.to_string().into();
    }
    match type_name.as_deref() {
        Some("class" | "list") => property.set("type", "class"),
        Some("object") if value.parse::<u32>().is_ok() => property.set("type", "object"),
        Some("file") if !value.is_empty() => {
            value = paths::join(file.relative, &value).to_string_lossy().into_owned().into();
        }
        _ => {}
    }
    property.set("name", name);
    property.set("value", value);
}
