//! Shows a painted picture in the middle of the window, enlarged by a whole number.

use glam::{Affine2, IVec2, Vec2};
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
    /// The shares of the picture that have marks, since blending all of it is slow on software GL.
    marked: Vec<Rect>,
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
            marked: Vec::new(),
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
        self.marked = list.backdrop.as_ref().map_or_else(Vec::new, |_| marked(list));
        paint::paint(list, &mut self.picture);
        upload(&mut self.marks, &self.picture);
    }

    pub fn show(&self, place: Rect) {
        let whole = [Rect::new(Vec2::ZERO, Vec2::ONE)];
        if let Some(to_backdrop) = self.to_backdrop {
            cover(place, &whole, &self.backdrop, to_backdrop, &self.copy);
            cover(place, &self.marked, &self.marks, Affine2::IDENTITY, &self.overlay);
        } else {
            cover(place, &whole, &self.marks, Affine2::IDENTITY, &self.copy);
        }
    }
}

/// The squares of a coarse grid that any mark touches, as shares of the picture.
fn marked(list: &DrawList) -> Vec<Rect> {
    const GRID: Vec2 = Vec2::new(16.0, 9.0);
    let share = |pixel: IVec2| pixel.as_vec2() / list.size().as_vec2();
    let marks: Vec<_> = list
        .marks()
        .iter()
        .map(|(area, _)| Rect { min: share(area.min), max: share(area.max) })
        .collect();
    let corners = (0..GRID.y as i32)
        .flat_map(|y| (0..GRID.x as i32).map(move |x| IVec2::new(x, y).as_vec2()));
    let squares = corners.map(|corner| Rect { min: corner / GRID, max: (corner + 1.0) / GRID });
    squares.filter(|&square| marks.iter().any(|mark| mark.overlaps(square))).collect()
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

/// Fills some `shares` of `place` in the window. `to_texture` takes them to shares of `texture`.
fn cover(
    place: Rect,
    shares: &[Rect],
    texture: &quad::Texture2D,
    to_texture: Affine2,
    material: &Option<quad::Material>,
) {
    let vertex = |share: Vec2| {
        let at = (place.min + share * place.size()) / quad::screen_dpi_scale();
        let within = to_texture.transform_point2(share);
        quad::Vertex::new(at.x, at.y, 0.0, within.x, within.y, quad::WHITE)
    };
    let vertices = shares.iter().flat_map(|share| share.corners()).map(vertex).collect();
    let indices =
        (0..shares.len() as u16).flat_map(|at| [0, 1, 2, 0, 2, 3].map(|it| 4 * at + it)).collect();
    material.iter().for_each(quad::gl_use_material);
    quad::draw_mesh(&quad::Mesh { vertices, indices, texture: Some(texture.clone()) });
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
