//! The numbers in `moves.toml`, which says what each means.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use crate::input::{Button, Input, TICK};

pub static MOVES: LazyLock<Moves> =
    LazyLock::new(|| toml::from_str(include_str!("moves.toml")).expect("moves.toml is valid"));

/// The degrees right and up that one tick's mouse, stick and keys ask for together.
pub fn turn(input: Input) -> Vec2 {
    let right = input.axis(Button::TurnLeft, Button::TurnRight);
    let up = input.axis(Button::LookDown, Button::LookUp);
    input.look.degrees() + Vec2::new(right, up / 2.0) * MOVES.walk.turning * TICK
}

#[derive(Deserialize)]
pub struct Moves {
    pub walk: Walk,
    pub jump: Jump,
    pub harm: Harm,
    pub reach: Reach,
    pub door: Door,
    pub flare: Flare,
    pub wisp: Wisp,
}

#[derive(Deserialize)]
pub struct Walk {
    pub speed: f32,
    pub acceleration: f32,
    pub radius: f32,
    pub step: f32,
    pub turning: f32,
    pub grid_turning: f32,
}

#[derive(Deserialize)]
pub struct Jump {
    pub speed: f32,
    pub gravity: f32,
    pub toehold: f32,
    pub depth: f32,
    pub return_height: f32,
}

#[derive(Deserialize)]
pub struct Harm {
    pub hearts: u8,
    pub grace: f32,
    pub daze: f32,
    pub knockback: f32,
}

#[derive(Deserialize)]
pub struct Reach {
    pub pickup: f32,
    pub door: f32,
    pub sign: f32,
    pub lookout: f32,
}

#[derive(Deserialize)]
pub struct Door {
    pub slide: f32,
}

#[derive(Deserialize)]
pub struct Flare {
    pub reach: f32,
    pub rest: f32,
}

#[derive(Deserialize)]
pub struct Wisp {
    pub touch: f32,
    pub chase_speed: f32,
    pub flee_speed: f32,
    pub flight: f32,
    pub daze: f32,
}
