//! Frames several players: together while they fit, zooming out to keep them, and on a split
//! screen past that. Every group is followed by an ordinary [`FollowCamera`].

mod layout;
mod pane;
mod zoom;

use std::sync::Arc;

use glam::Vec2;

pub use pane::Pane;

use super::index::Index;
use super::target::Target;
use super::{FollowCamera, Rect, Settings, Stage, Subject, Terrain};
use layout::{Members, Slot};
use zoom::{Framing, Zoom};

/// What one player is doing in this step.
#[derive(Clone, Copy, Debug)]
pub enum Presence<'a> {
    /// Playing.
    Moving(Subject<'a>),
    /// Has just respawned or been teleported. A pane with nobody else moving cuts to them.
    Arrived(Subject<'a>),
    /// Dying. They stay framed where they were, and a pane with nobody else moving holds still.
    Held,
    /// Not in the game.
    Away,
}

/// Follows one to four players. With one, it is exactly a [`FollowCamera`].
#[derive(Clone, Debug)]
pub struct Director {
    /// May be changed at any time.
    pub settings: Settings,
    screen: Vec2,
    index: Arc<Index>,
    /// By player.
    targets: Vec<Option<Target>>,
    groups: Vec<Group>,
    panes: Vec<Pane>,
    zoom: Zoom,
}

#[derive(Clone, Debug)]
struct Group {
    slot: Slot,
    camera: FollowCamera,
}

impl Director {
    /// The most players that it frames; any more are passed over.
    pub const MOST_PLAYERS: usize = 4;

    /// For a screen that shows `size` of the level when it is not zoomed.
    pub fn new(settings: Settings, size: Vec2) -> Self {
        let (index, targets, groups, panes) = Default::default();
        Self { settings, screen: size, index, targets, groups, panes, zoom: Zoom::default() }
    }

    /// As [`FollowCamera::index`] does, for every pane.
    pub fn index(&mut self, stage: &Stage) {
        self.index = Arc::new(Index::new(stage));
        self.groups.iter_mut().for_each(|group| group.camera.index = self.index.clone());
    }

    /// Follows `players` through `dt` seconds.
    pub fn step(&mut self, players: &[Presence], stage: &Stage, terrain: &impl Terrain, dt: f32) {
        let players = &players[..players.len().min(Self::MOST_PLAYERS)];
        self.probe(players, terrain);
        let hitboxes: Vec<_> =
            self.targets.iter().map(|target| target.map(|target| target.hitbox)).collect();
        if hitboxes.iter().all(Option::is_none) {
            return;
        }
        let who = |is: fn(&Presence) -> bool| Members::those(players.iter().map(is));
        let (moving, arrived) = (
            who(|one| matches!(one, Presence::Moving(_))),
            who(|one| matches!(one, Presence::Arrived(_))),
        );

        let framing = Framing {
            screen: self.screen,
            extent: stage.extent,
            room: self.shared_room(stage),
            settings: self.group_settings(),
            hitboxes: &hitboxes,
        };
        let slots: Vec<_> = self.groups.iter().map(|group| group.slot).collect();
        let regrouped =
            layout::rearrange(&slots, &framing).map(|slots| self.regroup(&slots)).is_some();
        let cuts = moving.is_empty() && !arrived.is_empty() || self.panes.is_empty();
        let is_split = self.groups.len() > 1 || self.panes.len() > 1 && !cuts;
        let screen = self.zoom.update(&framing, is_split, if cuts { f32::INFINITY } else { dt });

        for Group { slot, camera } in &mut self.groups {
            (camera.settings, camera.size) = (self.settings, screen * slot.frame.size());
            let (moves, arrives) = (slot.members.meets(moving), slot.members.meets(arrived));
            if arrives && !moves {
                camera.cut();
            }
            let group: Vec<_> =
                slot.members.iter().filter_map(|player| self.targets[player]).collect();
            if let Some(target) = Target::average(&group).filter(|_| moves || arrives || regrouped)
            {
                camera.follow(&framing.with_elbow_room(target), stage, dt);
            }
        }
        let shots: Vec<_> =
            self.groups.iter().map(|group| (group.slot, group.camera.view())).collect();
        let joins_others = |slot: &Slot| slot.members.meets(arrived) && slot.members.meets(moving);
        let unsettled = |slot: &Slot| regrouped || joins_others(slot);
        if cuts {
            self.panes.clear();
        }
        self.panes = pane::update(&self.panes, &shots, unsettled, &framing, dt);
    }

    /// What to draw, back to front. Panes overlap only while the screen splits or joins.
    pub fn panes(&self) -> &[Pane] {
        &self.panes
    }

    /// The position in [`Self::panes`] of the one that shows `player`.
    pub fn pane_of(&self, player: usize) -> Option<usize> {
        self.panes.iter().position(|pane| pane.shows(player))
    }

    /// The camera that follows `player`.
    pub fn camera_of(&self, player: usize) -> Option<&FollowCamera> {
        let group = self.groups.iter().find(|group| group.slot.members.contains(player))?;
        Some(&group.camera)
    }

    /// The distance to the ground that `player`'s downward ray found.
    pub fn ray_of(&self, player: usize) -> Option<f32> {
        self.targets.get(player)?.as_ref()?.ray
    }

    /// The settings in force where `player` is.
    pub fn settings_of(&self, player: usize) -> &Settings {
        self.camera_of(player).map_or(&self.settings, FollowCamera::current_settings)
    }

    /// A zone's overrides count while everyone shares one pane.
    pub fn group_settings(&self) -> super::settings::Group {
        match &self.groups[..] {
            [only] => only.camera.current_settings().group,
            _ => self.settings.group,
        }
    }

    fn probe(&mut self, players: &[Presence], terrain: &impl Terrain) {
        self.targets.resize(players.len(), None);
        for (player, presence) in players.iter().enumerate() {
            self.targets[player] = match presence {
                Presence::Moving(subject) | Presence::Arrived(subject) => {
                    Some(Target::probe(subject, terrain, &self.settings_of(player).ray))
                }
                Presence::Held => self.targets[player].map(Target::held),
                Presence::Away => None,
            };
        }
    }

    /// The size of the bounds that hold everyone: a room, or the whole level.
    fn shared_room(&self, stage: &Stage) -> Vec2 {
        let players = || self.targets.iter().flatten().map(|target| target.hitbox.centre());
        let mut rooms = players().take(1).flat_map(|first| self.index.rooms_at(stage, first));
        let room = rooms.find(|(_, room)| players().all(|player| room.region.contains(player)));
        room.map_or(stage.extent.size(), |(_, room)| {
            room.region.extent().size() + 2.0 * room.margin
        })
    }

    /// A group keeps its camera, and so does a lone pane that someone joins or leaves.
    fn regroup(&mut self, slots: &[Slot]) {
        let stays_whole = slots.len() == 1 && self.groups.len() == 1;
        let groups = slots.iter().map(|&slot| {
            let kept =
                self.groups.iter().find(|old| stays_whole || old.slot.members == slot.members);
            let new = || FollowCamera::new(self.settings, self.screen);
            let mut camera = kept.map_or_else(new, |old| old.camera.clone());
            camera.index = self.index.clone();
            Group { slot, camera }
        });
        self.groups = groups.collect();
    }
}

/// The whole screen, as a frame.
const WHOLE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };
