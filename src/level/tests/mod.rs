//! Small maps, written to a folder and loaded as the game loads them.

mod collision;
mod faults;
mod formats;
mod pictures;
mod things;

use std::fs;

use glam::{Vec2, vec2};
use tempfile::TempDir;

use super::*;
use crate::picture::Picture;
use crate::problem::Problems;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

const SHEET: &str = r#"<image source="tiles.png" width="32" height="32"/>"#;
/// The bottom row of a map of 4×4 cells.
const FLOOR: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/// A folder that holds `level.tmx`, and `tiles.png` of 32×32 pixels.
pub struct Map(TempDir);

impl Map {
    fn of_text(text: impl AsRef<[u8]>) -> Self {
        Self(TempDir::new().unwrap()).beside("level.tmx", text).picture("tiles.png", 32, 32)
    }

    fn new(body: &str) -> Self {
        Self::of_text(tmx("", body))
    }

    /// A solid floor at y = 48, and `objects`.
    pub fn with_objects(objects: &str) -> Self {
        Self::new(&[tileset(""), layer("walls", "", &FLOOR), group_of(objects)].concat())
    }

    pub fn dungeon(objects: &str) -> Self {
        Self::new(&(properties(&[("mode", "dungeon")]) + &group_of(objects)))
    }

    pub fn beside(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Adds a picture whose red and green are each pixel's x and y.
    fn picture(self, name: &str, width: u32, height: u32) -> Self {
        let picture = Picture::from_fn(width, height, |x, y| [x as u8, y as u8, 0, 255].into());
        let map = self.beside(name, "");
        image::DynamicImage::from(picture).into_rgb8().save(map.0.path().join(name)).unwrap();
        map
    }

    fn location(&self) -> Location {
        Location::disk(self.0.path().join("level.tmx"))
    }

    fn load(&self) -> Result<Level, Problems> {
        load(&self.location())
    }

    pub fn level(&self) -> Level {
        self.load().unwrap_or_else(|problems| panic!("{problems}"))
    }

    #[track_caller]
    fn assert_refused(&self, words: &[&str]) {
        assert_says(&self.load().map(drop).unwrap_err().to_string(), words);
    }

    /// Gives the level, which has one warning.
    #[track_caller]
    fn assert_warns(&self, words: &[&str]) -> Level {
        let level = self.level();
        assert_eq!(level.warnings.len(), 1, "{:#?}", level.warnings);
        assert_says(&level.warnings[0].to_string(), words);
        level
    }
}

#[track_caller]
pub fn assert_says(message: &str, words: &[&str]) {
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} not all in: {message}");
}

fn tmx(attributes: &str, body: &str) -> String {
    let grid = r#"orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16""#;
    format!("<?xml version=\"1.0\"?>\n<map {grid} {attributes}>\n{body}\n</map>\n")
}

fn tileset(body: &str) -> String {
    format!(r#"<tileset firstgid="1" tilewidth="16" tileheight="16">{SHEET}{body}</tileset>"#)
}

fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

/// A tile layer that starts with `gids`, and is empty after them.
fn layer(name: &str, properties: &str, gids: &[u32]) -> String {
    let cells = csv(&[gids, &[0; 16][gids.len()..]].concat());
    format!(r#"<layer name="{name}">{properties}<data encoding="csv">{cells}</data></layer>"#)
}

fn group_of(objects: &str) -> String {
    format!(r#"<objectgroup name="things">{objects}</objectgroup>"#)
}

fn properties(values: &[(&str, &str)]) -> String {
    let one =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!("<properties>{}</properties>", values.iter().map(one).collect::<String>())
}

/// A square object in the open air.
pub fn object(id: u32, class: &str, values: &[(&str, &str)]) -> String {
    let (area, properties) = (r#"x="40" y="8" width="16" height="16""#, properties(values));
    format!(r#"<object id="{id}" type="{class}" {area}>{properties}</object>"#)
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(vec2(x, y), vec2(width, height))
}

fn solid(rect: Rect) -> Collider {
    Collider { surface: Surface::Solid, shape: Shape::Box(rect) }
}

fn floor() -> [Collider; 1] {
    [solid(rect(0.0, 48.0, 64.0, 16.0))]
}

fn grid(level: &Level) -> &Grid {
    let Content::Tiles(grid) = &level.layers[0].content else { panic!("not a tile layer") };
    grid
}

/// All the cells of the first layer, in drawing order.
fn cells(level: &Level) -> Vec<Cell> {
    grid(level).cells_in(Rect::centred(Vec2::ZERO, Vec2::splat(1e12))).collect()
}

/// The tile objects of the last layer.
fn tile_objects(level: &Level) -> &[TileObject] {
    let Content::Objects(objects) = &level.layers.last().unwrap().content else { panic!() };
    objects
}
