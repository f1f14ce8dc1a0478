//! The things whose size a designer chooses, and whose art is repeated to fit.

use std::sync::LazyLock;

use fastrand::Rng;
use glam::{Affine2, BVec2, UVec2, Vec2, ivec2, vec2};

use super::Pen;
use super::art::{self, Sprite};
use crate::camera::Rect;
use crate::picture::Cutout;

const BLOCK: f32 = 16.0;
const TRACK_SPACING: f32 = 8.0;
/// Pixels a second.
const GUST_SPEED: f32 = 90.0;

/// Lanes side by side, each a block wide.
static GUSTS: LazyLock<Cutout> = LazyLock::new(|| art::picture("updraft.png"));

/// Repeats a block's sprite over `area`.
pub fn cover(pen: &mut Pen, area: Rect, sprite: Sprite, seconds: f32) {
    let corner = Affine2::from_translation(area.min);
    pen.fork().clipped(area).repeat(sprite.looped(seconds), corner, BVec2::TRUE);
}

/// Lays the frames of `sprite` over `area` as bricks, with no two neighbours alike.
pub fn pave(pen: &mut Pen, area: Rect, sprite: Sprite, home: Vec2) {
    let mut pen = pen.fork().clipped(area).at(area.min);
    let visible = pen.visible();
    let (first, end) =
        ((visible.min / BLOCK).floor().as_ivec2(), (visible.max / BLOCK).ceil().as_ivec2());
    for cell in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| ivec2(x, y).as_vec2()))
    {
        // Each frame of such a clip lasts a second.
        let frame =
            ((home / BLOCK).floor() + cell).dot(vec2(1.0, 2.0)).rem_euclid(sprite.seconds());
        pen.put(sprite.looped(frame), cell * BLOCK);
    }
}

/// Gusts, in lanes that each rise at a pace of their own.
pub fn draw_updraft(pen: &mut Pen, area: Rect, home: Vec2, seconds: f32) {
    let mut pen = pen.fork().clipped(area).at(area.min);
    let (visible, size) = (pen.visible(), GUSTS.size.with_x(BLOCK as u32));
    for lane in (visible.min.x / BLOCK) as u32..(visible.max.x / BLOCK).ceil() as u32 {
        let number = lane.wrapping_add((home.x / BLOCK) as u32);
        let pace = GUST_SPEED * (0.8 + 0.4 * Rng::with_seed(number.into()).f32());
        let corner = vec2(lane as f32 * BLOCK, -(seconds * pace % size.y as f32));
        let gusts = GUSTS.part(UVec2::X * (number % (GUSTS.size.x / size.x) * size.x), size);
        let mut pen = pen.fork().drifting(corner, BVec2::new(false, true));
        pen.repeat(&gusts, Affine2::IDENTITY, BVec2::new(false, true));
    }
}

pub fn draw_lift(pen: &mut Pen, area: Rect, seconds: f32) {
    let end = BLOCK.min(area.size().x / 2.0);
    let part =
        |left, right| Rect { min: vec2(left, area.min.y), max: vec2(right, area.min.y + BLOCK) };
    cover(pen, part(area.min.x, area.min.x + end), Sprite::LiftLeft, seconds);
    cover(pen, part(area.min.x + end, area.max.x - end), Sprite::LiftMiddle, seconds);
    let mut pen = pen.fork().clipped(part(area.max.x - end, area.max.x));
    pen.put(Sprite::LiftRight.looped(seconds), vec2(area.max.x - BLOCK, area.min.y));
}

/// Dots along a lift's route, so that a player can tell where it will go.
pub fn draw_track(pen: &mut Pen, corners: &[Vec2]) {
    let visible = pen.visible();
    let reach = visible.size().length() / 2.0 + BLOCK;
    for &[from, to] in corners.array_windows() {
        let way = (to - from).normalize_or_zero();
        let nearest = (visible.centre() - from).dot(way);
        let [first, last] = [(nearest - reach).max(0.0), (nearest + reach).min(from.distance(to))];
        for dot in (first / TRACK_SPACING) as i32..=(last / TRACK_SPACING).floor() as i32 {
            let centre = from + way * dot as f32 * TRACK_SPACING;
            pen.centre(Sprite::LiftTrack.still(), centre.round(), 1.0);
        }
    }
}
