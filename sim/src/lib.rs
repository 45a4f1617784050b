//! A deterministic simulation of Warcraft III.

pub mod geometry;
