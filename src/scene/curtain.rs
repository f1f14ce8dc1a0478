//! Transitions, in whole pixels of art.

use glam::{Vec2, vec2};

use super::Pen;
use super::art::INK;
use crate::camera::Rect;

/// Darkens all but a circle about `centre`: nothing when `open` is 1, and everything at 0.
pub fn iris(pen: &mut Pen, centre: Vec2, open: f32) {
    if open >= 1.0 {
        return;
    }
    let all = pen.visible();
    let centre = all.nearest(centre).round();
    let widest =
        all.corners().map(|corner| corner.distance(centre)).into_iter().fold(0.0, f32::max);
    let radius = widest * open.max(0.0).powi(2);
    for y in (all.min.y.floor() as i32..all.max.y.ceil() as i32).map(|y| y as f32) {
        let half = (radius.powi(2) - (y + 0.5 - centre.y).powi(2)).max(0.0).sqrt().round();
        for (edge, rim) in [(all.min.x - 1.0, centre.x - half), (all.max.x + 1.0, centre.x + half)]
        {
            if (rim - edge) * (centre.x - edge) > 0.0 {
                pen.fill(Rect { min: vec2(edge, y), max: vec2(rim, y + 1.0) }, INK);
            }
        }
    }
}
