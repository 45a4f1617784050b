//! The lattice of pathing cells.
//!
//! Cells are numbered from the world's origin, not from a map's corner, so a footprint or a route
//! means the same thing without a grid at hand.

use serde::{Deserialize, Serialize};

use super::geometry::{Point, Rect};

/// The side of a cell in world units.
pub const CELL: f32 = 32.0;

/// The side of the largest grid, in cells: twice that of the largest map the editor makes.
pub(crate) const MAX_SIDE: u16 = 4096;

/// Far outside any map, yet small enough that arithmetic on cells cannot overflow.
const FARTHEST: f32 = 30_000.0 * CELL;

/// One pathing cell. Cell (0, 0) reaches from the origin to (32, 32).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    /// The column, eastward.
    pub x: i32,
    /// The row, northward.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that holds `point`.
    #[inline]
    pub fn at(point: Point) -> Self {
        // `floor` is a library call on baseline x86-64, casts check their range, and this runs for
        // every step of every unit. A sum with a number of 22 bits has the cell in 16 of its own.
        const OFFSET: f64 = (3 << 20) as f64;
        let index = |coordinate: f32| {
            let sum = f64::from(coordinate.clamp(-FARTHEST, FARTHEST)) + OFFSET;
            i32::from((sum.to_bits() >> 36) as u16) - 0x8000
        };
        Self::new(index(point.x), index(point.y))
    }

    /// The south-west corner.
    pub fn corner(self) -> Point {
        Point::new(self.x as f32 * CELL, self.y as f32 * CELL)
    }

    /// The middle.
    pub fn center(self) -> Point {
        self.corner() + Point::new(CELL / 2.0, CELL / 2.0)
    }

    /// The cell `dx` columns and `dy` rows away.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }

    /// The cells on the edge of the square that reaches `radius` cells each way.
    pub(crate) fn ring(self, radius: i32) -> impl Iterator<Item = Self> {
        let sides = (-radius..radius).flat_map(move |along| {
            [(along, -radius), (radius, along), (-along, radius), (-radius, -along)]
        });
        sides.chain((radius == 0).then_some((0, 0))).map(move |(dx, dy)| self.offset(dx, dy))
    }
}

/// A block of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellRect {
    /// The south-west cell.
    pub min: Cell,
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl CellRect {
    /// The cells that `rect` touches.
    pub fn touching(rect: Rect) -> Self {
        Self::between(Cell::at(rect.min), Cell::at(rect.max))
    }

    /// The cells from `min` to `max`, both included.
    pub fn between(min: Cell, max: Cell) -> Self {
        let span = |low: i32, high: i32| u16::try_from(high - low + 1).unwrap_or(0);
        Self { min, width: span(min.x, max.x), height: span(min.y, max.y) }
    }

    /// The first column and row beyond the block.
    pub fn end(self) -> Cell {
        self.min.offset(self.width.into(), self.height.into())
    }

    /// The area in world units.
    pub fn rect(self) -> Rect {
        Rect::new(self.min.corner(), self.end().corner())
    }

    /// Whether `cell` belongs to the block.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (cell.x.wrapping_sub(self.min.x) as u32) < self.width.into()
            && (cell.y.wrapping_sub(self.min.y) as u32) < self.height.into()
    }

    /// The cells in both blocks.
    pub fn intersection(self, other: Self) -> Self {
        let min = Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let span =
            |low: i32, a: i32, b: i32| u16::try_from(a.min(b).saturating_sub(low)).unwrap_or(0);
        let (a, b) = (self.end(), other.end());
        Self { min, width: span(min.x, a.x, b.x), height: span(min.y, a.y, b.y) }
    }

    /// Every cell, row by row from the south-west.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height.into())
            .flat_map(move |dy| (0..self.width.into()).map(move |dx| self.min.offset(dx, dy)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_point_is_in_the_cell_below_it(x in -2e6..2e6f32, column in -500..500) {
            let edge = column as f32 * CELL;
            for x in [x, edge, edge + 0.001, edge - 0.001] {
                let exact = (x.clamp(-FARTHEST, FARTHEST) / CELL).floor() as i32;
                prop_assert_eq!(Cell::at(Point::new(x, f32::NAN)), Cell::new(exact, 0));
            }
        }
    }
}
