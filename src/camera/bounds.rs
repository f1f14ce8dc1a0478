//! Keeps the view inside the level, or inside the room that the player is in.

use glam::Vec2;

use super::index::Index;
use super::{Bounds, Rect, Stage, settings};

#[derive(Clone, Copy, Debug, Default)]
pub struct Confiner {
    /// Into [`Stage::bounds`].
    room: Option<usize>,
    /// The last step's goal, before and after it was confined.
    last: Option<(Vec2, Vec2)>,
}

impl Confiner {
    /// A player stays in their room until they leave it, so rooms may overlap.
    pub fn enter(&mut self, stage: &Stage, index: &Index, player: Vec2) {
        let holds_player =
            |&at: &usize| stage.bounds.get(at).is_some_and(|room| room.region.contains(player));
        let first = || index.rooms_at(stage, player).next().map(|(at, _)| at);
        self.room = self.room.filter(holds_player).or_else(first);
    }

    /// The goal, moved inside. When the bounds change, it travels to the new ones.
    pub fn confine(
        &mut self,
        goal: Rect,
        player: Vec2,
        stage: &Stage,
        settings: &settings::Bounds,
        dt: f32,
    ) -> Vec2 {
        let (free, inside) = (goal.centre(), self.inside(goal, player, stage));
        let confined = self.last.map_or(inside, |(last_free, last_confined)| {
            last_confined.move_towards(inside, last_free.distance(free) + settings.speed * dt)
        });
        self.last = Some((free, confined));
        confined
    }

    /// The view, no further outside than it was `before`: not at all, unless the bounds changed.
    pub fn hold(&self, view: Rect, before: Rect, player: Vec2, stage: &Stage) -> Rect {
        let outside_by = |view: Rect| view.centre() - self.inside(view, player, stage);
        let now = outside_by(view);
        if now == Vec2::ZERO {
            return view;
        }
        let allowed = outside_by(before).abs();
        view.translated(now.clamp(-allowed, allowed) - now)
    }

    fn inside(&self, view: Rect, player: Vec2, stage: &Stage) -> Vec2 {
        let centre = match self.room.and_then(|at| stage.bounds.get(at)) {
            Some(Bounds { region, margin }) => {
                region.confine(player, view.centre(), (view.size() - 2.0 * margin).max(Vec2::ZERO))
            }
            None => view.centre(),
        };
        stage.extent.grown(-view.size() / 2.0).nearest(centre)
    }
}
