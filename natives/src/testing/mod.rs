//! The natives that jassrun adds for tests.

mod assertions;
mod input;
mod orders;
mod player;
mod screen;
mod workers;

use jass_parser::Source;

pub(crate) use self::orders::Turn;
use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] = &[
    assertions::NATIVES,
    input::NATIVES,
    orders::NATIVES,
    player::NATIVES,
    screen::NATIVES,
    workers::NATIVES,
];

/// The declarations of the test natives.
pub fn test_natives() -> Source {
    Source::new("test-natives.j", &include_bytes!("natives.j")[..])
}
