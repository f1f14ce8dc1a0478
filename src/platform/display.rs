//! Shows a painted picture in the middle of the window, enlarged by a whole number.

use glam::{UVec2, Vec2};
use macroquad::prelude as quad;

use crate::camera::Rect;
use crate::paint::{self, DrawList};
use crate::picture::Picture;
use crate::scene::SCREEN;

/// Finer steps than this cannot be seen, so past it the GPU does some of the enlarging.
const FINEST: u32 = 7;

/// How the game's screen is fitted into a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// Painted pixels for each pixel of art.
    pub scale: u32,
    /// Where the picture goes in the window.
    pub place: Rect,
}

impl Fit {
    pub fn new(window: Vec2, pixel_locked: bool) -> Self {
        let room = (window / SCREEN).min_element();
        let whole = room as u32;
        let scale = match whole {
            _ if pixel_locked => 1,
            0..=FINEST => whole.max(1),
            _ => (3..=FINEST).rfind(|part| whole.is_multiple_of(*part)).unwrap_or(whole),
        };
        let size = SCREEN * if whole == 0 { room } else { whole as f32 };
        Self { scale, place: Rect::new(((window - size) / 2.0).floor(), size) }
    }

    /// The point of the game's screen that is under `point` of the window.
    pub fn on_screen(self, point: Vec2) -> Vec2 {
        (point - self.place.min) / self.place.size() * SCREEN
    }
}

pub struct Display {
    picture: Picture,
    texture: quad::Texture2D,
    copy: Option<quad::Material>,
}

impl Display {
    pub fn new() -> Self {
        // macroquad's own material tints and blends, which software GL does slowly.
        let source = quad::ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let copy = quad::load_material(source, quad::MaterialParams::default()).ok();
        Self { picture: Picture::default(), texture: quad::Texture2D::empty(), copy }
    }

    /// The window's size in the monitor's own pixels.
    pub fn size() -> Vec2 {
        macroquad::miniquad::window::screen_size().into()
    }

    pub fn paint(&mut self, list: &DrawList) {
        let before = UVec2::from(self.picture.dimensions());
        paint::paint(list, &mut self.picture);
        let size = list.size();
        if size == before {
            self.texture.update_from_bytes(size.x, size.y, &self.picture);
        } else {
            self.texture = quad::Texture2D::from_rgba8(size.x as u16, size.y as u16, &self.picture);
            self.texture.set_filter(quad::FilterMode::Nearest);
        }
    }

    pub fn show(&self, place: Rect) {
        let [corner, size] = [place.min, place.size()].map(|v| v / quad::screen_dpi_scale());
        let dest_size = Some(quad::vec2(size.x, size.y));
        if let Some(copy) = &self.copy {
            quad::gl_use_material(copy);
        }
        let options = quad::DrawTextureParams { dest_size, ..Default::default() };
        quad::draw_texture_ex(&self.texture, corner.x, corner.y, quad::WHITE, options);
    }
}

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
