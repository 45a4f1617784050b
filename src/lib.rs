//! Runs Warcraft III map scripts without the game.

pub mod files;
pub mod stock;
