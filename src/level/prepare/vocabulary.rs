//! The tags and attributes that matter to the game, and what each may hold.
//!
//! All else is dropped, so that nothing the game has no use for can stop a map from loading.

use std::borrow::Cow;
use std::mem;

use super::element::{Element, Fault};
use crate::level::limits;

/// Whether a `child` means anything inside a `parent`.
pub fn belongs(parent: &str, child: &str) -> bool {
    match (parent, child) {
        ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group")
        | ("map" | "template", "tileset")
        | ("objectgroup" | "template", "object")
        | ("tileset", "tile" | "tileoffset")
        | ("tileset" | "tile" | "imagelayer", "image")
        | ("tile", "objectgroup" | "animation")
        | ("animation", "frame")
        | ("layer" | "image", "data")
        | ("data", "chunk")
        | ("object", "point" | "ellipse" | "capsule" | "polygon" | "polyline" | "text")
        | ("properties", "property") => true,
        (_, "properties") => !matches!(parent, "property" | "properties"),
        _ => false,
    }
}

#[derive(Clone, Copy)]
enum Holds {
    Text,
    Flag,
    Number,
    Whole(i64, i64),
    Colour,
    Points,
    OneOf(&'static [&'static str]),
}

fn holds(tag: &str, attribute: &str) -> Option<Holds> {
    const FAR: i64 = limits::NUMBER as i64;
    const SIDE: i64 = limits::SIDE as i64;
    const ALIGNMENTS: &[&str] = &[
        "unspecified",
        "topleft",
        "top",
        "topright",
        "left",
        "center",
        "right",
        "bottomleft",
        "bottom",
        "bottomright",
    ];
    Some(match (tag, attribute) {
        ("text", _)
        | ("object", "name")
        | ("image" | "imagelayer" | "group" | "objectgroup", "width" | "height") => {
            return None;
        }
        (_, "name" | "type" | "class" | "value" | "source" | "template" | "orientation")
        | (_, "encoding" | "compression" | "mode") => Holds::Text,
        (_, "visible" | "infinite" | "repeatx" | "repeaty") => Holds::Flag,
        ("map", "tilewidth" | "tileheight") => Holds::Whole(1, SIDE),
        (_, "tilewidth" | "tileheight" | "margin" | "spacing") => Holds::Whole(0, SIDE),
        ("object" | "imagelayer" | "objectgroup" | "group", "x" | "y" | "width" | "height")
        | (_, "offsetx" | "offsety" | "opacity" | "rotation" | "parallaxx" | "parallaxy")
        | (_, "parallaxoriginx" | "parallaxoriginy") => Holds::Number,
        (_, "x" | "y") => Holds::Whole(-FAR, FAR),
        (_, "width" | "height" | "duration") => Holds::Whole(0, FAR),
        ("object" | "tile", "id") | (_, "gid" | "tileid") => Holds::Whole(0, u32::MAX.into()),
        (_, "firstgid") => Holds::Whole(1, FAR),
        (_, "backgroundcolor" | "tintcolor" | "trans") => Holds::Colour,
        (_, "points") => Holds::Points,
        (_, "renderorder") => Holds::OneOf(&["right-down", "right-up", "left-down", "left-up"]),
        (_, "draworder") => Holds::OneOf(&["topdown", "index"]),
        (_, "tilerendersize") => Holds::OneOf(&["tile", "grid"]),
        (_, "fillmode") => Holds::OneOf(&["stretch", "preserve-aspect-fit"]),
        (_, "objectalignment") => Holds::OneOf(ALIGNMENTS),
        _ => return None,
    })
}

fn required(tag: &str) -> &'static [&'static str] {
    match tag {
        "map" => &["tilewidth", "tileheight"],
        "chunk" => &["x", "y", "width", "height"],
        "tile" => &["id"],
        "frame" => &["tileid", "duration"],
        "property" => &["name"],
        _ => &[],
    }
}

impl Holds {
    /// Spells `value` as `tiled` wants it, if it is a valid one.
    fn respell(self, value: &mut Cow<str>) -> Option<()> {
        let number = |text: &str| text.parse::<f64>().is_ok_and(|n| n.abs() <= limits::NUMBER);
        let point = |text: &&str| text.split_once(',').is_some_and(|(x, y)| number(x) && number(y));
        if !matches!(self, Self::Text) && value.trim().len() < value.len() {
            *value = value.trim().to_owned().into();
        }
        match self {
            Self::Text => {}
            Self::Flag => {
                *value = match &**value {
                    "1" | "true" => "1".into(),
                    "0" | "false" => "0".into(),
                    _ => return None,
                }
            }
            Self::Number => number(value).then_some(())?,
            Self::Whole(least, most) => {
                let whole = value.parse::<f64>().ok().filter(|n| n.fract() == 0.0)? as i64;
                (least..=most).contains(&whole).then_some(())?;
                if value.starts_with('0') || !value.bytes().all(|digit| digit.is_ascii_digit()) {
                    *value = whole.to_string().into();
                }
            }
            Self::Colour => _ = value.parse::<tiled::Color>().ok()?,
            Self::Points => {
                let points: Vec<_> = value.split_whitespace().collect();
                *value = points.iter().all(point).then(|| points.join(" "))?.into();
            }
            Self::OneOf(words) => words.contains(&&**value).then_some(())?,
        }
        Some(())
    }

    fn describe(self) -> String {
        match self {
            Self::Text => "text".to_owned(),
            Self::Flag => "0 or 1".to_owned(),
            Self::Number => format!("a finite number, at most {} in size", limits::NUMBER),
            Self::Whole(least, most) => {
                format!("a whole number, at least {least} and at most {most}")
            }
            Self::Colour => "a colour such as #40a060".to_owned(),
            Self::Points => "pairs of finite numbers such as 0,0 16,8".to_owned(),
            Self::OneOf(words) => format!("one of {}", words.join(", ")),
        }
    }
}

/// Leaves `element` with only known and valid attributes. An empty one counts as absent.
pub fn check_attributes(element: &mut Element) -> Vec<Fault> {
    let tag = element.tag.clone();
    let mut faults = Vec::new();
    let room = Vec::with_capacity(element.attributes.len());
    let given = mem::replace(&mut element.attributes, room);
    for &name in required(&tag) {
        let is_given = |(key, value): &(Cow<str>, Cow<str>)| {
            key == name && (name == "name" || !value.trim().is_empty())
        };
        if !given.iter().any(is_given) {
            faults.push(element.fault(format!("a {tag} has no \"{name}\""), "Give it one"));
        }
    }
    for (name, mut value) in given {
        let Some(holds) = holds(&tag, &name).filter(|_| !value.trim().is_empty()) else { continue };
        match holds.respell(&mut value) {
            Some(()) => element.set(name, value),
            None => faults.push(element.fault(
                format!("\"{name}\" of this {tag} cannot be \"{value:.40}\""),
                format!("Make it {}", holds.describe()),
            )),
        }
    }
    faults
}
