//! Everything that changes in play, and the tick that changes it.

use glam::Vec2;

use super::surroundings::Surroundings;
use super::touch::Touch;
use super::{Body, Changes, Course, Event, HITBOX, Happening, MOVES, footing};
use crate::input::{Button, Input, ticks};
use crate::level::{Kind, Surface, ThingId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Alive,
    Dying {
        since: u32,
    },
    /// Has left the game, or has not joined it yet.
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub body: Body,
    pub life: Life,
    pub deaths: u32,
}

/// What thorns and foes do. Falling out of the level always ends a life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Harm {
    #[default]
    Deadly,
    Harmless,
}

/// Small and cheap to clone, so that replays, ghosts and the solver all use the one `step`.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Ticks done so far.
    pub tick: u32,
    pub players: Vec<Player>,
    pub changes: Changes,
    /// The tick on which someone reached the exit.
    pub finished: Option<u32>,
    pub harm: Harm,
}

impl State {
    pub fn new(course: &Course, players: usize) -> Self {
        let changes = Changes::default();
        let mut state =
            Self { tick: 0, players: Vec::new(), changes, finished: None, harm: Harm::Deadly };
        let body = state.body_at(course, course.spawn);
        state.players = vec![Player { body, life: Life::Alive, deaths: 0 }; players];
        state
    }

    /// One tick. `inputs` has an entry for each player; an extra one is a new player joining.
    pub fn step(&mut self, course: &Course, inputs: &[Input], events: &mut Vec<Event>) {
        self.tick += 1;
        if let Some(&first) = self.players.first() {
            let absent = Player { life: Life::Away, deaths: 0, ..first };
            self.players.resize(inputs.len().max(self.players.len()), absent);
        }
        self.let_things_recover(course, events);

        // Everyone acts on the same picture of the level, so their order does not matter.
        let start = events.len();
        let next = self.players.iter().enumerate().map(|(index, &player)| {
            let input = inputs.get(index).copied().unwrap_or_default();
            let mut happenings = Vec::new();
            let player = self.advance(player, input, course, &mut happenings);
            let at = player.body.feet;
            events.extend(happenings.into_iter().map(|what| Event { player: index, at, what }));
            player
        });
        self.players = next.collect();
        let checkpoint = events[start..].iter().filter_map(|event| self.apply(course, event)).max();
        self.changes.checkpoint = checkpoint.or(self.changes.checkpoint);
    }

    /// Puts a player at rest at `feet`, or in the nearest room for them.
    pub fn place(&mut self, course: &Course, player: usize, feet: Vec2) {
        let facing = self.players[player].body.facing;
        self.players[player].body = self.body_at(course, feet);
        self.players[player].body.facing = facing;
    }

    /// Fits the state to an edited level, in which every thing is new again.
    pub fn adapt(&mut self, course: &Course) {
        (self.changes, self.finished) = (Changes::default(), None);
        for player in 0..self.players.len() {
            let body = &mut self.players[player].body;
            let room = footing::nearest_room(course, &self.changes, self.tick, body.feet);
            // Whoever is in mid-air with room to spare flies on.
            if body.floor().is_some() || room.distance(body.feet) > 1.0 {
                let feet = body.feet;
                self.place(course, player, feet);
            }
        }
    }

    /// Ticks from the start to the exit, or to now.
    pub fn time(&self) -> u32 {
        self.finished.unwrap_or(self.tick)
    }

    pub fn deaths(&self) -> u32 {
        self.players.iter().map(|player| player.deaths).sum()
    }

    /// Where a player starts again when no partner can take them in.
    pub fn restart_point(&self, course: &Course) -> Vec2 {
        self.changes.checkpoint.map_or(course.spawn, |id| course.home(id).foot())
    }

    fn advance(
        &self,
        mut player: Player,
        input: Input,
        course: &Course,
        happenings: &mut Vec<Happening>,
    ) -> Player {
        let mut arrive = |player: &mut Player, how| {
            let feet = self.partner_near(course, player.body.feet);
            player.body = self.body_at(course, feet.unwrap_or_else(|| self.restart_point(course)));
            // A button held through a death is not a fresh press.
            (player.body.input, player.life) = (input, Life::Alive);
            happenings.push(how);
        };
        match player.life {
            Life::Away if input.holds(Button::Away) => {}
            Life::Away => arrive(&mut player, Happening::Joined),
            _ if input.holds(Button::Away) => {
                player.life = Life::Away;
                happenings.push(Happening::Left);
            }
            Life::Dying { since } if self.tick - since < ticks(MOVES.things.respawn_after) => {}
            Life::Dying { .. } => arrive(&mut player, Happening::Respawned),
            Life::Alive if input.holds(Button::Retry) && self.finished.is_none() => {
                player.life = Life::Dying { since: self.tick };
                happenings.push(Happening::Died { blow: Vec2::NEG_Y });
            }
            Life::Alive => self.live(&mut player, input, course, happenings),
        }
        player
    }

    fn live(
        &self,
        player: &mut Player,
        input: Input,
        course: &Course,
        happenings: &mut Vec<Happening>,
    ) {
        let (changes, tick, before) = (&self.changes, self.tick, player.body);
        if self.finished.is_some() && course.has_fallen_out(before.hitbox()) {
            return;
        }
        let input = if self.finished.is_some() { Input::default() } else { input };
        let around = Surroundings::of(&before, course, changes, tick);
        player.body.step(input, &around, |what| happenings.push(what));

        let body = player.body;
        let spared = self.harm == Harm::Harmless && !course.has_fallen_out(body.hitbox());
        for what in (Touch { course, changes, tick, before: &before, body: &body }).happenings() {
            match what {
                Happening::Died { .. } | Happening::Finished if self.finished.is_some() => continue,
                Happening::Died { .. } if spared || player.life != Life::Alive => continue,
                Happening::Died { .. } => {
                    player.life = Life::Dying { since: tick };
                    player.deaths += 1;
                }
                Happening::Bounced(id) | Happening::HitFoe(id) => {
                    let height = match course.kind(id) {
                        Kind::Mushroom(mushroom) => mushroom.height,
                        _ => MOVES.things.foe_bounce,
                    };
                    player.body = body.bounced(height, course.area(id, tick).min.y);
                }
                _ => {}
            }
            happenings.push(what);
        }
    }

    /// Changes the level as `event` says. Gives the checkpoint, if it reached one.
    fn apply(&mut self, course: &Course, event: &Event) -> Option<ThingId> {
        use Happening::*;
        match event.what {
            TookSeed(id) | TookFirefly(id) | TookKey(id) | OpenedGate(id) | BrokeFloor(id) => {
                self.changes.remove(id, course.kind(id));
            }
            Bounced(id) | HitFoe(id) | Loosened(id) => self.changes.strike(id, self.tick),
            Finished => self.finished = Some(self.tick),
            ReachedCheckpoint(id) => return Some(id),
            _ => {}
        }
        None
    }

    fn let_things_recover(&mut self, course: &Course, events: &mut Vec<Event>) {
        let Self { changes, players, tick, .. } = self;
        events.extend(changes.crumbling(course, *tick).map(|id| Event {
            player: 0,
            at: course.home(id).foot(),
            what: Happening::Crumbled(id),
        }));
        changes.recover(course, *tick, |id| {
            let area = match course.kind(id) {
                Kind::Crumble => course.home(id).grown(Vec2::ONE),
                _ => course.area(id, *tick).grown(Vec2::splat(HITBOX.x)),
            };
            players
                .iter()
                .all(|player| player.life == Life::Away || !player.body.hitbox().overlaps(area))
        });
    }

    /// The feet of the nearest player who stands on firm, safe ground.
    fn partner_near(&self, course: &Course, place: Vec2) -> Option<Vec2> {
        let safe = |player: &&Player| {
            let surroundings = player.body.hitbox().grown(Vec2::ONE);
            player.life == Life::Alive
                && player.body.floor().is_some_and(|floor| floor.thing.is_none())
                && !course.terrain.overlaps(surroundings, Surface::Hazard)
        };
        let key = |feet: &Vec2| [feet.distance(place), feet.x, feet.y];
        let feet = self.players.iter().filter(safe).map(|player| player.body.feet);
        feet.min_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal))
    }

    /// A body in the nearest room to `feet`, already standing if there is ground there.
    fn body_at(&self, course: &Course, feet: Vec2) -> Body {
        let body = Body::at(footing::nearest_room(course, &self.changes, self.tick, feet));
        body.settled(&Surroundings::of(&body, course, &self.changes, self.tick))
    }
}
