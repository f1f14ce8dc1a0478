//! The leaves, spores and creatures that drift through a region.
//!
//! Each kind is an endless grid that slides with the wind, with one of the kind somewhere in each
//! cell. So they need no state, and any number of panes can look at any part of a level.

use fastrand::Rng;
use glam::{BVec2, Vec2, vec2};

use super::art::Sprite;
use super::{Pen, Sight};
use crate::level::Region;

/// Whether a swarm is behind the level's ground or in front of everything.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Far,
    Near,
}

struct Swarm {
    sprite: Sprite,
    /// Below 1 is behind the ground.
    parallax: f32,
    /// Pixels from one to the next, on average.
    spacing: f32,
    wind: Vec2,
    /// How far each wanders from its course.
    sway: Vec2,
}

const fn swarm(
    sprite: Sprite,
    parallax: f32,
    spacing: f32,
    wind: [f32; 2],
    sway: [f32; 2],
) -> Swarm {
    Swarm { sprite, parallax, spacing, wind: Vec2::from_array(wind), sway: Vec2::from_array(sway) }
}

const CANOPY: &[Swarm] = &[
    swarm(Sprite::Bird, 0.3, 330.0, [34.0, -2.0], [0.0, 7.0]),
    swarm(Sprite::Mote, 0.7, 90.0, [-3.0, 2.0], [7.0, 5.0]),
    swarm(Sprite::LeafA, 0.8, 120.0, [-11.0, 15.0], [12.0, 3.0]),
    swarm(Sprite::Butterfly, 0.9, 260.0, [7.0, 0.0], [24.0, 13.0]),
    swarm(Sprite::LeafA, 1.15, 190.0, [-17.0, 22.0], [15.0, 4.0]),
    swarm(Sprite::LeafB, 1.25, 280.0, [-20.0, 26.0], [18.0, 4.0]),
];

const TRUNK: &[Swarm] = &[
    swarm(Sprite::Bat, 0.5, 300.0, [-38.0, 3.0], [8.0, 16.0]),
    swarm(Sprite::Mote, 0.6, 60.0, [1.5, 3.0], [6.0, 4.0]),
    swarm(Sprite::Drip, 0.85, 210.0, [0.0, 150.0], [0.0, 0.0]),
    swarm(Sprite::LeafB, 0.9, 200.0, [2.0, 16.0], [13.0, 3.0]),
    swarm(Sprite::Mote, 1.2, 120.0, [-2.0, 4.0], [9.0, 6.0]),
];

const ROOTS: &[Swarm] = &[
    swarm(Sprite::Bat, 0.4, 420.0, [32.0, -2.0], [8.0, 16.0]),
    swarm(Sprite::Spore, 0.6, 64.0, [1.0, -5.0], [7.0, 3.0]),
    swarm(Sprite::Drip, 0.85, 170.0, [0.0, 150.0], [0.0, 0.0]),
    swarm(Sprite::Spore, 1.2, 105.0, [-2.0, -9.0], [11.0, 4.0]),
];

pub fn draw(screen: &mut Pen, region: Region, depth: Depth, sight: Sight) {
    let swarms = match region {
        Region::Canopy => CANOPY,
        Region::Trunk => TRUNK,
        Region::Roots => ROOTS,
    };
    for (seed, swarm) in (0..).zip(swarms) {
        if (swarm.parallax < 1.0) == (depth == Depth::Far) {
            swarm.draw(screen, seed, sight);
        }
    }
}

impl Swarm {
    fn draw(&self, screen: &mut Pen, seed: u64, sight: Sight) {
        let now = sight.seconds as f32;
        let mut pen = sight
            .through(Vec2::splat(self.parallax), Vec2::ZERO)
            .pen(screen)
            .drifting(self.wind * now, BVec2::TRUE);
        let reach = pen.visible().grown(self.sway + 16.0);
        let [first, last] = [reach.min, reach.max].map(|at| (at / self.spacing).floor().as_ivec2());
        for (x, y) in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| (x, y))) {
            let mut random =
                Rng::with_seed(seed << 56 ^ u64::from(x as u32) << 28 ^ u64::from(y as u32));
            let mut shares = || vec2(random.f32(), random.f32());
            let home = (vec2(x as f32, y as f32) + shares()) * self.spacing;
            let phase = shares() * 7.0 + (shares() + 0.7) * now;
            let place = home + self.sway * phase.map(f32::sin);
            let mut pen = pen.fork().drifting(place, BVec2::TRUE);
            pen.centre(self.sprite.looped(now + phase.x), Vec2::ZERO, self.wind.x.signum());
        }
    }
}
