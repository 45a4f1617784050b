//! Whether a straight walk stays on open cells.
//!
//! A line is looked at row by row, since the cells that it touches in one row are tested at once.

use super::{CELL, Cell};
use crate::core::geometry::Point;

/// A line that passes about this near to the corner of a cell, in cells, touches the cell. The
/// rounding in a walker's steps stays well below it.
const GRAZE: f64 = 1.0 / 80.0;
/// The bits of fraction in a distance along a row.
const FRACTION: u32 = 32;

/// Whether every cell that the line from `from` to `to` touches is open, but for the first.
/// `are_open` is asked of a cell and a count, for that many from there eastward.
#[inline]
pub(super) fn is_clear(from: Point, to: Point, are_open: impl Fn(Cell, i32) -> bool) -> bool {
    let (first, last) = (Cell::at(from), Cell::at(to));
    // From here on, columns and rows count from the first cell the way that the line goes.
    let (is_westward, is_southward) = (last.x < first.x, last.y < first.y);
    let (columns, rows) = ((last.x - first.x).abs(), (last.y - first.y).abs());
    let is_run_open = |row: i32, low: i32, high: i32| {
        let start = first
            .offset(if is_westward { -high } else { low }, if is_southward { -row } else { row });
        low > high || are_open(start, high - low + 1)
    };
    if rows == 0 {
        return is_run_open(0, 1, columns);
    }
    let share =
        |offset: f32, is_back| f64::from(if is_back { CELL - offset } else { offset } / CELL);
    let (within, line) = (from - first.corner(), to - from);
    let slope = f64::from(line.x / line.y).abs();
    let fixed = |cells: f64| (cells.min(f64::from(u16::MAX)) * (1_u64 << FRACTION) as f64) as i64;
    // How far along the line is where it leaves a row.
    let mut exit =
        fixed(share(within.x, is_westward) + (1.0 - share(within.y, is_southward)) * slope);
    let (graze, slope, end) =
        (fixed(GRAZE * (1.0 + slope)), fixed(slope), i64::from(columns) << FRACTION);
    let column = |along: i64| (along.clamp(0, end) >> FRACTION) as i32;
    let mut low = 1;
    for row in 0..rows {
        if !is_run_open(row, low, column(exit + graze)) {
            return false;
        }
        (low, exit) = (column(exit - graze), (exit + slope).min(end + graze));
    }
    is_run_open(rows, low, columns)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::core::CellRect;

    fn place() -> impl Strategy<Value = Point> {
        let along = || prop_oneof![-500.0..500f32, (-30..30).prop_map(|it| it as f32 * CELL / 2.0)];
        (along(), along()).prop_map(|(x, y)| Point::new(x, y))
    }

    proptest! {
        #[test]
        fn it_looks_at_the_cells_on_the_line_and_none_well_off_it(from in place(), to in place()) {
            let asked = RefCell::new(BTreeSet::from([Cell::at(from)]));
            is_clear(from, to, |first, count| {
                (0..count).all(|x| asked.borrow_mut().insert(first.offset(x, 0)))
            })
            .then_some(())
            .expect("no cell is asked of twice");
            let points = Vec::from_iter((0..=2000).map(|n| from + (to - from) * (n as f32 / 2000.0)));
            let asked = asked.into_inner();
            prop_assert!(points[..2000].iter().all(|&it| asked.contains(&Cell::at(it))));
            for cell in asked {
                let square = CellRect::between(cell, cell).rect();
                prop_assert!(points.iter().any(|&it| square.distance(it) < 1.5), "{cell:?}");
            }
        }
    }
}
