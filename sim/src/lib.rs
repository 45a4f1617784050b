//! A deterministic simulation of Warcraft III.

pub mod defaults;
pub mod geometry;
pub mod pathing;

mod arena;
mod queue;
mod random;
mod time;

pub use arena::{Arena, Id};
pub use queue::{Queue, Ticket};
pub use random::Random;
pub use time::Time;
