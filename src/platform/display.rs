//! Shows a painted picture in the middle of the window, enlarged by a whole number.

use glam::{Affine2, Vec2};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams};
use macroquad::prelude as quad;

use crate::camera::Rect;
use crate::paint::{self, DrawList, Stamp};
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
    marks: quad::Texture2D,
    backdrop: quad::Texture2D,
    /// From the painted picture to the backdrop, both as shares of their size.
    to_backdrop: Option<Affine2>,
    copy: Option<quad::Material>,
    /// Lays premultiplied colours over what is there.
    overlay: Option<quad::Material>,
}

impl Display {
    pub fn new() -> Self {
        // macroquad's own material tints and blends, which software GL does slowly.
        let material = |color_blend| {
            let source = quad::ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
            let pipeline_params = PipelineParams { color_blend, ..Default::default() };
            quad::load_material(
                source,
                quad::MaterialParams { pipeline_params, ..Default::default() },
            )
            .ok()
        };
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        Self {
            picture: Picture::default(),
            marks: quad::Texture2D::empty(),
            backdrop: quad::Texture2D::empty(),
            to_backdrop: None,
            copy: material(None),
            overlay: material(Some(BlendState::new(Equation::Add, BlendFactor::One, rest))),
        }
    }

    /// The window's size in the monitor's own pixels.
    pub fn size() -> Vec2 {
        macroquad::miniquad::window::screen_size().into()
    }

    pub fn paint(&mut self, list: &DrawList) {
        self.to_backdrop = list.backdrop.as_ref().map(|Stamp { cutout, placement, .. }| {
            self.picture.fill(0);
            upload(&mut self.backdrop, &cutout.picture);
            let [list, backdrop] =
                [list.size(), cutout.size].map(|size| Affine2::from_scale(size.as_vec2()));
            (placement.as_affine2() * backdrop).inverse() * list
        });
        paint::paint(list, &mut self.picture);
        upload(&mut self.marks, &self.picture);
    }

    pub fn show(&self, place: Rect) {
        if let Some(to_backdrop) = self.to_backdrop {
            cover(place, &self.backdrop, to_backdrop, &self.copy);
        }
        let material = if self.to_backdrop.is_some() { &self.overlay } else { &self.copy };
        cover(place, &self.marks, Affine2::IDENTITY, material);
    }
}

fn upload(texture: &mut quad::Texture2D, picture: &Picture) {
    let (width, height) = picture.dimensions();
    if texture.size() == quad::vec2(width as f32, height as f32) {
        texture.update_from_bytes(width, height, picture);
    } else {
        *texture = quad::Texture2D::from_rgba8(width as u16, height as u16, picture);
        texture.set_filter(quad::FilterMode::Nearest);
    }
}

/// Fills `place` of the window. `to_texture` takes a share of it to a share of `texture`.
fn cover(
    place: Rect,
    texture: &quad::Texture2D,
    to_texture: Affine2,
    material: &Option<quad::Material>,
) {
    let vertices = Rect::new(Vec2::ZERO, Vec2::ONE).corners().map(|share| {
        let (at, within) = (
            (place.min + share * place.size()) / quad::screen_dpi_scale(),
            to_texture.transform_point2(share),
        );
        quad::Vertex::new(at.x, at.y, 0.0, within.x, within.y, quad::WHITE)
    });
    material.iter().for_each(quad::gl_use_material);
    let indices = vec![0, 1, 2, 0, 2, 3];
    quad::draw_mesh(&quad::Mesh {
        vertices: vertices.into(),
        indices,
        texture: Some(texture.clone()),
    });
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
