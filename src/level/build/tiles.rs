//! Cuts tilesets into tiles, and places a tile as Tiled draws it.

use std::collections::HashMap;
use std::ptr;

use glam::{Affine2, IVec2, Mat2, UVec2, Vec2};
use tiled::{FillMode, PropertyValue, Tileset};

use super::Excess;
use crate::camera::Rect;
use crate::level::prepare::Prepared;
use crate::level::{Frame, Tile, TileId, limits};
use crate::picture::Cutout;

/// The tiles of every tileset, in one list.
#[derive(Default)]
pub struct Tiles {
    pub list: Vec<Tile>,
    /// Each tileset's place in the list, and its own ids for its tiles, ascending.
    ids: HashMap<*const Tileset, (u32, Vec<u32>)>,
}

impl Tiles {
    pub fn add(&mut self, tileset: &Tileset, prepared: &Prepared) -> Result<(), Excess> {
        if self.ids.contains_key(&ptr::from_ref(tileset)) {
            return Ok(());
        }
        let first = self.list.len();
        let mut ids = Vec::new();
        for (id, cutout) in sheet(tileset, prepared).chain(collection(tileset, prepared)) {
            ids.push(id);
            self.list.push(Tile { cutout, frames: Vec::new(), clip: None });
            Excess::check(self.list.len(), limits::TILES, "tiles in the tilesets")?;
        }
        self.ids.insert(tileset, (first as u32, ids));

        for (id, data) in tileset.tiles() {
            let Some(TileId(index)) = self.find(tileset, id) else { continue };
            let frames = data.animation.iter().flatten().filter_map(|frame| {
                Some(Frame {
                    tile: self.find(tileset, frame.tile_id)?,
                    milliseconds: frame.duration,
                })
            });
            let frames = frames.collect();
            let tile = &mut self.list[index as usize];
            tile.frames = frames;
            if let Some(PropertyValue::StringValue(clip)) = data.properties.get("clip") {
                tile.clip = Some(clip.clone());
            }
        }
        Ok(())
    }

    pub fn find(&self, tileset: &Tileset, id: u32) -> Option<TileId> {
        let (first, ids) = self.ids.get(&ptr::from_ref(tileset))?;
        Some(TileId(first + ids.binary_search(&id).ok()? as u32))
    }

    pub fn size(&self, TileId(index): TileId) -> Vec2 {
        self.list[index as usize].cutout.size.as_vec2()
    }
}

/// The tiles of a tileset that is one image: as many as fit in it.
fn sheet(tileset: &Tileset, prepared: &Prepared) -> impl Iterator<Item = (u32, Cutout)> {
    let size = UVec2::new(tileset.tile_width, tileset.tile_height);
    let (margin, step) = (UVec2::splat(tileset.margin), size + tileset.spacing);
    let picture = tileset.image.as_ref().and_then(|image| prepared.picture(image));
    picture.into_iter().flat_map(move |picture| {
        let room = (picture.size() + step - size).saturating_sub(margin);
        let count = room / step;
        (0..count.element_product()).map(move |id| {
            let corner = margin + step * UVec2::new(id % count.x, id / count.x);
            (id, Cutout { sheet: picture.clone(), corner, size })
        })
    })
}

/// The tiles of a tileset in which each has an image, or a part of one.
fn collection(tileset: &Tileset, prepared: &Prepared) -> Vec<(u32, Cutout)> {
    let cut = |(id, tile): (u32, tiled::Tile)| {
        let (picture, part) = (prepared.picture(tile.image.as_ref()?)?, tile.image_rect?);
        let corner = IVec2::new(part.x, part.y).max(IVec2::ZERO).as_uvec2();
        let room = picture.size().saturating_sub(corner);
        let size = IVec2::new(part.width, part.height).as_uvec2();
        let size = UVec2::select(size.cmpeq(UVec2::ZERO), room, size.min(room));
        (size.min_element() > 0).then_some((id, Cutout { sheet: picture, corner, size }))
    };
    let tiles = tileset.tiles().filter(|_| tileset.image.is_none());
    let mut tiles: Vec<_> = tiles.filter_map(cut).collect();
    tiles.sort_by_key(|&(id, _)| id);
    tiles
}

#[derive(Clone, Copy)]
pub struct Flips {
    pub across: bool,
    pub down: bool,
    /// Swaps the axes, before the other two apply.
    pub diagonal: bool,
}

/// Takes the pixels of a tile of `size` into `frame`. Its tileset's offset is scaled with it, but
/// never flipped, and a tile that is turned on its side keeps its bottom left corner.
pub fn place(tileset: &Tileset, size: Vec2, frame: Rect, flips: Flips) -> Affine2 {
    let mut scale = frame.size() / size;
    if tileset.fill_mode == FillMode::PreserveAspectFit {
        scale = Vec2::splat(scale.min_element());
    }
    let mut centre =
        frame.centre() + IVec2::new(tileset.offset_x, tileset.offset_y).as_vec2() * scale;
    let mut matrix = Mat2::from_diagonal(scale);
    if flips.diagonal {
        matrix = Mat2::from_cols(Vec2::Y, Vec2::X) * matrix;
        centre += (frame.size().y - frame.size().x) / 2.0;
    }
    let mirror = [flips.across, flips.down].map(|flipped| if flipped { -1.0 } else { 1.0 });
    let matrix = Mat2::from_diagonal(mirror.into()) * matrix;
    Affine2::from_mat2_translation(matrix, centre - matrix * size / 2.0)
}
