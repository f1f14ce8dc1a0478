//! Fades zones in and out, and applies those that are showing.

use glam::Vec2;

use super::ease::{share, smooth};
use super::index::Index;
use super::{Settings, Stage, Zone};

#[derive(Clone, Debug, Default)]
pub struct Zones {
    /// Indices into [`Stage::zones`], each with how far it has faded in.
    showing: Vec<(usize, f32)>,
}

impl Zones {
    pub fn update(&mut self, stage: &Stage, index: &Index, player: Vec2, dt: f32) {
        let entered = index.zones_at(stage, player);
        let winner = entered.max_by_key(|(_, zone)| zone.priority).map(|(at, _)| at);
        if let Some(winner) =
            winner.filter(|&winner| self.showing.iter().all(|&(at, _)| at != winner))
        {
            self.showing.push((winner, 0.0));
        }
        self.showing.retain_mut(|(at, faded_in)| {
            let Some(zone) = stage.zones.get(*at) else { return false };
            let way = if winner == Some(*at) { 1.0 } else { -1.0 };
            *faded_in = (*faded_in + way * share(dt, zone.blend)).min(1.0);
            *faded_in > 0.0
        });
    }

    pub fn settings(&self, stage: &Stage, base: &Settings) -> Settings {
        self.weighted(stage)
            .fold(*base, |settings, (zone, weight)| zone.settings.blend(settings, base, weight))
    }

    pub fn zoom(&self, stage: &Stage) -> f32 {
        self.weighted(stage).map(|(zone, weight)| (zone.zoom - 1.0) * weight).sum::<f32>() + 1.0
    }

    pub fn pull(&self, stage: &Stage, goal: Vec2) -> Vec2 {
        goal + self
            .weighted(stage)
            .map(|(zone, weight)| (zone.focus - goal) * zone.pull * weight)
            .sum::<Vec2>()
    }

    /// The weights never add up to more than 1, so going from zone to zone is a plain cross-fade.
    fn weighted<'a>(&self, stage: &'a Stage) -> impl Iterator<Item = (&'a Zone, f32)> {
        let total: f32 = self.showing.iter().map(|&(_, faded_in)| smooth(faded_in)).sum();
        self.showing
            .iter()
            .map(move |&(at, faded_in)| (&stage.zones[at], smooth(faded_in) / total.max(1.0)))
    }
}
