//! The look-ahead: how far from the player the camera should look, and the ray that gates it.

use glam::Vec2;

use super::ease::{closing, share};
use super::settings::Settings;
use super::target::{Outlook, Target};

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
}

impl LookAhead {
    pub fn at_rest(target: &Target) -> Self {
        Self { level: target.hitbox.max.y, ..Self::default() }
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

    /// Smoothed velocity, so that a tap or a quick turn barely shows.
    fn lead(&mut self, target: &Target, coasting_to: f32, settings: &Settings, dt: f32) {
        let (look, velocity) = (&settings.look_ahead, target.velocity);
        let toward = closing(look.smoothing, dt);
        let climb = if target.grounded { velocity.y * look.ground } else { 0.0 };
        self.lead.y += (climb - self.lead.y) * toward;

        // A player who stops keeps the lead that is already on screen, so the view never drifts
        // back, and loses the rest, so it never runs on.
        if velocity.x * self.lead.x <= 0.0 {
            let way = self.lead.x.signum();
            let shown = way * (coasting_to - target.hitbox.centre().x);
            let unshown = self.lead.x.abs() - shown.clamp(0.0, self.lead.x.abs());
            self.lead.x -= way * unshown * closing(look.settling, dt);
        }
        if velocity.x != 0.0 {
            self.lead.x += (velocity.x * look.sideways - self.lead.x) * toward;
        }
    }

    /// Only downward speed counts: with upward speed too, the view would lurch at every take-off.
    fn pan(&mut self, target: &Target, settings: &Settings) {
        let (look, speed) = (&settings.look_ahead, target.velocity.y);
        if target.grounded || speed <= 0.0 {
            self.pan = 0.0;
        } else if target.ray.is_none() {
            self.pan = look.fall * share(speed, look.fall_speed);
        }
    }

    /// Frames a floor in place of the player: the one that the arc ends on. Until that is known,
    /// the one left behind, and then the arc's end as it sinks past that.
    fn frame_floor(&mut self, target: &Target, settings: &Settings) -> f32 {
        let feet = target.hitbox.max.y;
        let Outlook { highest, last, lands, passes_over, certainty } = target.outlook;
        let climbs_on = !lands && last <= highest && last < feet;
        let for_headroom = if climbs_on { last } else { highest + settings.look_ahead.headroom };
        self.level = if target.grounded { feet } else { self.level.max(feet).min(for_headroom) };

        let is_nearby = |floor: f32| floor <= self.level + settings.ray.length;
        let floor = if highest < feet && self.level == for_headroom {
            // Too high a flight to keep its floor in view.
            if lands { last.min(self.level) } else { self.level }
        } else if lands && is_nearby(last) {
            last
        } else if feet < self.level && is_nearby(passes_over) && passes_over < last {
            // The ray gate, along the arc: the player can still let go and land here.
            passes_over
        } else if lands {
            last
        } else if last > self.level {
            last.max(feet + self.pan)
        } else {
            self.level
        };
        (floor - feet) * certainty
    }
}
