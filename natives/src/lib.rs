//! The natives that join JASS scripts to the simulation.

pub mod api;
