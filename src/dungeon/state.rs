//! All that changes in a dungeon, and the tick that changes it.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::{Body, Dungeon, Happening, MOVES, Mood, Surroundings, Wisp};
use crate::input::{Button, Input, TICK, ticks};
use crate::level::{KeyColour, Kind, ThingId};

/// It belongs to the rules because it decides what the buttons do.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum View {
    FirstPerson,
    GridStep,
    Chase,
    Lookout(ThingId),
    Fly,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub tick: u32,
    pub body: Body,
    pub view: View,
    pub hearts: u8,
    pub deaths: u32,
    pub wisps: Vec<Wisp>,
    /// The keys and relics that have been picked up.
    pub taken: BTreeSet<ThingId>,
    /// An assist: no heart is ever lost.
    pub is_harmless: bool,
    /// The last tick's.
    pub input: Input,
    /// The ticks at which these last happened.
    pub flared: Option<u32>,
    pub hurt: Option<u32>,
    pub fell: Option<u32>,
    pub finished: Option<u32>,
    /// The tick at which each door began to open. None shuts again.
    opened: BTreeMap<ThingId, u32>,
}

impl State {
    pub fn new(dungeon: &Dungeon) -> Self {
        let mut state = Self {
            tick: 0,
            body: Body::new(Vec2::ZERO, 0.0),
            view: View::FirstPerson,
            hearts: MOVES.harm.hearts,
            deaths: 0,
            wisps: Wisp::all(dungeon),
            taken: BTreeSet::new(),
            is_harmless: false,
            input: Input::default(),
            flared: None,
            hurt: None,
            fell: None,
            finished: None,
            opened: BTreeMap::new(),
        };
        state.place(dungeon, dungeon.spawn().unwrap_or_default(), dungeon.level.about.facing);
        state
    }

    /// Stands the player at `point`, or in the nearest room.
    pub fn place(&mut self, dungeon: &Dungeon, point: Vec2, yaw: f32) {
        self.body = Body::new(self.around(dungeon).room_near(point), yaw);
    }

    pub fn step(&mut self, dungeon: &Dungeon, input: Input, events: &mut Vec<Happening>) {
        self.tick += 1;
        if self.finished.is_some() {
            return;
        }
        let before = self.body.position;
        self.press(dungeon, input, events);
        self.move_body(dungeon, input, events);
        self.meet_things(dungeon, before, events);
        self.move_wisps(dungeon, events);
        self.suffer(dungeon, events);
        self.input = input;
    }

    pub fn around<'a>(&'a self, dungeon: &'a Dungeon) -> Surroundings<'a> {
        Surroundings { dungeon, state: self }
    }

    /// Seconds since `tick`; for ever, if there was none.
    pub fn since(&self, tick: Option<u32>) -> f32 {
        tick.map_or(f32::INFINITY, |tick| (self.tick - tick) as f32 * TICK)
    }

    /// From 0 for a shut door to 1 for an open one, `share` of the way through the last tick.
    pub fn openness(&self, door: ThingId, share: f32) -> f32 {
        let sliding =
            |&since: &u32| ((self.tick - since) as f32 + share) / ticks(MOVES.door.slide) as f32;
        self.opened.get(&door).map_or(0.0, sliding).min(1.0)
    }

    pub fn keys(&self, dungeon: &Dungeon) -> impl Iterator<Item = KeyColour> {
        self.taken.iter().filter_map(|&id| match dungeon.kind(id) {
            Kind::Key(lock) => Some(lock.colour),
            _ => None,
        })
    }

    pub fn relics(&self, dungeon: &Dungeon) -> usize {
        self.taken.iter().filter(|&&id| *dungeon.kind(id) == Kind::Relic).count()
    }

    /// The spyglass that the player is near enough to look through.
    pub fn lookout(&self, dungeon: &Dungeon) -> Option<ThingId> {
        let mut near = dungeon.things_near(self.body.position, MOVES.reach.lookout);
        let sees =
            |id| self.around(dungeon).is_in_sight(self.body.position, dungeon.spot(id), f32::MAX);
        near.find(|&(id, kind)| matches!(kind, Kind::Lookout(_)) && sees(id)).map(|(id, _)| id)
    }

    fn press(&mut self, dungeon: &Dungeon, input: Input, events: &mut Vec<Happening>) {
        let [view, flare] =
            [Button::View, Button::Flare].map(|button| input.presses(button, self.input));
        if !view && !flare {
            return;
        }
        let next = match (self.view, self.lookout(dungeon).map(View::Lookout)) {
            (View::FirstPerson, _) if view => View::GridStep,
            (View::GridStep, _) if view => View::Chase,
            (View::Chase, lookout) if view => lookout.unwrap_or(View::Fly),
            (View::Lookout(_), _) if view => View::Fly,
            (View::Lookout(_) | View::Fly, _) => View::FirstPerson,
            (_, Some(lookout)) if self.wisps.iter().all(|wisp| wisp.mood != Mood::Chasing) => {
                lookout
            }
            _ => {
                if self.since(self.flared) >= MOVES.flare.rest {
                    self.flared = Some(self.tick);
                    events.push(Happening::Flared);
                }
                return;
            }
        };
        self.change_view(next, events);
    }

    fn change_view(&mut self, view: View, events: &mut Vec<Happening>) {
        self.view = view;
        events.push(Happening::ChangedView);
    }

    fn move_body(&mut self, dungeon: &Dungeon, input: Input, events: &mut Vec<Happening>) {
        let input = match self.view {
            View::Lookout(_) | View::Fly => Input::default(),
            _ if self.since(self.fell) < MOVES.harm.daze => {
                Input { look: input.look, ..Input::default() }
            }
            _ => input,
        };
        let (mut body, around) = (self.body, self.around(dungeon));
        if input.presses(Button::Jump, self.input) {
            body.jump(events);
        }
        match self.view {
            View::GridStep => body.stride(input, around),
            _ => body.walk(input),
        }
        body.travel(around, events);
        self.body = body;
    }

    fn meet_things(&mut self, dungeon: &Dungeon, before: Vec2, events: &mut Vec<Happening>) {
        for (id, kind) in dungeon.things_near(self.body.position, MOVES.reach.door) {
            let touches = dungeon.spot(id).distance(self.body.position) <= MOVES.reach.pickup;
            events.push(match kind {
                Kind::Key(lock) if touches && self.taken.insert(id) => {
                    Happening::TookKey(lock.colour)
                }
                Kind::Relic if touches && self.taken.insert(id) => Happening::TookRelic,
                Kind::Exit if touches && self.finished.replace(self.tick).is_none() => {
                    Happening::Finished
                }
                Kind::Door(door) if !self.opened.contains_key(&id) => {
                    match door
                        .key
                        .colour()
                        .filter(|&needed| self.keys(dungeon).all(|key| key != needed))
                    {
                        None => {
                            self.opened.insert(id, self.tick);
                            Happening::OpenedDoor(id)
                        }
                        Some(needed) if dungeon.spot(id).distance(before) > MOVES.reach.door => {
                            Happening::MetLock(needed)
                        }
                        Some(_) => continue,
                    }
                }
                _ => continue,
            });
        }
    }

    fn move_wisps(&mut self, dungeon: &Dungeon, events: &mut Vec<Happening>) {
        let mut wisps = std::mem::take(&mut self.wisps);
        wisps.iter_mut().for_each(|wisp| wisp.step(self.around(dungeon), events));
        self.wisps = wisps;
    }

    fn suffer(&mut self, dungeon: &Dungeon, events: &mut Vec<Happening>) {
        let Body { position, footing, yaw, .. } = self.body;
        if self.body.height < -MOVES.jump.depth {
            self.body = Body {
                height: MOVES.jump.return_height,
                rise: -MOVES.jump.speed,
                ..Body::new(footing, yaw)
            };
            self.fell = Some(self.tick);
            events.push(Happening::Fell);
            self.lose_heart(dungeon, Vec2::ZERO, events);
        } else if let Some(wisp) = self.wisps.iter_mut().find(|wisp| wisp.stings(position)) {
            // It backs off for a while, so that one wisp does not take heart after heart.
            wisp.mood = Mood::Shooed { since: self.tick };
            let blow = (position - wisp.position).normalize_or(Vec2::X);
            self.body.velocity = blow * MOVES.harm.knockback;
            self.lose_heart(dungeon, blow, events);
        }
    }

    fn lose_heart(&mut self, dungeon: &Dungeon, blow: Vec2, events: &mut Vec<Happening>) {
        if self.is_harmless || self.since(self.hurt) < MOVES.harm.grace {
            return;
        }
        (self.hearts, self.hurt) = (self.hearts - 1, Some(self.tick));
        events.push(Happening::Hurt { blow });
        if matches!(self.view, View::Lookout(_) | View::Fly) {
            self.change_view(View::FirstPerson, events);
        }
        if self.hearts == 0 {
            let Self { body, hearts, wisps, .. } = Self::new(dungeon);
            (self.body, self.hearts, self.wisps) = (body, hearts, wisps);
            (self.deaths, self.fell) = (self.deaths + 1, Some(self.tick));
            events.push(Happening::Fainted);
        }
    }
}
