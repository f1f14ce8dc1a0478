//! The grid of a dungeon: the wall, floor and ceiling of each cell.

use glam::{IVec2, Mat2, Vec2};

use crate::level::{Cell, Content, Level, TileId};

/// What a surface is covered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// The map needs a surface here and gives it no tile.
    Bare,
    /// `axes` are where the tile's own x and y point, after Tiled's flips and turns.
    Tile { tile: TileId, axes: [IVec2; 2] },
}

impl Finish {
    pub fn of(tile: TileId, placement: Mat2) -> Self {
        let axes = [placement.x_axis, placement.y_axis];
        Self::Tile { tile, axes: axes.map(|axis| axis.normalize_or_zero().round().as_ivec2()) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Square {
    pub wall: Option<Finish>,
    /// With none, there is a drop.
    pub floor: Option<Finish>,
    /// With none, there is sky.
    pub ceiling: Option<Finish>,
    /// For a drop, the picture of its sides.
    pub cliff: Option<Finish>,
}

/// The map with a ring of wall around it, so that every ray and every walk ends.
#[derive(Clone, Debug)]
pub struct Plan {
    pub size: IVec2,
    /// Row by row.
    pub squares: Vec<Square>,
    /// The map's own column and row at this plan's 0,0.
    corner: IVec2,
    cell_size: Vec2,
}

const OUTSIDE: Square =
    Square { wall: Some(Finish::Bare), floor: None, ceiling: None, cliff: None };

impl Plan {
    pub fn new(level: &Level) -> Self {
        let cell_size = level.cell_size;
        let corner = (level.bounds.min / cell_size).round().as_ivec2() - 1;
        let size = (level.bounds.size() / cell_size).round().as_ivec2().max(IVec2::ONE) + 2;
        let squares = vec![OUTSIDE; size.element_product() as usize];
        let mut plan = Self { size, squares, corner, cell_size };

        let floor = Self::painted(level, "floor").next().is_none().then_some(Finish::Bare);
        for cell in cells(IVec2::ONE, size - 2) {
            plan.change(cell, |square| *square = Square { floor, ..Square::default() });
        }
        plan.paint(level, "floor", |square| &mut square.floor);
        plan.paint(level, "ceiling", |square| &mut square.ceiling);
        plan.paint(level, "cliffs", |square| &mut square.cliff);
        plan.paint(level, "walls", |square| &mut square.wall);
        plan
    }

    /// The filled cells of the tile layers called `name`.
    pub fn painted<'a>(level: &'a Level, name: &'a str) -> impl Iterator<Item = Cell> {
        let grids = level.layers.iter().filter_map(|layer| match &layer.content {
            Content::Tiles(grid) if layer.is_named(name) => Some(grid),
            _ => None,
        });
        grids.flat_map(|grid| grid.cells())
    }

    fn paint(&mut self, level: &Level, name: &str, part: fn(&mut Square) -> &mut Option<Finish>) {
        for Cell { column, row, tile, placement } in Self::painted(level, name) {
            let finish = Finish::of(tile, placement.matrix2);
            self.change(IVec2::new(column, row) - self.corner, |square| {
                *part(square) = Some(finish)
            });
        }
    }

    /// Leaves the ring of wall as it is.
    pub(super) fn change(&mut self, cell: IVec2, change: impl FnOnce(&mut Square)) {
        if let Some(index) = self.index(cell).filter(|_| !self.is_ring(cell)) {
            change(&mut self.squares[index]);
        }
    }

    /// Where `cell` is in a list that goes row by row.
    #[inline]
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.as_uvec2().cmplt(self.size.as_uvec2()).all();
        is_inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    pub fn square(&self, cell: IVec2) -> Square {
        self.index(cell).map_or(OUTSIDE, |index| self.squares[index])
    }

    pub fn is_wall(&self, cell: IVec2) -> bool {
        self.square(cell).wall.is_some()
    }

    pub fn is_drop(&self, cell: IVec2) -> bool {
        !self.is_wall(cell) && self.square(cell).floor.is_none()
    }

    /// Whether there is room to stand, and something to stand on.
    pub fn is_floor(&self, cell: IVec2) -> bool {
        !self.is_wall(cell) && !self.is_drop(cell)
    }

    pub fn is_ring(&self, cell: IVec2) -> bool {
        cell.min_element() == 0 || cell.cmpeq(self.size - 1).any()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        cells(IVec2::ZERO, self.size - 1)
    }

    /// The cells that reach to within `reach` of `point` along both axes.
    pub fn cells_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = IVec2> + use<> {
        cells(cell_of(point - reach).max(IVec2::ZERO), cell_of(point + reach).min(self.size - 1))
    }

    /// The point of the plan that is at `pixel` of the map.
    pub fn point(&self, pixel: Vec2) -> Vec2 {
        pixel / self.cell_size - self.corner.as_vec2()
    }

    /// The pixel of the map that is at `point` of the plan.
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        (point + self.corner.as_vec2()) * self.cell_size
    }
}

#[inline]
pub fn cell_of(point: Vec2) -> IVec2 {
    // `floor` is a call to a library on the plainest x86-64.
    let toward_zero = point.as_ivec2();
    toward_zero.saturating_sub(point.cmplt(toward_zero.as_vec2()).into())
}

pub fn middle(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// The cells from one corner to the other, both included, row by row.
pub fn cells(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}
