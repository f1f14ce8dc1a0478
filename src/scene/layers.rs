//! Draws a level's layers as Tiled does.

use std::ops::Range;
use std::sync::Arc;

use glam::{Affine2, BVec2, Vec2};

use super::pen::Pen;
use crate::camera::Rect;
use crate::level::{Content, Layer, Level, Tile, TileId, TileObject};
use crate::physics::Index;
use crate::picture::Cutout;

/// How the layers are seen.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The point of the level that is at the pen's origin.
    pub corner: Vec2,
    /// Where parallax is measured to: in play, the middle of the view.
    pub eye: Vec2,
    /// Screen size of a level pixel, in the pen's units.
    pub zoom: f32,
    /// How long animated tiles have been playing.
    pub seconds: f64,
    /// Whether image layers repeat, if they are set to.
    pub repeats: bool,
}

impl Sight {
    /// A pen that draws in the level's pixels.
    pub fn pen<'a>(&self, screen: &'a mut Pen) -> Pen<'a> {
        screen.fork().zoomed(self.zoom).at(-self.corner)
    }

    /// How a layer with `parallax` is seen. One with none is a sky, too far away to zoom.
    pub fn through(self, parallax: Vec2, origin: Vec2) -> Self {
        let to_eye = self.eye - self.corner;
        match parallax {
            Vec2::ZERO => Self { corner: origin - to_eye * self.zoom, zoom: 1.0, ..self },
            _ => Self { corner: self.corner + (self.eye - origin) * (parallax - 1.0), ..self },
        }
    }
}

/// A level's layers, ready to be drawn many times.
pub struct Layers {
    level: Arc<Level>,
    /// The tile objects of each layer.
    objects: Vec<(Index, Vec<TileObject>)>,
}

impl Layers {
    /// Leaves out the tile objects for which `drawn` is false.
    pub fn new(level: Arc<Level>, drawn: impl Fn(&TileObject) -> bool) -> Self {
        let extent = |object: &TileObject| {
            let size = level.tiles[object.tile.0 as usize].cutout.size.as_vec2();
            let corners = Rect::new(Vec2::ZERO, size).corners();
            let corners = corners.map(|corner| object.placement.transform_point2(corner));
            Rect::around(corners).unwrap_or_default()
        };
        let objects = level.layers.iter().map(|layer| {
            let objects: Vec<_> = objects(layer).iter().copied().filter(&drawn).collect();
            (Index::new(objects.iter().map(extent)), objects)
        });
        Self { objects: objects.collect(), level }
    }

    pub fn draw(&self, screen: &mut Pen, layers: Range<usize>, sight: Sight) {
        for number in layers.filter(|&number| self.level.layers[number].visible) {
            let layer = &self.level.layers[number];
            let mut pen = sight
                .through(layer.parallax, self.level.parallax_origin)
                .pen(screen)
                .tinted(layer.tint);
            let (tiles, seconds) = (&self.level.tiles, sight.seconds);
            match &layer.content {
                Content::Tiles(grid) => {
                    for cell in grid.cells_in(pen.visible()) {
                        draw_tile(&mut pen, tiles, cell.tile, cell.placement, seconds);
                    }
                }
                Content::Image { cutout, corner, repeat } => {
                    let repeat = *repeat & BVec2::splat(sight.repeats);
                    pen.repeat(cutout, Affine2::from_translation(*corner), repeat);
                }
                Content::Objects(_) => {
                    let (index, objects) = &self.objects[number];
                    let mut in_view: Vec<_> = index.touching(pen.visible()).collect();
                    in_view.sort_unstable();
                    for found in in_view {
                        draw_object(&mut pen, tiles, &objects[found], seconds);
                    }
                }
            }
        }
    }
}

pub fn objects(layer: &Layer) -> &[TileObject] {
    match &layer.content {
        Content::Objects(objects) => objects,
        _ => &[],
    }
}

pub fn draw_object(pen: &mut Pen, tiles: &[Tile], object: &TileObject, seconds: f64) {
    let mut pen = pen.fork().faded(object.opacity);
    draw_tile(&mut pen, tiles, object.tile, object.placement, seconds);
}

fn draw_tile(pen: &mut Pen, tiles: &[Tile], tile: TileId, placement: Affine2, seconds: f64) {
    let own = &tiles[tile.0 as usize];
    if own.frames.is_empty() {
        return pen.stamp(&own.cutout, placement);
    }
    let look = frame(tiles, tile, seconds);
    let stretch = own.cutout.size.as_vec2() / look.size.as_vec2();
    pen.stamp(look, placement * Affine2::from_scale(stretch));
}

/// What `tile` looks like when its animation has looped for `seconds`.
pub fn frame(tiles: &[Tile], tile: TileId, seconds: f64) -> &Cutout {
    let animated = &tiles[tile.0 as usize];
    let shown = animated.frame_at(seconds).map_or(tile, |frame| animated.frames[frame].tile);
    &tiles[shown.0 as usize].cutout
}
