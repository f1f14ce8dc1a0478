//! Small dungeons, made in a few lines.

use glam::{Affine2, IVec2, Vec2};
use proptest::prelude::*;

use crate::camera::Rect;
use crate::files::Location;
use crate::level::{
    self, Content, Grid, KeyNeeded, Kind, Layer, Level, Mode, Stamp, Thing, Tile, TileId,
};
use crate::picture::{Cutout, Picture, WHITE};

const TILE: f32 = 32.0;

/// A dungeon with a cell for each character. `#` is a wall, a space is a drop and `,` has no ceiling.
/// Walls are red, floors green and ceilings blue, each with a pattern.
pub fn drawn<T: AsRef<str>>(rows: &[T]) -> Level {
    let size = IVec2::new(rows[0].as_ref().len() as i32, rows.len() as i32);
    let marks: Vec<_> = crate::dungeon::cells(IVec2::ZERO, size - 1)
        .zip(rows.iter().flat_map(|row| row.as_ref().chars()))
        .collect();
    let mut level =
        Level::empty(Location::disk("sketch"), Rect::new(Vec2::ZERO, size.as_vec2() * TILE));
    (level.cell_size, level.about.mode) = (Vec2::splat(TILE), Mode::Dungeon);
    // A layer is painted either where its mark is, or everywhere else.
    let layers = [("walls", '#', true), ("floor", ' ', false), ("ceiling", ',', false)];
    for (number, (name, own, is_there)) in layers.into_iter().enumerate() {
        level.tiles.push(tile(number));
        let stamp = Stamp {
            tile: TileId(number as u32),
            placement: Affine2::IDENTITY,
            reach: Rect::default(),
        };
        let cells =
            marks.iter().filter(|(_, mark)| (*mark == own) == is_there).map(|&(cell, _)| (cell, 0));
        let content = Content::Tiles(Grid::new(level.cell_size, IVec2::ONE, vec![stamp], cells));
        level.layers.push(Layer {
            name: name.into(),
            visible: true,
            parallax: Vec2::ONE,
            tint: WHITE,
            content,
        });
    }
    for (cell, mark) in marks {
        let area = Rect::new(cell.as_vec2() * TILE, level.cell_size);
        level.things.extend(kind(mark).map(|kind| Thing {
            object: 0,
            kind,
            area,
            outline: None,
            target: None,
        }));
    }
    level
}

fn tile(channel: usize) -> Tile {
    let picture = Picture::from_fn(32, 32, |x, y| {
        let mut colour = image::Rgba([0, 0, 0, 255]);
        colour[channel] = (130 + x * 2 + (x / 8 + y / 4) % 2 * 60) as u8;
        colour
    });
    Tile { cutout: Cutout::from(picture), frames: Vec::new(), clip: None }
}

fn kind(mark: char) -> Option<Kind> {
    Some(match mark {
        'P' => Kind::Spawn,
        'E' => Kind::Exit,
        'k' => Kind::Key(Default::default()),
        'R' => Kind::Relic,
        'D' => Kind::Door(Default::default()),
        'A' => Kind::Door(level::Door { key: KeyNeeded::Amber, ..Default::default() }),
        'G' => Kind::Grate(Default::default()),
        'w' => Kind::Wisp(Default::default()),
        'L' => Kind::Lookout(level::Lookout { facing: 90.0 }),
        '*' => Kind::Light(level::Light { colour: WHITE, ..Default::default() }),
        'o' => Kind::Prop(level::Prop { solid: true, ..Default::default() }),
        '#' | '.' | ',' | ' ' => return None,
        _ => panic!("nothing is drawn as {mark}"),
    })
}

/// Anything anywhere, with no outer wall and no spawn.
pub fn any_rows() -> impl Strategy<Value = Vec<String>> {
    let marks: Vec<_> = "####..............,,,,  kRDAGwL*o".chars().collect();
    let row = prop::collection::vec(prop::sample::select(marks), 9).prop_map(String::from_iter);
    prop::collection::vec(row, 1..9)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    }
}
