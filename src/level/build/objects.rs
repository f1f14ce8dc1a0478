//! Turns the objects of a layer into pictures, colliders and things.

use glam::{Affine2, Vec2};
use tiled::{DrawOrder, ObjectAlignment, ObjectShape};

use super::classes::Class;
use super::layers::Setting;
use super::tiles::{self, Flips};
use super::{Builder, Excess, outline, solids};
use crate::camera::Rect;
use crate::level::{Kind, Route, Surface, Thing, ThingId, TileObject};
use crate::problem::Place;

impl Builder<'_> {
    /// Gives the layer's visible tile objects, back to front.
    pub(super) fn add_objects(
        &mut self,
        layer: tiled::ObjectLayer,
        setting: Setting,
    ) -> Result<Vec<TileObject>, Excess> {
        let mut pictures = Vec::new();
        for object in layer.objects() {
            let picture = match object.get_tile() {
                Some(tile) => self.add_tile_object(object, tile, setting)?,
                None => self.add_shape(object, setting).map(|()| None)?,
            };
            pictures.extend(picture.filter(|_| object.visible).map(|picture| (object.y, picture)));
        }
        if layer.draw_order == DrawOrder::TopDown {
            pictures.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(pictures.into_iter().map(|(_, picture)| picture).collect())
    }

    fn add_shape(&mut self, object: tiled::Object, setting: Setting) -> Result<(), Excess> {
        let outline = outline::of_object(&object, Affine2::from_translation(setting.offset));
        self.add_route(object, &outline);
        let is_note = matches!(object.shape, ObjectShape::Text { .. });
        let surface = match self.class(&object.user_type, &Place::Object(object.id())) {
            Class::Thing(kind) => {
                return self.add_object_thing(object, kind, None, outline).map(drop);
            }
            Class::Surface(surface) => surface,
            Class::Plain if setting.is_all_solid() && object.user_type.is_empty() && !is_note => {
                Surface::Solid
            }
            Class::Plain => return Ok(()),
        };
        if outline.points.len() == 1 && !object.user_type.is_empty() {
            let cause =
                format!("this {} has no size, so nothing can touch it", object.user_type.trim());
            self.warn(&Place::Object(object.id()), cause, "Draw it as a rectangle or a polygon");
        }
        let collider = solids::collider(surface, outline).filter(|_| setting.collides());
        collider.map_or(Ok(()), |collider| self.solids.add(collider))
    }

    fn add_tile_object(
        &mut self,
        object: tiled::Object,
        used: tiled::ObjectTile,
        setting: Setting,
    ) -> Result<Option<TileObject>, Excess> {
        let (tileset, place) = (used.get_tileset(), Place::Object(object.id()));
        // A template's tileset need not be one of the map's.
        self.tiles.add(tileset, self.prepared)?;
        let tile = self.tiles.find(tileset, used.id());
        if tile.is_none() {
            let cause = format!("the tileset \"{}\" has no tile {}", tileset.name, used.id());
            self.warn(&place, cause, "Replace the object's tile, or restore it");
        }
        let data = used.get_tile();
        let data = data.as_deref();

        let size = tile.map_or(self.cell_size, |tile| self.tiles.size(tile));
        let drawn = match object.shape {
            ObjectShape::Rect { width, height } => Vec2::new(width, height),
            _ => Vec2::ZERO,
        };
        let drawn = Vec2::select(drawn.cmpeq(Vec2::ZERO), size, drawn);
        let frame = Rect::new(-drawn * anchor(tileset.object_alignment), drawn);
        let flips = Flips { across: used.flip_h, down: used.flip_v, diagonal: used.flip_d };
        let placement = Affine2::from_translation(setting.offset)
            * outline::frame(&object)
            * tiles::place(tileset, size, frame, flips);
        let outline = outline::of_box(size, placement);
        self.add_route(object, &outline);

        let class = match data {
            Some(data) if object.user_type.is_empty() => &data.user_type,
            _ => &object.user_type,
        };
        let mut thing = None;
        match self.class(class, &place) {
            Class::Thing(_) if setting.is_scenery() => {}
            Class::Thing(kind) => {
                let inherited = data.map(|data| &data.properties);
                thing = Some(self.add_object_thing(object, kind, inherited, outline)?);
            }
            class if setting.collides() => {
                let surface =
                    if let Class::Surface(surface) = class { Some(surface) } else { None };
                let surface = surface.or(setting.is_all_solid().then_some(Surface::Solid));
                for collider in self.tile_colliders(data, size, placement, surface, &place) {
                    self.solids.add(collider)?;
                }
            }
            _ => {}
        }
        let opacity = object.opacity.clamp(0.0, 1.0);
        Ok(tile.map(|tile| TileObject { tile, placement, opacity, thing }))
    }

    fn add_object_thing(
        &mut self,
        object: tiled::Object,
        mut kind: Kind,
        inherited: Option<&tiled::Properties>,
        outline: Route,
    ) -> Result<ThingId, Excess> {
        let place = Place::Object(object.id());
        let target = self.read_thing(&mut kind, inherited, Some(&object.properties), &place);
        let area = outline.area();
        let outline = has_corners(object, &outline).then_some(outline);
        let id =
            self.add_thing(Thing { object: object.id(), kind, area, outline, target: None })?;
        self.targets.extend(target.map(|target| (id, target)));
        Ok(id)
    }

    fn add_route(&mut self, object: tiled::Object, outline: &Route) {
        let centre = || Route { points: vec![outline.area().centre()], closed: false };
        let route = if has_corners(object, outline) { outline.clone() } else { centre() };
        self.routes.insert(object.id(), route);
    }
}

/// Whether there is more to an object's shape than the box around it.
fn has_corners(object: tiled::Object, outline: &Route) -> bool {
    match object.shape {
        ObjectShape::Rect { .. } | ObjectShape::Text { .. } => outline.closed && !outline.is_box(),
        _ => outline.points.len() > 1,
    }
}

/// The point of a tile object that its position gives, as a share of its size.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    use ObjectAlignment::*;
    let x = match alignment {
        Unspecified | TopLeft | Left | BottomLeft => 0.0,
        Top | Center | Bottom => 0.5,
        TopRight | Right | BottomRight => 1.0,
    };
    let y = match alignment {
        TopLeft | Top | TopRight => 0.0,
        Left | Center | Right => 0.5,
        Unspecified | BottomLeft | Bottom | BottomRight => 1.0,
    };
    Vec2::new(x, y)
}
