//! What comes of a body touching things. It only reads: the state applies what it reports.

use glam::{Vec2, vec2};

use super::{Body, Changes, Course, Happening, MOVES};
use crate::camera::Rect;
use crate::input::Button;
use crate::level::{Kind, Surface, ThingId};

pub struct Touch<'a> {
    pub course: &'a Course,
    pub changes: &'a Changes,
    pub tick: u32,
    /// The body a tick ago.
    pub before: &'a Body,
    pub body: &'a Body,
}

impl Touch<'_> {
    pub fn happenings(&self) -> impl Iterator<Item = Happening> {
        let near =
            self.course.things_near(self.body.hitbox().grown(Vec2::splat(MOVES.things.gate_reach)));
        let things = near.filter(|&(id, kind)| is_touchable(kind) && !self.changes.is_gone(id));
        things.filter_map(|(id, kind)| self.thing(id, kind)).chain(self.hazard())
    }

    fn thing(&self, id: ThingId, kind: &Kind) -> Option<Happening> {
        let (body, hitbox) = (self.body, self.body.hitbox());
        let area = self.course.area(id, self.tick);
        let touches = hitbox.overlaps(area);
        let enters = !self.before.hitbox().overlaps(area);
        let at_rest = self.changes.struck_for(id, self.tick).is_none();
        Some(match kind {
            Kind::Gate(lock)
                if hitbox.grown(Vec2::splat(MOVES.things.gate_reach)).overlaps(area) =>
            {
                self.changes.keys().contains(&lock.colour).then_some(Happening::OpenedGate(id))?
            }
            Kind::Crumble if at_rest && body.floor().is_some() => hitbox
                .translated(vec2(0.0, 1.0))
                .overlaps(area)
                .then_some(Happening::Loosened(id))?,
            // Grown, so that a dive leaves no sliver of floor touching the player.
            Kind::Cracked if self.before.is_diving() && hitbox.grown(Vec2::ONE).overlaps(area) => {
                Happening::BrokeFloor(id)
            }
            _ if !touches => return None,
            Kind::Seed => Happening::TookSeed(id),
            Kind::Firefly => Happening::TookFirefly(id),
            Kind::Key(_) => Happening::TookKey(id),
            Kind::Exit => Happening::Finished,
            // Only on the way in, or two players at two checkpoints would swap them for ever.
            Kind::Checkpoint if self.changes.checkpoint.is_none_or(|lit| lit != id && enters) => {
                Happening::ReachedCheckpoint(id)
            }
            Kind::Sign(_) if enters => Happening::ReachedSign(id),
            Kind::Door(_)
                if body.floor().is_some() && body.input.presses(Button::Up, self.before.input) =>
            {
                Happening::EnteredDoor(id)
            }
            Kind::Mushroom(_) if body.velocity.y > 0.0 => Happening::Bounced(id),
            Kind::Beetle(_) | Kind::Moth(_) | Kind::Burr(_) if at_rest => {
                self.foe(id, kind, area)?
            }
            _ => return None,
        })
    }

    /// A burr is spiky on top, so only a dive beats it.
    fn foe(&self, id: ThingId, kind: &Kind, area: Rect) -> Option<Happening> {
        let top_before = self.course.area(id, self.tick - 1).min.y;
        let from_above = self.before.feet.y <= top_before + MOVES.forgiveness.stomp_depth
            && self.before.floor().is_none();
        if self.before.is_diving() || from_above && !matches!(kind, Kind::Burr(_)) {
            return Some(Happening::HitFoe(id));
        }
        let blow = (self.body.hitbox().centre() - area.centre()).normalize_or(Vec2::NEG_Y);
        self.hurtbox().overlaps(area).then_some(Happening::Died { blow })
    }

    fn hazard(&self) -> Option<Happening> {
        let hurt = self.course.terrain.overlaps(self.hurtbox(), Surface::Hazard);
        let blow = (self.before.feet - self.body.feet).normalize_or(Vec2::NEG_Y);
        (hurt || self.course.has_fallen_out(self.body.hitbox())).then_some(Happening::Died { blow })
    }

    /// Narrower and shorter than the hitbox. The feet stay, or a flat hazard could be walked over.
    fn hurtbox(&self) -> Rect {
        let inset = MOVES.forgiveness.hazard_inset;
        Rect::standing(self.body.feet, super::HITBOX - vec2(2.0 * inset, inset))
    }
}

/// These reach far, and nothing comes of touching them.
fn is_touchable(kind: &Kind) -> bool {
    !matches!(kind, Kind::Lift(_) | Kind::Updraft(_) | Kind::CameraZone(_) | Kind::CameraBounds(_))
}
