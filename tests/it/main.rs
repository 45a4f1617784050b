//! Tests of the whole product, in one binary because linking is slow.

mod game_data;
mod scripts;
mod support;
