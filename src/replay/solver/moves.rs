//! The moves that the search may make from a state, and which states it counts as the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use enumset::EnumSet;
use glam::{IVec2, Vec2, vec2};

use super::compass::key_set;
use crate::input::{Button, Input};
use crate::level::{Kind, Surface};
use crate::platformer::{Body, Course, Event, Happening, Life, Stance, State, Track};

/// What 0.05 s of running, early or late, comes to; and less than that, up and down.
const CLEARANCE: Vec2 = vec2(5.0, 3.0);
/// The longest that a move is kept up while nothing comes of it, as in waiting for a lift.
const PATIENCE_TICKS: u32 = 600;

/// How finely the search plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hands {
    /// Ticks between changes of the buttons.
    pub beat: u32,
    /// States within a cell of this many pixels count as one.
    cell: f32,
    /// Keeps clear of hazards, and leaves coyote time unspent for a person's lateness.
    pub careful: bool,
}

impl Hands {
    pub const CAREFUL: Self = Self { beat: 6, cell: 10.0, careful: true };
    pub const BOLD: Self = Self { careful: false, ..Self::CAREFUL };
    pub const QUICK: Self = Self { beat: 3, cell: 4.0, careful: false };
    pub const PERFECT: Self = Self { beat: 1, cell: 1.5, careful: false };

    pub fn thorough(self) -> Self {
        Self { cell: self.cell / 2.0, ..self }
    }
}

/// Roughly where and how the player is moving, and with which keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    cell: IVec2,
    stance: std::mem::Discriminant<Stance>,
    climb: i8,
    /// A held button cannot be pressed.
    jump_held: bool,
    keys: u8,
}

/// Roughly where the lifts and foes nearby are.
pub type Phase = u64;

pub struct Move {
    pub input: Input,
    pub ticks: u32,
    pub state: State,
    pub spot: Spot,
    pub phase: Phase,
    pub events: Vec<Event>,
}

impl Move {
    pub fn is_fatal(&self) -> bool {
        self.state.players[0].life != Life::Alive
    }
}

impl Hands {
    /// Each useful combination of buttons, held until it leads somewhere new.
    pub fn moves(self, course: &Course, from: &State) -> impl Iterator<Item = Move> {
        let start = (self.spot(from), phase(course, from));
        self.choices(course, &from.players[0].body).filter_map(move |input| {
            let (mut state, mut events) = (from.clone(), Vec::new());
            // A turn is seen through, or two cells could lead only to each other.
            let way = input.axis(Button::Left, Button::Right);
            let turns = way * from.players[0].body.velocity.x < 0.0;
            loop {
                for _ in 0..self.beat {
                    state.step(course, &[input], &mut events);
                    if self.careful && is_close_call(course, &state) {
                        return None;
                    }
                }
                let (spot, phase, ticks) =
                    (self.spot(&state), phase(course, &state), state.tick - from.tick);
                let is_turning =
                    turns && ticks < 12 && self.beat > 3 && state.players[0].life == Life::Alive;
                if !is_turning && ((spot, phase) != start || !events.is_empty()) {
                    return Some(Move { input, ticks, state, spot, phase, events });
                }
                let waits = input == Input::default() && phase != 0;
                if ticks >= if waits { PATIENCE_TICKS } else { 18 } {
                    return None;
                }
            }
        })
    }

    pub fn spot(self, state: &State) -> Spot {
        let body = &state.players[0].body;
        Spot {
            cell: (body.feet / self.cell).floor().as_ivec2(),
            stance: std::mem::discriminant(&body.stance),
            climb: (body.velocity.y / (12.0 * self.cell)).floor() as i8,
            jump_held: body.floor().is_some() && body.input.holds(Button::Jump),
            keys: key_set(state),
        }
    }

    fn choices(self, course: &Course, body: &Body) -> impl Iterator<Item = Input> + use<> {
        let in_updraft =
            course.things_near(body.hitbox()).any(|(_, kind)| matches!(kind, Kind::Updraft(_)));
        let (grounded, may_jump) = (body.floor().is_some(), !body.input.holds(Button::Jump));
        let in_coyote_time = !self.careful
            && body.stance == Stance::Falling
            && (0.0..100.0).contains(&body.velocity.y);
        let on_platform = body.floor().is_some_and(|floor| floor.surface == Surface::OneWay);
        let actions = [
            (EnumSet::empty(), true),
            (
                Button::Jump.into(),
                body.stance == Stance::Jumping || may_jump && (grounded || in_coyote_time),
            ),
            (Button::Jump | Button::Down, may_jump && on_platform),
            (Button::Glide.into(), in_updraft || !grounded && body.velocity.y > -60.0),
            (
                Button::Down.into(),
                !grounded && !body.is_diving() && !body.input.holds(Button::Down),
            ),
        ];
        let ways = [Button::Right.into(), Button::Left.into(), EnumSet::empty()];
        let actions = actions.into_iter().filter_map(|(action, useful)| useful.then_some(action));
        actions.flat_map(move |action| ways.map(|way| Input::from(action | way)))
    }
}

impl Move {
    /// Ticks, and a little more for fidgeting and for dives, so that routes look like play.
    pub fn effort(&self, before: Input) -> u32 {
        let dives = self.events.iter().any(|event| event.what == Happening::Dived);
        self.ticks + 2 * (self.input.held ^ before.held).len() as u32 + if dives { 45 } else { 0 }
    }
}

/// 0 where nothing moves. On the ground, all that will come near counts, so that the search
/// waits for it; in the air, only the nearest.
pub fn phase(course: &Course, state: &State) -> Phase {
    const LIFT_REACH: f32 = 64.0;
    const FOE_REACH: f32 = 24.0;
    let body = &state.players[0].body;
    let (hitbox, grounded) = (body.hitbox(), body.floor().is_some());
    let near = course.things_near(hitbox.grown(Vec2::splat(LIFT_REACH)));
    let moving = near.filter(|&(id, _)| !matches!(course.track(id), Track::Still));
    let each = moving.filter_map(|(id, kind)| {
        let reach = if grounded || matches!(kind, Kind::Lift(_)) { LIFT_REACH } else { FOE_REACH };
        let area = course.area(id, state.tick);
        (grounded || hitbox.grown(Vec2::splat(reach)).overlaps(area)).then(|| {
            let heading = course.area(id, state.tick + 1).min - area.min;
            let cell = (area.min / if grounded { 16.0 } else { 28.0 }).floor().as_ivec2();
            let mut hasher = DefaultHasher::new();
            (cell, heading.element_sum() > 0.0).hash(&mut hasher);
            (area.nearest(body.feet).distance(body.feet), hasher.finish())
        })
    });
    match grounded {
        true => each.fold(crumbling(state), |sum, (_, phase)| sum.wrapping_add(phase)),
        false => each.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, phase)| phase),
    }
}

/// How far gone the floor is, so that the search can wait for it to give way.
fn crumbling(state: &State) -> Phase {
    let floor = state.players[0].body.floor().and_then(|floor| floor.thing);
    floor
        .and_then(|id| state.changes.struck_for(id, state.tick))
        .map_or(0, |age| 1 + u64::from(age / 12))
}

/// Whether a slightly earlier or later press might have been fatal here.
fn is_close_call(course: &Course, state: &State) -> bool {
    let body = &state.players[0].body;
    let near = body
        .hitbox()
        .grown(CLEARANCE)
        .translated(Vec2::NEG_Y * if body.floor().is_some() { CLEARANCE.y } else { 0.0 });
    let threatens = |(id, kind): (_, &Kind)| {
        let harmless = || state.changes.struck_for(id, state.tick).is_some() || body.is_diving();
        let area = || course.area(id, state.tick);
        // Squarely over a foe that can be landed on is no threat.
        let squarely_over =
            || (body.feet.x - area().centre().x).abs() < 9.0 && body.feet.y < area().centre().y;
        match kind {
            Kind::Beetle(_) | Kind::Moth(_) => {
                near.overlaps(area()) && !harmless() && !squarely_over()
            }
            Kind::Burr(_) => near.overlaps(area()) && !harmless(),
            _ => false,
        }
    };
    course.terrain.overlaps(near, Surface::Hazard) || course.things_near(near).any(threatens)
}
