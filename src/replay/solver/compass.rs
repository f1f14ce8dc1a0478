//! A quick guess at the ticks from anywhere to the exit, by a flood through the level's open space.
//!
//! It knows walls, gates and their keys, and that climbing needs something to climb. It only
//! orders the search, so where it is wrong it costs time and never a route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, vec2};

use crate::camera::Rect;
use crate::input::TICK;
use crate::level::{Kind, Surface};
use crate::physics::Space;
use crate::platformer::{Course, MOVES, State};

const FINEST_CELL: f32 = 16.0;
const MOST_CELLS: f32 = 500_000.0;
/// One flood for each set of keys.
const KEY_SETS: usize = 8;
/// Over the top of the level, which is open.
const SKY: f32 = 96.0;
/// How high over the ground the middle of a jumping player gets.
const JUMP: f32 = 64.0;
const UNKNOWN: u32 = u32::MAX / 2;

/// Somewhat more ticks than the flight from `from` to `to` would take with nothing in the way.
/// The excess trades a perfect route for a quick search.
pub fn ticks_between(from: Vec2, to: Vec2) -> u32 {
    let seconds = (to - from).abs() / vec2(MOVES.run.speed, MOVES.fall.top_speed);
    (1.4 * seconds.max_element() / TICK) as u32
}

/// The keys held, as bits.
pub fn key_set(state: &State) -> u8 {
    state.changes.keys().iter().map(|&key| 1 << key as u8).sum()
}

pub struct Compass {
    origin: Vec2,
    side: f32,
    size: IVec2,
    cells: Vec<Cell>,
    /// By cell, then by set of keys.
    ticks: Vec<[u32; KEY_SETS]>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    is_blocked: bool,
    /// A jump, a bounce, a lift or an updraft can get up to here.
    is_within_a_climb: bool,
    needs_keys: u8,
    gives_keys: u8,
}

impl Compass {
    pub fn new(course: &Course) -> Self {
        let bounds = course.level.bounds;
        let area = Rect { min: bounds.min - Vec2::Y * SKY, ..bounds };
        let side = (area.size().element_product() / MOST_CELLS)
            .sqrt()
            .max(FINEST_CELL)
            .max(area.size().max_element() / MOST_CELLS);
        let size = (area.size() / side).ceil().as_ivec2().max(IVec2::ONE);
        let count = size.element_product() as usize;
        let mut compass = Self {
            origin: area.min,
            side,
            size,
            cells: Vec::new(),
            ticks: vec![[UNKNOWN; KEY_SETS]; count],
        };
        let all = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
        compass.cells = all.map(|cell| look_at(course, compass.centre(cell))).collect();
        for (id, kind) in course.things() {
            compass.mark(kind, course.range(id));
        }
        let exits = course.things().filter(|(_, kind)| **kind == Kind::Exit);
        let exits: Vec<_> = exits.flat_map(|(id, _)| compass.cells_in(course.home(id))).collect();
        compass.flood(&exits);
        compass
    }

    pub fn ticks_to_exit(&self, state: &State) -> u32 {
        let at = state.players[0].body.hitbox().centre();
        let around = self.cells_in(Rect::centred(at, Vec2::splat(2.0 * self.side)));
        let through = |cell| {
            self.ticks[self.index(cell)][usize::from(key_set(state))]
                + ticks_between(at, self.centre(cell))
        };
        around.map(through).fold(UNKNOWN, u32::min)
    }

    fn mark(&mut self, kind: &Kind, range: Rect) {
        let climb = match kind {
            Kind::Mushroom(mushroom) => mushroom.height * MOVES.dive.bounce,
            Kind::Lift(_) | Kind::Updraft(_) | Kind::Crumble | Kind::Cracked => JUMP,
            Kind::Beetle(_) | Kind::Moth(_) | Kind::Burr(_) => {
                MOVES.things.foe_bounce * MOVES.dive.bounce
            }
            Kind::Gate(_) | Kind::Key(_) => 0.0,
            _ => return,
        };
        let within_a_climb =
            Rect { min: range.min - vec2(JUMP, climb), max: range.max + Vec2::X * JUMP };
        for cell in
            self.cells_in(if climb > 0.0 { within_a_climb } else { range.grown(-Vec2::ONE) })
        {
            let index = self.index(cell);
            match kind {
                Kind::Gate(lock) => self.cells[index].needs_keys |= 1 << lock.colour as u8,
                Kind::Key(lock) => self.cells[index].gives_keys |= 1 << lock.colour as u8,
                _ => self.cells[index].is_within_a_climb = true,
            }
        }
    }

    /// Dijkstra's search, backward from the exits.
    fn flood(&mut self, exits: &[IVec2]) {
        let every_key = self.cells.iter().fold(0, |keys, cell| keys | cell.gives_keys);
        let key_sets = || (0..KEY_SETS as u8).filter(move |keys| keys & !every_key == 0);
        let starts = exits
            .iter()
            .flat_map(|exit| key_sets().map(|keys| Reverse((0, exit.to_array(), keys))));
        let mut queue: BinaryHeap<_> = starts.collect();
        while let Some(Reverse((ticks, to, keys))) = queue.pop() {
            let (to, index) = (IVec2::from(to), self.index(to.into()));
            if self.ticks[index][usize::from(keys)] != UNKNOWN {
                continue;
            }
            self.ticks[index][usize::from(keys)] = ticks;
            let cell = self.cells[index];
            let lacking =
                key_sets().filter(|&fewer| fewer != keys && fewer | cell.gives_keys == keys);
            queue.extend(lacking.map(|fewer| Reverse((ticks, to.to_array(), fewer))));

            for from in self.cells_in(Rect::centred(self.centre(to), Vec2::splat(2.0 * self.side)))
            {
                let is_open = |cell: IVec2| {
                    let cell = self.cells[self.index(cell)];
                    !cell.is_blocked && cell.needs_keys & !keys == 0
                };
                let is_new = self.ticks[self.index(from)][usize::from(keys)] == UNKNOWN;
                if is_new
                    && is_open(from)
                    && (is_open(from.with_x(to.x)) || is_open(from.with_y(to.y)))
                {
                    let unlikely = if to.y < from.y && !cell.is_within_a_climb { 100 } else { 1 };
                    let step = ticks_between(self.centre(from), self.centre(to)) * unlikely;
                    queue.push(Reverse((
                        ticks.saturating_add(step).min(UNKNOWN - 1),
                        from.to_array(),
                        keys,
                    )));
                }
            }
        }
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let cell = |at: Vec2| {
            ((at - self.origin) / self.side).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
        };
        let (first, last) = (cell(area.min), cell(area.max));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    }

    fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.side
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}

fn look_at(course: &Course, centre: Vec2) -> Cell {
    let has = |surface| course.terrain.overlaps(Rect::centred(centre, Vec2::splat(6.0)), surface);
    let space = Space { terrain: &course.terrain, blocks: &[] };
    let has_floor =
        |aside| space.ray(centre + Vec2::X * aside, Vec2::Y, JUMP).is_some_and(|drop| drop > 0.0);
    let is_blocked = has(Surface::Solid) || has(Surface::Hazard);
    let is_within_a_climb =
        !is_blocked && [0.0, -16.0, 16.0, -32.0, 32.0].into_iter().any(has_floor);
    Cell { is_blocked, is_within_a_climb, ..Cell::default() }
}
