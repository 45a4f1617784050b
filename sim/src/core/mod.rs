//! The building blocks: ids, time and its queue, geometry, cells, random numbers and comparisons.
//!
//! Nothing here knows the game's tables, a map or a world. It imports nothing else of this crate.

mod arena;
mod cell;
pub mod geometry;
mod limit;
mod queue;
mod random;
mod sectors;
mod squares;
mod time;
mod wheel;

pub use arena::{Arena, Id};
pub(crate) use cell::MAX_SIDE;
pub use cell::{CELL, Cell, CellRect};
pub use limit::{Comparison, Limit};
pub use queue::{Queue, Ticket};
pub use random::{Generators, Random};
pub(crate) use sectors::{Filed, Sectors};
pub(crate) use squares::{Squares, rect_finds};
pub use time::Time;
