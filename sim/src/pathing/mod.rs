//! Where things can stand and how to get from one place to another.
//!
//! This module knows nothing of units or the world. The [`Grid`] holds three things for each
//! 32-unit [`Cell`]: the terrain's [`Flags`], the [`Footprint`]s stamped on it, and the ground
//! units standing on it. A [`Body`] says what a mover needs of them.

mod blight;
mod body;
mod cell;
mod crowd;
mod footprint;
mod grid;
mod plane;
mod stock;
#[cfg(test)]
mod tests;

pub use body::{Body, MoveType};
pub use cell::{CELL, Cell, CellRect, Flags};
pub use crowd::{Claim, Stance};
pub use footprint::{Footprint, Placed};
pub use grid::Grid;
