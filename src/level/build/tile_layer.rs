//! Turns the cells of a tile layer into a grid to draw, colliders and things.

use std::collections::HashMap;
use std::mem;

use glam::{Affine2, IVec2, Vec2};
use tiled::{RenderOrder, TileRenderSize};

use super::classes::Class;
use super::layers::Setting;
use super::tiles::{self, Flips};
use super::{Builder, Excess, outline};
use crate::camera::Rect;
use crate::level::prepare::Chunk;
use crate::level::{Collider, GID_BITS, Grid, Kind, Shape, Stamp, Surface, Thing, TileObject};
use crate::problem::Place;

/// What one gid means in one layer, as it would be in the cell at 0,0.
struct Brush {
    stamp: Stamp,
    colliders: Vec<Collider>,
    thing: Option<Kind>,
}

impl Builder<'_> {
    /// The layer's grid, and the pictures of the things that were painted in it.
    pub(super) fn add_cells(
        &mut self,
        layer: tiled::Layer,
        setting: Setting,
    ) -> Result<(Grid, Vec<TileObject>), Excess> {
        let mut chunks = mem::take(&mut self.prepared.chunks[layer.id() as usize]);
        let brushes = self.number_brushes(&mut chunks, &layer.name, setting);
        let is_inert = |brush: &Brush| brush.colliders.is_empty() && brush.thing.is_none();
        let mut things = Vec::new();
        if !brushes.iter().all(is_inert) {
            filled(&chunks).try_for_each(|(cell, brush)| {
                self.add_cell(cell, &brushes[brush as usize], &mut things)
            })?;
        }
        if self.map.infinite() {
            self.cover_blocks(&chunks);
        }

        let order = match self.map.render_order {
            RenderOrder::RightDown => IVec2::new(1, 1),
            RenderOrder::RightUp => IVec2::new(1, -1),
            RenderOrder::LeftDown => IVec2::new(-1, 1),
            RenderOrder::LeftUp => IVec2::new(-1, -1),
        };
        let stamps = brushes.iter().map(|brush| brush.stamp).collect();
        let cells = filled(&chunks).filter(|&(_, brush)| brushes[brush as usize].thing.is_none());
        Ok((Grid::new(self.cell_size, order, stamps, cells), things))
    }

    fn add_cell(
        &mut self,
        cell: IVec2,
        brush: &Brush,
        things: &mut Vec<TileObject>,
    ) -> Result<(), Excess> {
        let (Brush { stamp, colliders, thing }, corner) = (brush, cell.as_vec2() * self.cell_size);
        for &Collider { surface, ref shape } in colliders {
            self.solids.add(Collider { surface, shape: shape.translated(corner) })?;
        }
        if let Some(kind) = thing {
            let (kind, area) = (kind.clone(), stamp.reach.translated(corner));
            let thing = Thing { object: 0, kind, area, outline: None, target: None };
            let thing = Some(self.add_thing(thing)?);
            let placement = Affine2::from_translation(corner) * stamp.placement;
            things.push(TileObject { tile: stamp.tile, placement, opacity: 1.0, thing });
        }
        Ok(())
    }

    /// Makes a brush for each gid, and replaces the gid with its number, from 1.
    fn number_brushes(
        &mut self,
        chunks: &mut [Chunk],
        layer: &str,
        setting: Setting,
    ) -> Vec<Brush> {
        const RECENT: usize = 1024;
        let (mut brushes, mut numbers, mut strays) = (Vec::new(), HashMap::new(), None);
        // Gids and their numbers, by the gid's last digits. Few cells get as far as the hash map.
        let mut recent = [(0, 0); RECENT];
        for chunk in chunks {
            for index in 0..chunk.gids.len() {
                let gid = chunk.gids[index];
                let recent = &mut recent[(gid ^ gid >> 22) as usize % RECENT];
                if recent.0 != gid {
                    let IVec2 { x, y } = chunk.place(index);
                    let place = || Place::Cell { layer: layer.to_owned(), x, y };
                    let number = *numbers.entry(gid).or_insert_with(|| {
                        let brush = self.brush(gid, setting, place);
                        brush.map_or(0, |brush| {
                            brushes.push(brush);
                            brushes.len() as u32
                        })
                    });
                    if number == 0 && gid & GID_BITS != 0 {
                        strays.get_or_insert_with(|| (place(), gid & GID_BITS, 0)).2 += 1;
                        chunk.gids[index] = 0;
                        continue;
                    }
                    *recent = (gid, number);
                }
                chunk.gids[index] = recent.1;
            }
        }
        if let Some((place, id, count)) = strays {
            let cause = format!(
                "no tileset has the tile id {id}, so the cell is empty ({count} such in \"{layer}\")"
            );
            self.warn(&place, cause, "Paint over them, or restore the tiles");
        }
        brushes
    }

    fn brush(&mut self, gid: u32, setting: Setting, place: impl Fn() -> Place) -> Option<Brush> {
        let first_gids = &self.prepared.first_gids;
        let index = first_gids.partition_point(|&first| first <= gid & GID_BITS).checked_sub(1)?;
        let (tileset, id) = (&*self.map.tilesets()[index], (gid & GID_BITS) - first_gids[index]);
        let tile = self.tiles.find(tileset, id)?;
        let (data, size, place) = (tileset.get_tile(id), self.tiles.size(tile), place());
        let data = data.as_deref();

        let cell = Rect::new(setting.offset, self.cell_size);
        let frame = match tileset.tile_render_size {
            TileRenderSize::Grid => cell,
            TileRenderSize::Tile => Rect::new(cell.min.with_y(cell.max.y - size.y), size),
        };
        let [across, down, diagonal] = [31, 30, 29].map(|bit| gid >> bit & 1 == 1);
        let placement = tiles::place(tileset, size, frame, Flips { across, down, diagonal });
        let stamp = Stamp { tile, placement, reach: outline::of_box(size, placement).area() };
        let mut brush = Brush { stamp, colliders: Vec::new(), thing: None };

        let surface = match self.class(data.map_or("", |data| &data.user_type), &place) {
            Class::Thing(mut kind) if !setting.is_scenery() => {
                self.read_thing(&mut kind, data.map(|data| &data.properties), None, &place);
                return Some(Brush { thing: Some(kind), ..brush });
            }
            Class::Surface(surface) => Some(surface),
            _ => None,
        };
        if setting.collides() {
            brush.colliders = self.tile_colliders(data, size, placement, surface, &place);
            if brush.colliders.is_empty() && setting.is_all_solid() {
                brush.colliders.push(Collider { surface: Surface::Solid, shape: Shape::Box(cell) });
            }
        }
        Some(brush)
    }

    fn cover_blocks(&mut self, chunks: &[Chunk]) {
        const BLOCK: IVec2 = IVec2::splat(16);
        let ends = filled(chunks).map(|(cell, _)| (cell, cell));
        if let Some((min, max)) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
            let ends = [min.div_euclid(BLOCK), max.div_euclid(BLOCK) + 1];
            let [min, max]: [Vec2; 2] = ends.map(|end| (end * BLOCK).as_vec2() * self.cell_size);
            let blocks = Rect { min, max };
            self.filled_blocks = Some(self.filled_blocks.unwrap_or(blocks).union(blocks));
        }
    }
}

/// Each cell that has a brush's number, with the index of that brush.
fn filled(chunks: &[Chunk]) -> impl Iterator<Item = (IVec2, u32)> {
    chunks.iter().flat_map(Chunk::filled).map(|(cell, number)| (cell, number - 1))
}
