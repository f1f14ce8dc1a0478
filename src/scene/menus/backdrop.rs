//! The large pictures behind the menus, and the life that moves over them.

use std::sync::LazyLock;

use fastrand::Rng;
use glam::{BVec2, Vec2, vec2};

use super::settle;
use crate::picture::Cutout;
use crate::scene::art::{self, INK, Sprite};
use crate::scene::{Pen, SCREEN};

static TITLE: LazyLock<Cutout> = LazyLock::new(|| art::picture("menu/title.png"));
static TREE: LazyLock<Cutout> = LazyLock::new(|| art::picture("menu/map.png"));
static ENDING: LazyLock<Cutout> = LazyLock::new(|| art::picture("menu/ending.png"));
static LOGO: LazyLock<Cutout> = LazyLock::new(|| art::picture("menu/logo.png"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backdrop {
    Title,
    /// The whole tree, from this far down it.
    Tree(f32),
    Ending,
}

impl Backdrop {
    /// How far down the tree the view can go.
    pub fn depth() -> f32 {
        TREE.size.y as f32 - SCREEN.y
    }

    pub fn draw(self, pen: &mut Pen, seconds: f32) {
        let stream = |pen: &mut Pen, sprite, count, from: [f32; 4], drift: [f32; 2], life| {
            Stream { sprite, count, from, drift: drift.into(), life }.draw(pen, seconds)
        };
        if self != Self::Title {
            pen.wash(INK);
        }
        match self {
            Self::Title => {
                pen.put(&TITLE, Vec2::ZERO);
                stream(pen, Sprite::Ember, 3, [55.0, 130.0, 3.0, 2.0], [9.0, -26.0], 2.2);
                stream(pen, Sprite::LeafA, 6, [170.0, -10.0, 200.0, 0.0], [-150.0, 205.0], 13.0);
                stream(pen, Sprite::LeafB, 3, [230.0, -10.0, 140.0, 0.0], [-210.0, 205.0], 10.0);
                stream(pen, Sprite::Mote, 9, [200.0, 70.0, 120.0, 100.0], [-10.0, -14.0], 5.0);
            }
            Self::Tree(down) => {
                let pen = &mut pen.fork().at(Vec2::NEG_Y * down);
                pen.put(&TREE, Vec2::ZERO);
                stream(pen, Sprite::Bird, 2, [-20.0, 110.0, 0.0, 50.0], [360.0, -24.0], 17.0);
                stream(pen, Sprite::LeafA, 7, [30.0, 95.0, 280.0, 6.0], [-34.0, 140.0], 11.0);
                stream(pen, Sprite::Spore, 14, [50.0, 310.0, 220.0, 35.0], [0.0, -42.0], 7.0);
            }
            Self::Ending => {
                pen.put(&ENDING, Vec2::ZERO);
                stream(pen, Sprite::Ember, 7, [140.0, 70.0, 40.0, 30.0], [0.0, -60.0], 3.5);
                stream(pen, Sprite::Spore, 18, [0.0, 110.0, 320.0, 45.0], [4.0, -120.0], 11.0);
            }
        }
    }
}

/// It drops into place as the title opens.
pub fn logo(pen: &mut Pen, seconds: f32) {
    let down = 6.0 - 72.0 * (1.0 - settle(seconds / 0.9));
    put_logo(pen, vec2(SCREEN.x / 2.0, down));
}

/// With the middle of its top edge at `top`.
pub(super) fn put_logo(pen: &mut Pen, top: Vec2) {
    pen.fork().at(top - Vec2::X * LOGO.size.x as f32 / 2.0).put(&LOGO, Vec2::ZERO);
}

/// Small things that set out one after another, and all drift the same way.
struct Stream {
    sprite: Sprite,
    count: u64,
    /// The left, top, width and height of where they start.
    from: [f32; 4],
    drift: Vec2,
    /// Seconds.
    life: f32,
}

impl Stream {
    fn draw(&self, pen: &mut Pen, seconds: f32) {
        let [left, top, width, height] = self.from;
        for number in 0..self.count {
            let lives = seconds / self.life + number as f32 / self.count as f32;
            let mut random = Rng::with_seed(number << 32 ^ lives as u64);
            let start = vec2(left + width * random.f32(), top + height * random.f32());
            let sway = (seconds * (1.0 + random.f32()) + 7.0 * random.f32()).sin() * 3.0;
            let place = start + self.drift * lives.fract() + Vec2::X * sway;
            let opacity = (lives.fract().min(1.0 - lives.fract()) * 10.0).min(1.0);
            let mut pen = pen.fork().drifting(place, BVec2::TRUE).faded(opacity);
            pen.centre(self.sprite.looped(seconds + number as f32 / 3.0), Vec2::ZERO, 1.0);
        }
    }
}
