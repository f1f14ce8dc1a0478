//! Large seeded maps for the benchmarks: ten storeys of rolling boughs, in the canopy's art.
//!
//! A wider map starts as the narrower one does, and has its exit in the same place, so the two
//! differ only in what the player never sees.

mod formats;
mod ground;
mod objects;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use crate::cli::new::{self, Outcome};
use crate::files::{self, Location};
use crate::problem::Problem;
use ground::Ground;
use objects::Objects;

const ROWS: usize = 200;
const CELL: usize = 16;
const EXIT_COLUMN: usize = 1990;

const TERRAIN: u32 = 1;
const PROPS: u32 = 1001;
const THINGS: u32 = 2001;
const PORTALS: u32 = 3001;
/// Each tileset's first gid.
const TILESETS: [(u32, &str); 4] = [
    (TERRAIN, "art/canopy/terrain.tsx"),
    (PROPS, "art/canopy/props.tsx"),
    (THINGS, "art/things.tsx"),
    (PORTALS, "art/portals.tsx"),
];

#[derive(Clone, Copy)]
pub struct Recipe {
    pub name: &'static str,
    columns: usize,
    /// One flat stretch in this many has things on it.
    rarity: usize,
}

impl Recipe {
    pub const ALL: [Self; 4] = [
        Self { name: "large", columns: 2000, rarity: 60 },
        Self { name: "large-busy", columns: 2000, rarity: 1 },
        Self { name: "huge", columns: 20_000, rarity: 60 },
        Self { name: "huge-busy", columns: 20_000, rarity: 1 },
    ];

    /// Writes the map as TMX, which it gives, and as JSON.
    pub fn write(self, folder: &Path) -> Result<Location, Problem> {
        let ground = Ground::grow(self.columns);
        let objects = Objects::on(&ground, self.rarity);
        let path = |extension| folder.join(self.name).with_extension(extension);
        add_file(&path("tmj"), &formats::json(&ground, &objects))?;
        add_file(&path("tmx"), &formats::tmx(&ground, &objects))?;
        Ok(Location::disk(path("tmx")))
    }
}

/// Writes `text`, but never over a file that holds something else.
pub fn add_file(path: &Path, text: &str) -> Result<(), Problem> {
    match new::create(path, text.as_bytes()).map_err(|cause| Problem::unwritable(path, cause))? {
        Outcome::Kept if fs::read(path).ok().is_none_or(|kept| kept != text.as_bytes()) => {
            Err(Problem::error(path, "is in the way", "Move it, or choose another folder"))
        }
        _ => Ok(()),
    }
}

/// The tilesets and pictures that the maps in `folder` use.
pub fn write_art(folder: &Path) -> Result<(), Problem> {
    files::packed().filter(|path| new::is_art(path)).try_for_each(|path| {
        let copy = folder.join(path);
        let copied = Location::packed(path).read().and_then(|bytes| new::create(&copy, &bytes));
        copied.map(drop).map_err(|cause| Problem::unwritable(copy, cause))
    })
}
