//! What the players have done to a level.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::haul::Collectibles;
use super::{Course, MOVES};
use crate::input::ticks;
use crate::level::{KeyColour, Kind, ThingId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// Collected, opened or broken for good: a bit for each thing, in words of 64. Shared and
    /// packed, since the solver keeps a great many states.
    gone: Arc<BTreeMap<u32, u64>>,
    /// Crumbling blocks, foes and mushrooms that were lately disturbed, with the tick.
    struck: Vec<(ThingId, u32)>,
    keys: Vec<KeyColour>,
    pub(super) found: Collectibles,
    pub checkpoint: Option<ThingId>,
}

impl Changes {
    pub fn is_gone(&self, ThingId(id): ThingId) -> bool {
        self.gone.get(&(id / 64)).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    pub fn gone(&self) -> impl Iterator<Item = ThingId> {
        self.gone.iter().flat_map(|(number, word)| {
            let bits = (0..64).filter(move |bit| word >> bit & 1 == 1);
            bits.map(move |bit| ThingId(number * 64 + bit))
        })
    }

    pub fn keys(&self) -> &[KeyColour] {
        &self.keys
    }

    /// Ticks since the thing was disturbed, until it has recovered.
    pub fn struck_for(&self, id: ThingId, tick: u32) -> Option<u32> {
        let found = self.struck.iter().find(|(struck, _)| *struck == id);
        found.map(|(_, when)| tick.saturating_sub(*when))
    }

    /// Whether a crumbling block has fallen away.
    pub fn has_crumbled(&self, id: ThingId, tick: u32) -> bool {
        self.struck_for(id, tick).is_some_and(|age| age >= ticks(MOVES.things.crumble_holds_for))
    }

    /// Collects, opens or breaks the thing.
    pub fn remove(&mut self, id: ThingId, kind: &Kind) {
        if !self.is_gone(id) {
            *Arc::make_mut(&mut self.gone).entry(id.0 / 64).or_default() |= 1 << (id.0 % 64);
            self.found.count(kind);
        }
        if let Kind::Key(lock) = kind
            && !self.keys.contains(&lock.colour)
        {
            self.keys.push(lock.colour);
        }
    }

    pub(super) fn strike(&mut self, id: ThingId, tick: u32) {
        match self.struck.binary_search_by_key(&id, |(struck, _)| *struck) {
            Ok(at) => self.struck[at].1 = tick,
            Err(at) => self.struck.insert(at, (id, tick)),
        }
    }

    /// The crumbling blocks that fall away on `tick`.
    pub(super) fn crumbling(&self, course: &Course, tick: u32) -> impl Iterator<Item = ThingId> {
        let falls = move |&&(id, when): &&(ThingId, u32)| {
            *course.kind(id) == Kind::Crumble
                && tick - when == ticks(MOVES.things.crumble_holds_for)
        };
        self.struck.iter().filter(falls).map(|&(id, _)| id)
    }

    /// Brings back what has been away long enough, but never on top of a player.
    pub(super) fn recover(
        &mut self,
        course: &Course,
        tick: u32,
        is_clear: impl Fn(ThingId) -> bool,
    ) {
        let things = &MOVES.things;
        self.struck.retain(|&(id, when)| {
            let away = match course.kind(id) {
                Kind::Crumble => things.crumble_holds_for + things.crumble_returns_after,
                _ => things.foe_returns_after,
            };
            tick - when < ticks(away) || !is_clear(id)
        });
    }
}
