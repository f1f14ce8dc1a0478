//! The deadzone, which moves only when pushed, and the restoration that lifts it.

use glam::Vec2;

use super::Rect;
use super::ease::gap_after_braking;
use super::settings::{self, Restoration};

#[derive(Clone, Copy, Debug, Default)]
pub struct Deadzone {
    /// In the level.
    pub area: Rect,
}

impl Deadzone {
    /// With `hitbox` in the middle of its bottom edge, where restoration would leave it.
    pub fn resting_on(hitbox: Rect, settings: &settings::Deadzone) -> Self {
        Self { area: Rect::standing(hitbox.foot(), size(hitbox, settings)) }
    }

    pub fn contain(&mut self, hitbox: Rect, settings: &settings::Deadzone) {
        let resized = self.area.grown((size(hitbox, settings) - self.area.size()) / 2.0);
        self.area = resized.holding(hitbox);
    }

    /// Gives up `share` of the way across that the view has yet to go, so that it stops sooner.
    pub fn settle(&mut self, coasting_to: f32, share: f32) {
        self.area = self.area.translated(Vec2::X * (coasting_to - self.area.centre().x) * share);
    }

    /// Drifts up until `hitbox` is at the bottom, which shows more of what can be jumped to.
    pub fn restore(&mut self, hitbox: Rect, settings: &Restoration, dt: f32) {
        let gap = (self.area.max.y - hitbox.max.y).max(0.0);
        let left = match settings.ease {
            0.0 => 0.0,
            ease => gap_after_braking(gap, settings.speed / ease, dt),
        };
        self.area = self.area.translated(Vec2::NEG_Y * (gap - left).min(settings.speed * dt));
    }

    /// The centre of the view that has the deadzone in its place on screen.
    pub fn view_centre(&self, settings: &settings::Deadzone) -> Vec2 {
        self.area.centre() - Vec2::Y * settings.below_centre
    }
}

fn size(hitbox: Rect, settings: &settings::Deadzone) -> Vec2 {
    Vec2::new(settings.width, settings.height).max(hitbox.size())
}
