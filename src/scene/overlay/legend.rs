//! What each colour means, with its number where it has one.

use glam::{Vec2, vec2};

use super::*;
use crate::input::TICK;
use crate::scene::art::GREY;

const WIDTH: f32 = 112.0;
const HEADING: f32 = 21.0;
const ROW: f32 = 9.0;

/// A swatch's colour, what it stands for, and a reading.
type Row<'a> = (Colour, &'a str, String);

pub fn draw(pen: &mut Pen, cameras: &[String], moment: Moment) {
    let readings = readings(moment).unwrap_or_default();
    let level = [
        (SOLID, "solid"),
        (ONE_WAY, "one-way"),
        (HAZARD, "hazard"),
        (TRIGGER, "trigger"),
        (BOUNDS, "bounds"),
        (ZONE, "zone"),
    ];
    let rivals = RIVALS.into_iter().zip(cameras[1..].iter().map(String::as_str));
    let names: Vec<_> = level.into_iter().chain(rivals).collect();
    let names_top = HEADING + ROW * readings.len() as f32 + 5.0;
    card(pen, vec2(WIDTH, names_top + ROW * names.len().div_ceil(2) as f32 + 2.0));

    let tick = moment.state.tick.to_string();
    let room = Rect::new(Vec2::ZERO, vec2(WIDTH - Font::Small.width(&tick) - 10.0, HEADING));
    pen.fork().clipped(room).text(Font::Plain, &cameras[0], Vec2::splat(6.0), GOLD);
    flush_right(pen, &tick, vec2(WIDTH - 6.0, 8.0), GREY);
    for rule in [HEADING, names_top] {
        pen.fill(Rect::new(vec2(6.0, rule - 5.0), vec2(WIDTH - 12.0, 1.0)), DUSK);
    }
    for (row, (colour, name, reading)) in readings.iter().enumerate() {
        let y = HEADING + ROW * row as f32;
        entry(pen, vec2(6.0, y), *colour, name);
        flush_right(pen, reading, vec2(WIDTH - 6.0, y), CREAM);
    }
    for (number, (colour, name)) in names.into_iter().enumerate() {
        let cell = vec2((number % 2) as f32 * (WIDTH - 10.0) / 2.0, (number / 2) as f32 * ROW);
        entry(pen, vec2(6.0, names_top) + cell, colour, name);
    }
}

pub fn entry(pen: &mut Pen, corner: Vec2, colour: Colour, name: &str) {
    pen.fill(Rect::new(corner, Vec2::splat(5.0)), colour);
    pen.text(Font::Small, name, corner + Vec2::X * 9.0, MIST);
}

/// The first player's.
fn readings(Moment { play, state, .. }: Moment) -> Option<Vec<Row<'static>>> {
    let (director, body) = (&play.camera.director, &state.players.first()?.body);
    let camera = director.camera_of(0)?;
    let pair = |pair: Vec2, between| {
        format!("{}{between}{}", pair.x.round() as i32, pair.y.round() as i32)
    };
    let pixels =
        |length: Option<f32>| length.map_or("-".into(), |length| format!("{length:.0} px"));
    let landing = play.camera.forecast(0).filter(|forecast| forecast.lands);
    let landing =
        landing.map(|forecast| format!("in {:.2} s", (forecast.arc.len() - 1) as f32 * TICK));
    Some(vec![
        (DEADZONE, "deadzone", pair(camera.deadzone().size(), " x ")),
        (HITBOX, "hitbox", pair(body.hitbox().min, ", ")),
        (
            RAY,
            "ray",
            pixels(Some(camera.current_settings().ray.length).filter(|&reach| reach > 0.0)),
        ),
        (HIT, "ground", pixels(director.ray_of(0))),
        (OFFSET, "look-ahead", pair(camera.offset(), ", ")),
        (ARC, "landing", landing.unwrap_or("-".into())),
    ])
}
