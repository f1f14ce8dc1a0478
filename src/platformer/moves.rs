//! The numbers in `moves.toml`, which says what each means.

use std::sync::LazyLock;

use serde::Deserialize;

pub static MOVES: LazyLock<Moves> =
    LazyLock::new(|| toml::from_str(include_str!("moves.toml")).expect("moves.toml is valid"));

#[derive(Deserialize)]
pub struct Moves {
    pub run: Run,
    pub jump: Jump,
    pub fall: Fall,
    pub forgiveness: Forgiveness,
    pub glide: Glide,
    pub dive: Dive,
    pub things: Things,
}

#[derive(Deserialize)]
pub struct Run {
    pub speed: f32,
    pub acceleration: f32,
    pub air_acceleration: f32,
}

#[derive(Deserialize)]
pub struct Jump {
    pub speed: f32,
    pub released_speed: f32,
}

#[derive(Deserialize)]
pub struct Fall {
    pub gravity: f32,
    pub top_speed: f32,
    pub hard_landing: f32,
    pub apex_speed: f32,
    pub apex_gravity: f32,
}

#[derive(Deserialize)]
pub struct Forgiveness {
    pub coyote_time: f32,
    pub jump_buffer: f32,
    pub corner: u8,
    pub hazard_inset: f32,
    pub stomp_depth: f32,
}

#[derive(Deserialize)]
pub struct Glide {
    pub fall_speed: f32,
    pub braking: f32,
    pub updraft_acceleration: f32,
}

#[derive(Deserialize)]
pub struct Dive {
    pub wind_up: f32,
    pub speed: f32,
    pub acceleration: f32,
    pub steering: f32,
    pub bounce: f32,
}

#[derive(Deserialize)]
pub struct Things {
    pub gate_reach: f32,
    pub foe_bounce: f32,
    pub foe_returns_after: f32,
    pub crumble_holds_for: f32,
    pub crumble_returns_after: f32,
    pub respawn_after: f32,
}
