//! Adds marks to a [`DrawList`] in units of its own: a level's pixels, or a menu's.

use glam::{Affine2, BVec2, DAffine2, DVec2, Vec2};

use crate::camera::Rect;
use crate::paint::{Area, DrawList, Manner, Mark};
use crate::picture::{Colour, Cutout, WHITE};

/// A pen's origin always lies on a whole screen pixel. So all that one pen draws keeps its
/// shape and spacing exactly, however the origin moves and whatever the scale.
pub struct Pen<'a> {
    list: &'a mut DrawList,
    clip: Area,
    /// Screen pixels for each unit.
    scale: f64,
    origin: DVec2,
    /// What was rounded off `origin`.
    remainder: DVec2,
    tint: Colour,
}

impl<'a> Pen<'a> {
    pub fn new(list: &'a mut DrawList, scale: f32) -> Self {
        let (clip, zero) = (list.area(), DVec2::ZERO);
        Self { list, clip, scale: scale.into(), origin: zero, remainder: zero, tint: WHITE }
    }

    /// A copy to change, which leaves this pen as it is.
    pub fn fork(&mut self) -> Pen<'_> {
        Pen { list: self.list, ..*self }
    }

    /// Moves the origin to `point`, which then stays put against all else that this pen drew.
    pub fn at(self, point: Vec2) -> Self {
        self.drifting(point, BVec2::FALSE)
    }

    /// Moves the origin to a `point` that is on the move along the given axes. There it is rounded
    /// once, against the screen: rounded against a scrolling level as well, it would shimmer.
    pub fn drifting(self, point: Vec2, moving: BVec2) -> Self {
        let exact = point.as_dvec2() * self.scale;
        let with_remainder = exact + self.remainder;
        let step = snap(DVec2::select(moving, with_remainder, exact));
        Self { origin: self.origin + step, remainder: with_remainder - step, ..self }
    }

    /// Makes each unit `factor` times as large.
    pub fn zoomed(self, factor: f32) -> Self {
        // With no more digits than a position has, their product is exact and edges meet.
        Self { scale: (self.scale as f32 * factor).into(), ..self }
    }

    /// A copy at about half the size, yet on whole screen pixels, for tools' lines and letters.
    pub fn fine(&mut self) -> Pen<'_> {
        Pen { list: self.list, scale: (self.scale / 2.0).ceil(), ..*self }
    }

    pub fn clipped(self, to: Rect) -> Self {
        Self { clip: self.area(to).within(self.clip), ..self }
    }

    /// Multiplies the colour and alpha of everything drawn.
    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint: self.shade(tint), ..self }
    }

    /// Makes everything drawn `opacity` times as solid.
    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(image::Rgba([255, 255, 255, (opacity * 255.0).round() as u8]))
    }

    /// Screen pixels for each unit.
    pub fn scale(&self) -> f32 {
        self.scale as f32
    }

    /// All that this pen can reach.
    pub fn visible(&self) -> Rect {
        let own = |pixel: glam::IVec2| ((pixel.as_dvec2() - self.origin) / self.scale).as_vec2();
        Rect { min: own(self.clip.min), max: own(self.clip.max) }
    }

    /// Draws `cutout` with its top left at `corner`.
    pub fn put(&mut self, cutout: &Cutout, corner: Vec2) {
        self.stamp(cutout, Affine2::from_translation(corner));
    }

    /// Draws an actor with the middle of its bottom edge at `foot`, mirrored if `facing` is -1.
    pub fn stand(&mut self, cutout: &Cutout, foot: Vec2, facing: f32) {
        self.anchor(cutout, Vec2::new(0.5, 1.0), foot, facing);
    }

    /// Draws `cutout` with its middle at `centre`, mirrored if `facing` is -1.
    pub fn centre(&mut self, cutout: &Cutout, centre: Vec2, facing: f32) {
        self.anchor(cutout, Vec2::splat(0.5), centre, facing);
    }

    fn anchor(&mut self, cutout: &Cutout, share: Vec2, point: Vec2, facing: f32) {
        let mirror = Vec2::new(facing, 1.0);
        let corner = point - (cutout.size.as_vec2() * share).floor() * mirror;
        self.stamp(cutout, Affine2::from_translation(corner) * Affine2::from_scale(mirror));
    }

    pub fn stamp(&mut self, cutout: &Cutout, placement: Affine2) {
        self.repeat(cutout, placement, BVec2::FALSE);
    }

    /// Draws `cutout` again and again along the given axes, as far as the pen reaches.
    #[inline]
    pub fn repeat(&mut self, cutout: &Cutout, placement: Affine2, repeat: BVec2) {
        let matrix = placement.matrix2.as_dmat2() * self.scale;
        let placement = DAffine2::from_mat2_translation(matrix, self.pixel(placement.translation));
        self.list.stamp(self.clip, cutout, Manner { placement, tint: self.tint, repeat });
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.list.push(self.area(rect).within(self.clip), Mark::Fill(self.shade(colour)));
    }

    /// Fills all that the pen can reach.
    pub fn wash(&mut self, colour: Colour) {
        self.list.push(self.clip, Mark::Fill(self.shade(colour)));
    }

    /// A line `width` units wide, but never less than a screen pixel.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let width = (width * self.scale()).round().max(1.0);
        let [from, to] = [from, to].map(|end| snap(self.pixel(end)).as_vec2() + width / 2.0 % 1.0);
        self.list.push(self.clip, Mark::Line { from, to, width, colour: self.shade(colour) });
    }

    /// Lines from each of `points` to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Colour) {
        points.into_iter().reduce(|from, to| {
            self.line(from, to, width, colour);
            to
        });
    }

    /// A path that returns to its start.
    pub fn outline(&mut self, corners: &[Vec2], width: f32, colour: Colour) {
        self.path(corners.iter().chain(corners.first()).copied(), width, colour);
    }

    fn pixel(&self, point: Vec2) -> DVec2 {
        self.origin + point.as_dvec2() * self.scale
    }

    fn area(&self, rect: Rect) -> Area {
        Area::between(self.pixel(rect.min), self.pixel(rect.max))
    }

    fn shade(&self, colour: Colour) -> Colour {
        let part = |at| (u16::from(colour[at]) * u16::from(self.tint[at]) / 255) as u8;
        image::Rgba(std::array::from_fn(part))
    }
}

/// Rounds, but not at the half: steady positions often lie just there, where the least error in
/// them would flip the result from frame to frame.
fn snap(pixels: DVec2) -> DVec2 {
    (pixels + 0.53).floor()
}
