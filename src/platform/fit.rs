//! Fits the game's screen into the middle of a window, enlarged by a whole number.

use glam::Vec2;

use crate::camera::Rect;
use crate::scene::SCREEN;

/// Finer steps than this cannot be seen, so past it the GPU does some of the enlarging.
const FINEST: u32 = 7;
/// For an enlargement with no small divisor. Pixels of art still come out all the same size, and
/// since it is odd, no pixel of the window lies just between two painted ones.
const UNEVEN: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// Painted pixels for each pixel of art.
    pub scale: u32,
    /// Where the picture goes in the window.
    pub place: Rect,
}

impl Fit {
    pub fn new(window: Vec2, pixel_locked: bool) -> Self {
        // On Windows, a window that is minimised has no size.
        let window = window.max(Vec2::ONE);
        let room = (window / SCREEN).min_element();
        let whole = room as u32;
        let scale = match whole {
            _ if pixel_locked => 1,
            0..=FINEST => whole.max(1),
            _ => (3..=FINEST).rfind(|part| whole.is_multiple_of(*part)).unwrap_or(UNEVEN),
        };
        let size = SCREEN * if whole == 0 { room } else { whole as f32 };
        let size = size.round().max(Vec2::ONE);
        Self { scale, place: Rect::new(((window - size) / 2.0).floor(), size) }
    }

    /// The point of the game's screen that is under `point` of the window.
    pub fn on_screen(self, point: Vec2) -> Vec2 {
        (point - self.place.min) / self.place.size() * SCREEN
    }
}
