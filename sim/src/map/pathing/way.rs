//! The way across the map as a list of places, for those who plan a journey and do not walk it.

use super::coarse::{self, Waypoint};
use super::ground::Ground;
use super::{Body, CELL, Cell, CellRect, Goal, Grid};
use crate::core::geometry::{Point, Rect};

/// How far from a start inside an obstacle, such as a building, open ground is looked for.
const START_REACH: f32 = 16.0 * CELL;

impl Grid {
    /// Places some hundreds apart on the way from `from` to `to`, the last one first. That one is
    /// the reachable ground nearest to `to`. Units are ignored, and Way Gates are taken.
    pub fn way(&self, body: Body, from: Point, to: Point) -> Vec<Point> {
        let (ground, mut waypoints) = (Ground::new(self, body), Vec::new());
        if let Some(start) = start_near(ground, from) {
            coarse::search(ground, start, Goal::at(to), usize::MAX, &mut waypoints);
        }
        let place = |waypoint| match waypoint {
            Waypoint::Cell(cell) => cell.center(),
            Waypoint::Portal(portal) => portal.exit,
        };
        waypoints.into_iter().map(place).collect()
    }

    /// Measures about how long the walk is from `from` to within some reach of a place, if there is
    /// one. Units and Way Gates are ignored.
    pub fn walks_from(&self, body: Body, from: Point) -> impl Fn(Point, f32) -> Option<f32> {
        let ground = Ground::new(self, body);
        let graph = ground.graph();
        let flow =
            start_near(ground, from).and_then(|it| graph.node(it)).map(|it| graph.flow_to(it));
        move |to, reach| {
            let (flow, near) = (flow.as_ref()?, CellRect::touching(Rect::enclosing(to, reach)));
            let length = |cell: Cell| Some(flow.length_from(graph.node(cell)?, cell.center()));
            near.cells().filter_map(length).filter(|it| it.is_finite()).min_by(f32::total_cmp)
        }
    }
}

fn start_near(ground: Ground<'_>, from: Point) -> Option<Cell> {
    let is_open = |spot| ground.is_open(Cell::at(spot));
    ground.grid.nearest(ground.grid.clamp(from), START_REACH, is_open).map(Cell::at)
}
