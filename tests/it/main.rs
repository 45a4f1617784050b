//! Tests of the whole product, in one binary because linking is slow.

mod game_data;
mod gates;
mod scripts;
mod suite;
mod support;
mod world;
