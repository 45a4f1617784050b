//! Where things can stand and how to get from one place to another.
//!
//! This module knows nothing of units or the world. The [`Grid`] holds three things for each
//! 32-unit [`Cell`]: the terrain's [`Flags`], the [`Footprint`]s stamped on it, and the ground
//! units standing on it. A [`Body`] says what a mover needs of them.
//!
//! A [`Route`] takes a [`Walker`] to a [`Goal`] one step at a time. It plans on two levels: `coarse`
//! finds the way across the map through the regions that `graph` works out, and `fine` finds the
//! next stretch of it cell by cell, around the units standing there. Most steps only go `straight`
//! on, and cost next to nothing.

mod bitmap;
mod body;
mod coarse;
mod crowd;
mod fine;
mod flow;
mod goal;
mod graph;
mod grid;
mod ground;
mod islands;
mod line;
mod plan;
mod plane;
mod route;
mod straight;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod walk_tests;
mod way;

pub use body::Body;
pub use crowd::{Claim, Stance};
pub(crate) use goal::ARRIVAL_RADIUS;
pub use goal::{Goal, Shape};
pub(crate) use grid::TerrainEdits;
pub use grid::{Grid, Portal};
pub use route::{Progress, Route, Walker};

pub use crate::core::{CELL, Cell, CellRect};
pub use crate::data::{Flags, Footprint, MoveType, Placed};
