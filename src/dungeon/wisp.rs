//! The dungeon's foe.

use std::sync::Arc;

use glam::Vec2;

use super::{Dungeon, Happening, MOVES, Surroundings};
use crate::input::{TICK, ticks};
use crate::level::{self, Kind, ThingId};

const RADIUS: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Wisp {
    pub id: ThingId,
    pub position: Vec2,
    /// Where it was a tick ago.
    pub before: Vec2,
    pub mood: Mood,
    nature: level::Wisp,
    circuit: Arc<[Vec2]>,
    /// The corner of its circuit that it makes for.
    corner: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Drifting,
    Chasing,
    Shooed { since: u32 },
}

impl Wisp {
    pub(super) fn all(dungeon: &Dungeon) -> Vec<Self> {
        let wisps = dungeon.things().filter_map(|(id, kind)| {
            let &Kind::Wisp(nature) = kind else { return None };
            let circuit: Arc<[_]> = dungeon.circuit(id).into();
            let position = if dungeon.level.things[id.0 as usize].outline.is_some() {
                circuit[0]
            } else {
                dungeon.spot(id)
            };
            Some(Self {
                id,
                position,
                before: position,
                mood: Mood::Drifting,
                nature,
                circuit,
                corner: 0,
            })
        });
        wisps.collect()
    }

    pub(super) fn step(&mut self, around: Surroundings, events: &mut Vec<Happening>) {
        let (player, tick) = (around.state.body.position, around.state.tick);
        self.before = self.position;
        let sees = |reach| around.is_in_sight(self.position, player, reach);
        self.mood = match self.mood {
            Mood::Shooed { since } if tick - since < ticks(MOVES.wisp.daze) => self.mood,
            _ if around.state.flared == Some(tick) && sees(MOVES.flare.reach) => {
                events.push(Happening::Shooed(self.id));
                Mood::Shooed { since: tick }
            }
            // It is slower to lose a player than to notice one.
            Mood::Chasing if sees(1.5 * self.nature.sight) => Mood::Chasing,
            _ if sees(self.nature.sight) => {
                events.push(Happening::Noticed(self.id));
                Mood::Chasing
            }
            _ => Mood::Drifting,
        };
        let toward = (player - self.position).normalize_or(Vec2::X) * TICK;
        match self.mood {
            Mood::Drifting => self.drift(),
            Mood::Chasing => self.position += toward * MOVES.wisp.chase_speed,
            Mood::Shooed { since } if tick - since < ticks(MOVES.wisp.flight) => {
                self.position +=
                    around.slide(self.position, RADIUS, -toward * MOVES.wisp.flee_speed);
            }
            Mood::Shooed { .. } => {}
        }
    }

    /// Nothing stops a drifting wisp, so it always finds its way back.
    fn drift(&mut self) {
        let corner = self.circuit[self.corner];
        self.position = self.position.move_towards(corner, self.nature.speed * TICK);
        if self.position == corner {
            self.corner = (self.corner + 1) % self.circuit.len();
        }
    }

    pub(super) fn stings(&self, player: Vec2) -> bool {
        !matches!(self.mood, Mood::Shooed { .. })
            && self.position.distance(player) < MOVES.wisp.touch
    }
}
