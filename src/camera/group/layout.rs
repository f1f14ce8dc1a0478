//! Who shares a pane, and where on the screen each pane goes.

use std::cmp::Ordering;

use glam::Vec2;

use super::zoom::Framing;
use super::{Director, WHOLE};
use crate::camera::Rect;

/// A set of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Members(u8);

impl Members {
    pub fn those(chosen: impl Iterator<Item = bool>) -> Self {
        Self(chosen.enumerate().map(|(player, is)| u8::from(is) << player).sum())
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..Director::MOST_PLAYERS).filter(move |&player| self.contains(player))
    }

    pub fn contains(self, player: usize) -> bool {
        player < Director::MOST_PLAYERS && self.0 >> player & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        !self.and(other).is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub members: Members,
    /// As shares of the screen.
    pub frame: Rect,
}

/// A new layout, if `current` no longer holds everyone or fewer panes would do.
pub fn rearrange(current: &[Slot], framing: &Framing) -> Option<Vec<Slot>> {
    // Players who are apart need more room to come together than they need to stay so.
    let fits = |slot: &Slot| {
        let together = current.iter().any(|now| now.members.and(slot.members) == slot.members);
        let margin = if together || current.len() < 2 {
            framing.settings.outer_margin
        } else {
            framing.inner_margin()
        };
        let room = slot.frame.size() * framing.widest();
        slot.members.len() == 1 || framing.span(slot.members, margin).cmple(room).all()
    };
    let placed = current.iter().fold(Members::default(), |all, slot| all.or(slot.members));
    let will_do = placed == framing.everyone() && current.iter().all(fits);
    if will_do && current.len() == 1 {
        return None;
    }
    // The fewest panes, then the tightest groups. A tie goes by place, never by who is who.
    let rank = |slots: &[Slot]| -> Vec<f32> {
        let parties = || slots.iter().map(|slot| framing.party(slot.members));
        let spread = parties().map(|party| party.size().length()).sum();
        let places =
            parties().flat_map(|party| [party.min, party.max]).flat_map(|at| at.to_array());
        [slots.len() as f32, spread].into_iter().chain(places).collect()
    };
    partitions(framing.everyone())
        .into_iter()
        .filter(|groups| !will_do || groups.len() < current.len())
        .map(|mut groups| place(&mut groups, WHOLE, framing))
        .filter(|slots| slots.iter().all(fits))
        .min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal))
}

/// Every way to sort `players` into groups. Four players have fifteen.
fn partitions(players: Members) -> Vec<Vec<Members>> {
    players.iter().fold(vec![Vec::new()], |ways, player| {
        let with_player = |groups: &Vec<Members>, at: usize| {
            let mut groups = groups.clone();
            groups.resize(groups.len().max(at + 1), Members::default());
            groups[at] = groups[at].or(Members(1 << player));
            groups
        };
        ways.iter()
            .flat_map(|groups| (0..=groups.len()).map(move |at| with_player(groups, at)))
            .collect()
    })
}

/// Halves `frame` until each group has its own, on the side where the group is in the level.
fn place(groups: &mut [Members], frame: Rect, framing: &Framing) -> Vec<Slot> {
    if let [members] = *groups {
        return vec![Slot { members, frame }];
    }
    let centre = |members: &Members| framing.party(*members).centre();
    let apart = Rect::around(groups.iter().map(centre)).unwrap_or_default().size() / framing.screen;
    // A half is cut the other way, so that no pane is a sliver.
    let axis = if frame == WHOLE { apart } else { frame.size() }.max_position();
    groups.sort_by(|a, b| {
        let (a, b) = (centre(a), centre(b));
        a[axis].total_cmp(&b[axis]).then(a[1 - axis].total_cmp(&b[1 - axis]))
    });
    let half = Vec2::AXES[axis] * frame.size() / 2.0;
    let (first, second) = groups.split_at_mut(groups.len() / 2);
    let mut slots = place(first, Rect { max: frame.max - half, ..frame }, framing);
    slots.extend(place(second, Rect { min: frame.min + half, ..frame }, framing));
    slots
}
