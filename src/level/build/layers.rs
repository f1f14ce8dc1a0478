//! Flattens groups, handing down their offset, parallax, tint and solidity.

use glam::{BVec2, Vec2, Vec4};
use tiled::LayerType;

use super::classes::Strangers;
use super::{Builder, Excess};
use crate::level::property::Property;
use crate::level::{Content, Layer, colour, plain_name};
use crate::picture::Cutout;
use crate::problem::Place;

const SOLID_NAMES: [&str; 4] = ["solid", "collision", "collisions", "walls"];

/// What a layer and the groups around it add up to.
#[derive(Clone, Copy)]
pub struct Setting {
    pub offset: Vec2,
    parallax: Vec2,
    tint: Vec4,
    visible: bool,
    solid: Option<bool>,
}

impl Setting {
    pub const TOP: Self = Self {
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        tint: Vec4::ONE,
        visible: true,
        solid: None,
    };

    /// Whether the layer moves against the level, so that nothing drawn in it can be touched.
    pub fn is_scenery(self) -> bool {
        !self.parallax.abs_diff_eq(Vec2::ONE, 1e-6)
    }

    pub fn collides(self) -> bool {
        !self.is_scenery() && self.solid != Some(false)
    }

    /// Whether what has neither class nor shapes is solid all the same.
    pub fn is_all_solid(self) -> bool {
        self.solid == Some(true)
    }

    fn layer(self, name: String, content: Content) -> Layer {
        let tint = (self.tint * 255.0).round().to_array().map(|channel| channel as u8).into();
        Layer { name, visible: self.visible, parallax: self.parallax, tint, content }
    }
}

impl Builder<'_> {
    pub(super) fn add_layer(&mut self, layer: tiled::Layer, outer: Setting) -> Result<(), Excess> {
        let name = layer.name.clone();
        let setting = self.setting(layer, outer);
        let content = match layer.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add_layer(inner, setting));
            }
            LayerType::Objects(objects) => Content::Objects(self.add_objects(objects, setting)?),
            LayerType::Image(layer) => {
                let picture = layer.image.as_ref().and_then(|image| self.prepared.picture(image));
                let Some(cutout) = picture.map(Cutout::whole) else { return Ok(()) };
                let repeat = BVec2::new(layer.repeat_x, layer.repeat_y);
                Content::Image { cutout, corner: setting.offset, repeat }
            }
            LayerType::Tiles(_) => {
                let (grid, things) = self.add_cells(layer, setting)?;
                self.level.layers.push(setting.layer(name.clone(), Content::Tiles(grid)));
                if !things.is_empty() {
                    let name = format!("things of {name}");
                    self.level.layers.push(setting.layer(name, Content::Objects(things)));
                }
                return Ok(());
            }
        };
        self.level.layers.push(setting.layer(name, content));
        Ok(())
    }

    fn setting(&mut self, layer: tiled::Layer, outer: Setting) -> Setting {
        let place = Place::Layer(layer.name.clone());
        if layer.blend_mode != "normal" {
            let cause = format!("the blend mode \"{:.40}\" is drawn as normal", layer.blend_mode);
            self.warn(&place, cause, "Use the layer's opacity and tint instead");
        }
        let is_named_solid = SOLID_NAMES.contains(&plain_name(&layer.name).as_str());
        let unsaid = match layer.layer_type() {
            LayerType::Group(_) => outer.solid,
            _ if is_named_solid => outer.solid.or(Some(true)),
            // A solid group means its tiles, not the paths and notes among them.
            LayerType::Objects(_) => outer.solid.filter(|solid| !solid),
            _ => outer.solid,
        };
        let tint = layer.tint_color.map_or([255; 4], |tint| colour(tint).0);
        let opacity = Vec4::ONE.with_w(layer.opacity.clamp(0.0, 1.0));
        let parallax = outer.parallax * Vec2::new(layer.parallax_x, layer.parallax_y);
        Setting {
            offset: outer.offset + Vec2::new(layer.offset_x, layer.offset_y),
            parallax: parallax.clamp(Vec2::splat(-1e6), Vec2::splat(1e6)),
            tint: outer.tint * Vec4::from(tint.map(f32::from)) / 255.0 * opacity,
            visible: outer.visible && layer.visible,
            solid: self.solid(&layer.properties, unsaid, &place),
        }
    }

    /// The `solid` property, or `unsaid` if it is absent or unreadable.
    fn solid(
        &mut self,
        given: &tiled::Properties,
        unsaid: Option<bool>,
        place: &Place,
    ) -> Option<bool> {
        let mut solid = unsaid;
        let property = Property { name: "solid", about: "", range: None, value: &mut solid };
        self.read(vec![property], given, Strangers::Allowed, place);
        solid
    }
}
