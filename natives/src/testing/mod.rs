//! The natives that jassrun adds for tests.

mod assertions;
mod input;
mod player;
mod screen;

use jass_parser::Source;

use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] =
    &[assertions::NATIVES, input::NATIVES, player::NATIVES, screen::NATIVES];

/// The declarations of the test natives.
pub fn test_natives() -> Source {
    Source::new("test-natives.j", &include_bytes!("natives.j")[..])
}
