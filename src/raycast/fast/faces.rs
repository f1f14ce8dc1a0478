//! Which wall each column's ray ends at.

use glam::UVec2;

use super::Frame;
use crate::raycast::card::Card;
use crate::raycast::lanes::LANES;

/// The faces in view from left to right, each with the column at which it ends.
///
/// Few rays find them. No wall is thin enough to stand between two rays that end on the same face,
/// so one ray finds a face and, unless something cuts it short, one at its far end settles it.
pub fn faces(frame: &Frame) -> Vec<(usize, Card)> {
    let (world, from, width) = (frame.shader.world, frame.shader.from, frame.groups() * LANES);
    let cast = |column: usize| world.first_wall(from, frame.ray(column));
    let (mut faces, mut first) = (Vec::with_capacity(64), 0);
    while first < width {
        let side @ (index, inward) = cast(first);
        let across = world.dungeon.plan.size.x as u32;
        let cell = UVec2::new(index % across, index / across).as_ivec2();
        let face = world.face(cell, inward).expect("a cast ends at a wall");
        let shows = |column| cast(column) == side;
        let far_end = frame.seen(face.ends[1]);
        let mut end = if far_end.x > 0.0 { (frame.column(far_end) + 1.0) as usize } else { width }
            .clamp(first + 1, width);
        if end > first + 1 && !shows(end - 1) {
            let mut shown = first;
            end -= 1;
            while shown + 1 < end {
                let middle = shown.midpoint(end);
                *(if shows(middle) { &mut shown } else { &mut end }) = middle;
            }
        }
        faces.push((end, face));
        first = end;
    }
    faces
}
