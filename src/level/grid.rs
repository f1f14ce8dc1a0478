//! The cells of a tile layer, kept so that those in view are quick to find.

use std::collections::BTreeMap;
use std::mem;

use glam::{Affine2, IVec2, Vec2};

use super::TileId;
use crate::camera::Rect;

/// A filled cell of a tile layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
    pub tile: TileId,
    /// From the tile's own pixels to the level's: flips and every offset.
    pub placement: Affine2,
}

/// A tile, flipped in one way, as it would be in the cell at 0,0.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub tile: TileId,
    pub placement: Affine2,
    /// All that it may cover.
    pub reach: Rect,
}

/// Takes eight bytes for each filled cell, and nothing for the space between them.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    cell_size: Vec2,
    /// 1 or -1: the way that each axis is drawn. Rows and columns are kept multiplied by it, so
    /// that rising order is drawing order.
    order: IVec2,
    stamps: Vec<Stamp>,
    /// Around every stamp's reach.
    reach: Rect,
    /// Each row's filled columns, ascending, with the index of their stamp.
    rows: BTreeMap<i32, Vec<(i32, u32)>>,
}

impl Grid {
    /// `cells` index into `stamps`. Of two in one place, the later is kept.
    pub fn new(
        cell_size: Vec2,
        order: IVec2,
        stamps: Vec<Stamp>,
        cells: impl IntoIterator<Item = (IVec2, u32)>,
    ) -> Self {
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        let (mut run_row, mut run) = (0, Vec::new());
        let mut add = |row, run: &mut Vec<_>| rows.entry(row).or_default().append(run);
        cells.into_iter().for_each(|(place, stamp)| {
            let IVec2 { x, y } = place * order;
            if y != run_row {
                add(mem::replace(&mut run_row, y), &mut run);
            }
            run.push((x, stamp));
        });
        add(run_row, &mut run);
        for row in rows.values_mut().filter(|row| !row.is_sorted_by(|a, b| a.0 < b.0)) {
            row.reverse();
            row.sort_by_key(|&(column, _)| column);
            row.dedup_by_key(|&mut (column, _)| column);
        }
        let reach = stamps.iter().map(|stamp| stamp.reach).reduce(Rect::union).unwrap_or_default();
        Self { cell_size, order, stamps, reach, rows }
    }

    /// The cells whose tiles may show within `area`, in drawing order.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Cell> {
        let ends = [area.min - self.reach.max, area.max - self.reach.min];
        let [near, far] = ends.map(|end| end / self.cell_size * self.order.as_vec2());
        let (first, last) = (near.min(far).ceil().as_ivec2(), near.max(far).floor().as_ivec2());
        let rows = self.rows.range(first.y..).take_while(move |&(&row, _)| row <= last.y);
        rows.flat_map(move |(&row, cells)| {
            let start = cells.partition_point(|&(column, _)| column < first.x);
            let cells = cells[start..].iter().take_while(move |&&(column, _)| column <= last.x);
            cells
                .map(move |&(column, stamp)| self.cell(IVec2::new(column, row) * self.order, stamp))
        })
    }

    /// Every filled cell, in drawing order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_in(Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY })
    }

    fn cell(&self, place: IVec2, stamp: u32) -> Cell {
        let Stamp { tile, mut placement, .. } = self.stamps[stamp as usize];
        placement.translation += place.as_vec2() * self.cell_size;
        Cell { column: place.x, row: place.y, tile, placement }
    }
}
