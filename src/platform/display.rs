//! Shows a painted picture in the window.

use glam::Vec2;
use macroquad::prelude as quad;

use crate::camera::Rect;
use crate::paint::{self, DrawList};
use crate::scene::SCREEN;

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
    /// The picture goes to the GPU a strip at a time, and is never whole in our own memory.
    strip: quad::Image,
    texture: quad::Texture2D,
    /// macroquad's own material, which serves if this is missing, tints and blends. Software GL
    /// does that slowly.
    copy: Option<quad::Material>,
}

impl Display {
    pub fn new() -> Self {
        let source = quad::ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let copy = quad::load_material(source, quad::MaterialParams::default()).ok();
        Self { strip: quad::Image::empty(), texture: quad::Texture2D::empty(), copy }
    }

    /// The window's size in the monitor's own pixels.
    pub fn size() -> Vec2 {
        macroquad::miniquad::window::screen_size().into()
    }

    /// `list` is the whole screen, and covers all of it.
    pub fn paint(&mut self, list: &DrawList) {
        let (size, rows) = (list.size().as_u16vec2(), SCREEN.y as u16);
        if self.strip.width != size.x {
            let blank = |rows: u16| vec![0; 4 * usize::from(size.x) * usize::from(rows)];
            self.strip = quad::Image { bytes: blank(rows), width: size.x, height: rows };
            self.texture = quad::Texture2D::from_rgba8(size.x, size.y, &blank(size.y));
            self.texture.set_filter(quad::FilterMode::Nearest);
        }
        for top in (0..size.y).step_by(rows.into()) {
            paint::paint_rows(list, top.into(), &mut self.strip.bytes);
            self.texture.update_part(&self.strip, 0, top.into(), size.x.into(), rows.into());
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
