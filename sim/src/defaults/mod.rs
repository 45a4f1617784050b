//! What the simulation knows of the game when no game data says otherwise.

mod orders;

pub use orders::OrderId;
