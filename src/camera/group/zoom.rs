//! How much of the level it takes to show a group, and the zoom that follows from it.

use glam::Vec2;

use super::layout::Members;
use crate::camera::ease::share;
use crate::camera::spring::Spring;
use crate::camera::target::Target;
use crate::camera::{Rect, settings};

/// Where everyone is in this step, and what the screen can show.
pub struct Framing<'a> {
    pub screen: Vec2,
    pub extent: Rect,
    /// The size of the bounds that hold everyone: a room, or the whole level.
    pub room: Vec2,
    pub settings: settings::Group,
    /// By player.
    pub hitboxes: &'a [Option<Rect>],
}

impl Framing<'_> {
    pub fn everyone(&self) -> Members {
        Members::those(self.hitboxes.iter().map(Option::is_some))
    }

    /// The box around `members`, as far as they are inside the level.
    pub fn party(&self, members: Members) -> Rect {
        let hitboxes = members.iter().filter_map(|player| *self.hitboxes.get(player)?);
        hitboxes.reduce(Rect::union).unwrap_or_default().clipped(self.extent)
    }

    /// The screens, across and down, that `members` take up with `margin` around them.
    /// A margin that lies outside the level needs no room, and players on one spot need none.
    pub fn span(&self, members: Members, margin: f32) -> Vec2 {
        let centres =
            members.iter().filter_map(|player| Some(self.hitboxes.get(player)?.as_ref()?.centre()));
        let apart = Rect::around(centres).unwrap_or_default().size().max_element();
        let margin = Vec2::splat(margin * share(apart, self.inner_margin()));
        self.party(members).grown(margin).clipped(self.extent).size() / self.screen
    }

    pub fn inner_margin(&self) -> f32 {
        self.settings.outer_margin + self.settings.hysteresis
    }

    /// The most screens that the view may show: never more than the bounds hold.
    pub fn widest(&self) -> f32 {
        self.widest_within(self.room.min(self.extent.size()))
    }

    fn widest_within(&self, size: Vec2) -> f32 {
        self.settings.widest_zoom.recip().min((size / self.screen).min_element()).max(1.0)
    }

    /// The further apart a group is, the further its look-ahead must keep the last one from the edge.
    pub fn with_elbow_room(&self, target: Target) -> Target {
        let spread = target.party.size() - target.hitbox.size();
        let room = (spread / 4.0).min(Vec2::splat(self.settings.outer_margin / 4.0));
        Target { party: target.party.grown(room), ..target }
    }
}

/// In screens of the level shown: 2 is half size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Zoom {
    goal: f32,
    spring: Spring,
}

impl Zoom {
    /// How much of the level the whole screen shows. An infinite `dt` is a cut.
    pub fn update(&mut self, framing: &Framing, is_split: bool, dt: f32) -> Vec2 {
        // A deadzone for the zoom: between the two margins it stays as it is, so it never flutters.
        let span = |margin| framing.span(framing.everyone(), margin).max_element();
        let (least, most) = (span(framing.settings.outer_margin), span(framing.inner_margin()));
        let fitted = if dt.is_finite() { self.goal.min(most).max(least) } else { least };
        self.goal = if is_split { framing.widest() } else { fitted.clamp(1.0, framing.widest()) };

        // The spring works in pixels across, as it does for the view.
        let width = framing.screen.x;
        let lag = if dt.is_finite() { framing.settings.zoom_lag } else { 0.0 };
        let shown = self.spring.follow(self.goal * width, lag, dt) / width;
        framing.screen * shown.clamp(1.0, framing.widest_within(framing.extent.size()))
    }
}
