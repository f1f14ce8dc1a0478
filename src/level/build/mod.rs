//! Turns what `tiled` parsed into a [`Level`]: its pictures, its colliders and its things.

mod classes;
mod layers;
mod objects;
mod outline;
mod solids;
mod tile_layer;
mod tiles;
mod warnings;

use std::collections::HashMap;
use std::mem;

use glam::{UVec2, Vec2};

use super::prepare::Prepared;
use super::{About, Level, Mode, Route, Thing, ThingId, Tile, colour, limits};
use crate::camera::Rect;
use crate::files::Location;
use crate::problem::{Place, Problem, Problems};
use classes::Strangers;
use layers::Setting;
use solids::Solids;
use tiles::Tiles;
use warnings::Warnings;

pub fn level(
    source: &Location,
    map: &tiled::Map,
    prepared: &mut Prepared,
) -> Result<Level, Problems> {
    let cell_size = UVec2::new(map.tile_width, map.tile_height).as_vec2();
    let grid = Rect::new(
        Vec2::ZERO,
        UVec2::new(map.width, map.height).max(UVec2::ONE).as_vec2() * cell_size,
    );
    let level = Level {
        cell_size,
        background: map.background_color.map(colour),
        parallax_origin: Vec2::new(map.parallax_origin_x, map.parallax_origin_y),
        warnings: mem::take(&mut prepared.problems),
        ..Level::empty(source.clone(), grid)
    };
    let builder = Builder {
        map,
        prepared,
        cell_size,
        level,
        tiles: Tiles::default(),
        solids: Solids::default(),
        filled_blocks: None,
        routes: HashMap::new(),
        targets: Vec::new(),
        corners: 0,
        warnings: Warnings::default(),
    };
    builder.build().map_err(|excess| excess.problem(source))
}

pub fn tileset(
    source: &Location,
    tileset: &tiled::Tileset,
    prepared: &Prepared,
) -> Result<Vec<Tile>, Problems> {
    let mut tiles = Tiles::default();
    tiles.add(tileset, prepared).map_err(|excess| excess.problem(source))?;
    Ok(tiles.list)
}

/// There are more of something than its limit allows.
struct Excess {
    what: &'static str,
    limit: usize,
}

impl Excess {
    fn check(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        if count > limit { Err(Self { what, limit }) } else { Ok(()) }
    }

    fn problem(self, source: &Location) -> Problems {
        let cause = format!("too many {}: the limit is {}", self.what, self.limit);
        Problem::error(&source.path, cause, "Use fewer, or split the map into smaller levels")
            .into()
    }
}

struct Builder<'a> {
    map: &'a tiled::Map,
    prepared: &'a mut Prepared,
    cell_size: Vec2,
    level: Level,
    tiles: Tiles,
    solids: Solids,
    /// Around the 16×16-cell blocks that hold a tile, if the map is infinite.
    filled_blocks: Option<Rect>,
    /// What each object would be as a target, by its id.
    routes: HashMap<u32, Route>,
    /// The things that name an object, which may come later in the map.
    targets: Vec<(ThingId, u32)>,
    /// Of the routes that things have been given.
    corners: usize,
    warnings: Warnings,
}

impl Builder<'_> {
    fn build(mut self) -> Result<Level, Excess> {
        let map = self.map;
        let mut about = About::default();
        self.read(about.properties(), &map.properties, Strangers::Allowed, &Place::Whole);
        self.level.about = about;
        for tileset in map.tilesets() {
            self.tiles.add(tileset, self.prepared)?;
        }
        for layer in map.layers() {
            self.add_layer(layer, Setting::TOP)?;
        }
        self.resolve_targets()?;
        let bounds = self.filled_blocks.unwrap_or(self.level.bounds);
        if self.level.about.mode == Mode::Dungeon {
            let side = (bounds.size() / self.cell_size).max_element() as usize;
            Excess::check(side, limits::DUNGEON_SIDE, "cells along a side of a dungeon")?;
        }
        self.level.warnings.extend(self.warnings.into_list());
        Ok(Level { bounds, tiles: self.tiles.list, colliders: self.solids.merged(), ..self.level })
    }

    fn add_thing(&mut self, thing: Thing) -> Result<ThingId, Excess> {
        let id = ThingId(self.level.things.len() as u32);
        self.level.things.push(thing);
        Excess::check(self.level.things.len(), limits::THINGS, "things").map(|()| id)
    }

    fn resolve_targets(&mut self) -> Result<(), Excess> {
        for (ThingId(index), target) in mem::take(&mut self.targets) {
            let thing = &mut self.level.things[index as usize];
            thing.target = self.routes.get(&target).cloned();
            self.corners += thing.target.as_ref().map_or(0, |route| route.points.len());
            Excess::check(self.corners, limits::CORNERS, "corners of paths")?;
            if let (None, Some((name, _))) = (&thing.target, thing.kind.target()) {
                let place = Place::Object(thing.object);
                let cause = format!("\"{name}\" names object {target}, which is not in the map");
                self.warn(&place, cause, "Pick the object again");
            }
        }
        Ok(())
    }

    fn warn(&mut self, place: &Place, cause: String, remedy: impl ToString) {
        self.warnings.add(&self.level.source.path, place, cause, remedy);
    }
}
