//! The instant that a frame shows, which lies between two ticks, and the panes that show it.

use glam::Vec2;

use super::art::INK;
use super::{Pen, SCREEN, Sight};
use crate::camera::{Comfort, Pane, Rect};
use crate::input::TICKS_PER_SECOND;
use crate::platformer::{Course, State};
use crate::play::Play;

/// A view's size wavers in its last digits as it moves. Rounding the zoom keeps that off the screen.
const ZOOM_STEPS: f32 = 2048.0;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub play: &'a Play,
    pub course: &'a Course,
    pub state: &'a State,
    /// From 0 for the tick before to 1 for the latest.
    pub blend: f32,
    pub comfort: Comfort,
    /// Whether the relic behind the level's door has been found.
    pub has_relic: bool,
}

impl<'a> Moment<'a> {
    pub fn new(play: &'a Play, blend: f32) -> Self {
        let (course, state) = (&play.course, &play.state);
        Self { play, course, state, blend, comfort: Comfort::default(), has_relic: false }
    }

    pub fn tick(self) -> f64 {
        f64::from(self.state.tick) - 1.0 + f64::from(self.blend)
    }

    pub fn seconds(self) -> f32 {
        (self.tick() / f64::from(TICKS_PER_SECOND)) as f32
    }

    /// Calls `draw` for each pane, with a pen that is clipped to it and starts at its corner.
    pub fn each_pane(self, screen: &mut Pen, mut draw: impl FnMut(&mut Pen, Sight, Pane)) {
        for pane in self.play.panes(self.blend, self.comfort) {
            let (frame, sight) = self.sight(pane);
            let mut pen = screen.fork().clipped(frame);
            draw(&mut pen.fork().at(frame.min), sight, pane);
            if frame.size() != SCREEN {
                pen.outline(&frame.corners(), 2.0, INK);
            }
        }
    }

    /// The point of the level that shows at `point` of the screen, and the pane that shows it.
    pub fn under(self, point: Vec2) -> Option<(Vec2, Pane)> {
        let hits = self.play.panes(self.blend, self.comfort).filter_map(|pane| {
            let (frame, sight) = self.sight(pane);
            frame.contains(point).then(|| (sight.corner + (point - frame.min) / sight.zoom, pane))
        });
        hits.last()
    }

    /// Whether every pixel of art is the size that it was drawn at.
    pub fn is_unzoomed(self) -> bool {
        self.play.panes(self.blend, self.comfort).all(|pane| self.sight(pane).1.zoom == 1.0)
    }

    fn sight(self, pane: Pane) -> (Rect, Sight) {
        let frame = Rect { min: pane.frame.min * SCREEN, max: pane.frame.max * SCREEN };
        let exact = (frame.size() / pane.view.size()).max_element();
        let zoom = (exact * ZOOM_STEPS).round().max(1.0) / ZOOM_STEPS;
        let eye = pane.view.centre();
        let corner = eye - frame.size() / 2.0 / zoom;
        (frame, Sight { corner, eye, zoom, seconds: self.seconds().into(), repeats: true })
    }
}
