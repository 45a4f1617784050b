//! The Blight field.
//!
//! Blight belongs to no player and outlasts its source, so it is simply a terrain flag. The game
//! keeps it on the corners of its 128-unit tiles, and each corner colours the four by four cells
//! around it (as OpenRealm and Warsmash have it).

use serde::{Deserialize, Serialize};

use super::pathing::Grid;
use crate::core::geometry::{Point, Rect};
use crate::core::{Cell, CellRect};
use crate::data::Flags;

const TILE: f32 = 128.0;
const CELLS_PER_TILE: i32 = 4;

/// A piece of ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Area {
    /// The tile at a point.
    Point(Point),
    /// A centre and a radius.
    Circle(Point, f32),
    /// A rectangle.
    Rect(Rect),
}

impl Area {
    /// The least rectangle around it.
    pub(crate) fn bounds(self) -> Rect {
        match self {
            Area::Point(point) => Rect::new(point, point),
            Area::Circle(center, radius) => Rect::enclosing(center, radius),
            Area::Rect(rect) => rect,
        }
    }
}

impl Grid {
    /// Whether the ground at `point` is blighted.
    pub fn is_blighted(&self, point: Point) -> bool {
        self.terrain(Cell::at(point)).contains(Flags::BLIGHT)
    }

    /// Adds or removes blight at the tile corners within `radius` of `center`.
    pub fn set_blight_circle(&mut self, center: Point, radius: f32, add: bool) {
        let bounds = Rect::around(center, 2.0 * radius, 2.0 * radius);
        self.set_blight(bounds, add, |_, corner| center.is_within(radius, corner.corner()));
    }

    /// Adds blight at the tile corners within `radius` of `center`, except where none of the ground
    /// can be built on, as on rock (Warsmash's issue 32).
    pub(crate) fn grow_blight(&mut self, center: Point, radius: f32) {
        let bounds = Rect::around(center, 2.0 * radius, 2.0 * radius);
        self.set_blight(bounds, true, |grid, corner| {
            let is_soil = |cell| !grid.terrain(cell).contains(Flags::UNBUILDABLE);
            center.is_within(radius, corner.corner()) && cells_around(corner).any(is_soil)
        });
    }

    /// Adds or removes blight at the tile corners in `rect`.
    pub fn set_blight_rect(&mut self, rect: Rect, add: bool) {
        self.set_blight(rect, add, |_, corner| rect.contains(corner.corner()));
    }

    /// Adds or removes blight at the tile corner nearest to `point`.
    pub fn set_blight_point(&mut self, point: Point, add: bool) {
        self.set_blight_corner(nearest_corner(point), add);
    }

    fn set_blight(&mut self, bounds: Rect, add: bool, covers: impl Fn(&Grid, Cell) -> bool) {
        let map = self.area().rect().grown(TILE);
        let [min, max] = [bounds.min, bounds.max].map(|point| nearest_corner(map.clamp(point)));
        for y in (min.y..=max.y).step_by(CELLS_PER_TILE as usize) {
            for x in (min.x..=max.x).step_by(CELLS_PER_TILE as usize) {
                if covers(self, Cell::new(x, y)) {
                    self.set_blight_corner(Cell::new(x, y), add);
                }
            }
        }
    }

    fn set_blight_corner(&mut self, corner: Cell, add: bool) {
        for cell in cells_around(corner) {
            self.set_terrain(cell, Flags::BLIGHT, add);
        }
    }
}

/// The cells that a tile corner colours.
fn cells_around(corner: Cell) -> impl Iterator<Item = Cell> {
    CellRect { min: corner.offset(-2, -2), width: 4, height: 4 }.cells()
}

/// The cell whose south-west corner is the tile corner nearest to `point`.
fn nearest_corner(point: Point) -> Cell {
    let cell = Cell::at(point + Point::new(TILE / 2.0, TILE / 2.0));
    cell.offset(-cell.x.rem_euclid(CELLS_PER_TILE), -cell.y.rem_euclid(CELLS_PER_TILE))
}
