//! What a mover needs of the ground.
//!
//! The game does not collide circles. A unit fills a square of one to four cells a side, and an
//! even square reaches one cell further to the south-west than to the north-east (MirrorImaged's
//! `units-path-stamp-2` probe, 3.0.1).

use serde::{Deserialize, Serialize};

use super::bitmap::Block;
use super::{Cell, CellRect, MoveType};

/// A mover as the grid sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    move_type: MoveType,
    side: Side,
    solid: bool,
}

/// The side of a body's square, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Side {
    One = 1,
    Two,
    Three,
    Four,
}

impl Body {
    /// The body of a unit with this move type and collision size.
    pub fn new(move_type: MoveType, collision: f32) -> Self {
        let on_surface = move_type.is_on_surface();
        let side = match collision {
            48.0.. if on_surface => Side::Four,
            32.0.. if on_surface => Side::Three,
            16.0.. if on_surface => Side::Two,
            _ => Side::One,
        };
        Self { move_type, side, solid: on_surface && collision > 0.0 }
    }

    /// This body, but passing through other units and letting them pass, as a mining worker does.
    pub fn ghost(self) -> Self {
        Self { solid: false, ..self }
    }

    /// How it moves.
    #[inline]
    pub fn move_type(self) -> MoveType {
        self.move_type
    }

    /// The side of its square in cells, 1 to 4.
    #[inline]
    pub fn side(self) -> u16 {
        self.side as u16
    }

    /// Whether it collides with other units.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.solid
    }

    /// Its square, in the corner of a block.
    #[inline]
    pub(super) fn cells(self) -> Block {
        square_cells(self.side())
    }

    /// The cells that it fills when its centre is in `cell`.
    #[inline]
    pub fn square(self, cell: Cell) -> CellRect {
        let (side, back) = (self.side(), -i32::from(self.side() / 2));
        CellRect { min: cell.offset(back, back), width: side, height: side }
    }
}

/// A body's square with this side, in the corner of a block.
#[inline]
pub(super) fn square_cells(side: u16) -> Block {
    [0x0f0f_0f0f, 0x01, 0x0303, 0x07_0707][usize::from(side % 4)]
}
