//! Chooses a player's animation from their state, and draws them.

use std::sync::LazyLock;

use glam::{BVec2, Vec2, vec2};

use super::art::Sprite;
use super::things::Things;
use super::{Moment, Pen};
use crate::input::{Button, MOST_PLAYERS, TICK};
use crate::physics::SKIN;
use crate::picture::{Colour, Cutout, rgb};
use crate::platformer::{Body, Event, Happening, Life, MOVES, Player, Stance, State};

/// Each player's cloak, from dark to light. The first is the one that the sheet is drawn in.
const CLOAKS: [[Colour; 3]; MOST_PLAYERS] = [
    [rgb(0x9c2740), rgb(0xd6453a), rgb(0xf27b33)],
    [rgb(0x2b6085), rgb(0x3c8a9c), rgb(0x97d9c2)],
    [rgb(0x66308a), rgb(0x9c48ad), rgb(0xf5a6cf)],
    [rgb(0x8d82a0), rgb(0xb9b1c2), rgb(0xe4dfe0)],
];
const MARKS: [Sprite; MOST_PLAYERS] = [Sprite::Mark1, Sprite::Mark2, Sprite::Mark3, Sprite::Mark4];

static SHEETS: LazyLock<[Cutout; MOST_PLAYERS]> = LazyLock::new(|| {
    CLOAKS.map(|cloak| {
        Sprite::HeroIdle.still().recoloured(|pixel| {
            CLOAKS[0].iter().position(|&shade| shade == pixel).map_or(pixel, |shade| cloak[shade])
        })
    })
});

/// Slower than this, up or down, is the top of a jump.
const APEX_SPEED: f32 = 70.0;

/// What it takes to draw a player, beside their state.
#[derive(Clone, Copy, Debug)]
pub struct Hero {
    pub sprite: Sprite,
    /// How long the sprite has been playing.
    pub seconds: f32,
}

impl Default for Hero {
    fn default() -> Self {
        Self { sprite: Sprite::HeroIdle, seconds: 0.0 }
    }
}

/// Brings each of `heroes` up to date with their player. Call it once a tick.
pub fn observe(heroes: &mut [Hero], state: &State, events: &[Event]) {
    for (number, (hero, player)) in heroes.iter_mut().zip(&state.players).enumerate() {
        let own = events.iter().filter(|event| event.player == number);
        hero.observe(player, own.map(|event| event.what), state.finished.is_some());
    }
}

impl Hero {
    fn observe(&mut self, player: &Player, happenings: impl Iterator<Item = Happening>, won: bool) {
        self.seconds += TICK;
        if let Some(flourish) = happenings.filter_map(flourish).last() {
            (self.sprite, self.seconds) = (flourish, 0.0);
        }
        let pose = pose(&player.body, won);
        let lasts = match (self.sprite, pose) {
            (Sprite::HeroDeath, _) => return,
            (Sprite::HeroJump, Sprite::HeroRise) | (Sprite::HeroAppear, _) => self.sprite.seconds(),
            (Sprite::HeroLand, Sprite::HeroRun) => self.sprite.seconds() / 2.0,
            (Sprite::HeroLand, _) if player.body.floor().is_some() => self.sprite.seconds(),
            _ => 0.0,
        };
        if self.sprite != pose && self.seconds >= lasts {
            (self.sprite, self.seconds) = (pose, 0.0);
        }
    }

    pub fn draw(&self, pen: &mut Pen, number: usize, moment: Moment) {
        let player = &moment.state.players[number];
        let frame = match player.life {
            Life::Alive => Some(self.sprite.looped(self.seconds)),
            Life::Dying { .. } => Sprite::HeroDeath.once(self.seconds),
            Life::Away => None,
        };
        let Some(frame) = frame else { return };
        let mut pen = at_feet(pen.fork(), number, moment);
        pen.stand(&SHEETS[number].part(frame.corner, frame.size), Vec2::ZERO, player.body.facing);
        if moment.state.players.iter().filter(|player| player.life != Life::Away).count() > 1 {
            pen.tinted(CLOAKS[number][2]).centre(MARKS[number].still(), vec2(0.0, -38.0), 1.0);
        }
    }
}

/// `pen`, with its origin moved to a player's feet.
pub fn at_feet<'a>(pen: Pen<'a>, number: usize, moment: Moment) -> Pen<'a> {
    let body = &moment.state.players[number].body;
    // The mover keeps a hair's breadth above the ground, which must not show as a gap.
    let feet = moment.play.feet(number, moment.blend) + Vec2::Y * SKIN;
    if let Some(lift) = body.floor().and_then(|floor| floor.thing) {
        let deck = moment.course.area(lift, moment.tick()).foot();
        let walking = BVec2::new(body.velocity.x != 0.0, false);
        return Things::at_foot(pen, lift, moment).drifting(feet - deck, walking);
    }
    let stride = body.feet - moment.play.feet(number, 0.0);
    pen.drifting(feet, stride.abs().cmpgt(Vec2::splat(0.01)))
}

/// A clip that an event starts, and that plays once.
fn flourish(happening: Happening) -> Option<Sprite> {
    use Happening::*;
    match happening {
        Jumped | Bounced(_) | HitFoe(_) => Some(Sprite::HeroJump),
        Landed { speed, .. } if speed > APEX_SPEED * 2.0 => Some(Sprite::HeroLand),
        Slammed => Some(Sprite::HeroLand),
        Died { .. } => Some(Sprite::HeroDeath),
        Respawned | Joined => Some(Sprite::HeroAppear),
        _ => None,
    }
}

fn pose(body: &Body, won: bool) -> Sprite {
    let speed = body.velocity;
    match body.stance {
        Stance::Standing(_) if won => Sprite::HeroCheer,
        Stance::Standing(_) if speed.x * body.facing < 0.0 => Sprite::HeroSkid,
        Stance::Standing(_) if speed.x.abs() > MOVES.run.speed / 8.0 => Sprite::HeroRun,
        Stance::Standing(_) if body.input.holds(Button::Up) => Sprite::HeroLookUp,
        Stance::Standing(_) if body.input.holds(Button::Down) => Sprite::HeroLookDown,
        Stance::Standing(_) => Sprite::HeroIdle,
        Stance::Gliding | Stance::Soaring => Sprite::HeroGlide,
        Stance::Diving { .. } => Sprite::HeroDive,
        _ if speed.y < -APEX_SPEED => Sprite::HeroRise,
        _ if speed.y < APEX_SPEED => Sprite::HeroApex,
        _ => Sprite::HeroFall,
    }
}
