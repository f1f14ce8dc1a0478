//! A running dungeon: the rules, the rig and its effects, tied together once for play, replays and
//! benchmarks.

mod mount;
mod options;
mod sway;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::FloatExt;

pub use options::{DelveOptions, Resolution};

use crate::camera::{Behaviour, Comfort, Eye, Rig};
use crate::dungeon::{Body, Dungeon, Happening, State, View, heading};
use crate::input::Input;
use crate::level::{Kind, Level};
use mount::Mount;
use sway::Sway;

/// The nearest and furthest that aim retention holds a point, in cells.
const AIM: [f32; 2] = [2.0, 12.0];
/// The share of the way that the aim goes to a new depth in a tick. A leap would jerk a lean.
const AIM_EASING: f32 = 0.08;

pub struct Delve {
    pub dungeon: Arc<Dungeon>,
    pub state: State,
    /// What happened in the last tick.
    pub events: Vec<Happening>,
    pub options: DelveOptions,
    pub comfort: Comfort,
    mount: Mount,
    sway: Sway,
    /// How far away the thing that the head looks at is.
    aim: f32,
    /// A tick ago. There is none across a cut.
    before: Option<(Eye, Body)>,
}

impl Delve {
    pub fn new(level: Arc<Level>) -> Self {
        let dungeon = Arc::new(Dungeon::new(level));
        let (events, options, comfort, mount, sway) = Default::default();
        Self {
            state: State::new(&dungeon),
            dungeon,
            events,
            options,
            comfort,
            mount,
            sway,
            aim: AIM[1],
            before: None,
        }
    }

    pub fn step(&mut self, input: Input) {
        let (eye, body) = (self.eye(1.0), self.state.body);
        self.events.clear();
        self.state.step(&self.dungeon, input, &mut self.events);
        let around = self.state.around(&self.dungeon);
        if self.events.contains(&Happening::ChangedView)
            || self.events.contains(&Happening::Fainted)
        {
            self.mount = Mount::new(around, eye);
        }
        let cuts = [Happening::ChangedView, Happening::Fainted, Happening::Fell];
        self.before = cuts.iter().all(|cut| !self.events.contains(cut)).then_some((eye, body));
        if self.state.finished.is_none() {
            self.mount.step(around);
        }
        self.sway.step(&self.state, &self.events);
        let ahead = around.ray(self.state.body.position, heading(self.state.body.yaw), AIM[1]);
        self.aim = self.aim.lerp(ahead.unwrap_or(AIM[1]).max(AIM[0]), AIM_EASING);
    }

    /// As it is after the last tick, with its effects.
    pub fn rig(&self) -> Rig {
        let mut rig = self.mount.rig(&self.state.body);
        rig.lens.field_of_view = self.options.field_of_view;
        rig.lens.aim = self.options.aim_retention.then_some(self.aim);
        rig.disturbed(
            self.sway.effects.disturbance(self.comfort),
            &self.state.around(&self.dungeon),
        )
    }

    /// What to draw, `share` of the way from the last tick to this one.
    pub fn eye(&self, share: f32) -> Eye {
        let now = self.mount.eye(self.rig().eye());
        self.before.filter(|_| share < 1.0).map_or(now, |(before, _)| before.lerp(now, share))
    }

    /// The player, `share` of the way from the last tick to this one.
    pub fn body(&self, share: f32) -> Body {
        let mut body = self.state.body;
        if let Some((_, before)) = self.before {
            body.position = before.position.lerp(body.position, share);
            body.height = before.height.lerp(body.height, share);
            body.walked = before.walked.lerp(body.walked, share);
        }
        body
    }

    /// The camera behaviours that are under way, each with its progress from 0 to 1.
    pub fn behaviours(&self) -> impl Iterator<Item = (Behaviour, f32)> {
        self.sway.effects.behaviours()
    }

    /// Swaps in an edited map. The player stays where they are, or in the nearest room, with the
    /// keys and relics that are still in it.
    pub fn reload(&mut self, level: Arc<Level>) {
        let old = std::mem::replace(self, Self::new(level));
        let (was, dungeon, state) = (&old.state, &self.dungeon, &mut self.state);
        let had = |kind: &Kind| was.taken.iter().any(|&id| old.dungeon.kind(id) == kind);
        state.taken = dungeon.things().filter(|(_, kind)| had(kind)).map(|(id, _)| id).collect();
        (state.tick, state.input) = (was.tick, was.input);
        state.place(
            dungeon,
            dungeon.plan.point(old.dungeon.plan.pixel(was.body.position)),
            was.body.yaw,
        );
        (self.options, self.comfort) = (old.options, old.comfort);
        if !matches!(was.view, View::Lookout(_)) {
            (state.view, self.mount) = (was.view, old.mount);
        }
    }
}
