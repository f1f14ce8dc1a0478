//! The look-ahead: how far from the player the camera should look, and the ray that gates it.

use glam::Vec2;

use super::ease::{closing, share, smooth};
use super::settings::Settings;
use super::target::Target;

/// Seconds in which a lead that the view has not reached yet is given up, once the player stops.
const GIVING_UP: f32 = 0.06;

#[derive(Clone, Copy, Debug, Default)]
pub struct LookAhead {
    /// Positive shows more to the right and below.
    pub offset: Vec2,
    /// From running: sideways, and up or down with a slope or a lift.
    lead: Vec2,
    /// From falling.
    pan: f32,
    /// The height that stays framed in the air; at first, that of the ground last stood on.
    level: f32,
    /// The highest that the feet have been since they last rose.
    top: f32,
}

impl LookAhead {
    pub fn at_rest(target: &Target) -> Self {
        let feet = target.hitbox.max.y;
        Self { level: feet, top: feet, ..Self::default() }
    }

    /// `coasting_to` is where across the view's centre would come to rest by itself.
    pub fn update(
        &mut self,
        target: &Target,
        coasting_to: f32,
        settings: &Settings,
        dt: f32,
    ) -> Vec2 {
        self.lead(target, coasting_to, settings, dt);
        self.pan(target, settings);
        let below =
            if settings.ray.arc > 0.0 { self.frame_floor(target, settings) } else { self.pan };
        self.offset = self.lead + Vec2::Y * below;
        self.offset
    }

    pub fn is_panning(&self) -> bool {
        self.pan > 0.0
    }

    /// Smoothed velocity, so that a tap or a quick turn barely shows.
    fn lead(&mut self, target: &Target, coasting_to: f32, settings: &Settings, dt: f32) {
        let (look, velocity) = (&settings.look_ahead, target.velocity);
        let toward = closing(look.smoothing, dt);
        let climb = if target.grounded { velocity.y * look.ground } else { 0.0 };
        self.lead.y += (climb - self.lead.y) * toward;

        // A player who stops keeps the lead that is already on screen, so the view never drifts
        // back, and loses the rest, so it never runs on.
        if velocity.x * self.lead.x <= 0.0 {
            let slack = (settings.deadzone.width - target.hitbox.size().x).max(0.0) / 2.0;
            let way = self.lead.x.signum();
            let shown = way * (coasting_to - target.hitbox.centre().x) - slack;
            let unshown = self.lead.x.abs() - shown.clamp(0.0, self.lead.x.abs());
            self.lead.x -= way * unshown * closing(GIVING_UP, dt);
        }
        if velocity.x != 0.0 {
            self.lead.x += (velocity.x * look.sideways - self.lead.x) * toward;
        }
    }

    /// Only downward speed counts: with upward speed too, the view would lurch at every take-off.
    fn pan(&mut self, target: &Target, settings: &Settings) {
        let (look, feet, speed) = (&settings.look_ahead, target.hitbox.max.y, target.velocity.y);
        if target.grounded || speed <= 0.0 {
            (self.pan, self.top) = (0.0, feet);
        } else if target.ray.is_none() {
            // A spring trails a steady fall by its lag, so look that much further.
            let pan = look.fall * share(speed, look.fall_speed) + speed * settings.spring.lag_y;
            self.pan = pan * smooth(share(feet - self.top, look.patience));
        }
    }

    /// Frames a floor in place of the player: the one left behind until the pan passes it, and
    /// never anything lower than the one that the arc ends on.
    fn frame_floor(&mut self, target: &Target, settings: &Settings) -> f32 {
        let (feet, outlook) = (target.hitbox.max.y, target.outlook);
        let lowest_for_headroom = outlook.highest + settings.look_ahead.headroom;
        self.level =
            if target.grounded { feet } else { self.level.max(feet).min(lowest_for_headroom) };
        let floor = if outlook.lands { outlook.last } else { outlook.last.max(self.level) };
        self.level.max(feet + self.pan).min(floor) - feet
    }
}
