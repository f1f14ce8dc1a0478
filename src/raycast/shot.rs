//! What one frame adds to a world: the eye, the ember, and a card for all that stands about.

use glam::{Vec2, Vec3Swizzles};

use super::World;
use super::card::{Card, Lighting};
use super::figures::{Clip, Figure};
use super::shade::Ember;
use crate::camera::{Eye, Rect, shortest_turn};
use crate::dungeon::{Body, Mood, State, View, Wisp, heading};
use crate::input::{TICK, TICKS_PER_SECOND};
use crate::level::{Kind, ThingId};

/// Seconds that a flare takes to die down.
const FLARE: f32 = 0.6;
const TOO_CLOSE: f32 = 0.4;

/// The eye's x and z are the plan's x and y, and its y is the height above the floor.
pub struct Shot {
    pub eye: Eye,
    pub(super) ember: Ember,
    /// How long animations have been playing.
    pub(super) seconds: f64,
    pub(super) cards: Vec<Card>,
}

impl World {
    /// The moment `share` of the way through the tick that led to `state`, with the player as `body`.
    pub fn shot(&self, state: &State, body: &Body, eye: Eye, share: f32) -> Shot {
        let seconds = (f64::from(state.tick) + f64::from(share)) / f64::from(TICKS_PER_SECOND);
        let dresser =
            Dresser { world: self, state, share, across: heading(eye.angles().yaw).perp() };
        // What is deeper than the fog is not drawn, and a corner of the picture sees furthest.
        let (from, reach) = (eye.position.xz(), self.fog_distance * eye.spread().hypot(1.0));
        let reach = reach + self.figures.reach;
        let area = Rect::centred(from, Vec2::splat(2.0 * reach));
        let scenery = self.figures.scenery_in(area);
        let scenery =
            scenery.map(|(spot, figure)| dresser.billboard(figure, spot, 0.0, Lighting::Billboard));
        let things = self.dungeon.things_near(from, reach);
        let things = things.filter_map(|(id, kind)| dresser.thing(id, kind));
        let wisps = state.wisps.iter().filter(|wisp| area.contains(wisp.position));
        let wisps = wisps.map(|wisp| dresser.wisp(wisp));
        let hero = dresser.hero(body, from);
        // The floor hides the near side of a drop.
        let cliffs = self.cliff_index.touching(area).map(|at| self.cliffs[at]);
        let cliffs = cliffs
            .filter(|&Card { ends: [left, right], .. }| (right - left).perp_dot(from - left) > 0.0);
        // A billboard that the player brushes past would blank the view.
        let is_brushed = |card: &Card| {
            let foot = card.ends[0].midpoint(card.ends[1]);
            card.lighting != Lighting::Face && foot.distance_squared(from) < TOO_CLOSE.powi(2)
        };
        let cards = cliffs.chain(scenery).chain(things).chain(wisps).chain(hero);
        let mut shown = Vec::with_capacity(32);
        // A chain's `for_each` is quicker than its `next`, which `extend` would call.
        cards.filter(|card| !is_brushed(card)).for_each(|card| shown.push(card));
        Shot {
            eye,
            ember: ember(body.position, state.since(state.flared) + share * TICK, seconds),
            seconds,
            cards: shown,
        }
    }
}

fn ember(position: Vec2, since_flare: f32, seconds: f64) -> Ember {
    let flare = (1.0 - since_flare / FLARE).max(0.0).powi(2);
    let flicker = ((seconds * 7.0).sin() + (seconds * 11.3).sin()) as f32 * 0.015;
    Ember { position, strength: 0.85 + flicker + 1.6 * flare, radius: 4.5 + 3.0 * flare }
}

struct Dresser<'a> {
    world: &'a World,
    state: &'a State,
    share: f32,
    /// The unit vector from the left of the picture to its right.
    across: Vec2,
}

impl Dresser<'_> {
    fn billboard(&self, figure: Figure, spot: Vec2, bottom: f32, lighting: Lighting) -> Card {
        let ends = [-0.5, 0.5].map(|end| spot + self.across * figure.size.x * end);
        Card { ends, bottom, top: bottom + figure.size.y, look: figure.look, lighting }
    }

    fn thing(&self, id: ThingId, kind: &Kind) -> Option<Card> {
        let (dungeon, height) = (&self.world.dungeon, self.world.height);
        let figure = self.world.figures.of(id, kind).filter(|_| !self.state.taken.contains(&id))?;
        let (hangs, glows) = match kind {
            Kind::Door(_) | Kind::Grate(_) => {
                let ([start, end], open) = (dungeon.panel(id), self.state.openness(id, self.share));
                let ends = [start, end].map(|point| point + (end - start) * open);
                return (open < 1.0).then_some(Card {
                    ends,
                    bottom: 0.0,
                    top: height,
                    look: figure.look,
                    lighting: Lighting::Face,
                });
            }
            Kind::Light(light) => (light.hangs, true),
            Kind::Prop(prop) => (prop.hangs, prop.glows),
            Kind::Key(_) | Kind::Relic | Kind::Exit => (false, true),
            _ => (false, false),
        };
        let bottom = if hangs { height - figure.size.y } else { 0.0 };
        Some(self.billboard(
            figure,
            dungeon.spot(id),
            bottom,
            if glows { Lighting::Glow } else { Lighting::Billboard },
        ))
    }

    fn wisp(&self, wisp: &Wisp) -> Card {
        let figure = self.world.figures.clip(match wisp.mood {
            Mood::Drifting => Clip::Wisp,
            Mood::Chasing => Clip::WispAngry,
            Mood::Shooed { .. } => Clip::WispShooed,
        });
        self.billboard(figure, wisp.before.lerp(wisp.position, self.share), 0.0, Lighting::Glow)
    }

    /// Only in the views that look on from outside.
    fn hero(&self, body: &Body, from: Vec2) -> Option<Card> {
        let offset = body.position - from;
        if !matches!(self.state.view, View::Chase | View::Fly) {
            return None;
        }
        let is_walking = body.velocity != Vec2::ZERO;
        let facing = if is_walking { body.velocity.to_angle().to_degrees() } else { body.yaw };
        let turn = shortest_turn(offset.to_angle().to_degrees(), facing);
        let clips = match turn.abs() {
            ..50.0 => [Clip::KeeperBack, Clip::KeeperBackWalk],
            ..130.0 => [Clip::KeeperSide, Clip::KeeperSideWalk],
            _ => [Clip::KeeperFront, Clip::KeeperFrontWalk],
        };
        let figure = self.world.figures.clip(clips[usize::from(is_walking)]);
        let mut card = self.billboard(figure, body.position, body.height, Lighting::Billboard);
        if (-130.0..-50.0).contains(&turn) {
            card.ends.reverse();
        }
        Some(card)
    }
}
