//! Which of the rules' events move the camera, and how.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use crate::camera::{Effects, Timeline};
use crate::platformer::{Happening, MOVES};

static EVENTS: LazyLock<Events> =
    LazyLock::new(|| toml::from_str(include_str!("events.toml")).expect("events.toml is valid"));

#[derive(Deserialize)]
struct Events {
    hit: Timeline,
    landing: Timeline,
    dive: Timeline,
}

pub fn react(effects: &mut Effects, what: Happening) {
    let (timeline, direction, strength) = match what {
        Happening::Died { blow } => (&EVENTS.hit, blow, 1.0),
        Happening::HitFoe(_) => (&EVENTS.hit, Vec2::Y, 0.4),
        Happening::Landed { speed, .. } if what.is_hard_landing() => {
            (&EVENTS.landing, Vec2::Y, (speed / MOVES.fall.top_speed).powi(2))
        }
        Happening::Slammed => (&EVENTS.dive, Vec2::Y, 1.0),
        Happening::BrokeFloor(_) => (&EVENTS.dive, Vec2::Y, 0.4),
        _ => return,
    };
    effects.play(timeline, direction.extend(0.0), strength);
}
