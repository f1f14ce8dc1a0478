//! Finding and loading levels.

use std::path::Path;

use super::prepare::Prepared;
use super::{Door, Level, Tile, build};
use crate::files::{self, Location, Store};
use crate::problem::{Problem, Problems, nearest};

/// The names of the levels packed into the game.
pub fn shipped() -> Vec<String> {
    let maps = files::packed().filter(|path| {
        path.parent() == Some(Path::new("levels")) && path.extension() == Some("tmx".as_ref())
    });
    maps.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect()
}

/// The shipped level of that name, in any letter case.
pub fn locate_shipped(name: &str) -> Option<Location> {
    let name = shipped().into_iter().find(|known| known.eq_ignore_ascii_case(name.trim()))?;
    Some(Location::packed(format!("levels/{name}.tmx")))
}

/// The map at a path, or else the shipped level of that name.
pub fn locate(name_or_path: impl AsRef<Path>) -> Result<Location, Problem> {
    let path = name_or_path.as_ref();
    if path.is_file() {
        return Ok(Location::disk(path));
    }
    let name = path.to_string_lossy();
    if let Some(map) = locate_shipped(&name) {
        return Ok(map);
    }
    let cause =
        if path.is_dir() { "is a folder" } else { "there is no such file or shipped level" };
    let remedy = match nearest(&name, shipped()) {
        Some(near) => format!("Give the path of a map, or a level's name such as \"{near}\""),
        None => "Give the path of a map".to_owned(),
    };
    Err(Problem::error(path, cause, remedy))
}

pub fn load(map: &Location) -> Result<Level, Problems> {
    load_with_sources(map).0
}

/// Also gives every file that was read or looked for, whether or not the level loaded.
pub fn load_with_sources(map: &Location) -> (Result<Level, Problems>, Vec<Location>) {
    let mut prepared = Prepared::read(map, "map");
    let level = prepared.map().and_then(|parsed| build::level(map, &parsed, &mut prepared));
    (level, prepared.sources)
}

/// The tiles of one tileset, in the order of their ids. Frames index into the same list.
pub fn load_tileset(tileset: &Location) -> Result<Vec<Tile>, Problems> {
    let prepared = Prepared::read(tileset, "tileset");
    build::tileset(tileset, &prepared.tileset()?, &prepared)
}

impl Door {
    /// The map that the door leads to from the map at `from`, if there is one.
    pub fn destination(&self, from: &Location) -> Option<Location> {
        let name = self.level.trim().replace('\\', "/");
        let mut beside =
            ["", ".tmx", ".tmj"].into_iter().map(|end| from.beside(format!("{name}{end}")));
        beside
            .find(Location::exists)
            .or_else(|| locate(&name).ok().filter(|map| map.store == Store::Packed))
    }
}
