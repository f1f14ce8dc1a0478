//! The objects of a generated map: props, and things of every class that a platformer has.

use fastrand::Rng;
use glam::{Vec2, vec2};
use serde_json::{Value, json};

use super::ground::{Flat, Ground};
use super::{CELL, EXIT_COLUMN, PORTALS, PROPS, ROWS, THINGS};
use crate::camera::Rect;

/// Ids in `art/canopy/props.tsx`, of plants that stand on the ground.
const PLANTS: [u32; 8] = [9, 10, 11, 12, 16, 17, 21, 23];

#[derive(Default)]
pub struct Objects {
    pub props: Vec<Object>,
    pub things: Vec<Object>,
}

pub struct Object {
    pub id: usize,
    pub class: &'static str,
    pub at: Vec2,
    pub form: Form,
    pub properties: Vec<(&'static str, Value)>,
}

pub enum Form {
    Tile { gid: u32 },
    Box { size: Vec2 },
    Polyline { to: Vec2 },
}

impl Objects {
    /// Furnishes one flat stretch in `rarity`.
    pub fn on(ground: &Ground, rarity: usize) -> Self {
        let mut objects = Self::default();
        objects.area("spawn", middle(&ground.flats[0][0]), Vec2::ZERO);
        let (exit, height) = ((EXIT_COLUMN * CELL) as f32, (ROWS * CELL) as f32);
        objects.area("exit", vec2(exit, height), vec2(16.0, height));
        for (storey, flats) in (0..).zip(&ground.flats) {
            let mut random = Rng::with_seed(storey);
            for flat in flats.iter().skip(1).step_by(rarity) {
                objects.plant(flat, &mut random);
                objects.furnish(middle(flat), &mut random);
            }
        }
        objects
    }

    fn plant(&mut self, flat: &Flat, random: &mut Rng) {
        for column in [flat.columns.start, flat.columns.end - 2] {
            let form = Form::Tile { gid: PROPS + PLANTS[random.usize(..PLANTS.len())] };
            let prop = self.object("", middle(flat).with_x((column * CELL) as f32), form);
            self.props.push(prop);
        }
    }

    /// Puts something on the ground at `foot`.
    fn furnish(&mut self, foot: Vec2, random: &mut Rng) {
        let up = |pixels: f32| foot - Vec2::Y * pixels;
        let block = vec2(32.0, 16.0);
        for seed in 0..random.u8(..4) {
            self.tile("seed", up(24.0) + Vec2::X * 16.0 * f32::from(seed), THINGS);
        }
        match random.u8(..18) {
            0 => self.tile("firefly", up(64.0), THINGS + 6),
            1 => self.tile("checkpoint", foot, THINGS + 12),
            2 => self.tile("sign", foot, THINGS + 24).set("text", "Hold {glide} to glide"),
            3 => {
                self.tile("key", foot - Vec2::X * 32.0, THINGS + 30);
                self.area("gate", foot, vec2(16.0, 48.0))
            }
            4 => self.tile("door", foot, PORTALS + 4).set("level", "canopy-dungeon"),
            5 => {
                let path = self.path(up(40.0), vec2(64.0, -24.0));
                self.area("lift", up(34.0), vec2(48.0, 6.0)).set("path", path)
            }
            6 => self.area("crumble", foot, block),
            7 => self.area("cracked", foot, block),
            8 => self.tile("mushroom", foot, THINGS + 48),
            9 => self.area("updraft", foot, vec2(32.0, 96.0)),
            10 | 11 => self.tile("beetle", foot, THINGS + 60),
            12 => {
                let path = self.path(up(56.0), vec2(48.0, 0.0));
                self.tile("moth", up(56.0), THINGS + 66).set("path", path)
            }
            13 => self.tile("burr", foot, THINGS + 72).set("phase", 0.5),
            14 => self
                .area("camera_zone", foot, vec2(160.0, 112.0))
                .set("settings", "deadzone.below_centre = -20")
                .set("pull", 0.25),
            15 => self.area("camera_bounds", up(-96.0), vec2(480.0, 300.0)),
            16 => self.area("oneway", up(40.0), vec2(48.0, 4.0)),
            _ if random.bool() => self.area("solid", foot, block),
            _ => self.area("hazard", foot, vec2(12.0, 4.0)),
        };
    }

    fn tile(&mut self, class: &'static str, foot: Vec2, gid: u32) -> &mut Object {
        self.add(class, foot, Form::Tile { gid })
    }

    fn area(&mut self, class: &'static str, foot: Vec2, size: Vec2) -> &mut Object {
        self.add(class, Rect::standing(foot, size).min, Form::Box { size })
    }

    /// A reference to a new polyline.
    fn path(&mut self, from: Vec2, to: Vec2) -> Value {
        json!(self.add("", from, Form::Polyline { to }).id)
    }

    fn add(&mut self, class: &'static str, at: Vec2, form: Form) -> &mut Object {
        let thing = self.object(class, at, form);
        self.things.push_mut(thing)
    }

    fn object(&self, class: &'static str, at: Vec2, form: Form) -> Object {
        let id = 1 + self.props.len() + self.things.len();
        Object { id, class, at, form, properties: Vec::new() }
    }
}

impl Object {
    fn set(&mut self, name: &'static str, value: impl Into<Value>) -> &mut Self {
        self.properties.push((name, value.into()));
        self
    }
}

fn middle(Flat { columns, row }: &Flat) -> Vec2 {
    vec2(columns.start.midpoint(columns.end) as f32, *row as f32) * CELL as f32
}
