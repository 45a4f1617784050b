//! The way across the map as a list of places, for those who plan a journey and do not walk it.

use super::coarse::{self, Extent, Waypoint};
use super::ground::Ground;
use super::{Body, CELL, Cell, Goal, Grid};
use crate::core::geometry::Point;

/// How far from a start inside an obstacle, such as a building, open ground is looked for.
const START_REACH: f32 = 16.0 * CELL;

impl Grid {
    /// Places some hundreds apart on the way from `from` to `to`, the last one first. That one is
    /// the reachable ground nearest to `to`. Units are ignored, and Way Gates are taken.
    pub fn way(&self, body: Body, from: Point, to: Point) -> Vec<Point> {
        let (ground, mut waypoints) = (Ground::new(self, body), Vec::new());
        let is_open = |spot| ground.is_open(Cell::at(spot));
        if let Some(start) = self.nearest(self.clamp(from), START_REACH, is_open) {
            coarse::search(ground, Cell::at(start), Goal::at(to), Extent::Whole, &mut waypoints);
        }
        let place = |waypoint| match waypoint {
            Waypoint::Cell(cell) => cell.center(),
            Waypoint::Portal(portal) => portal.exit,
        };
        waypoints.into_iter().map(place).collect()
    }
}
