//! The camera alone, on a player who runs off a ledge. It prints where the view goes.
//!
//! `cargo run --example follow --no-default-features`

use fernfall::camera::{FollowCamera, Preset, Rect, Stage, Subject};
use glam::{Vec2, vec2};

const DT: f32 = 1.0 / 60.0;

fn floor_at(x: f32) -> f32 {
    if x < 400.0 { 300.0 } else { 800.0 }
}

fn main() {
    let stage = Stage::new(Rect::new(Vec2::ZERO, vec2(2000.0, 1000.0)));
    let ground =
        |from: Vec2, reach: f32| Some(floor_at(from.x) - from.y).filter(|&drop| drop <= reach);
    let mut camera = FollowCamera::new(Preset::Fernfall.settings(), vec2(320.0, 180.0));

    let (mut feet, mut velocity) = (vec2(300.0, 300.0), vec2(110.0, 0.0));
    for tick in 0..240 {
        velocity.y = (velocity.y + 900.0 * DT).min(240.0);
        feet += velocity * DT;
        let grounded = feet.y >= floor_at(feet.x);
        if grounded {
            (feet.y, velocity.y) = (floor_at(feet.x), 0.0);
        }

        let hitbox = Rect::standing(feet, vec2(15.0, 20.0));
        camera.step(
            &Subject { hitbox, velocity, grounded, peek: 0.0, forecast: None },
            &stage,
            &ground,
            DT,
        );

        if tick % 15 == 0 {
            let below = camera.view().max.y - feet.y;
            println!("feet at {:.0}, with {below:.0} px in view below", feet);
        }
    }
}
