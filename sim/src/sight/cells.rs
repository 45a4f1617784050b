//! The grid of fog cells, and one bit for each cell.
//!
//! Cells are the map's tiles, and the shapes of areas are the game's as projectx read them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::geometry::{Point, Rect};
use crate::{Area, core};

/// The width of a cell.
pub(super) const SIDE: f32 = 128.0;

/// A column and a row. It may lie off the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) x: i32,
    pub(super) y: i32,
}

/// Where the grid lies.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cells {
    /// The first pathing cell.
    origin: core::Cell,
    pub(super) columns: i32,
    pub(super) rows: i32,
}

impl Cells {
    pub(super) fn new(bounds: Rect) -> Cells {
        let count = |length: f32| ((length / SIDE) as i32).max(1);
        Cells {
            origin: core::Cell::at(bounds.min),
            columns: count(bounds.width()),
            rows: count(bounds.height()),
        }
    }

    pub(super) fn len(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// The cell that holds `point`, or the nearest.
    #[inline]
    pub(super) fn at(self, point: Point) -> Cell {
        self.holding(core::Cell::at(point))
    }

    /// The same for a pathing cell.
    #[inline]
    pub(super) fn holding(self, cell: core::Cell) -> Cell {
        let along = |offset: i32, count: i32| (offset >> 2).min(count - 1).max(0);
        let (x, y) = (cell.x - self.origin.x, cell.y - self.origin.y);
        Cell { x: along(x, self.columns), y: along(y, self.rows) }
    }

    /// The pathing cells of the cell that one is in, which may be off the map.
    #[inline]
    pub(super) fn tile(self, cell: core::Cell) -> core::CellRect {
        let min = cell.offset(-((cell.x - self.origin.x) & 3), -((cell.y - self.origin.y) & 3));
        core::CellRect { min, width: 4, height: 4 }
    }

    pub(super) fn center(self, cell: Cell) -> Point {
        self.origin.corner() + Point::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5) * SIDE
    }

    /// Where a cell of the map is in an array with an entry for each.
    #[inline]
    pub(super) fn index(self, cell: Cell) -> usize {
        (cell.y * self.columns + cell.x) as usize
    }

    /// The columns of row `y` that are in `area`. A rectangle leaves out the cells of its top and
    /// right edges, and a radius counts in whole cells.
    pub(super) fn span(self, area: Area, y: i32) -> Range<i32> {
        match area {
            Area::Point(point) => {
                let cell = self.at(point);
                cell.x..cell.x + i32::from(cell.y == y)
            }
            Area::Rect(rect) => {
                let (min, max) = (self.at(rect.min), self.at(rect.max));
                if (min.y..max.y).contains(&y) { min.x..max.x } else { 0..0 }
            }
            Area::Circle(center, radius) => {
                let center = self.at(center);
                let radius = ((radius / SIDE) as i32).min(self.columns + self.rows);
                half_width(radius, y - center.y).map_or(0..0, |half| {
                    (center.x - half).max(0)..(center.x + half + 1).min(self.columns)
                })
            }
        }
    }
}

/// How far to each side a disc of cells reaches, `dy` rows from its middle.
pub(super) fn half_width(radius: i32, dy: i32) -> Option<i32> {
    (radius > 0 && dy.abs() <= radius).then(|| (radius * (radius + 1) - dy * dy).isqrt())
}

/// How far beyond the west edge a window of a [`Bits`] may start.
const MARGIN: i32 = 16;

/// One bit for each cell, read and written 32 cells of a row at a time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Bits(Vec<u32>);

impl Bits {
    pub(super) fn new(cells: Cells) -> Bits {
        Bits(vec![0; Bits::stride(cells) * cells.rows as usize])
    }

    /// Whether it has the size that [`Bits::new`] gives.
    pub(super) fn fits(&self, cells: Cells) -> bool {
        self.0.len() == Bits::stride(cells) * cells.rows as usize
    }

    /// Words to a row. The last is spare, so that a window can always read two.
    fn stride(cells: Cells) -> usize {
        (cells.columns + MARGIN) as usize / 32 + 2
    }

    fn locate(cells: Cells, from: Cell) -> (usize, usize) {
        let x = (from.x + MARGIN) as usize;
        (from.y as usize * Bits::stride(cells) + x / 32, x % 32)
    }

    /// The 32 cells from `from` eastward. Its row must be on the map.
    #[inline]
    pub(super) fn window(&self, cells: Cells, from: Cell) -> u32 {
        let (word, shift) = Bits::locate(cells, from);
        ((u64::from(self.0[word]) | u64::from(self.0[word + 1]) << 32) >> shift) as u32
    }

    /// Sets or clears those of the 32 cells from `from` eastward that `mask` names.
    #[inline]
    pub(super) fn write(&mut self, cells: Cells, from: Cell, mask: u32, on: bool) {
        let (word, shift) = Bits::locate(cells, from);
        let wide = u64::from(mask) << shift;
        for (word, mask) in [(word, wide as u32), (word + 1, (wide >> 32) as u32)] {
            self.0[word] = if on { self.0[word] | mask } else { self.0[word] & !mask };
        }
    }

    pub(super) fn write_area(&mut self, cells: Cells, area: Area, on: bool) {
        for y in 0..cells.rows {
            let span = cells.span(area, y);
            for x in span.clone().step_by(32) {
                self.write(cells, Cell { x, y }, u32::MAX >> (32 - (span.end - x).min(32)), on);
            }
        }
    }
}
