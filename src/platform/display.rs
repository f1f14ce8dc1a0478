//! Shows a painted picture in the window.

use glam::Vec2;
use macroquad::prelude as quad;

use crate::camera::Rect;
use crate::paint::{self, DrawList};
use crate::picture::Picture;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying vec2 uv;
uniform mat4 Projection;
void main() { gl_Position = Projection * vec4(position, 1); uv = texcoord; }";

const FRAGMENT: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform highp sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

pub struct Display {
    picture: Picture,
    texture: quad::Texture2D,
    /// macroquad's own material, which serves if this is missing, tints and blends. Software GL
    /// does that slowly.
    copy: Option<quad::Material>,
}

impl Display {
    pub fn new() -> Self {
        let source = quad::ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let copy = quad::load_material(source, quad::MaterialParams::default()).ok();
        Self { picture: Picture::default(), texture: quad::Texture2D::empty(), copy }
    }

    /// The window's size in the monitor's own pixels.
    pub fn size() -> Vec2 {
        macroquad::miniquad::window::screen_size().into()
    }

    pub fn paint(&mut self, list: &DrawList) {
        let before = self.picture.dimensions();
        paint::paint(list, &mut self.picture);
        let (width, height) = self.picture.dimensions();
        if (width, height) == before {
            self.texture.update_from_bytes(width, height, &self.picture);
        } else {
            self.texture = quad::Texture2D::from_rgba8(width as u16, height as u16, &self.picture);
            self.texture.set_filter(quad::FilterMode::Nearest);
        }
    }

    /// Stretches what was last painted over `place`.
    pub fn show(&self, place: Rect) {
        let [corner, size] = [place.min, place.size()].map(|it| it / quad::screen_dpi_scale());
        let dest_size = Some(quad::vec2(size.x, size.y));
        let stretched = quad::DrawTextureParams { dest_size, ..Default::default() };
        self.copy.iter().for_each(quad::gl_use_material);
        quad::draw_texture_ex(&self.texture, corner.x, corner.y, quad::WHITE, stretched);
    }
}
