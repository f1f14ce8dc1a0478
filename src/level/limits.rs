//! Limits above any real use, past which a map is refused before it can take long or much memory.

/// In one tile layer: 4096×4096.
pub const LAYER_CELLS: u64 = 1 << 24;
/// In all tile layers together.
pub const MAP_CELLS: u64 = 50_000_000;
pub const GROUP_DEPTH: usize = 64;
/// Pixels along one side of an image or a tile.
pub const SIDE: u32 = 16_384;
/// In all images together.
pub const PIXELS: u64 = 100_000_000;
/// In all tilesets together.
pub const TILES: usize = 1_000_000;
/// In the map and all that it uses, with a template counted each time that it is placed.
pub const BYTES: u64 = 150_000_000;
/// Tags and attributes in one file.
pub const VALUES: usize = 2_000_000;
/// The size of any position, offset or other number.
pub const NUMBER: f64 = 1e9;
pub const THINGS: usize = 100_000;
/// Of all collision shapes and paths together, with a row of like boxes counted as one.
pub const CORNERS: usize = 8_000_000;
/// Cells across or down a dungeon, which is kept whole, with its light.
pub const DUNGEON_SIDE: usize = 512;
