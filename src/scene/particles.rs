//! Dust, sparks, leaves and rubble. They follow from events, and the rules never hear of them.

use fastrand::Rng;
use glam::{Vec2, vec2};

use super::art::Sprite;
use super::{Moment, Pen};
use crate::camera::Rect;
use crate::input::TICK;
use crate::level::Region;
use crate::platformer::{Event, HITBOX, Happening, Life, MOVES, Stance};

const MOST: usize = 400;
/// Ticks between puffs of dust from running feet.
const STRIDE: u32 = 14;

/// Its whole flight follows from its launch, so it can be drawn at any time between ticks.
struct Particle {
    sprite: Sprite,
    born: f32,
    life: f32,
    start: Vec2,
    launch: Vec2,
    facing: f32,
}

impl Particle {
    fn position(&self, age: f32) -> Vec2 {
        // The air takes the launch speed away at this rate, and leaves the drift.
        let (drag, drift) = match self.sprite {
            Sprite::Debris => (1.5, 330.0),
            Sprite::LeafA | Sprite::LeafB => (5.0, 26.0),
            Sprite::Ember | Sprite::Spore => (4.0, -14.0),
            _ => (6.0, 0.0_f32),
        };
        let drift = Vec2::Y * drift;
        self.start + drift * age + (self.launch - drift) * (1.0 - (-drag * age).exp()) / drag
    }
}

pub struct Particles {
    flying: Vec<Particle>,
    random: Rng,
    now: f32,
}

impl Particles {
    pub fn new() -> Self {
        Self { flying: Vec::new(), random: Rng::with_seed(1), now: 0.0 }
    }

    /// Call it once a tick.
    pub fn observe(&mut self, events: &[Event], moment: Moment) {
        self.now = moment.seconds();
        self.flying.retain(|particle| self.now - particle.born < particle.life + TICK);
        events.iter().for_each(|event| self.react(event, moment));
        let alive = moment.state.players.iter().filter(|player| player.life == Life::Alive);
        for body in alive.map(|player| &player.body) {
            let every = |ticks| moment.state.tick.is_multiple_of(ticks);
            let speed = body.velocity.x * body.facing;
            match body.stance {
                Stance::Standing(_)
                    if speed >= MOVES.run.speed && every(STRIDE) || speed < 0.0 && every(3) =>
                {
                    self.play(Sprite::DustRun, body.feet, body.velocity.x.signum());
                }
                Stance::Gliding | Stance::Soaring | Stance::Diving { .. } if every(7) => {
                    let lantern = body.feet + vec2(10.0 * body.facing, -7.0);
                    self.scatter(Sprite::Ember, 1, Rect::centred(lantern, Vec2::splat(3.0)), 12.0);
                }
                _ => {}
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen, now: f32) {
        for particle in &self.flying {
            let age = (now - particle.born).max(0.0);
            if age < particle.life {
                let mut pen = pen.fork().at(particle.position(age));
                pen.centre(particle.sprite.looped(age), Vec2::ZERO, particle.facing);
            }
        }
    }

    fn react(&mut self, event: &Event, Moment { course, state, .. }: Moment) {
        use Happening::*;
        let (feet, area) = (event.at, |id| course.area(id, state.tick));
        let (body, ground) = (Rect::standing(feet, HITBOX), Rect::standing(feet, vec2(12.0, 2.0)));
        let litter = match course.level.about.region {
            Region::Canopy => Sprite::LeafA,
            Region::Trunk => Sprite::LeafB,
            Region::Roots => Sprite::Spore,
        };
        match event.what {
            // By the end of the tick the player has already left the ground.
            Jumped => self.play(Sprite::DustJump, feet + Vec2::Y * MOVES.jump.speed * TICK, 1.0),
            Landed { speed, .. } if speed > MOVES.glide.fall_speed * 2.0 => {
                self.play(Sprite::DustLand, feet, 1.0);
                self.scatter(litter, (speed / 110.0) as usize, ground, 90.0);
            }
            Slammed => {
                self.play(Sprite::Shockwave, feet, 1.0);
                self.scatter(litter, 8, ground, 190.0);
            }
            DroppedThrough => self.scatter(litter, 2, ground, 40.0),
            OpenedFrond | CaughtUpdraft => {
                self.scatter(Sprite::LeafA, 2, body.translated(Vec2::NEG_Y * HITBOX.y), 60.0);
            }
            Dived => self.play(Sprite::Sparkle, body.centre(), 1.0),
            Bounced(id) => self.scatter(Sprite::Spore, 9, area(id), 110.0),
            HitFoe(id) => {
                self.play(Sprite::Burst, feet, 1.0);
                self.scatter(Sprite::Puff, 2, area(id), 70.0);
            }
            Loosened(id) => self.scatter(Sprite::Debris, 2, area(id), 20.0),
            Crumbled(id) => self.shatter(area(id), 30.0),
            BrokeFloor(id) => self.shatter(area(id), 150.0),
            TookSeed(id) => self.play(Sprite::Sparkle, area(id).centre(), 1.0),
            TookFirefly(id) | TookKey(id) => {
                self.play(Sprite::Burst, area(id).centre(), 1.0);
                self.scatter(Sprite::Sparkle, 7, area(id), 170.0);
                self.scatter(Sprite::Mote, 8, area(id), 120.0);
            }
            OpenedGate(id) => {
                self.scatter(Sprite::Puff, 5, area(id), 50.0);
                self.scatter(Sprite::Sparkle, 6, area(id), 110.0);
            }
            ReachedCheckpoint(id) => {
                let lantern = area(id).foot() + vec2(0.0, -14.0);
                self.play(Sprite::Sparkle, lantern, 1.0);
                self.scatter(Sprite::Ember, 12, Rect::centred(lantern, Vec2::ONE), 110.0);
            }
            Died { .. } => self.scatter(Sprite::LeafA, 6, body, 170.0),
            Left => self.scatter(Sprite::Puff, 3, body, 40.0),
            Finished => {
                self.scatter(Sprite::Ember, 16, body, 170.0);
                self.scatter(litter, 12, body, 220.0);
            }
            _ => {}
        }
    }

    /// Plays a clip once, where it is.
    fn play(&mut self, sprite: Sprite, start: Vec2, facing: f32) {
        let life = sprite.seconds();
        self.add(Particle { sprite, born: self.now, life, start, launch: Vec2::ZERO, facing });
    }

    fn shatter(&mut self, area: Rect, speed: f32) {
        let blocks = (area.size().element_product() / 256.0).clamp(1.0, 8.0) as usize;
        self.scatter(Sprite::Debris, 4 * blocks, area, speed);
        self.scatter(Sprite::Puff, blocks, area, 20.0);
    }

    /// Throws particles from all over `area`, upward and outward, at up to `speed`.
    fn scatter(&mut self, sprite: Sprite, count: usize, area: Rect, speed: f32) {
        for _ in 0..count {
            let mut share = || self.random.f32();
            let start = area.min + area.size() * vec2(share(), share());
            let launch = Vec2::from_angle(0.3 - 3.75 * share()) * speed * (0.4 + 0.6 * share());
            let life = match sprite {
                Sprite::Puff | Sprite::Sparkle => sprite.seconds(),
                _ => 0.4 + 0.5 * share(),
            };
            self.add(Particle {
                sprite,
                born: self.now,
                life,
                start,
                launch,
                facing: launch.x.signum(),
            });
        }
    }

    fn add(&mut self, particle: Particle) {
        if self.flying.len() < MOST {
            self.flying.push(particle);
        }
    }
}
