//! The tile layers of a generated map.

use std::ops::Range;

use fastrand::Rng;

use super::{ROWS, TERRAIN};

const STOREY_ROWS: usize = 20;
/// The rows of a storey that the top of its ground keeps within.
const SURFACE: Range<usize> = 9..15;
const THICKNESS: usize = 4;

// Ids in `art/canopy/terrain.tsx`. The tile under a slope follows the slope's own.
const TOP: Range<u32> = 38..43;
const INSIDE: Range<u32> = 62..68;
const UNDERSIDE: Range<u32> = 47..50;
const WALL: Range<u32> = 310..317;
const PLANK: Range<u32> = 320..323;
const THORN: Range<u32> = 384..385;
const GRASS: Range<u32> = 400..404;
const RISING: [&[u32]; 2] = [&[96], &[114, 123]];
const FALLING: [&[u32]; 2] = [&[105], &[132, 141]];

#[derive(Clone, Copy, strum::EnumIter, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Layer {
    Wall,
    Terrain,
    Grass,
    Platforms,
}

pub struct Ground {
    pub columns: usize,
    /// The gids of each [`Layer`], row by row.
    pub layers: [Vec<u32>; 4],
    /// By storey, from the left.
    pub flats: Vec<Vec<Flat>>,
}

/// A level stretch of at least six cells, with `row` at the top of its ground.
pub struct Flat {
    pub columns: Range<usize>,
    pub row: usize,
}

impl Ground {
    pub fn grow(columns: usize) -> Self {
        let layers = std::array::from_fn(|_| vec![0; columns * ROWS]);
        let mut ground = Self { columns, layers, flats: Vec::new() };
        for top in (0..ROWS).step_by(STOREY_ROWS) {
            let (random, row) = (Rng::with_seed(top as u64), top + SURFACE.start + 2);
            let flats = Storey { ground: &mut ground, random, top, column: 0, row }.grow();
            ground.flats.push(flats);
        }
        ground
    }
}

/// Grows one storey from the left.
struct Storey<'a> {
    ground: &'a mut Ground,
    random: Rng,
    top: usize,
    column: usize,
    /// The top of the ground.
    row: usize,
}

impl Storey<'_> {
    fn grow(mut self) -> Vec<Flat> {
        let mut flats = Vec::new();
        while self.column < self.ground.columns {
            flats.push(self.flat());
            let rises = self.random.usize(SURFACE) < self.row - self.top;
            match self.random.u8(..16) {
                // The lowest storey has no gaps, so a fall is never fatal.
                0 if self.top + STOREY_ROWS < ROWS => self.column += 3,
                1 => self.thorns(),
                2 | 3 => self.row = if rises { self.row - 1 } else { self.row + 1 },
                _ => self.slope(rises),
            }
        }
        flats.pop();
        flats
    }

    fn flat(&mut self) -> Flat {
        let columns = self.column..self.column + self.random.usize(6..12);
        let (has_wall, has_planks) = (self.random.u8(..3) == 0, self.random.u8(..5) == 0);
        for along in 0..columns.len() {
            for row in (self.row - 8..self.row).filter(|_| has_wall) {
                self.set(Layer::Wall, row, WALL);
            }
            if has_planks && (1..5).contains(&along) {
                self.set(Layer::Platforms, self.row - 3, PLANK);
            }
            self.set(Layer::Grass, self.row - 1, GRASS);
            self.fill(TOP);
        }
        Flat { columns, row: self.row }
    }

    fn thorns(&mut self) {
        self.set(Layer::Platforms, self.row - 1, THORN);
        self.fill(TOP);
    }

    fn slope(&mut self, rises: bool) {
        let tiles = if rises { RISING } else { FALLING }[self.random.usize(..2)];
        self.row += usize::from(!rises);
        for &tile in tiles {
            self.set(Layer::Terrain, self.row - 1, tile..tile + 1);
            self.fill(tile + 1..tile + 2);
        }
        self.row -= usize::from(rises);
    }

    /// Makes this column solid from `top` down, and goes on to the next.
    fn fill(&mut self, top: Range<u32>) {
        self.set(Layer::Terrain, self.row, top);
        (1..THICKNESS).for_each(|down| self.set(Layer::Terrain, self.row + down, INSIDE));
        self.set(Layer::Terrain, self.row + THICKNESS, UNDERSIDE);
        self.column += 1;
    }

    fn set(&mut self, layer: Layer, row: usize, tiles: Range<u32>) {
        let (gid, columns) = (TERRAIN + self.random.u32(tiles), self.ground.columns);
        if self.column < columns && row < ROWS {
            self.ground.layers[layer as usize][row * columns + self.column] = gid;
        }
    }
}
