//! Small levels, made in a few lines.

use glam::{Vec2, vec2};
use proptest::prelude::*;

use crate::camera::Rect;
use crate::files::Location;
use crate::input::{Button, Input};
use crate::level::{Collider, Kind, Level, Lock, Route, Shape, Surface, Thing, Travel};
use crate::replay::Replay;

pub const TILE: f32 = 16.0;

/// A level with a tile for each character. Tiles are not merged, so every seam is there to snag on.
pub fn drawn(rows: &[&str]) -> Level {
    let columns = rows.iter().map(|row| row.len()).max().unwrap();
    let mut level = empty(vec2(columns as f32, rows.len() as f32) * TILE);
    for (y, row) in rows.iter().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            let cell = Rect::new(vec2(x as f32, y as f32) * TILE, Vec2::splat(TILE));
            let [top_left, top_right, bottom_right, bottom_left] = cell.corners();
            let slope = |top| Shape::Polygon(vec![bottom_left, top, bottom_right]);
            let mut add = |surface, shape| level.colliders.push(Collider { surface, shape });
            match mark {
                '#' => add(Surface::Solid, Shape::Box(cell)),
                '/' => add(Surface::Solid, slope(top_right)),
                '\\' => add(Surface::Solid, slope(top_left)),
                '=' => add(Surface::OneWay, Shape::Box(Rect::new(top_left, vec2(TILE, 4.0)))),
                '^' => {
                    add(Surface::Hazard, Shape::Box(Rect::standing(cell.foot(), vec2(12.0, 8.0))))
                }
                ' ' => {}
                _ => level.things.push(thing(kind(mark), cell)),
            }
        }
    }
    level
}

fn kind(mark: char) -> Kind {
    match mark {
        'P' => Kind::Spawn,
        'E' => Kind::Exit,
        'C' => Kind::Checkpoint,
        'o' => Kind::Seed,
        'k' => Kind::Key(Lock::default()),
        'G' => Kind::Gate(Lock::default()),
        '~' => Kind::Crumble,
        'x' => Kind::Cracked,
        'M' => Kind::Mushroom(Default::default()),
        '|' => Kind::Updraft(Default::default()),
        'b' => Kind::Beetle(Default::default()),
        'm' => Kind::Moth(Default::default()),
        '*' => Kind::Burr(crate::level::Burr { height: 0.0, ..Default::default() }),
        _ => panic!("no thing is drawn as {mark}"),
    }
}

/// Ground in stretches of (tiles wide, tiles down), far from the level's edges. The player
/// starts two tiles along the first.
pub fn terraces(stretches: &[(u32, i32)]) -> Level {
    const MARGIN: f32 = 640.0;
    let depths = || stretches.iter().map(|&(_, depth)| depth as f32 * TILE);
    let (top, bottom) = (depths().fold(0.0, f32::min), depths().fold(0.0, f32::max));
    let width = stretches.iter().map(|&(tiles, _)| tiles as f32 * TILE).sum::<f32>();
    let bounds = Rect { min: vec2(0.0, top), max: vec2(width, bottom) }.grown(Vec2::splat(MARGIN));
    let mut level = Level::empty(Location::disk("sketch"), bounds);
    let mut left = 0.0;
    for (at, (&(tiles, _), y)) in stretches.iter().zip(depths()).enumerate() {
        let right = left + tiles as f32 * TILE;
        let from = if at == 0 { bounds.min.x } else { left };
        let to = if at + 1 == stretches.len() { bounds.max.x } else { right };
        add_box(
            &mut level,
            Surface::Solid,
            Rect { min: vec2(from, y), max: vec2(to, bounds.max.y) },
        );
        left = right;
    }
    let spawn = vec2(2.0, stretches[0].1 as f32) * TILE;
    level.things.push(thing(Kind::Spawn, Rect::new(spawn, Vec2::ZERO)));
    level
}

pub fn flat() -> Level {
    terraces(&[(100, 0)])
}

pub fn empty(size: Vec2) -> Level {
    Level::empty(Location::disk("sketch"), Rect::new(Vec2::ZERO, size))
}

pub fn add_box(level: &mut Level, surface: Surface, area: Rect) {
    level.colliders.push(Collider { surface, shape: Shape::Box(area) });
}

pub fn thing(kind: Kind, area: Rect) -> Thing {
    Thing { object: 0, kind, area, outline: None, target: None }
}

/// A level that is only a wide lift on `path`, with the player standing on it.
pub fn lift(path: Vec<Vec2>, speed: f32) -> Level {
    let mut level =
        Level::empty(Location::disk("sketch"), Rect::centred(Vec2::ZERO, Vec2::splat(9000.0)));
    let travel = Travel { speed, ..Travel::default() };
    let deck = thing(Kind::Lift(travel), Rect::new(vec2(-48.0, 0.0), vec2(96.0, 6.0)));
    level.things.push(Thing { target: Some(Route { points: path, closed: false }), ..deck });
    level.things.push(thing(Kind::Spawn, Rect::default()));
    level
}

/// A walled cave with a floor, strewn with `marks`.
pub fn caves(marks: &'static str) -> impl Strategy<Value = Level> {
    let cell =
        prop_oneof![5 => Just(' '), 1 => prop::sample::select(marks.chars().collect::<Vec<_>>())];
    (8..60usize, 6..50usize).prop_flat_map(move |(columns, rows)| {
        prop::collection::vec(cell.clone(), columns * rows).prop_map(move |mut cells| {
            cells[columns * (rows / 3) + columns / 2] = 'P';
            let wall = "#".repeat(columns + 2);
            let inside = cells.chunks(columns).map(|row| format!("#{}#", String::from_iter(row)));
            let rows: Vec<_> = [wall.clone()].into_iter().chain(inside).chain([wall]).collect();
            drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>())
        })
    })
}

/// Any of `buttons`, each combination held for a while.
pub fn mashing(players: usize, buttons: enumset::EnumSet<Button>) -> impl Strategy<Value = Replay> {
    let input = any::<u8>()
        .prop_map(move |bits| Input::from(enumset::EnumSet::from_u8_truncated(bits) & buttons));
    let span = (prop_oneof![1..6u32, 6..50u32], prop::collection::vec(input, players));
    let ticks = |(ticks, inputs)| std::iter::repeat_n(inputs, ticks as usize);
    prop::collection::vec(span, 40)
        .prop_map(move |spans| spans.into_iter().flat_map(ticks).collect())
}

/// Every button that moves a player.
pub const MOVING: enumset::EnumSet<Button> = enumset::enum_set!(
    Button::Left | Button::Right | Button::Up | Button::Down | Button::Jump | Button::Glide
);
