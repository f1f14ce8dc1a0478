//! What a game tells the camera.

use glam::Vec2;

use super::Rect;

/// The player, as the camera sees them.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// Where they are.
    pub hitbox: Rect,
    /// Pixels a second, with what a slope or a moving platform adds.
    pub velocity: Vec2,
    /// Whether they stand on something.
    pub grounded: bool,
    /// Which way they ask to look, while standing still: -1 for up, 1 for down, 0 for neither.
    pub peek: f32,
    /// Where they are going, in the air or about to run off a ledge. Without it the camera looks straight down.
    pub forecast: Option<Forecast<'a>>,
}

impl Subject<'_> {
    /// At rest on the ground.
    pub fn standing(hitbox: Rect) -> Self {
        Self { hitbox, velocity: Vec2::ZERO, grounded: true, peek: 0.0, forecast: None }
    }
}

/// The flight that is to come if the same buttons stay held.
///
/// Make it with the game's own movement code, as far ahead as
/// [`Ray::arc`](super::settings::Ray::arc) says.
#[derive(Clone, Copy, Debug)]
pub struct Forecast<'a> {
    /// The middle of the feet, from now on. Any spacing will do.
    pub arc: &'a [Vec2],
    /// Whether the arc ends on something, and not merely because it is long enough.
    pub lands: bool,
    /// Seconds of running that are left before the flight begins; 0 in the air.
    pub run_up: f32,
}

/// The one thing that the camera asks about the level. A closure will do.
pub trait Terrain {
    /// How far below `from` the ground is, if within `reach`. One-way platforms count.
    fn ground_below(&self, from: Vec2, reach: f32) -> Option<f32>;
}

impl<F: Fn(Vec2, f32) -> Option<f32>> Terrain for F {
    fn ground_below(&self, from: Vec2, reach: f32) -> Option<f32> {
        self(from, reach)
    }
}
