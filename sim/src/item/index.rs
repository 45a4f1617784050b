//! Finds items by where they lie, or last lay.
//!
//! Most maps have few items, so this keeps no grid: just the items, sorted by their squares.

use std::collections::BTreeSet;

use super::ItemId;
use crate::core::Cell;
use crate::geometry::{Point, Rect};

/// In cells.
const SIDE: i32 = 8;

/// Rebuilt from the items when a save is loaded.
#[derive(Clone, Debug, Default)]
pub(crate) struct ItemIndex(BTreeSet<(Square, ItemId)>);

/// A row and a column.
type Square = (i16, i16);

fn square(at: Point) -> Square {
    let Cell { x, y } = Cell::at(at);
    (y.div_euclid(SIDE) as i16, x.div_euclid(SIDE) as i16)
}

impl ItemIndex {
    pub(crate) fn insert(&mut self, id: ItemId, at: Point) {
        self.0.insert((square(at), id));
    }

    pub(super) fn remove(&mut self, id: ItemId, at: Point) {
        self.0.remove(&(square(at), id));
    }

    /// All that is filed in the squares that `area` touches.
    pub(super) fn near(&self, area: Rect) -> Vec<ItemId> {
        let ((bottom, left), (top, right)) = (square(area.min), square(area.max));
        let from = |row| self.0.range(((row, left), ItemId::from((0, 0)))..);
        let (mut found, mut rest) = (Vec::new(), from(bottom));
        while let Some(&((row, column), id)) = rest.next().filter(|((row, _), _)| *row <= top) {
            if column < left {
                rest = from(row);
            } else if column <= right {
                found.push(id);
            } else if row < top {
                rest = from(row + 1);
            } else {
                break;
            }
        }
        found
    }
}
