//! The Tiled project: classes, templates and a Play command, all made from the game's own types.

mod class;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;

use quick_xml::escape::escape;
use serde_json::{Value as Json, json};

use super::plain_name;
use super::prepare::Prepared;
use crate::files::Location;
use crate::problem::Problems;
use class::{Class, Member};

/// In `levels/`, as are the templates.
pub const PROJECT_FILE: &str = "fernfall.tiled-project";

/// The tilesets whose tiles, where they have a class, are the editor's pictures of things.
const PICTURES: [&str; 2] = ["art/things.tsx", "art/portals.tsx"];

/// How Tiled starts the game.
pub struct Launcher<'a> {
    pub program: &'a str,
    /// Those that come before `play`.
    pub arguments: &'a [&'a str],
}

/// The project and its templates, by their paths within `levels/`.
pub fn files(launcher: &Launcher) -> Result<BTreeMap<PathBuf, String>, Problems> {
    let mut files = BTreeMap::from([(PROJECT_FILE.into(), project(launcher))]);
    let mut add = |name: &str, body: String| {
        let head = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
        let text = format!("{head}\n<template>\n{body}</template>\n");
        files.insert(format!("templates/{name}.tx").into(), text);
    };
    let mut tilesets = Vec::new();
    for path in PICTURES {
        tilesets.push((path, Prepared::read(&Location::packed(path), "tileset").tileset()?));
    }
    for class in Class::of_objects() {
        let tiles =
            tilesets.iter().flat_map(|(path, set)| set.tiles().map(move |tile| (path, tile)));
        let tiles: Vec<_> =
            tiles.filter(|(_, (_, tile))| plain_name(&tile.user_type) == class.name).collect();
        for (path, (id, tile)) in &tiles {
            let name = match tile.properties.get("clip") {
                Some(tiled::PropertyValue::StringValue(clip)) => clip,
                _ => class.name,
            };
            add(name, tile_template(&class, path, *id, tile));
        }
        if tiles.is_empty() {
            add(class.name, shape_template(&class));
        }
    }
    Ok(files)
}

/// The classes and their properties, as the Markdown table in `docs/levels.md`.
pub fn reference() -> String {
    let mut table =
        "| Class | Property | Holds | Default | Meaning |\n|---|---|---|---|---|\n".to_owned();
    for class in Class::all() {
        table += &format!("| `{}` | | | | {} |\n", class.name, class.about);
        for Member { name, expects, default, about, .. } in &class.members {
            let default = if expects.is_some() { default.as_str() } else { "" };
            let holds = expects.as_deref().unwrap_or("an object");
            table += &format!("| | `{name}` | {holds} | {default} | {about} |\n");
        }
    }
    table
}

fn project(launcher: &Launcher) -> String {
    let classes = Class::all();
    let choices =
        classes.iter().flat_map(|class| &class.members).filter_map(|it| it.choice.clone());
    let enums = choices.collect::<BTreeMap<_, _>>().into_iter().map(|(name, words)| {
        json!({
            "type": "enum", "name": name, "values": words,
            "storageType": "string", "valuesAsFlags": false,
        })
    });
    let mut types: Vec<_> = enums.chain(classes.iter().map(class_type)).collect();
    types.iter_mut().zip(1..).for_each(|(entry, id)| entry["id"] = id.into());

    let command = |name: &str, shortcut: &str, arguments: &str| {
        json!({
            "name": name, "shortcut": shortcut, "enabled": true,
            "command": launcher.program,
            "arguments": ([launcher.arguments, &[arguments, "%mapfile"]].concat().join(" ")),
            "workingDirectory": "%projectpath", "saveBeforeExecute": true, "showOutput": true,
        })
    };
    let project = json!({
        "folders": [".", "../art"],
        "commands": [command("Play", "F5", "play"), command("Check", "F6", "check")],
        "propertyTypes": types,
    });
    format!("{project:#}\n")
}

fn class_type(class: &Class) -> Json {
    let members = class.members.iter().map(|member| {
        let mut entry =
            json!({ "name": member.name, "type": member.type_name, "value": member.value });
        if let Some((choice, _)) = member.choice {
            entry["propertyType"] = choice.into();
        }
        entry
    });
    json!({
        "type": "class", "name": class.name, "color": class.colour, "drawFill": true,
        "useAs": class.used_as, "members": members.collect::<Vec<_>>(),
    })
}

fn tile_template(class: &Class, tileset: &str, id: u32, tile: &tiled::Tile) -> String {
    let (width, height) = (tile.tileset().tile_width, tile.tileset().tile_height);
    let attributes = format!(r#" gid="{}" width="{width}" height="{height}""#, id + 1);
    let unset = class.members.iter().filter(|member| !tile.properties.contains_key(member.name));
    let object = object(class, &attributes, &properties(unset));
    format!(" <tileset firstgid=\"1\" source=\"../../{tileset}\"/>\n{object}")
}

fn shape_template(class: &Class) -> String {
    let properties = properties(class.members.iter());
    match class.size {
        Some((w, h)) => object(class, &format!(r#" width="{w}" height="{h}""#), &properties),
        None => object(class, "", &(properties + "  <point/>\n")),
    }
}

fn object(class: &Class, attributes: &str, body: &str) -> String {
    let end = if body.is_empty() { "/>".to_owned() } else { format!(">\n{body} </object>") };
    format!(" <object type=\"{}\"{attributes}{end}\n", class.name)
}

/// Templates spell out the defaults, since Tiled shows those of a class only from version 1.9.
fn properties<'a>(members: impl Iterator<Item = &'a Member>) -> String {
    let lines = members.map(|Member { name, type_name, choice, default, .. }| {
        let type_name = match choice {
            Some((choice, _)) => format!("propertytype=\"{choice}\""),
            None => format!("type=\"{type_name}\""),
        };
        format!("   <property name=\"{name}\" {type_name} value=\"{}\"/>\n", escape(default))
    });
    let lines: String = lines.collect();
    if lines.is_empty() { lines } else { format!("  <properties>\n{lines}  </properties>\n") }
}
