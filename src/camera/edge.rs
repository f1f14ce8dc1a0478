//! Keeps the player away from the edges of the view, by braking before they get there.

use glam::Vec2;

use super::ease::gap_after_braking;
use super::{Rect, settings};

/// The nearest view to `view` in which `party` has not closed on an edge too fast to stop.
/// `before` holds the last step's view and party.
pub fn brake(
    view: Rect,
    party: Rect,
    before: (Rect, Rect),
    settings: &settings::Edge,
    dt: f32,
) -> Rect {
    if settings.braking == 0.0 {
        return view;
    }
    // A gap that is already inside the margin, as at the level's edge, may stay so.
    let least = |gaps: Vec2| {
        gaps.map(|gap| {
            gap.min(settings.margin)
                + gap_after_braking(gap - settings.margin, settings.braking, dt)
        })
    };
    let (last_view, last_party) = before;
    view.holding(Rect {
        min: party.min - least(last_party.min - last_view.min),
        max: party.max + least(last_view.max - last_party.max),
    })
}
