//! Which wall each column's ray ends at.

use glam::UVec2;

use super::Frame;
use crate::raycast::card::Card;
use crate::raycast::lanes::LANES;

/// The faces in view from left to right, each with the column at which it ends.
///
/// Few rays find them. No wall is thin enough to stand between two rays that end within a cell of
/// each other. So one ray finds a face and, unless something cuts it short, one more settles it:
/// that which finds the next face of the same wall, or else one at its own far end.
pub fn faces(frame: &Frame) -> Vec<(usize, Card)> {
    let (world, from, width) = (frame.shader.world, frame.shader.from, frame.groups() * LANES);
    let cast = |column: usize| world.first_wall(from, frame.ray(column));
    let across = world.dungeon.plan.size.x as u32;
    let cell = |index: u32| UVec2::new(index % across, index / across).as_ivec2();
    let (mut faces, mut first, mut side) = (Vec::with_capacity(64), 0, cast(0));
    while first < width {
        let (index, inward) = side;
        let face = world.face(cell(index), inward).expect("a cast ends at a wall");
        let far_end = frame.seen(face.ends[1]);
        let mut end = if far_end.x > 0.0 { (frame.column(far_end) + 1.0) as usize } else { width }
            .clamp(first + 1, width);
        let beside = index.wrapping_add_signed(inward.x * across as i32 - inward.y);
        let mut next = cast(end);
        let mut shown = if next == (beside, inward) { end - 1 } else { first };
        // The last column is the likeliest to settle it.
        let mut tried = end - 1;
        while shown + 1 < end {
            match cast(tried) {
                found if found == side => shown = tried,
                found => (end, next) = (tried, found),
            }
            tried = shown.midpoint(end);
        }
        faces.push((end, face));
        (first, side) = (end, next);
    }
    faces
}
