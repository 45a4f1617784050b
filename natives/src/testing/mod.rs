//! The natives that jassrun adds for tests.

mod assertions;
mod player;

use jass_parser::Source;

use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] = &[assertions::NATIVES, player::NATIVES];

/// The declarations of the test natives.
pub fn test_natives() -> Source {
    Source::new("test-natives.j", &include_bytes!("natives.j")[..])
}
