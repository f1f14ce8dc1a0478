//! A map of everywhere that a player can get to, and of what can still be reached from each place.
//!
//! A level that goes down is full of points of no return. The map shows them.

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use glam::Vec2;

use super::moves::{Hands, Move, Spot};
use super::search::{Goal, Search};
use crate::level::{Kind, ThingId};
use crate::platformer::{Course, Happening, State};

const UNREACHABLE: u16 = u16::MAX;
/// What a collectible is worth, in ticks: more than any detour for it.
const WORTH: u32 = 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Landmark {
    Exit,
    Death,
    Collectible(ThingId),
}

pub struct Survey {
    chart: Chart,
    collectibles: Vec<ThingId>,
    /// Ticks to each landmark, by place, once they are asked for.
    distances: BTreeMap<Landmark, OnceCell<Vec<u16>>>,
}

#[derive(Default)]
struct Chart {
    index: HashMap<Spot, u32>,
    places: Vec<Place>,
    /// The places from which one move reaches each landmark.
    doorsteps: BTreeMap<Landmark, Vec<u32>>,
}

#[derive(Default)]
struct Place {
    /// The places that lead here, each with the ticks that it takes.
    ways_in: Vec<(u32, u16)>,
    /// Known for a place on the ground.
    feet: Option<Vec2>,
    at_checkpoint: bool,
}

impl Survey {
    /// `None` if `watch` calls it off.
    pub fn of(
        course: &Course,
        hands: Hands,
        watch: impl FnMut(&State) -> ControlFlow<()>,
    ) -> Option<Self> {
        let explorer = Explorer { course, chart: RefCell::default() };
        Search { course, hands }.run(State::new(course, 1), &explorer, watch).continue_value()?;
        let chart = explorer.chart.into_inner();
        let distances = chart.doorsteps.keys().map(|&to| (to, OnceCell::new())).collect();
        let wanted = course.things().filter(|(_, kind)| matches!(kind, Kind::Seed | Kind::Firefly));
        Some(Self { chart, distances, collectibles: wanted.map(|(id, _)| id).collect() })
    }

    /// The seeds and fireflies that no move touched.
    pub fn out_of_reach(&self) -> impl Iterator<Item = ThingId> {
        self.collectibles
            .iter()
            .copied()
            .filter(|&id| !self.distances.contains_key(&Landmark::Collectible(id)))
    }

    /// Where a player can stand with no way found to the exit, and none to start again from
    /// somewhere better.
    pub fn dead_ends(&self) -> impl Iterator<Item = Vec2> {
        (0..).zip(&self.chart.places).filter_map(|(at, place)| {
            let cut_off = |landmark| self.distance(at, landmark).is_none();
            place.feet.filter(|_| {
                cut_off(Landmark::Exit) && (place.at_checkpoint || cut_off(Landmark::Death))
            })
        })
    }

    /// `None` if something that is still wanted has been left behind for good.
    pub(super) fn ticks_to_collect_all(&self, state: &State, spot: Spot) -> Option<u32> {
        let wanted = self.collectibles.iter().filter(|&&id| !state.changes.is_gone(id));
        let to_exit = |at| self.distance(at, Landmark::Exit);
        // Off the map nothing is known, so such a state waits until the rest have been tried.
        let Some(&at) = self.chart.index.get(&spot) else {
            return Some((wanted.count() as u32 + 2) * WORTH);
        };
        let (mut missing, mut nearest) = (0, None);
        for &id in wanted {
            let distance = self.distance(at, Landmark::Collectible(id))?;
            (missing, nearest) = (missing + 1, Some(distance.min(nearest.unwrap_or(distance))));
        }
        Some(missing * WORTH + 3 * nearest.unwrap_or(to_exit(at)?) / 2)
    }

    /// Differs between states that have collected different things.
    pub(super) fn fingerprint(&self, state: &State) -> u64 {
        let mut hasher = DefaultHasher::new();
        state
            .changes
            .gone()
            .filter(|id| self.collectibles.binary_search(id).is_ok())
            .for_each(|id| id.hash(&mut hasher));
        hasher.finish()
    }

    fn distance(&self, from: u32, to: Landmark) -> Option<u32> {
        let measure = || self.chart.distances_to(&self.chart.doorsteps[&to]);
        let ticks = self.distances.get(&to)?.get_or_init(measure)[from as usize];
        (ticks != UNREACHABLE).then_some(ticks.into())
    }
}

impl Chart {
    fn place(&mut self, spot: Spot) -> u32 {
        *self.index.entry(spot).or_insert_with(|| {
            self.places.push(Place::default());
            self.places.len() as u32 - 1
        })
    }

    fn distances_to(&self, doorsteps: &[u32]) -> Vec<u16> {
        let mut distances = vec![UNREACHABLE; self.places.len()];
        let mut queue: BinaryHeap<_> = doorsteps.iter().map(|&at| Reverse((0_u16, at))).collect();
        doorsteps.iter().for_each(|&at| distances[at as usize] = 0);
        while let Some(Reverse((distance, at))) = queue.pop() {
            for &(from, ticks) in &self.places[at as usize].ways_in {
                let further = distance.saturating_add(ticks).min(UNREACHABLE - 1);
                if further < distances[from as usize] {
                    distances[from as usize] = further;
                    queue.push(Reverse((further, from)));
                }
            }
        }
        distances
    }
}

/// A goal that is never reached, so that the search goes everywhere.
struct Explorer<'a> {
    course: &'a Course,
    chart: RefCell<Chart>,
}

impl Goal for Explorer<'_> {
    const BATCH: usize = 1024;

    fn is_reached(&self, _: &State) -> bool {
        false
    }

    fn estimate(&self, _: &State, _: Spot) -> Option<u32> {
        Some(0)
    }

    fn witness(&self, from: Spot, tried: &Move) {
        let chart = &mut *self.chart.borrow_mut();
        let from = chart.place(from);
        let mut reach = |landmark| chart.doorsteps.entry(landmark).or_default().push(from);
        if tried.is_fatal() {
            return reach(Landmark::Death);
        }
        // Touched, and not only taken: the route that got here first may have taken it already.
        let body = tried.state.players[0].body;
        let mut at_checkpoint = false;
        for (id, kind) in self.course.things_near(body.hitbox()) {
            match kind {
                Kind::Seed | Kind::Firefly => reach(Landmark::Collectible(id)),
                Kind::Checkpoint => at_checkpoint = true,
                _ => {}
            }
        }
        for event in &tried.events {
            match event.what {
                Happening::TookSeed(id) | Happening::TookFirefly(id) => {
                    reach(Landmark::Collectible(id))
                }
                Happening::Finished => return reach(Landmark::Exit),
                _ => {}
            }
        }
        let to = chart.place(tried.spot);
        let place = &mut chart.places[to as usize];
        if place.ways_in.iter().all(|&(known, _)| known != from) {
            place.ways_in.push((from, tried.ticks as u16));
        }
        if body.floor().is_some() {
            (place.feet, place.at_checkpoint) = (Some(body.feet), at_checkpoint);
        }
    }
}
